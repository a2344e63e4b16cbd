"""What the page's charts show. The template draws them in HTML, so that long names wrap."""

from dataclasses import dataclass, replace

from ward_bench.study.attempt import NO_MODEL, player_name
from ward_bench.study.cells import Cell
from ward_bench.study.intervals import Estimate
from ward_bench.study.summary import Study
from ward_bench.study.tables.comparison import axes

SHARE_NAMES = {"residual": "run to run"}


@dataclass(frozen=True)
class Tile:
    """`shade` runs from 0 for the weakest cell to 1 for the best. None has no paired score."""

    cell: Cell | None
    value: float | None
    shade: float | None


@dataclass(frozen=True)
class HeatMap:
    harnesses: list[str]
    rows: dict[str, list[Tile]]


@dataclass(frozen=True)
class Dot:
    """A cell's score and its interval, in percent, and what an episode cost."""

    cell: Cell
    value: float
    low: float
    high: float
    spent: float = 0

    @property
    def name(self) -> str:
        return player_name(self.cell.model, self.cell.harness)


@dataclass(frozen=True)
class Plot:
    dots: list[Dot]
    spent_label: str = ""

    @property
    def floor(self) -> float:
        """Where the axis of scores starts: `care` can be below 0."""
        return 50 * (min(0, *(dot.low for dot in self.dots)) // 50)

    @property
    def most_spent(self) -> float:
        return max(dot.spent for dot in self.dots) or 1

    def along(self, value: float) -> float:
        """How far along the axis of scores a value lies, out of 100."""
        return round(100 * (value - self.floor) / (100 - self.floor), 2)


def heat_map(study: Study) -> HeatMap:
    models, harnesses = axes(study)
    cells = {(cell.model, cell.harness): cell for cell in study.cells}
    values = {
        (model, harness): study.percent(mean)
        for model, row in study.comparison.variance.paired_means.items()
        for harness, mean in row.items()
    }
    # At least ten points of range, so that a trifling difference does not look like a gulf.
    high = max(values.values(), default=0)
    low = min([*values.values(), high - 10])

    def tile(model: str, harness: str) -> Tile:
        value = values.get((model, harness))
        shade = None if value is None else (value - low) / (high - low)
        return Tile(cells.get((model, harness)), value, shade)

    return HeatMap(
        harnesses, {model: [tile(model, name) for name in harnesses] for model in models}
    )


def intervals(study: Study) -> Plot:
    """Cells are drawn on the scenarios that they share, so that none gains by losing a hard one.

    A baseline beside models is drawn on its own scenarios.
    """
    paired = {
        (place.model, place.harness): Estimate(place.mean, place.low, place.high)
        for place in study.finding.ranking
    }
    dots = []
    for cell in study.cells:
        own = Estimate() if cell.model else cell.figure(study.comparison.score)
        figure = paired.get((cell.model or NO_MODEL, cell.harness), own)
        if (value := figure.value) is not None:
            ends = (value if end is None else end for end in (figure.low, figure.high))
            dots.append(Dot(cell, *map(study.percent, (value, *ends))))
    return Plot(sorted(dots, key=lambda dot: -dot.value))


def shares(study: Study) -> dict[str, float]:
    return {
        SHARE_NAMES.get(source, source): 100 * share
        for source, share in (study.comparison.variance.variance_shares or {}).items()
        if share is not None
    }


def cost_against_score(study: Study) -> Plot:
    """In dollars if every cell that counted its tokens has a price, else in tokens."""
    dots = intervals(study).dots
    priced = [replace(d, spent=usd) for d in dots if (usd := d.cell.cost_usd.value) is not None]
    counted = [replace(d, spent=n) for d in dots if (n := d.cell.tokens.value) is not None]
    if len(priced) >= len(counted):
        return Plot(priced, "Cost of an episode, USD")
    return Plot(counted, "Tokens in an episode")
