"""The study in one sentence: which cell leads, and whether that is beyond noise."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from ward_bench.study.attempt import SCORED, Attempt, Score, StudyError, counted, group, player_name
from ward_bench.study.grid import Grid, Pair
from ward_bench.study.intervals import FEWEST_SCENARIOS, TIE, bootstrap_mean
from ward_bench.study.noise import Ahead, ahead_over_repeats, ahead_over_scenarios
from ward_bench.study.suites import PAIR

Unit = Literal["scenarios", "repeats"]


@dataclass(frozen=True)
class Place:
    """`behind_leader` is true if it is so beyond noise, and None if that could not be tested.

    `low` and `high` are the ends of the mean's 95% interval, if it has one.
    """

    model: str
    harness: str
    mean: float
    behind_leader: bool | None
    low: float | None = None
    high: float | None = None

    @property
    def name(self) -> str:
        return player_name(self.model, self.harness)


@dataclass(frozen=True)
class Finding:
    """`ranking` is best first, on the scenarios scored in every cell that has any score.

    With `tested_over` repeats, a lead holds for these scenarios and may not hold for others.
    """

    sentence: str
    score: Score
    ranking: list[Place] = field(default_factory=list)
    beyond_noise: bool | None = None
    tested_over: Unit | None = None


def ranking_score(scored: Sequence[Attempt], asked: Score | None) -> Score:
    """`outcome` for short tasks, else `care`, since any gate makes `reward` 0."""
    if asked is None:
        scores: tuple[Score, ...] = ("outcome", "care") if scored else ()
        known = (score for score in scores if all(a.figure(score) is not None for a in scored))
        return next(known, "reward")
    if lacking := [attempt for attempt in scored if attempt.figure(asked) is None]:
        raise StudyError(
            f"{lacking[0].source} has no {asked} to rank by. Give another --rank-by, or none."
        )
    return asked


def finding_of(grid: Grid, scale: int = 1) -> Finding:
    if not grid.cells:
        return Finding("No episode could be compared, since none was scored.", grid.score)
    if not grid.shared(grid.cells):
        return Finding("No cell leads, since no scenario was scored in all of them.", grid.score)
    ranking, unit = rank(grid)
    leader, lost = ranking[0], _lost(grid, (ranking[0].model, ranking[0].harness))
    doubt = ""
    if lost and ranking[1:]:
        ranking, doubt = _allowing_for(lost, grid, ranking)
    if failed := len({(a.model, a.harness) for a in grid.tried} - grid.cells.keys()):
        doubt += f"; {counted(failed, 'more cell')} never scored"
    clear = all(place.behind_leader for place in ranking[1:]) if unit else None
    figure = f"{100 * leader.mean / scale:z.1f}% {grid.score}"
    claim = _claim(ranking, figure, unit)
    ranking = [_with_interval(place, grid) for place in ranking]
    return Finding(f"{_scope(grid)}, {claim}{doubt}.", grid.score, ranking, clear, unit)


def rank(grid: Grid) -> tuple[list[Place], Unit | None]:
    """The cells, best first, and what the leader's leads could be tested over."""
    pairs, shared = list(grid.cells), grid.shared(grid.cells)
    means = grid.scores(pairs, shared).mean(axis=1)
    order = (-means.round(12)).argsort(kind="stable")
    ahead, unit = _test(grid, pairs, shared)
    first, *others = map(int, order)
    if ahead is not None and all(_beats(grid, pairs[first], pairs[n], shared) for n in others):
        ahead[first, others] = True
    return [
        Place(*pairs[n], float(means[n]), None if ahead is None else bool(ahead[first, n]))
        for n in (first, *others)
    ], unit


def _beats(grid: Grid, leader: Pair, rival: Pair, shared: list[str]) -> bool:
    """The test of two cells alone. It counts only if the leader passes it against every rival.

    That needs no allowance for the number of cells, since more rivals only make it harder.
    """
    ahead, _ = _test(grid, [leader, rival], shared)
    return ahead is not None and bool(ahead[0, 1])


def _with_interval(place: Place, grid: Grid) -> Place:
    [scores] = grid.scores([(place.model, place.harness)], grid.shared(grid.cells))
    interval = bootstrap_mean(scores.tolist())
    return replace(place, low=interval.low, high=interval.high)


