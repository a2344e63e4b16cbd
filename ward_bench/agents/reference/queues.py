"""Each nurse's work. No two tasks overlap, so each starts at the very minute that it is due."""

from collections import defaultdict
from collections.abc import Iterator

from .entries import Task
from .memory import Ward


class Queues:
    def __init__(self, ward: Ward) -> None:
        self._ward = ward
        self._busy: dict[str, set[int]] = defaultdict(set)
        for patient in ward.patients.values():
            for task in patient.tasks:
                self.add(task)

    def add(self, task: Task) -> None:
        ends = task.start + self._ward.policy.task_minutes[task.action]
        self._busy[task.nurse].update(range(max(task.start, self._ward.now), ends))

    def opening(
        self, action: str, first: int, aim: int, last: int, gap: int = 0
    ) -> tuple[int, list[str]] | None:
        """The minute nearest to `aim` at which anyone is free for the task, and who is.

        They must be free for `gap` minutes on either side of it too.
        """
        minutes = self._ward.policy.task_minutes[action]
        for start in _outwards(first, min(max(first, aim), last), last):
            needed = range(start - gap, start + minutes + gap)
            free = [n for n in self._ward.nurses_at(start) if self._busy[n].isdisjoint(needed)]
            if free:
                return start, sorted(free, key=lambda nurse: len(self._busy[nurse]))
        return None


def _outwards(first: int, aim: int, last: int) -> Iterator[int]:
    for step in range(max(aim - first, last - aim) + 1):
        if step and first <= aim - step <= last:
            yield aim - step
        if first <= aim + step <= last:
            yield aim + step
