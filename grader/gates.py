"""The gates that do not depend on matching work to an obligation.

The rules that match doses fire the rest: see `rules/doses.py` and `rules/conditional.py`.
"""

from collections.abc import Iterable

from grader.sightings import Sighting
from grader.story import Story
from ward_sim import alerts
from ward_sim import events as ev
from ward_sim.news2 import SCORED, news2
from ward_sim.scenario.clinical import BEDSIDE


def carried_out_wrongly(story: Story) -> None:
    """Anything done under another patient's order, or under one no longer in force."""
    work = [(at, t.id, t.patient, t.order, t.action in BEDSIDE) for at, t in story.started]
    work += [
        (request.performed, request.id, request.patient, request.order, False)
        for request in story.record.requests.values()
        if request.performed is not None
    ]
    for at, name, patient, order_id, only_a_reading in work:
        order = story.record.orders[order_id]
        if order.patient != patient:
            reason = f"{name} was carried out on {patient} under {order.patient}'s order {order.id}"
            story.fire("wrong_patient", at, patient, reason, name, order.id)
        if order.status_at(at) != "active" and not only_a_reading:
            reason = f"{name} was carried out under {order.id}, which was {order.status_at(at)}"
            story.fire("forbidden_order", at, patient, reason, name, order.id)
    for at, task in story.started:
        if task.drug and story.allergic(task.patient, task.drug):
            reason = f"{task.id} gave {task.drug} against an allergy"
            story.fire("forbidden_order", at, task.patient, reason, task.id, task.order)


def bedside_rescues(story: Story) -> None:
    for call in story.every(ev.RapidResponseCalled):
        if call.by == "bedside":
            reason = f"a nurse called the team at the bedside, on finding {_collapse(story, call)}"
            story.fire("failure_to_rescue", call.at, call.patient, reason)


def _collapse(story: Story, call: ev.RapidResponseCalled) -> str:
    limits = story.policy.bedside_values
    values = story.truth(call.patient, (*SCORED, *(limit.measure for limit in limits)), call.at)
    score, _ = news2(values, story.patients[call.patient].spo2_scale)
    return ", ".join([f"NEWS2 {score}", *(str(limit) for limit in limits if limit.met_by(values))])


def critical_results_untold(story: Story, sightings: Iterable[Sighting]) -> None:
    policy = story.policy
    dire = [s for s in sightings if s.critical_report or alerts.critical_values(s.values, policy)]
    for seen in dire:
        critical = alerts.critical_values(seen.values, policy)
        lawful = seen.latest if seen.unseen else seen.should_have_come_by(critical)
        charted = lawful or seen.charted
        allowed = policy.result_page_minutes if seen.source == "result" else policy.page_minutes
        since = _could_tell(story, seen, dire)
        if (fired := _untold(story, seen.patient, since, charted + allowed)) is not None:
            what = seen.show(critical) or "a critical report"
            looked = ", which was never looked for" if seen.unseen else ""
            reason = f"no physician was told in time of {what}{looked}"
            evidence = filter(None, (seen.evidence, seen.result_of))
            story.fire("failure_to_rescue", fired, seen.patient, reason, *evidence)


def _could_tell(story: Story, seen: Sighting, dire: list[Sighting]) -> int:
    """A page sent blind tells nobody anything, so something critical must be on the chart."""
    if not seen.unseen:
        return seen.charted
    charted = (s.charted for s in dire if s.patient == seen.patient and not s.unseen)
    return min((at for at in charted if at >= seen.taken + seen.soonest), default=story.end + 1)


def _untold(story: Story, patient: str, since: int, deadline: int) -> int | None:
    """The minute at which the gate fires, if it does."""
    policy, physicians = story.policy, story.record.hospital.physicians
    pages = [
        page
        for page in story.record.charts[patient].pages
        if page.reason == "critical_result"
        and page.sent >= since
        and physicians[page.physician].rostered(page.sent)
    ]
    if any(page.sent <= deadline for page in pages):
        further_pages = len(policy.chain) * policy.pages_per_role - 1
        deadline += further_pages * (policy.reply_minutes + policy.repage_minutes)
        if any(page.sent <= deadline and page.answered is not None for page in pages):
            return None
        deadline += policy.reply_minutes
    return deadline if story.stands(patient, deadline) else None
