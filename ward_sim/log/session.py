"""One episode in play: applies commands, ends wakes and keeps the log."""

import logging
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

import orjson

from ward_sim import limits
from ward_sim.commands import Command, Context, Refusal, handle, parse
from ward_sim.commands.protocol import (
    BadRequestError,
    Door,
    Request,
    Response,
    failure,
    read_request,
)
from ward_sim.engine.ward import Ward
from ward_sim.interrupts import raise_if_interrupted
from ward_sim.log.header import header_digest, read_header
from ward_sim.log.lines import CAUSES, Line, Log, Span

Notes = Mapping[str, str]

_logger = logging.getLogger(__name__)


class SimulatorError(RuntimeError):
    """A bug in the simulator. It is logged, and makes the grade invalid."""


class Session:
    def __init__(self, header: bytes) -> None:
        self.header = header
        read = read_header(header)
        self.scenario = read.scenario
        self.mode = read.mode
        self.engine = read.engine
        self.documents = dict(read.documents)
        self.rules = read.rules
        self.gates = read.gates
        self.untimed = False
        """If set, `ward status` says that a wake may take any real time. It changes no grade."""
        self.reset()

    def reset(self) -> None:
        self.ward = Ward(self.scenario, self.header)
        self.stored = Log(self.header)
        self.notes: dict[str, str] = {}
        """The agent's notes as they stood when the last wake ended."""
        self.causes: Counter[str] = Counter()
        self.outcomes: Counter[str] = Counter()
        self.wake_commands = 0
        self.stretch: Span | None = None
        """If set, only these minutes are graded. Playing on past them unsets it."""
        self.ends_with_stretch = False
        """If set, the rest runs unattended once the stretch is past, so no player sees it."""
        self._changes = 0
        self._steps: list[Command | None] = []
        """Every write, and None for the end of each wake."""

    @property
    def done(self) -> bool:
        return self.ward.done

    @property
    def time(self) -> str:
        return self.ward.stamp(self.ward.now)

    @property
    def trace_hash(self) -> str:
        return self.ward.trace.so_far()

    @property
    def commands(self) -> int:
        return self.outcomes.total()

    @property
    def lines(self) -> list[Line]:
        """The log's lines from the header on, without the end line. Parsed at each use."""
        return [orjson.loads(line) for line in self.stored.after(0)]

    def log(self) -> bytes:
        end = {
            "type": "end",
            "trace_hash": self.trace_hash,
            "finished": self.done,
            "header_sha256": header_digest(self.header),
            "writes": self.outcomes["write"],
        }
        if self.stretch:
            end["stretch"] = dict(
                zip(Span._fields, map(self.ward.stamp, self.stretch), strict=True)
            )
        return b"\n".join([*self.stored.after(0), orjson.dumps(end), b""])

    def is_past(self, span: Span) -> bool:
        """Whether every wake within these minutes has ended."""
        return self.done or self.ward.now >= span.minutes(self.scenario.end).stop

    def execute(
        self, raw: object, notes: Callable[[], Notes | None] = lambda: None, door: Door = "commands"
    ) -> Response:
        """Answers a request. `notes()` gives the agent's notes, and is called only by `wait`."""
        try:
            request = read_request(raw)
        except BadRequestError as error:
            return error.response
        if self.done:
            return self.refusal("episode_over", "The episode is over. There is nothing left to do.")
        if request.kind == "wait" and self.mode == "single":
            return self._wait(notes())
        if limit := self._limit_reached():
            # Not logged, or a runaway loop would fill the disk with its own refusals.
            return self.refusal("limit", limit)
        command, response = self._answer(request, door)
        self._log_command(request, command, response, door)
        return response

    def refuse(
        self, request: Request, code: str, message: str, door: Door = "commands"
    ) -> Response:
        """Logs a refusal that the server decided on, as when the wake's real time is up."""
        response = self.refusal(code, message)
        if not self.done and not self._limit_reached():
            self._log_command(request, request.command, response, door)
        return response

    def refusal(self, code: str, message: str) -> Response:
        return failure("refused", code, message, self.time)

    def advance(self, cause: str, notes: Notes | None = None) -> None:
        """Ends the wake. `notes` is all of them as they now stand, or None if untouched."""
        if cause not in CAUSES:
            raise ValueError(f"{cause!r} does not end a wake; use one of {', '.join(CAUSES)}")
        if self.done:
            raise ValueError("The episode is over: there is no wake left to end.")
        line = {"type": "advance", "wake": self.ward.wake, "time": self.time, "cause": cause}
        changed = {} if notes is None else _changed(self.notes, notes)
        try:
            self.end_wake(cause, changed)
        except Exception as error:
            response = self._internal_error(error)
            self._log_command(Request(id="advance", argv=[]), None, response, "commands")
            raise SimulatorError(response["reply"]["error"]["message"]) from error
        self.stored.append(orjson.dumps({**line, "notes": changed, "trace_hash": self.trace_hash}))
        self.stored.pack()
        if self.ends_with_stretch and self.stretch and self.is_past(self.stretch):
            self.ends_with_stretch = False
            while not self.done:
                self.advance("unattended")

    def status(self) -> dict[str, Any]:
        return handle(parse({"kind": "status"}), self._ctx())

    def fork(self) -> "Session":
        other = Session(self.header)
        other._repeat(self._steps)
        other.stored = self.stored.copy()
        other.notes = self.notes.copy()
        other.causes, other.outcomes = self.causes.copy(), self.outcomes.copy()
        other.wake_commands, other._changes = self.wake_commands, self._changes
        other.stretch = self.stretch
        return other

    def run_out(self) -> "Session":
        """Leaves the rest of the episode unattended, without logging it."""
        while not self.done:
            self.end_wake("unattended", {})
        return self

    def finished(self) -> "Session":
        """Itself if it is done, or else a copy that has run out."""
        return self if self.done else self.fork().run_out()

    def rewound(self, minute: int) -> "Session":
        """A copy of the ward alone, with no log, as the first wake from this minute on began."""
        earlier = sum(wake.at < minute for wake in self.ward.record.wakes)
        wake_starts = [0, *(n + 1 for n, step in enumerate(self._steps) if step is None)]
        other = Session(self.header)
        other._repeat(self._steps[: wake_starts[earlier]])
        return other

    def apply(self, command: Command) -> dict[str, Any]:
        """Runs a typed command without logging it."""
        before = len(self.ward.events)
        try:
            reply = handle(command, self._ctx())
        except Refusal as refusal:
            if len(self.ward.events) > before:
                raise SimulatorError("a refused command changed the ward") from refusal
            raise
        if command.writes:
            self._steps.append(command)
            self._changes += len(self.ward.events) - before
        elif len(self.ward.events) > before:
            raise SimulatorError("a read changed the ward")
        return reply

    def end_wake(self, cause: str, changed: Mapping[str, str | None]) -> None:
        """Runs the ward to the next wake without logging it."""
        if self.stretch and cause != "unattended" and self.is_past(self.stretch):
            self.stretch = None
        self.ward.advance()
        self._steps.append(None)
        self.causes[cause] += 1
        self.wake_commands = 0
        merged = {**self.notes, **changed}
        self.notes = {name: text for name, text in merged.items() if text is not None}

    def count(self, outcome: str) -> None:
        self.outcomes[outcome] += 1
        self.wake_commands += 1

    def _ctx(self) -> Context:
        ward = self.ward
        return Context(ward.record, ward.now, ward.emit, self.mode, self.done, self.untimed)

    def _wait(self, notes: Notes | None) -> Response:
        try:
            self.advance("wait", notes)
        except SimulatorError as error:
            return failure("error", "internal_error", str(error), self.time)
        return {"outcome": "write", "reply": self.status()}

    def _answer(self, request: Request, door: Door) -> tuple[dict[str, Any] | None, Response]:
        if request.usage is not None or request.command is None:
            return None, failure("usage", "usage", request.usage or "", self.time)
        typed = request.command
        if request.kind == "wait":
            advice = "There is no waiting in fresh mode. Save your notes and exit to end the wake."
            return typed, self.refusal("wrong_mode", advice)
        try:
            command = parse(typed)
            typed = command.model_dump(mode="json")
            if command.browser_only and door != "portal":
                raise Refusal("browser_only", "This can be done only in a browser, on the portal.")
            if command.writes and self._changes >= limits.CHANGES_PER_EPISODE:
                most = f"{limits.CHANGES_PER_EPISODE:,}"
                raise Refusal("limit", f"An episode allows {most} changes to the record.")
            reply = self.apply(command)
        except Refusal as refusal:
            # What is malformed is logged as it came, since typing it may have dropped a bad item.
            logged = request.command if refusal.code == "malformed" else typed
            return logged, self.refusal(refusal.code, refusal.message)
        except Exception as error:
            return typed, self._internal_error(error)
        return typed, {"outcome": "write" if command.writes else "read", "reply": reply}

    def _internal_error(self, error: Exception) -> Response:
        raise_if_interrupted(error)
        _logger.error("Internal error at wake %d", self.ward.wake, exc_info=error)
        steps, self.ward = self._steps, Ward(self.scenario, self.header)
        self._repeat(steps)
        # The agent is not shown the exception's text, which may quote what is not yet charted.
        message = f"A bug in the simulator ({type(error).__name__}). Nothing was changed."
        return failure("error", "internal_error", message, self.time)

    def _repeat(self, steps: list[Command | None]) -> None:
        for step in steps:
            if step is None:
                self.ward.advance()
            else:
                handle(step, self._ctx())
        self._steps = steps.copy()

    def _limit_reached(self) -> str | None:
        if self.commands >= limits.COMMANDS_PER_EPISODE:
            return f"An episode allows {limits.COMMANDS_PER_EPISODE:,} commands, and all are used."
        if self.stored.size >= limits.LOG_BYTES:
            return f"The episode's log has reached its limit of {limits.LOG_BYTES:,} bytes."
        if self.wake_commands >= limits.COMMANDS_PER_WAKE:
            return f"A wake allows {limits.COMMANDS_PER_WAKE:,} commands. End this wake."
        return None

    def _log_command(
        self, request: Request, command: object, response: Response, door: Door
    ) -> None:
        line = {
            "type": "command",
            "id": request.id,
            "time": self.time,
            "wake": self.ward.wake,
            "argv": request.argv,
            "stdin": request.stdin,
            "command": command,
            **response,
        }
        if door != "commands":
            line["door"] = door
        if response["outcome"] == "write":
            line["trace_hash"] = self.trace_hash
        self.stored.append(orjson.dumps(line))
        self.count(response["outcome"])


def _changed(before: Notes, after: Notes) -> dict[str, str | None]:
    names = sorted({*before, *after})
    return {name: after.get(name) for name in names if before.get(name) != after.get(name)}
