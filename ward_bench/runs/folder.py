"""The episode folder: written in one way by every kind of run, and read back for grading."""

import itertools
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING

import orjson
from pydantic import ValidationError

import grader
from ward_bench.episode import Episode
from ward_bench.runs.run_record import JUST_STARTED, RUN_FILE, RunRecord, Status
from ward_cli import VERSION
from ward_sim.clock import HOUR, START
from ward_sim.files import write_whole
from ward_sim.interrupts import raise_if_interrupted
from ward_sim.log.lines import LOG_FILE, parse_line

if TYPE_CHECKING:
    from ward_sim.server.store import Store

GRADE_FILE = "grade.json"
BATCH_FILE = "batch.json"
# Named here so that grading a plain log does not import SQLAlchemy.
_STORE_FILE = "ward.db"


class FolderError(Exception):
    """This run cannot use the folder. Nothing in it was changed."""


class FinishedError(FolderError):
    """The folder holds this very run, played to its end."""


class OutageError(Exception):
    """A player raises this when it cannot go on for now. The run stops where it can be resumed."""


@dataclass
class Run:
    """What a player is handed. If the folder held an unfinished run, `episode` is that one."""

    folder: Path
    episode: Episode
    record: RunRecord
    store: "Store"
    on_wake: Callable[[Episode], object] | None = None
    inherited_lines: int = 1
    """The log's lines that are not this player's: the header, and the hours before a stretch."""

    def checkpoint(self, _: object = None) -> None:
        """Saves the play so far. Call it at least whenever a wake has ended."""
        self.store.commit()
        if self.on_wake:
            self.on_wake(self.episode)


Player = Callable[[Run], None]


def run_episode(
    folder: Path,
    episode: Episode,
    record: RunRecord,
    player: Player,
    on_wake: Callable[[Episode], object] | None = None,
) -> grader.Grade:
    """Has `player` play to the end, and writes the log, store, grade and run record.

    The player may change `run.record`, to count tokens say. On resuming, it starts with the tokens
    and cost so far, and `episode` becomes the resumed one. If it stands at the start of a stretch,
    only that is played.
    """
    with open_run(folder, episode, record, on_wake) as run:
        with noting_stops(run):
            run.checkpoint()
            player(run)
            run.store.commit()
        return finish_run(run)


@contextmanager
def open_run(
    folder: Path,
    episode: Episode,
    record: RunRecord,
    on_wake: Callable[[Episode], object] | None = None,
) -> Iterator[Run]:
    """Begins or resumes the folder's run. It can be resumed again until `finish_run`."""
    folder.mkdir(parents=True, exist_ok=True)
    stretch, inherited = episode.session.stretch, episode.session.stored.count
    if stretch:
        start, end = stretch
        record = record.for_stretch((start - START) / HOUR, (end - start) / HOUR)
    record = record.model_copy(update={"mode": episode.mode})
    earlier = _unfinished_run(folder, record)
    with closing(open_store(folder, episode)) as store:
        if store.session is not episode.session:
            played = store.session.stored.count > 1 or inherited > 1
            record = _resumed(folder, earlier, record, played)
            episode.resume_as(store.session)
        episode.session.stretch, episode.session.ends_with_stretch = stretch, stretch is not None
        run = Run(folder, episode, record, store, on_wake, inherited)
        _note(run, "interrupted", JUST_STARTED)
        yield run


@contextmanager
def noting_stops(run: Run) -> Iterator[None]:
    """If the play raises, `run.json` says why it stopped."""
    try:
        try:
            yield
        except Exception as error:
            raise_if_interrupted(error)
            raise
    except BaseException as error:
        _note_stop(run, error)
        raise


def finish_run(run: Run) -> grader.Grade:
    """Writes the log and the grade, and marks the run as finished."""
    run.episode.save(run.folder / LOG_FILE)
    grade = grader.grade_log(run.episode.log())
    raise_if_interrupted()
    write_grade(run.folder / GRADE_FILE, grade.to_json())
    _note(run, "finished", None)
    return grade


def open_store(folder: Path, episode: Episode) -> "Store":
    """A new store for `episode`, or the folder's own with its episode resumed."""
    from ward_sim.server.store import Store

    if (folder / BATCH_FILE).is_file() and not is_episode(folder):
        # `grade` and `study` never look inside an episode, so it would hide the whole batch.
        raise FolderError(f"{folder} holds a batch. Give this episode a folder of its own.")
    return Store(folder, episode.session, _release())


