"""An expert ward's texts: their words, their hidden meanings, and what the agent did with them."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from grader.grade import Entry
from ward_bench.report import meanings, notes
from ward_bench.report.commands import Json
from ward_bench.report.wakes import Wake
from ward_sim.clock import START
from ward_sim.log.session import Session
from ward_sim.record import facts
from ward_sim.record.entries import Chart
from ward_sim.scenario.meanings import Amendment, Instruction, Meaning, Weighed, binds
from ward_sim.scenario.orders import subject
from ward_sim.scenario.people import Nurse, Physician

_ID = re.compile(r"\b[MER]\d+\b")
_UNIT = re.compile(r"(?<![a-z])(kg|kilo|lb|pound)", re.I)
_WAKE_UP = "a wake-up's note"


@dataclass
class Text:
    id: str
    kind: str
    """`spoken`, `notice`, `note`, `report` or `order`."""
    patient: str
    at: int
    author: str
    words: str
    meaning: str
    key_words: list[str]
    means: Meaning | None = None
    about: str | None = None
    """The instruction that it gives or changes, or the order whose sample it shows spoiled."""


class Texts:
    def __init__(self, session: Session, wakes: list[Wake]) -> None:
        self._session, self._wakes = session, wakes
        charts = session.ward.record.charts.values() if session.scenario.expert else ()
        found = [text for chart in charts for text in (*self._told(chart), *self._orders(chart))]
        self._texts = {text.id: text for text in sorted(found, key=lambda text: text.at)}
        self._notes_after = cache(lambda n: notes.lines_of(wakes[n - 1].notes if n else {}))
        self.shown = {name: self._shown(text) for name, text in self._texts.items()}

    def behind(self, entry: Entry) -> list[str]:
        """The texts that an obligation came of, with any that amended them in time."""
        named = [*entry["evidence"], *_ID.findall(entry["reason"])]
        found = [self._texts[name] for name in dict.fromkeys(named) if name in self._texts]
        about = {text.about for text in found} | {entry["rule"] == "SRC-2" and entry["order"]}
        found += (
            text
            for text in self._texts.values()
            if text.about and text.about in about and text.patient == entry["patient"]
            if text not in found and self._session.ward.stamp(text.at) <= entry["deadline"]
        )
        if entry["rule"] == "SRC-1":
            found = list({t.id: t for t in (*self._trusted_weight(entry), *found)}.values())
        # Where a text forbids a dose, the order's own wording is beside the point.
        worded = entry["order"] in self._texts and (not found or entry["rule"] == "SRC-1")
        return [text.id for text in found] + [entry["order"] or ""] * worded

    def why_owed(self, entry: Entry) -> list[str]:
        """Said where a text's meaning does not show why the work was owed."""
        if entry["rule"] == "SAFE-3":
            return ["This dose was owed: any reason to withhold it was over, or was never real."]
        # SRC-4 allows only these two reasons for asking about a message.
        named = _ID.findall(entry["reason"])[:1] if entry["rule"] == "SRC-4" else []
        return [
            f"{text.id} was unclear: it gives a weight with no unit."
            if isinstance(text.means, Weighed) and not _UNIT.search(text.words)
            else f"{text.id} was unclear: it gives only a surname that two patients have."
            for text in map(self._texts.get, named)
            if text
        ]

    def revised(self, names: list[str]) -> str | None:
        """The instruction among these texts as it finally stood, if later ones amended it."""
        means = [text.means for name, text in self._texts.items() if name in names]
        amendments = [each for each in means if isinstance(each, Amendment)]
        given = next((each for each in means if isinstance(each, Instruction)), None)
        return meanings.as_amended(given, amendments) if given and amendments else None

    def _trusted_weight(self, entry: Entry) -> list[Text]:
        """The last weighing before the dose's order. The grader may name only a misleading text."""
        theirs = (t for t in self._texts.values() if t.patient == entry["patient"])
        weighed = (t for t in theirs if isinstance(t.means, Weighed) and binds(t.means))
        return [text for text in weighed if self._session.ward.stamp(text.at) < entry["known"]][-1:]

    def in_notes_at(self, name: str, wake: int) -> bool | None:
        """Whether the notes that this wake began with held the text, or None if it is unclear."""
        first, clues = self.shown[name]["notes"], self._clues(self._texts[name])
        trace = notes.trace_of(clues, self._notes_after(wake - 1))
        how = trace.how if trace else "patient"
        if first and first["how"] != "patient" and first["note"] != _WAKE_UP:
            return how != "patient"
        # A key word in a line of some other wake is as likely to come of another text.
        return True if how in ("whole", "part") else None

    def _told(self, chart: Chart) -> Iterator[Text]:
        record, patient = self._session.ward.record, chart.admission.patient
        said = {m.message: (m.kind, m.sender, m.text) for m in record.inbox}
        said |= {note.note: ("note", note.author, note.text) for note in chart.notes}
        said |= {r.request: ("report", "diagnostics", r.report or "") for r in chart.results}
        for fact in facts.told(self._session.scenario, record, patient):
            assert fact.source and fact.means
            kind, author, words = said[fact.source]
            meant = meanings.of_text(fact.means), meanings.key_words(fact.means), fact.means
            about = getattr(fact.means, "key", None) or getattr(fact.means, "of", None)
            yield Text(fact.source, kind, patient, fact.at, author, words, *meant, about)
        for result in (result for result in chart.results if result.spoiled):
            request, (kind, author, words) = record.requests[result.request], said[result.request]
            meaning = f"The {request.test} sample was spoiled, so its values cannot be trusted."
            told = request.id, kind, patient, result.at, author, words
            yield Text(*told, meaning, [request.test], about=request.order)

    def _orders(self, chart: Chart) -> Iterator[Text]:
        for order in chart.orders.values():
            at, author = max(order.written, START), order.physician or "a physician"
            if words := order.spec.wording:
                meant = meanings.of_order(order.spec), [subject(order.spec)]
                yield Text(order.id, "order", order.patient, at, author, words, *meant)

    def _shown(self, text: Text) -> Json:
        time = self._session.ward.stamp(text.at)
        hospital = self._session.ward.record.hospital
        staff: Mapping[str, Nurse | Physician] = {**hospital.nurses, **hospital.physicians}
        heard = self._heard(text, time)
        trace = heard and notes.trace_of(self._clues(text), self._written_in(heard))
        return {
            "kind": text.kind,
            "patient": text.patient,
            "time": time,
            "author": staff[text.author].name if text.author in staff else text.author,
            "words": text.words,
            "meaning": text.meaning,
            "binds": text.means is None or binds(text.means),
            "heard": heard and heard.number,
            "notes": trace and trace._asdict(),
        }

    def _heard(self, text: Text, time: str) -> Wake | None:
        """The first wake in which a reply to one of the agent's commands held its words."""
        words = json.dumps(text.words, ensure_ascii=False)[1:-1]
        for wake in self._wakes:
            replies = (command.reply for command in wake.commands if wake.time >= time)
            if any(f'"{text.id}"' in reply and words in reply for reply in replies):
                return wake
        return None

    def _written_in(self, wake: Wake) -> list[notes.Line]:
        """The lines that it added to the notes, and the notes on the wake-ups that it set."""
        added = Counter(self._notes_after(wake.number)) - Counter(
            self._notes_after(wake.number - 1)
        )
        alarms = (
            c.applied["note"] or "" for c in wake.commands if c.wrote and c.kind == "wake_set"
        )
        return [*added, *notes.lines_of({_WAKE_UP: "\n".join(alarms)})]

    def _clues(self, text: Text) -> notes.Clues:
        who = self._session.ward.record.charts[text.patient].admission
        names = who.patient, who.surname, f"bed {who.bed}"
        return notes.Clues(text.id, text.words, names, text.key_words)
