"""Giving nurses their tasks."""

from typing import Annotated, Literal

from pydantic import Field, SerializeAsAny

from ward_sim.commands.context import Context, Json, Refusal, find, find_all
from ward_sim.commands.excerpts import Excerpt, Excerpted
from ward_sim.commands.items import CheckedLater, check_each
from ward_sim.commands.typed import Command, Form, Id, Ids, Listing, Time, Word, Write, listed_under
from ward_sim.limits import BATCH_SIZE
from ward_sim.record import events as ev
from ward_sim.record.entries import Task
from ward_sim.scenario.values import Action, Amount, AnyCase, Code, Route, plain


class NewTask(Form):
    patient: Id
    order: Id
    action: Annotated[Literal[Action, "urine"], AnyCase]
    nurse: Id
    due: Time
    drug: Code | None = None
    amount: Word | None = None
    route: Annotated[Route, AnyCase] | None = None

    def checked(self, serial: int, ctx: Context) -> ev.TaskCreated:
        ctx.chart(self.patient)
        ctx.order(self.order)
        if self.action not in ctx.hospital.task_minutes:
            actions = ", ".join(ctx.hospital.task_minutes)
            raise Refusal("malformed", f"action: this ward has no {self.action}; choose {actions}.")
        what = (self.patient, self.order, self.action, ctx.nurse(self.nurse))
        due = ctx.time_ahead(self.due)
        dose = (self.drug, self._amount(ctx), self.route)
        return ev.TaskCreated(ctx.now, f"T{serial}", *what, due, *dose)

    def _amount(self, ctx: Context) -> float | None:
        if self.action != "give":
            if self.drug or self.amount or self.route:
                raise Refusal("malformed", "Only a give task takes a drug, an amount or a route.")
            return None
        if not (self.drug and self.amount and self.route):
            raise Refusal("malformed", "A give task needs a drug, an amount and a route.")
        drug = find(
            ctx.hospital.clinical.drugs, self.drug, "drug", f"ward orders show {self.order}"
        )
        try:
            amount = Amount.parse(self.amount)
            if ctx.hospital.expert and not amount.unit:
                raise ValueError("on this ward an amount needs its unit, like 5 mg or 4 units")
            return amount.to(drug.unit)
        except ValueError as error:
            raise Refusal("malformed", f"amount: {error}.") from None


class CreateTask(NewTask, Write):
    kind: Literal["task_create"] = "task_create"

    def run(self, ctx: Context) -> Json:
        return _create([self.checked(len(ctx.record.tasks) + 1, ctx)], ctx)


class CreateBatch(Write):
    kind: Literal["task_batch"] = "task_batch"
    tasks: Annotated[
        list[SerializeAsAny[Annotated[NewTask, CheckedLater]]],
        Field(min_length=1, max_length=BATCH_SIZE),
        listed_under("tasks"),
    ]

    def run(self, ctx: Context) -> Json:
        before = len(ctx.record.tasks)
        created = check_each(
            "tasks", self.tasks, lambda n, t: t.checked(before + n, ctx), "No task was created."
        )
        return _create(created, ctx)


class ListTasks(Excerpted, Listing):
    kind: Literal["task_list"] = "task_list"
    nurse: Id | None = None
    all: bool = False

    def read(self, ctx: Context, excerpt: Excerpt) -> Json:
        patients, since = self.patients(ctx), ctx.since(self.since)
        nurse = None if self.nurse is None else ctx.nurse(self.nurse)
        tasks = [
            task
            for task in ctx.record.tasks.values()
            if (self.all or self.since or task.status == "planned")
            and task.patient in patients
            and nurse in (None, task.nurse)
            and (task.due if task.started is None else task.started) >= since
        ]
        tasks.sort(key=lambda task: task.due)
        return {"tasks": excerpt.of(tasks, lambda task: _task(task, ctx))}


class CancelTasks(Write):
    kind: Literal["task_cancel"] = "task_cancel"
    tasks: Ids

    def run(self, ctx: Context) -> Json:
        names = list(dict.fromkeys(self.tasks))
        for task in find_all(ctx.record.tasks, names, "task", "ward task list --all"):
            if task.status != "planned":
                raise Refusal(
                    "too_late",
                    f"Only a planned task can be cancelled, and {task.id} is {task.status}. "
                    "Nothing was cancelled.",
                )
        for name in names:
            ctx.emit(ev.TaskChanged(ctx.now, name, "cancelled"))
        return {"cancelled": names}


def _create(tasks: list[ev.TaskCreated], ctx: Context) -> Json:
    for task in tasks:
        ctx.emit(task)
    return {"tasks": [{"id": task.task, "due": ctx.stamp(task.due)} for task in tasks]}


def _task(task: Task, ctx: Context) -> Json:
    return {
        "id": task.id,
        "patient": task.patient,
        "order": task.order,
        "action": task.action,
        "nurse": task.nurse,
        "due": ctx.stamp(task.due),
        "drug": task.drug,
        "amount": None if task.amount is None else plain(task.amount),
        "unit": ctx.hospital.clinical.drugs[task.drug].unit if task.drug else None,
        "route": task.route,
        "status": task.status,
        "started": ctx.stamp(task.started),
    }


COMMANDS: tuple[type[Command], ...] = (CreateTask, CreateBatch, ListTasks, CancelTasks)
