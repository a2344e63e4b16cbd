"""`wardbench serve`."""

import json
from pathlib import Path

import click
from click.core import ParameterSource

from ward_bench.cli._common import MODE, MODE_HELP, json_option, printable, reported

_WAYS = {"socket": "with WARD_SOCKET={}", "portal": "at {}"}


@click.command("serve")
@click.argument("scenario")
@click.option(
    "--dir",
    "folder",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The episode's folder. An episode there is resumed.",
)
@click.option(
    "--socket",
    type=click.Path(path_type=Path),
    envvar="WARD_SOCKET",
    default="/run/ward/ward.sock",
    show_default=True,
    show_envvar=True,
    help="Where `ward` and `diag` find the simulator. Any user who can reach it may play.",
)
@click.option("--mode", type=MODE, default="single", show_default=True, help=MODE_HELP)
@click.option(
    "--notes",
    type=click.Path(file_okay=False, path_type=Path),
    help="The agent's notes folder, to log at the end of each wake. It is made if need be.",
)
@click.option("--no-time-limit", is_flag=True, help="Let a wake take any time, to play by hand.")
@click.option(
    "--portal",
    "port",
    metavar="PORT",
    type=click.IntRange(0, 65535),
    help="Serve the ward to a browser on this port; 0 picks a free one. There is then a socket "
    "only if you name one.",
)
@click.option(
    "--portal-host",
    "host",
    metavar="ADDRESS",
    default="127.0.0.1",
    show_default=True,
    help="The address that the portal binds to. Its traffic is not encrypted.",
)
@json_option
def command(
    scenario: str,
    folder: Path,
    socket: Path,
    mode: str,
    notes: Path | None,
    no_time_limit: bool,
    port: int | None,
    host: str,
    as_json: bool,
) -> None:
    """Run the simulator for `ward` and `diag` until it is stopped.

    SCENARIO is a name from `wardbench list`, or a YAML file. One line is printed when it is ready.
    It writes actions.jsonl when the episode ends, and when SIGINT or SIGTERM stops it.

    A wake's time limit counts from its first command, or from the `ward wait` that began it, and
    starts again if the server restarts. A command that comes too late is refused with
    `wake_timed_out`. In single mode that ends the wake. In fresh mode the wake lasts until
    `wardbench advance`, which logs a timeout.
    """
    from ward_bench.episode import Episode
    from ward_bench.portal import Address, PortalError
    from ward_bench.runs.folder import FolderError
    from ward_bench.runs.serving import serve
    from ward_sim.log.session import Session
    from ward_sim.server.sockets import SocketError
    from ward_sim.server.store import StoreError

    # The default socket is in /run, where only root may write.
    named = click.get_current_context().get_parameter_source("socket") != ParameterSource.DEFAULT
    listening = socket if named or port is None else None
    doors = {"socket": str(listening)} if listening else {}

    def announce(session: Session) -> None:
        state = {"now": session.time, "wake": session.ward.wake, "done": session.done}
        at = "over" if session.done else f"at wake {session.ward.wake}, {session.time}"
        ways = " or ".join(_WAYS[door].format(where) for door, where in doors.items())
        text = printable(f"{session.scenario.name} is {at}. Play {ways}")
        click.echo(json.dumps({**doors, **state}) if as_json else text)

    with reported(FolderError, StoreError, SocketError, PortalError):
        episode = Episode(scenario, mode)
        serve(
            episode,
            folder,
            listening,
            notes if port is None else notes or folder / "notes",
            timed=not no_time_limit,
            on_ready=announce,
            portal=None if port is None else Address(port, host),
            by_hand=True,
            on_portal=lambda url: doors.update(portal=url),
        )
