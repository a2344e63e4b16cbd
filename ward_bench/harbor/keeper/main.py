"""`keeper start` is a task's health check and `keeper end` its test. The rest is their daemon."""

import os
import sys
from pathlib import Path

from ward_bench.harbor.keeper import daemon, layout, rewards, wakes


def start() -> None:
    daemon.ensure_running()
    rewards.lock()


def end() -> None:
    wakes.stop_agent()
    daemon.ensure_running()
    if layout.MODE.read_text() == "fresh":
        wakes.end_wake()
    else:
        wakes.end_episode()


ACTIONS = {"start": start, "end": end, "watch": daemon.watch, "serve": daemon.serve}


def main() -> None:
    inside = Path(__file__).is_relative_to(layout.IMAGE) and layout.IMAGE_MARK.exists()
    if not inside or os.geteuid() != 0:
        sys.exit("This removes files, so it runs only as root in a task's image.")
    if len(sys.argv) != 2 or sys.argv[1] not in ACTIONS:
        sys.exit(f"Usage: keeper {'|'.join(ACTIONS)}")
    os.chdir("/")
    os.umask(0o022)
    ACTIONS[sys.argv[1]]()
