"""Which differences between cells are beyond noise, allowing for there being many cells.

The best of nine equal cells is always ahead of the worst, often by enough to pass one t-test. So
every pair's t is held against the largest t that any pair reaches when the scores are shuffled
among the cells, within each scenario. This is the max-T permutation test. It assumes no shape for
the scores, which matters since a gate makes `reward` jump to 0.

It is exact if all cells' scores come from one distribution. It can be fooled by a cell that is
usually better and rarely much worse, until the sample is large enough to hold its bad runs.
`python -m tests.study.false_leads` measures both cases.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from ward_bench.study.intervals import TIE, Floats

FALSE_ALARMS = 0.05
_BATCHES, _SHUFFLES_IN_A_BATCH = 20, 100

Ahead = NDArray[np.bool_]
"""`ahead[a, b]` says that cell a is ahead of cell b beyond noise."""


def ahead_over_scenarios(scores: Floats) -> Ahead:
    """`scores` has a row for each cell and a column for each scenario. The t is a paired one."""
    count = scores.shape[1]
    scores = scores - scores.mean(axis=0)  # Only differences matter, and this keeps them exact.

    def t_of(drawn: list[Floats]) -> Floats:
        [table] = drawn
        means = table.mean(axis=-1)
        centred = table - means[..., None]
        covariance = centred @ centred.swapaxes(-1, -2) / (count - 1)
        own = np.diagonal(covariance, axis1=-2, axis2=-1)
        return _t(means, (own[:, :, None] + own[:, None, :] - 2 * covariance) / count)

    return _ahead([scores], t_of)


def ahead_over_repeats(scenarios: Sequence[Sequence[Sequence[float]]]) -> Ahead:
    """For a few scenarios: each has, for each cell, the scores of two or more repeats."""
    counts = [np.array([len(repeats) for repeats in cells]) for cells in scenarios]

    def t_of(drawn: list[Floats]) -> Floats:
        means, variances = [], []
        for scores, count in zip(drawn, counts, strict=True):
            cells = np.split(scores, count.cumsum()[:-1], axis=1)
            means.append(np.stack([cell.mean(axis=1) for cell in cells], axis=1))
            variances.append(np.stack([cell.var(axis=1, ddof=1) for cell in cells], axis=1) / count)
        own = np.sum(variances, axis=0)
        return _t(np.sum(means, axis=0), own[:, :, None] + own[:, None, :])

    return _ahead([np.concatenate(cells) for cells in scenarios], t_of)


def _t(means: Floats, variances: Floats) -> Floats:
    """For each draw, each cell's lead over each other cell, in standard errors."""
    leads = means[:, :, None] - means[:, None, :]
    t: Floats = np.where(abs(leads) < TIE, 0, leads) / np.sqrt(np.maximum(variances, 1e-12))
    return t


def _ahead(parts: list[Floats], t_of: Callable[[list[Floats]], Floats]) -> Ahead:
    """Each part is shuffled along its first axis. `t_of` gets them with an axis of draws added."""
    rng = np.random.default_rng(0)
    [seen] = t_of([part[None] for part in parts])
    largest = [seen.max()]
    for _ in range(_BATCHES):
        copies = (np.repeat(part[None], _SHUFFLES_IN_A_BATCH, axis=0) for part in parts)
        largest.extend(t_of([rng.permuted(copy, axis=1) for copy in copies]).max(axis=(1, 2)))
    bar = np.quantile(largest, 1 - FALSE_ALARMS, method="higher")
    ahead: Ahead = seen > bar * (1 + 1e-6)  # A t that equals the bar but for rounding is not over.
    return ahead
