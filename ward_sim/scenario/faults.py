"""What is wrong with a scenario, and where."""

import difflib
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

Trail = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

_LONGEST_CAUSE = 400
_LISTED_CHOICES = 15
_ADDED_UNDER = {
    "drug": "clinical.drugs",
    "test": "clinical.tests",
    "condition": "clinical.conditions",
    "measure": "clinical.measures",
    "frequency": "policy.standard_times",
}
# What nurses call things, where spelling alone would suggest nothing or the wrong thing.
_OTHER_WORDS = {
    "dose": "amount",
    "prn": "as_needed",
    "oral": "po",
    "subcut": "sc",
    "bd": "bid",
    "tds": "tid",
    "qds": "qid",
    "hr": "pulse",
    "heart_rate": "pulse",
    "bp": "systolic_bp",
    "sbp": "systolic_bp",
    "rr": "resp_rate",
    "sats": "spo2",
    "temperature": "temp_c",
    "acetaminophen": "paracetamol",
    "albuterol": "salbutamol",
    "sulfa": "sulfonamide antibiotic",
    "co-amoxiclav": "amoxicillin-clavulanate",
    "od": "daily",
    "nocte": "bedtime",
    "u&e": "bmp",
    "fbc": "cbc",
    "lft": "liver-panel",
    "cxr": "chest-xray",
    "ctpa": "ct-chest",
}


class Fault(NamedTuple):
    trail: Trail
    cause: str
    suggestion: str | None = None
    past_end: bool = False
    """It only falls after the episode, which is fine in a scenario cut short by `extends`."""


Faults = Iterator[Fault]


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault as its author is told of it."""

    file: str
    line: int | None
    key: str | None
    cause: str
    suggestion: str | None = None

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        cause = self.cause
        if len(cause) > _LONGEST_CAUSE:
            cause = f"{cause[: _LONGEST_CAUSE // 2]} ... {cause[-_LONGEST_CAUSE // 2 :]}"
        text = ": ".join(part for part in (place, self.key, cause) if part)
        return printable(f"{text}. Did you mean {self.suggestion!r}?" if self.suggestion else text)


class ScenarioError(ValueError):
    """The scenario cannot be used. The message has a line for each problem."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def printable(text: str) -> str:
    """An author's text with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def closest(name: str, known: Collection[str], cutoff: float = 0.6) -> str | None:
    if (ours := _OTHER_WORDS.get(name)) in known:
        return ours
    return next(iter(difflib.get_close_matches(name[:80], sorted(known), 1, cutoff)), None)


def unknown(trail: Trail, what: str, name: str, known: Collection[str]) -> Faults:
    """A fault if `name` is not among the known ones, with the nearest of them or else all."""
    if name in known:
        return
    cause = f"there is no {what} {name!r}"
    # q12h is spelt much like q1h, but taking that advice would lose eleven readings in twelve.
    alike = [k for k in known if what != "frequency" or _digits(k) == _digits(name)]
    longer = (k for k in alike if len(name) > 2 and (k.startswith(name) or name in k.split("-")))
    suggestion = closest(name, alike, 0.5 if len(name) <= 3 else 0.7) or next(longer, None)
    if not suggestion and 0 < len(known) <= _LISTED_CHOICES:
        cause += f"; choose from {', '.join(known)}"
    if not suggestion and what in _ADDED_UNDER:
        cause += f"; you can add your own under `{_ADDED_UNDER[what]}`"
    yield Fault(trail, cause, suggestion)


def _digits(name: str) -> list[str]:
    return re.findall("[0-9]+", name)