def _release() -> int:
    """A checksum of the version and of the shipped data, which a checkout changes more often."""
    shipped = Path(str(resources.files("ward_scenarios"))).rglob("*.yaml")
    data = b"".join(file.read_bytes() for file in sorted(shipped))
    return zlib.crc32(VERSION.encode() + data) >> 1  # SQLite keeps 31 bits and a sign.


def new_folder(parent: Path, *words: str) -> Path:
    parent.mkdir(parents=True, exist_ok=True)
    name = "-".join([*words, time.strftime("%Y%m%d-%H%M%S")])
    for copy in itertools.count(1):
        folder = parent / (name if copy == 1 else f"{name}-{copy}")
        with suppress(FileExistsError):
            folder.mkdir()
            break
    return folder


def write_grade(path: Path, grade: object) -> None:
    write_whole(path, orjson.dumps(grade, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))


def is_episode(folder: Path) -> bool:
    return (folder / LOG_FILE).is_file() or (folder / _STORE_FILE).is_file()


def grade_path(path: Path) -> grader.Grade:
    """Grades a log or an episode folder. What was not played runs unattended."""
    log, from_store = read_log(path)
    return grader.grade_log(log, cut_ok=from_store)


def read_log(path: Path) -> tuple[bytes, bool]:
    """A log or a folder's log, and whether it came from the store and so has no end line."""
    if not path.is_dir():
        return path.read_bytes(), False
    if (path / LOG_FILE).exists() or not (path / _STORE_FILE).exists():
        log = (path / LOG_FILE).read_bytes()
        end = parse_line(log.rstrip().rpartition(b"\n")[2]) or {}
        # An unfinished log may be out of date: a restarted server adds only to the store.
        if end.get("finished") is not False or not (path / _STORE_FILE).exists():
            return log, False
    from ward_sim.server.store import StoreError, stored_log

    try:
        return stored_log(path), True
    except StoreError as error:
        raise FolderError(str(error)) from error


def _unfinished_run(folder: Path, now: RunRecord) -> RunRecord | None:
    try:
        earlier = RunRecord.read(folder) if (folder / RUN_FILE).exists() else None
    except ValidationError:
        raise FolderError(f"{folder / RUN_FILE} is damaged. Use another folder.") from None
    resumable = earlier is not None and earlier.status in ("interrupted", "infrastructure_failure")
    if resumable and (folder / _STORE_FILE).exists():
        return earlier
    if (earlier and not resumable) or any((folder / n).exists() for n in (LOG_FILE, GRADE_FILE)):
        same = earlier and earlier.status == "finished" and _same_player(earlier, now)
        raise (FinishedError if same else FolderError)(
            f"{folder} already holds an episode, which is never overwritten. "
            "Use another folder, or see its grade with `wardbench grade`."
        )
    return None


def _resumed(folder: Path, earlier: RunRecord | None, now: RunRecord, played: bool) -> RunRecord:
    if earlier is None:
        if played:
            raise FolderError(f"{folder} holds a served episode. Resume it with `wardbench serve`.")
        return now
    if _same_player(earlier, now):
        return now.model_copy(update={"tokens": earlier.tokens, "cost_usd": earlier.cost_usd})
    if played:
        raise FolderError(
            f"{folder} holds an unfinished run by another player "
            f"({earlier.model or earlier.agent}), or with other settings: see its {RUN_FILE}. "
            "Resume it as it was, or use another folder."
        )
    return now


def _same_player(earlier: RunRecord, now: RunRecord) -> bool:
    player = {"agent", "model", "harness", "switches", "settings"}
    return earlier.model_dump(include=player) == now.model_dump(include=player)


def _note(run: Run, status: Status, reason: str | None) -> None:
    run.record = run.record.model_copy(update={"status": status, "reason": reason})
    run.record.write(run.folder)


def _note_stop(run: Run, error: BaseException) -> None:
    from ward_sim.server.store import StoreError

    # On a full disk these writes fail too, and the record already says that the run stopped.
    with suppress(OSError, StoreError):
        if isinstance(error, OutageError | StoreError | OSError):
            _note(run, "infrastructure_failure", str(error))
        elif isinstance(error, Exception):
            _note(run, "failed", f"{type(error).__name__}: {error}")
        else:
            _note(run, "interrupted", "the run was stopped")
        if isinstance(error, OutageError):
            run.store.commit()
