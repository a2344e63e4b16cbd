"""What `wardbench run` takes and says for `--agent llm`."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ward_bench.cli._common import printable

if TYPE_CHECKING:
    from ward_bench.agents.llm import Settings

_SWITCHES = {
    "context-management": "do not summarise old turns; an overflow ends the wake.",
    "planning": "keep no plan.",
    "tool-exposure": "put the commands behind a search tool.",
}
_OPTIONS = [
    click.option("--model", metavar="NAME", help="llm: the model, as its endpoint names it."),
    click.option(
        "--base-url",
        metavar="URL",
        help="llm: an OpenAI-compatible endpoint. The key is read from $OPENAI_API_KEY.  "
        "[default: $OPENAI_BASE_URL, or OpenAI]",
    ),
    *(
        click.option(f"--no-{name}", is_flag=True, help=f"llm: {s}")
        for name, s in _SWITCHES.items()
    ),
    click.option(
        "--token-budget",
        type=click.IntRange(min=1),
        metavar="N",
        help="llm: stop, resumably, before the episode passes N tokens.",
    ),
    click.option(
        "--set",
        "others",
        multiple=True,
        metavar="KEY=VALUE",
        help="llm: another setting, such as context_tokens=16000 or parameters.temperature=0.",
    ),
]


def llm_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read_settings(agent: str | None, scenario: str, mode: str, **given: Any) -> "Settings | None":
    """None for any other agent."""
    given = {name: value for name, value in given.items() if value not in (None, False, ())}
    if agent != "llm":
        if given:
            name = next(iter(given)).replace("_", "-").replace("others", "set")
            raise click.UsageError(f"--{name} goes with --agent llm.")
        return None
    if "model" not in given:
        raise click.UsageError("--agent llm needs --model NAME.")
    from pydantic import ValidationError

    from ward_bench.agents.llm import Settings, SetupError, check_setup

    others = _nested(given.pop("others", ()))
    flags = {n.removeprefix("no_"): not v if n.startswith("no_") else v for n, v in given.items()}
    flags |= {"scenario": scenario, "mode": mode}
    if twice := sorted(flags.keys() & others.keys()):
        raise click.UsageError(f"{twice[0]} has its own place on the line; leave it out of --set.")
    try:
        settings = Settings(**flags, **others)
        check_setup(settings)
    except ValidationError as error:
        raise click.UsageError(printable("\n".join(map(_fault, error.errors())))) from None
    except SetupError as error:
        raise click.ClickException(str(error)) from None
    return settings


def print_warnings(folder: Path) -> None:
    """Why the score may not be the model's own."""
    from ward_bench.runs.run_record import RunRecord

    for warning in RunRecord.read(folder).warnings:
        click.secho(warning, err=True, bold=True)


def print_usage(folder: Path) -> None:
    """What the run cost, and what the harness had to do about the model."""
    from ward_bench.runs.run_record import RunRecord

    record = RunRecord.read(folder)
    used = "The endpoint did not report its tokens"
    if tokens := record.tokens:
        used = f"Tokens: {tokens.input:,} in ({tokens.cached:,} cached), {tokens.output:,} out"
    cost = "" if record.cost_usd is None else f", ${record.cost_usd:,.2f}"
    events = "".join(f"; {name.replace('_', ' ')}: {n:,}" for name, n in record.events.items())
    click.echo(f"{used}{cost}. Tool calls: {record.tool_calls:,}{events}.", err=True)


def _nested(pairs: tuple[str, ...]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for pair in pairs:
        key, equals, text = pair.partition("=")
        if not equals:
            raise click.UsageError("--set takes KEY=VALUE, such as max_steps=50.")
        value: object = {"True": True, "False": False}.get(text, text)
        with suppress(ValueError):
            value = json.loads(text)
        *path, last = key.strip().split(".")
        inner = values
        for name in path:
            inner = inner.setdefault(name, {}) if isinstance(inner, dict) else inner
        if not isinstance(inner, dict) or last in inner:
            raise click.UsageError(printable(f"--set gives {key} twice."))
        inner[last] = value
    return values


def _fault(error: Any) -> str:
    from ward_bench.agents.llm import Settings

    where, message = ".".join(map(str, error["loc"])), error["msg"].removeprefix("Value error, ")
    if where == "api_key":
        message = "the API key goes in the environment, as $OPENAI_API_KEY"
    elif error["type"] == "extra_forbidden" and len(error["loc"]) == 1:
        message = (
            f"no such setting. For a parameter of the request, write parameters.{where}. "
            f"The settings are {', '.join(Settings.model_fields)}"
        )
    return f"{where}: {message}." if where else f"{message}."
