"""`ward.db`: the log and the events in SQLite. Only the log is ever read back."""

import fcntl
import logging
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import orjson
import sqlalchemy as sql
from pydantic import BaseModel
from sqlalchemy.exc import DBAPIError

from ward_sim.commands.protocol import Response
from ward_sim.interrupts import raise_if_interrupted
from ward_sim.log import replay
from ward_sim.log.header import read_header
from ward_sim.log.session import Session

STORE_FILE = "ward.db"

_TABLES = sql.MetaData()
_LOG = sql.Table(
    "log",
    _TABLES,
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("line", sql.Text, nullable=False),
    sql.Column("request_id", sql.Text, unique=True),
    # Set only for `ward wait`, whose log line is an `advance` and so holds no reply.
    sql.Column("response", sql.Text),
)
_EVENTS = sql.Table(
    "events",
    _TABLES,
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("time", sql.Text, nullable=False),
    sql.Column("kind", sql.Text, nullable=False, index=True),
    sql.Column("data", sql.Text, nullable=False),
)
_ANSWER = sql.select(sql.func.coalesce(_LOG.c.response, _LOG.c.line)).where(
    _LOG.c.request_id == sql.bindparam("id")
)


def _fields(*names: str) -> str:
    return ", ".join(f"json_extract(e.data, '$.{name}') AS \"{name}\"" for name in names)


def _latest(value: str, kinds: str, key: str) -> str:
    return (
        f"(SELECT {value} FROM events c WHERE c.kind IN ({kinds}) AND json_extract(c.data, "
        f"'$.{key}') = json_extract(e.data, '$.{key}') ORDER BY c.number DESC LIMIT 1)"
    )


_STATUS = "json_extract(c.data, '$.status')"
_TASK_EVENTS = "'TaskChanged', 'DoseCharted', 'ReadingCharted', 'CareCharted'"
_VIEWS = {
    "orders": f"""{_fields("order", "patient", "physician", "spec")}, e.time AS written,
        coalesce({_latest(_STATUS, "'OrderChanged'", "order")}, 'active') AS status
        FROM events e WHERE e.kind = 'OrderWritten'""",
    "tasks": f"""{_fields("task", "patient", "order", "action", "nurse", "drug", "amount")},
        e.time AS created, strftime('%Y-%m-%dT%H:%M', e.time,
            (json_extract(e.data, '$.due') - json_extract(e.data, '$.at')) || ' minutes') AS due,
        coalesce({_latest(f"coalesce({_STATUS}, 'charted')", _TASK_EVENTS, "task")}, 'planned')
            AS status
        FROM events e WHERE e.kind = 'TaskCreated'""",
    "results": f"""{_fields("request", "patient", "values", "report")}, e.time AS charted,
        {_latest("json_extract(c.data, '$.test')", "'TestRequested'", "request")} AS test
        FROM events e WHERE e.kind = 'ResultCharted'""",
}


class StoreError(Exception):
    """The folder's store cannot be used, or a commit failed. The message says why."""


class Store:
    """The one writer of a folder's `ward.db`, which keeps it in step with `session`."""

    def __init__(self, folder: Path, session: Session, release: int = 0) -> None:
        """If the folder holds an episode already, `self.session` is that one, resumed.

        `release` identifies the installed ward-sim and its data. A store made by 0.1.0 has 0.
        """
        self.folder = folder
        self.session = session
        self._lines = self._events = 0
        with ExitStack() as stack:
            stack.enter_context(_sole_writer(folder))
            with _reporting(folder):
                self._connection = stack.enter_context(_connected(folder, "rwc"))
                self._create()
                lines = _stored_lines(self._connection)
                begun_under = self._first_release(None if lines else release)
            if lines:
                _check_same(folder, lines[0], session, upgraded=begun_under != release)
                with replay.blaming_the_header():
                    self.session = Session(lines[0])
                self._resume(lines)
            self.commit()
            self.close = stack.pop_all().close

    def commit(self, request_id: str | None = None, response: Response | None = None) -> None:
        """Saves, all or nothing, what the session has done since the last commit."""
        ward, lines = self.session.ward, self.session.stored.after(self._lines)
        if not lines:
            raise_if_interrupted()
            return
        rows: list[dict[str, Any]] = [
            {"number": number, "line": line.decode(), "request_id": None, "response": None}
            for number, line in enumerate(lines, self._lines + 1)
        ]
        rows[-1]["request_id"] = request_id
        if response and self.session.wake_commands == 0:
            rows[-1]["response"] = orjson.dumps(response).decode()
        events = [
            {"number": n, "time": ward.stamp(e.at), "kind": type(e).__name__, "data": _json(e)}
            for n, e in enumerate(ward.events[self._events :], self._events + 1)
        ]
        raise_if_interrupted()
        with _reporting(self.folder), self._connection.begin():
            self._connection.execute(_LOG.insert(), rows)
            if events:
                self._connection.execute(_EVENTS.insert(), events)
        self._lines, self._events = self.session.stored.count, len(ward.events)

    def answer_to(self, request_id: str) -> Response | None:
        with _reporting(self.folder), self._connection.begin():
            stored = self._connection.scalar(_ANSWER, {"id": request_id})
        if stored is None:
            return None
        line = orjson.loads(stored)
        return {"outcome": line["outcome"], "reply": line["reply"]}

    def roll_back(self) -> None:
        """Rebuilds the session from what was committed."""
        with _reporting(self.folder):
            self._resume(_stored_lines(self._connection))

    def _resume(self, lines: list[bytes]) -> None:
        replay.resume(self.session, lines)
        self._lines, self._events = len(lines), len(self.session.ward.events)

    def _first_release(self, new: int | None) -> int:
        """Kept in SQLite's `user_version`, which a store from before this was added reads as 0."""
        with self._connection.begin():
            if new is not None:
                self._connection.exec_driver_sql(f"PRAGMA user_version = {new}")
            return int(self._connection.exec_driver_sql("PRAGMA user_version").scalar_one())

    def _create(self) -> None:
        run = self._connection.exec_driver_sql
        with self._connection.begin():
            run("PRAGMA journal_mode = WAL")
            run("PRAGMA synchronous = FULL")
            _TABLES.create_all(self._connection)
            for name, view in _VIEWS.items():
                run(f"CREATE VIEW IF NOT EXISTS {name} AS SELECT {view}")


