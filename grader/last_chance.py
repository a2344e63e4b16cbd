"""The last minute at which the coordinator could have changed each part of a grade.

That is often the deadline, but not always: a routine sample due by 14:00 must be requested in time
for the 11:00 round. Stretches and rewards by wake use it to tell whose fault a miss was.

- For most misses it is the deadline.
- For a sample it is the last minute to request it: 10:45 in that example.
- For a scan, its preparation or its rebooking, it is the last minute to start preparing for the
  last slot that is in time.
- For a wrong dose, a surplus task or a gate that one fires, it is the task's start, since the task
  could be cancelled until then.
- For any other gate it is the minute of the firing or, for a collapse, the minute before.
- What followed from a miss has that miss's last chance.
"""

from collections.abc import Sequence

from grader.grade import Entry, GateEvidence, Grade
from grader.rulebook import DOSES
from ward_sim.record.entries import Order
from ward_sim.record.record import Record
from ward_sim.scenario.orders import Diagnostic


class LastChances:
    def __init__(self, grade: Grade, record: Record) -> None:
        self._record, self._policy = record, record.hospital.policy
        self._entries = {entry["id"]: entry for entry in grade.obligations}

    def of_entry(self, entry: Entry) -> int:
        """What followed from a miss shares that miss's last chance."""
        if cause := self._entries.get(entry["caused_by"] or ""):
            return self.of_entry(cause)
        deadline = self._minute(entry["deadline"])
        order = self._record.orders.get(entry["order"] or "")
        if entry["rule"] in DOSES and entry["done"] and not entry["met"]:
            # A wrong or early dose cannot be put right by giving another.
            return min(deadline, self._minute(entry["done"]))
        if order and isinstance(order.spec, Diagnostic):
            last = self._of_test(entry["rule"], order, order.spec, deadline)
            return max(last, self._minute(entry["known"]))
        return deadline

    def of_firing(self, firing: GateEvidence) -> int:
        if cause := self._entries.get(firing["caused_by"] or ""):
            return self.of_entry(cause)
        at = self._minute(firing["time"])
        calls = self._record.charts[firing["patient"]].rapid_responses
        # A collapse is found before the coordinator acts in that minute. A task starts after.
        collapse = not firing["ids"] and any((c.at, c.by) == (at, "bedside") for c in calls)
        return at - 1 if collapse else at

    def _of_test(self, rule: str, order: Order, spec: Diagnostic, deadline: int) -> int:
        match rule:
            case "DX-1":
                return self._policy.last_draw_request(spec.priority, deadline)
            case "DX-2":
                draw = self._policy.last_draw_request(spec.priority, deadline)
                return min([draw, *self._doses_first(order, spec)])
            case "DX-3":
                return self._policy.last_draw_request("stat", deadline)
            case "DX-5" | "DX-6" | "DX-7":
                return self._of_scan(rule, order, spec, deadline)
        return deadline

    def _doses_first(self, order: Order, spec: Diagnostic) -> list[int]:
        """When each dose started that should have waited for this sample."""
        record = self._record
        medicine = record.charts[order.patient].orders.get(spec.before or "")
        draws = (r.performed for r in record.requests.values() if r.order == order.id)
        drawn = min(filter(None, draws), default=record.hospital.end)
        doses = (task for task in record.tasks.values() if medicine and task.order == medicine.id)
        starts = filter(None, (task.started for task in doses if task.action == "give"))
        return [start for start in starts if (spec.not_before or order.written) <= start < drawn]

    def _of_scan(self, rule: str, order: Order, spec: Diagnostic, deadline: int) -> int:
        hospital = self._record.hospital
        test = hospital.clinical.tests[spec.test]
        slots = hospital.slots(test.modality or "", order.written, deadline)
        requests = (r for r in self._record.requests.values() if r.order == order.id)
        unprepared = [away for request in requests for away in request.turned_away if away.missing]
        # Either book the last slot and prepare from nothing, or finish preparing for a slot booked.
        ways: list[tuple[int, Sequence[str]]] = [(max(slots, default=deadline), test.needs)]
        ways += ((away.slot, away.missing) for away in unprepared if away.slot <= deadline)
        last = max(slot - self._policy.preparation_minutes(needs) for slot, needs in ways)
        if rule == "DX-5" and unprepared:
            # DX-5 fails for good at imaging's check, and a booking can be moved until then.
            return min(last, unprepared[0].at - 1)
        return last

    def _minute(self, stamp: str) -> int:
        return self._record.hospital.calendar.parse(stamp, 0)
