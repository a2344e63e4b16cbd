"""The numbers of the manual's policy table, and the memos that change them."""

import json
import operator
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from .clock import times_of_day

Limit = Sequence[Any]
"""A measure, a sign and a number, like `("pulse", "<", 60)`."""

_ROW = re.compile(r"^\| `(\w+)` \| `(.*)` \|\s*$", re.MULTILINE)
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_WINDOWS = ("time_critical", "scheduled", "daily", "monitoring", "nursing")


def met(limits: Iterable[Limit], values: Mapping[str, float]) -> list[str]:
    """The measures that meet any of these limits."""
    return [
        measure
        for measure, sign, limit in limits
        if measure in values and _COMPARE[sign](values[measure], limit)
    ]


@lru_cache(maxsize=8)
def read_table(manual: str) -> dict[str, Any]:
    _, heading, rows = manual.rpartition("Policy table")
    table = {key: json.loads(value) for key, value in _ROW.findall(rows)}
    if not heading or not table:
        raise ValueError("the manual does not end with its policy table")
    standard = table["standard_times"].items()
    table["standard_times"] = {name: times_of_day(clocks) for name, clocks in standard}
    table["phlebotomy_rounds"] = times_of_day(table["phlebotomy_rounds"])
    critical = map(str.split, table["critical_values"])
    table["critical_values"] = [(measure, sign, float(limit)) for measure, sign, limit in critical]
    return table


class Policy:
    """`policy[key]` is a number of the table. Use `at` for those that a memo can change."""

    def __init__(self, manual: str, memos: Iterable[tuple[int, Mapping[str, int]]] = ()) -> None:
        self._table = table = read_table(manual)
        self._memos = sorted(memos, key=lambda memo: memo[0])[::-1]
        self.standard_times: dict[str, tuple[int, ...]] = table["standard_times"]
        self.rounds: tuple[int, ...] = table["phlebotomy_rounds"]
        self.task_minutes: dict[str, int] = table["task_minutes"]
        self.critical_values: list[Limit] = table["critical_values"]
        self.chain: list[str] = table["chain"]
        self.widest_window = max(self.highest(f"{name}_window") for name in _WINDOWS)
        # What a look keeps in hand before a deadline, for a nurse to finish what is in progress.
        self.room = max(self.task_minutes.values())

    def __getitem__(self, key: str) -> int:
        value: int = self._table[key]
        return value

    def at(self, key: str, minute: int) -> int:
        for effective, changes in self._memos:
            if effective <= minute and key in changes:
                return changes[key]
        return self[key]

    def highest(self, key: str) -> int:
        return max([self[key], *(changes.get(key, 0) for _, changes in self._memos)])
