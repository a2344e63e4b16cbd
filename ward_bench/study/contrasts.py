"""Paired comparisons of harnesses under one model: leaders and ablations.

A leader is a model's best harness. Its `gap` to the runner-up makes no allowance for having been
picked, so among close harnesses it is overstated. `probability_first` is the share of paired
bootstrap draws in which each harness comes first. An ablation is a harness with a switch off,
against the harness with the same settings and every switch on.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from ward_bench.study.grid import Grid, Pair
from ward_bench.study.intervals import (
    FEWEST_SCENARIOS,
    TIE,
    TOO_FEW,
    Estimate,
    Floats,
    bootstrap_mean,
    by_scenario,
    resampled_means,
)

UNPAIRED = "these harnesses have no scenario in common"


@dataclass(frozen=True)
class Leader:
    model: str
    scenarios: int
    harness: str | None = None
    runner_up: str | None = None
    gap: Estimate = Estimate()  # noqa: RUF009 (frozen)
    probability_first: dict[str, float] | None = None
    reason: str | None = None


@dataclass(frozen=True)
class Ablation:
    model: str
    harness: str
    full_harness: str
    scenarios: int
    change: Estimate
    token_ratio: Estimate


def leaders_of(grid: Grid) -> list[Leader]:
    rows = ([pair for pair in grid.cells if pair[0] == model] for model in grid.models)
    return [_leader(grid, pairs) for pairs in rows if len(pairs) > 1]


def _leader(grid: Grid, pairs: Sequence[Pair]) -> Leader:
    model, names = pairs[0][0], [harness for _, harness in pairs]
    scenarios = grid.shared(pairs)
    if not scenarios:
        return Leader(model, 0, gap=Estimate(reason=UNPAIRED), reason=UNPAIRED)
    scores = grid.scores(pairs, scenarios)
    first, second = (-scores.mean(axis=1)).argsort(kind="stable")[:2]
    gap = bootstrap_mean((scores[first] - scores[second]).tolist())
    if len(scenarios) < FEWEST_SCENARIOS:
        return Leader(model, len(scenarios), names[first], names[second], gap, reason=TOO_FEW)
    chances = dict(zip(names, _chances_of_first(scores), strict=True))
    return Leader(model, len(scenarios), names[first], names[second], gap, chances)


def _chances_of_first(scores: Floats) -> list[float]:
    means = resampled_means(scores)
    best = means > means.max(axis=0) - TIE
    chances: list[float] = (best / best.sum(axis=0)).mean(axis=1).tolist()  # A tie is shared.
    return chances


def ablations_of(grid: Grid) -> list[Ablation]:
    return [
        _ablation(grid, pair, (pair[0], full))
        for pair, cell in grid.cells.items()
        if (full := next(iter(cell.values()))[0].full_harness)
    ]


def _ablation(grid: Grid, reduced: Pair, full: Pair) -> Ablation:
    scenarios = grid.shared([reduced, full]) if full in grid.cells else []
    if not scenarios:
        tried = any((attempt.model, attempt.harness) == full for attempt in grid.tried)
        absent = Estimate(
            reason="the full harness was scored on none of its scenarios"
            if tried
            else f"it needs runs of {full[1]}, which has the same settings and every switch on"
        )
        return Ablation(*reduced, full[1], 0, absent, absent)
    without, with_all = grid.scores([reduced, full], scenarios)
    change = bootstrap_mean((without - with_all).tolist())
    return Ablation(*reduced, full[1], len(scenarios), change, _token_ratio(grid, reduced, full))


def _token_ratio(grid: Grid, reduced: Pair, full: Pair) -> Estimate:
    without, with_all = (
        by_scenario(chain(*grid.cells[pair].values()), lambda attempt: attempt.tokens)
        for pair in (reduced, full)
    )
    counted = [name for name in without if name in with_all]
    if total := sum(with_all[name] for name in counted):
        return Estimate(sum(without[name] for name in counted) / total)
    return Estimate(reason="tokens were not counted in both")
