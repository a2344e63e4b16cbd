"""A table, and how its figures are written."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from ward_bench.study.attempt import Score
from ward_bench.study.intervals import FEWEST_SCENARIOS, TOO_FEW, Estimate
from ward_bench.study.summary import Study

ABSENT = "-"
Form = Callable[[float], str]


@dataclass(frozen=True)
class Table:
    """The first `labels` columns hold words and the rest figures. `marked` rows stand out."""

    key: str
    title: str
    columns: list[str]
    rows: list[list[str]]
    labels: int
    notes: list[str] = field(default_factory=list)
    marked: frozenset[int] = frozenset()

    def without_empty_columns(self) -> Self:
        # In the grid, an empty column is a harness that never scored, which must be seen.
        keep = [
            index
            for index in range(len(self.columns))
            if index < self.labels
            or self.key == "grid"
            or any(r[index] != ABSENT for r in self.rows)
        ]
        rows = [[row[index] for index in keep] for row in self.rows]
        return replace(self, columns=[self.columns[index] for index in keep], rows=rows)


def percent(share: float) -> str:
    return f"{100 * share:z.1f}"


def points(study: Study, score: Score | None = None, sign: str = "") -> Form:
    """For values of a score, by default the one that cells are ranked by."""
    return lambda value: f"{study.percent(value, score):{sign}z.1f}"


def show(value: float | None, form: Form) -> str:
    return ABSENT if value is None else form(value)


def interval(estimate: Estimate, form: Form) -> str:
    if estimate.low is None or estimate.high is None:
        return show(estimate.value, form)
    return f"{show(estimate.value, form)} [{form(estimate.low)}, {form(estimate.high)}]"


def why(estimates: Iterable[tuple[str, Estimate]], enough: bool = False) -> list[str]:
    """One note for each reason that a figure or an interval is missing.

    Too few scenarios gets a note only if `enough` were played. Else the line on more data says it.
    """
    columns: dict[str, dict[str, None]] = {}
    no_interval: dict[str, None] = {}
    for name, estimate in estimates:
        if estimate.reason and estimate.value is None:
            columns.setdefault(estimate.reason, {})[name.split(",")[0]] = None
        elif estimate.reason and estimate.reason != TOO_FEW:
            no_interval[estimate.reason] = None
        elif estimate.reason and enough:
            no_interval[f"fewer than {FEWEST_SCENARIOS} scenarios have the figure"] = None
    return [
        *(f"Gaps under {', '.join(names)}: {reason}." for reason, names in columns.items()),
        *(f"No interval where {reason}." for reason in no_interval),
    ]
