"""The grade of a few hours of an episode: all that those hours were the last chance for.

A stretch's last minute belongs to the next stretch, except at the episode's end and for a nurse's
task whose window closes in that minute. With no obligation, `reward` is 0 and `care` is 1.

A little work is charged to neither of two neighbouring stretches: a nurse's task with under 30
minutes left at the boundary, a scan that competes with another for the last slots, and a booking
that imaging will cancel, whose rebooking is charged instead.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from grader.grade import Entry, Gate, Grade, tally
from grader.last_chance import LastChances
from grader.rulebook import DOSES
from ward_sim.log.lines import Span
from ward_sim.log.session import Session

_NURSES_WORK = (*DOSES, "OBS-1", "OBS-2", "OBS-3", "NUR-1")


class Unattended(NamedTuple):
    """What comes of a stretch if nobody attends it."""

    met: frozenset[str]
    """The obligations that earlier work meets anyway. They count only if the player spoils them."""
    harm: float


def unattended(session: Session, span: Span, grade_whole: Callable[[Session], Grade]) -> Unattended:
    left_alone = session.rewound(span.start).run_out()
    grade = narrow(grade_whole(left_alone), left_alone, span, Unattended(frozenset(), 0.0))
    met = frozenset(entry["id"] for entry in grade.obligations if entry["met"])
    return Unattended(met, grade.harm or 0.0)


def narrow(whole: Grade, session: Session, span: Span, alone: Unattended) -> Grade:
    """The part of the session's `whole` grade that falls to the stretch."""
    chances = LastChances(whole, session.ward.record)
    minutes = span.minutes(session.scenario.end)
    last_minute = session.ward.stamp(span.end)

    def counts(entry: Entry) -> bool:
        if entry["met"] and entry["id"] in alone.met:
            return False
        chance = chances.of_entry(entry)
        # Many windows close on the hour, and a successor's nurses could not start them all at once.
        closing = (
            entry["rule"] in _NURSES_WORK and entry["opens"] < entry["deadline"] == last_minute
        )
        return chance in minutes or (closing and chance == span.end and not entry["knock_on"])

    gates = []
    for gate in whole.gates:
        evidence = [firing for firing in gate["evidence"] if chances.of_firing(firing) in minutes]
        gates.append(Gate(gate=gate["gate"], fired=bool(evidence), evidence=evidence))
    entries = list(filter(counts, whole.obligations))
    scores = tally(entries, gates, alone.harm, whole.categories)
    scores |= dict.fromkeys(("outcome", "process", "attempted"))  # These are of a whole task.
    return replace(whole, **scores, uncredited=list(filter(counts, whole.uncredited)))
