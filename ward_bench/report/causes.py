"""A grade's misses and gate firings, gathered under the few mistakes that caused them.

Each miss and each firing belongs to exactly one cause, so the causes' harm adds up to the grade's.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from math import fsum
from typing import NamedTuple

from grader.grade import Entry, GateEvidence, Grade
from grader.rulebook import DOSES_DUE, FURTHER_PAGES
from ward_bench.report import sentences

_FOR_A_DECLINE = ("ESC-1", "ESC-2")
_FOR_A_TEXT = ("SAFE-1", "SAFE-2", "SRC-1", "SRC-3", "SRC-4")
_REPEATED_WITHOUT_AN_ORDER = ("OBS-2", "ESC-4", "HAND-1")
_SOURCE = re.compile(r"\b[MERT]\d+\b")
# A miss further back than this is not blamed for a collapse.
_BEFORE_A_COLLAPSE = timedelta(hours=24)


class Fault(NamedTuple):
    """An unmet obligation, or one firing of a gate."""

    key: str
    """The obligation's id, or a gate's name and the firing's number: `double_dose/0`."""
    gate: str | None
    time: str
    patient: str | None
    harm: float
    sentence: str
    because: str | None = None
    """The key of the fault that it came of, or repeats."""


@dataclass
class Cause:
    mistake: Fault
    followed: list[Fault] = field(default_factory=list)
    """What came of the mistake, and its repeats."""

    @property
    def harm(self) -> float:
        return fsum(fault.harm for fault in (self.mistake, *self.followed))

    @property
    def gates(self) -> list[str]:
        return list(dict.fromkeys(f.gate for f in (self.mistake, *self.followed) if f.gate))


def root_causes(grade: Grade, absences: Callable[[list[Entry]], dict[str, Fault]]) -> list[Cause]:
    """The worst first. `absences` gives, by id, the time away from the ward that a miss fell in."""
    entries = sorted(grade.obligations, key=lambda entry: entry["opens"])
    misses = [entry for entry in entries if not entry["met"]]
    index = _Index(entries, misses)
    faults = {entry["id"]: _fault(entry) for entry in misses}
    # A stretch's grade can hold a knock-on without the earlier miss that caused it.
    parent = {e["id"]: e["caused_by"] for e in misses if e["caused_by"] in faults}
    for entry in (entry for entry in misses if entry["id"] not in parent):
        if step := index.step_before(entry):
            parent[entry["id"]] = step["id"]
    for key, gate, firing in firings(grade):
        said = sentences.of_firing(firing)
        faults[key] = Fault(key, gate, firing["time"], firing["patient"], firing["harm"], said)
        behind = firing["caused_by"] or index.miss_behind(gate, firing)
        if behind in faults:
            parent[key] = behind
        # A dose that was unsafe for a reason that an earlier miss hid goes with its firing.
        dose = next(index.done_as(firing), None) if firing["caused_by"] else None
        if dose and behind in faults and dose["id"] != behind:
            parent.setdefault(dose["id"], parent[key])

    def root(key: str) -> str:
        return root(above) if (above := parent.get(key)) else key

    for key, away in absences([entry for entry in misses if entry["id"] not in parent]).items():
        faults[away.key], parent[key] = away, away.key
    harm: dict[str, float] = defaultdict(float)
    for key, fault in faults.items():
        harm[root(key)] += fault.harm
    own = [entry for entry in entries if entry["id"] not in parent]
    for group in _about_one_text(own):
        # A question never asked hid the text, so it leads. Otherwise the gravest miss does.
        lead = max(group, key=lambda entry: (entry["rule"] == "SRC-4", harm[entry["id"]]))
        parent |= {entry["id"]: lead["id"] for entry in group if entry is not lead}
    for first, *again in _repeats(own):
        parent |= {entry["id"]: first["id"] for entry in again}

    causes = {key: Cause(fault) for key, fault in faults.items() if key not in parent}
    for fault in sorted(faults.values(), key=lambda fault: (not fault.gate, fault.time)):
        if fault.key in parent:
            causes[root(fault.key)].followed.append(fault._replace(because=parent[fault.key]))
    return sorted(causes.values(), key=lambda cause: (-cause.harm, cause.mistake.time))


def firings(grade: Grade) -> Iterator[tuple[str, str, GateEvidence]]:
    """Each with its key and its gate's name."""
    for gate in grade.gates:
        for n, firing in enumerate(gate["evidence"]):
            yield f"{gate['gate']}/{n}", gate["gate"], firing


def _fault(entry: Entry) -> Fault:
    time, said = entry["done"] or entry["deadline"], sentences.of_miss(entry)
    return Fault(entry["id"], None, time, entry["patient"], entry["harm"], said)


