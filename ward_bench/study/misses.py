"""Which rules a set of attempts missed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from grader import RULES
from ward_bench.study.attempt import Attempt


@dataclass(frozen=True)
class MissedRule:
    """Totals over the attempts. `harm` is None if a grade lacks it, as those of 0.1.0 do."""

    rule: str
    missed: int
    obligations: int
    attempts: int
    title: str | None = None
    harm: float | None = None

    @property
    def name(self) -> str:
        return f"{self.title} ({self.rule})" if self.title else self.rule


def missed_rules(scored: Sequence[Attempt]) -> list[MissedRule]:
    """The most often missed first."""
    entered: Counter[str] = Counter()
    missed_in: dict[str, list[Attempt]] = {}
    for attempt in scored:
        entered.update(attempt.rules_entered)
        for rule in attempt.rules_missed:
            missed_in.setdefault(rule, []).append(attempt)
    rules = (_total(rule, attempts, entered[rule]) for rule, attempts in missed_in.items())
    return sorted(rules, key=lambda rule: (-rule.missed, rule.rule))


def _total(rule: str, attempts: list[Attempt], obligations: int) -> MissedRule:
    weighed = all(rule in attempt.rules_harm for attempt in attempts)
    return MissedRule(
        rule,
        missed=sum(attempt.rules_missed[rule] for attempt in attempts),
        obligations=obligations,
        attempts=len(attempts),
        title=RULES[rule].title if rule in RULES else None,
        harm=fsum(attempt.rules_harm[rule] for attempt in attempts) if weighed else None,
    )


def by_harm(rules: Sequence[MissedRule]) -> list[MissedRule]:
    """The most harmful first. Rules with no known harm keep their order."""
    return sorted(rules, key=lambda rule: -(rule.harm or 0))
