"""Lists that are taken whole or not at all, such as a batch. A refusal names every bad item."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from pydantic import ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from ward_sim.commands.context import Refusal
from ward_sim.commands.typed import Form, explain

Item = TypeVar("Item")
Checked = TypeVar("Checked")

_PLACE = "\0"
"""Stands for `tasks, item 2` in a message, until all the items with that fault are known."""


class _Malformed(Form):
    fault: str


def _keep_fault(typed: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(typed)
    except ValidationError as error:
        return _Malformed(fault=explain(error, _PLACE))


CheckedLater = WrapValidator(_keep_fault)
"""Keeps an item's fault for `check_each`, so that the other items are still looked at."""


def check_each(
    key: str, items: Sequence[Item], check: Callable[[int, Item], Checked], outcome: str = ""
) -> list[Checked]:
    """`check` is given each item with its number from 1. `outcome` ends a refusal."""
    checked, codes = [], []
    numbers: dict[str, list[int]] = {}
    for n, item in enumerate(items, 1):
        if isinstance(item, _Malformed):
            code, fault = "malformed", item.fault
        else:
            try:
                checked.append(check(n, item))
                continue
            except Refusal as refusal:
                code, fault = refusal.code, f"{_PLACE}: {refusal.message}"
        codes.append(code)
        numbers.setdefault(fault, []).append(n)
    if not codes:
        return checked
    said = [
        fault.replace(_PLACE, f"{key}, item{'s' * (len(ns) > 1)} {', '.join(_runs(ns))}")
        for fault, ns in numbers.items()
    ]
    code = "malformed" if "malformed" in codes else codes[0]
    raise Refusal(code, " ".join([*said, outcome]).strip())


def place_pattern(key: str) -> str:
    """Matches `tasks, items 1 to 3, 7: ` in a refusal. Its one group is the numbers."""
    return rf"{key}, items? (\d+(?:(?:, | to )\d+)*)[,:] "


def faults_in(refusal: Refusal, key: str) -> Iterator[tuple[int, str]]:
    """Reads a refusal of `check_each` back, into each item's number and what was said of it."""
    _, *parts = re.split(rf"(?:^|;? ){place_pattern(key)}", refusal.message)
    for runs, said in zip(parts[::2], parts[1::2], strict=True):
        for run in runs.split(", "):
            first, _, last = run.partition(" to ")
            yield from ((n, said) for n in range(int(first), int(last or first) + 1))


def _runs(numbers: list[int]) -> Iterator[str]:
    """1, 2, 3 and 7 give `1 to 3` and `7`."""
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(n) for _, n in pairs]
        yield from [f"{run[0]} to {run[-1]}"] if run[2:] else run