def _test(grid: Grid, pairs: list[Pair], shared: list[str]) -> tuple[Ahead | None, Unit | None]:
    if len(pairs) < 2:
        return None, None
    # Twin tasks are alike, so a pair of them counts as one scenario.
    twins = {a.scenario: (a.suite, a.labels[PAIR]) for a in grid.tried if PAIR in a.labels}
    units: dict[object, list[str]] = {}
    for name in shared:
        units.setdefault(twins.get(name, name), []).append(name)
    if len(units) >= FEWEST_SCENARIOS:
        sums = [grid.scores(pairs, unit).sum(axis=1) for unit in units.values()]
        return ahead_over_scenarios(np.column_stack(sums)), "scenarios"
    repeats = [[grid.repeats(pair, name) for pair in pairs] for name in shared]
    if all(len(scores) > 1 for cells in repeats for scores in cells):
        return ahead_over_repeats(repeats), "repeats"
    return None, None


def _lost(grid: Grid, pair: Pair) -> list[Attempt]:
    """A cell's unscored attempts, where they leave it with fewer scores than another cell has."""
    failed = (a for a in grid.tried if not a.scored and (a.model, a.harness) == pair)
    lost = []
    for name, attempts in group(failed, lambda attempt: attempt.scenario).items():
        most = max(len(cell.get(name, [])) for cell in grid.cells.values())
        lost += attempts[: most - len(grid.cells[pair].get(name, []))]
    return lost


def _allowing_for(lost: list[Attempt], grid: Grid, ranking: list[Place]) -> tuple[list[Place], str]:
    """A lead is beyond noise only if it would still be so had the lost attempts gone badly."""
    lowest = min(0, *(min(grid.repeats(p, name)) for p in grid.cells for name in grid.cells[p]))
    filled = [replace(attempt, status=SCORED) for attempt in lost]
    for attempt in filled:
        setattr(attempt, grid.score, lowest)
    (first, *others), _ = rank(Grid([*grid.tried, *filled], grid.score))
    holds = first.name == ranking[0].name
    behind = {place.name for place in others if place.behind_leader and holds}
    ranking = [
        replace(place, behind_leader=place.behind_leader and place.name in behind)
        for place in ranking
    ]
    attempts = counted(len(lost), "unscored episode")
    if holds:
        return ranking, f", allowing for its {attempts}"
    return ranking, f"; with its {attempts} counted as the lowest score, {first.name} leads"


def _scope(grid: Grid) -> str:
    shared = grid.shared(grid.cells)
    if len(shared) < len(grid.scenarios):
        return f"On the {len(shared):,} of {len(grid.scenarios):,} scenarios scored in every cell"
    return f"On the scenario {shared[0]}" if len(shared) == 1 else f"Over {len(shared):,} scenarios"


def _claim(ranking: list[Place], figure: str, unit: Unit | None) -> str:
    leader, *others = ranking
    if not others:
        return f"{leader.name} scores {figure}, with no other cell to compare"
    if leader.mean - others[-1].mean < TIE:
        return f"{f'all {len(ranking)}' if others[1:] else 'both'} cells score the same, {figure}"
    tied = leader.mean - others[0].mean < TIE
    leads = f"ties with {others[0].name} for first at" if tied else "leads with"
    lead = f"{leader.name} {leads} {figure}"
    noise = "run-to-run noise" if unit == "repeats" else "noise"
    close = [place for place in others if not place.behind_leader]
    if unit is None:
        return f"{lead}, but there are too few episodes to tell a lead from noise"
    if not close:
        rest = others[0].name if len(others) == 1 else f"all {len(others)} other cells"
        return f"{lead} and is ahead of {rest} beyond {noise}"
    if len(close) == len(others):
        rest = others[0].name if len(others) == 1 else "every other cell"
        return f"{lead}, but its lead over {'the rest' if tied else rest} could be {noise}"
    ahead = f"{len(others) - len(close)} of the {len(others)} other cells"
    rest = f"the other {len(close)}, the nearest being " if close[1:] else ""
    but = "" if tied else f", but not of {rest}{close[0].name}"
    return f"{lead} and is ahead of {ahead} beyond {noise}{but}"
