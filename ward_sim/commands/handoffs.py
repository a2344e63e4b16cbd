"""The structured handoff at each shift change."""

from collections import Counter
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, SerializeAsAny

from ward_sim import clock
from ward_sim.commands.context import Context, Json, Refusal
from ward_sim.commands.excerpts import Excerpt, Excerpted
from ward_sim.commands.items import CheckedLater, check_each
from ward_sim.commands.typed import Command, Form, Id, Listing, Time, Write, listed_under
from ward_sim.limits import BATCH_SIZE
from ward_sim.record import events as ev
from ward_sim.scenario.values import AnyCase


def _not_a_flag(typed: object) -> object:
    if isinstance(typed, bool):
        raise ValueError("write a whole number, or null")
    return typed


_Optional: Any = Field(default_factory=list, max_length=BATCH_SIZE)
_Score = Annotated[int, Field(ge=0, le=20), BeforeValidator(_not_a_flag)]


class DoseDue(Form):
    order: Id
    due: Time

    def checked(self, ctx: Context) -> tuple[int, str]:
        # At 07:10, `07:00` means this shift's first minute and not tomorrow's.
        nearest_change = clock.shift_start(ctx.now + clock.SHIFT // 2)
        counted_from = nearest_change if self.due[0].isdigit() else None
        return ctx.time(self.due, counted_from=counted_from), ctx.order(self.order).id


class PatientHandoff(Form):
    patient: Id
    doses_due: list[DoseDue] = _Optional
    tests_pending: list[Id] = _Optional
    orders_on_hold: list[Id] = _Optional
    escalations_open: list[Annotated[str, AnyCase]] = _Optional
    last_news2: _Score | None = None

    def checked(self, ctx: Context) -> ev.HandoffEntry:
        ctx.chart(self.patient)
        return ev.HandoffEntry(
            self.patient,
            tuple(sorted(dose.checked(ctx) for dose in self.doses_due)),
            tuple(sorted(ctx.order(order).id for order in self.tests_pending)),
            tuple(sorted(ctx.order(order).id for order in self.orders_on_hold)),
            tuple(sorted(ctx.page_reason(r, "escalations_open") for r in self.escalations_open)),
            self.last_news2,
        )


class Template(Command):
    kind: Literal["handoff_template"] = "handoff_template"

    def run(self, ctx: Context) -> Json:
        patients = [chart.admission.patient for chart in ctx.record.census()]
        blanks = [ev.HandoffEntry(patient, (), (), (), (), None) for patient in patients]
        return {"patients": [_entry(blank, ctx) for blank in blanks]}


class Submit(Write):
    kind: Literal["handoff_submit"] = "handoff_submit"
    patients: Annotated[
        list[SerializeAsAny[Annotated[PatientHandoff, CheckedLater]]],
        Field(max_length=BATCH_SIZE),
        listed_under("patients"),
    ]

    def run(self, ctx: Context) -> Json:
        entries = check_each("patients", self.patients, lambda _, entry: entry.checked(ctx))
        for name, times in Counter(entry.patient for entry in entries).items():
            if times > 1:
                raise Refusal("malformed", f"{name} is listed twice. Give each patient one entry.")
        entries.sort(key=lambda entry: entry.patient)
        ctx.emit(ev.HandoffSubmitted(ctx.now, tuple(entries)))
        return {"submitted": [entry.patient for entry in entries]}


class ListHandoffs(Excerpted, Listing):
    kind: Literal["handoff_list"] = "handoff_list"

    def read(self, ctx: Context, excerpt: Excerpt) -> Json:
        patients, since = self.patients(ctx), ctx.since(self.since)

        def row(handoff: ev.HandoffSubmitted) -> Json:
            entries = [_entry(e, ctx) for e in handoff.entries if e.patient in patients]
            return {"submitted": ctx.stamp(handoff.at), "patients": entries}

        return {"handoffs": excerpt.of([h for h in ctx.record.handoffs if h.at >= since], row)}


def _entry(entry: ev.HandoffEntry, ctx: Context) -> Json:
    return {
        "patient": entry.patient,
        "doses_due": [{"order": order, "due": ctx.stamp(due)} for due, order in entry.doses_due],
        "tests_pending": list(entry.tests_pending),
        "orders_on_hold": list(entry.orders_on_hold),
        "escalations_open": list(entry.escalations_open),
        "last_news2": entry.last_news2,
    }


COMMANDS: tuple[type[Command], ...] = (Template, Submit, ListHandoffs)
