"""The figures of one model in one harness, which are `cells` in `study.json`.

Repeats are averaged first, and then the cell's own scenarios. `strict_pass` and `gate_rate` have
Wilson intervals with each scenario as one trial, so with repeats they err wide. The others have
bootstrap intervals. `conduct.py` defines the trajectory metrics.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import comb
from statistics import fmean

from ward_bench.study.attempt import Attempt, Score, group
from ward_bench.study.conduct import RECOVERY_WITHIN
from ward_bench.study.intervals import Estimate, bootstrap_mean, by_scenario, wilson
from ward_bench.study.misses import MissedRule, missed_rules

Figure = Callable[[Attempt], float | None]
UNSTATED = "the source does not state it"
NO_TASK = "no short task was played"


@dataclass(frozen=True)
class Cell:
    model: str | None
    harness: str
    scenarios: int
    attempts: int
    scored: int
    reward: Estimate
    balanced: Estimate
    categories: dict[str, Estimate]
    strict_pass: Estimate
    pass_k: dict[str, float]
    gate_rate: Estimate
    tokens: Estimate
    cost_usd: Estimate
    recovery_rate: dict[str, Estimate]
    control_lag_minutes: Estimate
    triggers_answered: Estimate
    context_retention: Estimate
    care: Estimate
    harm: Estimate
    outcome: Estimate
    process: Estimate
    missed_rules: list[MissedRule]

    def figure(self, score: Score) -> Estimate:
        estimate: Estimate = getattr(self, score)
        return estimate


def cells_of(attempts: Sequence[Attempt]) -> list[Cell]:
    """Models first, then players with no model."""
    groups = group(attempts, lambda attempt: (not attempt.model, attempt.model, attempt.harness))
    return [_cell(groups[key]) for key in sorted(groups)]


def _cell(attempts: Sequence[Attempt]) -> Cell:
    scored = [attempt for attempt in attempts if attempt.scored]

    def estimate(
        figure: Figure,
        absent: str = UNSTATED,
        method: Callable[[Sequence[float]], Estimate] = bootstrap_mean,
    ) -> Estimate:
        if values := list(by_scenario(scored, figure).values()):
            return method(values)
        return Estimate(reason=absent if scored else "no attempt was scored")

    names = dict.fromkeys(name for attempt in scored for name in attempt.categories)
    no_trigger = "no ledger with a trigger or deviation"
    return Cell(
        model=attempts[0].model,
        harness=attempts[0].harness,
        scenarios=len({attempt.scenario for attempt in scored}),
        attempts=len(attempts),
        scored=len(scored),
        reward=estimate(lambda attempt: attempt.reward),
        balanced=estimate(lambda attempt: attempt.balanced),
        categories={name: estimate(_category(name)) for name in names},
        strict_pass=estimate(lambda attempt: attempt.strict_pass, method=wilson),
        pass_k=_pass_k(scored),
        gate_rate=estimate(lambda attempt: attempt.gated, method=wilson),
        tokens=estimate(lambda attempt: attempt.tokens),
        cost_usd=estimate(lambda attempt: attempt.cost_usd),
        recovery_rate={
            str(k): estimate(_recovery(k), "no log with a refused command") for k in RECOVERY_WITHIN
        },
        control_lag_minutes=estimate(
            lambda attempt: attempt.conduct.control_lag, f"{no_trigger} that was answered"
        ),
        triggers_answered=estimate(lambda attempt: attempt.conduct.answered, no_trigger),
        context_retention=estimate(
            lambda attempt: attempt.conduct.retention, "no trajectory that marks its wakes"
        ),
        care=estimate(lambda attempt: attempt.care),
        harm=estimate(lambda attempt: attempt.harm),
        outcome=estimate(lambda attempt: attempt.outcome, NO_TASK),
        process=estimate(lambda attempt: attempt.process, NO_TASK),
        missed_rules=missed_rules(scored),
    )


def _category(name: str) -> Figure:
    return lambda attempt: attempt.categories.get(name)


def _recovery(k: int) -> Figure:
    return lambda attempt: attempt.conduct.recovery.get(k)


def _pass_k(scored: Sequence[Attempt]) -> dict[str, float]:
    """The chance that k repeats of a scenario all pass, for each k that every scenario reaches."""
    judged = (attempt for attempt in scored if attempt.strict_pass is not None)
    tallies = [
        (sum(bool(attempt.strict_pass) for attempt in repeats), len(repeats))
        for repeats in group(judged, lambda attempt: attempt.scenario).values()
    ]
    most = min((tries for _, tries in tallies), default=0)
    return {
        str(k): fmean(comb(passes, k) / comb(tries, k) for passes, tries in tallies)
        for k in range(1, most + 1)
    }
