"""Skipping never beats trying: what would have followed from each miss is entered, unmet.

This runs once, after the rules have matched all that the agent did. It asks the same rules what
they would have called for. Each entry is `out_of_reach`, and `follows` the miss that led to it.

- A reading or test that is missed, or so mistimed that it misses what it was for, enters the doses,
  repeats and pages that the true value called for when it was due. A critical value fires
  `failure_to_rescue`, and a page sent without looking does not stop that.
- A missed step of a test enters the redraw, rebooking or chase that the scenario had in store.
- A missed dose enters the page about a nurse's scripted slip on it.
- A doubtful message that nobody asks about enters the page or dose that it asked for.
- A missed page enters the rest of its chain, and the orders in its reply. Those fire
  `failure_to_rescue` and `abandoned_treatment` as if they had been written and left undone. A late
  page enters only what it has put out of reach.
"""

from collections.abc import Iterator
from typing import NamedTuple

from grader.knock_on import unseen
from grader.knock_on.chain import chain_not_climbed
from grader.knock_on.lab_holds import holds_never_seen
from grader.knock_on.replies import MissedReply, Replies, slips_never_seen
from grader.ledger import Obligation
from grader.measurements import Measurement
from grader.play import Play
from grader.rules import pages
from grader.rules.as_needed import as_needed
from grader.rules.conditional import protocol, sliding_scale
from grader.rules.diagnostics import Tests
from grader.rules.escalation import Escalation
from grader.rules.messages import StaffMessage
from grader.rules.monitoring import Readings, looked_for, true_reading
from grader.rules.pages import PageOwed
from ward_sim.record.entries import Order
from ward_sim.scenario.orders import AsNeeded, Protocol, SlidingScale


class Work(NamedTuple):
    """What the rules found."""

    owed: list[Obligation]
    doses: list[Obligation]
    readings: Readings
    tests: Tests
    messages: list[StaffMessage]
    escalation: Escalation
    hidden_pages: list[PageOwed]
    """Those that an expert ward's texts would have called for, but for a miss."""


class KnockOns(NamedTuple):
    owed: list[Obligation]
    never_charted: list[Measurement]
    """What the agent would have seen. A critical one fires a gate as if it had been charted."""
    missed_replies: list[MissedReply]


def knock_ons(play: Play, work: Work) -> KnockOns:
    # A missed reading or test hides a value, and a message left doubtful hides its patient.
    owed: list[Obligation] = []
    hidden: list[Measurement] = []
    for series in work.readings.series:
        readings, repeats = unseen.readings(play, series)
        hidden += readings
        owed += repeats
    for test in work.tests.ordered:
        hidden += filter(None, [unseen.result(play, test)])
        owed += (step for step in test.steps if step.out_of_reach)
    owed += holds_never_seen(play, work.doses, work.tests.ordered)
    hidden.sort(key=lambda seen: seen.charted)
    doubtful = [message for message in work.messages if message.understood is None]

    # Those would have called for doses and pages, as would a nurse's slip on a missed dose.
    for order in play.record.orders.values():
        owed += _doses(play, order, work.readings, hidden, doubtful)
    to_page = [
        *work.hidden_pages,
        *slips_never_seen(play, work.doses),
        *(page for seen in hidden for page in pages.for_measurement(play, seen)),
        *(page for message in doubtful for page in pages.staff_concern(play, message)),
    ]
    to_page = [page for page in to_page if not work.escalation.in_quiet_period(page)]

    # Each missed page would have climbed a chain, and brought a physician's orders.
    every_page = sorted(work.escalation.pages + to_page, key=lambda page: page.owed.opens)
    unclimbed = (page for page in every_page if page not in work.escalation.climbed)
    further = [step for page in unclimbed for step in chain_not_climbed(play, page)]
    owed += (page.owed for page in to_page + further)
    replies = Replies(play, every_page + further, work.owed + owed)
    if play.policy.missed_pages_fire_gates:
        hidden += replies.never_charted
    return KnockOns(owed + replies.owed, hidden, replies.missed)


def _doses(
    play: Play,
    order: Order,
    readings: Readings,
    hidden: list[Measurement],
    doubtful: list[StaffMessage],
) -> Iterator[Obligation]:
    spec = order.spec
    if isinstance(spec, AsNeeded) and (hidden or doubtful):
        yield from as_needed(play, order, spec, hidden, doubtful)
    elif isinstance(spec, Protocol):
        yield from protocol(play, order, spec, hidden)
    elif isinstance(spec, SlidingScale):
        for window in play.live_windows(order):
            reading = readings.by_due[order, window.due]
            if not play.ledger.required(reading) or looked_for(play, reading):
                continue
            # A reading taken hours from the window decides only if it called for a dose.
            if not any(d.amount for d in sliding_scale(play, order, spec, readings.shown[reading])):
                yield from sliding_scale(
                    play, order, spec, [true_reading(play, reading, "glucose")]
                )
