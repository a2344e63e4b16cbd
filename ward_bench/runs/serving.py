"""Serves an episode to `ward` and `diag`, keeping its store and log in a folder."""

import contextlib
import os
import signal
from collections.abc import Callable
from pathlib import Path

from pydantic import ValidationError

from ward_bench.episode import Episode
from ward_bench.portal import Address, open_portal
from ward_bench.portal.backends import Served
from ward_bench.runs.control import CONTROL_SOCKET
from ward_bench.runs.folder import FolderError, open_store
from ward_bench.runs.run_record import RUN_FILE, RunRecord
from ward_sim.log.lines import LOG_FILE
from ward_sim.log.session import Session
from ward_sim.server.server import Server
from ward_sim.server.sockets import SocketError, Sockets
from ward_sim.server.store import STORE_FILE

_POLL_SECONDS = 0.2


def serve(
    episode: Episode,
    folder: Path,
    socket: Path | None,
    notes: Path | None,
    *,
    timed: bool = True,
    on_ready: Callable[[Session], object] = lambda _: None,
    portal: Address | None = None,
    by_hand: bool = False,
    on_portal: Callable[[str], object] = lambda _: None,
    report: Callable[[], bytes] | None = None,
) -> None:
    """Runs until SIGINT or SIGTERM. If the folder holds an episode already, that one is resumed.

    With `portal`, the portal is served too, and `on_portal` is given its URL before `on_ready` is
    called. `by_hand` is explained at `Served`, and `report` at `open_portal`.
    """
    stops: list[int] = []
    _prepare(folder, socket, notes)
    with (
        contextlib.closing(open_store(folder, episode)) as store,
        contextlib.closing(Sockets()) as sockets,
        contextlib.ExitStack() as stack,
    ):
        session = store.session
        session.untimed = not timed
        server = Server(store, notes, session.scenario.budget.wake_minutes * 60 if timed else None)
        for stop in signal.SIGINT, signal.SIGTERM:
            signal.signal(stop, lambda number, _: stops.append(number))
        if portal:
            backend = Served(server, session, sockets, notes, by_hand=by_hand)
            on_portal(stack.enter_context(open_portal(backend, portal, report)))
        # The agent's socket is last, so that its existence means that everything is ready.
        with contextlib.chdir(folder):
            sockets.listen(Path(CONTROL_SOCKET), 0o600, server.answer_operator)
        if socket:
            sockets.listen(socket, 0o666, server.answer_agent)
        if session.done:
            server.save_log()
        on_ready(session)
        while not stops:
            sockets.poll(_POLL_SECONDS)
        server.save_log()


def _played_by_a_person(folder: Path) -> bool:
    try:
        return RunRecord.read(folder).agent == "person"
    except ValidationError:
        return False


def _prepare(folder: Path, socket: Path | None, notes: Path | None) -> None:
    if (folder / RUN_FILE).exists() and not _played_by_a_person(folder):
        raise FolderError(f"{folder} belongs to `wardbench run`. Use another.")
    if (folder / LOG_FILE).exists() and not (folder / STORE_FILE).exists():
        raise FolderError(f"{folder} holds a {LOG_FILE} already. Use another.")
    # The agent may be another user, who must reach the socket and read nothing of the episode.
    os.umask(0o022)
    folder.mkdir(mode=0o711, parents=True, exist_ok=True)
    if notes:
        # Inside the episode's folder, the notes are as private as the log.
        private = folder.resolve() in notes.resolve().parents
        notes.mkdir(mode=0o700 if private else 0o777, parents=True, exist_ok=True)
    if socket:
        try:
            socket.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            message = f"Cannot make {socket.parent}: {error.strerror}. Give another --socket."
            raise SocketError(message) from error
    os.umask(0o077)
