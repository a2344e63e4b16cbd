"""Trajectory metrics: how an agent behaved on the way to its score.

They take ideas from "Stop Comparing LLM Agents Without Disclosing the Harness" (arXiv 2605.23950)
and "MedicalHarness" (Northwestern University, 2026) and fit them to a ward, so their values are not
comparable with the papers'. Each is computed for an attempt, and then averaged as a score is.

- `recovery_rate`: of refused commands, the share followed within k commands by an accepted one of
  the same kind. A usage error has no kind, and only uses up one of the k.
- `control_lag_minutes`: simulated minutes from when the agent could first know of a conditional,
  deviation or escalation obligation to its act.
- `triggers_answered`: the share of those that got an act at all. An agent that ignores most
  triggers can have a short lag.
- `context_retention`: of the orders with an open obligation at a wake, the share whose ids were in
  that wake's last request to the model, averaged over wakes. An obligation is open from when it
  could be known until the agent acts or its deadline passes.

Retention needs a trajectory that marks its wakes, as `runs/run_record.py` describes. In a
multi-step Harbor trial, each step's whole trajectory stands for its wake's context, which
overstates retention if the harness trims it. A single-step trial has none.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from statistics import fmean

from ward_bench.runs.run_record import ids_in
from ward_bench.study.attempt import Conduct
from ward_bench.study.formats import LogLine, Mark, Obligation, Trajectory

RECOVERY_WITHIN = (1, 3, 5)
REACTIVE_CATEGORIES = {"conditional", "deviation", "escalation"}


def measure(
    log: Sequence[LogLine], obligations: Sequence[Obligation], marks: Sequence[Mark]
) -> Conduct:
    lags = _lags(obligations)
    answered = [lag for lag in lags if lag is not None]
    return Conduct(
        recovery=_recovery(log),
        control_lag=fmean(answered) if answered else None,
        answered=len(answered) / len(lags) if lags else None,
        retention=_retention(obligations, marks),
    )


def marks_of(trajectory: Trajectory) -> list[Mark]:
    """The last mark of each wake."""
    marks = (step.extra.ward for step in trajectory.steps if step.extra and step.extra.ward)
    return list({mark.wake: mark for mark in marks}.values())


def mark_whole(trajectory: Trajectory, wake: int, time: datetime) -> Mark:
    """For an unmarked trajectory of one wake: all that it shows is taken to have been sent."""
    texts = (str([step.message, step.tool_calls, step.observation]) for step in trajectory.steps)
    return Mark(wake=wake, time=time, context_ids=ids_in(texts))


def _recovery(log: Sequence[LogLine]) -> dict[int, float]:
    commands = [line for line in log if line.type == "command"]
    refused = [i for i, line in enumerate(commands) if line.outcome == "refused" and line.command]
    if not refused:
        return {}

    def recovered(index: int, k: int) -> bool:
        return any(
            later.outcome in ("read", "write") and later.command == commands[index].command
            for later in commands[index + 1 : index + 1 + k]
        )

    return {k: fmean(recovered(index, k) for index in refused) for k in RECOVERY_WITHIN}


def _lags(obligations: Sequence[Obligation]) -> list[float | None]:
    """Minutes to each response, or None for a trigger that got none."""
    lags: list[float | None] = []
    for duty in obligations:
        if duty.category not in REACTIVE_CATEGORIES or duty.known is None:
            continue
        if duty.done is None:
            if not duty.met:  # Met with no act, as a withheld dose is: there is nothing to time.
                lags.append(None)
        elif duty.done >= duty.known:  # An earlier act was no response to it.
            lags.append((duty.done - duty.known) / timedelta(minutes=1))
    return lags


def _retention(obligations: Sequence[Obligation], marks: Sequence[Mark]) -> float | None:
    spans = [
        (duty.order.upper(), duty.known, min(duty.deadline, duty.done or duty.deadline))
        for duty in obligations
        if duty.order and duty.known and duty.deadline
    ]
    shares = []
    for mark in marks:
        if open_ids := {order for order, start, end in spans if start <= mark.time <= end}:
            shares.append(len(open_ids & mark.context_ids) / len(open_ids))
    return fmean(shares) if shares else None
