"""Means with 95% intervals. The unit is always the scenario.

The draws are seeded, so the same input gives the same output. `python -m
tests.study.interval_coverage` counts how often an interval holds the truth, in 1,000 simulated
grids for each row (standard error about 0.7 points). Its leader is clearly ahead.

    Scenarios  Repeats  Zeroed by a gate  Cell reward  Ablation  Leader's gap
            6        3              none        93.3%     95.2%         95.1%
           10        3              none        92.9%     95.0%         95.2%
           30        3              none        95.2%     95.1%         94.8%
           10        3               10%        93.4%     92.9%         93.1%
           30        3               10%        94.3%     94.0%         94.4%
           10        1               10%        75.9%     91.7%         92.1%

In ten attempts an occasional gate may never fire, and resampling cannot show what was not seen.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from ward_bench.study.attempt import Attempt, group

Floats = NDArray[np.float64]

RESAMPLES = 5000
TIE = 1e-9

# A bootstrap interval lies within the values seen, and the range of five values misses even their
# median one time in 16. With fewer than six, no such interval can be a 95% one.
FEWEST_SCENARIOS = 6
TOO_FEW = f"a bootstrap needs at least {FEWEST_SCENARIOS} scenarios"


@dataclass(frozen=True)
class Estimate:
    """`reason` says why the value, or only its interval, is missing."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    reason: str | None = None


def by_scenario(
    attempts: Iterable[Attempt], figure: Callable[[Attempt], float | None]
) -> dict[str, float]:
    """Each scenario's mean over its repeats, for the scenarios that have the figure."""
    means = {}
    for scenario, repeats in sorted(group(attempts, lambda attempt: attempt.scenario).items()):
        if values := [value for value in map(figure, repeats) if value is not None]:
            means[scenario] = fmean(values)
    return means


def bootstrap_mean(values: Sequence[float]) -> Estimate:
    """Hesterberg's expanded percentile interval: the plain one is too narrow on few scenarios."""
    n = len(values)
    if n < FEWEST_SCENARIOS:
        return Estimate(fmean(values), reason=TOO_FEW)
    if max(values) - min(values) < TIE:
        return Estimate(fmean(values), reason="every scenario gave the same value")
    tail = stats.norm.sf(np.sqrt(n / (n - 1)) * stats.t.ppf(0.975, n - 1))
    low, high = _bootstrap(np.sort(values), 1 - 2 * tail).confidence_interval
    return Estimate(fmean(values), float(low), float(high))


def resampled_means(scores: Floats) -> Floats:
    """Row means of `scores`, a column for each draw of its scenarios; all rows share the draws."""
    means: Floats = _bootstrap(scores, 0.95).bootstrap_distribution
    return means


def _bootstrap(scores: Floats, level: float) -> "stats.BootstrapResult":
    return stats.bootstrap(
        (scores,),
        np.mean,
        axis=-1,
        method="percentile",
        confidence_level=level,
        n_resamples=RESAMPLES,
        batch=1000,
        rng=np.random.default_rng(0),
    )


def wilson(rates: Sequence[float]) -> Estimate:
    """Each scenario is one trial, however often it was repeated."""
    low, high = proportion_confint(sum(rates), len(rates), method="wilson")
    return Estimate(fmean(rates), float(low), float(high))
