"""Plays a log into a new ward, and checks at every line that it is the same ward."""

from collections.abc import Iterator
from contextlib import contextmanager

from ward_sim.commands import Refusal, parse
from ward_sim.interrupts import raise_if_interrupted
from ward_sim.log.header import header_digest, read_header
from ward_sim.log.lines import CAUSES, Line, LogError, Span, numbered_lines, parse_line
from ward_sim.log.session import Session

_OUTCOMES = ("read", "write", "refused", "usage", "error")
_EDITED = "a write was edited, removed, added or moved at or before this line"


class ReplayError(LogError):
    """The header is sound, and a later line is not. `session` is the replay as far as it went."""

    def __init__(self, reason: str, line: int, session: Session, wake: int | None = None) -> None:
        super().__init__(reason, line, wake or session.ward.wake)
        self.session = session


class _MismatchError(Exception):
    """A line does not replay. `_take` adds its number and wake to the message."""


@contextmanager
def blaming_the_header() -> Iterator[None]:
    """Turns any failure to build, play or grade a stored ward into a `LogError`.

    A header can fit the schema and still make no sense, as with a frequency that its policy lacks.
    An author's checks would find that, but they change between versions, so no log is held to them.
    """
    try:
        yield
    except LogError:
        raise
    except Exception as error:
        raise_if_interrupted(error)
        reason = f"the header is damaged, or ward-sim has a bug: its ward gave {error!r:.200}"
        raise LogError(reason) from error


def replay(data: bytes, *, cut_ok: bool = False, wake: int | None = None) -> Session:
    """Plays a log again, to its end or to the start of `wake`. Raises `LogError`."""
    lines = numbered_lines(data)
    if not lines:
        raise LogError("the file is empty")
    header, last = lines[0][1], parse_line(lines[-1][1])
    read_header(header)
    ended = last is not None and last.get("type") == "end"
    # Checked first, since an edited header would otherwise be blamed on the first write.
    if last and ended and last.get("header_sha256") != header_digest(header):
        raise LogError("the header (scenario, policy, documents or rules) was edited", lines[0][0])
    with blaming_the_header():
        session = Session(header)
    cut_mid_line = last is None and not data.endswith(b"\n")
    for number, stored in lines[1 : -1 if ended or cut_mid_line else None]:
        if session.ward.wake == wake:
            return session
        _take(session, number, stored, errors_ok=False)
    if last and ended:
        _check_end(session, lines[-1][0], last)
        session.stretch = _stretch(session, lines[-1][0], last)
    elif not cut_ok:
        raise ReplayError("the file is cut off: it has no end line", lines[-1][0], session)
    return session


def resume(session: Session, lines: list[bytes]) -> None:
    """Replays a store's lines into `session`. Unlike `replay`, it accepts an `error` line."""
    session.reset()
    for number, stored in enumerate(lines[1:], 2):
        _take(session, number, stored, errors_ok=True)
    session.stored.pack()


def _take(session: Session, number: int, stored: bytes, *, errors_ok: bool) -> None:
    line, wake = parse_line(stored), session.ward.wake
    try:
        if line is None:
            raise _MismatchError("this is not a JSON object")
        _check_place(session, line)
        if line["type"] == "advance":
            _advance(session, line)
        else:
            _command(session, line, errors_ok)
    except _MismatchError as error:
        raise ReplayError(str(error), number, session, wake) from None
    except Exception as error:
        raise_if_interrupted(error)
        reason = f"the simulator failed here: {error!r:.200}"
        raise ReplayError(reason, number, session, wake) from error
    session.stored.append(stored)


def _check_place(session: Session, line: Line) -> None:
    if line.get("type") in ("header", "end"):
        raise _MismatchError("a log has one header, first, and one end line, last")
    if line.get("type") not in ("command", "advance"):
        raise _MismatchError(f"unknown type of line {line.get('type')!r:.40}")
    if session.done:
        raise _MismatchError("the episode was over before this line")
    if (line.get("wake"), line.get("time")) != (session.ward.wake, session.time):
        raise _MismatchError(
            f"the line is of wake {line.get('wake')!r:.20} at {line.get('time')!s:.40}, but the "
            f"ward is at {session.time}: a line was edited, removed, added or moved"
        )


def _command(session: Session, line: Line, errors_ok: bool) -> None:
    outcome = line.get("outcome")
    if outcome not in _OUTCOMES:
        raise _MismatchError(f"unknown outcome {outcome!r:.40}")
    if outcome == "error" and not errors_ok:
        raise _MismatchError("the simulator had an internal error here, which is not the agent's")
    if outcome == "write":
        _write(session, line)
    session.count(outcome)


def _write(session: Session, line: Line) -> None:
    if not isinstance(line.get("command"), dict):
        raise _MismatchError("a write has no typed command")
    try:
        command = parse(line["command"])
        if not command.writes:
            raise _MismatchError("a read is marked as a write")
        session.apply(command)
    except Refusal as refusal:
        raise _MismatchError(f"{_EDITED}; it is now refused: {refusal.message}") from None
    _check_trace(session, line)


def _advance(session: Session, line: Line) -> None:
    cause, notes = line.get("cause"), line.get("notes")
    if cause not in CAUSES:
        raise _MismatchError(f"unknown cause {cause!r:.40}")
    if not isinstance(notes, dict) or not all(isinstance(n, str | None) for n in notes.values()):
        raise _MismatchError("the notes are not text by name")
    session.end_wake(cause, notes)
    _check_trace(session, line)


def _check_trace(session: Session, line: Line) -> None:
    if line.get("trace_hash") != session.trace_hash:
        raise _MismatchError(f"the trace hash differs: {_EDITED}")


def _check_end(session: Session, number: int, end: Line) -> None:
    if end.get("trace_hash") != session.trace_hash:
        raise ReplayError(f"the trace hash differs: {_EDITED}", number, session)
    if end.get("writes") != session.outcomes["write"]:
        raise ReplayError(f"the number of writes differs: {_EDITED}", number, session)
    if end.get("finished") is not session.done:
        state = "finished" if session.done else "not finished"
        raise ReplayError(f"the episode is {state}, but the end line differs", number, session)


def _stretch(session: Session, number: int, end: Line) -> Span | None:
    if "stretch" not in end:
        return None
    record = session.ward.record
    try:
        span = Span(*(record.hospital.calendar.parse(end["stretch"][k], 0) for k in Span._fields))
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ReplayError(
            "the stretch is not a `start` and an `end` time", number, session
        ) from None
    if not (
        any(wake.at == span.start for wake in record.wakes)
        and span.start < span.end <= session.scenario.end
    ):
        raise ReplayError(
            "the stretch must start at a wake and end within the episode", number, session
        )
    return span
