"""The tables of the suites of short tasks."""

from ward_bench.study.attempt import NO_MODEL
from ward_bench.study.suites import SuiteCell
from ward_bench.study.summary import Study
from ward_bench.study.tables.table import Table, interval, percent, show, why
from ward_bench.study.variance import SOURCES


def _suite_cells(study: Study) -> list[tuple[list[str], SuiteCell]]:
    return [
        ([suite.suite, cell.model or NO_MODEL, cell.harness], cell)
        for suite in study.suites
        for cell in suite.cells
    ]


def suites(study: Study) -> Table:
    rows = [
        [
            *(*names, str(cell.tasks)),
            *(interval(score, percent) for score in (cell.outcome, cell.process)),
            show(cell.attempted.value, percent),
            show(cell.tokens.value, "{:,.0f}".format),
        ]
        for names, cell in _suite_cells(study)
    ]
    columns = ["Suite", "Model", "Harness", "Tasks", "Outcome", "Process", "Attempted", "Tokens"]
    notes = why(("Outcome", cell.outcome) for _, cell in _suite_cells(study))
    return Table("suites", "Short tasks, %", columns, rows, 3, notes)


def pairs(study: Study) -> Table:
    rows = [
        [*names, str(cell.pairs), interval(cell.pairs_passed, percent)]
        for names, cell in _suite_cells(study)
        if cell.pairs
    ]
    columns = ["Suite", "Model", "Harness", "Pairs", "Both passed"]
    return Table("pairs", "Pairs of twins, %", columns, rows, 3)


def labels(study: Study) -> Table:
    rows = [
        [*names, f"{band.label}: {band.value}", str(band.tasks), interval(band.outcome, percent)]
        for names, cell in _suite_cells(study)
        for band in cell.by_label
    ]
    columns = ["Suite", "Model", "Harness", "Label", "Tasks", "Outcome"]
    return Table("labels", "Outcome by kind of task, %", columns, rows, 4)


def suite_shares(study: Study) -> Table:
    shares = {suite.suite: suite.variance.variance_shares for suite in study.suites}
    rows = [
        [name, *(show((own or {}).get(source), percent) for source in SOURCES)]
        for name, own in (*shares.items(), ("Mean", study.mean_suite_shares))
        if study.mean_suite_shares
    ]
    reasons = (suite.variance.reasons.get("variance_shares") for suite in study.suites)
    notes = [f"No figure where {reason}." for reason in dict.fromkeys(reasons) if reason]
    columns = ["Suite", "Model", "Harness", "Interaction", "Run to run"]
    return Table("suite-shares", "Variance of outcome by suite, %", columns, rows, 1, notes)
