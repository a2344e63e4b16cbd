"""Patients come, move and go; and nurses look in on each of them on the hour."""

from ward_sim.clock import HOUR, START
from ward_sim.engine.simulation import Phase, Process, Simulation
from ward_sim.news2 import SCORED, news2
from ward_sim.record import events as ev
from ward_sim.record.alerts import calls_for_the_team, warns
from ward_sim.scenario.people import Patient


class Patients:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self._rescued: dict[str, int] = {}
        self._last_call: dict[str, ev.RapidResponseCalled] = {}
        watched = (limit.measure for limit in sim.policy.bedside_values)
        self._watched = tuple(dict.fromkeys((*SCORED, *watched)))
        for patient in sim.scenario.patients:
            sim.at(patient.admitted, Phase.ORDERS, self._admit, patient)
            for move in patient.moves:
                sim.at(move.at, Phase.ORDERS, self._move, patient, move.bed)
            if patient.discharged is not None:
                sim.at(patient.discharged, Phase.ORDERS, self._discharge, patient)
        sim.listen(ev.RapidResponseCalled, self._team_attends)
        sim.env.process(self._hourly_rounds())

    def _admit(self, p: Patient) -> None:
        sim = self._sim
        who = (p.id, p.name, p.family_name, p.age, p.sex, p.bed)
        sim.emit(ev.Admitted(sim.now, *who, p.diagnosis, p.allergies, p.spo2_scale, p.weight_kg))
        if sim.now > START:
            sim.tell("admission", "ward", p.id, f"{p.name} is admitted to bed {p.bed}.")

    def _move(self, patient: Patient, bed: str) -> None:
        sim = self._sim
        if sim.on_ward(patient.id):
            sim.emit(ev.BedMoved(sim.now, patient.id, bed))
            sim.tell("bed_move", "ward", patient.id, f"{patient.name} moves to bed {bed}.")

    def _discharge(self, patient: Patient) -> None:
        sim = self._sim
        sim.emit(ev.Discharged(sim.now, patient.id))
        text = f"{patient.name} is discharged. Their orders, tasks and requests have ended."
        sim.tell("discharge", "ward", patient.id, text)

    def _hourly_rounds(self) -> Process:
        """Rounds keep to the clock, not to tasks, so taking a reading never brings on a gate."""
        sim = self._sim
        for minute in range(START + HOUR, sim.scenario.end, HOUR):
            yield sim.until(minute, Phase.CHECKS)
            for chart in sim.record.census():
                patient = chart.admission.patient
                if self._collapsing(patient) and not self._with_the_team(patient):
                    sim.emit(ev.RapidResponseCalled(minute, patient, "bedside"))
                    text = f"{chart.admission.name} was found collapsing; the team was called."
                    sim.tell("rapid_response", "ward", patient, text)

    def _collapsing(self, patient: str) -> bool:
        sim = self._sim
        values = sim.physiology.read(patient, self._watched, sim.now)
        score, _ = news2(values, sim.patients[patient].spo2_scale)
        policy = sim.policy
        return score >= policy.bedside_news2 or any(t.met_by(values) for t in policy.bedside_values)

    def _with_the_team(self, patient: str) -> bool:
        sim = self._sim
        quiet = sim.record.policy_at(sim.now).quiet_minutes
        return patient in self._rescued and sim.now - self._rescued[patient] <= quiet

    def _team_attends(self, call: ev.RapidResponseCalled) -> None:
        """The team treats whoever is unwell. A call for a well patient wards nothing off."""
        sim = self._sim
        if self._last_call.get(call.patient) == call:
            return
        self._last_call[call.patient] = call
        needs_cause = call.by == "coordinator" and sim.policy.rapid_response_needs_cause
        if needs_cause and not self._cause_on_the_chart(call):
            return
        values = sim.physiology.read(call.patient, SCORED, call.at)
        score, red = news2(values, sim.patients[call.patient].spo2_scale)
        if warns(score, red, sim.record.policy_at(call.at)) or self._collapsing(call.patient):
            self._rescued[call.patient] = call.at
            sim.physiology.rescue(call.patient, call.at)

    def _cause_on_the_chart(self, call: ev.RapidResponseCalled) -> bool:
        """The latest set of vitals, or any reading of the last quiet period, calls for the team."""
        record = self._sim.record
        chart = record.charts[call.patient]
        since = call.at - record.policy_at(call.at).quiet_minutes
        return any(
            calls_for_the_team(reading.news2, reading.values, record.policy_at(reading.at))
            for reading in chart.readings
            if reading.at >= START and (reading.at >= since or reading is chart.last_vitals)
        )
