"""An episode played from Python, with no server and no store."""

import os
import threading
from collections.abc import Mapping, MutableMapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import grader
from diag_cli.main import invoke as invoke_diag
from grader.rulebook import in_force
from ward_bench.briefing.documents import documents
from ward_bench.command_lines import CommandLine, in_turn, joined, split
from ward_cli.main import Reply
from ward_cli.main import invoke as invoke_ward
from ward_sim import limits
from ward_sim.commands.protocol import TOO_LARGE, Door, Response
from ward_sim.files import write_whole
from ward_sim.log.header import write_header
from ward_sim.log.lines import MODES, Span
from ward_sim.log.notes import Notes
from ward_sim.log.replay import replay, resume
from ward_sim.log.session import Session
from ward_sim.scenario.load import built_in_names, load_scenario
from ward_sim.scenario.schema import Scenario

_TOOLS = {"ward": invoke_ward, "diag": invoke_diag}


class Episode:
    """`scenario` is a built-in name, a YAML file or a loaded scenario.

    In `fresh` mode `advance()` ends each wake. In `single` mode `ward wait` does so too.

    Episodes share no state, so each can have its own thread. A wake has no limit in real time.
    An episode can be pickled, as for a process pool; unpickling replays its log.
    """

    def __init__(self, scenario: str | os.PathLike[str] | Scenario, mode: str = "fresh") -> None:
        if mode not in MODES:
            raise ValueError(f"The mode is fresh or single, not {mode!r}.")
        if isinstance(scenario, Scenario):
            header = _header(scenario, mode)
        elif isinstance(scenario, str) and scenario in built_in_names():
            header = _built_in_header(scenario, mode)
        else:
            source = scenario if isinstance(scenario, str) else Path(scenario)
            header = _header(load_scenario(source), mode)
        self._hold(Session(header))

    @classmethod
    def from_log(cls, log: str | os.PathLike[str] | bytes, wake: int | None = None) -> Self:
        """The episode as it stood at the start of `wake`, or where the log ends."""
        data = log if isinstance(log, bytes) else Path(log).read_bytes()
        session = replay(data, wake=wake)
        if wake not in (None, session.ward.wake):
            raise ValueError(f"The log has wakes 1 to {session.ward.wake}, and no wake {wake!r}.")
        session.stored.pack()
        return cls.of(session)

    @classmethod
    def of(cls, session: Session) -> Self:
        episode = cls.__new__(cls)
        episode._hold(session)
        return episode

    def resume_as(self, session: Session) -> None:
        """Drops the play so far, and goes on from one that was stored."""
        self._hold(session)

    def _hold(self, session: Session) -> None:
        self.session = session
        self._notes = Notes(session.notes)
        self._turn = threading.Lock()

    @property
    def scenario(self) -> Scenario:
        return self.session.scenario

    @property
    def mode(self) -> str:
        return self.session.mode

    @property
    def documents(self) -> dict[str, str]:
        """The agent's three files by name: request.md, manual.md and tools.md."""
        return self.session.documents

    @property
    def notes(self) -> MutableMapping[str, str]:
        """The notes folder as text by file name. A note past the limits raises `ValueError`."""
        return self._notes

    @notes.setter
    def notes(self, notes: Mapping[str, str]) -> None:
        checked = Notes()
        checked.update(notes)
        self._notes = checked

    @property
    def done(self) -> bool:
        return self.session.done

    @property
    def wake(self) -> int:
        """The number of this wake, from 1."""
        return self.session.ward.wake

    @property
    def now(self) -> str:
        return self.session.time

    @property
    def trace_hash(self) -> str:
        return self.session.trace_hash

    def run(self, command: str | Sequence[str], stdin: str | None = None) -> Reply:
        """Runs a `ward` or `diag` command, and gives its `exit_code`, `stdout` and `stderr`.

        It is a list of words, or text. Text may have quotes, `# comments`, `<<EOF`, and several
        commands with `;`, `&&` or a new line between them. There are no pipes or variables.
        """
        if not isinstance(command, str):
            lines = [CommandLine(list(map(str, command)))]
        elif len(command) > limits.REQUEST_BYTES:
            return Reply(1, "", f"{TOO_LARGE}\n")
        else:
            try:
                lines = split(command)
            except ValueError as error:
                return Reply(2, "", f"{error}\n")
        if not (lines and all(line.words and line.words[0] in _TOOLS for line in lines)):
            return Reply(2, "", "A command starts with `ward` or `diag`. Try `ward --help`.\n")

        def run(line: CommandLine) -> Reply:
            return _TOOLS[line.words[0]](line.words, line.stdin or stdin or "", self._send)

        return joined(list(in_turn(lines, run)))

    def run_in_portal(self, command: Mapping[str, Any]) -> Response:
        """Runs a typed command as a page of the portal would, so a browser-only one is accepted."""
        return self._send({"argv": [], "command": dict(command)}, "portal")

    def advance(self, cause: str | None = None) -> None:
        """Ends the wake, and runs the ward to the next one or to the episode's end.

        The logged `cause` is by default `exit` in fresh mode and `wait` in single mode.
        """
        usual = "exit" if self.mode == "fresh" else "wait"
        with self._turn:
            self.session.advance(cause or usual, self._notes)

    def grade(self) -> grader.Grade:
        """If the episode is not done, a copy of it runs to the end unattended."""
        with self._turn:
            return grader.grade_session(self.session)

    def log(self) -> bytes:
        """The bytes of `actions.jsonl`, which `save` writes. The same play gives the same bytes."""
        with self._turn:
            return self.session.log()

    def save(self, path: str | os.PathLike[str]) -> None:
        write_whole(Path(path), self.log())

    def fork(self) -> Self:
        """A copy that is independent from now on."""
        with self._turn:
            branch = self.of(self.session.fork())
            branch._notes = Notes(self._notes)
        return branch

    def __deepcopy__(self, memo: object) -> Self:
        return self.fork()

    def __getstate__(self) -> tuple[list[bytes], Span | None, dict[str, str]]:
        """The ward's running processes cannot be pickled, so it travels as its log."""
        with self._turn:
            return self.session.stored.after(0), self.session.stretch, dict(self._notes)

    def __setstate__(self, state: tuple[list[bytes], Span | None, dict[str, str]]) -> None:
        lines, stretch, notes = state
        self._hold(Session(lines[0]))
        resume(self.session, lines)
        self.session.stretch, self._notes = stretch, Notes(notes)

    def _send(self, request: dict[str, Any], door: Door = "commands") -> Response:
        with self._turn:
            # Numbered, not random, so that the same play gives the same log byte for byte.
            numbered = {**request, "id": str(self.session.commands + 1)}
            return self.session.execute(numbered, lambda: self._notes, door)


def _header(scenario: Scenario, mode: str) -> bytes:
    return write_header(scenario, mode, documents(scenario, mode), *in_force(scenario))


@lru_cache(maxsize=32)
def _built_in_header(name: str, mode: str) -> bytes:
    return _header(load_scenario(name), mode)
