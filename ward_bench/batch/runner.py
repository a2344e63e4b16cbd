"""Sees every job of a plan through, whatever becomes of its workers."""

from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path, PurePath

from ward_bench.batch.jobs import Job
from ward_bench.batch.plan import Plan
from ward_bench.batch.pool import Ended, Pool
from ward_bench.batch.results import Result, result_of
from ward_sim.files import remove_tree

ATTEMPTS = 3
OUTAGES = 3

_FAILED = ("failed", "invalid")


class Runner:
    def __init__(self, plan: Plan, out: Path, pool: Pool, retry_failed: bool = False) -> None:
        self.played = 0
        self._plan, self._out, self._pool = plan, out, pool
        self._retry_failed = retry_failed
        self._running = 0
        self._again: deque[Job] = deque()
        self._losses: Counter[PurePath] = Counter()
        self._outages: Counter[str] = Counter()

    def results(self) -> Iterator[Result]:
        """One for each job, as they come. What the folder holds already is not played again."""
        for job in self._plan:
            earlier = result_of(job, self._out)
            failed = earlier["status"] in _FAILED
            if earlier["status"] == "finished" or (failed and not self._retry_failed):
                yield earlier
                continue
            while self._again or not self._pool.has_room():
                yield from self._tend()
            if self._outages[job.player.label] >= OUTAGES:
                earlier["reason"] = f"left for later, after {OUTAGES} outages running"
                yield earlier
                continue
            if failed:
                remove_tree(self._out / job.path)
            self.played += 1
            self._start(job)
        while self._running or self._again:
            yield from self._tend()

    def _start(self, job: Job) -> None:
        self._pool.start(job, self._out / job.path)
        self._running += 1

    def _tend(self) -> Iterator[Result]:
        if self._again and self._pool.has_room():
            self._start(self._again.popleft())
            return
        for ended in self._pool.wait():
            self._running -= 1
            yield from self._settle(ended)

    def _settle(self, ended: Ended) -> Iterator[Result]:
        job, lost = ended
        result = result_of(job, self._out)
        if lost and result["status"] not in ("finished", *_FAILED):
            self._losses[job.path] += 1
            if self._losses[job.path] < ATTEMPTS:
                self._again.append(job)
                return
            job.stop(self._out / job.path, "failed", f"{ATTEMPTS} workers were lost on it: {lost}")
            result = result_of(job, self._out)
        outage = result["status"] == "infrastructure_failure"
        self._outages[job.player.label] = self._outages[job.player.label] + 1 if outage else 0
        yield result
