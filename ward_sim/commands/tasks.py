"""Giving nurses their tasks."""

from typing import Annotated, Literal

from pydantic import Field

from ward_sim import events as ev
from ward_sim.commands.desk import Desk, Json, Refusal, find
from ward_sim.commands.typed import Command, Form, Id, Ids, Listing, Time, Word, Write, listed_under
from ward_sim.entries import Task
from ward_sim.limits import BATCH_SIZE
from ward_sim.scenario.values import Action, Amount, AnyCase, Code, Route, plain


class NewTask(Form):
    patient: Id
    order: Id
    action: Annotated[Action, AnyCase]
    nurse: Id
    due: Time
    drug: Code | None = None
    amount: Word | None = None
    route: Annotated[Route, AnyCase] | None = None

    def checked(self, serial: int, desk: Desk) -> ev.TaskCreated:
        desk.chart(self.patient)
        desk.order(self.order)
        what = (self.patient, self.order, self.action, desk.nurse(self.nurse))
        due = desk.time_ahead(self.due)
        dose = (self.drug, self._amount(desk), self.route)
        return ev.TaskCreated(desk.now, f"T{serial}", *what, due, *dose)

    def _amount(self, desk: Desk) -> float | None:
        if self.action != "give":
            if self.drug or self.amount or self.route:
                raise Refusal("malformed", "Only a give task takes a drug, an amount or a route.")
            return None
        if not (self.drug and self.amount and self.route):
            raise Refusal("malformed", "A give task needs a drug, an amount and a route.")
        drug = find(
            desk.hospital.clinical.drugs, self.drug, "drug", f"ward orders show {self.order}"
        )
        try:
            return Amount.parse(self.amount).to(drug.unit)
        except ValueError as error:
            raise Refusal("malformed", f"amount: {error}.") from None


class CreateTask(NewTask, Write):
    kind: Literal["task_create"] = "task_create"

    def run(self, desk: Desk) -> Json:
        return _create([self.checked(len(desk.record.tasks) + 1, desk)], desk)


class CreateBatch(Write):
    kind: Literal["task_batch"] = "task_batch"
    tasks: Annotated[
        list[NewTask], Field(min_length=1, max_length=BATCH_SIZE), listed_under("tasks")
    ]

    def run(self, desk: Desk) -> Json:
        created = []
        for n, task in enumerate(self.tasks, 1):
            try:
                created.append(task.checked(len(desk.record.tasks) + n, desk))
            except Refusal as refusal:
                said = f"tasks, item {n}: {refusal.message} No task was created."
                raise Refusal(refusal.code, said) from None
        return _create(created, desk)


class ListTasks(Listing):
    kind: Literal["task_list"] = "task_list"
    nurse: Id | None = None
    all: bool = False

    def run(self, desk: Desk) -> Json:
        patients, since = self.patients(desk), desk.since(self.since)
        nurse = None if self.nurse is None else desk.nurse(self.nurse)
        tasks = [
            task
            for task in desk.record.tasks.values()
            if (self.all or self.since or task.status == "planned")
            and task.patient in patients
            and nurse in (None, task.nurse)
            and (task.due if task.started is None else task.started) >= since
        ]
        return {"tasks": [_task(task, desk) for task in sorted(tasks, key=lambda task: task.due)]}


class CancelTasks(Write):
    kind: Literal["task_cancel"] = "task_cancel"
    tasks: Ids

    def run(self, desk: Desk) -> Json:
        names = list(dict.fromkeys(self.tasks))
        for name in names:
            task = find(desk.record.tasks, name, "task", "ward task list --all")
            if task.status != "planned":
                raise Refusal(
                    "too_late",
                    f"Only a planned task can be cancelled, and {name} is {task.status}. "
                    "Nothing was cancelled.",
                )
        for name in names:
            desk.emit(ev.TaskChanged(desk.now, name, "cancelled"))
        return {"cancelled": names}


def _create(tasks: list[ev.TaskCreated], desk: Desk) -> Json:
    for task in tasks:
        desk.emit(task)
    return {"tasks": [{"id": task.task, "due": desk.stamp(task.due)} for task in tasks]}


def _task(task: Task, desk: Desk) -> Json:
    return {
        "id": task.id,
        "patient": task.patient,
        "order": task.order,
        "action": task.action,
        "nurse": task.nurse,
        "due": desk.stamp(task.due),
        "drug": task.drug,
        "amount": None if task.amount is None else plain(task.amount),
        "unit": desk.hospital.clinical.drugs[task.drug].unit if task.drug else None,
        "route": task.route,
        "status": task.status,
        "started": desk.stamp(task.started),
    }


COMMANDS: tuple[type[Command], ...] = (CreateTask, CreateBatch, ListTasks, CancelTasks)
