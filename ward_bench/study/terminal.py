"""The study's tables in a terminal."""

from dataclasses import replace

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from ward_bench.harness_card import UNDISCLOSED
from ward_bench.study.tables import Table

MOST_ROWS = {"reversals": 12, "flagged": 30}
PIPE_WIDTH = 200


def printable(text: str) -> str:
    """A name must not be able to send the terminal an escape sequence."""
    return "".join(
        char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text
    )


def print_tables(tables: list[Table]) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = PIPE_WIDTH
    for table in map(_shortened, tables):
        console.print(Text(table.title, style="bold"))
        if table.rows:
            console.print(_drawn(table))
        for note in table.notes:
            console.print(Text(printable(note), style="dim"))
        console.print()


def _shortened(table: Table) -> Table:
    if table.key == "cards":
        rows = [row for index, row in enumerate(table.rows) if index in table.marked]
        if all(text == UNDISCLOSED for row in table.rows for text in row[2:]):
            return replace(table, rows=[], notes=[f"Every entry is {UNDISCLOSED}."])
        note = f"{len(rows)} of {len(table.rows)} entries differ. The page has them all."
        return replace(table, rows=rows, notes=[note])
    most = MOST_ROWS.get(table.key, len(table.rows))
    if len(table.rows) <= most:
        return table
    note = f"The page has {len(table.rows) - most} more."
    return replace(table, rows=table.rows[:most], notes=[*table.notes, note])


def _drawn(table: Table) -> rich.table.Table:
    drawn = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, name in enumerate(table.columns):
        is_label = index < table.labels
        drawn.add_column(
            Text(printable(name)), justify="left" if is_label else "right", overflow="fold"
        )
    for row in table.rows:
        drawn.add_row(*(Text(printable(text)) for text in row))
    return drawn
