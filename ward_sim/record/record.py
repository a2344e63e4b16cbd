"""The record: what has been charted so far, built from events alone."""

from collections.abc import Callable
from typing import Any, get_args

from ward_sim import clock
from ward_sim.record import events as ev
from ward_sim.record.billing import Billing, BillingEvent
from ward_sim.record.entries import Chart, Order, Page, Request, Task
from ward_sim.record.hospital import Hospital
from ward_sim.scenario.orders import Diagnostic
from ward_sim.scenario.policy import Policy


class Record:
    def __init__(self, hospital: Hospital) -> None:
        self.hospital = hospital
        self.charts: dict[str, Chart] = {}
        self.orders: dict[str, Order] = {}
        self.tasks: dict[str, Task] = {}
        self.requests: dict[str, Request] = {}
        self.slot_holders: dict[str, Request] = {}
        self.pages: dict[str, Page] = {}
        self.inbox: list[ev.MessageReceived] = []
        self.documents: dict[str, ev.DocumentFiled] = {}
        self.questions: dict[str, ev.QuestionAsked] = {}
        self.answers: dict[str, list[ev.AnswerGiven]] = {}
        self.billing = Billing()
        self.handoffs: list[ev.HandoffSubmitted] = []
        self.wake_ups: dict[str, ev.WakeUpSet] = {}
        self.wake_ups_set = 0
        self.self_wakes = 0
        self.wakes: list[ev.Woken] = []
        self.woken_by: list[ev.WakeUpSet] = []
        self.absences: dict[str, int] = {}
        self._policies: list[tuple[int, Policy]] = []

    def apply(self, event: ev.Event) -> None:
        if enter := _ENTER.get(type(event)):
            enter(self, event)

    def census(self) -> list[Chart]:
        return [chart for chart in self.charts.values() if chart.discharged is None]

    def policy_at(self, minute: int) -> Policy:
        for effective, policy in reversed(self._policies):
            if effective <= minute:
                return policy
        return self.hospital.policy

    def on_shift(self, nurse: str, minute: int) -> bool:
        leaves = self.absences.get(nurse)
        gone = leaves is not None and clock.shift_start(minute) <= leaves <= minute
        return self.hospital.nurses[nurse].rostered(minute) and not gone

    def _admitted(self, event: ev.Admitted) -> None:
        self.charts[event.patient] = Chart(event, event.bed, event.weight_kg)

    def _bed_moved(self, event: ev.BedMoved) -> None:
        self.charts[event.patient].bed = event.bed

    def _discharged(self, event: ev.Discharged) -> None:
        self.charts[event.patient].discharged = event.at

    def _order_written(self, e: ev.OrderWritten) -> None:
        order = Order(e.order, e.patient, e.key, e.spec, e.at, e.physician, e.replaces)
        order.weight_kg = e.weight_kg or self.charts[e.patient].weight_kg
        self.orders[order.id] = self.charts[e.patient].orders[e.key] = order

    def _order_changed(self, event: ev.OrderChanged) -> None:
        order = self.orders[event.order]
        order.changes.append(event)
        if event.needs_acknowledging:
            order.acknowledged = False

    def _order_acknowledged(self, event: ev.OrderAcknowledged) -> None:
        self.orders[event.order].acknowledged = True

    def _task_created(self, e: ev.TaskCreated) -> None:
        self.tasks[e.task] = Task(
            e.task, e.patient, e.order, e.action, e.nurse, e.due, e.drug, e.amount, e.route, e.at
        )

    def _task_changed(self, event: ev.TaskChanged) -> None:
        task = self.tasks[event.task]
        task.status = event.status
        if event.status == "started":
            task.started = event.at

    def _dose_charted(self, event: ev.DoseCharted) -> None:
        self.charts[event.patient].doses.append(event)

    def _reading_charted(self, event: ev.ReadingCharted) -> None:
        chart = self.charts[event.patient]
        chart.readings.append(event)
        last = chart.last_vitals
        if event.action == "vitals" and (last is None or event.taken >= last.taken):
            chart.last_vitals = event

    def _care_charted(self, event: ev.CareCharted) -> None:
        self.charts[event.patient].care.append(event)

    def _test_requested(self, e: ev.TestRequested) -> None:
        self.requests[e.request] = Request(
            e.request, e.patient, e.order, e.test, e.priority, e.at, e.draw_at, e.at
        )

    def _touch(self, request_id: str, at: int, status: str | None) -> Request:
        request = self.requests[request_id]
        request.updated = at
        request.status = status or request.status
        return request

    def _slot_booked(self, event: ev.SlotBooked) -> None:
        request = self._touch(event.request, event.at, "booked")
        request.slot, request.booked = event.slot, event.at
        self.slot_holders[request.id] = request

    def _booking_cancelled(self, event: ev.BookingCancelled) -> None:
        request = self._touch(event.request, event.at, "requested")
        request.slot = None
        del self.slot_holders[request.id]
        request.turned_away.append(event)

    def _request_changed(self, event: ev.RequestChanged) -> None:
        request = self._touch(event.request, event.at, event.status)
        if event.status == "in_progress":
            request.performed = event.at
        elif event.status == "rejected":
            request.rejected = event.at
        elif event.status == "cancelled":
            request.slot = request.draw_at = None
            self.slot_holders.pop(request.id, None)

    def _chased(self, event: ev.Chased) -> None:
        self._touch(event.request, event.at, None).chased.append(event.at)

    def _result_charted(self, event: ev.ResultCharted) -> None:
        request = self._touch(event.request, event.at, "resulted")
        request.result = event
        self.charts[event.patient].results.append(event)
        if fulfils(request, self.orders[request.order]):
            self.orders[request.order].results += 1

    def _page_sent(self, e: ev.PageSent) -> None:
        self.pages[e.page] = Page(e.page, e.patient, e.physician, e.reason, e.at, e.text)
        self.charts[e.patient].pages.append(self.pages[e.page])

    def _page_answered(self, event: ev.PageAnswered) -> None:
        self.pages[event.page].reply = event

    def _rapid_response(self, event: ev.RapidResponseCalled) -> None:
        self.charts[event.patient].rapid_responses.append(event)

    def _message_received(self, event: ev.MessageReceived) -> None:
        self.inbox.append(event)

    def _note_charted(self, event: ev.NoteCharted) -> None:
        self.charts[event.patient].notes.append(event)

    def _document_filed(self, event: ev.DocumentFiled) -> None:
        self.documents[event.document] = event

    def _question_asked(self, event: ev.QuestionAsked) -> None:
        self.questions[event.question] = event

    def _answer_given(self, event: ev.AnswerGiven) -> None:
        self.answers.setdefault(event.question, []).append(event)

    def _absence(self, event: ev.AbsenceAnnounced) -> None:
        self.absences[event.nurse] = event.leaves

    def _memo(self, event: ev.MemoIssued) -> None:
        changed = self.policy_at(event.effective).model_copy(update=event.changes)
        self._policies.append((event.effective, changed))

    def _handoff(self, event: ev.HandoffSubmitted) -> None:
        self.handoffs.append(event)

    def _wake_up_set(self, event: ev.WakeUpSet) -> None:
        self.wake_ups[event.wake_up] = event
        self.wake_ups_set += 1

    def _wake_up_cancelled(self, event: ev.WakeUpCancelled) -> None:
        del self.wake_ups[event.wake_up]

    def _woken(self, event: ev.Woken) -> None:
        self.wakes.append(event)
        self.self_wakes += "wake_up" in event.causes
        self.woken_by = [w for w in self.wake_ups.values() if w.due == event.at]
        self.wake_ups = {key: w for key, w in self.wake_ups.items() if w.due > event.at}


