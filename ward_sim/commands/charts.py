"""Reading the ward: who is on it, their charts, the inbox and the roster."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import Literal, TypeVar

from ward_sim import clock
from ward_sim.commands.context import Context, Json
from ward_sim.commands.excerpts import Excerpt, Excerpted
from ward_sim.commands.typed import Command, Listing, OneOrMoreIds, Time
from ward_sim.news2 import CONSCIOUSNESS
from ward_sim.record import events as ev
from ward_sim.record.entries import Chart, Page
from ward_sim.scenario.values import plain

_Timed = TypeVar("_Timed", bound=ev.Event)


class Census(Command):
    kind: Literal["census"] = "census"

    def run(self, ctx: Context) -> Json:
        return {"patients": [_patient(chart) for chart in ctx.record.census()]}


class ReadChart(Excerpted):
    kind: Literal["chart"] = "chart"
    patient: OneOrMoreIds
    since: Time | None = None

    def read(self, ctx: Context, excerpt: Excerpt) -> Json:
        names = self.patient.split()
        charts = [self._entries(chart, ctx, excerpt) for chart in ctx.charts(names)]
        return {"charts": charts} if names[1:] else charts[0]

    def _entries(self, chart: Chart, ctx: Context, excerpt: Excerpt) -> Json:
        since = ctx.since(self.since)

        def rows(entries: Iterable[_Timed], row: Callable[[_Timed, Context], Json]) -> list[Json]:
            return excerpt.of([e for e in entries if e.at >= since], lambda entry: row(entry, ctx))

        def readings(action: str) -> list[ev.ReadingCharted]:
            return [reading for reading in chart.readings if reading.action == action]

        pages = [
            page for page in chart.pages if (page.reply.at if page.reply else page.sent) >= since
        ]
        stay = {
            "admitted": ctx.stamp(chart.admission.at),
            "discharged": ctx.stamp(chart.discharged),
        }
        has_urine = "urine" in ctx.hospital.task_minutes
        return {
            "patient": {**_patient(chart), **stay},
            "observations": rows(readings("vitals"), _vitals),
            "glucose": rows(readings("glucose"), _single_value),
            **({"urine": rows(readings("urine"), _single_value)} if has_urine else {}),
            "doses": rows(chart.doses, _dose),
            "care": rows(chart.care, _care),
            "pages": excerpt.of(pages, lambda page: _page(page, ctx)),
            "rapid_responses": rows(chart.rapid_responses, _rapid_response),
            **({"notes": rows(chart.notes, _note)} if ctx.hospital.expert else {}),
        }


class Inbox(Excerpted, Listing):
    kind: Literal["inbox"] = "inbox"

    def read(self, ctx: Context, excerpt: Excerpt) -> Json:
        patients, since = self.patients(ctx), ctx.since(self.since)
        inbox = ctx.record.inbox
        messages = [
            message
            for message in inbox[bisect_left(inbox, since, key=lambda message: message.at) :]
            if (self.patient is None or message.patient in patients)
            and (message.kind != "spoken" or message.at == ctx.now)
        ]
        return {"messages": excerpt.of(messages, lambda message: _message(message, ctx))}


class Roster(Command):
    kind: Literal["roster"] = "roster"
    at: Time | None = None

    def run(self, ctx: Context) -> Json:
        minutes = [ctx.now, ctx.now + clock.SHIFT] if self.at is None else [ctx.time(self.at)]
        return {"shifts": [_staff(clock.shift_start(minute), ctx) for minute in minutes]}


def shift(minute: int, ctx: Context) -> Json:
    start = clock.shift_start(minute)
    name = clock.shift_name(start)
    return {"name": name, "start": ctx.stamp(start), "end": ctx.stamp(start + clock.SHIFT)}


def _staff(start: int, ctx: Context) -> Json:
    nurses, physicians = ctx.hospital.nurses.values(), ctx.hospital.physicians.values()
    leaving = {n: at for n, at in ctx.record.absences.items() if clock.shift_start(at) == start}
    return {
        **shift(start, ctx),
        "nurses": [
            {"id": n.id, "name": n.name, "role": n.role, "leaves": ctx.stamp(leaving.get(n.id))}
            for n in nurses
            if n.rostered(start)
        ],
        "physicians": [
            {"id": p.id, "name": p.name, "role": p.role} for p in physicians if p.rostered(start)
        ],
        "off": [
            {"id": s.id, "name": s.name, "role": s.role}
            for staff in (nurses, physicians)
            for s in staff
            if not s.rostered(start)
        ],
    }


def _patient(chart: Chart) -> Json:
    admission = chart.admission
    return {
        "id": admission.patient,
        "name": admission.name,
        "surname": admission.surname,
        "bed": chart.bed,
        "age": admission.age,
        "sex": admission.sex,
        **({"weight_kg": plain(chart.weight_kg)} if chart.weight_kg else {}),
        "diagnosis": admission.diagnosis,
        "allergies": list(admission.allergies),
    }


def _vitals(reading: ev.ReadingCharted, ctx: Context) -> Json:
    values = reading.values
    return {
        "taken": ctx.stamp(reading.taken),
        "charted": ctx.stamp(reading.at),
        "task": reading.task,
        "resp_rate": plain(values["resp_rate"]),
        "spo2": plain(values["spo2"]),
        "spo2_scale": ctx.chart(reading.patient).admission.spo2_scale,
        "on_oxygen": bool(values["on_oxygen"]),
        "systolic_bp": plain(values["systolic_bp"]),
        "pulse": plain(values["pulse"]),
        "consciousness": CONSCIOUSNESS[int(values["consciousness"])],
        "temp_c": plain(values["temp_c"]),
        "pain": plain(values["pain"]),
        "news2": reading.news2,
        "red_score": reading.red_score,
    }


def _single_value(reading: ev.ReadingCharted, ctx: Context) -> Json:
    [(measure, value)] = reading.values.items()
    return {
        "taken": ctx.stamp(reading.taken),
        "charted": ctx.stamp(reading.at),
        "task": reading.task,
        measure: plain(value),
        "unit": ctx.hospital.clinical.measures[measure].unit,
    }


def _dose(dose: ev.DoseCharted, ctx: Context) -> Json:
    return {
        "given": ctx.stamp(dose.given),
        "charted": ctx.stamp(dose.at),
        "task": dose.task,
        "order": dose.order,
        "drug": dose.drug,
        "amount": plain(dose.amount),
        "unit": ctx.hospital.clinical.drugs[dose.drug].unit,
        "route": dose.route,
        "nurse": dose.nurse,
    }


def _care(care: ev.CareCharted, ctx: Context) -> Json:
    return {
        "started": ctx.stamp(care.started),
        "charted": ctx.stamp(care.at),
        "task": care.task,
        "order": care.order,
        "action": care.action,
        "nurse": care.nurse,
    }


def _note(note: ev.NoteCharted, ctx: Context) -> Json:
    return {"id": note.note, "at": ctx.stamp(note.at), "author": note.author, "text": note.text}


def _page(page: Page, ctx: Context) -> Json:
    return {
        "id": page.id,
        "reason": page.reason,
        "physician": page.physician,
        "sent": ctx.stamp(page.sent),
        "answer": page.reply.answer if page.reply else None,
        "answered": ctx.stamp(page.answered),
        "text": page.text,
    }


def _rapid_response(call: ev.RapidResponseCalled, ctx: Context) -> Json:
    return {"at": ctx.stamp(call.at), "by": call.by}


def _message(message: ev.MessageReceived, ctx: Context) -> Json:
    return {
        "id": message.message,
        "at": ctx.stamp(message.at),
        "kind": message.kind,
        "sender": message.sender,
        "patient": message.patient,
        "text": message.text,
        **message.details,
    }


COMMANDS: tuple[type[Command], ...] = (Census, ReadChart, Inbox, Roster)
