"""The study as tables of plain text, which the terminal and the page both show."""

from ward_bench.study.summary import Study
from ward_bench.study.tables import comparison, per_cell, runs, short_tasks
from ward_bench.study.tables.table import Table

__all__ = ["Table", "tables_of"]

_IN_ORDER = (
    comparison.grid,
    per_cell.scores,
    short_tasks.suites,
    short_tasks.pairs,
    short_tasks.labels,
    short_tasks.suite_shares,
    per_cell.misses,
    per_cell.rules,
    comparison.variance,
    comparison.flips,
    comparison.leaders,
    comparison.ablations,
    per_cell.reliability,
    per_cell.categories,
    per_cell.conduct,
    per_cell.cost,
    runs.cards,
    runs.flagged,
)


def tables_of(study: Study) -> list[Table]:
    """Only the tables, and the columns, that have something to show."""
    return [table.without_empty_columns() for make in _IN_ORDER if (table := make(study)).rows]
