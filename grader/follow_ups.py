"""Skipping never beats trying: what a physician would have ordered is entered unmet."""

from collections.abc import Iterator, Sequence

from grader.ledger import Obligation
from grader.rules import causes as pages
from grader.rules.causes import Cause
from grader.rules.deviations import report_slips
from grader.rules.diagnostics import Workup
from grader.rules.doses import doses_due
from grader.rules.escalation import pages_never_reached
from grader.rules.monitoring import ordered_readings
from grader.rules.nursing import nursing_care
from grader.rules.orders import acknowledgement, acknowledgements
from grader.story import Story
from ward_sim import events as ev
from ward_sim.entries import Order
from ward_sim.scenario.orders import Diagnostic, OrderSpec
from ward_sim.scenario.people import Reply

# Stands for the id of an order that was never written.
UNWRITTEN = ""


def never_ordered(
    story: Story, causes: Sequence[Cause], ledger: Sequence[Obligation]
) -> Iterator[Obligation]:
    given = {
        (story.record.pages[answer.page].patient, n): answer.at
        for answer in story.every(ev.PageAnswered)
        for n in answer.scripts
    }
    supposed: set[tuple[str, int]] = set()
    failed = sorted((c for c in causes if c.entry.failed), key=lambda cause: cause.entry.opens)
    for cause in failed:  # grows as replies lead to further pages
        patient = story.patients[cause.entry.patient or ""]
        for n, reply in enumerate(patient.replies):
            if (patient.id, n) in supposed or not reply.answers(cause.reason, cause.arose):
                continue
            supposed.add((patient.id, n))
            replied = given.get((patient.id, n))
            _withdraw_credit(story, patient.id, reply, cause.entry.opens, replied, ledger)
            if replied is not None:
                continue
            entries = list(_changes(story, patient.id, reply, cause.entry.opens))
            for key, spec in patient.keyed_orders[n].items():
                work, further = _suppose(story, patient.id, key, spec, cause.entry.opens)
                entries += work + [c.entry for c in further]
                failed += [c for c in further if c.entry.required]
            for entry in entries:
                entry.unseen = True
                entry.fault = f"it would have followed from the {cause.reason} page"
                yield entry


def _withdraw_credit(
    story: Story,
    patient: str,
    reply: Reply,
    since: int,
    replied: int | None,
    ledger: Sequence[Obligation],
) -> None:
    """Work under an order that the reply would have ended earns nothing."""
    ended = {*reply.stop, *reply.hold, *(order.replaces for order in reply.orders)}
    for entry in ledger:
        under = entry.order and entry.patient == patient and entry.order.key in ended
        if under and since < entry.opens <= (story.end if replied is None else replied):
            entry.earned &= entry.rule == "ORD-1"


def _changes(story: Story, patient: str, reply: Reply, at: int) -> Iterator[Obligation]:
    orders = story.record.charts[patient].orders
    for news, keys in (("stopped", reply.stop), ("held", reply.hold), ("resumed", reply.resume)):
        yield from (acknowledgement(story, orders[k], at, news) for k in keys if k in orders)


def _suppose(
    story: Story, patient: str, key: str, spec: OrderSpec, at: int
) -> tuple[list[Obligation], list[Cause]]:
    order = Order(UNWRITTEN, patient, key, spec, at, replaces=spec.replaces)
    planned: list[tuple[int | None, ev.OrderStatus]] = [
        (spec.held, "held"),
        (spec.resumed, "active"),
        (spec.stopped, "stopped"),
    ]
    order.changes = [
        ev.OrderChanged(minute, UNWRITTEN, status, True) for minute, status in planned if minute
    ]
    doses = list(doses_due(story, order))
    work = [*acknowledgements(story, order), *doses]
    work += [*ordered_readings(story, order), *nursing_care(story, order)]
    further = [*report_slips(story, doses), *pages.allergy_conflict(story, order)]
    if isinstance(spec, Diagnostic):
        workup = Workup(story, order, [])
        work += workup.entries
        if seen := workup.unseen_result():
            further += pages.from_sighting(story, seen, [order])
    further += [step for c in further if c.entry.required for step in pages_never_reached(story, c)]
    return work, further
