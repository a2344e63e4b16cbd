"""Dealing with the lab and with imaging."""

from typing import Annotated, Literal

from pydantic import Field

from ward_sim import events as ev
from ward_sim.clock import HOUR, time_of_day
from ward_sim.commands.desk import HORIZON_DAYS, Desk, Json, Refusal
from ward_sim.commands.typed import Command, Id, Listing, Time, Write
from ward_sim.entries import Request
from ward_sim.scenario.clinical import Test
from ward_sim.scenario.values import AnyCase, Code, Priority, plain


class Catalog(Command):
    kind: Literal["diag_catalog"] = "diag_catalog"

    def run(self, desk: Desk) -> Json:
        clinical = desk.hospital.clinical
        return {
            "tests": [_test(code, test, desk) for code, test in clinical.tests.items()],
            "phlebotomy_rounds": [time_of_day(at) for at in desk.hospital.policy.phlebotomy_rounds],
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

    def run(self, desk: Desk) -> Json:
        desk.chart(self.patient)
        desk.order(self.order)
        draw_at = self._draw_at(desk)
        name = f"R{len(desk.record.requests) + 1}"
        what = (self.patient, self.order, self.test, self.priority)
        desk.emit(ev.TestRequested(desk.now, name, *what, draw_at))
        return {"request": {"id": name, "status": "requested", "draw_at": desk.stamp(draw_at)}}

    def _draw_at(self, desk: Desk) -> int | None:
        if desk.test(self.test).modality:
            if self.at is not None:
                fix = "Request it without --at, then choose its time with `diag book`."
                raise Refusal("malformed", f"{self.test} is imaging. {fix}")
            return None
        policy = desk.hospital.policy
        wanted = desk.now if self.at is None else desk.time_ahead(self.at)
        earliest = max(wanted, desk.now + policy.draw_notice_minutes)
        return earliest if self.priority == "stat" else policy.next_round(earliest)


class Slots(Command):
    kind: Literal["diag_slots"] = "diag_slots"
    test: Code
    start: Time | None = None
    hours: Annotated[int, Field(ge=1, le=HORIZON_DAYS * 24)] = 24

    def run(self, desk: Desk) -> Json:
        modality = _modality(self.test, desk)
        wanted = desk.now if self.start is None else desk.time(self.start)
        first = max(wanted, _first_bookable(desk))
        last = min(first + self.hours * HOUR, desk.now + HORIZON_DAYS * 24 * HOUR)
        taken = _our_bookings(modality, desk)
        free = (slot for slot in desk.hospital.slots(modality, first, last) if slot not in taken)
        return {"test": self.test, "modality": modality, "slots": [desk.stamp(s) for s in free]}


class Book(Write):
    kind: Literal["diag_book"] = "diag_book"
    request: Id
    slot: Time

    def run(self, desk: Desk) -> Json:
        request = desk.request(self.request)
        modality = _modality(request.test, desk)
        _must_be_waiting(request, "booked")
        slot, first = desk.time_ahead(self.slot), _first_bookable(desk)
        see = f"See `diag slots {request.test}`."
        if slot < first:
            said = f"Imaging needs notice: nothing before {desk.stamp(first)} can be booked."
            raise Refusal("no_slot", f"{said} {see}")
        ours = _our_bookings(modality, desk).get(slot, request)
        if ours is not request or slot not in desk.hospital.slots(modality, slot, slot):
            raise Refusal(
                "no_slot", f"There is no free {modality} slot at {desk.stamp(slot)}. {see}"
            )
        desk.emit(ev.SlotBooked(desk.now, request.id, slot))
        return {"request": {"id": request.id, "status": "booked", "slot": desk.stamp(slot)}}


class CancelRequest(Write):
    kind: Literal["diag_cancel"] = "diag_cancel"
    request: Id

    def run(self, desk: Desk) -> Json:
        # A stop order can come while the patient is on the way, and must still be obeyed.
        if (request := desk.request(self.request)).status != "in_transit":
            _must_be_waiting(request, "cancelled")
        desk.emit(ev.RequestChanged(desk.now, self.request, "cancelled"))
        return {"cancelled": [self.request]}


class RequestStatus(Listing):
    kind: Literal["diag_status"] = "diag_status"
    request: Id | None = None
    all: bool = False

    def run(self, desk: Desk) -> Json:
        patients, since = self.patients(desk), desk.since(self.since)
        among = [desk.request(self.request)] if self.request else desk.record.requests.values()
        closed = () if self.all or self.since or self.request else ("resulted", "cancelled")
        return {
            "requests": [
                _request(request, desk)
                for request in among
                if request.patient in patients
                and request.updated >= since
                and request.status not in closed
            ]
        }


class Chase(Write):
    """The reply is always the same, so chasing cannot tell whether a report is late."""

    kind: Literal["diag_chase"] = "diag_chase"
    request: Id

    def run(self, desk: Desk) -> Json:
        desk.emit(ev.Chased(desk.now, desk.request(self.request).id))
        return {"chased": self.request}


class Results(Listing):
    kind: Literal["diag_results"] = "diag_results"

    def run(self, desk: Desk) -> Json:
        since = desk.since(self.since)
        charts = [desk.record.charts[patient] for patient in self.patients(desk)]
        results = [result for chart in charts for result in chart.results if result.at >= since]
        return {"results": [_result(r, desk) for r in sorted(results, key=lambda r: r.at)]}


def _modality(test: str, desk: Desk) -> str:
    modality = desk.test(test).modality
    if modality is None:
        raise Refusal(
            "malformed", f"{test} is a lab test and has no slots. Requesting it is enough."
        )
    return modality


def _first_bookable(desk: Desk) -> int:
    return desk.now + desk.hospital.policy.booking_notice_minutes


def _our_bookings(modality: str, desk: Desk) -> dict[int, Request]:
    tests = desk.hospital.clinical.tests
    return {
        request.slot: request
        for request in desk.record.requests.values()
        if request.slot is not None and tests[request.test].modality == modality
    }


def _must_be_waiting(request: Request, verb: str) -> None:
    if request.status not in ("requested", "booked"):
        said = f"{request.id} is {request.status}, so it can no longer be {verb}."
        raise Refusal("too_late", f"{said} See `diag status {request.id}`.")


def _test(code: str, test: Test, desk: Desk) -> Json:
    turnaround = desk.hospital.policy.turnaround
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


def _request(request: Request, desk: Desk) -> Json:
    return {
        "id": request.id,
        "patient": request.patient,
        "order": request.order,
        "test": request.test,
        "priority": request.priority,
        "status": request.status,
        "requested": desk.stamp(request.requested),
        "draw_at": desk.stamp(request.draw_at),
        "slot": desk.stamp(request.slot),
        "performed": desk.stamp(request.performed),
        "rejected": desk.stamp(request.rejected),
        "cancelled_bookings": [
            {"at": desk.stamp(c.at), "slot": desk.stamp(c.slot), "missing": list(c.missing)}
            for c in request.turned_away
        ],
        "chased": [desk.stamp(at) for at in request.chased],
        "resulted": desk.stamp(request.result.at) if request.result else None,
    }


def _result(result: ev.ResultCharted, desk: Desk) -> Json:
    request, measures = desk.record.requests[result.request], desk.hospital.clinical.measures
    return {
        "request": request.id,
        "patient": result.patient,
        "order": request.order,
        "test": request.test,
        "taken": desk.stamp(result.taken),
        "charted": desk.stamp(result.at),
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
