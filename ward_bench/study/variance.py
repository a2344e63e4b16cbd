"""How much of the spread of scores belongs to the model, and how much to the harness.

All is worked out on `paired_scenarios`, those scored in every cell. An empty cell leaves only
`paired_means`.

- `hv` is the population variance of each model's means over harnesses, and `mv` that of each
  harness's means over models.
- `reversals` counts how often a pair of models changes order between a pair of harnesses, out of
  `reversal_pairs`, and `flips` names them. A tie is no reversal.
- `variance_shares` are sums of squares over their total, on each repeat's mean over scenarios. They
  need the same number of repeats throughout, and `interaction` and `residual` need at least two.
- `partial_eta_squared` is interaction over interaction plus residual.
"""

from dataclasses import dataclass, field
from itertools import combinations, product

import numpy as np
import pandas as pd
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm

from ward_bench.study.attempt import some
from ward_bench.study.grid import Grid
from ward_bench.study.intervals import TIE, Floats

SOURCES = ("model", "harness", "interaction", "residual")
SHARES = ("variance_shares", "partial_eta_squared")
BOTH_AXES = ("hv_mv_ratio", "reversals", "reversal_pairs", *SHARES)


@dataclass(frozen=True)
class Flip:
    """The first model leads in the first harness, and the second model in the second."""

    models: tuple[str, str]
    harnesses: tuple[str, str]


@dataclass
class Variance:
    """`reasons` says, by name, why a figure is None."""

    paired_scenarios: list[str] = field(default_factory=list)
    paired_means: dict[str, dict[str, float]] = field(default_factory=dict)
    hv: dict[str, float] = field(default_factory=dict)
    mv: dict[str, float] = field(default_factory=dict)
    hv_mean: float | None = None
    mv_mean: float | None = None
    hv_mv_ratio: float | None = None
    reversals: int | None = None
    reversal_pairs: int | None = None
    flips: list[Flip] = field(default_factory=list)
    variance_shares: dict[str, float | None] | None = None
    partial_eta_squared: float | None = None
    reasons: dict[str, str] = field(default_factory=dict)

    def withhold(self, reason: str, *figures: str) -> None:
        for figure in figures:
            self.reasons.setdefault(figure, reason)


def variance_of(grid: Grid) -> Variance:
    result = Variance(paired_scenarios=grid.shared(grid.cells))
    if result.paired_scenarios:
        means = grid.scores(list(grid.cells), result.paired_scenarios).mean(axis=1)
        for (model, harness), mean in zip(grid.cells, means, strict=True):
            result.paired_means.setdefault(model, {})[harness] = float(mean)
    if obstacle := _obstacle(grid, result.paired_scenarios):
        result.withhold(obstacle, "hv_mean", "mv_mean", *BOTH_AXES)
        return result
    table = np.array([list(row.values()) for row in result.paired_means.values()])
    _spreads(result, grid, table)
    if min(table.shape) > 1:
        _reversals(result, grid, table)
        _shares(result, grid)
    return result


def _obstacle(grid: Grid, paired: list[str]) -> str | None:
    if not grid.cells:
        return "no model has a scored attempt"
    if empty := [pair for pair in product(grid.models, grid.harnesses) if pair not in grid.cells]:
        return f"the grid lacks {some(f'{model} in {harness}' for model, harness in empty)}"
    return None if paired else "no scenario was scored in every cell"


def _spreads(result: Variance, grid: Grid, table: Floats) -> None:
    if len(grid.harnesses) > 1:
        result.hv = dict(zip(grid.models, table.var(axis=1).tolist(), strict=True))
        result.hv_mean = float(table.var(axis=1).mean())
    else:
        result.withhold("there is only one harness", "hv_mean", *BOTH_AXES)
    if len(grid.models) > 1:
        result.mv = dict(zip(grid.harnesses, table.var(axis=0).tolist(), strict=True))
        result.mv_mean = float(table.var(axis=0).mean())
    else:
        result.withhold("there is only one model", "mv_mean", *BOTH_AXES)
    if result.hv_mean is None or result.mv_mean is None:
        return
    if result.mv_mean > TIE**2:
        result.hv_mv_ratio = result.hv_mean / result.mv_mean
    else:
        result.withhold("the models score alike in every harness, so MV is 0", "hv_mv_ratio")


def _reversals(result: Variance, grid: Grid, table: Floats) -> None:
    models, harnesses = grid.models, grid.harnesses
    pairs = list(
        product(combinations(range(len(models)), 2), combinations(range(len(harnesses)), 2))
    )
    for (a, b), (x, y) in pairs:
        leads = table[a, [x, y]] - table[b, [x, y]]
        if leads.min() < -TIE and leads.max() > TIE:
            first, second = (a, b) if leads[0] > 0 else (b, a)
            result.flips.append(Flip((models[first], models[second]), (harnesses[x], harnesses[y])))
    result.reversals, result.reversal_pairs = len(result.flips), len(pairs)


def _shares(result: Variance, grid: Grid) -> None:
    scenarios = result.paired_scenarios
    if uneven := _uneven_repeats(grid, scenarios):
        result.withhold(f"the number of scored repeats is uneven: {uneven}", *SHARES)
        return
    scores = np.array([[grid.repeats(pair, name) for name in scenarios] for pair in grid.cells])
    runs = scores.mean(axis=1).reshape(len(grid.models), len(grid.harnesses), -1)
    if np.ptp(runs) < TIE:
        result.withhold("every score is the same", *SHARES)
        return
    shares = _anova(runs)
    result.variance_shares = {source: shares.get(source) for source in SOURCES}
    if runs.shape[2] == 1:
        reason = "with one repeat, interaction cannot be told from run-to-run noise"
        result.withhold(reason, *SHARES)
    elif (unexplained := shares["interaction"] + shares["residual"]) > 0:
        result.partial_eta_squared = shares["interaction"] / unexplained
    else:
        result.withhold("there is neither interaction nor run-to-run noise", "partial_eta_squared")


def _uneven_repeats(grid: Grid, scenarios: list[str]) -> str:
    """Sums of squares add up to the total only in a balanced design."""
    counts = {
        (pair, name): len(grid.repeats(pair, name)) for pair in grid.cells for name in scenarios
    }
    most = max(counts.values())
    return some(
        f"{model} in {harness} has {count} of {most} on {name}"
        for ((model, harness), name), count in counts.items()
        if count < most
    )


def _anova(runs: Floats) -> dict[str, float]:
    """Each source's share of the total sum of squares; only the first two, given one repeat."""
    model, harness, _ = np.indices(runs.shape).reshape(3, -1)
    data = pd.DataFrame({"score": runs.ravel(), "model": model, "harness": harness})
    repeated = runs.shape[2] > 1
    fit = ols(f"score ~ C(model) {'*' if repeated else '+'} C(harness)", data).fit()
    # A perfect fit makes the F ratios, which are not used, divide by zero.
    with np.errstate(divide="ignore", invalid="ignore"):
        squares = anova_lm(fit)["sum_sq"].to_numpy()
    shares = (squares / squares.sum()).round(14).tolist()
    return dict(zip(SOURCES if repeated else SOURCES[:2], shares, strict=False))
