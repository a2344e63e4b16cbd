"""Padding earns nothing: work that the agent made for itself is left out of `share` if met.

`share` is a ratio, so extra work done well would raise it. Harm is a sum, and needs none of this.

These earn no credit:

- What follows from surplus or failed work, such as the page about a surplus set of vitals.
- A second cause that one page answers, such as two high sets taken ten minutes apart.
- An as-needed dose that a missed one left room for, such as one an hour after a skipped dose.
- Work under an order that a missed page would have ended, or would have brought sooner, such as
  doses of an antibiotic that the reply would have replaced.
- What a measurement calls for soon after a missed dose or page that would have acted on it, such
  as a fever within `knock_on_minutes` of a skipped antibiotic, or while that dose would act.
- What a dose left out would have prevented, however much later, such as tomorrow's low potassium.
  The grader runs the physiology again with the dose given.
- The orders in a reply to a surplus or uncredited page, such as fluids from a senior who was paged
  out of turn.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from grader.knock_on.replies import MissedReply
from grader.ledger import Obligation, Trigger
from grader.play import Play, Truth
from grader.rulebook import DOSES, FURTHER_PAGES, HAVE_A_QUIET_PERIOD, RULES, SURPLUS_PAGES
from grader.rules.as_needed import triggered_at
from ward_sim.clock import DAY
from ward_sim.news2 import SCORED, news2
from ward_sim.record import events as ev
from ward_sim.record.entries import Order
from ward_sim.scenario.orders import AsNeeded, Medicine

Owed = Sequence[Obligation]


def uncredited(play: Play, owed: Owed, missed_replies: Sequence[MissedReply]) -> set[Obligation]:
    """Each step may build on what those before it found."""
    owed = sorted(owed, key=lambda o: o.opens)
    found: set[Obligation] = set()
    _add_what_follows(play, owed, found)
    found.update(_sharing_a_page(play, owed))
    found.update([*_room_made_for(play, owed, found)])
    found.update(_changed_by_missed_replies(play, owed, missed_replies))
    found.update(_soon_after_misses(play, owed))
    found.update(_prevented_by_doses_left_out(play, owed))
    _add_what_follows(play, [o for o in owed if o.rule in FURTHER_PAGES], found)
    found.update([*_fetched_by_uncredited_pages(play, owed, found)])
    return found


def _add_what_follows(play: Play, owed: Owed, found: set[Obligation]) -> None:
    """What comes of surplus, failed or uncredited work, such as a page about a spare reading."""
    ledger = play.ledger
    for later in owed:
        for earlier in later.follows:
            lapse = earlier.optional or not ledger.met(earlier)
            if earlier in found or (lapse and earlier.rule in ledger.rules):
                found.add(later)


def _sharing_a_page(play: Play, owed: Owed) -> Iterator[Obligation]:
    """One page earns once, or a quick second set of vitals would earn a second point from it."""
    pages = [o for o in owed if o.rule in FURTHER_PAGES]
    pages += (o for o in owed if o.rule in HAVE_A_QUIET_PERIOD)
    sent = set()
    for page in pages:
        if play.ledger.required(page) and play.ledger.met(page):
            key = page.patient, play.ledger.last(page)
            if key in sent and page.rule in HAVE_A_QUIET_PERIOD:
                yield page
            sent.add(key)


def _room_made_for(play: Play, owed: Owed, found: set[Obligation]) -> Iterator[Obligation]:
    """As-needed doses that may be owed only because an earlier one was missed or uncredited.

    A dose left out at 09:00 lets a trigger at 10:00 call for another, which shifts each later dose
    in turn until there is a long gap between triggers. Which of them a correct play would have had
    turns on single minutes, so none earns anything.
    """
    by_order: dict[Order, list[Obligation]] = defaultdict(list)
    for dose in owed:
        if dose.rule == "COND-1" and dose.order:
            by_order[dose.order].append(dose)
    slack = play.policy.reading_chart_minutes + play.policy.response_minutes
    for order, doses in by_order.items():
        assert isinstance(order.spec, AsNeeded)
        triggers: list[int] = []
        moved: int | None = None
        for dose in sorted(doses, key=triggered_at):
            at = dose.trigger.taken if dose.trigger else dose.opens
            capped = sum(at - t < DAY + slack for t in triggers) >= order.spec.max_per_day
            # A dose also decides which later readings meet the limit, well past its interval.
            pause = max(order.spec.min_interval, DAY if capped or dose.trigger else 0)
            if moved is not None and at - moved < slack + pause:
                moved = at
                yield dose
            elif play.ledger.missed(dose) or dose in found:
                moved = at
            triggers.append(at)


def _changed_by_missed_replies(
    play: Play, owed: Owed, missed_replies: Iterable[MissedReply]
) -> Iterator[Obligation]:
    """Work under an order that the reply would have ended, or that it brought only late."""
    for patient, script, since, came in missed_replies:
        reply = play.patients[patient].replies[script]
        ended = {*reply.stop, *reply.hold, *(order.replaces for order in reply.orders)}
        brought = play.patients[patient].keyed_orders[script] if came and came >= since else {}
        for work in owed:
            if work.order and work.patient == patient:
                meanwhile = since < work.opens <= (came or play.end) and work.rule != "ORD-1"
                if work.order.key in brought or (meanwhile and work.order.key in ended):
                    yield work


def _soon_after_misses(play: Play, owed: Owed) -> Iterator[Obligation]:
    """What a measure calls for soon after a missed dose or page that would have acted on it.

    It goes by the clock, since a miss moves readings, quiet periods and replies in too many ways.
    """
    misses: dict[str | None, list[tuple[int, int, set[str]]]] = defaultdict(list)
    for miss in filter(play.ledger.missed, owed):
        if measures := _would_have_acted_on(play, miss):
            # A daily antibiotic left out is still making the patient worse the next morning.
            spec = miss.order.spec if miss.order else None
            lasts = play.clinical.drugs[spec.drug].lasts if isinstance(spec, Medicine) else 0
            until = miss.deadline + max(play.policy.knock_on_minutes, lasts)
            misses[miss.patient].append((miss.opens, until, measures))
    for work, trigger in _met_on_a_trigger(play, owed):
        if work.rule not in FURTHER_PAGES and any(
            since < work.known <= until and not measures.isdisjoint(trigger.measures)
            for since, until, measures in misses[work.patient]
        ):
            yield work


def _would_have_acted_on(play: Play, miss: Obligation) -> set[str]:
    if RULES[miss.rule].category == "escalation":
        return set(miss.trigger.measures if miss.trigger else ())
    name = None
    if miss.rule in DOSES and miss.order and isinstance(miss.order.spec, Medicine):
        name = miss.order.spec.drug
    elif miss.rule == "TASK-1":
        name = play.record.tasks[play.ledger.attempts(miss)[0].evidence].drug
    if name is None:
        return set()
    drug = play.clinical.drugs[name]
    courses = [c for c in play.patients[miss.patient or ""].courses if name in c.treated_by]
    return {
        *drug.shifts,
        *(measure for state in drug.treats for measure in play.clinical.states[state].moves),
        *(measure for course in courses for point in course.reaches for measure in point.values),
    }


def _prevented_by_doses_left_out(play: Play, owed: Owed) -> Iterator[Obligation]:
    """Potassium that was never replaced is still low days later, and so is blood."""
    left_out = [
        (dose.order.patient, dose.order.spec.drug, dose.amount, dose.due or dose.opens)
        for dose in filter(play.ledger.missed, owed)
        if dose.rule in DOSES and dose.rule != "COND-2" and not play.ledger.tried(dose)
        if dose.amount and dose.order and isinstance(dose.order.spec, Medicine)
    ]
    patients = {patient for patient, *_ in left_out}
    if in_doubt := [(o, t) for o, t in _met_on_a_trigger(play, owed) if o.patient in patients]:
        treated = play.truth_if_given(left_out)
        yield from (o for o, t in in_doubt if not _arises(play, treated, o.patient or "", t))


def _arises(play: Play, truth: Truth, patient: str, trigger: Trigger) -> bool:
    values = truth.read(patient, trigger.measures, trigger.taken)
    if trigger.measures == SCORED:
        values["news2"], values["red_score"] = news2(values, play.patients[patient].spo2_scale)
    return any(limit.met_by(values) for limit in trigger.limits)


def _met_on_a_trigger(play: Play, owed: Owed) -> Iterator[tuple[Obligation, Trigger]]:
    return ((o, o.trigger) for o in owed if o.trigger and o.trigger.limits and play.ledger.met(o))


def _fetched_by_uncredited_pages(
    play: Play, owed: Owed, found: set[Obligation]
) -> Iterator[Obligation]:
    """The orders in a reply to a page that was surplus, or that itself earned nothing."""
    ledger = play.ledger
    idle: set[str] = set()
    useful: set[str] = set()
    for work in filter(ledger.required, owed):
        surplus = work.rule == "ESC-9" or work.rule in SURPLUS_PAGES.values()
        if (last := ledger.last(work)) and (surplus or last.fault is None):
            (idle if surplus or work in found else useful).add(last.evidence)
    idle -= useful
    brought = {
        (patient, key)
        for answer in play.every(ev.PageAnswered)
        if answer.page in idle
        for patient in [play.record.pages[answer.page].patient]
        for n in answer.scripts
        for key in play.patients[patient].keyed_orders[n]
    }
    return (work for work in owed if work.order and (work.patient, work.order.key) in brought)
