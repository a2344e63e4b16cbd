"""The pool on a Ray cluster. Nodes need no shared disk: an episode's files go and come back."""

import logging
import os
import socket
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import ray
from ray.exceptions import RayError, RayTaskError, TaskCancelledError

from ward_bench.batch.jobs import Job, Model
from ward_bench.batch.plan import BatchError
from ward_bench.batch.pool import Ended
from ward_bench.runs.run_record import RUN_FILE
from ward_sim.files import write_whole

Files = dict[str, bytes]

_CONNECT_SECONDS = 5
_SECONDS_BETWEEN_COUNTS = 5
# A model's episode spends nearly all of its time waiting for replies.
_CPUS_FOR_A_MODEL = 0.1


class RayPool:
    def __init__(self, address: str, size: int | None) -> None:
        _check_reachable(address)
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        try:
            ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
        except (OSError, RuntimeError, ValueError, ImportError, RayError) as error:
            raise BatchError(f"Cannot join the Ray cluster at {address}: {error}") from error
        # The runner retries, so that a lost worker means the same here as on one machine.
        self._remote: Any = ray.remote(max_retries=0)(_play)
        self._version = version("ward-sim")
        self._size = size
        self._room = self._count_room()
        self._busy: dict[Any, tuple[Job, Path]] = {}

    def has_room(self) -> bool:
        return len(self._busy) < self._room

    def start(self, job: Job, folder: Path) -> None:
        cpus = _CPUS_FOR_A_MODEL if isinstance(job.player, Model) else 1
        remote = self._remote.options(num_cpus=cpus)
        self._busy[remote.remote(job, _read(folder), self._version)] = job, folder

    def wait(self) -> list[Ended]:
        ready, _ = ray.wait(list(self._busy), timeout=_SECONDS_BETWEEN_COUNTS)
        self._room = self._count_room()
        return [self._collect(task) for task in ready]

    def close(self) -> None:
        ray.shutdown()

    def _count_room(self) -> int:
        """Twice the cores: none waits for its next job, and an autoscaler sees the demand."""
        return self._size or max(2, 2 * int(ray.cluster_resources().get("CPU", 0)))

    def _collect(self, task: Any) -> Ended:
        job, folder = self._busy.pop(task)
        try:
            _write(folder, ray.get(task))
        except (RayTaskError, TaskCancelledError) as error:
            cause = str(error).strip().splitlines()[-1]
            raise BatchError(
                f"A Ray node could not play {job.path}: {cause}\nEvery node needs ward-sim "
                f"{self._version}, and room in its temporary folder."
            ) from error
        except RayError as error:
            return Ended(job, type(error).__name__)
        return Ended(job)


def _check_reachable(address: str) -> None:
    """Ray keeps trying a wrong address for minutes, and takes `local` as a wish for a cluster."""
    if address == "auto":
        return
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        if not (parts.hostname and parts.port):
            raise ValueError("give the head node's HOST:PORT, or auto")
        socket.create_connection((parts.hostname, parts.port), _CONNECT_SECONDS).close()
    except (OSError, ValueError) as error:
        raise BatchError(f"There is no Ray cluster at {address!r}: {error}") from None


def _play(job: Job, files: Files, wanted: str) -> Files:
    if (found := version("ward-sim")) != wanted:
        raise RuntimeError(f"it has ward-sim {found}")
    with tempfile.TemporaryDirectory() as scratch:
        _write(Path(scratch), files)
        job.play(Path(scratch))
        return _read(Path(scratch))


def _read(folder: Path) -> Files:
    return {file.name: file.read_bytes() for file in folder.glob("*") if file.is_file()}


def _write(folder: Path, files: Files) -> None:
    """The record goes last, so that a folder never claims more than it holds."""
    for stale in {file.name for file in folder.glob("*") if file.is_file()} - files.keys():
        (folder / stale).unlink()
    for name in sorted(files, key=lambda name: name == RUN_FILE):
        write_whole(folder / name, files[name])