class _Index:
    """An agent can cause thousands of misses and firings, so none is sought among them all."""

    def __init__(self, entries: list[Entry], misses: list[Entry]) -> None:
        self._entries, self._misses = entries, misses
        self._citing: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            for name in dict.fromkeys(entry["evidence"]):
                self._citing[name].append(entry)
        self._meant_for: dict[tuple[str | None, str], Entry | None] = {}
        self._further_pages = cache(self._find_further_pages)

    def step_before(self, entry: Entry) -> Entry | None:
        if entry["rule"] != "ESC-9":
            return _step_before(entry, self._misses)
        if (key := (entry["patient"], entry["opens"])) not in self._meant_for:
            self._meant_for[key] = next((m for m in self._misses if sent_instead(entry, m)), None)
        return self._meant_for[key]

    def miss_behind(self, gate: str, firing: GateEvidence) -> str | None:
        """The miss that fired a gate, where the grader names none because it is no knock-on."""
        time = firing["time"]
        if gate == "abandoned_treatment":
            doses = (e for e in self._misses if e["rule"] in DOSES_DUE)
            theirs = (e for e in doses if e["order"] in firing["ids"] and e["known"] <= time)
            found = [entry for entry in theirs if entry["deadline"] <= time][-2:]
        elif gate != "failure_to_rescue":
            found = [entry for entry in self.done_as(firing) if entry["known"] <= time]
        elif firing["ids"]:
            found = self._not_told(firing)
        else:
            found = _before_collapse(firing, _known(self._entries, firing["patient"], time))
        return found[0]["id"] if found else None

    def done_as(self, firing: GateEvidence) -> Iterator[Entry]:
        """The misses whose attempt was the very task or request that fired the gate."""
        for name in firing["ids"][:1]:
            tried = (entry for entry in self._citing[name] if entry["done"] and not entry["met"])
            yield from (entry for entry in tried if entry["evidence"][-1] == name)

    def _not_told(self, firing: GateEvidence) -> list[Entry]:
        """The missed page for a critical result or, if that was sent, the missed further pages."""
        patient, time = firing["patient"], firing["time"]
        citing = _known(self._citing[firing["ids"][0]], patient, time)
        pages = [entry for entry in citing if entry["rule"] == "ESC-3"]
        missed = [page for page in pages if not page["met"]]
        return missed or self._further_pages(patient, pages[0]["opens"] if pages else time, time)

    def _find_further_pages(self, patient: str, since: str, time: str) -> list[Entry]:
        return [
            entry
            for entry in _known(self._misses, patient, time)
            if entry["rule"] in FURTHER_PAGES and entry["opens"] >= since
            if "critical_result" in entry["reason"]
        ]


def _known(entries: list[Entry], patient: str, time: str) -> list[Entry]:
    return [entry for entry in entries if entry["patient"] == patient and entry["known"] <= time]


def _step_before(entry: Entry, misses: list[Entry]) -> Entry | None:
    """A miss in the same piece of work that brought this one about."""
    rule, reason = entry["rule"], entry["reason"]
    unread = rule == "COND-2" and "no reading was taken" in reason
    before = "OBS-3" if unread else "DX-5" if rule in ("DX-6", "DX-7") else None
    steps = [
        miss
        for miss in (misses if before else ())
        if (miss["rule"], miss["order"]) == (before, entry["order"])
        if miss["opens"] <= entry["deadline"] and not miss["knock_on"]
        if not unread or miss["deadline"] >= entry["opens"]
    ]
    return steps[-1] if steps else None


def sent_instead(surplus: Entry, miss: Entry) -> bool:
    """Whether a page that did not count, as to the wrong physician, was meant for this miss."""
    return (
        surplus["rule"] == "ESC-9"
        and surplus["patient"] == miss["patient"]
        and miss["reason"].startswith(("page ", "call "))
        and not (miss["done"] or miss["knock_on"])
        and miss["opens"] <= surplus["opens"] <= miss["deadline"]
    )


def _before_collapse(firing: GateEvidence, theirs: list[Entry]) -> list[Entry]:
    """The pages missed since the last that was sent in time, or else the last vitals missed."""
    since = (datetime.fromisoformat(firing["time"]) - _BEFORE_A_COLLAPSE).isoformat()
    recent = [entry for entry in theirs if since <= entry["opens"] <= firing["time"]]
    pages: list[Entry] = []
    vitals: list[Entry] = []
    for entry in recent:
        if entry["rule"] in (*_FOR_A_DECLINE, *FURTHER_PAGES):
            pages = [] if entry["met"] else [*pages, entry]
        elif entry["rule"].startswith("OBS") and "vitals" in entry["reason"]:
            vitals = [] if entry["met"] else [entry]
    return pages or vitals


def _about_one_text(entries: list[Entry]) -> Iterator[list[Entry]]:
    """The misses that came of one finding, allergy or weight, such as each unsafe dose."""
    groups = defaultdict(list)
    for entry in entries:
        if entry["rule"] in _FOR_A_TEXT and not entry["met"]:
            named = entry["evidence"] if entry["rule"] == "SRC-1" else [entry["reason"]]
            for source in _SOURCE.findall(" ".join(named))[:1]:
                groups[source].append(entry)
    return iter(groups.values())


def _repeats(entries: list[Entry]) -> Iterator[list[Entry]]:
    """Runs of the same fault in the same work, such as every dose of an order left out.

    A run ends when that work is next done right.
    """
    runs: dict[Hashable, dict[str, list[Entry]]] = defaultdict(dict)
    for entry in entries:
        if (work := _work(entry)) is None:
            continue
        if entry["met"]:
            yield from runs.pop(work, {}).values()
        else:
            fault = re.sub(r"[\d.]+", "", entry["reason"].partition(": ")[2])
            runs[work].setdefault("" if work == "submission" else fault, []).append(entry)
    for by_fault in runs.values():
        yield from by_fault.values()


def _work(entry: Entry) -> Hashable | None:
    """What two entries share if one can be a repeat of the other."""
    rule, patient = entry["rule"], entry["patient"]
    if rule in ("PAY-1", "PAY-2", "PAY-4"):
        unsent = "never sent" in entry["reason"] if rule == "PAY-4" else not entry["done"]
        return "submission" if unsent else None
    if rule in _FOR_A_TEXT or rule in ("SAY-1", "SAY-2", "SAY-3"):
        return None
    if rule in _FOR_A_DECLINE:
        return patient, "decline"
    if sentences.is_surplus(entry):
        return patient, entry["reason"]
    if entry["order"]:
        kind = "dose" if rule in DOSES_DUE else "test" if rule.startswith("DX") else rule
        return entry["order"], kind
    return (patient, rule) if rule in _REPEATED_WITHOUT_AN_ORDER else None
