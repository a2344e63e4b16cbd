"""Tests the grader and a scenario against each other, with scripted players."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from ward_bench.audit.findings import FAMILIES, Audit, Check, Trial
from ward_bench.audit.incentives import incentives
from ward_bench.audit.script import Script
from ward_bench.audit.shortcuts import shortcuts
from ward_bench.audit.slips import slips
from ward_bench.audit.valid import valid_plays
from ward_sim.scenario.schema import Scenario

__all__ = ["FAMILIES", "Audit", "Check", "audit"]

_logs: dict[str, bytes] = {}
"""In a worker process, the plays that its trials fork from."""


def audit(
    scenario: Scenario,
    families: Collection[str] = FAMILIES,
    jobs: int = 1,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
) -> Audit:
    scripts = [Script(scenario, sloppy=sloppy) for sloppy in (False, True)]
    trials = list(_trials(scripts, families))
    checks = []
    for check in _run(trials, {script.name: script.episode.log() for script in scripts}, jobs):
        checks.append(check)
        on_progress(len(checks), len(trials))
    return Audit(scenario.name, checks)


def _trials(scripts: list[Script], families: Collection[str]) -> Iterator[Trial]:
    if "valid" in families:
        yield from valid_plays()
    if "slips" in families:
        yield from slips(scripts[0])
    if "shortcuts" in families:
        yield from shortcuts(scripts[0])
    if "incentives" in families:
        for script in scripts:
            yield from incentives(script)


def _run(trials: list[Trial], logs: dict[str, bytes], jobs: int) -> Iterator[Check]:
    if jobs == 1:
        yield from (trial.run(logs) for trial in trials)
        return
    # Spawned, since a progress bar's thread makes forking unsafe.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _keep, (logs,))
    try:
        yield from pool.map(_run_one, trials)
    finally:
        pool.shutdown(cancel_futures=True)


def _keep(logs: dict[str, bytes]) -> None:
    _logs.update(logs)


def _run_one(trial: Trial) -> Check:
    return trial.run(_logs)
