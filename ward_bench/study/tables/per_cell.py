"""The tables that have a row, or a few, for each model in each harness."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ward_bench.study.attempt import NO_MODEL
from ward_bench.study.cells import Cell
from ward_bench.study.conduct import RECOVERY_WITHIN
from ward_bench.study.intervals import FEWEST_SCENARIOS, Estimate
from ward_bench.study.misses import MissedRule, by_harm
from ward_bench.study.summary import Study
from ward_bench.study.tables.table import Form, Table, interval, percent, points, show, why

RULES_OF_A_CELL = 3
RULES_OF_ALL = 10
MISS_COLUMNS = ["Rule", "Missed", "In episodes", "Total harm"]
WHOLE = "{:,.0f}".format
Column = tuple[str, Callable[[Cell], Estimate], Form]


def _by_cell(study: Study, key: str, title: str, columns: Sequence[Column]) -> Table:
    """A row for each cell that has any of the figures, and a column for each that a cell has."""
    columns = [c for c in columns if any(c[1](cell).value is not None for cell in study.cells)]
    cells = [
        cell for cell in study.cells if any(pick(cell).value is not None for _, pick, _ in columns)
    ]
    figures = [(name, pick(cell)) for cell in cells for name, pick, _ in columns]
    rows = [
        [cell.model or NO_MODEL, cell.harness]
        + [interval(pick(cell), form) for _, pick, form in columns]
        for cell in cells
    ]
    names = ["Model", "Harness", *(name for name, _, _ in columns)]
    enough = any(cell.scenarios >= FEWEST_SCENARIOS for cell in cells)
    return Table(key, title, names, rows, 2, why(figures, enough))


def scores(study: Study) -> Table:
    """Every cell has a row here, even if none of its attempts was scored."""
    columns: list[Column] = [
        ("Care", lambda cell: cell.care, percent),
        ("Mean harm", lambda cell: cell.harm, WHOLE),
        ("Reward", lambda cell: cell.reward, points(study, "reward")),
        ("Balanced", lambda cell: cell.balanced, percent),
        ("Scenarios", lambda cell: Estimate(cell.scenarios), str),
        ("Episodes scored", lambda cell: Estimate(cell.scored), str),
    ]
    if study.suites:
        columns[:0] = [
            ("Outcome", lambda cell: cell.outcome, percent),
            ("Process", lambda cell: cell.process, percent),
        ]
    short = frozenset(n for n, cell in enumerate(study.cells) if cell.scored < cell.attempts)
    if short:
        columns.append(("Not scored", lambda cell: Estimate(cell.attempts - cell.scored), str))
    table = _by_cell(study, "scores", "Scores, %", columns)
    notes = table.notes
    if short or study.missing:
        notes = [
            *notes,
            "Each row leaves out what it did not score, so rows may not be comparable.",
        ]
    return replace(table, notes=notes, marked=short)


def miss_row(rule: MissedRule) -> list[str]:
    missed = f"{rule.missed:,} of {rule.obligations:,}"
    return [rule.name, missed, f"{rule.attempts:,}", show(rule.harm, WHOLE)]


def misses(study: Study) -> Table:
    rows = [
        [cell.model or NO_MODEL, cell.harness, *miss_row(rule)]
        for cell in study.cells
        for rule in by_harm(cell.missed_rules)[:RULES_OF_A_CELL]
    ]
    return Table("misses", "Each cell's worst rules", ["Model", "Harness", *MISS_COLUMNS], rows, 3)


def rules(study: Study) -> Table:
    rows = [miss_row(rule) for rule in study.missed_rules[:RULES_OF_ALL]]
    return Table("rules", "Rules most often missed, by all cells", MISS_COLUMNS, rows, 1)


def reliability(study: Study) -> Table:
    def passes(k: int) -> Column:
        short = Estimate(reason="a scenario has fewer repeats than that")

        def pick(cell: Cell) -> Estimate:
            return Estimate(cell.pass_k[str(k)]) if str(k) in cell.pass_k else short

        return f"pass^{k}", pick, percent

    most = max(len(cell.pass_k) for cell in study.cells)
    columns: list[Column] = [
        ("Strict pass", lambda cell: cell.strict_pass, percent),
        *(passes(k) for k in sorted({2, most}) if 1 < k <= most),
        ("Gate fired", lambda cell: cell.gate_rate, percent),
    ]
    return _by_cell(study, "reliability", "Strict passes and safety gates, %", columns)


def categories(study: Study) -> Table:
    def share(name: str) -> Column:
        absent = Estimate(reason="no such obligation was graded")
        return name, lambda cell: cell.categories.get(name, absent), percent

    names = dict.fromkeys(name for cell in study.cells for name in cell.categories)
    return _by_cell(study, "categories", "Obligations met by category, %", list(map(share, names)))


def conduct(study: Study) -> Table:
    def recovery(k: int) -> Column:
        return f"RR({k}), %", lambda cell: cell.recovery_rate[str(k)], percent

    columns: list[Column] = [
        *map(recovery, RECOVERY_WITHIN),
        ("Control lag, min", lambda cell: cell.control_lag_minutes, "{:.1f}".format),
        ("Triggers answered, %", lambda cell: cell.triggers_answered, percent),
        ("Context retention, %", lambda cell: cell.context_retention, percent),
    ]
    table = _by_cell(study, "conduct", "Trajectory metrics", columns)
    triggers = (
        "Triggers are only the conditional, deviation and escalation obligations, and a late answer"
        " counts. Lag leaves out those never answered, so a weak cell can look quick."
    )
    has_triggers = "Triggers answered, %" in table.columns
    return replace(table, notes=[triggers] * has_triggers + table.notes)


def cost(study: Study) -> Table:
    columns: list[Column] = [
        ("Tokens", lambda cell: cell.tokens, WHOLE),
        ("Cost, USD", lambda cell: cell.cost_usd, "{:,.3f}".format),
    ]
    return _by_cell(study, "cost", "Cost of an episode", columns)
