"""Manual section 2: orders."""

from collections import defaultdict
from collections.abc import Iterator

from grader.ledger import Obligation
from grader.story import Story
from ward_sim import events as ev
from ward_sim import schedule
from ward_sim.clock import START
from ward_sim.entries import Order
from ward_sim.scenario.orders import subject


def acknowledge_orders(story: Story) -> Iterator[Obligation]:
    """ORD-1."""
    acknowledged = defaultdict(list)
    for event in story.every(ev.OrderAcknowledged):
        acknowledged[event.order].append(event.at)
    for order in story.record.orders.values():
        for entry in acknowledgements(story, order):
            later = (at for at in acknowledged[order.id] if at >= entry.opens)
            if (first := next(later, None)) is not None:
                entry.attempt(first, order.id)
            yield entry


def acknowledgements(story: Story, order: Order) -> Iterator[Obligation]:
    notices = {order.written: "new"} if order.written >= START else {}
    if order.written < START and _open_at_the_start(story, order):
        notices[START] = "open"
    for change in order.changes:
        if change.needs_acknowledging and change.at >= START:
            notices[change.at] = "resumed" if change.status == "active" else change.status
    for at, news in notices.items():
        entry = acknowledgement(story, order, at, news)
        entry.required &= not any(at < change.at <= entry.deadline for change in order.changes)
        yield entry


def acknowledgement(story: Story, order: Order, at: int, news: str) -> Obligation:
    deadline = at + story.policy.acknowledge_minutes
    what = f"acknowledge the {news} order for {subject(order.spec)}"
    required = story.stands(order.patient, deadline)
    return Obligation("ORD-1", order.patient, what, at, deadline, at, order, required=required)


def _open_at_the_start(story: Story, order: Order) -> bool:
    all_done = schedule.due_times(order, story.policy, START) and not any(
        window.due >= START for window in story.windows(order)
    )
    return order.status_at(START) in ("active", "held") and not all_done
