"""The study's tables in a terminal."""

from collections.abc import Iterator
from dataclasses import replace

import rich.table
from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from ward_bench.study.summary import Study
from ward_bench.study.tables import Table, tables_of

MOST_ROWS = {"reversals": 12, "flagged": 30}
ONLY_ON_THE_PAGE = {"rules"}
PIPE_WIDTH = 200
GUTTER = 3


def printable(text: str) -> str:
    """A name must not be able to send the terminal an escape sequence."""
    return "".join(
        char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text
    )


def print_study(study: Study) -> None:
    console = Console(highlight=False, soft_wrap=True)
    console.print(Text(printable(study.finding.sentence), style="bold"), end="\n\n")
    print_tables([table for table in tables_of(study) if table.key not in ONLY_ON_THE_PAGE])
    if study.more_data:
        console.print(Text(study.more_data))


def print_tables(tables: list[Table]) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = PIPE_WIDTH
    for table in map(_under_models, map(_shortened, tables)):
        console.print(Text(table.title, style="bold"))
        for number, columns in enumerate(_bands(table, console.width) if table.rows else []):
            console.line(min(number, 1))
            console.print(_drawn(table, columns))
        for note in table.notes:
            console.print(Text(printable(note), style="dim"))
        console.print()


def _shortened(table: Table) -> Table:
    if table.key == "cards":
        rows = [row for index, row in enumerate(table.rows) if index in table.marked]
        note = f"{len(rows)} of {len(table.rows)} entries differ. The page has them all."
        return replace(table, rows=rows, notes=[note])
    most = MOST_ROWS.get(table.key, len(table.rows))
    if len(table.rows) <= most:
        return table
    note = f"The page has {len(table.rows) - most} more."
    return replace(table, rows=table.rows[:most], notes=[*table.notes, note])


def _under_models(table: Table) -> Table:
    """Put each model's name on a line above its harnesses, which saves a column."""
    if table.columns[:2] != ["Model", "Harness"]:
        return table
    rows, last = [], ("", "")
    for model, harness, *rest in table.rows:
        if model != last[0]:
            rows.append([model, *("" for _ in rest)])
        rows.append(["" if (model, harness) == last else f"  {harness}", *rest])
        last = model, harness
    return replace(
        table, columns=["Model and harness", *table.columns[2:]], rows=rows, labels=table.labels - 1
    )


def _bands(table: Table, room: int) -> Iterator[dict[int, int | None]]:
    """Columns and their widths, split so that no figure is folded; each band has the labels."""

    def width(index: int) -> int:
        lines = [line for row in table.rows for line in row[index].split("\n")]
        return max(map(cell_len, map(printable, [*lines, *table.columns[index].split()])))

    labels: dict[int, int | None] = dict.fromkeys(range(table.labels))
    room -= min(sum(map(width, labels)), room // 2) + GUTTER * (table.labels - 1)
    band: dict[int, int] = {}
    for index in range(table.labels, len(table.columns)):
        if band and sum(band.values()) + width(index) + GUTTER * (len(band) + 1) > room:
            yield labels | band
            band = {}
        band[index] = width(index)
    yield labels | band


def _drawn(table: Table, widths: dict[int, int | None]) -> rich.table.Table:
    drawn = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, width in widths.items():
        name = Text(printable(table.columns[index]))
        drawn.add_column(name, justify="right" if width else "left", overflow="fold", width=width)
    for row in table.rows:
        drawn.add_row(*(Text(printable(row[index])) for index in widths))
    return drawn
