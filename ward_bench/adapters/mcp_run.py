"""A run as one MCP server process plays its part of it. This file does not need the SDK.

A client may kill its server at any time, so each call is saved before it is answered.
"""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

import grader
from ward_bench.runs import harness_card as layers
from ward_bench.runs.folder import FolderError, Run, finish_run, noting_stops
from ward_bench.tools import Result, Tools
from ward_cli import VERSION
from ward_sim.files import write_whole

NOTES_FILE = "mcp-notes.json"

_HOW = """\
Here each `ward` and `diag` command is a tool: `ward task create` is ward_task_create. Use \
read_file for manual.md and the notes, and write_file for notes. They are not on your own disk."""
_HOW_TO_EXIT = "To exit, call end_wake, and then stop."
_WAKE_ENDED = "Error: Your wake has ended, and this server plays no other. Stop now."


class _WakeNotes(BaseModel):
    """The notes partway through a wake. The log takes them only when the wake ends."""

    wake: int
    notes: dict[str, str]


class ServedRun:
    """In `fresh` mode it plays one wake, since it cannot clear its client's context."""

    def __init__(self, run: Run, max_output_chars: int | None = None) -> None:
        self.episode = run.episode
        self.tools = Tools(run.episode, max_output_chars=max_output_chars, cut_documents=True)
        self.grade: grader.Grade | None = None
        self._run = run
        self._first_wake = run.episode.wake
        self.called = False
        self._failure: Exception | None = None
        self._restore_notes()
        self._saved_notes: dict[str, str] | None = None
        self._save()

    @property
    def instructions(self) -> str:
        """The request, and how its commands and files are reached here."""
        how = f"{_HOW} {_HOW_TO_EXIT}" if self.episode.mode == "fresh" else _HOW
        return f"{self.episode.documents['request.md'].rstrip()}\n\n{how}"

    def call(self, name: str, arguments: Mapping[str, Any] | None) -> Result:
        if self._failure is None:
            if self._wake_is_over and not self.episode.done:
                return Result(_WAKE_ENDED, True)
            try:
                return self._call(name, arguments)
            except Exception as error:
                self._failure = error
        # The cause may name the folder or quote the scenario, so only the operator is told it.
        return Result("Error: The simulator has failed, and cannot go on. Stop now.", True)

    def client_left(self) -> None:
        """In `fresh` mode, exiting ends the wake. A client that only listed the tools had none."""
        if self._failure:
            raise self._failure
        if self.episode.mode == "fresh" and self.called and not self._wake_is_over:
            self._call("end_wake", None)

    @property
    def _wake_is_over(self) -> bool:
        moved_on = self.episode.mode == "fresh" and self.episode.wake != self._first_wake
        return moved_on or self.episode.done

    def _call(self, name: str, arguments: Mapping[str, Any] | None) -> Result:
        self.called = True
        if self.grade:
            if name in ("write_file", "delete_file"):
                return Result("Error: The episode is over. There is nothing left to do.", True)
            return self.tools.run(name, arguments)
        with noting_stops(self._run):
            result = self.tools.run(name, arguments)
        self._save()
        return result

    def _save(self) -> None:
        file, notes = self._run.folder / NOTES_FILE, dict(self.episode.notes)
        with noting_stops(self._run):
            self._run.checkpoint()
            if notes != self._saved_notes:
                kept = _WakeNotes(wake=self.episode.wake, notes=notes)
                write_whole(file, kept.model_dump_json().encode())
                self._saved_notes = notes
        if self.episode.done:
            file.unlink(missing_ok=True)
            self.grade = finish_run(self._run)

    def _restore_notes(self) -> None:
        file = self._run.folder / NOTES_FILE
        if not file.exists():
            return
        try:
            kept = _WakeNotes.model_validate_json(file.read_bytes())
            if kept.wake == self.episode.wake:
                self.episode.notes = kept.notes
        except ValueError:
            advice = "Delete it to resume with the notes that this wake began with."
            raise FolderError(f"{file} is damaged. {advice}") from None


def card(mode: str, max_output_chars: int | None) -> layers.HarnessCard:
    """What the server knows of the harness. The rest is the client's, and stays undisclosed."""
    cut = (
        f"cuts a result at {max_output_chars:,} characters" if max_output_chars else "cuts nothing"
    )
    memory = (
        "notes; a new server for each wake" if mode == "fresh" else "notes and the client's own"
    )
    return layers.HarnessCard(
        execution=layers.Execution(
            runtime=f"ward-sim {VERSION}, as an MCP server over stdio",
            timeouts="none in the server",
        ),
        tool=layers.Tool(
            tools="ward and diag commands, the documents, notes; and any of the client's own",
            schema_style="JSON Schema functions, derived from the commands",
            error_format="the command's message and exit code, marked as an error",
        ),
        context=layers.Context(window=f"the client's own; the server {cut}", memory=memory),
        observability=layers.Observability(logs="every command and reply"),
    )
