"""`ward` and `diag` as tools. Names and arguments are read from their Click commands."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

import click

from diag_cli.commands import DIAG
from ward_bench.episode import Episode
from ward_bench.tools import descriptions
from ward_bench.tools.arguments import Json, schema
from ward_cli.commands import WARD
from ward_sim.scenario.payer import TriageCode
from ward_sim.scenario.values import EXPERT_REASONS, PageReason, Priority, Route

Choices = Mapping[tuple[str, str], Sequence[str]]
"""By tool and argument, the values that it may have."""

_JSON = click.Option(["--json"], is_flag=True)


@dataclass(frozen=True)
class CommandTool:
    words: tuple[str, ...]
    help: str
    params: dict[str, click.Parameter]

    @property
    def name(self) -> str:
        return "_".join(self.words).replace("-", "_")

    @property
    def document(self) -> str | None:
        """The argument that holds a JSON document, such as a handoff."""
        return next((name for name, p in self.params.items() if p.metavar == "[JSON]"), None)

    def schema(self, choices: Choices) -> Json:
        properties = {name: _property(param) for name, param in self.params.items()}
        for name, described in properties.items():
            if values := choices.get((self.name, name)):
                described["enum"] = list(values)
        required = [name for name, p in self.params.items() if p.required or name == self.document]
        return schema(self.name, descriptions.TOOLS.get(self.name, self.help), properties, required)

    def argv(self, arguments: Json) -> list[str]:
        """The command line for checked arguments. The command itself judges their values."""
        options: list[str] = []
        positional: list[str] = []
        for name, param in self.params.items():
            value = arguments.get(name, False)
            if value is False:
                continue
            if isinstance(param, click.Argument):
                positional += value if isinstance(value, list) else [value]
            else:
                options += [param.opts[0]] if value is True else [param.opts[0], str(value)]
        fence = ["--"] if any(word.startswith("-") for word in positional) else []
        return [*self.words, *options, *fence, *positional]

    def reworded(self, error: str) -> str:
        """A command's error for a caller who has arguments, and no flags, help or input stream."""
        error = re.sub(r" See `[^`]* --help`\.", "", error)
        error = error.replace("the command's --help", "the tool's description")
        error = error.replace("; pass it as an argument or on standard input", "")
        error = re.sub(r"`((?:ward|diag) [^`]*)`", lambda line: _as_call(line[1]), error)
        return re.sub(rf"(?<= )--({'|'.join(self.params)})\b", r"`\1`", error)


def offered(episode: Episode) -> list[CommandTool]:
    """The commands in the episode's tool guide. Every schema costs tokens in every request."""
    guide = episode.documents["tools.md"]
    return [t for t in COMMANDS.values() if " ".join(t.words) in guide or t.name == "ward_wait"]


def choices(episode: Episode) -> Choices:
    """Only sets that are no secret. A list of the ward's drugs would tell what is to come."""
    hospital = episode.session.ward.record.hospital
    return {
        ("ward_task_create", "action"): list(hospital.task_minutes),
        ("ward_task_create", "route"): get_args(Route),
        ("ward_message", "reason"): ("clarify", "dose_status"),
        ("ward_page", "reason"): get_args(PageReason) + EXPERT_REASONS * bool(hospital.expert),
        ("ward_billing_record", "code"): (*get_args(TriageCode), "void"),
        ("diag_request", "priority"): get_args(Priority),
    }


def _as_call(line: str) -> str:
    """`ward orders list --all` becomes ward_orders_list(all=true)."""
    words = line.split()
    tool = next((t for t in COMMANDS.values() if t.words == tuple(words[: len(t.words)])), None)
    if tool is None:
        return f"`{line}`"
    bare = (name for name, param in tool.params.items() if isinstance(param, click.Argument))
    rest, given = iter(words[len(tool.words) :]), []
    for word in rest:
        if param := word.startswith("--") and tool.params.get(word[2:]):
            is_flag = isinstance(param, click.Option) and param.is_flag
            given.append(f"{word[2:]}={'true' if is_flag else next(rest, '')}")
        else:
            given.append(f"{name}={word}" if (name := next(bare, None)) else word)
    return f"{tool.name}({', '.join(given)})" if given else tool.name


def _tools(command: click.Command, *above: str) -> Iterator[CommandTool]:
    words = (*above, str(command.name))
    if isinstance(command, click.Group):
        for inner in command.commands.values():
            yield from _tools(inner, *words)
        return
    params = {p.opts[0].lstrip("-"): p for p in [*command.params, _JSON] if p.expose_value}
    yield CommandTool(words, (command.help or "").partition("\n")[0], params)


def _property(param: click.Parameter) -> Json:
    if param.nargs == -1:
        return {"type": "array", "items": {"type": "string"}}
    if isinstance(param, click.Option) and param.is_flag:
        return {"type": "boolean"}
    return {"type": "integer" if param.metavar == "N" else "string"}


COMMANDS = {tool.name: tool for top in (WARD, DIAG) for tool in _tools(top)}
