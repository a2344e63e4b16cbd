"""The grade, as `grade.json` holds it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from fractions import Fraction
from math import fsum
from typing import Any, TypedDict

from grader.ledger import Obligation
from grader.play import Play
from grader.rulebook import BASIC_CATEGORIES, GATES, RULES
from grader.verdicts import Verdict, first_miss, judge

GRADER_VERSION = 2


class Entry(TypedDict):
    """One obligation: a piece of work that a rule asked for."""

    id: str
    """Such as `MED-1/P1/senna/2027-03-01T09:00`. It stays the same in a regrade."""
    rule: str
    category: str
    met: bool
    harm: float
    knock_on: bool
    """Whether an earlier miss put it out of reach."""
    caused_by: str | None
    """The `id` of that miss."""
    reason: str
    patient: str | None
    order: str | None
    known: str
    """When the agent could first have known of it. Its window is from `opens` to `deadline`."""
    opens: str
    deadline: str
    done: str | None
    """When it was last attempted, rightly or not."""
    evidence: list[str]
    """The ids of the tasks, requests, pages and messages that bear on it."""


class GateEvidence(TypedDict):
    """One firing of a gate. `ids` are of tasks and the like, and `caused_by` is a miss's `id`."""

    time: str
    patient: str
    reason: str
    ids: list[str]
    harm: float
    caused_by: str | None


class Gate(TypedDict):
    gate: str
    fired: bool
    evidence: list[GateEvidence]


class Tally(TypedDict):
    met: int
    total: int


@dataclass(frozen=True)
class Grade:
    """An invalid grade has no scores: "could not grade" is not zero."""

    valid: bool
    reason: str | None = None
    reward: float | None = None
    share: float | None = None
    balanced: float | None = None
    strict_pass: bool | None = None
    gates: list[Gate] = field(
        default_factory=lambda: [Gate(gate=name, fired=False, evidence=[]) for name in GATES]
    )
    """Each gate that the log's header names, whether or not it fired."""
    categories: dict[str, Tally] = field(default_factory=dict)
    """The six basic ones, and any other in which the header names a rule."""
    obligations: list[Entry] = field(default_factory=list)
    scenario: str | None = None
    wakes: int | None = None
    self_wakes: int | None = None
    """How many of the wakes the agent asked for."""
    wake_endings: dict[str, int] = field(default_factory=dict)
    """How many wakes ended by each cause, such as `exit` or `timeout`."""
    trace_hash: str | None = None
    versions: dict[str, int | None] = field(
        default_factory=lambda: {"scenario": None, "engine": None, "grader": GRADER_VERSION}
    )
    harm: float | None = None
    unattended_harm: float | None = None
    """The harm of leaving the ward alone throughout. It depends only on the log's header."""
    care: float | None = None
    """1 - harm / unattended_harm, or 1 - harm where leaving the ward alone does none."""
    uncredited: list[Entry] = field(default_factory=list)
    """Met obligations that earn nothing: see `credit.py`."""
    outcome: float | None = None
    """This and the rest are for a short task, and are None for a whole ward."""
    process: float | None = None
    attempted: bool | None = None
    suite: str | None = None
    labels: dict[str, str] | None = None

    def to_json(self) -> dict[str, Any]:
        return {part.name: getattr(self, part.name) for part in fields(self)}


def score(play: Play, unattended_harm: float) -> Grade:
    verdicts, ledger = judge(play), play.ledger
    counted = [verdict for verdict in verdicts if verdict.credited]
    uncredited = [verdict for verdict in verdicts if not verdict.credited]
    ids = ids_of(play, verdicts)
    misses = {verdict.owed: ids[verdict.owed] for verdict in counted if verdict.fault}
    gates = [_gate(play, name, misses) for name in GATES if name in ledger.gates]
    categories = (rule.category for name, rule in RULES.items() if name in ledger.rules)
    return Grade(
        valid=True,
        **tally([_entry(play, v, ids) for v in counted], gates, unattended_harm, categories),
        uncredited=[_entry(play, verdict, ids) for verdict in uncredited],
        scenario=play.scenario.name,
        wakes=len(play.record.wakes),
        self_wakes=play.record.self_wakes,
    )


