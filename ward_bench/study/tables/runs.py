"""The tables of how the runs were made: harness cards, and attempts with a problem."""

from ward_bench.runs.harness_card import UNDISCLOSED
from ward_bench.study.summary import Study
from ward_bench.study.tables.table import Table, points, show


def cards(study: Study) -> Table:
    entries = study.harness_cards
    harnesses = list(entries[0].values) if entries else []
    disclosed = any(texts != [UNDISCLOSED] for e in entries for texts in e.values.values())
    rows = [
        [entry.layer, entry.entry.replace("_", " ") + " ≠" * entry.differs]
        + ["\n".join(entry.values[name]) for name in harnesses]
        for entry in entries
        if disclosed
    ]
    columns = ["Layer", "Entry", *harnesses]
    marked = frozenset(index for index, entry in enumerate(entries) if entry.differs)
    notes = ["≠ marks an entry on which the harnesses differ."]
    return Table("cards", "Harness cards", columns, rows, len(columns), notes, marked)


def flagged(study: Study) -> Table:
    rows = [
        [
            flag.source,
            flag.status.replace("_", " "),
            flag.reason,
            show(flag.reward, points(study, "reward")),
        ]
        for flag in study.flagged
    ]
    return Table("flagged", "Flagged episodes", ["Source", "Status", "Why", "Reward, %"], rows, 3)
