"""From episode folders to one JSON Lines file."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import orjson
from pydantic import ValidationError

import grader
from ward_bench.adapters.sft.careful import CarefulPlay
from ward_bench.adapters.sft.chat import Chat, Json, NotExportableError
from ward_bench.adapters.sft.transcript import chats_of
from ward_bench.runs.folder import FolderError, read_log
from ward_bench.runs.run_record import RUN_FILE, TRAJECTORY_FILE, RunRecord
from ward_bench.study.sources import find
from ward_sim.files import replacing
from ward_sim.interrupts import raise_if_interrupted
from ward_sim.log.lines import LogError, numbered_lines


class _NoChatsError(Exception):
    """Abandons the new file."""


@dataclass
class Report:
    chats: int = 0
    runs: int = 0
    left_out: list[tuple[Path, str]] = field(default_factory=list)


def export(runs: Iterable[Path], out: Path, min_score: float) -> Report:
    """`out` is replaced only at the end, and only if there is a chat to write."""
    report, folders = Report(), find(runs)
    with suppress(_NoChatsError), replacing(out) as file:
        for folder in folders:
            try:
                rows = _rows(folder, min_score)
            except (NotExportableError, FolderError, LogError, OSError) as error:
                report.left_out.append((folder, str(error)))
                continue
            file.writelines(orjson.dumps(row) + b"\n" for row in rows)
            report.chats += len(rows)
            report.runs += 1
        if not report.chats:
            raise _NoChatsError
    return report


def _rows(folder: Path, min_score: float) -> list[Json]:
    record = _record(folder)
    log, _ = read_log(folder)
    grade = grader.grade_log(log)
    if grade.reward is None:
        raise NotExportableError(f"its grade is invalid: {grade.reason}")
    if not grade.reward >= min_score:
        raise NotExportableError(f"its reward, {grade.reward:g}, is below --min-score.")
    log = b"\n".join(line for _, line in numbered_lines(log))
    chats: list[Chat]
    if record.agent == "reference":
        chats = _references_chats(log)
    else:
        chats = chats_of(folder / TRAJECTORY_FILE, log)
    if not chats:
        raise NotExportableError("none of its wakes makes a whole chat.")
    about = {
        "run": str(folder),
        "scenario": record.scenario,
        "player": record.model or record.agent,
        "score": float(grade.reward),
    }
    return [{**chat._asdict(), **about} for chat in chats]


def _references_chats(log: bytes) -> list[Chat]:
    try:
        return CarefulPlay(log).chats()
    except NotExportableError:
        raise
    except Exception as error:
        # The hash covers neither what was typed nor the notes, so a valid log can hold anything.
        raise_if_interrupted(error)
        raise NotExportableError(
            f"its command lines or notes are not as the reference wrote them ({error!r:.100})."
        ) from None


def _record(folder: Path) -> RunRecord:
    try:
        record = RunRecord.read(folder)
    except (FileNotFoundError, ValidationError):
        raise NotExportableError(f"its {RUN_FILE} is missing or damaged.") from None
    if record.status != "finished":
        raise NotExportableError(f"it did not finish ({record.status}).")
    if record.agent not in ("reference", "llm"):
        raise NotExportableError("neither the reference nor the built-in harness played it.")
    return record
