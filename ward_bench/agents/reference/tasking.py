"""Keeps the nurses' tasks in line with the duties, and sends the difference as two commands."""

import json
from collections.abc import Iterable

from .choices import Choices
from .client import Client, batches
from .clock import stamp_of
from .duties import Bedside, Duty
from .entries import Task
from .memory import GRACE, Patient
from .queues import Queues
from .rules.routine import READINGS, reading_times

_REFUSED = "refused"


class Tasking:
    def __init__(self, client: Client, choices: Choices) -> None:
        self._client, self._choices, self._ward = client, choices, choices.ward
        self._cancelled: list[str] = []
        self._done_to: dict[tuple[str, str], tuple[str, str | None]] = {}
        self._crowded = False

    def withdraw(self, patient: Patient, duties: Iterable[Duty]) -> bool:
        """Takes back each task that is no longer right, and says whether there was one."""
        by_key = {duty.key: duty for duty in duties}
        kept = []
        for task in patient.tasks:
            duty = by_key.get(task.key)
            if task.start >= self._ward.now and not self._stands(task, patient, duty):
                self._cancelled.append(task.id)
            elif duty and duty.closes != task.closes:
                kept.append(task._replace(closes=duty.closes))
            else:
                kept.append(task)
        withdrawn = len(kept) < len(patient.tasks)
        patient.tasks = kept
        return withdrawn

    def _stands(self, task: Task, patient: Patient, duty: Duty | None) -> bool:
        ward, order = self._ward, patient.order(task.order)
        if not order or order.status != "active" or task.nurse not in ward.nurses_at(task.start):
            return False
        if duty is None:
            return task.closes < ward.now
        unchanged = (task.earliest, task.latest) == (duty.earliest, duty.latest)
        first, last = self._choices.span(duty)
        return unchanged or first <= task.start <= last

    def is_open(self, patient: Patient, duty: Duty) -> bool:
        """Whether this bedside duty still needs a task, and can have one."""
        assert isinstance(duty.act, Bedside)
        if duty.key in patient.settled or any(task.key == duty.key for task in patient.tasks):
            return False
        first, last = self._choices.span(duty)
        if max(first, self._ward.now) > min(last, self._ward.ends - 1):
            return False
        if duty.act.action in READINGS and self._choices.shares_readings:
            return not any(first <= at <= last for at in reading_times(patient, duty.act.action))
        return True

    def assign(self, duties: list[Duty]) -> set[str]:
        """Finds each duty a nurse and a minute. Gives the patients whose tasks have changed."""
        ward, queues = self._ward, Queues(self._ward)
        changed, left_over = set(), False
        for duty in sorted(duties, key=self._urgency):
            patient = ward.patients[duty.patient]
            if not self.is_open(patient, duty):
                continue
            if not self._choices.wants(duty):
                patient.settled[duty.key] = duty.closes + GRACE
            elif task := self._place(duty, queues):
                queues.add(task)
                patient.tasks.append(task)
            else:
                left_over = True
                continue
            changed.add(patient.id)
        if left_over and not self._crowded:
            changed |= self._make_room()
        return changed

    def _urgency(self, duty: Duty) -> tuple[int, int]:
        first, last = self._choices.span(duty)
        slack = last - max(first, self._ward.now)
        return (last, slack) if self._crowded else (slack, last)

    def _place(self, duty: Duty, queues: Queues) -> Task | None:
        choices, ward, done = self._choices, self._ward, self._choices.amend(duty)
        assert isinstance(done.act, Bedside) and duty.order
        first, last = choices.span(duty)
        first, last = max(first, ward.now), min(last, ward.ends - 1)
        aim = first if self._crowded else choices.aim(duty)
        # Work that is planned ahead leaves gaps, for the doses that cannot be foreseen.
        gap = ward.policy.task_minutes["give"] if aim > ward.now and not self._crowded else 0
        opening = queues.opening(done.act.action, first, aim, last, gap)
        if opening and opening[0] < aim and choices.timing_of(duty) == "last":
            # Tasks crowded at their deadlines would leave no room for an unforeseen dose.
            opening = queues.opening(done.act.action, first, duty.usual, last, gap)
        if opening is None and gap:
            opening = queues.opening(done.act.action, first, aim, last)
        if opening is None:
            return None
        start, free = opening
        self._done_to[duty.patient, duty.key] = done.patient, done.order
        action = done.act.action
        what = duty.key, duty.rule, duty.order, action, choices.choose_nurse(duty, free)
        task = Task("", *what, start, duty.closes, duty.earliest, duty.latest)
        return task._replace(drug=done.act.drug, amount=done.act.amount, route=done.act.route)

    def _make_room(self) -> set[str]:
        """Takes back every task not yet started, to be planned again by deadline."""
        ward, self._crowded = self._ward, True
        for patient in ward.patients.values():
            movable = [t for t in patient.tasks if ward.now <= t.start <= t.closes]
            self._cancelled += [task.id for task in movable]
            patient.tasks = [task for task in patient.tasks if task not in movable]
        return set(ward.patients)

    def send(self) -> None:
        # One id that the ward never gave would have it refuse to cancel the others.
        cancelled = [task for task in self._cancelled if task and task != _REFUSED]
        for batch in batches(cancelled):
            self._client.attempt("ward", "task", "cancel", *batch)
        drafts = [
            (patient, n)
            for patient in self._ward.patients.values()
            for n, task in enumerate(patient.tasks)
            if not task.id
        ]
        for some in batches(drafts):
            self._create(some)

    def _create(self, drafts: list[tuple[Patient, int]]) -> None:
        batch = json.dumps([self._form(patient, patient.tasks[n]) for patient, n in drafts])
        reply = self._client.attempt("ward", "task", "batch", stdin=batch)
        if "error" in reply and len(drafts) > 1:
            # A batch is all or nothing, and one bad task must not take the others with it.
            for draft in drafts:
                self._create([draft])
            return
        for (patient, n), task in zip(drafts, reply.get("tasks", [{"id": _REFUSED}]), strict=True):
            patient.tasks[n] = patient.tasks[n]._replace(id=task["id"])

    def _form(self, patient: Patient, task: Task) -> dict[str, object]:
        whom, order = self._done_to[patient.id, task.key]
        form: dict[str, object] = {"patient": whom, "order": order, "action": task.action}
        form |= {"nurse": task.nurse, "due": stamp_of(task.start)}
        if task.drug:
            form |= {"drug": task.drug, "amount": task.amount, "route": task.route}
            if self._ward.texts:  # An expert ward takes no bare amount.
                named = (o.details for o in patient.orders if o.details.get("drug") == task.drug)
                form["amount"] = f"{round(task.amount or 0, 6)} {next(named)['unit']}"
        return form
