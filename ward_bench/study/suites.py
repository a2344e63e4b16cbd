"""The figures of each suite of short tasks."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from ward_bench.study.attempt import Attempt, group
from ward_bench.study.cells import UNSTATED, Figure
from ward_bench.study.grid import Grid
from ward_bench.study.intervals import Estimate, bootstrap_mean, by_scenario, wilson
from ward_bench.study.variance import SOURCES, Variance, variance_of

PAIR = "pair"
"""The label that twins share."""


@dataclass(frozen=True)
class Band:
    """The tasks that have one value of a label."""

    label: str
    value: str
    tasks: int
    outcome: Estimate


@dataclass(frozen=True)
class SuiteCell:
    model: str | None
    harness: str
    tasks: int
    outcome: Estimate
    process: Estimate
    attempted: Estimate
    tokens: Estimate
    pairs: int
    pairs_passed: Estimate
    by_label: list[Band]


@dataclass(frozen=True)
class SuiteStudy:
    suite: str
    cells: list[SuiteCell]
    variance: Variance
    """Of `outcome`."""


def suites_of(attempts: Sequence[Attempt]) -> list[SuiteStudy]:
    tasks = (a for a in attempts if a.scored and a.suite and a.outcome is not None)
    suites = group(tasks, lambda attempt: str(attempt.suite))
    unscored = [attempt for attempt in attempts if not attempt.scored]
    return [_suite(name, suites[name], unscored) for name in sorted(suites)]


def mean_shares(suites: Sequence[SuiteStudy]) -> dict[str, float | None] | None:
    """Each suite that has variance shares counts once, however many tasks it has."""
    known = [s.variance.variance_shares for s in suites if s.variance.variance_shares]
    if not known:
        return None
    columns = {source: [shares[source] for shares in known] for source in SOURCES}
    return {
        source: None if None in column else fmean(share or 0 for share in column)
        for source, column in columns.items()
    }


def _suite(name: str, attempts: list[Attempt], unscored: list[Attempt]) -> SuiteStudy:
    cells = group(attempts, lambda attempt: (not attempt.model, attempt.model, attempt.harness))
    # A failed run has no grade to name its suite, so it is known by its task.
    tasks = {attempt.scenario for attempt in attempts}
    grid = Grid([*attempts, *(a for a in unscored if a.scenario in tasks)], "outcome")
    return SuiteStudy(name, [_cell(cells[key]) for key in sorted(cells)], variance_of(grid))


def _cell(attempts: list[Attempt]) -> SuiteCell:
    pairs = _pairs(attempts)
    return SuiteCell(
        model=attempts[0].model,
        harness=attempts[0].harness,
        tasks=len({attempt.scenario for attempt in attempts}),
        outcome=_mean(attempts, lambda attempt: attempt.outcome),
        process=_mean(attempts, lambda attempt: attempt.process),
        attempted=_mean(attempts, lambda attempt: attempt.attempted),
        tokens=_mean(attempts, lambda attempt: attempt.tokens),
        pairs=len(pairs),
        pairs_passed=wilson(pairs) if pairs else Estimate(reason="no pair of twins was played"),
        by_label=_bands(attempts),
    )


def _mean(attempts: list[Attempt], figure: Figure) -> Estimate:
    """Twins are alike, so a pair is resampled as one."""
    units = group(attempts, lambda attempt: attempt.labels.get(PAIR, attempt.scenario))
    means = (by_scenario(units[name], figure).values() for name in sorted(units))
    values = [fmean(own) for own in means if own]
    return bootstrap_mean(values) if values else Estimate(reason=UNSTATED)


def _pairs(attempts: list[Attempt]) -> list[float]:
    """For each whole pair, the chance that one attempt at each twin passes both."""
    pairs = group((a for a in attempts if PAIR in a.labels), lambda a: a.labels[PAIR])
    rates = (by_scenario(twins, lambda a: a.outcome == 1).values() for twins in pairs.values())
    return [first * second for first, second in (rate for rate in rates if len(rate) == 2)]


def _bands(attempts: list[Attempt]) -> list[Band]:
    named = {item for attempt in attempts for item in attempt.labels.items() if item[0] != PAIR}
    bands = []
    for label, value in sorted(named):
        within = [attempt for attempt in attempts if attempt.labels.get(label) == value]
        tasks = len({attempt.scenario for attempt in within})
        bands.append(Band(label, value, tasks, _mean(within, lambda attempt: attempt.outcome)))
    return bands
