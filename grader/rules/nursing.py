"""Manual section 3: nursing orders (NUR-1), and tasks that nothing calls for (TASK-1)."""

from collections.abc import Iterator

from grader.ledger import Obligation, surplus
from grader.story import Story
from ward_sim.clock import START
from ward_sim.entries import Order, Task
from ward_sim.scenario.orders import Diagnostic, Nursing


def nursing_care(story: Story, order: Order) -> Iterator[Obligation]:
    """NUR-1."""
    if not isinstance(order.spec, Nursing):
        return
    what, known = f"carry out the {order.spec.action} order", max(order.written, START)
    for window in story.live_windows(order):
        entry = Obligation("NUR-1", order.patient, what, window.opens, window.closes, known, order)
        entry.due, entry.required = window.due, story.window_stands(order, window)
        yield entry


def carry_out_nursing_orders(story: Story) -> Iterator[Obligation]:
    for order in story.record.orders.values():
        entries = list(nursing_care(story, order))
        for action in ("care", "fast", "screen"):
            tasks = story.started_under(order, action)
            if isinstance(order.spec, Nursing) and order.spec.action == action:
                tasks = _unmatched(story, entries, tasks)
            elif _prepares(story, order, action):
                tasks = tasks[1:]
            for start, task in tasks:
                yield surplus(
                    "TASK-1",
                    task.patient,
                    f"{action} task",
                    start,
                    task.id,
                    "nothing called for it",
                )
        yield from entries


def _prepares(story: Story, order: Order, action: str) -> bool:
    spec = order.spec
    return isinstance(spec, Diagnostic) and action in story.clinical.tests[spec.test].needs


def _unmatched(
    story: Story, entries: list[Obligation], tasks: list[tuple[int, Task]]
) -> list[tuple[int, Task]]:
    """Tasks in their windows are matched first, so that a stray one cannot displace them."""
    for reach in (0, story.policy.stray_minutes):
        left = []
        for start, task in tasks:
            near = [e for e in entries if e.done is None and e.distance(start) <= reach]
            if near:
                entry = min(near, key=lambda entry: entry.distance(start))
                right = task.patient == entry.patient
                entry.attempt(start, task.id, None if right else f"done for {task.patient}")
            else:
                left.append((start, task))
        tasks = left
    return tasks