def stored_log(folder: Path) -> bytes:
    """The log so far, without an end line. A server may be running meanwhile."""
    with _reporting(folder), _readable(folder) as place, _connected(place, "ro") as connection:
        return b"".join(line + b"\n" for line in _stored_lines(connection))


@contextmanager
def _readable(folder: Path) -> Iterator[Path]:
    """A folder in which SQLite can read this store, even if the user may not write to `folder`.

    SQLite needs `ward.db-shm`, and makes it unless a server has. So without one it is given a copy.
    Opening the store as `immutable` would instead lose the newest commands, in `ward.db-wal`.
    """
    if (folder / f"{STORE_FILE}-shm").exists():
        yield folder
        return
    with tempfile.TemporaryDirectory() as scratch:
        with suppress(FileNotFoundError):
            shutil.copyfile(folder / f"{STORE_FILE}-wal", Path(scratch, f"{STORE_FILE}-wal"))
        shutil.copyfile(folder / STORE_FILE, Path(scratch, STORE_FILE))
        yield Path(scratch)


def _stored_lines(connection: sql.Connection) -> list[bytes]:
    with connection.begin():
        lines = connection.scalars(sql.select(_LOG.c.line).order_by(_LOG.c.number))
        return [line.encode() for line in lines]


def _json(event: object) -> str:
    def dump(part: BaseModel) -> object:
        return part.model_dump(mode="json")

    return orjson.dumps(event, default=dump).decode()


def _check_same(folder: Path, header: bytes, session: Session, *, upgraded: bool) -> None:
    """An upgrade may change any scenario, through a built-in one, the default policy, the clinical
    data or the generator. Without an upgrade, a change is the user's own edit, and is refused."""
    held = read_header(header)
    name = held.scenario.name
    if name != session.scenario.name:
        what = f"an episode of {name}"
    elif held.mode != session.mode:
        what = f"an episode in {held.mode} mode"
    elif held.scenario == session.scenario:
        return
    elif upgraded:
        logging.getLogger(__name__).warning(
            "%s was begun under another release of ward-sim, and %s has changed since. It resumes "
            "as it was begun. To play the scenario as it is now, use another folder.",
            folder,
            name,
        )
        return
    else:
        what = f"an episode of another version of {name}"
    raise StoreError(f"{folder} holds {what}. Resume that one, or use another folder.")


@contextmanager
def _sole_writer(folder: Path) -> Iterator[None]:
    # The kernel drops this lock when its holder dies, however it dies.
    opened = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        try:
            fcntl.flock(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise StoreError(f"Another simulator is already running on {folder}.") from None
        yield
    finally:
        os.close(opened)


@contextmanager
def _connected(folder: Path, mode: str) -> Iterator[sql.Connection]:
    address = (folder / STORE_FILE).resolve().as_uri()
    url = sql.URL.create("sqlite", database=address, query={"uri": "true", "mode": mode})
    with sql.create_engine(url, poolclass=sql.NullPool).connect() as connection:
        yield connection


@contextmanager
def _reporting(folder: Path) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise StoreError(f"{folder / STORE_FILE}: {error.orig}") from error
