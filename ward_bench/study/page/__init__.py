"""The study as one web page, with no script. Each cell has a view that lists its episodes."""

import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from pathlib import Path

import jinja2

from grader import GRADER_VERSION
from ward_bench.study.attempt import NO_MODEL, Attempt, counted, player_name
from ward_bench.study.cells import Cell
from ward_bench.study.export import PAGE_FILE
from ward_bench.study.misses import by_harm, missed_rules
from ward_bench.study.page import charts, episode_pages
from ward_bench.study.summary import Study
from ward_bench.study.tables import Table, tables_of
from ward_bench.study.tables.per_cell import MISS_COLUMNS, WHOLE, miss_row
from ward_bench.study.tables.table import show
from ward_sim.files import write_whole

MOST_LISTED = 500
"""Of a cell's episodes. One that has a page is always listed."""


@dataclass(frozen=True)
class Listed:
    attempt: Attempt
    address: str | None
    worst_rule: str | None


@dataclass(frozen=True)
class CellView:
    cell: Cell
    episodes: list[Listed]
    misses: Table


def write(study: Study, attempts: Sequence[Attempt], shown: Iterable[Attempt], out: Path) -> int:
    """Writes the pages of the `shown` episodes and then the study's. Returns how many it links to.

    If it is interrupted, the study's page is still written, and links to the pages made so far.
    """
    pages = {a.source: address for a in attempts if (address := episode_pages.own_page(a, out))}
    try:
        for attempt in shown:
            if address := episode_pages.write_page(attempt, out):
                pages[attempt.source] = address
    finally:
        write_whole(out / PAGE_FILE, _html(study, attempts, pages).encode(errors="replace"))
    episode_pages.delete_other_pages(pages.values(), out)
    return len(pages)


def _html(study: Study, attempts: Sequence[Attempt], pages: Mapping[str, str]) -> str:
    """`pages` has the address of each episode's page, by its attempt's source."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("ward_bench.study.page", "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters |= {"counted": counted, "shell_word": shlex.quote}
    episodes = episode_pages.worst_first(attempts, study.comparison.score)
    anchors = {(c.model or NO_MODEL, c.harness): f"cell-{n}" for n, c in enumerate(study.cells, 1)}
    templates.globals |= {
        "study": study,
        "score": study.comparison.score,
        "player_name": player_name,
        "anchor": lambda model, harness: anchors[model or NO_MODEL, harness],
    }
    return templates.get_template("study.html.j2").render(
        tables=tables_of(study),
        charts=charts,
        views=[_view(cell, episodes[cell.model, cell.harness], pages) for cell in study.cells],
        graded_again=study.grader_version not in (None, str(GRADER_VERSION)),
    )


def _view(cell: Cell, attempts: list[Attempt], pages: Mapping[str, str]) -> CellView:
    episodes = [
        Listed(attempt, pages.get(attempt.source), _worst_rule(attempt))
        for place, attempt in enumerate(attempts)
        if place < MOST_LISTED or attempt.source in pages
    ]
    rows = [*_gate_rows(attempts), *map(miss_row, by_harm(cell.missed_rules))]
    misses = Table("", "Gates fired and rules missed", MISS_COLUMNS, rows, 1)
    return CellView(cell, episodes, misses.without_empty_columns())


def _gate_rows(attempts: list[Attempt]) -> Iterator[list[str]]:
    """With these, the table's harm adds up to that of the cell's episodes."""
    fired = [attempt.gates_fired for attempt in attempts if attempt.scored]
    for gate in sorted({gate for gates in fired for gate in gates}):
        harms = [harm for gates in fired for harm in gates.get(gate, [])]
        total = None if None in harms else fsum(harm or 0 for harm in harms)
        yield [
            f"Safety gate: {gate.replace('_', ' ')}",
            counted(len(harms), "time"),
            f"{sum(gate in gates for gates in fired):,}",
            show(total, WHOLE),
        ]


def _worst_rule(attempt: Attempt) -> str | None:
    return next((rule.name for rule in by_harm(missed_rules([attempt]))), None)
