"""An episode's progress on standard error: a bar on a terminal, and a few lines elsewhere."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from ward_bench.cli._common import printable
from ward_bench.episode import Episode
from ward_sim.clock import START

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def episode_progress() -> Iterator[Callable[..., None]]:
    console = Console(stderr=True, highlight=False)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    progress = Progress(*columns, console=console, transient=True)
    bar, last_line = progress.add_task("Starting"), time.monotonic()

    def show(episode: Episode, note: str = "") -> None:
        nonlocal last_line
        played, whole = episode.session.ward.now - START, episode.scenario.end - START
        text = f"{episode.scenario.name}: wake {episode.wake}, {episode.now}, {played / whole:.0%}"
        text += printable(f", {note}") if note else ""
        progress.update(bar, description=text, completed=played, total=whole)
        if not console.is_terminal and time.monotonic() - last_line > _SECONDS_BETWEEN_LINES:
            console.print(text, markup=False)
            last_line = time.monotonic()

    if console.is_terminal:
        with progress:
            yield show
    else:
        yield show
