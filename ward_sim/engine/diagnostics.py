"""Phlebotomy, the lab, transport and imaging."""

from ward_sim import events as ev
from ward_sim.clock import HOUR
from ward_sim.engine.floor import Floor, Phase, Process
from ward_sim.entries import Request
from ward_sim.record import fulfils
from ward_sim.scenario.orders import Diagnostic

# A late report that nobody chases turns up by itself, this long after it was promised.
UNCHASED_MINUTES = 8 * HOUR


class Diagnostics:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._slipped: set[tuple[str, str]] = set()
        self._overdue: dict[str, ev.ResultCharted] = {}
        floor.listen(ev.TestRequested, self._requested)
        floor.listen(ev.SlotBooked, self._booked)
        floor.listen(ev.Chased, self._chased)
        floor.listen(ev.Discharged, self._drop_requests)

    def _requested(self, event: ev.TestRequested) -> None:
        if event.draw_at is not None:
            request = self._floor.record.requests[event.request]
            self._floor.at(event.draw_at, Phase.DEPARTMENTS, self._draw_sample, request)

    def _booked(self, event: ev.SlotBooked) -> None:
        floor = self._floor
        request = floor.record.requests[event.request]
        fetched = event.slot - floor.policy.transport_minutes
        floor.at(fetched, Phase.CHECKS, self._check_booking, request, event.slot)

    def _drop_requests(self, discharge: ev.Discharged) -> None:
        for request in self._floor.record.requests.values():
            waiting = request.status in ("requested", "booked", "in_transit")
            if request.patient == discharge.patient and waiting:
                self._floor.emit(ev.RequestChanged(discharge.at, request.id, "cancelled"))

    def _draw_sample(self, request: Request) -> None:
        if request.status == "requested":
            self._perform(request)

    def _check_booking(self, request: Request, slot: int) -> None:
        floor = self._floor
        if request.status != "booked" or request.slot != slot:
            return
        needs = floor.scenario.clinical.tests[request.test].needs
        missing = tuple(need for need in needs if not self._prepared(request, need, slot))
        if not missing and not self._slips(request, "cancelled"):
            floor.emit(ev.RequestChanged(floor.now, request.id, "in_transit"))
            floor.at(slot, Phase.DEPARTMENTS, self._scan, request)
            return
        floor.emit(ev.BookingCancelled(floor.now, request.id, slot, missing))
        why = f"not in place: {', '.join(missing)}" if missing else "we need the scanner"
        text = f"The {floor.stamp(slot)} booking for {request.id} is cancelled; {why}."
        floor.tell(
            "booking_cancelled",
            "imaging",
            request.patient,
            text,
            request=request.id,
            missing=list(missing),
        )

    def _prepared(self, request: Request, need: str, slot: int) -> bool:
        policy, chart = self._floor.policy, self._floor.record.charts[request.patient]
        if need == "creatinine":
            oldest = slot - policy.creatinine_minutes
            return any("creatinine" in r.values and r.taken >= oldest for r in chart.results)
        latest = slot - policy.fasting_minutes if need == "fast" else slot
        return any(
            (care.action, care.order) == (need, request.order) and care.started <= latest
            for care in chart.care
        )

    def _scan(self, request: Request) -> None:
        if request.status == "in_transit":
            self._perform(request)

    def _perform(self, request: Request) -> None:
        floor = self._floor
        if not floor.on_ward(request.patient):
            floor.emit(ev.RequestChanged(floor.now, request.id, "cancelled"))
            return
        floor.emit(ev.RequestChanged(floor.now, request.id, "in_progress"))
        floor.env.process(self._report(request))

    def _report(self, request: Request) -> Process:
        floor, order = self._floor, self._floor.record.orders[request.order]
        result = self._result(request)
        extra = floor.scenario.clinical.tests[request.test].extra
        shortest, longest = floor.policy.turnaround(request.priority)
        key = ("turnaround", order.patient, order.key, request.test)
        ready = floor.now + extra + floor.draw(shortest, longest, *key)
        if request.draw_at is not None and self._slips(request, "rejected"):
            yield floor.until(ready, Phase.CHARTING)
            floor.emit(ev.RequestChanged(floor.now, request.id, "rejected"))
        elif self._slips(request, "late_report"):
            yield floor.until(floor.now + extra + longest, Phase.CHARTING)
            self._overdue[request.id] = result
            yield floor.until(floor.now + UNCHASED_MINUTES, Phase.CHARTING)
            if self._overdue.pop(request.id, None):
                self._chart(result)
        else:
            yield floor.until(ready, Phase.CHARTING)
            self._chart(result)

    def _result(self, request: Request) -> ev.ResultCharted:
        floor, test = self._floor, self._floor.scenario.clinical.tests[request.test]
        values = floor.physiology.read(request.patient, test.measures, floor.now)
        scripted = self._scripted(request)
        report = (scripted.report if scripted else None) or test.normal_report
        critical = bool(scripted and scripted.critical)
        now = floor.now
        return ev.ResultCharted(now, request.id, request.patient, now, values, report, critical)

    def _chased(self, chase: ev.Chased) -> None:
        if result := self._overdue.pop(chase.request, None):
            ready = chase.at + self._floor.policy.chased_minutes
            self._floor.at(ready, Phase.CHARTING, self._chart, result)

    def _chart(self, result: ev.ResultCharted) -> None:
        result.at = self._floor.now
        self._floor.emit(result)

    def _scripted(self, request: Request) -> Diagnostic | None:
        order = self._floor.record.orders[request.order]
        spec = self._floor.scripted(order)
        return spec if isinstance(spec, Diagnostic) and fulfils(request, order) else None

    def _slips(self, request: Request, slip: str) -> bool:
        """Each of an order's slips befalls the first attempt that gets that far."""
        scripted = self._scripted(request)
        if not scripted or slip not in scripted.slips or (request.order, slip) in self._slipped:
            return False
        self._slipped.add((request.order, slip))
        return True
