"""The whole study, as one value that the tables, the page and the files are made from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from ward_bench.runs.harness_card import UNDISCLOSED
from ward_bench.study.attempt import NO_MODEL, Attempt, Score, group
from ward_bench.study.caveats import more_data, warnings_of
from ward_bench.study.cells import Cell, cells_of
from ward_bench.study.contrasts import Ablation, Leader, ablations_of, leaders_of
from ward_bench.study.finding import Finding, finding_of, ranking_score
from ward_bench.study.grid import Gap, Grid
from ward_bench.study.misses import MissedRule, missed_rules
from ward_bench.study.suites import SuiteStudy, mean_shares, suites_of
from ward_bench.study.variance import Variance, variance_of


@dataclass(frozen=True)
class Flagged:
    source: str
    model: str | None
    harness: str
    scenario: str
    status: str
    reason: str
    reward: float | None


@dataclass(frozen=True)
class CardEntry:
    """`values` holds, for each harness, every text that its runs gave."""

    layer: str
    entry: str
    values: dict[str, list[str]]
    differs: bool


@dataclass(frozen=True)
class Comparison:
    """Models against harnesses, on one score."""

    score: Score
    variance: Variance
    leaders: list[Leader]
    ablations: list[Ablation]


@dataclass(frozen=True)
class Study:
    """`variance`, `leaders` and `ablations` are of `reward`. `comparison` uses `--rank-by`."""

    finding: Finding
    scale: int
    grader_version: str | None
    attempts: dict[str, int]
    warnings: list[str]
    missing: list[Gap]
    flagged: list[Flagged]
    cells: list[Cell]
    variance: Variance
    leaders: list[Leader]
    ablations: list[Ablation]
    missed_rules: list[MissedRule]
    harness_cards: list[CardEntry]
    suites: list[SuiteStudy]
    mean_suite_shares: dict[str, float | None] | None
    comparison: Comparison
    more_data: str | None

    def as_json(self) -> dict[str, Any]:
        data = asdict(self)
        data["comparison"] |= data["comparison"].pop("variance")
        return {"finding": data.pop("finding"), **data.pop("variance"), **data}

    def percent(self, value: float, score: Score | None = None) -> float:
        """A value of a score, by default of the ranking score, out of 100."""
        return value * 100 / (self.scale if (score or self.comparison.score) == "reward" else 1)


def study_of(attempts: Sequence[Attempt], scale: int = 1, rank_by: Score | None = None) -> Study:
    scored = [attempt for attempt in attempts if attempt.scored]
    score = ranking_score(scored, rank_by)
    on_reward = _compare(Grid(attempts))
    players = Grid(_players(attempts), score)
    suites = suites_of(attempts)
    return Study(
        finding=finding_of(players, scale if score == "reward" else 1),
        scale=scale,
        grader_version=next((a.grader_version for a in scored if a.grader_version), None),
        attempts={"scored": 0, **Counter(attempt.status for attempt in attempts)},
        warnings=list(warnings_of(attempts, players, scale)),
        missing=players.gaps(),
        flagged=[
            Flagged(a.source, a.model, a.harness, a.scenario, a.status, a.reason, a.reward)
            for a in attempts
            if a.reason
        ],
        cells=cells_of(attempts),
        variance=on_reward.variance,
        leaders=on_reward.leaders,
        ablations=on_reward.ablations,
        missed_rules=missed_rules(_models_if_any(scored)),
        harness_cards=_cards(_models_if_any(scored)),
        suites=suites,
        mean_suite_shares=mean_shares(suites),
        comparison=on_reward if score == "reward" else _compare(Grid(attempts, score)),
        more_data=more_data(players),
    )


def _compare(grid: Grid) -> Comparison:
    return Comparison(grid.score, variance_of(grid), leaders_of(grid), ablations_of(grid))


def _players(attempts: Sequence[Attempt]) -> Sequence[Attempt]:
    """Where no model played, the scripted players are compared, as the row `(no model)`."""
    if any(attempt.model for attempt in attempts):
        return attempts
    named = (attempt for attempt in attempts if attempt.scored or attempt.scenario != UNDISCLOSED)
    return [replace(attempt, model=NO_MODEL) for attempt in named]


def _models_if_any(scored: Sequence[Attempt]) -> Sequence[Attempt]:
    """An idle baseline misses every rule, and would drown what the models miss."""
    return [attempt for attempt in scored if attempt.model] or scored


def _cards(scored: Sequence[Attempt]) -> list[CardEntry]:
    cards = {
        harness: [card.entries() for card in {use.card for use in uses}]
        for harness, uses in sorted(group(scored, lambda attempt: attempt.harness).items())
    }
    entries = []
    for key in scored[0].card.entries() if scored else ():
        values = {harness: sorted({card[key] for card in own}) for harness, own in cards.items()}
        texts = {text for own in values.values() for text in own}
        entries.append(CardEntry(*key, values, differs=len(texts) > 1))
    return entries
