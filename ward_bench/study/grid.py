"""Scored attempts laid out by model, harness and scenario."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from ward_bench.study.attempt import Attempt, group
from ward_bench.study.intervals import Floats

Pair = tuple[str, str]


@dataclass(frozen=True)
class Gap:
    """A cell, and the scenarios for which it has no scored attempt."""

    model: str
    harness: str
    scenarios: list[str]


class Grid:
    """Players with no model are baselines, and stay out of it."""

    def __init__(self, attempts: Iterable[Attempt]) -> None:
        scored = [attempt for attempt in attempts if attempt.scored and attempt.model]
        self.models = sorted({str(attempt.model) for attempt in scored})
        self.harnesses = sorted({attempt.harness for attempt in scored})
        self.scenarios = sorted({attempt.scenario for attempt in scored})
        scored.sort(key=lambda attempt: attempt.repeat)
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
        return [name for name in self.scenarios if all(name in cell for cell in cells)]

    def rewards(self, pair: Pair, scenario: str) -> list[float]:
        """In the order of their repeats."""
        repeats = self.cells[pair][scenario]
        return [attempt.reward for attempt in repeats if attempt.reward is not None]

    def scores(self, pairs: Sequence[Pair], scenarios: Sequence[str]) -> Floats:
        """A row for each cell and a column for each scenario, with repeats averaged."""
        return np.array(
            [[np.mean(self.rewards(pair, name)) for name in scenarios] for pair in pairs]
        )
