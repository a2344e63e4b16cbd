"""Short wards, raw requests, and real servers in folders of their own."""

import itertools
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from ward_bench import Episode
from ward_bench.agents import play
from ward_sim.scenario.load import load_scenario
from ward_sim.server.server import Server
from ward_sim.server.sockets import Sockets
from ward_sim.server.store import Store

BIN = Path(sys.executable).parent
_ids = itertools.count(1)


@cache
def short_ward(wakes=4):
    """The flagship's first shift, with few wakes."""
    whole = load_scenario("ward-24h")
    budget = whole.budget.model_copy(update={"wakes": wakes})
    return whole.model_copy(update={"name": "short", "hours": 12, "budget": budget, "expect": ()})


@cache
def reference_log():
    episode = Episode(short_ward(8))
    play(episode, "reference")
    return episode.log()


def parsed(log):
    return [json.loads(line) for line in log.splitlines()]


def request(kind, id=None, **fields):
    command = {"kind": kind, **fields}
    return {"id": id or f"r{next(_ids)}", "argv": ["ward", kind], "stdin": None, "command": command}


def wake_up(id=None, note=None, at="+30m"):
    return request("wake_set", id, times=[at], note=note)


def code(response):
    return response["reply"]["error"]["code"]


def connect(path):
    connection = socket.socket(socket.AF_UNIX)
    try:
        connection.connect(str(path))
    except OSError:
        connection.close()
        raise
    connection.settimeout(30)
    return connection


def call(path, sent):
    with connect(path) as connection, connection.makefile("rb") as stream:
        connection.sendall(sent if isinstance(sent, bytes) else json.dumps(sent).encode() + b"\n")
        line = stream.readline()
    if not line.endswith(b"\n"):
        raise ConnectionResetError
    return json.loads(line)


def wardbench(*arguments, cwd=None, **environment):
    return subprocess.run(
        [BIN / "wardbench", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
        timeout=600,
    )


@contextmanager
def socket_path():
    """pytest's own folders can be too deep for a socket's address."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        yield Path(folder, "ward.sock")


@contextmanager
def opened(folder, mode="single", **options):
    with closing(Store(folder, Episode(short_ward(), mode).session)) as store:
        yield store, Server(store, **options)


@contextmanager
def listening(answer):
    sockets, stop = Sockets(), threading.Event()

    def serve():
        while not stop.is_set():
            sockets.poll(0.02)

    with socket_path() as path, closing(sockets):
        sockets.listen(path, 0o600, answer)
        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield path, sockets
        finally:
            stop.set()
            thread.join()


@contextmanager
def serving(folder, path, *options, scenario="ward-24h"):
    command = [BIN / "wardbench", "serve", scenario, "--dir", folder, "--socket", path, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.ready = process.stdout.readline()
            assert process.ready, "the server did not start"
            yield process
        finally:
            process.send_signal(signal.SIGTERM)
