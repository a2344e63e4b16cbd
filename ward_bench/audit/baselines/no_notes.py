"""A player that carries nothing from one wake to the next, and writes nothing down anywhere.

It rebuilds what it can from the orders, charts, results, inbox, tasks, requests, handoffs and
wake-ups. It acts on spoken words in the wake that it hears them, and at once tasks any reading that
they ask for at a later minute. Afterwards it keeps a reading that it cannot explain, and leaves a
dose cancelled if nothing on the record says why.
"""

from collections.abc import Iterator, MutableMapping

from ward_bench.agents.reference import Duty, Player, Run
from ward_bench.agents.reference.clock import stamp_of
from ward_bench.agents.reference.duties import Bedside, Clarify, Draw
from ward_bench.agents.reference.entries import Json
from ward_bench.agents.reference.memory import Patient, swap
from ward_bench.agents.reference.queues import Queues
from ward_bench.agents.reference.rules.instructions import due_instructions
from ward_bench.agents.reference.rules.news import news_of
from ward_bench.agents.reference.rules.routine import READINGS
from ward_bench.agents.reference.rules.safety import forbidding
from ward_bench.audit.baselines.record import Record


class KeepsNoNotes(Player):
    """Each wake is played by a new player with blank notes, which are then thrown away."""

    def play_wake(
        self, run: Run, manual: str, notes: MutableMapping[str, str], status: Json | None = None
    ) -> None:
        def with_ended_orders(argv: list[str], stdin: str) -> tuple[int, str, str]:
            return run([*argv, "--all"] if argv[1:3] == ["orders", "list"] else argv, stdin)

        newcomer = _Newcomer()
        newcomer.meanings = self.meanings
        newcomer.play_wake(with_ended_orders, manual, {}, status)


class _Newcomer(Player):
    """Works out from the record what those before it did, and trusts what it cannot explain."""

    def work(self) -> None:
        self._survey.for_handoff()  # It reads every chart.
        self._record = Record(self.client, self.ward)
        self._kept: list[Duty] = []
        for patient in self.ward.patients.values():
            self._match_requests(patient)
            self._match_tasks(patient)
            if self.ward.texts:
                self._keep_unexplained_readings(patient)
        super().work()
        for patient in self.ward.patients.values() if self.ward.texts else ():
            self._plan_readings_just_asked_for(patient)

    def duties(self, patient: Patient) -> Iterator[Duty]:
        yield from super().duties(patient)
        yield from (duty for duty in self._kept if duty.patient == patient.id)

    def wants(self, duty: Duty) -> bool:
        if isinstance(duty.act, Clarify):
            return duty.opens == self.ward.now  # An older message was asked about as it came.
        return not self._was_called_off(duty)

    def _match_requests(self, patient: Patient) -> None:
        """Settling one sample of a series brings up the next, so this goes round again."""
        draws = [r for r in self._record.requests if r["patient"] == patient.id and r["draw_at"]]
        while matches := [
            (duty, draw)
            for duty in self.duties(patient)
            if isinstance(duty.act, Draw) and duty.key not in patient.settled
            for draw in draws
            if (draw["order"], draw["test"]) == (duty.order, duty.act.test)
            if draw["draw_at"] >= stamp_of(duty.opens)
        ]:
            duty, draw = matches[0]
            patient.settled[duty.key] = duty.closes
            draws.remove(draw)

    def _match_tasks(self, patient: Patient) -> None:
        for duty in list(self.duties(patient)):
            if not isinstance(duty.act, Bedside) or any(t.key == duty.key for t in patient.tasks):
                continue
            for task in patient.tasks:
                same = task.action == duty.act.action and duty.earliest <= task.start <= duty.latest
                if same and not task.key and (task.order == duty.order or task.action in READINGS):
                    span = {"earliest": task.start, "latest": task.start, "closes": duty.closes}
                    swap(patient.tasks, task, task._replace(key=duty.key, rule=duty.rule, **span))  # type: ignore[arg-type]
                    break

    def _keep_unexplained_readings(self, patient: Patient) -> None:
        """Somebody may have been asked for them aloud."""
        for task in patient.tasks:
            order = patient.order(task.order)
            planned = task.action in READINGS and task.start >= self.ward.now
            if planned and not task.key and order and order.status == "active":
                swap(patient.tasks, task, task._replace(key=task.id))
                span, act = (task.start, task.start), Bedside(task.action)
                self._kept.append(Duty("SAY-3", patient.id, order.id, task.id, *span, act))

    def _was_called_off(self, duty: Duty) -> bool:
        """A dose that was cancelled for no reason on the record was stopped by spoken words."""
        if not (self.ward.texts and duty.rule.startswith("MED")):
            return False
        patient = self.ward.patients[duty.patient]
        order, news = patient.order(duty.order), news_of(self.ward, patient)
        assert order
        cancelled = self._record.cancelled_doses
        if "hold_if" in order.details or (order.id, duty.key) not in cancelled:
            return False
        ever_unsafe = any(forbidding(self.ward, order, news[: n + 1]) for n in range(len(news)))
        return not ever_unsafe and len(order.history) == 1

    def _plan_readings_just_asked_for(self, patient: Patient) -> None:
        """A task outlasts the wake, so it tasks at once any reading that waits for a minute."""
        ward, news = self.ward, news_of(self.ward, patient)
        assert ward.texts
        said = [m.get("key") for text, m in ward.texts.about(patient.id) if text.kind == "spoken"]
        active = [order for order in patient.orders if order.status == "active"]
        order = max(active, key=lambda order: order.kind == "monitor", default=None)
        for due in due_instructions(ward, news):
            action, ahead = due.terms["do"], due.at > ward.now + ward.policy.widest_window
            if not (order and ahead and action in READINGS and due.terms["key"] in said):
                continue
            if opening := Queues(ward).opening(action, due.at, due.at, due.act_by):
                what = {"patient": patient.id, "order": order.id, "action": action}
                when = {"nurse": opening[1][0], "due": stamp_of(opening[0])}
                self.client.attempt("ward", "task", "create", **what, **when)
