"""Plays any command-line program as the agent. It runs as the user, and is not isolated."""

import contextlib
import json
import os
import secrets
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

from ward_bench.agents.process_group import process_group
from ward_bench.portal import PortalError, open_portal
from ward_bench.portal.backends import Served
from ward_bench.runs.folder import OutageError, Run
from ward_sim.commands.protocol import Door, Response
from ward_sim.files import remove_tree, write_whole
from ward_sim.log.lines import Cause
from ward_sim.log.notes import read_notes, write_notes
from ward_sim.server.server import Server
from ward_sim.server.sockets import Sockets
from ward_sim.server.store import Store, StoreError

SILENT_FAILURES = 3
OUTPUT_FOLDER = "agent"
_POLL_SECONDS = 0.02
_SHORT_PATH = 60


def play_command(run: Run, command: str, wake_seconds: float | None = None) -> None:
    """`wake_seconds` defaults to the scenario's limit."""
    limit = wake_seconds or run.episode.scenario.budget.wake_minutes * 60
    # The socket goes in here, and its path must be short.
    parent = None if len(os.fsencode(tempfile.gettempdir())) < _SHORT_PATH else "/tmp"
    top = Path(tempfile.mkdtemp(prefix="ward-", dir=parent))
    try:
        with contextlib.closing(Sockets()) as sockets:
            _Runner(run, command, limit, top, sockets).play()
    finally:
        remove_tree(top)


class _WatchedServer(Server):
    """Counts the agent's commands, through either door, and notices one that was not saved."""

    def __init__(self, store: Store, notes: Path) -> None:
        super().__init__(store, notes)
        self.calls = 0
        self.unsaved: str | None = None

    def answer_agent(self, raw: object, door: Door = "commands") -> Response:
        self.calls += 1
        response = super().answer_agent(raw, door)
        error = response["reply"].get("error") or {}
        if error.get("code") == "not_saved":  # A full disk must not lower the agent's score.
            self.unsaved = error["message"]
        return response


class _Runner:
    def __init__(self, run: Run, command: str, limit: float, top: Path, sockets: Sockets) -> None:
        self._run, self._session = run, run.episode.session
        self._command, self._limit, self._sockets = command, limit, sockets
        self._workspace = top / "work"
        self._output = run.folder / OUTPUT_FOLDER
        self._output.mkdir(exist_ok=True)
        self._server = _WatchedServer(run.store, self._workspace / "notes")
        self._environment = {**os.environ, "PATH": _path(), "WARD_SOCKET": str(top / "ward.sock")}
        sockets.listen(top / "ward.sock", 0o600, self._server.answer_agent)

    def play(self) -> None:
        """A task with a payer needs the portal. Any other has it if the extra is installed."""
        with contextlib.ExitStack() as stack:
            backend = Served(self._server, self._session, self._sockets, self._workspace / "notes")
            try:
                self._environment["WARD_PORTAL_URL"] = stack.enter_context(open_portal(backend))
            except PortalError as error:
                if self._session.scenario.payer:
                    raise OutageError(str(error)) from None
                self._environment.pop("WARD_PORTAL_URL", None)
            self._play_wakes()

    def _play_wakes(self) -> None:
        session, silent = self._session, 0
        while not session.done:
            calls, errors = self._server.calls, self._file("stderr")
            cause = self._attempt()
            silent = silent + 1 if cause != "exit" and self._server.calls == calls else 0
            if silent == SILENT_FAILURES:
                raise OutageError(_outage(cause, errors))
            # An agent that gave no command is started again if it failed or, in single mode, if it
            # timed out: ending the wake there would leave the rest of the episode unattended.
            if session.done or (silent and (cause == "failed" or session.mode == "single")):
                continue
            self._end_wake(cause)
            while session.mode == "single" and not session.done:
                self._end_wake("unattended")

    def _attempt(self) -> Cause:
        self._lay_out()
        try:
            return self._start_and_watch()
        finally:
            # If the run stops here, the commands given in this wake stay, so its notes must too.
            notes = read_notes(self._workspace / "notes")
            if notes != self._session.notes or self._file("notes.json").exists():
                write_whole(self._file("notes.json"), json.dumps(notes).encode())

    def _start_and_watch(self) -> Cause:
        try:
            with (
                self._file("stdout").open("ab") as stdout,
                self._file("stderr").open("ab") as stderr,
                process_group(
                    self._command,
                    self._workspace / "request.md",
                    cwd=self._workspace,
                    env=self._environment,
                    stdout=stdout,
                    stderr=stderr,
                ) as process,
            ):
                return self._watch(process)
        finally:
            self._sockets.hang_up()

    def _watch(self, process: "subprocess.Popen[bytes]") -> Cause:
        wake, deadline = self._session.ward.wake, time.monotonic() + self._limit
        while process.poll() is None:
            self._sockets.poll(_POLL_SECONDS)
            if self._server.unsaved:
                raise StoreError(self._server.unsaved)
            if self._session.ward.wake != wake:
                wake, deadline = self._session.ward.wake, time.monotonic() + self._limit
                self._run.checkpoint()
            elif time.monotonic() > deadline:
                return "timeout"
        return "failed" if process.returncode else "exit"

    def _end_wake(self, cause: Cause) -> None:
        unfinished = self._file("notes.json")
        self._session.advance(cause, read_notes(self._workspace / "notes"))
        self._run.checkpoint()
        unfinished.unlink(missing_ok=True)

    def _lay_out(self) -> None:
        """A folder with nothing from earlier wakes but the notes."""
        notes: Mapping[str, str] = self._session.notes
        if self._file("notes.json").exists():
            notes = json.loads(self._file("notes.json").read_bytes())
        if os.path.lexists(self._workspace):
            # Moved aside first, in case the agent left something that cannot be removed.
            # A move to another parent would fail if the agent has made the folder read-only.
            remove_tree(self._workspace.rename(self._workspace.with_name(secrets.token_hex(6))))
        self._workspace.mkdir()
        for name, text in self._session.documents.items():
            (self._workspace / Path(name).name).write_text(text, encoding="utf-8")
        write_notes(self._workspace / "notes", notes)

    def _file(self, ending: str) -> Path:
        return self._output / f"w{self._session.ward.wake:03}.{ending}"


def _path() -> str:
    """Our `python`, `ward` and `diag` come first, whether or not their environment is active."""
    schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
    scripts = [Path(sysconfig.get_path("scripts", scheme)) for scheme in schemes]
    ours = [Path(sys.executable).parent, *(path for path in scripts if (path / "ward").exists())]
    return os.pathsep.join([*dict.fromkeys(map(str, ours)), os.environ.get("PATH", os.defpath)])


def _outage(cause: Cause, errors: Path) -> str:
    with errors.open("rb") as file:
        file.seek(max(0, errors.stat().st_size - 400))
        last = file.read().decode(errors="replace").strip().rpartition("\n")[2]
    how = "ran out of time" if cause == "timeout" else "failed"
    said = f"Its last words, from {errors}: {last}" if last else "It printed no error."
    return (
        f"The agent {how} {SILENT_FAILURES} times running without giving a command. {said}\n"
        "Your script must be executable. It starts in a new folder, so give files their full paths."
    )
