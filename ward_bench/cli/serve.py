"""`wardbench serve`."""

import contextlib
import json
import os
import signal
from pathlib import Path

import click

from ward_bench.cli._common import MODE, MODE_HELP, json_option, printable, reported

_POLL_SECONDS = 0.2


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
    help="The agent's notes folder, to log at the end of each wake.",
)
@click.option("--no-time-limit", is_flag=True, help="Let a wake take any time, to play by hand.")
@json_option
def command(
    scenario: str,
    folder: Path,
    socket: Path,
    mode: str,
    notes: Path | None,
    no_time_limit: bool,
    as_json: bool,
) -> None:
    """Run the simulator for `ward` and `diag` until it is stopped.

    SCENARIO is a name from `wardbench list`, or a YAML file. One line is printed when it is ready.
    """
    from ward_bench.control import CONTROL_SOCKET
    from ward_bench.episode import Episode
    from ward_sim.server import Server
    from ward_sim.sockets import SocketError, Sockets
    from ward_sim.store import Store, StoreError

    stops: list[int] = []
    with reported(StoreError, SocketError), contextlib.ExitStack() as stack:
        session = Episode(scenario, mode).session
        _prepare(folder, socket)
        store = stack.enter_context(contextlib.closing(Store(folder, session)))
        sockets = stack.enter_context(contextlib.closing(Sockets()))
        session = store.session
        limit = None if no_time_limit else session.scenario.budget.wake_minutes * 60
        server = Server(store, notes, limit)
        for stop in signal.SIGINT, signal.SIGTERM:
            signal.signal(stop, lambda number, _: stops.append(number))
        # The agent's socket is last, so that its existence means that everything is ready.
        with contextlib.chdir(folder):
            sockets.listen(Path(CONTROL_SOCKET), 0o600, server.answer_operator)
        sockets.listen(socket, 0o666, server.answer_agent)
        if session.done:
            server.save_log()
        state = {"now": session.time, "wake": session.ward.wake, "done": session.done}
        at = "over" if session.done else f"at wake {session.ward.wake}, {session.time}"
        text = printable(f"{session.scenario.name} is {at}. Play with WARD_SOCKET={socket}")
        click.echo(json.dumps({"socket": str(socket), **state}) if as_json else text)
        while not stops:
            sockets.poll(_POLL_SECONDS)
        server.save_log()


def _prepare(folder: Path, socket: Path) -> None:
    from ward_bench.run_record import RUN_FILE
    from ward_sim.log import LOG_FILE
    from ward_sim.store import STORE_FILE

    if (folder / RUN_FILE).exists():
        raise click.ClickException(printable(f"{folder} belongs to `wardbench run`. Use another."))
    if (folder / LOG_FILE).exists() and not (folder / STORE_FILE).exists():
        raise click.ClickException(printable(f"{folder} holds a {LOG_FILE} already. Use another."))
    # The agent may be another user, who must reach the socket and read nothing of the episode.
    os.umask(0o022)
    folder.mkdir(mode=0o711, parents=True, exist_ok=True)
    try:
        socket.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = f"Cannot make {socket.parent}: {error.strerror}. Give another --socket."
        raise click.ClickException(printable(message)) from error
    os.umask(0o077)
