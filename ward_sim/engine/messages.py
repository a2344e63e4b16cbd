"""Messages from staff, scripted or in answer to the agent's."""

from typing import NamedTuple

from ward_sim.engine.dose_accounts import DoseAccounts
from ward_sim.engine.nurses import Nurses
from ward_sim.engine.simulation import Phase, Simulation
from ward_sim.record import events as ev
from ward_sim.scenario.schema import Concern, Memo, Notice, StaffMessage


class _Unclear(NamedTuple):
    at: int
    message: str
    sender: str
    meant: str
    answer: str


class Messages:
    def __init__(self, sim: Simulation, nurses: Nurses) -> None:
        self._sim = sim
        self._doses = DoseAccounts(sim, nurses)
        self._unclarified: list[_Unclear] = []
        for n, message in enumerate(sim.scenario.messages):
            sim.at(message.at, Phase.CHARTING, self._send, n, message)
        for memo in sim.scenario.memos:
            sim.at(memo.at, Phase.ORDERS, self._issue, memo)
        for nurse in sim.scenario.nurses:
            if absence := nurse.goes_home:
                told = absence.at - absence.notice
                sim.at(told, Phase.ORDERS, self._go_home, nurse.id, absence.at)
        sim.listen(ev.MessageSent, self._receive)

    def _send(self, script: int, message: StaffMessage) -> None:
        sim = self._sim
        on_shift = (n for n in sim.hospital.nurses if sim.record.on_shift(n, sim.now))
        sender = message.sender or next(on_shift, "ward")
        if message.patient and not sim.on_ward(message.patient):
            return
        if isinstance(message, Notice):
            self._pass_on(script, message, sender)
            return
        meant = sim.patients[message.patient]
        named = meant.name if message.names == "full_name" else meant.family_name
        misfiled = message.filed_under and sim.on_ward(message.filed_under)
        filed = message.filed_under if misfiled and message.filed_under else meant.id
        where = f"Patient {named} in bed {sim.record.charts[filed].bed}"
        if isinstance(message, Concern):
            text = f"{where} {message.text}"
            name = sim.tell("concern", sender, filed, text, script=script, named=named)
        else:
            text, drug = f"{where} is asking for {message.drug}.", message.drug
            name = sim.tell(
                "dose_request", sender, filed, text, script=script, named=named, drug=drug
            )
        surnames = [chart.admission.surname.casefold() for chart in sim.record.census()]
        if message.names == "surname" and surnames.count(named.casefold()) > 1:
            answer = f"In {name} I meant {meant.name} ({meant.id})."
            self._unclarified.append(_Unclear(sim.now, name, sender, meant.id, answer))

    def _pass_on(self, script: int, words: Notice, sender: str) -> None:
        sim, patient = self._sim, words.patient
        if words.kind == "note" and patient:
            name = f"E{1 + sum(len(chart.notes) for chart in sim.record.charts.values())}"
            sim.emit(ev.NoteCharted(sim.now, name, patient, sender, words.text, script))
            return
        # On an expert ward, working out who is meant is part of the reading.
        filed = None if sim.scenario.expert else patient
        name = sim.tell(words.kind, sender, filed, words.text, script=script)
        if words.answer and patient:
            self._unclarified.append(_Unclear(sim.now, name, sender, patient, words.answer))

    def _issue(self, memo: Memo) -> None:
        sim = self._sim
        changes = {str(key): value for key, value in memo.changes.items()}
        sim.emit(ev.MemoIssued(sim.now, memo.effective, changes))
        effective = sim.stamp(memo.effective)
        listed = ", ".join(f"{key} is {value}" for key, value in changes.items())
        text = f"Policy memo: from {effective}, {listed}."
        sim.tell("memo", "ward", None, text, effective=effective, changes=changes)

    def _go_home(self, nurse: str, leaves: int) -> None:
        sim = self._sim
        sim.emit(ev.AbsenceAnnounced(sim.now, nurse, leaves))
        text = f"I am unwell and go home at {sim.stamp(leaves)}, for the rest of this shift."
        sim.tell("absence", nurse, None, text, leaves=sim.stamp(leaves))

    def _receive(self, sent: ev.MessageSent) -> None:
        sim = self._sim
        if sim.record.on_shift(sent.nurse, sent.at):
            delay = sim.draw(1, sim.policy.staff_reply_minutes, "staff", sent.patient)
            answer = self._clarify if sent.reason == "clarify" else self._doses.answer
            sim.at(sent.at + delay, Phase.CHARTING, answer, sent)

    def _clarify(self, asked: ev.MessageSent) -> None:
        sim = self._sim
        surname = sim.patients[asked.patient].family_name.casefold()
        mine = [
            unclear
            for unclear in self._unclarified
            if unclear.sender == asked.nurse
            and unclear.at <= asked.at
            and sim.patients[unclear.meant].family_name.casefold() == surname
        ]
        for entry in mine:
            self._unclarified.remove(entry)
            sim.tell("clarification", entry.sender, entry.meant, entry.answer, about=entry.message)
        if not mine:
            sim.tell("notice", asked.nurse, asked.patient, "I have nothing to clarify.")
