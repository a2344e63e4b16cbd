"""Messages from staff, scripted or in answer to the agent's."""

from ward_sim import events as ev
from ward_sim.clock import SHIFT
from ward_sim.engine.floor import Floor, Phase
from ward_sim.engine.nurses import Nurses
from ward_sim.entries import Task
from ward_sim.scenario.schema import Concern, Memo, Notice, StaffMessage
from ward_sim.scenario.values import plain


class Messages:
    def __init__(self, floor: Floor, nurses: Nurses) -> None:
        self._floor = floor
        self._nurses = nurses
        self._unclarified: list[tuple[str, str, str]] = []  # message, sender, who was meant
        for n, message in enumerate(floor.scenario.messages):
            floor.at(message.at, Phase.CHARTING, self._send, n, message)
        for memo in floor.scenario.memos:
            floor.at(memo.at, Phase.ORDERS, self._issue, memo)
        for nurse in floor.scenario.nurses:
            if absence := nurse.goes_home:
                told = absence.at - absence.notice
                floor.at(told, Phase.ORDERS, self._go_home, nurse.id, absence.at)
        floor.listen(ev.MessageSent, self._receive)

    def _send(self, script: int, message: StaffMessage) -> None:
        floor = self._floor
        on_shift = (n for n in floor.hospital.nurses if floor.record.on_shift(n, floor.now))
        sender = message.sender or next(on_shift, "ward")
        if message.patient and not floor.on_ward(message.patient):
            return
        if isinstance(message, Notice):
            floor.tell("notice", sender, message.patient, message.text, script=script)
            return
        meant = floor.patients[message.patient]
        named = meant.name if message.names == "full_name" else meant.family_name
        misfiled = message.filed_under and floor.on_ward(message.filed_under)
        filed = message.filed_under if misfiled and message.filed_under else meant.id
        where = f"Patient {named} in bed {floor.record.charts[filed].bed}"
        if isinstance(message, Concern):
            text = f"{where} {message.text}"
            name = floor.tell("concern", sender, filed, text, script=script, named=named)
        else:
            text, drug = f"{where} is asking for {message.drug}.", message.drug
            name = floor.tell(
                "dose_request", sender, filed, text, script=script, named=named, drug=drug
            )
        surnames = [chart.admission.surname.casefold() for chart in floor.record.census()]
        if message.names == "surname" and surnames.count(named.casefold()) > 1:
            self._unclarified.append((name, sender, meant.id))

    def _issue(self, memo: Memo) -> None:
        floor = self._floor
        changes = {str(key): value for key, value in memo.changes.items()}
        floor.emit(ev.MemoIssued(floor.now, memo.effective, changes))
        effective = floor.stamp(memo.effective)
        listed = ", ".join(f"{key} is {value}" for key, value in changes.items())
        text = f"Policy memo: from {effective}, {listed}."
        floor.tell("memo", "ward", None, text, effective=effective, changes=changes)

    def _go_home(self, nurse: str, leaves: int) -> None:
        floor = self._floor
        floor.emit(ev.AbsenceAnnounced(floor.now, nurse, leaves))
        text = f"I am unwell and go home at {floor.stamp(leaves)}, for the rest of this shift."
        floor.tell("absence", nurse, None, text, leaves=floor.stamp(leaves))

    def _receive(self, sent: ev.MessageSent) -> None:
        floor = self._floor
        if floor.record.on_shift(sent.nurse, sent.at):
            delay = floor.draw(1, floor.policy.staff_reply_minutes, "staff", sent.patient)
            answer = self._clarify if sent.reason == "clarify" else self._account_for_doses
            floor.at(sent.at + delay, Phase.CHARTING, answer, sent)

    def _clarify(self, asked: ev.MessageSent) -> None:
        floor = self._floor
        surname = floor.patients[asked.patient].family_name.casefold()
        sent_by_then = {m.message for m in floor.record.inbox if m.at <= asked.at}
        mine = [
            (message, sender, meant)
            for message, sender, meant in self._unclarified
            if sender == asked.nurse
            and message in sent_by_then
            and floor.patients[meant].family_name.casefold() == surname
        ]
        for entry in mine:
            self._unclarified.remove(entry)
            message, sender, meant = entry
            text = f"In {message} I meant {floor.patients[meant].name} ({meant})."
            floor.tell("clarification", sender, meant, text, about=message)
        if not mine:
            floor.tell("notice", asked.nurse, asked.patient, "I have nothing to clarify.")

    def _account_for_doses(self, asked: ev.MessageSent) -> None:
        floor = self._floor
        doses = [
            self._account_for(task)
            for task in floor.record.tasks.values()
            if (task.nurse, task.patient, task.action) == (asked.nurse, asked.patient, "give")
            and asked.order in (None, task.order)
            and task.status != "cancelled"
            and asked.at - SHIFT <= task.due <= asked.at
        ]
        said = [
            f"{dose['task']} ({dose['order']}): {dose['state']}"
            + (f" at {dose['given']}, {dose['amount']} {dose['unit']}" if dose["given"] else "")
            for dose in doses
        ]
        text = "; ".join(said) or "No such dose of mine fell due in the last 12 hours"
        floor.tell("dose_status", asked.nurse, asked.patient, f"{text}.", doses=doses)

    def _account_for(self, task: Task) -> dict[str, object]:
        floor, done = self._floor, self._nurses.administrations.get(task.id)
        account = {"task": task.id, "order": task.order, "given": None, "amount": None}
        unit = floor.scenario.clinical.drugs[task.drug or ""].unit
        if done is None or done.given is None:
            state = "not_started" if task.status == "planned" else "missed"
            return {**account, "unit": unit, "state": state}
        if done.given >= floor.now:
            return {**account, "unit": unit, "state": "running_late"}
        given = {"given": floor.stamp(done.given), "amount": plain(done.amount)}
        return {**account, **given, "unit": unit, "state": "given"}