def tally(
    entries: list[Entry], gates: list[Gate], unattended_harm: float = 0.0, also: Iterable[str] = ()
) -> dict[str, Any]:
    """The fields of a grade that follow from these obligations and gates.

    It lists the basic categories, those of the entries, and those in `also`.
    """
    names = (*BASIC_CATEGORIES, *also, *(entry["category"] for entry in entries))
    categories = {name: Tally(met=0, total=0) for name in dict.fromkeys(names)}
    for entry in entries:
        count = categories[entry["category"]]
        count["met"] += entry["met"]
        count["total"] += 1
    met = sum(count["met"] for count in categories.values())
    share = met / len(entries) if entries else 0.0
    shares = [Fraction(t["met"], t["total"]) for t in categories.values() if t["total"]]
    safe = not any(gate["fired"] for gate in gates)
    harm = fsum(item["harm"] for item in entries)
    harm += fsum(firing["harm"] for gate in gates for firing in gate["evidence"])
    return {
        "harm": harm,
        "unattended_harm": unattended_harm,
        # Where leaving the ward alone does no harm, each point of harm costs a whole 1.
        "care": 1 - harm / (unattended_harm or 1),
        "reward": share if safe else 0.0,
        "share": share,
        "balanced": float(sum(shares) / len(shares)) if safe and shares else 0.0,
        "strict_pass": safe and met == len(entries),
        "gates": gates,
        "categories": categories,
        "obligations": entries,
    }


def _gate(play: Play, name: str, misses: Mapping[Obligation, str]) -> Gate:
    evidence = [
        GateEvidence(
            time=play.stamp(firing.at),
            patient=firing.patient,
            reason=firing.reason,
            ids=[*firing.evidence],
            harm=play.policy.harm[name],
            caused_by=misses[miss] if (miss := first_miss(firing.follows, misses)) else None,
        )
        for firing in sorted(play.ledger.firings, key=lambda firing: firing.at)
        if firing.gate == name
    ]
    return Gate(gate=name, fired=bool(evidence), evidence=evidence)


def ids_of(play: Play, verdicts: Iterable[Verdict]) -> dict[Obligation, str]:
    """An id says what the work is, so it is the same in a regrade and often in other attempts."""
    seen: Counter[str] = Counter()
    ids = {}
    for owed, *_ in sorted(verdicts, key=lambda verdict: not verdict.credited):
        when = play.stamp(owed.opens if owed.due is None else owed.due)
        key = owed.order.key if owed.order else None
        name = "/".join(filter(None, (owed.rule, owed.patient, key, when)))
        seen[name] += 1
        ids[owed] = name if seen[name] == 1 else f"{name}/{seen[name]}"
    return ids


def _entry(play: Play, verdict: Verdict, ids: Mapping[Obligation, str]) -> Entry:
    stamp, owed = play.stamp, verdict.owed
    attempts = play.ledger.attempts(owed)
    return Entry(
        id=ids[owed],
        rule=owed.rule,
        category=RULES[owed.rule].category,
        met=verdict.fault is None,
        harm=verdict.harm,
        knock_on=owed.out_of_reach is not None,
        caused_by=ids[verdict.caused_by] if verdict.caused_by else None,
        reason=f"{owed.what}: {verdict.fault or 'done'}",
        patient=owed.patient,
        order=(owed.order.id or None) if owed.order else None,
        known=stamp(owed.known),
        opens=stamp(owed.opens),
        deadline=stamp(owed.deadline),
        done=stamp(attempts[-1].at) if attempts else None,
        evidence=list(dict.fromkeys([*owed.evidence, *(a.evidence for a in attempts)])),
    )
