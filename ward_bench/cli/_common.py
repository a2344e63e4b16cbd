"""What the subcommands that play episodes share."""

import errno
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click

Item = TypeVar("Item")

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
MODE = click.Choice(["fresh", "single"], case_sensitive=False)
MODE_HELP = "fresh: a new agent at each wake, with only its notes. single: one, using `ward wait`."


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def printable(text: object) -> str:
    """Text from a log or an agent must not be able to send the terminal an escape sequence."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in str(text))


def with_progress(items: Iterable[Item], doing: str, total: int | None = None) -> Iterable[Item]:
    """Shows a bar if standard error is a terminal. Items with no length need their `total`."""
    from rich.console import Console
    from rich.progress import track

    stderr = Console(stderr=True)
    if not stderr.is_terminal:
        return items
    return track(items, doing, total, console=stderr, transient=True)


def flush_or_drop_output() -> None:
    """Python would flush again as it exits, and print the failure as an ignored exception."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def os_trouble(error: OSError) -> click.ClickException:
    # A failed write to a stream, such as standard output, names no file.
    name = error.filename or ("Cannot write the output" if error.errno == errno.ENOSPC else "")
    where = f"{name}: " if name else ""
    return click.ClickException(printable(f"{where}{error.strerror or error}"))


@contextmanager
def reported(*errors: type[Exception]) -> Iterator[None]:
    """Turns trouble that the user can mend into one message."""
    from ward_sim.log.lines import LogError
    from ward_sim.scenario.load import ScenarioError

    mendable: tuple[type[Exception], ...] = (ScenarioError, LogError, *errors)
    try:
        yield
    except OSError as error:
        raise os_trouble(error) from error
    except mendable as error:
        raise click.ClickException(printable(error)) from error
