"""A batch on the terminal: its progress, and its summary."""

import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from rich import box, progress
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ward_bench.batch.results import Result
from ward_sim.scenario.faults import printable

_SECONDS_BETWEEN_LINES = 10
_TROUBLES_LISTED = 10


def with_progress(results: Iterable[Result], total: int) -> list[Result]:
    """A bar on a terminal, and a line now and then elsewhere."""
    console = Console(stderr=True, highlight=False, soft_wrap=True)
    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        refresh_per_second=2,
    )
    task = bar.add_task(f"0 of {total:,} episodes", total=total)
    seen: list[Result] = []
    troubles, last_line = 0, time.monotonic()
    if not console.is_terminal:
        console.print(f"0 of {total:,} episodes")
    with bar:
        for result in results:
            seen.append(result)
            troubles += result["status"] != "finished"
            text = f"{len(seen):,} of {total:,} episodes"
            text += f", {troubles:,} without a score" if troubles else ""
            bar.update(task, completed=len(seen), description=text)
            if not console.is_terminal and time.monotonic() - last_line > _SECONDS_BETWEEN_LINES:
                console.print(text)
                last_line = time.monotonic()
    return seen


def print_summary(results: Sequence[Result]) -> None:
    by_player: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        by_player[result["player"]].append(result)
    names = "Scored", "Mean reward", "Mean care", "Mean harm", "Strict passes"
    figures = (Column(name, justify="right") for name in names)
    table = Table(Column("Player", overflow="fold"), *figures, "No score", box=box.SIMPLE_HEAD)
    for player, played in by_player.items():
        others = Counter(result["status"] for result in played if result["reward"] is None)
        table.add_row(
            Text(printable(player)),
            f"{len(played) - others.total():,}",
            _mean((result["reward"] for result in played), "z.3f"),
            _mean((result["care"] for result in played), "z.3f"),
            _mean((result["harm"] for result in played), ",.0f"),
            f"{sum(bool(result['strict_pass']) for result in played):,}",
            ", ".join(f"{n:,} {status.replace('_', ' ')}" for status, n in others.items()),
        )
    console = Console(highlight=False)
    for player, played in by_player.items():
        for warning, count in Counter(w for result in played for w in result["warnings"]).items():
            line = f"{player}, in {count:,} of {len(played):,} episodes: {warning}"
            console.print(Text(printable(line), style="bold"), soft_wrap=True)
    console.print(table)
    if any(result["suite"] for result in results):
        console.print(_by_suite(results))
    troubles = [result for result in results if result["status"] != "finished"]
    for result in troubles[:_TROUBLES_LISTED]:
        line = f"{result['path']}: {result['status'].replace('_', ' ')}: {result['reason']}"
        console.print(Text(printable(line)), soft_wrap=True)
    if more := troubles[_TROUBLES_LISTED:]:
        console.print(f"And {len(more):,} more, which --json lists.")


def _by_suite(results: Sequence[Result]) -> Table:
    groups: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in results:
        if result["suite"]:
            groups[result["suite"], result["player"]].append(result)
    figures = (Column(name, justify="right") for name in ("Scored", "Mean outcome", "Mean process"))
    table = Table("Suite", Column("Player", overflow="fold"), *figures, box=box.SIMPLE_HEAD)
    for names, played in sorted(groups.items()):
        table.add_row(
            *(Text(printable(name)) for name in names),
            f"{len(played):,}",
            _mean((result["outcome"] for result in played), "z.3f"),
            _mean((result["process"] for result in played), "z.3f"),
        )
    return table


def _mean(scores: Iterable[float | None], form: str) -> str:
    known = [score for score in scores if score is not None]
    return format(statistics.fmean(known), form) if known else "-"
