"""The orders that a physician would have given, had a page been sent in time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from grader.knock_on import unseen
from grader.knock_on.chain import further_pages
from grader.ledger import Obligation
from grader.measurements import Measurement, hidden_by
from grader.play import Play
from grader.rulebook import DOSES_DUE
from grader.rules import pages
from grader.rules.deviations import report_slip, slip_shown
from grader.rules.doses import doses_due
from grader.rules.monitoring import action_for, ordered_readings, true_reading
from grader.rules.nursing import nursing_care
from grader.rules.orders import acknowledgement, acknowledgements
from grader.rules.pages import PageOwed
from grader.rules.series import tests_of
from ward_sim.record import events as ev
from ward_sim.record.entries import Order
from ward_sim.scenario.orders import OrderSpec

# Stands for the id of an order that was never written.
UNWRITTEN = ""
# A dose is a dose, whichever rule it falls under when its order comes at another time.
_ALIKE = dict.fromkeys((*DOSES_DUE, "COND-2"), "MED-1")


class MissedReply(NamedTuple):
    """One of a patient's scripted replies, whose page was missed or came of late work."""

    patient: str
    script: int
    since: int
    """When the page was first owed."""
    came: int | None
    """When some page fetched the reply after all, if one did."""


class Replies:
    """Works through the missed pages in order of time. A reply can lead to further pages."""

    def __init__(self, play: Play, to_page: Iterable[PageOwed], owed: Sequence[Obligation]) -> None:
        self.owed: list[Obligation] = []
        self.never_charted: list[Measurement] = []
        self.missed: list[MissedReply] = []
        self._play, ledger = play, play.ledger
        self._waiting: list[tuple[int, int, PageOwed]] = []
        self._turns = count()
        self._queue(
            page
            for page in to_page
            if ledger.missed(page.owed)
            or (page.owed.timely_opens and page.owed.rule in ledger.rules)
        )
        self._entered = Counter(_kind(o) for o in owed if o.order and ledger.required(o))
        came = {
            (play.record.pages[answer.page].patient, n): answer.at
            for answer in play.every(ev.PageAnswered)
            for n in answer.scripts
        }
        seen_to: set[tuple[str, int]] = set()
        while self._waiting:
            since, _, page = heappop(self._waiting)
            patient = play.patients[page.owed.patient or ""]
            for n, reply in enumerate(patient.replies):
                key = patient.id, n
                if key not in seen_to and reply.answers(page.reason, min(page.arose, since)):
                    seen_to.add(key)
                    self.missed.append(MissedReply(*key, since, came.get(key)))
                    self._enter(page, self.missed[-1])

    def _queue(self, to_page: Iterable[PageOwed]) -> None:
        for page in to_page:
            heappush(self._waiting, (_since(page), next(self._turns), page))

    def _enter(self, page: PageOwed, missed: MissedReply) -> None:
        """A reply that never came is timed as early as could be, and a late one as late."""
        play, patient, came = self._play, self._play.patients[missed.patient], missed.came
        at = missed.since if came is None else _slowest_reply(play, page)
        if came is not None and came <= at:
            return
        if came is None or not play.stands(patient.id, came + play.policy.acknowledge_minutes):
            reply, orders = patient.replies[missed.script], play.record.charts[patient.id].orders
            changes = ("stopped", reply.stop), ("held", reply.hold), ("resumed", reply.resume)
            self.owed += (
                _after(page, acknowledgement(play, orders[key], at, news))
                for news, keys in changes
                for key in keys
                if key in orders
            )
        for key, spec in patient.keyed_orders[missed.script].items():
            order = _unwritten(patient.id, key, spec, at)
            order.weight_kg = patient.weight_kg
            self._enter_order(page, order, slowest=came is not None)

    def _enter_order(self, page: PageOwed, order: Order, *, slowest: bool) -> None:
        play, ledger = self._play, self._play.ledger
        doses = list(doses_due(play, order))
        work = [*acknowledgements(play, order), *doses]
        work += [*ordered_readings(play, order), *nursing_care(play, order)]
        to_page = [*slips_never_seen(play, doses), *pages.allergy(play, order)]
        results = []
        for test in tests_of(play, order, []):
            work += test.steps
            if result := unseen.result(play, test):
                soonest = test.slowest - result.taken if slowest else result.soonest
                results.append(replace(result, soonest=soonest, follows=(page.owed,)))
                to_page += pages.for_measurement(play, results[-1], [order])
        to_page = [
            replace(p, owed=_after(page, p.owed)) for p in to_page if ledger.required(p.owed)
        ]
        to_page += [step for first in to_page for step in further_pages(play, first)]
        self._queue(p for p in to_page if ledger.required(p.owed))

        supposed = [_after(page, owed) for owed in work] + [p.owed for p in to_page]
        lacking = self._lacking(supposed)
        self.owed += lacking
        if any(owed.rule != "ORD-1" for owed in lacking):
            # A page that belongs to no order goes with the test or dose that would have led to it.
            self.owed += (owed for owed in supposed if not owed.order)
            self.never_charted += results
        if action := action_for(order):
            readings = (owed for owed in lacking if owed.rule in ("OBS-1", "OBS-3"))
            self.never_charted += (true_reading(play, owed, action) for owed in readings)

    def _lacking(self, supposed: list[Obligation]) -> list[Obligation]:
        """The work that the order would have had if written in time, less what it does have.

        An order for three doses, fetched so late that one is left, lacks the first two.
        """
        entered: Counter[tuple[str | None, ...]] = Counter()
        lacking = []
        for owed in reversed(supposed):
            if owed.order and self._play.ledger.required(owed):
                entered[_kind(owed)] += 1
                if entered[_kind(owed)] > self._entered[_kind(owed)]:
                    lacking.append(owed)
        return lacking[::-1]


def slips_never_seen(play: Play, doses: Iterable[Obligation]) -> Iterator[PageOwed]:
    """Leaving a dose out does not escape the page for the nurse's slip on it."""
    for dose in doses:
        page = report_slip(play, dose, dose.deadline) if play.ledger.missed(dose) else None
        if page and not slip_shown(play, dose):
            yield replace(page, owed=replace(page.owed, out_of_reach=hidden_by(play, dose)))


def _after(page: PageOwed, owed: Obligation) -> Obligation:
    why = f"it would have followed from a timely {page.reason} page"
    return replace(owed, follows=(page.owed,), out_of_reach=why)


def _since(page: PageOwed) -> int:
    return page.owed.timely_opens or page.owed.opens


def _slowest_reply(play: Play, page: PageOwed) -> int:
    *_, last = page, *further_pages(play, page, slowest=True)
    return last.owed.timely_deadline + play.policy.reply_minutes


def _kind(owed: Obligation) -> tuple[str | None, ...]:
    return owed.patient, owed.order.key if owed.order else None, _ALIKE.get(owed.rule, owed.rule)


def _unwritten(patient: str, key: str, spec: OrderSpec, at: int) -> Order:
    order = Order(UNWRITTEN, patient, key, spec, at, replaces=spec.replaces)
    planned: list[tuple[int | None, ev.OrderStatus]] = [
        (spec.held, "held"),
        (spec.resumed, "active"),
        (spec.stopped, "stopped"),
    ]
    order.changes = [
        ev.OrderChanged(minute, UNWRITTEN, status, True) for minute, status in planned if minute
    ]
    return order
