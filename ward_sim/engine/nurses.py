"""Nurses do the agent's tasks, one at a time, and check nothing."""

from collections import deque
from typing import NamedTuple

from ward_sim import events as ev
from ward_sim import schedule
from ward_sim.engine.floor import Floor, Phase, Process
from ward_sim.entries import Order, Task
from ward_sim.news2 import news2
from ward_sim.scenario.clinical import BEDSIDE
from ward_sim.scenario.orders import DoseSlip, LateDose, LateEntry, MissedDose, WrongAmount

# Doses are usually charted well inside the longest delay, which scripted late entries take.
USUAL_DOSE_CHART_MINUTES = 25


class Administration(NamedTuple):
    """What became of a dose. `given` is None if it was missed."""

    given: int | None
    amount: float


def take_reading(
    floor: Floor, patient: str, action: str, task: str | None, nurse: str | None, charted: int
) -> ev.ReadingCharted:
    values = floor.physiology.read(patient, BEDSIDE[action], floor.now)
    scale = floor.patients[patient].spo2_scale
    score, red = news2(values, scale) if action == "vitals" else (None, False)
    return ev.ReadingCharted(charted, task, patient, action, nurse, floor.now, values, score, red)


class Nurses:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._queues: dict[str, deque[Task]] = {}
        self._served: dict[str, set[int]] = {}
        self._windows: dict[str, list[schedule.Window]] = {}
        self.administrations: dict[str, Administration] = {}
        floor.listen(ev.TaskCreated, self._plan)
        floor.listen(ev.Discharged, self._drop_tasks)
        floor.listen(ev.MemoIssued, lambda _: self._windows.clear())

    def _plan(self, created: ev.TaskCreated) -> None:
        task = self._floor.record.tasks[created.task]
        self._floor.at(task.due, Phase.NURSES, self._fall_due, task)

    def _drop_tasks(self, discharge: ev.Discharged) -> None:
        for task in self._floor.record.tasks.values():
            if task.patient == discharge.patient and task.status == "planned":
                self._floor.emit(ev.TaskChanged(discharge.at, task.id, "cancelled"))

    def _fall_due(self, task: Task) -> None:
        floor = self._floor
        if task.status != "planned":
            return
        if not (floor.record.on_shift(task.nurse, task.due) and floor.on_ward(task.patient)):
            floor.emit(ev.TaskChanged(floor.now, task.id, "not_done"))
        elif task.nurse in self._queues:
            self._queues[task.nurse].append(task)
        else:
            self._queues[task.nurse] = deque([task])
            floor.env.process(self._work(task.nurse))

    def _work(self, nurse: str) -> Process:
        floor, queue = self._floor, self._queues[nurse]
        while queue:
            task = queue.popleft()
            if task.status == "planned":
                minutes = floor.policy.task_minutes[task.action]
                floor.emit(ev.TaskChanged(floor.now, task.id, "started"))
                self._do(task, minutes)
                yield floor.until(floor.now + minutes, Phase.NURSES)
        del self._queues[nurse]

    def _do(self, task: Task, minutes: int) -> None:
        floor, order = self._floor, self._floor.record.orders[task.order]
        window = self._window(order, task)
        key = ("charting", order.patient, order.key, task.action, window.due if window else 0)
        if task.action == "give":
            longest = min(floor.policy.dose_chart_minutes, USUAL_DOSE_CHART_MINUTES)
            self._give(task, order, window, floor.draw(minutes, max(minutes, longest), *key))
            return
        entry: ev.Event
        if task.action in BEDSIDE:
            charted = floor.now + floor.draw(minutes, floor.policy.reading_chart_minutes, *key)
            entry = take_reading(floor, task.patient, task.action, task.id, task.nurse, charted)
        else:
            what = (task.id, task.patient, task.order, task.nurse, task.action)
            entry = ev.CareCharted(floor.now + minutes, *what, floor.now)
        floor.at(entry.at, Phase.CHARTING, floor.emit, entry)

    def _window(self, order: Order, task: Task) -> schedule.Window | None:
        if order.id not in self._windows:
            self._windows[order.id] = schedule.windows(order, self._floor.record)
        served = self._served.get(order.id, ())
        return schedule.nearest(self._windows[order.id], self._floor.now, served)

    def _give(self, task: Task, order: Order, window: schedule.Window | None, delay: int) -> None:
        """A slip never holds up the queue, so only the agent can make a task start late."""
        assert task.drug and task.amount
        floor = self._floor
        given, amount = floor.now, task.amount
        if window and (slip := self._slip(task, order, window)):
            floor.emit(ev.DoseSlipped(floor.now, task.id, slip.kind, window.due))
            match slip:
                case MissedDose():
                    self.administrations[task.id] = Administration(None, amount)
                    return
                case LateDose():
                    given = max(given, window.closes + slip.by)
                case WrongAmount():
                    amount = slip.amount.to(floor.scenario.clinical.drugs[task.drug].unit)
                case LateEntry():
                    delay = floor.policy.dose_chart_minutes
        self.administrations[task.id] = Administration(given, amount)
        floor.at(given, Phase.NURSES, floor.physiology.give, task.patient, task.drug, amount, given)
        who = (task.id, task.patient, task.order, task.nurse)
        entry = ev.DoseCharted(given + delay, *who, given, task.drug, amount, task.route or "")
        floor.at(entry.at, Phase.CHARTING, floor.emit, entry)

    def _slip(self, task: Task, order: Order, window: schedule.Window) -> DoseSlip | None:
        """A slip befalls the first task for its dose, whoever does it and whenever."""
        served = self._served.setdefault(order.id, set())
        ordered = task.patient == order.patient and task.drug == getattr(order.spec, "drug", None)
        stray = window.distance(self._floor.now) > self._floor.policy.stray_minutes
        if not ordered or stray or window.due in served:
            return None
        served.add(window.due)
        slips = schedule.slips_by_due(order, self._floor.scripted(order), self._floor.record)
        return slips.get(window.due)
