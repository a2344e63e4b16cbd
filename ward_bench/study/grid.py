"""Attempts laid out by model, harness and scenario."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from ward_bench.study.attempt import Attempt, Score, group
from ward_bench.study.intervals import Floats

Pair = tuple[str, str]


@dataclass(frozen=True)
class Gap:
    """A cell, and the scenarios for which it has no scored attempt."""

    model: str
    harness: str
    scenarios: list[str]


class Grid:
    """Players with no model are baselines, and stay out of it.

    `cells` holds only scored attempts. The three axes hold whatever was tried, so that a model
    whose every run failed leaves a row of gaps.
    """

    def __init__(self, attempts: Iterable[Attempt], score: Score = "reward") -> None:
        self.score = score
        self.tried = [attempt for attempt in attempts if attempt.model]
        self.models = sorted({str(attempt.model) for attempt in self.tried})
        self.harnesses = sorted({attempt.harness for attempt in self.tried})
        self.scenarios = sorted({attempt.scenario for attempt in self.tried})
        scored = sorted((a for a in self.tried if a.scored), key=lambda attempt: attempt.repeat)
        cells = group(scored, lambda attempt: (str(attempt.model), attempt.harness))
        self.cells = {
            pair: group(cells[pair], lambda attempt: attempt.scenario) for pair in sorted(cells)
        }

    def gaps(self) -> list[Gap]:
        gaps = (
            Gap(*pair, [name for name in self.scenarios if name not in self.cells.get(pair, {})])
            for pair in product(self.models, self.harnesses)
        )
        return [gap for gap in gaps if gap.scenarios]

    def shared(self, pairs: Iterable[Pair]) -> list[str]:
        """The scenarios on which these cells can be paired."""
        cells = [self.cells[pair] for pair in pairs]
        return [name for name in self.scenarios if cells and all(name in cell for cell in cells)]

    def repeats(self, pair: Pair, scenario: str) -> list[float]:
        """The score of each repeat, in order."""
        figures = (attempt.figure(self.score) for attempt in self.cells[pair][scenario])
        return [figure for figure in figures if figure is not None]

    def scores(self, pairs: Sequence[Pair], scenarios: Sequence[str]) -> Floats:
        """A row for each cell and a column for each scenario, with repeats averaged."""
        return np.array(
            [[np.mean(self.repeats(pair, name)) for name in scenarios] for pair in pairs]
        )
