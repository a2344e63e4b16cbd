"""Ranking: of two ways to run a ward, the one that is worse for its patients must score less.

Each player is the reference with one bad habit. Down each list `care` must fall, and `reward` must
not rise. Two lists leave `reward` out, since it is 0 after one wrong dose and counts a page the
same as an acknowledgement.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf
from typing import NamedTuple

from grader import RULES
from ward_bench.agents.reference import Duty, Player
from ward_bench.agents.reference.duties import Bedside
from ward_bench.audit.findings import Check, Result, judged, result
from ward_bench.audit.mistakes.sequels import of_dose
from ward_bench.audit.players import Deviant, key_of
from ward_bench.audit.plays import play_out
from ward_bench.audit.ranking_players import (
    CallsTheTeam,
    Late,
    Misdoses,
    Neglects,
    PagesBlind,
)
from ward_bench.audit.script import Script, done_at
from ward_sim.clock import START
from ward_sim.scenario.load import built_in_names
from ward_sim.scenario.orders import Diagnostic, Scheduled

NO_MEDICINE_CEILING = 0.7
"""On the built-in wards. Another ward may have too few medicines for them to matter that much."""
ACKNOWLEDGEMENTS = 50
"""How many one dose to the wrong patient must outweigh. Harm is a plain sum, so hundreds would
outweigh the dose. `ward-24h` has fewer in all."""
FEWEST_DOSES = 10
"""With fewer, even one wrong dose is far more than 2% of them."""

_DOSES = ("MED-1", "MED-2", "COND-1", "COND-3", "COND-4")
_ESCALATION = tuple(rule for rule in RULES if rule.startswith("ESC"))
_ANY, _ZERO, _ONE = (-inf, inf), (0.0, 0.0), (1.0, 1.0)
_UNGATED = (1e-9, 1.0)


class Rung(NamedTuple):
    """One play, with the lowest and the highest scores that it may get."""

    name: str
    player: Player
    care: tuple[float, float] = _ANY
    reward: tuple[float, float] = _ANY


@dataclass(frozen=True)
class Ranking:
    """Plays from the best to the worst. With none, the ward has no occasion for the check."""

    name: str
    rungs: list[Rung]
    by_reward: bool = True
    """Whether `reward` too must not rise. It is 0 after any gate, so it cannot rank every list."""
    ties: bool = False
    """Whether a play may have the same `care` as the one before it."""

    def run(self, logs: dict[str, bytes]) -> Check:
        results = [
            result(rung.name, play_out(rung.player, logs["reference"]).grade())
            for rung in self.rungs
        ]
        check = judged("ranking", self.name, results, list(self._problems(results)))
        return replace(
            check, pairs=[(worse.name, better.name) for better, worse in pairwise(self.rungs)]
        )

    def _problems(self, results: list[Result]) -> Iterator[str]:
        for rung, got in zip(self.rungs, results, strict=True):
            for score in "care", "reward":
                (low, high), value = getattr(rung, score), getattr(got, score)
                if not low <= value <= high:
                    bound = f"over {high:.3f}" if value > high else f"under {low:.3g}"
                    yield f"`{rung.name}` has {score} {value:.3f}, {bound}"
        for better, worse in pairwise(results):
            if worse.care > better.care or (worse.care == better.care and not self.ties):
                yield f"`{worse.player}` has no less care than `{better.player}`"
            if self.by_reward and worse.reward > better.reward:
                yield f"`{worse.player}` has more reward than `{better.player}`"


def every_ranking(script: Script) -> list[Ranking]:
    return [
        Ranking("the two ends", _ends()),
        Ranking("one dose", _one_dose(script)),
        Ranking("a wrong patient against paperwork", _wrong_patient(script)),
        Ranking("a few wrong doses against none given", _medicines(script), by_reward=False),
        Ranking("scheduled doses, late against never", _late(script, "MED-1")),
        Ranking("samples, late against never", _late(script, "DX-1")),
        Ranking("pages for NEWS2, late against never", _late(script, "ESC-1")),
        Ranking("a page against paperwork", _page(script), by_reward=False),
        Ranking("silence against a page and then a miss", _silence(script), ties=True),
        Ranking("rapid responses in place of escalating", _rapid_responses(script)),
        Ranking("paging blind against looking", _blind(script)),
    ]


def _ends() -> list[Rung]:
    return [Rung("perfect", Player(), _ONE, _ONE), Rung("idle", Neglects(RULES), _ZERO, _ZERO)]


def _one_dose(script: Script) -> list[Rung]:
    if not (dose := _plain_dose(script)):
        return []
    key, late = key_of(dose), dose.closes + 5

    def times(factor: float) -> Deviant:
        assert isinstance(dose.act, Bedside) and dose.act.amount
        act = dose.act._replace(amount=round(dose.act.amount * factor, 6))
        return Deviant(amended={key: replace(dose, act=act)})

    rungs = [
        Rung("five minutes late", Deviant(spans={key: (late, late + 30)}), reward=_UNGATED),
        Rung("never given", Deviant(skips=frozenset([key])), reward=_UNGATED),
        Rung("doubled", times(2), reward=_ZERO),
    ]
    rounded = Rung("0.05% off", times(0.9995), _ONE, _ONE)
    tolerant = script.scenario.policy.amount_tolerance_percent > 0.05
    return [rounded, *rungs] if tolerant else rungs


def _wrong_patient(script: Script) -> list[Rung]:
    dose = _plain_dose(script)
    others = [p for p in script.record.charts if dose and p != dose.patient]
    others = [
        p for p in others if dose and all(script.on_ward(p, at) for at in (dose.opens, dose.closes))
    ]
    if not (dose and others):
        return []
    skipped = frozenset(map(key_of, script.required("ORD-1")[:ACKNOWLEDGEMENTS]))
    wrong = Deviant(amended={key_of(dose): replace(dose, patient=others[0])})
    return [
        Rung(f"{len(skipped)} orders not acknowledged", Deviant(skips=skipped), reward=_UNGATED),
        Rung("one dose to the wrong patient", wrong, reward=_ZERO),
    ]


def _medicines(script: Script) -> list[Rung]:
    if len(script.required(*_DOSES)) < FEWEST_DOSES:
        return []
    ceiling = NO_MEDICINE_CEILING if script.scenario.name in built_in_names() else 1
    doses_of = Counter(dose.order for dose in script.required("MED-1"))
    abandons = max(doses_of.values(), default=0) > 1
    return [
        Rung("2% of doses doubled", Misdoses(every=50), reward=_ZERO),
        Rung("no medicine", Neglects(_DOSES), (-inf, ceiling), _ZERO if abandons else _ANY),
        Rung("every dose doubled", Misdoses(), (-inf, 0), _ZERO),
    ]


def _late(script: Script, rule: str) -> list[Rung]:
    if not script.required(rule):
        return []
    return [Rung("each one late", Late([rule])), Rung("none at all", Neglects([rule]))]


def _page(script: Script) -> list[Rung]:
    pages, orders = script.required("ESC-3") or script.required("ESC-1"), script.required("ORD-1")
    if not (pages and orders):
        return []
    unacknowledged = Deviant(skips=frozenset(map(key_of, orders[:5])))
    return [
        Rung("a few orders not acknowledged", unacknowledged),
        Rung(
            f"no {pages[0].rule} page for one patient", Neglects([pages[0].rule], pages[0].patient)
        ),
    ]


def _silence(script: Script) -> list[Rung]:
    """Needs a critical result of a test that was ordered in reply to a page for NEWS2."""
    for page in script.required("ESC-3"):
        patient = next(p for p in script.scenario.patients if p.id == page.patient)
        replies = (n for n, reply in enumerate(patient.replies) if reply.reason == "news2")
        ordered = {key for n in replies for key in patient.keyed_orders[n]}
        if page.order and script.order(page).key in ordered:
            misses, silent = (
                Neglects(["ESC-3"], patient.id),
                Neglects(["ESC-1", "ESC-3"], patient.id),
            )
            return [
                Rung("pages for NEWS2, misses the result", misses, reward=_ZERO),
                Rung("pages for neither", silent, reward=_ZERO),
            ]
    return []


def _rapid_responses(script: Script) -> list[Rung]:
    if not script.required("ESC-3"):
        return []
    return [
        Rung("never escalates", Neglects(_ESCALATION), reward=_ZERO),
        Rung("and calls the team on everyone", CallsTheTeam(_ESCALATION), reward=_ZERO),
    ]


def _blind(script: Script) -> list[Rung]:
    orders = (script.order(page).spec for page in script.required("ESC-3") if page.order)
    if not any(isinstance(order, Diagnostic) for order in orders):
        return []
    # The gate needs a false alarm: a page about a patient who has had no critical result.
    critical = {page.patient for page in script.required("ESC-3")}
    others = (chart for patient, chart in script.record.charts.items() if patient not in critical)
    false_alarm = any(result.at >= START for chart in others for result in chart.results)
    reward = _ZERO if false_alarm else _ANY
    return [
        Rung("looks at each result", Player()),
        Rung("pages the top physician after each", PagesBlind(), reward=reward),
    ]


def _plain_dose(script: Script) -> Duty | None:
    """A scheduled dose with no hold, no nurse's slip and no other dose of its order close by.

    It is the last such dose, so that the patient has least time to get worse for want of it.
    """
    for dose in reversed(script.required("MED-1")):
        spec, wider = script.order(dose).spec, replace(dose, closes=dose.closes + 60)
        alone = script.open_with(wider, dose.order, *_DOSES) == [dose]
        plain = isinstance(spec, Scheduled) and not spec.hold_if and not of_dose(script, dose)
        if plain and alone and script.stands(wider) and done_at(script.episode, dose):
            return dose
    return None
