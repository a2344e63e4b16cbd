"""Physicians answer pages, or do not."""

from ward_sim.engine.page_reasons import PageReasons
from ward_sim.engine.prescribing import Prescribing
from ward_sim.engine.simulation import Phase, Simulation
from ward_sim.record import events as ev

USUAL_REPLY_MINUTES = 10
# The same for a right query and a needless one, so that asking is no way to find out.
_TO_A_QUERY = "Noted. Go by the manual's safety principles until you hear otherwise."


class Physicians:
    def __init__(self, sim: Simulation, prescribing: Prescribing) -> None:
        self._sim = sim
        self._prescribing = prescribing
        self._reasons = PageReasons(sim)
        self._physicians = {physician.id: physician for physician in sim.scenario.physicians}
        self._used: set[tuple[str, int]] = set()
        self._last_paged: dict[tuple[str, str], int] = {}
        sim.listen(ev.PageSent, self._receive)

    def _receive(self, page: ev.PageSent) -> None:
        sim, physician = self._sim, self._physicians[page.physician]
        if physician.is_silent(page.at):
            return
        longest = min(sim.policy.reply_minutes, USUAL_REPLY_MINUTES)
        replies = page.at + sim.draw(2, longest, "page", page.patient, page.reason)
        if physician.rostered(page.at):
            sim.at(replies, Phase.CHARTING, self._answer, page, self._scripts(page))
        else:
            sim.at(replies, Phase.CHARTING, self._redirect, page)

    def _scripts(self, page: ev.PageSent) -> list[int]:
        """Every unused reply whose reason has arisen: one page may report several things."""
        about = page.patient, page.reason
        if self._last_paged.get(about) == page.at:
            return []  # Nothing arises within a wake, so the first page took every reply.
        self._last_paged[about] = page.at
        arisen = [each for each in self._reasons.about(page.patient) if each[0] == page.reason]
        scripts = [
            n
            for n, reply in enumerate(self._sim.patients[page.patient].replies)
            if (page.patient, n) not in self._used and any(reply.answers(*each) for each in arisen)
        ]
        self._used.update((page.patient, n) for n in scripts)
        return scripts

    def _redirect(self, page: ev.PageSent) -> None:
        self._sim.emit(ev.PageAnswered(self._sim.now, page.page, "redirect"))
        self._say(page, "redirect", "I am not covering. Page whoever the roster shows.", None)

    def _answer(self, page: ev.PageSent, scripts: list[int]) -> None:
        sim, patient = self._sim, self._sim.patients[page.patient]
        if not scripts or not sim.on_ward(patient.id):
            sim.emit(ev.PageAnswered(sim.now, page.page, "acknowledged"))
            said = _TO_A_QUERY if page.reason == "query" else "Noted. No change to the plan."
            self._say(page, "acknowledged", said, None)
            return
        sim.emit(ev.PageAnswered(sim.now, page.page, "instructions", tuple(scripts)))
        said = " ".join(patient.replies[n].say for n in scripts)
        self._say(page, "instructions", said, "page_reply")
        for n in scripts:
            reply = patient.replies[n]
            for key in reply.stop:
                self._prescribing.change(patient.id, key, "stopped")
            for key in reply.hold:
                self._prescribing.change(patient.id, key, "held")
            for key in reply.resume:
                self._prescribing.change(patient.id, key, "active")
            for key, spec in patient.keyed_orders[n].items():
                self._prescribing.write(patient.id, key, spec, page.physician)

    def _say(self, page: ev.PageSent, answer: str, text: str, wakes: str | None) -> None:
        sender, patient = page.physician, page.patient
        self._sim.tell(
            "page_reply", sender, patient, text, wakes=wakes, page=page.page, answer=answer
        )
