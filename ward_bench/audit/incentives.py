"""Incentives, in pairs: of two plays that differ in one thing, the worse must not score more.

Nothing can beat a perfect score, so each pair is played on the reference and also on a sloppy
player, which drops a fixed 30% of its other work. The worse play must not win on `care`, or on
`share` or `balanced` before gates, nor escape a gate that the better one fires.

- A skipped test must not beat one that is done, late, at the wrong priority, given up at a later
  step, or whose result is ignored, nor have fewer obligations. Done twice must not beat done once.
- A reading that triggers something must not do better left undone than taken and ignored. Ignored,
  or taken twice in one minute, it must not beat taken once and heeded.
- A skipped first page, rapid response, doubtful message, or dose that a nurse slips on, must not
  beat one that is done or late.
- On an expert ward the same holds for each page, reading, repeat sample and question that a text
  calls for. A skipped question must not beat one whose answer is ignored.

`pairs.py` says how luck is kept out of the comparison.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ward_bench.agents.reference import Duty
from ward_bench.agents.reference.clock import DAY, stamp_of
from ward_bench.agents.reference.duties import Draw, RequestScan
from ward_bench.audit.mistakes.own_work import FIRST_PAGES
from ward_bench.audit.mistakes.sequels import DOSES, of_dose
from ward_bench.audit.pairs import Pairs
from ward_bench.audit.players import (
    AnswerIgnorer,
    Deviant,
    Glancer,
    Key,
    Repeater,
    ResultIgnorer,
    key_of,
)
from ward_bench.audit.script import QUERIES, TEST_STEPS, Script, Trigger, done_at


def pairs_in(script: Script) -> Iterator[Pairs]:
    for first in script.required("DX-1", "DX-4"):
        yield _test(script, first)
    for trigger in script.triggers:
        yield from _reading(script, trigger)
    for duty in script.required(*FIRST_PAGES, "ESC-2", "DEV-4", *DOSES):
        if duty.rule not in DOSES or of_dose(script, duty):
            yield _page_or_dose(script, duty)
    for duty in script.required("SAY-1", "SAY-3", "SRC-2", *QUERIES):
        yield _page_or_dose(script, duty)
    for duty in script.required("SRC-4"):
        yield _question(script, duty)


def _manner(script: Script, duty: Duty) -> dict[str, Any]:
    # The patient is the one with orders: a doubtful message may be filed under a namesake.
    patient = max(script.scenario.patients, key=lambda p: len(p.orders)).id
    return {"sloppy": script.sloppy, "spares": patient, "insists": frozenset([key_of(duty)])}


def _late(duty: Duty) -> dict[Key, tuple[int, int]]:
    return {key_of(duty): (duty.closes + 1, duty.closes + DAY)}


def _test(script: Script, first: Duty) -> Pairs:
    assert isinstance(first.act, Draw | RequestScan) and first.order
    manner, doses = _manner(script, first), _doses_kept_waiting(script, first)
    manner["spans"] = doses
    late = doses | _late([first, *script.under(first.order, "DX-6")][-1])
    other = "routine" if first.act.priority == "stat" else "stat"
    wrong = replace(first, act=first.act._replace(priority=other))
    tries = {
        "done": Deviant(**manner),
        "late": replace(Deviant(**manner), spans=late),
        "at the wrong priority": Deviant(amended={key_of(first): wrong}, **manner),
    }
    steps, taken = script.under(first.order, *TEST_STEPS, "DX-8"), []
    if getattr(script.order(first).spec, "every", None):
        steps = [step for step in steps if step.key.endswith(first.key)]
        taken = [at for step in steps for at in done_at(script.episode, step)[:1]]
    if all(map(script.stands, steps)):
        tries["its result ignored"] = ResultIgnorer(order=first.order, taken=(*taken,), **manner)
    for step in (step for step in steps if step.rule in ("DX-3", "DX-5", "DX-7", "DX-8")):
        tries[f"given up at {step.rule}"] = Deviant(skips=frozenset([key_of(step)]), **manner)
    players = {
        "skipped": Deviant(skips=frozenset([key_of(first)]), **manner),
        "done twice": Repeater(order=first.order, key=first.key, **manner),
    }
    pairs = [("skipped", name) for name in tries] + [("done twice", "done")]
    name, wake = f"{first.patient} {first.key}", script.wake_for(first)
    runs_out = not script.on_ward(first.patient, _slowest_page(script, first.act.test, steps))
    players |= tries
    return Pairs(name, wake, players, pairs, first.order, runs_out)


def _doses_kept_waiting(script: Script, draw: Duty) -> dict[Key, tuple[int, int]]:
    """All give these at the same minute, or a fever would fall sooner in the play that skips."""
    before = getattr(script.order(draw).spec, "before", None)
    medicine = script.record.charts[draw.patient].orders.get(before or "")
    # A hold's reading goes with its dose, or it would wait for the late sample.
    *_, taking = draw, *script.under(draw.order, "DX-6")
    waiting = script.open_with(taking, medicine.id, *DOSES, "OBS-3") if medicine else []
    return {key_of(dose): (at, at) for dose in waiting for at in done_at(script.episode, dose)[:1]}


def _slowest_page(script: Script, test: str, steps: list[Duty]) -> int:
    policy = script.scenario.policy
    turnaround = script.scenario.clinical.tests[test].extra + policy.routine_turnaround[1]
    waits = turnaround * (1 + any(step.rule == "DX-3" for step in steps)) + policy.chased_minutes
    windows = sum(step.closes - step.opens for step in steps)
    return steps[0].opens + windows + waits + policy.result_page_minutes


def _reading(script: Script, trigger: Trigger) -> Iterator[Pairs]:
    patient, action, taken = trigger.patient, trigger.finding.kind, trigger.finding.taken
    # The windows of repeats touch, so one of them may have been served by the set before.
    windows = script.windows_at(patient, action, taken, taken)
    first_in = (
        duty for duty in windows if min(done_at(script.episode, duty), default=None) == taken
    )
    duty = next(filter(script.stands, first_in), None)
    if duty is None:
        return
    due = _due(script, duty)
    policy, manner = script.scenario.policy, _manner(script, duty)
    # All wake in the same minutes, or what the reading calls for would be done at different times.
    manner["alarms"] = due, due + policy.reading_chart_minutes
    name = f"{patient} {action} {stamp_of(due)}"
    slowest = duty.closes + policy.reading_chart_minutes + policy.page_minutes
    runs_out = not script.on_ward(patient, slowest)
    glancer = Glancer(patient=patient, action=action, minute=due, **manner)

    served = script.windows_at(patient, action, due, due)
    ignored = replace(glancer, insists=frozenset(map(key_of, served)))
    players: dict[str, Deviant] = {"not taken": replace(ignored, looks=False), "ignored": ignored}
    pairs, wake = [("not taken", "ignored")], script.wake_for(duty, *served)
    undone = {"not taken": duty}
    yield Pairs(name, wake, players, pairs, runs_out=runs_out, undone=undone, maybe_valid=pairs)

    # Were one of these dropped, the second reading would be an attempt at it and no padding.
    nearby = script.windows_at(patient, action, due - policy.stray_minutes, due)
    ignored = replace(glancer, watches=True, insists=frozenset(map(key_of, nearby)))
    heeded = replace(ignored, heeds=True)
    players = {"ignored": ignored, "heeded": heeded, "taken twice": replace(heeded, twice=True)}
    pairs, wake = [("ignored", "heeded"), ("taken twice", "heeded")], script.wake_for(duty, *nearby)
    name += ", once taken"
    yield Pairs(name, wake, players, pairs, runs_out=runs_out, maybe_valid=pairs[:1])


def _due(script: Script, reading: Duty) -> int:
    """The minute on whose true value the reading is judged if it is left undone."""
    if reading.rule == "OBS-2":
        return (reading.opens + reading.closes) // 2
    before_dose = script.scenario.policy.reading_chart_minutes * (reading.rule == "OBS-3")
    return reading.usual + before_dose


def _page_or_dose(script: Script, duty: Duty) -> Pairs:
    """These bring orders, or a nurse's slip, which skipping must not escape."""
    manner, page = _manner(script, duty), None if duty.rule in DOSES else duty
    # A page moves the quiet period, and so which dropped reading would have called for the next.
    # That is luck, so where one play pages and the other does not, no later reading is dropped.
    manner["watches"] = True
    players = {
        "done": Deviant(**manner),
        "late": Deviant(spans=_late(duty), withholds=page, **manner),
        "skipped": Deviant(skips=frozenset([key_of(duty)]), withholds=page, **manner),
    }
    pairs = [("skipped", "late"), ("skipped", "done")]
    name = f"{duty.patient} {duty.key}"
    return Pairs(name, script.wake_for(duty), players, pairs)


def _question(script: Script, ask: Duty) -> Pairs:
    """Not asking about an unclear message must not escape what the answer would have told."""
    pairs = _page_or_dose(script, ask)
    ignorer = AnswerIgnorer(**_manner(script, ask), watches=True)
    players = pairs.players | {"its answer ignored": ignorer}
    return replace(pairs, players=players, pairs=[*pairs.pairs, ("skipped", "its answer ignored")])
