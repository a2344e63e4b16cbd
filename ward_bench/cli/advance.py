"""`wardbench advance`."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from ward_bench.cli._common import echo_json, flush_or_drop_output, json_option, printable
from ward_bench.runs.control import ask_to_advance

NO_SIMULATOR = 3


@click.command("advance")
@click.option(
    "--dir",
    "folder",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder given to `wardbench serve`.",
)
@click.option(
    "--wake",
    type=click.IntRange(min=1),
    help="End only this wake. If it has ended already nothing happens, so a retry is safe.",
)
@click.option(
    "--cause",
    type=click.Choice(["exit", "failed", "timeout", "unattended"], case_sensitive=False),
    default="exit",
    show_default=True,
    help="Why the wake ends, for the log.",
)
@json_option
def command(folder: Path, wake: int | None, cause: str, as_json: bool) -> None:
    """End the wake of a served episode.

    It uses a second socket, in --dir, which only the server's user can reach. Exits 1 if --wake
    has not begun, and 3 if no simulator answers or its reply cannot be written. The JSON has
    `now`, `wake`, `advanced` and `done`.
    """
    try:
        response = ask_to_advance(folder, wake, cause)
    except OSError as error:
        message = (
            f"No simulator answers for {folder} ({error.strerror or error}). "
            "Start it with `wardbench serve`, as the same user."
        )
        response = {
            "outcome": "error",
            "reply": {"error": {"code": "no_simulator", "message": message}},
        }
    reply = response["reply"]
    try:
        _print(reply, wake, as_json)
    except OSError as error:
        if "error" in reply:
            raise
        # Such as a full disk. A harness that took this for a refusal would end a second wake.
        with suppress(OSError):
            flush_or_drop_output()
        said = f"The wake has ended, but the reply cannot be written: {error.strerror}."
        click.echo(f"Error: {said}", err=True)
        raise SystemExit(NO_SIMULATOR) from None
    raise SystemExit({"refused": 1, "error": NO_SIMULATOR}.get(response["outcome"], 0))


def _print(reply: dict[str, Any], wake: int | None, as_json: bool) -> None:
    if as_json:
        echo_json(reply)
    elif "error" in reply:
        click.echo(printable(f"Error: {reply['error']['message']}"), err=True)
    elif reply["done"]:
        click.echo("The episode is over.")
    else:
        already = "" if reply["advanced"] else f"Wake {wake} had ended already. "
        click.echo(f"{already}It is wake {reply['wake']}, {reply['now']}.")
