"""The page's charts, each keyed by the table that it stands above."""

from typing import Any

from bokeh.models import (
    ColumnDataSource,
    FactorRange,
    HoverTool,
    LinearColorMapper,
    Plot,
    Range1d,
)
from bokeh.palettes import Blues256, Category10_10
from bokeh.plotting import figure
from bokeh.transform import transform

from ward_bench.study.attempt import NO_MODEL
from ward_bench.study.cells import Cell
from ward_bench.study.summary import Study

INK = "#1d2733"
GREY = "#8a94a0"
NAN = float("nan")
SHARE_NAMES = {"residual": "run to run"}
MARKERS = ("circle", "square", "triangle", "diamond", "inverted_triangle", "hex", "star", "plus")
HOVER = [("Model", "@model"), ("Harness", "@harness"), ("Reward", "@reward{0.0}%")]


def charts_of(study: Study) -> dict[str, Plot]:
    charts = {
        "scores": _intervals(study),
        "grid": _heat_map(study),
        "variance": _shares(study),
        "cost": _cost_against_score(study),
    }
    return {key: chart for key, chart in charts.items() if chart is not None}


def _canvas(height: int, **options: Any) -> figure:
    plot = figure(frame_height=height, **options)
    plot.update(sizing_mode="stretch_width", toolbar_location=None, outline_line_color=None)
    plot.toolbar.tools = []
    for axis in (plot.xaxis[0], plot.yaxis[0]):
        axis.update(
            axis_label_text_font_style="normal",
            axis_line_color=None,
            major_label_text_color=INK,
            major_label_text_font_size="13px",
            major_tick_line_color=None,
            minor_tick_line_color=None,
        )
    return plot


def _source(study: Study, cells: list[Cell]) -> ColumnDataSource:
    models = list(dict.fromkeys(cell.model for cell in study.cells if cell.model))
    harnesses = sorted({cell.harness for cell in study.cells})

    def points(value: float | None) -> float:
        return NAN if value is None else value * 100 / study.scale

    return ColumnDataSource(
        {
            "model": [cell.model or NO_MODEL for cell in cells],
            "harness": [cell.harness for cell in cells],
            "name": [f"{cell.model or NO_MODEL} · {cell.harness}" for cell in cells],
            "reward": [points(cell.reward.value) for cell in cells],
            "low": [points(cell.reward.low) for cell in cells],
            "high": [points(cell.reward.high) for cell in cells],
            "colour": [
                Category10_10[models.index(cell.model) % 10] if cell.model else GREY
                for cell in cells
            ],
            "marker": [MARKERS[harnesses.index(cell.harness) % len(MARKERS)] for cell in cells],
        }
    )


def _intervals(study: Study) -> Plot | None:
    if not (cells := [cell for cell in study.cells if cell.scored]):
        return None
    source = _source(study, cells)
    names = list(dict.fromkeys(source.data["name"]))
    plot = _canvas(
        26 * len(names),
        x_range=Range1d(start=-2, end=102),
        y_range=FactorRange(factors=names[::-1]),
        x_axis_label="Reward, %",
    )
    plot.segment("low", "name", "high", "name", source=source, color="colour", line_width=3)
    dots = plot.scatter("reward", "name", source=source, color="colour", size=10)
    plot.add_tools(HoverTool(renderers=[dots], tooltips=HOVER))
    return plot


def _heat_map(study: Study) -> Plot | None:
    means = study.variance.paired_means
    models = [model for model, row in means.items() for _ in row]
    harnesses = [harness for row in means.values() for harness in row]
    rewards = [mean * 100 / study.scale for row in means.values() for mean in row.values()]
    if not rewards:
        return None
    # At least ten points of range, so that a trifling difference does not look like a gulf.
    low, high = min(min(rewards), max(rewards) - 10), max(rewards)
    data = {"model": models, "harness": harnesses, "reward": rewards}
    source = ColumnDataSource(data)
    source.add([f"{reward:.1f}" for reward in rewards], "text")
    source.add(["white" if reward > 0.4 * low + 0.6 * high else INK for reward in rewards], "ink")
    plot = _canvas(
        48 * len(means),
        x_range=FactorRange(factors=sorted(set(harnesses))),
        y_range=FactorRange(factors=list(means)[::-1]),
        x_axis_location="above",
    )
    plot.grid.visible = False
    if len(set(harnesses)) * max(map(len, harnesses)) > 140:
        plot.xaxis.major_label_orientation = 0.5
    shade = LinearColorMapper(palette=Blues256[235:15:-1], low=low, high=high)
    fill = transform("reward", shade)
    tiles = plot.rect("harness", "model", 1, 1, source=source, fill_color=fill, line_color="white")
    plot.text("harness", "model", "text", source=source, text_color="ink", anchor="center")
    plot.add_tools(HoverTool(renderers=[tiles], tooltips=HOVER))
    return plot


def _shares(study: Study) -> Plot | None:
    shares = {
        SHARE_NAMES.get(source, source): 100 * share
        for source, share in (study.variance.variance_shares or {}).items()
        if share is not None
    }
    if not shares:
        return None
    plot = _canvas(
        30 * len(shares),
        x_range=Range1d(start=0, end=101),
        y_range=FactorRange(factors=list(shares)[::-1]),
        x_axis_label="Share of variance, %",
    )
    plot.ygrid.visible = False
    plot.hbar(y=list(shares), right=list(shares.values()), height=0.7, color=Category10_10[0])
    return plot


def _cost_against_score(study: Study) -> Plot | None:
    """In dollars if every cell that counted its tokens has a price, else in tokens."""
    priced = [cell for cell in study.cells if cell.cost_usd.value is not None]
    counted = [cell for cell in study.cells if cell.tokens.value is not None]
    if len(priced) >= len(counted):
        cells, label = priced, "Cost of an episode, USD"
        spent = [cell.cost_usd.value or 0 for cell in cells]
    else:
        cells, label = counted, "Tokens in an episode, thousands"
        spent = [(cell.tokens.value or 0) / 1000 for cell in cells]
    if not cells:
        return None
    source = _source(study, cells)
    source.add(spent, "spent")
    plot = _canvas(
        max(320, 24 * len(cells)),
        x_range=Range1d(start=0, end=1.08 * max(spent) or 1),
        y_range=Range1d(start=-3, end=103),
        x_axis_label=label,
        y_axis_label="Reward, %",
    )
    plot.segment("spent", "low", "spent", "high", source=source, color="colour", alpha=0.5)
    look: dict[str, Any] = {"color": "colour", "marker": "marker", "legend_field": "name"}
    dots = plot.scatter("spent", "reward", source=source, size=12, **look)
    plot.add_tools(HoverTool(renderers=[dots], tooltips=HOVER))
    plot.legend.border_line_color = None
    plot.add_layout(plot.legend[0], "right")
    return plot
