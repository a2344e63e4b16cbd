"""Where jobs are played: what the runner asks of any pool, and the pool of local processes."""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import NamedTuple, Protocol

from ward_bench.batch.jobs import Job
from ward_bench.batch.plan import BatchError


class Ended(NamedTuple):
    job: Job
    lost: str | None = None
    """How its worker went away. If None, the episode's folder says how the job ended."""


class Pool(Protocol):
    def has_room(self) -> bool: ...

    def start(self, job: Job, folder: Path) -> None: ...

    def wait(self) -> list[Ended]:
        """Returns when a job has ended, or there may be room for more."""

    def close(self) -> None:
        """Stops whatever is still being played."""


class _Worker:
    def __init__(self) -> None:
        # Not forked, since the progress bar has a thread.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,))
        resource_tracker.ensure_running()  # Starting it would lift the block.
        # Inherited, so that Ctrl-C reaches only the batch, even while a worker is starting.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            self.process.start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
        theirs.close()

    def end(self) -> int | None:
        self.process.kill()
        self.process.join()
        self.pipe.close()
        return self.process.exitcode


class LocalPool:
    """Unlike `ProcessPoolExecutor`, it loses one job with a dead worker, and knows which."""

    def __init__(self, size: int | None) -> None:
        self._size = size or cores()
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, Job] = {}

    def has_room(self) -> bool:
        return len(self._busy) < self._size

    def start(self, job: Job, folder: Path) -> None:
        worker = self._idle.pop() if self._idle else _Worker()
        self._busy[worker] = job
        with suppress(ConnectionError):  # It has died, which `wait` reports.
            worker.pipe.send((job, folder))

    def wait(self) -> list[Ended]:
        ready = wait([worker.pipe for worker in self._busy])
        return [self._collect(worker) for worker in list(self._busy) if worker.pipe in ready]

    def close(self) -> None:
        for worker in [*self._idle, *self._busy]:
            worker.end()

    def _collect(self, worker: _Worker) -> Ended:
        job = self._busy.pop(worker)
        try:
            trouble = worker.pipe.recv()
        except (EOFError, ConnectionError):
            return Ended(job, f"the process ended with code {worker.end()}")
        self._idle.append(worker)
        if trouble:
            raise BatchError(f"{job.path} could not be written: {trouble}")
        return Ended(job)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve(pipe: "Connection[object, tuple[Job, Path]]") -> None:
    threading.Thread(target=_end_with_the_batch, daemon=True).start()
    os.dup2(2, 1)  # What an agent prints must not land in the batch's JSON.
    with suppress(EOFError, ConnectionError):
        while True:
            job, folder = pipe.recv()
            try:
                job.play(folder)
            except OSError as error:
                pipe.send(str(error))
            else:
                pipe.send(None)


def _end_with_the_batch() -> None:
    """A killed batch must not leave a worker writing, or spending tokens."""
    if batch := multiprocessing.parent_process():
        batch.join()
        os._exit(1)
