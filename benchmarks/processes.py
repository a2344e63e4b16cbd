"""What takes whole processes to measure: start-up, memory, and the use of two cores."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.wards import FLAGSHIP, reference_log
from benchmarks.yardstick import ratio
from ward_bench.batch.pool import cores

BIN = Path(sys.executable).parent
BATCH_SEEDS = "0-39"

_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024  # in the units of ru_maxrss
# A child's peak counts its parent's size at the fork, so a small process starts the measured one.
_PEAK_OF_CHILD = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
_LIVE_EPISODES = """
import sys
from benchmarks.wards import played
live = [played() for _ in range(int(sys.argv[1]))]
"""


def census_process() -> float:
    """Wall time, against a running `wardbench serve`."""
    with tempfile.TemporaryDirectory() as folder:
        socket = f"{folder}/ward.sock"
        serve = [f"{BIN}/wardbench", "serve", FLAGSHIP, "--dir", folder, "--socket", socket]
        with subprocess.Popen(serve, stdout=subprocess.PIPE) as server:
            try:
                if not (server.stdout and server.stdout.readline()):
                    raise RuntimeError("the simulator did not start")
                environment = {**os.environ, "WARD_SOCKET": socket}
                return ratio(
                    lambda: _wall([f"{BIN}/ward", "census", "--json"], environment),
                    lambda: _wall([sys.executable, "-c", "import click"], environment),
                    rounds=41,
                )
            finally:
                server.terminate()


def grade_memory() -> float:
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "actions.jsonl")
        log.write_bytes(reference_log())
        return _peak(f"{BIN}/wardbench", "grade", str(log))


def episode_memory() -> float:
    """From the peak sizes of two processes, which hold 2 and 12 finished episodes."""
    few, many = (_peak(sys.executable, "-c", _LIVE_EPISODES, str(n)) for n in (2, 12))
    return (many - few) / 10


def two_cores() -> float | None:
    """The wall time of one worker over that of two, with start-up and every folder's writing."""
    if cores() < 2:
        return None
    return _batch(workers=1) / _batch(workers=2)


def _batch(workers: int) -> float:
    with tempfile.TemporaryDirectory() as out:
        batch = [f"{BIN}/wardbench", "batch", "--seeds", BATCH_SEEDS, "--out", out]
        return _wall([*batch, "--workers", str(workers)])


def _wall(command: list[str], environment: dict[str, str] | None = None) -> float:
    start = time.perf_counter()
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


def _peak(*command: str) -> float:
    return (
        int(subprocess.check_output([sys.executable, "-c", _PEAK_OF_CHILD, *command])) / _MEGABYTE
    )
