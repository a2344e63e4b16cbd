"""Dealing with the lab and with imaging."""

from typing import Annotated, Literal

from pydantic import Field

from ward_sim.clock import HOUR, time_of_day
from ward_sim.commands.context import HORIZON_DAYS, Context, Json, Refusal
from ward_sim.commands.excerpts import Excerpt, Excerpted
from ward_sim.commands.typed import Command, Id, Listing, OneOrMoreIds, Time, Write
from ward_sim.record import events as ev
from ward_sim.record.entries import Request
from ward_sim.scenario.clinical import Test
from ward_sim.scenario.values import AnyCase, Code, Priority, plain

_CHASES_LISTED = 20
"""Past this many, the chases of one minute are shown as one."""


class Catalog(Command):
    kind: Literal["diag_catalog"] = "diag_catalog"

    def run(self, ctx: Context) -> Json:
        clinical = ctx.hospital.clinical
        return {
            "tests": [_test(code, test, ctx) for code, test in clinical.tests.items()],
            "phlebotomy_rounds": [time_of_day(at) for at in ctx.hospital.policy.phlebotomy_rounds],
            "modalities": [
                {
                    "id": name,
                    "opens": time_of_day(hours.opens),
                    "last_slot": time_of_day(hours.last_slot),
                    "every": hours.every,
                }
                for name, hours in clinical.modalities.items()
            ],
        }


class RequestTest(Write):
    kind: Literal["diag_request"] = "diag_request"
    patient: Id
    order: Id
    test: Code
    priority: Annotated[Priority, AnyCase]
    at: Time | None = None

    def run(self, ctx: Context) -> Json:
        ctx.chart(self.patient)
        ctx.order(self.order)
        draw_at = self._draw_at(ctx)
        name = f"R{len(ctx.record.requests) + 1}"
        what = (self.patient, self.order, self.test, self.priority)
        ctx.emit(ev.TestRequested(ctx.now, name, *what, draw_at))
        return {"request": {"id": name, "status": "requested", "draw_at": ctx.stamp(draw_at)}}

    def _draw_at(self, ctx: Context) -> int | None:
        if ctx.test(self.test).modality:
            if self.at is not None:
                fix = "Request it without --at, then choose its time with `diag book`."
                raise Refusal("malformed", f"{self.test} is imaging. {fix}")
            return None
        policy = ctx.hospital.policy
        wanted = ctx.now if self.at is None else ctx.time_ahead(self.at)
        earliest = max(wanted, ctx.now + policy.draw_notice_minutes)
        return earliest if self.priority == "stat" else policy.next_round(earliest)


class Slots(Command):
    kind: Literal["diag_slots"] = "diag_slots"
    test: Code
    start: Time | None = None
    hours: Annotated[int, Field(ge=1, le=HORIZON_DAYS * 24)] = 24

    def run(self, ctx: Context) -> Json:
        modality = _modality(self.test, ctx)
        wanted = ctx.now if self.start is None else ctx.time(self.start)
        first = max(wanted, _first_bookable(ctx))
        last = min(first + self.hours * HOUR, ctx.now + HORIZON_DAYS * 24 * HOUR)
        taken = _our_bookings(modality, ctx)
        free = (slot for slot in ctx.hospital.slots(modality, first, last) if slot not in taken)
        return {"test": self.test, "modality": modality, "slots": [ctx.stamp(s) for s in free]}


class Book(Write):
    kind: Literal["diag_book"] = "diag_book"
    request: Id
    slot: Time

    def run(self, ctx: Context) -> Json:
        request = ctx.request(self.request)
        modality = _modality(request.test, ctx)
        _must_be_waiting(request, "booked")
        slot, first = ctx.time_ahead(self.slot), _first_bookable(ctx)
        see = f"See `diag slots {request.test}`."
        if slot < first:
            said = f"Imaging needs notice: nothing before {ctx.stamp(first)} can be booked."
            raise Refusal("no_slot", f"{said} {see}")
        ours = _our_bookings(modality, ctx).get(slot, request)
        if ours is not request or slot not in ctx.hospital.slots(modality, slot, slot):
            raise Refusal(
                "no_slot", f"There is no free {modality} slot at {ctx.stamp(slot)}. {see}"
            )
        ctx.emit(ev.SlotBooked(ctx.now, request.id, slot))
        return {"request": {"id": request.id, "status": "booked", "slot": ctx.stamp(slot)}}


class CancelRequest(Write):
    kind: Literal["diag_cancel"] = "diag_cancel"
    request: OneOrMoreIds

    def run(self, ctx: Context) -> Json:
        requests = ctx.requests(self.request.split())
        for request in requests:
            # A stop order can come while the patient is on the way, and must still be obeyed.
            if request.status != "in_transit":
                _must_be_waiting(request, "cancelled")
        for request in requests:
            ctx.emit(ev.RequestChanged(ctx.now, request.id, "cancelled"))
        return {"cancelled": [request.id for request in requests]}


