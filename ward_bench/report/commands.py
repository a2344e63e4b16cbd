"""One command line of a log: what was typed, what was applied, and what it printed."""

import json
import re
import shlex
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import orjson

from diag_cli.main import invoke as invoke_diag
from ward_cli.main import invoke as invoke_ward
from ward_sim.commands import KINDS, Refusal, parse
from ward_sim.log.lines import Line

Json = dict[str, Any]

_SHOWN_OF_A_REPLY = 30_000
_WORD = re.compile(r"\w[\w-]*")


def words_in(value: object) -> set[str]:
    """In upper case, as ids are compared."""
    return set(_WORD.findall(str(value).upper()))


@dataclass
class Command:
    """The trace hash covers only a write's `applied`. Any other part may have any shape."""

    number: int
    """Its line in the log."""
    line: Line
    made: list[str] = field(default_factory=list)
    """The ids of the tasks, request, page or submission that it created."""

    @property
    def wake(self) -> int:
        return int(self.line["wake"])

    @property
    def wrote(self) -> bool:
        return bool(self.line["outcome"] == "write")

    @property
    def refused(self) -> bool:
        return self.line["outcome"] in ("refused", "usage")

    @cached_property
    def argv(self) -> list[str]:
        argv = self.line.get("argv")
        return [str(word) for word in argv] if isinstance(argv, list) else []

    @property
    def stdin(self) -> str:
        return str(self.line.get("stdin") or "")

    @cached_property
    def applied(self) -> Json:
        """The typed command. It is empty for a line that could not be read as one."""
        command = self.line.get("command")
        if self.wrote:
            return parse(self.line["command"]).model_dump(mode="json")
        return command if isinstance(command, dict) else {}

    @cached_property
    def kind(self) -> str:
        """As in `task_batch`. After a usage error it is worked out from the first words."""
        words = [word.replace("-", "_") for word in self.argv if word != "--json"]
        guesses = ("_".join(words[first:last]) for first, last in ((0, 2), (1, 3), (1, 2)))
        return str(self.applied.get("kind") or next((g for g in guesses if g in KINDS), ""))

    @cached_property
    def items(self) -> list[Json]:
        """The tasks of a batch, if they can be told apart. A refused one may still be text."""
        tasks = self.applied.get("tasks") if self.kind == "task_batch" else None
        if isinstance(tasks, str):
            with suppress(orjson.JSONDecodeError):
                tasks = orjson.loads(tasks)
        tasks = tasks.get("tasks") if isinstance(tasks, dict) else tasks
        listed = tasks if isinstance(tasks, list) else []
        return [task if isinstance(task, dict) else {"item": task} for task in listed]

    @cached_property
    def words(self) -> set[str]:
        return words_in([*self.applied.values()] or self.argv)

    @cached_property
    def reply(self) -> str:
        return json.dumps(self.line.get("reply"), ensure_ascii=False)

    @property
    def refusal(self) -> str:
        try:
            return str(self.line["reply"]["error"]["message"])
        except (LookupError, TypeError):
            return self.reply

    def as_json(self) -> Json:
        printed, edited = self._run_again()
        cut = "\n[cut: the log has the rest]" if len(printed) > _SHOWN_OF_A_REPLY else ""
        door = "portal" if self.line.get("door") == "portal" else "applied"
        as_typed = self.argv and not edited
        return {
            "line": self.number,
            "typed": shlex.join(self.argv) if as_typed else f"{door}: {_in_brief(self.applied)}",
            "stdin": self.stdin if as_typed else "",
            "edited": f"{shlex.join(self.argv)}\n{self.stdin}".strip() if edited else None,
            "outcome": self.line["outcome"],
            "refusal": self.refusal if self.refused else None,
            "made": self.made,
            "items": [_filled(item) for item in self.items],
            "printed": printed[:_SHOWN_OF_A_REPLY] + cut,
        }

    def _run_again(self) -> tuple[str, bool]:
        """What the agent saw, and whether the line as typed gives some other command.

        The command's own code reads the line and prints the logged reply, with no ward behind it.
        """
        if not self.argv:
            return self.reply, False
        sent: Json = {}

        def send(request: Json) -> Json:
            sent.update(request)
            return self.line

        invoke = invoke_diag if self.argv[0] == "diag" else invoke_ward
        try:
            reply = invoke(self.argv, self.stdin, send)
            printed = reply.stdout + reply.stderr
        except (LookupError, TypeError, AttributeError, ValueError):
            printed = self.reply
        if not self.applied:
            return printed, False
        same_input = (sent.get("stdin") or "") == self.stdin
        return printed, not (same_input and _same(sent.get("command") or {}, self.applied))


def _same(typed: Json, applied: Json) -> bool:
    try:
        return typed == applied or parse(typed) == parse(applied)
    except Refusal:
        # Both are malformed, and a later release may have added a field that the older one lacks.
        return _filled(typed) == _filled(applied)


def _filled(fields: Json) -> str:
    return json.dumps({k: v for k, v in fields.items() if v}, ensure_ascii=False)


def _in_brief(command: Json) -> str:
    fields = _filled({key: value for key, value in command.items() if key != "kind"})
    return f"{command.get('kind', '')} {fields}".removesuffix(" {}")
