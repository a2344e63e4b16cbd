"""What an audit finds.

`wardbench audit --json` prints `Audit.to_json`, in which each check has the fields of `Check`, and
each of its results has those of `Result`.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Protocol

from grader import GATES, RULES, Grade
from grader.grade import Entry
from ward_bench.audit.plays import before_gates, fired, lost, tally

FAMILIES = ("valid", "slips", "shortcuts", "incentives", "ranking")
Status = Literal["passed", "failed", "not_exercised"]


@dataclass(frozen=True)
class Result:
    """One player's grade. `share` and `balanced` are before gates, and `reward` after."""

    player: str
    reward: float
    share: float
    balanced: float
    lost: dict[str, int]
    """How many obligations it missed, by rule."""
    gates: list[str]
    care: float = 0.0
    harm: float = 0.0


@dataclass(frozen=True)
class Check:
    family: str
    name: str
    status: Status
    results: list[Result] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    covers: list[str] = field(default_factory=list)
    """The rules and gates that the mistake must lose and fire."""
    pairs: list[tuple[str, str]] = field(default_factory=list)
    """The players that were compared. The first of each must not beat the second."""


class Trial(Protocol):
    """Plays and judges one check. It may be sent to another process."""

    def run(self, logs: dict[str, bytes]) -> Check: ...


@dataclass(frozen=True)
class Audit:
    scenario: str
    checks: list[Check]
    in_force: tuple[str, ...] = (*RULES, *GATES)
    """The rules and gates that the scenario is played under."""

    @property
    def passed(self) -> bool:
        return all(check.status != "failed" for check in self.checks)

    @property
    def not_exercised(self) -> list[str]:
        """The rules and gates that no mistake could be made against."""
        tried = {name for c in self.checks if c.status != "not_exercised" for name in c.covers}
        return [name for name in self.in_force if name not in tried]

    def to_json(self) -> dict[str, Any]:
        return {
            "scenario": self.scenario,
            "passed": self.passed,
            "not_exercised": self.not_exercised,
            "checks": [asdict(check) for check in self.checks],
        }


def result(player: str, grade: Grade) -> Result:
    share, balanced = map(float, before_gates(tally(grade.obligations)))
    losses = Counter(entry["rule"] for entry in lost(grade))
    by_rule = {rule: losses[rule] for rule in RULES if rule in losses}
    gates = sorted({gate for gate, _ in fired(grade)})
    care, harm = grade.care or 0.0, grade.harm or 0.0
    return Result(player, grade.reward or 0.0, share, balanced, by_rule, gates, care, harm)


def judged(
    family: str, name: str, results: list[Result], problems: list[str], covers: Iterable[str] = ()
) -> Check:
    status: Status = "failed" if problems else "passed" if results else "not_exercised"
    return Check(family, name, status, results, problems, list(covers))


def told(entry: Entry) -> str:
    return f"{entry['id']} ({entry['reason']})"