class RequestStatus(Excerpted, Listing):
    kind: Literal["diag_status"] = "diag_status"
    request: OneOrMoreIds | None = None
    all: bool = False

    def read(self, ctx: Context, excerpt: Excerpt) -> Json:
        patients, since = self.patients(ctx), ctx.since(self.since)
        among = ctx.requests(self.request.split()) if self.request else ctx.record.requests.values()
        closed = () if self.all or self.since or self.request else ("resulted", "cancelled")
        requests = [
            request
            for request in among
            if request.patient in patients
            and request.updated >= since
            and request.status not in closed
        ]
        return {"requests": excerpt.of(requests, lambda request: _request(request, ctx))}


class Chase(Write):
    """The reply is always the same, so chasing cannot tell whether a report is late."""

    kind: Literal["diag_chase"] = "diag_chase"
    request: OneOrMoreIds

    def run(self, ctx: Context) -> Json:
        names = self.request.split()
        for request in ctx.requests(names):
            ctx.emit(ev.Chased(ctx.now, request.id))
        return {"chased": names if names[1:] else names[0]}


class Results(Excerpted, Listing):
    kind: Literal["diag_results"] = "diag_results"

    def read(self, ctx: Context, excerpt: Excerpt) -> Json:
        since = ctx.since(self.since)
        charts = [ctx.record.charts[patient] for patient in self.patients(ctx)]
        results = [result for chart in charts for result in chart.results if result.at >= since]
        results.sort(key=lambda result: result.at)
        return {"results": excerpt.of(results, lambda result: _result(result, ctx))}


def _modality(test: str, ctx: Context) -> str:
    modality = ctx.test(test).modality
    if modality is None:
        raise Refusal(
            "malformed", f"{test} is a lab test and has no slots. Requesting it is enough."
        )
    return modality


def _first_bookable(ctx: Context) -> int:
    return ctx.now + ctx.hospital.policy.booking_notice_minutes


def _our_bookings(modality: str, ctx: Context) -> dict[int, Request]:
    tests = ctx.hospital.clinical.tests
    return {
        request.slot: request
        for request in ctx.record.slot_holders.values()
        if request.slot is not None and tests[request.test].modality == modality
    }


def _must_be_waiting(request: Request, verb: str) -> None:
    if request.status not in ("requested", "booked"):
        said = f"{request.id} is {request.status}, so it can no longer be {verb}."
        raise Refusal("too_late", f"{said} See `diag status {request.id}`.")


def _test(code: str, test: Test, ctx: Context) -> Json:
    turnaround = ctx.hospital.policy.turnaround
    return {
        "id": code,
        "label": test.label,
        "modality": test.modality,
        "measures": list(test.measures),
        "needs": list(test.needs),
        "turnaround": {
            priority: [minutes + test.extra for minutes in turnaround(priority)]
            for priority in ("stat", "routine")
        },
    }


def _request(request: Request, ctx: Context) -> Json:
    chased = request.chased if len(request.chased) <= _CHASES_LISTED else {*request.chased}
    return {
        "id": request.id,
        "patient": request.patient,
        "order": request.order,
        "test": request.test,
        "priority": request.priority,
        "status": request.status,
        "requested": ctx.stamp(request.requested),
        "draw_at": ctx.stamp(request.draw_at),
        "slot": ctx.stamp(request.slot),
        "performed": ctx.stamp(request.performed),
        "rejected": ctx.stamp(request.rejected),
        "cancelled_bookings": [
            {"at": ctx.stamp(c.at), "slot": ctx.stamp(c.slot), "missing": list(c.missing)}
            for c in request.turned_away
        ],
        "chased": [ctx.stamp(at) for at in sorted(chased)],
        "resulted": ctx.stamp(request.result.at) if request.result else None,
    }


def _result(result: ev.ResultCharted, ctx: Context) -> Json:
    request, measures = ctx.record.requests[result.request], ctx.hospital.clinical.measures
    return {
        "request": request.id,
        "patient": result.patient,
        "order": request.order,
        "test": request.test,
        "taken": ctx.stamp(result.taken),
        "charted": ctx.stamp(result.at),
        "values": {name: plain(value) for name, value in result.values.items()},
        "units": {name: measures[name].unit for name in result.values},
        "report": result.report,
        "critical_report": result.critical_report,
    }


COMMANDS: tuple[type[Command], ...] = (
    Catalog,
    RequestTest,
    Slots,
    Book,
    CancelRequest,
    RequestStatus,
    Chase,
    Results,
)
