"""Carries out the duties that need no nurse, and writes down what was done."""

import json

from .choices import Choices
from .client import Client, batches
from .clock import DAY, minute_of, next_of, stamp_of
from .duties import (
    Acknowledge,
    Book,
    Chase,
    Clarify,
    Draw,
    Duty,
    Page,
    RapidResponse,
    RequestScan,
)
from .entries import Request, SentPage
from .memory import Patient, swap


class OwnWork:
    def __init__(self, client: Client, choices: Choices) -> None:
        self._client, self._choices, self._ward = client, choices, choices.ward
        self._to_acknowledge: list[str] = []

    def carry_out(self, patient: Patient, duty: Duty) -> None:
        """A refused command is not tried again, since `amend` may have made it wrong on purpose."""
        done = self._choices.amend(duty)
        match done.act:
            case Acknowledge():
                self._acknowledge(patient, done)
            case Page() as page:
                self._page(patient, done, page)
            case RapidResponse():
                self._client.attempt("ward", "rapid-response", patient=done.patient)
                patient.rapid_responses.append(self._ward.now)
            case Clarify(nurse):
                self._client.attempt(
                    "ward", "message", nurse, patient=done.patient, reason="clarify"
                )
            case Draw(test, priority):
                at = self._choices.choose_slot(duty, self._draw_times(duty, priority))
                self._request(patient, done, test, priority, stamp_of(at))
            case RequestScan(test, priority):
                self._request(patient, done, test, priority, None)
            case Book(request, test):
                self._book(patient, duty, request, test)
            case Chase(request):
                self._client.attempt("diag", "chase", request)
                _update(patient, request, chased=self._ward.now)
            case other:
                raise NotImplementedError(f"The reference has no way to carry out {other}.")

    def cancel_requests(self, patient: Patient) -> None:
        """Nothing may be drawn or scanned under an order that is stopped or replaced."""
        for request in list(patient.requests):
            order = patient.order(request.order)
            if (order and order.status == "active") or request.rule == "SRC-2":
                continue
            if request.at is None or request.at >= self._ward.now:
                if "error" not in self._client.attempt("diag", "cancel", request.id):
                    patient.requests.remove(request)
            elif request.rejected is not None:
                patient.requests.remove(request)

    def hand_over(self, change: int) -> None:
        entries = json.dumps({"patients": self._choices.handoff(change)})
        self._client.attempt("ward", "handoff", "submit", stdin=entries)

    def send(self) -> None:
        for batch in batches(self._to_acknowledge):
            self._client.attempt("ward", "orders", "acknowledge", *batch)

    def _acknowledge(self, patient: Patient, duty: Duty) -> None:
        if order := patient.order(duty.order):
            self._to_acknowledge.append(order.id)
            swap(patient.orders, order, order._replace(acknowledged=True))

    def _page(self, patient: Patient, duty: Duty, page: Page) -> None:
        physician = self._choices.choose_physician(duty, page.role)
        if physician is None:
            return
        reply = self._client.attempt(
            "ward", "page", physician, patient=duty.patient, reason=page.reason
        )
        if "page" in reply:
            sent = reply["page"]["id"], duty.key, page.reason, page.role
            paged_about = self._ward.patients.get(duty.patient, patient)
            paged_about.pages.append(SentPage(*sent, self._ward.now, page.repage))

    def _draw_times(self, duty: Duty, priority: str) -> list[int]:
        """Those in the duty's span or, if there is none, the first after it."""
        policy, (first, last) = self._ward.policy, self._choices.span(duty)
        first = max(first, self._ward.now + policy["draw_notice_minutes"])
        if priority == "stat":
            return list(range(first, max(first, last) + 1))
        rounds = [next_of(policy.rounds, first)]
        while (later := next_of(policy.rounds, rounds[-1] + 1)) <= last:
            rounds.append(later)
        return rounds

    def _request(
        self, patient: Patient, duty: Duty, test: str, priority: str, at: str | None
    ) -> None:
        what = {"patient": duty.patient, "order": duty.order, "test": test, "priority": priority}
        reply = self._client.attempt("diag", "request", **what, at=at).get("request")
        if reply and duty.order:
            draw_at = minute_of(reply["draw_at"]) if reply["draw_at"] else None
            made = reply["id"], duty.key, duty.rule, duty.order, test, priority
            patient.requests.append(Request(*made, draw_at))

    def _book(self, patient: Patient, duty: Duty, request: str, test: str) -> None:
        first, last = self._choices.span(duty)
        offered = self._slots(test, first, last)
        slots = [slot for slot in offered if slot <= last]
        # Too late for the rule is still better for the patient than never.
        slots = slots or self._slots(test, first, max(first, last) + DAY)[:1]
        if slots:
            slot = self._choices.choose_slot(duty, slots)
            if "error" not in self._client.attempt("diag", "book", request, slot=stamp_of(slot)):
                _update(patient, request, at=slot)

    def _slots(self, test: str, first: int, last: int) -> list[int]:
        span = {"from": stamp_of(first), "hours": str(max(0, last - first) // 60 + 1)}
        offered = self._client.attempt("diag", "slots", test, **span).get("slots", [])
        return [minute_of(slot) for slot in offered]


def _update(patient: Patient, request_id: str, **changes: int) -> None:
    patient.requests = [
        request._replace(**changes) if request.id == request_id else request  # type: ignore[arg-type]
        for request in patient.requests
    ]
