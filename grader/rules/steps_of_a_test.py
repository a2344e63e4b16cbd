"""Manual section 5: the steps of one test order (DX-1 to DX-8)."""

from collections.abc import Iterator
from dataclasses import replace

from grader.ledger import Attempt, Obligation
from grader.measurements import Measurement
from grader.play import Play
from ward_sim.clock import START
from ward_sim.record.entries import Order, Request
from ward_sim.scenario.orders import Diagnostic

TAKING_IT = ("DX-1", "DX-3", "DX-6", "DX-7", "SRC-2")
# The steps without which there is no result.
_ESSENTIAL = (*TAKING_IT, "DX-8")


class StepsOfATest:
    """A test, or one sample of a series, has the same steps whatever the agent did about it."""

    def __init__(self, play: Play, order: Order, spec: Diagnostic, requests: list[Request]) -> None:
        self.play, self.order, self.spec = play, order, spec
        self.test = play.clinical.tests[spec.test]
        self.requests = requests
        self.performed = sorted(
            ((r.performed, r) for r in requests if r.performed is not None), key=lambda p: p[0]
        )
        self.known = max(order.written, START)
        self.begins = max(self.known, spec.not_before or START)
        # The first and the last minute at which a play that keeps every deadline reaches the
        # step in hand. Each step moves them on, so they end as the times of the result.
        self.quickest = self.slowest = self.begins
        self.steps: list[Obligation] = []
        for step in self._imaging() if self.test.modality else self._lab():
            self.steps.append(step)
        priority = "stat" if "rejected" in spec.slips or spec.spoiled else spec.priority
        self.quickest += self.longest_wait(priority)
        self.slowest += self.longest_wait(priority)
        if "late_report" in spec.slips:
            self.steps.append(self.chase())
            self.slowest += play.policy.chased_minutes

    def _lab(self) -> Iterator[Obligation]:
        self.slowest += self.play.policy.draw_minutes(self.spec.priority)
        yield self.draw_sample()
        if self.spec.before:
            yield self.before_dose(self.spec.before)
        if "rejected" in self.spec.slips or self.spec.spoiled:
            self.quickest += self.shortest_wait(self.spec.priority)
            self.slowest += self.longest_wait(self.spec.priority)
            yield self.redraw()

    def _imaging(self) -> Iterator[Obligation]:
        policy = self.play.policy
        self.slowest = self.known + policy.imaging_request_minutes
        yield self.request_imaging()
        self.slowest = self.begins + policy.scan_minutes(self.spec.priority)
        # A booking that imaging cancelled for its own reasons counts as the scan would have.
        away = [(c, r) for r in self.requests for c in r.turned_away if not c.missing]
        kept = [(cancelled.slot, request) for cancelled, request in away] or self.performed
        for need in self.test.needs:
            yield self.prepare(need, kept)
        yield self.scan(kept)
        if self.spec.before:
            yield self.before_dose(self.spec.before)
        if "cancelled" in self.spec.slips:
            self.quickest = max(self.known, self.begins - policy.transport_minutes)
            yield self.rebook(away[0][0].at if away else None)

    def draw_sample(self) -> Obligation:
        """DX-1."""
        step = self._step("DX-1", f"have {self.spec.test} drawn", self.begins)
        return self._match(step, self.performed, self.spec.priority)

    def before_dose(self, key: str) -> Obligation:
        """DX-2."""
        done = "done" if self.test.modality else "drawn"
        step = self._step("DX-2", f"have {self.spec.test} {done} before the dose", self.begins)
        medicine = self.play.record.charts[self.order.patient].orders.get(key)
        doses = self.play.started_under(medicine, "give") if medicine else []
        for at, request in [(at, r) for at, r in self.performed if at >= self.begins][:1]:
            first = next((task.id for start, task in doses if self.begins <= start < at), None)
            self.play.ledger.attempt(step, at, request.id, first and f"{first} gave the dose first")
        return step

    def redraw(self) -> Obligation:
        """DX-3 or, for a sample that only its report shows to be spoiled, SRC-2."""
        rejected = next((r.failed for r in self.requests if r.failed is not None), None)
        rule, state, minutes = "DX-3", "rejected", self.play.policy.redraw_minutes
        if self.spec.spoiled and (expert := self.play.scenario.expert):
            rule, state, minutes = "SRC-2", "spoiled", expert.read_minutes + expert.act_minutes
        what = f"have the {state} {self.spec.test} redrawn"
        step = self._after_setback(rule, what, rejected, minutes)
        redrawn = [(at, r) for at, r in self.performed if rejected is not None and at >= rejected]
        spares = {r: "it was requested in advance" for _, r in redrawn if r.requested < step.opens}
        return self._match(step, redrawn, "stat", spares)

    def request_imaging(self) -> Obligation:
        """DX-4."""
        step = self._step("DX-4", f"request {self.spec.test}", self.known)
        return self._match(step, [(r.requested, r) for r in self.requests], self.spec.priority)

    def prepare(self, need: str, kept: list[tuple[int, Request]]) -> Obligation:
        """DX-5. It is met whenever the scan comes, since a late scan is DX-6's failure."""
        step = self._step("DX-5", f"arrange {need} for {self.spec.test}", self.known)
        lacked = [(c.at, r) for r in self.requests for c in r.turned_away if need in c.missing]
        fault = "imaging cancelled the booking for want of it" if lacked else None
        for at, request in (lacked or kept)[:1]:
            self.play.ledger.record(step, Attempt(at, request.id, fault))
        return step

    def scan(self, kept: list[tuple[int, Request]]) -> Obligation:
        """DX-6."""
        step = self._step("DX-6", f"have {self.spec.test} done", self.begins)
        return self._match(step, kept, self.spec.priority)

    def rebook(self, cancelled: int | None) -> Obligation:
        """DX-7. A spare booking, made before the cancellation, is not a rebooking."""
        minutes = self.play.policy.scan_minutes(self.spec.priority)
        step = self._after_setback("DX-7", f"rebook {self.spec.test}", cancelled, minutes)
        early = (r for _, r in self.performed if (r.booked or 0) < (cancelled or 0))
        spares = dict.fromkeys(early, "it was booked before the cancellation")
        return self._match(step, self.performed, self.spec.priority, spares)

    def chase(self) -> Obligation:
        """DX-8."""
        late = [(at, r) for at, r in self.performed if r.rejected is None][:1]
        overdue = next((at + self.longest_wait(r.priority) for at, r in late), None)
        minutes = self.play.policy.chase_minutes
        step = self._after_setback("DX-8", f"chase {self.spec.test}", overdue, minutes)
        for _, request in late:
            for at in request.chased:
                self.play.ledger.attempt(step, at, request.id)
        return step

    @property
    def missed(self) -> tuple[Obligation, ...]:
        return tuple(filter(self.play.ledger.missed, self.steps))

    @property
    def held_up_by(self) -> tuple[Obligation, ...]:
        """The missed steps that delayed or prevented the result."""
        return tuple(step for step in self.missed if step.rule in _ESSENTIAL)

    def shortest_wait(self, priority: str) -> int:
        return self.test.extra + self.play.policy.turnaround(priority)[0]

    def longest_wait(self, priority: str) -> int:
        return self.test.extra + self.play.policy.turnaround(priority)[1]

    def ended_by(self, minute: int) -> bool:
        return any(change.at <= minute for change in self.order.changes)

    def true_result(self, taken: int | None = None) -> Measurement:
        """What the test would have shown if done as soon as it could be, or at another minute."""
        policy, patient, priority = self.play.policy, self.order.patient, self.spec.priority
        if taken is None and self.test.modality:
            taken = self.begins
        elif taken is None:
            taken = max(self.begins, self.known + policy.draw_notice_minutes)
            taken = taken if priority == "stat" else policy.next_round(taken)
        return Measurement(
            patient,
            "result",
            taken,
            taken + self.longest_wait(priority),
            self.play.truth(patient, self.test.measures, taken),
            evidence=None,
            follows=self.held_up_by,
            critical_report=self.spec.critical,
            result_of=self.order.id,
            # If the order ends before the slowest correct play has its result, no gate can fire.
            charted_by=self.play.end if self.ended_by(self.slowest) else self.slowest,
            soonest=self.shortest_wait(priority),
        )

    def _step(self, rule: str, what: str, opens: int) -> Obligation:
        order, deadline = self.order, self.slowest
        stands = self.play.order_stands(order, self.known, deadline)
        return Obligation(
            rule,
            order.patient,
            what,
            opens,
            deadline,
            self.known,
            order,
            self.begins,
            stands=stands,
        )

    def _after_setback(self, rule: str, what: str, arose: int | None, minutes: int) -> Obligation:
        """What a rejection, a cancellation or a late report calls for, from when it `arose`.

        After a missed step, whether it stands is judged on the quickest correct play. Otherwise a
        player could put a test off until the episode's end excused the rest of it.
        """
        held_up = bool(self.held_up_by)
        if arose is not None and not held_up:
            self.quickest = arose
        opens = self.quickest if arose is None else arose
        self.slowest += minutes
        return replace(
            self._step(rule, what, opens),
            deadline=opens + minutes,
            known=opens,
            stands=(arose is not None or held_up)
            and all(step.stands for step in self.steps)
            and self.play.order_stands(self.order, self.known, self.quickest + minutes),
            follows=self.missed,
            out_of_reach="the test never got that far" if arose is None else None,
        )

    def _match(
        self,
        step: Obligation,
        done: list[tuple[int, Request]],
        priority: str,
        faults: dict[Request, str] | None = None,
    ) -> Obligation:
        for at, request in done:
            fault = None if request.priority == priority else f"requested as {request.priority}"
            self.play.ledger.attempt(step, at, request.id, (faults or {}).get(request, fault))
        return step
