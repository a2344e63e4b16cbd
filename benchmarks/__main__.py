"""Prints each figure beside its target. A missed target is reported, and is not an error."""

import os
import statistics
from collections.abc import Callable
from typing import NamedTuple

import click

from benchmarks import in_process, long_chart, portal, processes, tokens
from benchmarks.yardstick import yardstick


class Row(NamedTuple):
    title: str
    measure: Callable[[], float | None]
    target: float | None
    unit: str = "yardsticks"
    at_least: bool = False

    def line(self) -> str:
        figure = self.measure()
        if figure is None:
            return f"{self.title:<58} not measured: it needs two cores"
        line = f"{self.title:<58} {figure:6.2f} {self.unit:<11}"
        if self.target is None:
            return line.rstrip()
        met = figure >= self.target if self.at_least else figure <= self.target
        bound = f"at {'least' if self.at_least else 'most'} {self.target:g}"
        return f"{line} {bound:<13} {'met' if met else 'MISSED'}"


ROWS = {
    "new": Row("New episode of a scenario already loaded", in_process.new_episode, 0.1),
    "generate": Row("Generate a standard ward and start it", in_process.generated_episode, 2),
    "expert": Row("Generate a 72-hour expert ward", in_process.expert_ward, 1),
    "idle": Row("72 idle hours", in_process.idle_hours, 0.5),
    "replay": Row("Replay and grade the reference's log", in_process.replay_and_grade, 2),
    "regrade": Row(
        "The same, once its scenario's denominator is known",
        lambda: in_process.replay_and_grade(known=True),
        1.2,
    ),
    "fork": Row("Fork at the last wake", in_process.fork_at_last_wake, 1),
    "reference": Row("The reference's whole episode, graded", in_process.reference_episode, 16),
    "rewards": Row("The same, with a reward at each wake", in_process.rewarded_episode, None),
    "by-wake": Row(
        "The episode and `by_wake`, against the episode alone",
        in_process.rewards_by_wake,
        1.3,
        "times",
    ),
    "census": Row("1,000 `ward census --json` in process", in_process.censuses, 4),
    "wider": Row(
        "Ten times the patient-hours: 45 patients",
        lambda: in_process.scaled(copies=9),
        12,
        "times",
    ),
    "longer": Row(
        "Ten times the patient-hours: 5 patients",
        lambda: in_process.scaled(copies=1),
        12,
        "times",
    ),
    "chart": Row("Ten times the documents: time", long_chart.tenfold_time, 12, "times"),
    "chart-memory": Row("Ten times the documents: memory", long_chart.tenfold_memory, 12, "times"),
    "chart-limit": Row("Refuse a chart over the limit", long_chart.refusal, 1),
    "portal": Row("The portal's slowest page on the last day of ward-7d", portal.slowest_page, 1),
    "peak": Row("Peak memory of `wardbench grade`", processes.grade_memory, 100, "MB"),
    "live": Row("Each further live episode", processes.episode_memory, 10, "MB"),
    "process": Row(
        "A `ward census --json` process against `import click`",
        processes.census_process,
        1.5,
        "times",
    ),
    "batch": Row("`batch` on two cores against one", processes.two_cores, 1.7, "times", True),
    "tokens": Row(
        "Input tokens of careful play on ward-24h",
        lambda: tokens.cost("ward-24h").tokens / 1e6,
        1.48,
        "million",
    ),
    "cacheable": Row(
        "The share of them that a cache can serve",
        lambda: tokens.cost("ward-24h").cacheable * 100,
        None,
        "%",
    ),
    "drill": Row(
        "Input tokens of careful play on a mean drill",
        lambda: tokens.cost("drills").tokens / 1e3,
        250,
        "thousand",
    ),
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(ROWS)))
def main(names: tuple[str, ...]) -> None:
    """Measure the named rows, or all of them, on ward-72h."""
    seconds = statistics.median(yardstick() for _ in range(5))
    click.echo(f"One yardstick is {seconds * 1000:.0f} ms. The load is {os.getloadavg()[0]:.1f}.")
    for name in names or ROWS:
        click.echo(ROWS[name].line())


if __name__ == "__main__":
    main()
