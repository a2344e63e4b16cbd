"""The commands, the documents, the notes and the end of a wake, as tools.

No tool reaches the disk, the network or a shell. Its files are text held by the episode.
"""

import posixpath
import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from ward_bench.episode import Episode
from ward_bench.tools import commands
from ward_bench.tools.arguments import (
    BadCallError,
    Json,
    checked,
    no_such_tool,
    require,
    schema,
)
from ward_bench.tools.commands import COMMANDS, CommandTool
from ward_sim.log.session import SimulatorError

_NOTES = "notes/"
ALL_NOTES = "notes/*"
_INTERNAL_ERROR = 3
_READ_ON = re.compile(r"^\d+ more entries\. To read on, .*\Z", re.MULTILINE)
_TEXT = {"type": "string"}
FILE_TOOLS = [
    schema(
        "read_file",
        f"Read manual.md, a note, or {ALL_NOTES} for all notes at once. notes/ lists them.",
        {"path": _TEXT, "offset": {"type": "integer"}},
        ["path"],
    ),
    schema(
        "write_file",
        "Write or replace a whole note, such as notes/ward.md.",
        {"path": _TEXT, "text": _TEXT},
        ["path", "text"],
    ),
    schema("delete_file", "Delete a note.", {"path": _TEXT}, ["path"]),
]
END_WAKE = schema("end_wake", "End this wake. It may follow write_file in one reply.", {}, [])


class Result(NamedTuple):
    text: str
    failed: bool = False


class Tools:
    """A result longer than `max_output_chars` is cut, and says how to get the rest.

    The request, the manual and the tool guide come whole, since each further request would resend
    them. `cut_documents` is for a client that cannot take so long a result.
    """

    def __init__(
        self, episode: Episode, *, max_output_chars: int | None = None, cut_documents: bool = False
    ) -> None:
        if max_output_chars is not None and max_output_chars < 1:
            raise ValueError("max_output_chars is at least 1, or None for no limit.")
        self._episode, self._most, self._cut_documents = episode, max_output_chars, cut_documents
        choices = commands.choices(episode)
        offered = [tool.schema(choices) for tool in commands.offered(episode)]
        self._schemas = {tool["name"]: tool for tool in (*FILE_TOOLS, *offered, END_WAKE)}

    @property
    def schemas(self) -> list[dict[str, Any]]:
        """Each tool's `name`, `description` and `parameters`, which is a JSON Schema."""
        return [deepcopy(tool) for tool in self._schemas.values()]

    def call(self, name: str, arguments: Mapping[str, Any] | str | None = None) -> str:
        """Runs one call. A bad one changes nothing, and its result says what is wrong.

        `arguments` may be JSON text. Only a bug in the simulator raises.
        """
        return self.run(name, arguments).text

    def run(self, name: str, arguments: Mapping[str, Any] | str | None = None) -> Result:
        """As `call`, but gives the `text` and whether the call `failed`."""
        try:
            if name not in self._schemas:
                raise BadCallError(no_such_tool(name, self._schemas))
            command = COMMANDS.get(name)
            arguments = {} if arguments is None else arguments
            given = checked(self._schemas[name], arguments, command.document if command else None)
            if command:
                return self._command(command, given)
            if name == "end_wake":
                return self._end_wake()
            file_tool: Callable[..., str] = getattr(self, f"_{name}")
            return Result(file_tool(**given))
        except BadCallError as error:
            return Result(capped(f"Error: {error}", self._most), failed=True)

    def _command(self, command: CommandTool, arguments: Json) -> Result:
        # Models fill the arguments that they do not want with empty values.
        given = {key: value for key, value in arguments.items() if value not in ("", [])}
        require(self._schemas[command.name], given)
        reply = self._episode.run(command.argv(given))
        output = (reply.stdout + reply.stderr).rstrip("\n")
        if reply.exit_code == _INTERNAL_ERROR:  # The grade is invalid now: spend no more on it.
            raise SimulatorError(output)
        if reply.exit_code:
            error = capped(command.reworded(output), self._most)
            return Result(f"{error}\n[exit code {reply.exit_code}]", failed=True)
        output = _READ_ON.sub(lambda line: command.reworded(line[0]), output)
        return Result(capped(output, self._most, " Ask for less, with `patient` or `since`."))

    def _end_wake(self) -> Result:
        if self._episode.done:
            raise BadCallError("The episode is over. There is nothing left to do.")
        if self._episode.mode == "single":
            return self._command(COMMANDS["ward_wait"], {})
        self._episode.advance()
        return Result("The episode is over." if self._episode.done else "The wake has ended.")

    def _read_file(self, path: str, offset: int = 0) -> str:
        notes = {_NOTES + name: note for name, note in sorted(self._episode.notes.items())}
        files, path = {**self._episode.documents, **notes}, posixpath.normpath(path)
        inside = [name for name in files if path == "." or name.startswith(f"{path}/")]
        if path in self._episode.documents and not self._cut_documents:
            return files[path][offset:] or "(empty)"
        if path == ALL_NOTES:
            found = "\n".join(f"[{_sized(name, note)}]\n{note}" for name, note in notes.items())
        elif path in files:
            found = files[path]
        elif inside or f"{path}/" == _NOTES:
            found = "\n".join(_sized(name, files[name]) for name in inside)
        else:
            raise BadCallError(f"There is no {path[:200]}. The files are: {', '.join(files)}.")
        advice = f" Read on with offset {offset + (self._most or 0)}."
        return capped(found[offset:], self._most, advice) or "(empty)"

    def _write_file(self, path: str, text: str) -> str:
        try:
            self._episode.notes[_note_name(path)] = text
        except ValueError as error:
            raise BadCallError(str(error)) from None
        return f"Wrote {len(text)} characters."

    def _delete_file(self, path: str) -> str:
        if self._episode.notes.pop(_note_name(path), None) is None:
            raise BadCallError(f"There is no {path[:200]}.")
        return "Deleted."


def capped(result: str, most: int | None, advice: str = "") -> str:
    if most is None or len(result) <= most:
        return result
    return f"{result[:most]}\n[Cut: {len(result) - most} more characters.{advice}]"


def _sized(name: str, text: str) -> str:
    return f"{name} ({len(text)} characters)"


def _note_name(path: str) -> str:
    path = posixpath.normpath(path)
    if not path.startswith(_NOTES):
        raise BadCallError("Only files under notes/ can be changed, such as notes/ward.md.")
    return path.removeprefix(_NOTES)
