"""Scripted players that go wrong, for `--agent tests.training.players:NAME`."""

import json
import os
import signal
import time
from pathlib import Path

from ward_bench.agents.reference import play_wake


def _first_time(name):
    try:
        Path(os.environ["MARKS"], name).touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _wake(run):
    return json.loads(run(["ward", "status", "--json"], "")[1])["wake"]


def raises(run, manual, notes):
    if _wake(run) == 2 and not Path(os.environ["MARKS"], "mended").exists():
        raise KeyError("\x1b[31m[bold]no plan")


def dies(run, manual, notes):
    os.kill(os.getpid(), signal.SIGKILL)


def dies_once(run, manual, notes):
    if _wake(run) == 2 and _first_time("died"):
        dies(run, manual, notes)
    play_wake(run, manual, notes)


def waits(run, manual, notes):
    """Says which process and Ray node it is in, and does not go on until it is let."""
    print("noise on standard output", flush=True)
    marks = Path(os.environ["MARKS"])
    while not (marks / "go").exists():
        (marks / f"waiting-{os.environ.get('NODE', 'here')}-{os.getpid()}").touch()
        time.sleep(0.05)
    play_wake(run, manual, notes)
