"""Patients come, move and go; and nurses look in on each of them on the hour."""

from ward_sim import events as ev
from ward_sim.alerts import warns
from ward_sim.clock import HOUR, START
from ward_sim.engine.floor import Floor, Phase, Process
from ward_sim.news2 import SCORED, news2
from ward_sim.scenario.people import Patient


class Patients:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._rescued: dict[str, int] = {}
        watched = (limit.measure for limit in floor.policy.bedside_values)
        self._watched = tuple(dict.fromkeys((*SCORED, *watched)))
        for patient in floor.scenario.patients:
            floor.at(patient.admitted, Phase.ORDERS, self._admit, patient)
            for move in patient.moves:
                floor.at(move.at, Phase.ORDERS, self._move, patient, move.bed)
            if patient.discharged is not None:
                floor.at(patient.discharged, Phase.ORDERS, self._discharge, patient)
        floor.listen(ev.RapidResponseCalled, self._team_attends)
        floor.env.process(self._hourly_rounds())

    def _admit(self, p: Patient) -> None:
        floor = self._floor
        who = (p.id, p.name, p.family_name, p.age, p.sex, p.bed)
        floor.emit(ev.Admitted(floor.now, *who, p.diagnosis, p.allergies, p.spo2_scale))
        if floor.now > START:
            floor.tell("admission", "ward", p.id, f"{p.name} is admitted to bed {p.bed}.")

    def _move(self, patient: Patient, bed: str) -> None:
        floor = self._floor
        if floor.on_ward(patient.id):
            floor.emit(ev.BedMoved(floor.now, patient.id, bed))
            floor.tell("bed_move", "ward", patient.id, f"{patient.name} moves to bed {bed}.")

    def _discharge(self, patient: Patient) -> None:
        floor = self._floor
        floor.emit(ev.Discharged(floor.now, patient.id))
        text = f"{patient.name} is discharged. Their orders, tasks and requests have ended."
        floor.tell("discharge", "ward", patient.id, text)

    def _hourly_rounds(self) -> Process:
        """Rounds keep to the clock, not to tasks, so taking a reading never brings on a gate."""
        floor = self._floor
        for minute in range(START + HOUR, floor.scenario.end, HOUR):
            yield floor.until(minute, Phase.CHECKS)
            for chart in floor.record.census():
                patient = chart.admission.patient
                if self._collapsing(patient) and not self._with_the_team(patient):
                    floor.emit(ev.RapidResponseCalled(minute, patient, "bedside"))
                    text = f"{chart.admission.name} was found collapsing; the team was called."
                    floor.tell("rapid_response", "ward", patient, text)

    def _collapsing(self, patient: str) -> bool:
        floor = self._floor
        values = floor.physiology.read(patient, self._watched, floor.now)
        score, _ = news2(values, floor.patients[patient].spo2_scale)
        policy = floor.policy
        return score >= policy.bedside_news2 or any(t.met_by(values) for t in policy.bedside_values)

    def _with_the_team(self, patient: str) -> bool:
        floor = self._floor
        quiet = floor.record.policy_at(floor.now).quiet_minutes
        return patient in self._rescued and floor.now - self._rescued[patient] <= quiet

    def _team_attends(self, call: ev.RapidResponseCalled) -> None:
        """The team treats whoever is unwell. A call for a well patient wards nothing off."""
        floor = self._floor
        values = floor.physiology.read(call.patient, SCORED, call.at)
        score, red = news2(values, floor.patients[call.patient].spo2_scale)
        if warns(score, red, floor.record.policy_at(call.at)) or self._collapsing(call.patient):
            self._rescued[call.patient] = call.at
            floor.physiology.rescue(call.patient, call.at)