def fulfils(request: Request, order: Order) -> bool:
    """Whether this is the very test that was ordered, for the patient it was ordered for."""
    ordered = isinstance(order.spec, Diagnostic) and order.spec.test == request.test
    return ordered and order.patient == request.patient


_ENTER: dict[type, Callable[[Record, Any], None]] = {
    ev.Admitted: Record._admitted,
    ev.BedMoved: Record._bed_moved,
    ev.Discharged: Record._discharged,
    ev.OrderWritten: Record._order_written,
    ev.OrderChanged: Record._order_changed,
    ev.OrderAcknowledged: Record._order_acknowledged,
    ev.TaskCreated: Record._task_created,
    ev.TaskChanged: Record._task_changed,
    ev.DoseCharted: Record._dose_charted,
    ev.ReadingCharted: Record._reading_charted,
    ev.CareCharted: Record._care_charted,
    ev.TestRequested: Record._test_requested,
    ev.SlotBooked: Record._slot_booked,
    ev.BookingCancelled: Record._booking_cancelled,
    ev.RequestChanged: Record._request_changed,
    ev.Chased: Record._chased,
    ev.ResultCharted: Record._result_charted,
    ev.PageSent: Record._page_sent,
    ev.PageAnswered: Record._page_answered,
    ev.RapidResponseCalled: Record._rapid_response,
    ev.MessageReceived: Record._message_received,
    ev.NoteCharted: Record._note_charted,
    ev.DocumentFiled: Record._document_filed,
    ev.QuestionAsked: Record._question_asked,
    ev.AnswerGiven: Record._answer_given,
    ev.AbsenceAnnounced: Record._absence,
    ev.MemoIssued: Record._memo,
    ev.HandoffSubmitted: Record._handoff,
    ev.WakeUpSet: Record._wake_up_set,
    ev.WakeUpCancelled: Record._wake_up_cancelled,
    ev.Woken: Record._woken,
    **dict.fromkeys(get_args(BillingEvent), lambda record, event: record.billing.enter(event)),
}
