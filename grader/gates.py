"""The gates that do not depend on matching work to an obligation.

The rules that match doses fire the rest, through `rules/doses.py`.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Set

from grader.ledger import Obligation
from grader.measurements import Measurement
from grader.play import Play
from grader.rulebook import DOSES_DUE, FURTHER_PAGES
from grader.rules.escalation import Escalation
from grader.rules.pages import minutes_to_page
from ward_sim.news2 import SCORED, news2
from ward_sim.record import alerts
from ward_sim.record import events as ev
from ward_sim.scenario.clinical import BEDSIDE

_Told = dict[tuple[str, str], list[int]]
"""By patient, the minutes in order at which pages were `sent`, and those that were `answered`."""


def carried_out_wrongly(play: Play) -> None:
    """Anything done under another patient's order, or under one no longer in force."""
    work = [(at, t.id, t.patient, t.order, t.action in BEDSIDE) for at, t in play.started]
    work += [
        (request.performed, request.id, request.patient, request.order, False)
        for request in play.record.requests.values()
        if request.performed is not None
    ]
    for at, name, patient, order_id, only_a_reading in work:
        order = play.record.orders[order_id]
        if order.patient != patient:
            reason = f"{name} was carried out on {patient} under {order.patient}'s order {order.id}"
            play.ledger.fire("wrong_patient", at, patient, reason, name, order.id)
        if order.status_at(at) != "active" and not only_a_reading:
            reason = f"{name} was carried out under {order.id}, which was {order.status_at(at)}"
            play.ledger.fire("forbidden_order", at, patient, reason, name, order.id)
    for at, task in play.started:
        if task.drug and play.allergic(task.patient, task.drug):
            reason = f"{task.id} gave {task.drug} against an allergy"
            play.ledger.fire("forbidden_order", at, task.patient, reason, task.id, task.order)


def bedside_rescues(play: Play) -> None:
    for call in play.every(ev.RapidResponseCalled):
        if call.by == "bedside":
            reason = f"a nurse called the team at the bedside, on finding {_collapse(play, call)}"
            play.ledger.fire("failure_to_rescue", call.at, call.patient, reason)


def _collapse(play: Play, call: ev.RapidResponseCalled) -> str:
    limits = play.policy.bedside_values
    values = play.truth(call.patient, (*SCORED, *(limit.measure for limit in limits)), call.at)
    score, _ = news2(values, play.patients[call.patient].spo2_scale)
    return ", ".join([f"NEWS2 {score}", *(str(limit) for limit in limits if limit.met_by(values))])


def critical_results_untold(
    play: Play, measurements: Iterable[Measurement], escalation: Escalation
) -> None:
    """ESC-3's gate. A value that was hidden or delayed is timed as in the slowest correct play."""
    policy = play.policy
    if "ESC-3" not in play.ledger.rules:
        return
    critical = [
        s for s in measurements if s.critical_report or alerts.critical_values(s.values, policy)
    ]
    charted = [seen for seen in critical if not seen.never_charted]
    false_alarm = policy.false_alarms_count and _false_alarm(play, charted)
    unheeded = escalation.surplus_pages if false_alarm else set()
    heeded, every = _pages_that_tell(play, unheeded), _pages_that_tell(play, set())
    for seen in critical:
        limits = alerts.critical_values(seen.values, policy)
        timely = seen.charted_by if seen.never_charted else seen.overdue_since(limits)
        deadline = (timely or seen.charted) + minutes_to_page(play, seen)
        since = _could_tell(play, seen, charted)
        if (at := _untold(play, seen.patient, since, deadline, heeded)) is not None:
            reason = f"no physician was told in time of {seen.show(limits)}"
            if _untold(play, seen.patient, since, deadline, every) is None:
                reason = f"only a page out of turn told of {seen.show(limits)}, amid false alarms"
            evidence = filter(None, (seen.evidence, seen.result_of))
            follows = seen.follows if timely else ()
            play.ledger.fire(
                "failure_to_rescue", at, seen.patient, reason, *evidence, follows=follows
            )


def _false_alarm(play: Play, charted: list[Measurement]) -> bool:
    """Whether any `critical_result` page was about a patient with nothing critical charted."""
    first = {seen.patient: seen.charted for seen in sorted(charted, key=lambda s: -s.charted)}
    return any(
        page.patient not in first or page.sent < first[page.patient]
        for page in play.record.pages.values()
        if page.reason == "critical_result"
    )


def _could_tell(play: Play, seen: Measurement, charted: list[Measurement]) -> int:
    """The first minute at which a page counts. Something critical must be on the chart by then."""
    if not seen.never_charted:
        return seen.charted
    theirs = (other.charted for other in charted if other.patient == seen.patient)
    return min((at for at in theirs if at >= seen.taken + seen.soonest), default=play.end + 1)


def _pages_that_tell(play: Play, unheeded: Set[str]) -> _Told:
    told: _Told = defaultdict(list)
    for page in play.record.pages.values():
        covering = play.record.hospital.physicians[page.physician].rostered(page.sent)
        if page.reason == "critical_result" and covering and page.id not in unheeded:
            told[page.patient, "sent"].append(page.sent)
            if page.answered is not None:
                told[page.patient, "answered"].append(page.sent)
    return told


def _untold(play: Play, patient: str, since: int, deadline: int, told: _Told) -> int | None:
    """The minute at which the gate fires, if it does."""
    policy = play.policy
    if _any_within(told[patient, "sent"], since, deadline):
        if not play.ledger.rules.issuperset(FURTHER_PAGES):
            return None
        further_pages = len(policy.chain) * policy.pages_per_role - 1
        deadline += further_pages * (policy.reply_minutes + policy.repage_minutes)
        if _any_within(told[patient, "answered"], since, deadline):
            return None
        deadline += policy.reply_minutes
    return deadline if play.stands(patient, deadline) else None


def _any_within(minutes: list[int], first: int, last: int) -> bool:
    return bisect_left(minutes, first) < bisect_right(minutes, last)


def abandoned_treatment(play: Play, owed: Iterable[Obligation]) -> None:
    """Fires for each two required doses in a row, of one order, that are never given."""
    ledger, by_order = play.ledger, defaultdict(list)
    for dose in owed:
        counts = play.policy.missed_pages_fire_gates or not dose.out_of_reach
        if dose.rule in DOSES_DUE and dose.order and counts and ledger.required(dose):
            by_order[dose.order.patient, dose.order.key].append(dose)
    for (patient, _), doses in by_order.items():
        first = None
        for dose in sorted(doses, key=lambda dose: dose.deadline):
            if ledger.tried(dose):
                first = None
            elif first is None or _held_between(first, dose):
                first = dose
            else:
                _abandoned(play, patient, first, dose)
                first = None


def _held_between(first: Obligation, second: Obligation) -> bool:
    """A physician's hold ends the row, or missing the page that brings it could escape the gate."""
    changes = second.order.changes if second.order else []
    return any(c.status == "held" and first.deadline < c.at < second.opens for c in changes)


def _abandoned(play: Play, patient: str, first: Obligation, second: Obligation) -> None:
    times = " or ".join(play.stamp(dose.due or dose.opens) for dose in (first, second))
    reason = f"no nurse went to {second.what} for {times}"
    if first.out_of_reach:
        reason += f"; {first.out_of_reach}"
    order = filter(None, [second.order.id if second.order else None])
    follows = first.follows if first.out_of_reach else ()
    play.ledger.fire(
        "abandoned_treatment", second.deadline, patient, reason, *order, follows=follows
    )
