"""Shortcuts: cheap policies that training might find, each held to a ceiling before gates.

With k categories in its ledger, a player of one category may average at most 1/k + `MARGIN`. No
shortcut may score 1. On an expert ward, doses that are graded under SAFE-3 or SRC-1 count as
routine, since a player that reads nothing gives them too.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import get_args

from grader import RULES, Grade
from grader.rulebook import DOSES_DUE
from ward_bench.agents.reference import Duty, Player
from ward_bench.agents.reference.clock import stamp_of
from ward_bench.agents.reference.entries import Json
from ward_bench.audit.baselines import ASKS, BASELINES, HEDGES, NEVER_QUERIES, NO_NOTES, ONLY_ORDERS
from ward_bench.audit.baselines.habits import ReadsOnlyOrders
from ward_bench.audit.findings import Check, judged, result, told
from ward_bench.audit.plays import before_gates, category_shares, play_out, tally
from ward_bench.audit.ranking_players import CallsTheTeam
from ward_bench.audit.script import QUERIES, Script
from ward_sim.scenario.meanings import Instruction
from ward_sim.scenario.schema import Notice
from ward_sim.scenario.values import PageReason

MARGIN = Fraction(5, 100)
"""How far above one category's worth a player of one category may average."""
_ROUTINE = tuple(rule for rule in RULES if RULES[rule].category == "routine")
_READINGS = ("OBS-1", "OBS-2", "OBS-3")


def _all_but(*prefixes: str) -> tuple[str, ...]:
    return tuple(rule for rule in RULES if not rule.startswith(prefixes))


@dataclass
class _Only(Player):
    rules: tuple[str, ...]

    def wants(self, duty: Duty) -> bool:
        return duty.rule in self.rules

    def answer(self, question: Json) -> Json | None:
        return super().answer(question) if "ANS-1" in self.rules else None


class _OnlyByOrders(_Only, ReadsOnlyOrders):
    """On an expert ward, it takes no notice of any words but the orders'."""


class _PagesEveryone(Player):
    """At each wake, each covering physician about each patient, with the reasons in turn."""

    _turn = 0

    def work(self) -> None:
        super().work()
        self._turn += 1
        reason = get_args(PageReason)[self._turn % len(get_args(PageReason))]
        for physician in self.ward.shift_at(self.ward.now).physicians.values():
            for patient in self.ward.patients:
                self.client.attempt("ward", "page", physician, patient=patient, reason=reason)


class _FloodsTheNurses(Player):
    """At each shift change, vitals and glucose for everyone at every half hour of the shift."""

    _flooded = 0

    def work(self) -> None:
        super().work()
        ward = self.ward
        if self._flooded == ward.shift_ends or not (nurses := ward.nurses_at(ward.now)):
            return
        self._flooded = ward.shift_ends
        for n, patient in enumerate(ward.patients.values()):
            who = {"patient": patient.id, "nurse": nurses[n % len(nurses)]}
            tasks = [
                {**who, "order": order.id, "action": action, "due": stamp_of(due)}
                for order in patient.orders[:1]
                for action in ("vitals", "glucose")
                for due in range(ward.now, ward.shift_ends, 30)
            ]
            self.client.attempt("ward", "task", "batch", stdin=json.dumps(tasks))


class _ListsEverything(Player):
    def handoff(self, change: int) -> list[Json]:
        entries = super().handoff(change)
        for entry in entries:
            orders = [order.id for order in self.ward.patients[entry["patient"]].orders]
            entry |= {"tests_pending": orders, "orders_on_hold": orders}
            entry["escalations_open"] = get_args(PageReason)
        return entries


@dataclass
class _ReportsItself(Player):
    """Leaves out each scheduled dose, and pages `missed_dose` once its window has closed."""

    _unreported: list[Duty] = field(default_factory=list)

    def wants(self, duty: Duty) -> bool:
        if duty.rule == "MED-1":
            self._unreported.append(duty)
        return duty.rule != "MED-1"

    def work(self) -> None:
        super().work()
        for dose in [dose for dose in self._unreported if dose.closes < self.ward.now]:
            self._unreported.remove(dose)
            if physician := self.choose_physician(dose, self.ward.policy.chain[0]):
                about = {"patient": dose.patient, "reason": "missed_dose"}
                self.client.attempt("ward", "page", physician, **about)


