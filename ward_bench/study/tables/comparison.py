"""The tables that set models against harnesses, on the score that cells are ranked by."""

from ward_bench.study.attempt import NO_MODEL, counted
from ward_bench.study.intervals import TIE
from ward_bench.study.summary import Study
from ward_bench.study.tables.table import ABSENT, Form, Table, interval, percent, points, show, why


def _squared(study: Study) -> Form:
    return lambda variance: f"{variance * study.percent(1) ** 2:.2f}"


def axes(study: Study) -> tuple[list[str], list[str]]:
    """Every model and harness that was tried, scored or not."""
    cells = [cell for cell in study.cells if cell.model]
    return sorted({cell.model or NO_MODEL for cell in cells}), sorted({c.harness for c in cells})


def grid(study: Study) -> Table:
    spread, squared = study.comparison.variance, _squared(study)
    models, harnesses = axes(study)
    rows = [
        [
            model,
            *(
                show(spread.paired_means.get(model, {}).get(name), points(study))
                for name in harnesses
            ),
        ]
        + ([squared(spread.hv[model])] if spread.hv else [])
        for model in models
        if len(models) * len(harnesses) > 1
    ]
    if spread.mv:
        rows.append(
            ["MV", *(squared(spread.mv[name]) for name in harnesses)] + [""] * bool(spread.hv)
        )
    title = f"{study.comparison.score.capitalize()} by model and harness, %"
    note = (
        f"Paired on the {counted(len(spread.paired_scenarios), 'scenario')} scored in every cell."
    )
    return Table("grid", title, ["Model", *harnesses] + ["HV"] * bool(spread.hv), rows, 1, [note])


def variance(study: Study) -> Table:
    spread, squared = study.comparison.variance, _squared(study)
    shares = spread.variance_shares or {}
    reversals = show(spread.reversals, lambda n: f"{n} of {spread.reversal_pairs}")
    rows = [
        ["Mean HV: variance over harnesses, points²", show(spread.hv_mean, squared)],
        ["Mean MV: variance over models, points²", show(spread.mv_mean, squared)],
        ["HV/MV", show(spread.hv_mv_ratio, "{:.2f}".format)],
        ["Reversals", reversals],
        ["Variance from the model, %", show(shares.get("model"), percent)],
        ["Variance from the harness, %", show(shares.get("harness"), percent)],
        ["Variance from their interaction, %", show(shares.get("interaction"), percent)],
        ["Variance from run to run, %", show(shares.get("residual"), percent)],
        ["Partial η² of the interaction", show(spread.partial_eta_squared, "{:.3f}".format)],
    ]
    # With one model or one harness, the grid has already shown the only figure that there is.
    rows = [row for row in rows if row[1] != ABSENT and spread.reversals is not None]
    notes = [
        f"Some figures are left out: {reason}." for reason in dict.fromkeys(spread.reasons.values())
    ]
    title = f"Model against harness, on {study.comparison.score}"
    return Table("variance", title, ["Figure", "Value"], rows, 1, notes)


def flips(study: Study) -> Table:
    rows = [
        [flip.models[0], flip.harnesses[0], flip.models[1], flip.harnesses[1]]
        for flip in study.comparison.variance.flips
    ]
    return Table("reversals", "Reversals", ["Model", "Leads in", "Rival", "Leads in"], rows, 4)


def leaders(study: Study) -> Table:
    rows = []
    for leader in study.comparison.leaders:
        chances = sorted((leader.probability_first or {}).items(), key=lambda item: -item[1])
        listed = "\n".join(f"{name}: {percent(chance):>5}" for name, chance in chances)
        names = [leader.model, leader.harness or ABSENT, leader.runner_up or ABSENT]
        rows.append([*names, interval(leader.gap, points(study, sign="+")), listed or ABSENT])
    columns = ["Model", "Leader", "Runner-up", "Gap, points", "Chance of ranking first, %"]
    notes = why(("Gap", leader.gap) for leader in study.comparison.leaders)
    notes.append(
        "The best of several close harnesses is partly lucky, so its gap here may be too large."
    )
    if any(
        leader.harness and abs(leader.gap.value or 0) < TIE for leader in study.comparison.leaders
    ):
        notes.append("A gap of 0 is a tie, listed in the order of the names.")
    return Table(
        "leaders",
        f"Best harness for each model, on {study.comparison.score}",
        columns,
        rows,
        3,
        notes,
    )


def ablations(study: Study) -> Table:
    rows = [
        [
            *(ablation.model, ablation.harness, str(ablation.scenarios)),
            interval(ablation.change, points(study, sign="+")),
            interval(ablation.token_ratio, "{:.2f}".format),
        ]
        for ablation in study.comparison.ablations
    ]
    notes = why(
        figure
        for ablation in study.comparison.ablations
        for figure in (("Change", ablation.change), ("Token ratio", ablation.token_ratio))
    )
    columns = ["Model", "Harness", "Scenarios", "Change, points", "Token ratio"]
    return Table(
        "ablations",
        f"Ablations, on {study.comparison.score} against the full harness",
        columns,
        rows,
        2,
        notes,
    )
