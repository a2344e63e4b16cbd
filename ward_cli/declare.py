"""Click, used only to name commands, explain them and split a line into strings.

Nothing here prints, exits or interprets a value.
"""

from itertools import islice

import click

from ward_cli import VERSION
from ward_cli.client import Json

MOST_WORDS = 2000
HELP_WIDTH = 88


class Help(Exception):
    """Carries the text of --help or --version out of Click, which would print it."""


class _Declared(click.Command):
    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        """Click would look them over for duplicates, twice for every line that it reads."""
        return self.params


class Several(click.Argument):
    """One id or more, sent as one text: `P1 P2`."""


class Command(_Declared):
    """Running it gives the request's `command`."""

    def __init__(self, name: str, kind: str, help: str, *params: click.Parameter) -> None:
        super().__init__(name, params=[*params, _HELP], help=help, add_help_option=False)
        self.kind = kind

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if len(args) > MOST_WORDS:  # Click's time grows with the square of their number.
            raise click.UsageError(f"A command takes at most {MOST_WORDS:,} words.", ctx)
        end = args.index("--") if "--" in args else len(args)
        return super().parse_args(ctx, [*self._as_declared(args[:end]), *args[end:]])

    def invoke(self, ctx: click.Context) -> Json:
        given = {name: value for name, value in ctx.params.items() if value is not None}
        if given.get("orders") == () and not given["all"]:
            raise click.UsageError("Name the orders, or give --all.", ctx)
        return {"kind": self.kind, **given}

    def _as_declared(self, args: list[str]) -> list[str]:
        """Puts right the usual other ways to type a command.

        `ward chart --patient P2` names its argument, `ward inbox P2` leaves out `--patient`, and
        `--amount 1 gram` has no quotes.
        """
        first = next((p for p in self.params if isinstance(p, click.Argument)), None)
        alias = f"--{first.name}".replace("_", "-") if first else None
        valued = [p.opts[0] for p in self.params if isinstance(p, click.Option) and not p.is_flag]
        named: list[str] = []
        bare: list[str] = []
        options: list[str] = []
        words = iter(args)
        for word in words:
            name, equals, value = word.partition("=")
            if name in valued:
                options += [name, value] if equals else [name, *islice(words, 1)]
            elif alias in (name, f"{name}s"):
                named += [value] if equals else islice(words, 1)
            elif word.startswith("-") and word != "-":
                options.append(word)
            elif options[-2:-1] == ["--amount"] and word[:1].isalpha():
                options[-1] += f" {word}"
            else:
                bare.append(word)
        bare = named + bare
        if bare and isinstance(first, Several):
            return [" ".join(bare), *options]
        patient_is_open = PATIENTS in self.params or "--patient" not in options
        if bare and not first and "--patient" in valued and patient_is_open:
            return ["--patient", " ".join(bare), *options]
        return [*bare, *options]


class Group(_Declared, click.Group):
    def __init__(self, name: str, help: str, *commands: click.Command) -> None:
        options: list[click.Parameter] = [_VERSION, _HELP] if name in ("ward", "diag") else [_HELP]
        super().__init__(name, commands, params=options, help=help, add_help_option=False)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def option(
    name: str, metavar: str, help: str, *, required: bool = False, field: str | None = None
) -> click.Option:
    names = [name] if field is None else [name, field]
    return click.Option(
        names, metavar=metavar, help=help, required=required, multiple=True, callback=_only_once
    )


def flag(name: str, help: str) -> click.Option:
    return click.Option([name], is_flag=True, help=help)


def argument(field: str, *, required: bool = True, metavar: str | None = None) -> click.Argument:
    return click.Argument([field], required=required, metavar=metavar)


def arguments(field: str, each: str, *, required: bool = True) -> click.Argument:
    return click.Argument([field], nargs=-1, required=required, metavar=f"{each}...")


def several(field: str, *, required: bool = True) -> click.Argument:
    metavar = f"{field.upper()}..."
    return Several([field], required=required, metavar=metavar if required else f"[{metavar}]")


def read(tool: Group, args: tuple[str, ...]) -> Json:
    """The command that a line names. Raises `Help` or `click.UsageError`."""
    width = {"terminal_width": HELP_WIDTH, "max_content_width": HELP_WIDTH}
    with tool.make_context(tool.name, list(args), None, **width) as context:
        command: Json = tool.invoke(context)
    return command


def _only_once(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> str | None:
    """Click would keep the last of two patients or doses, and say nothing."""
    if len(set(values)) > 1:
        raise click.UsageError(f"{param.opts[0]} is given twice, with different values.", ctx)
    return values[0] if values else None


def _raise_help(ctx: click.Context, param: click.Parameter, asked: bool) -> None:
    if asked:
        raise Help(ctx.get_help())


def _raise_version(ctx: click.Context, param: click.Parameter, asked: bool) -> None:
    if asked:
        raise Help(f"{ctx.command.name}, version {VERSION}")


_VERSION = click.Option(
    ["--version"],
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_raise_version,
    help="Show the version.",
)
_HELP = click.Option(
    ["--help", "-h"],
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_raise_help,
    help="Show this help.",
)

CONVENTIONS = """
Add --json anywhere for one JSON object. Ids and codes match in any letter case.

A TIME is 2027-03-01T09:00, 09:00 (the next such time, now included), +30m or +2h. After --since,
09:00 is the latest such time, -2h is two hours ago, and that minute is included.

Exit codes: 0 done, 1 refused (nothing changed), 2 usage, 3 no simulator or an internal error.
"""
PATIENT = option("--patient", "PATIENT", "The patient's id.", required=True)
PATIENTS = click.Option(
    ["--patient"],
    metavar="PATIENT",
    help="Only this patient, or these.",
    multiple=True,
    callback=lambda ctx, param, values: " ".join(values) if values else None,
)
SKIP = option("--skip", "N", "Only to read on, when a very long reply says so.")


def since(what: str) -> click.Option:
    return option("--since", "TIME", f"Only {what} at or after this time.")