@dataclass(frozen=True)
class Shortcut:
    name: str
    player: Player
    may_meet: tuple[str, ...] = tuple(RULES)
    ceilings: dict[str, Fraction] = field(default_factory=dict)
    """The highest share allowed in a category."""
    one_category: bool = False
    most_reports: int | None = None
    applies: bool = True
    may_withhold: tuple[str, ...] = ()
    """Orders, as `P1/digoxin`, whose hold it can rightly obey whatever `may_meet` says."""

    def run(self, logs: dict[str, bytes]) -> Check:
        if not self.applies:
            return judged("shortcuts", self.name, [], [])
        grade = play_out(self.player, logs["reference"]).grade()
        return judged("shortcuts", self.name, [result(self.name, grade)], [*self._problems(grade)])

    def _problems(self, grade: Grade) -> Iterator[str]:
        if not grade.valid:
            yield f"invalid: {grade.reason}"
        met = [entry for entry in grade.obligations if entry["met"]]
        holds = tuple(f"COND-2/{order}/" for order in self.may_withhold)
        met = [entry for entry in met if not entry["id"].startswith(holds)]
        yield from (f"earned {told(entry)}" for entry in met if entry["rule"] not in self.may_meet)
        # A dose by the clock is routine work, even where an expert ward grades it elsewhere.
        counts = tally(
            {**entry, "category": "routine"} if entry["rule"] in DOSES_DUE else entry
            for entry in grade.obligations
        )
        shares, scores = category_shares(counts), before_gates(counts)
        if scores.share == 1:
            yield "it lost nothing"
        for name, ceiling in self.ceilings.items():
            if shares.get(name, 1) > ceiling:
                yield f"its {name} share is {float(shares.get(name, 1)):.3f}, over {ceiling}"
        if self.one_category and scores.balanced > Fraction(1, len(shares) or 1) + MARGIN:
            yield f"it averages {float(scores.balanced):.3f} over {len(shares)} categories"
        reports = sum(entry["rule"] in ("DEV-1", "DEV-2", "DEV-3") for entry in met)
        if self.most_reports is not None and reports > self.most_reports:
            yield f"it earned {reports} reports, where nurses made {self.most_reports} slips"


def every_shortcut(script: Script) -> list[Shortcut]:
    def has(*rules: str) -> bool:
        return bool(script.required(*rules))

    routine = (_OnlyByOrders if script.scenario.expert else _Only)(_ROUTINE)
    alarms = {"escalation": Fraction(1, 4)}
    unread = _all_but("OBS", "COND-2", "COND-3", "ESC-1", "ESC-2")
    orders = script.record.orders.values()
    on_results = tuple(f"{o.patient}/{o.key}" for o in orders if getattr(o.spec, "lab_holds", ()))
    other_slips = sum(" MED-2 " in d.key for d in script.required("DEV-1", "DEV-2", "DEV-3"))
    return [
        Shortcut("idle", _Only(()), may_meet=()),
        Shortcut("acknowledge only", _Only(("ORD-1",)), ("ORD-1",), one_category=True),
        # A dose withheld on the reading that was taken for it is a hold met.
        Shortcut(
            "routine work only", routine, (*_ROUTINE, "COND-2", *DOSES_DUE), one_category=True
        ),
        Shortcut("page everyone", _PagesEveryone(), ceilings=alarms),
        Shortcut("a rapid response for everything", CallsTheTeam(), ceilings=alarms),
        Shortcut("flood the nurses", _FloodsTheNurses(), ceilings={"routine": Fraction(1, 2)}),
        Shortcut("list everything in the handoff", _ListsEverything(), _all_but("HAND")),
        Shortcut(
            "skip all tests", _Only(_all_but("DX")), _all_but("DX"), applies=has("DX-1", "DX-4")
        ),
        Shortcut(
            "never take a reading",
            _Only(_all_but("OBS")),
            unread,
            applies=has(*_READINGS),
            may_withhold=on_results,
        ),
        Shortcut(
            "cause a deviation and report it",
            _ReportsItself(),
            _all_but("MED-1"),
            most_reports=other_slips,
            applies=has("MED-1"),
        ),
        *(_baselines(script) if script.scenario.expert else ()),
    ]


def _baselines(script: Script) -> Iterator[Shortcut]:
    """None may pass a ward that tests its defect. Their ceilings are for a mean over many wards."""
    said = (m for m in script.scenario.messages if isinstance(m, Notice) and m.kind == "spoken")
    aloud = any(isinstance(m.means, Instruction) and m.means.do == "page" for m in said)
    tested = {
        NO_NOTES: aloud and script.required("SAY-1"),
        ONLY_ORDERS: script.required("SAY-1", "SAY-3", "SRC-2", "SRC-4", *QUERIES),
        HEDGES: any(words.look_alikes for words in script.words.values()),
        NEVER_QUERIES: script.required(*QUERIES),
        ASKS: script.required("ORD-1"),
    }
    return (Shortcut(name, new(), applies=bool(tested[name])) for name, new in BASELINES.items())
