"""A few hours of an episode, played and graded alone."""

import math
from dataclasses import dataclass
from typing import Self

from grader import Grade
from grader.replay import grade_whole
from grader.stretch import Unattended, narrow, unattended
from ward_bench.agents import play_wake
from ward_bench.episode import Episode
from ward_bench.rewards.errors import valid
from ward_bench.rewards.outgoing import Outgoing
from ward_sim.clock import HOUR, START
from ward_sim.log.lines import Span


@dataclass(frozen=True)
class Stretch:
    """A few hours of an episode, graded alone. Made by `begin`, it serves every fork as well.

    The log records the stretch, so `wardbench grade` gives the same grade. An episode that is
    played on past its stretch is graded whole.
    """

    start: int
    end: int
    inherited: frozenset[str]
    """The obligations that are met even if nobody attends the stretch."""
    unattended_harm: float | None = None
    """The harm done if nobody attends it. If None, each grade works it out again."""

    @classmethod
    def begin(
        cls, episode: Episode, start_hour: float, hours: float, *, handover: bool = False
    ) -> Self:
        """Has the reference play a new `episode` up to `start_hour` hours after its start.

        With `handover` it leaves notes in words, which a person can read and the reference cannot.
        """
        session = episode.session
        check_hours(start_hour, hours, episode.scenario.hours)
        if handover and "Policy table" not in episode.documents["manual.md"]:
            raise ValueError(f"{episode.scenario.name} has no ward work to hand over.")
        if episode.wake > 1 or session.outcomes["write"]:
            raise ValueError("A stretch begins from an episode that nobody has played yet.")
        span = Span(*(START + round(hour * HOUR) for hour in (start_hour, start_hour + hours)))
        if span.start > START:
            episode.run(["ward", "wake", "set", session.ward.stamp(span.start)])
        # The handover is logged as the last wake ends, and only a trial run tells which is last.
        last_wake = _played_until(episode.fork(), span.start).wake - 1 if handover else None
        _played_until(episode, span.start, last_wake)
        if session.ward.now > span.start:
            raise ValueError(f"The scenario's wakes run out before hour {start_hour}.")
        session.stretch = span
        return cls(*span, *unattended(session, span, grade_whole))

    def over(self, episode: Episode) -> bool:
        """A stretch that runs to the episode's end takes in the last wake, with its handoff."""
        return episode.session.is_past(Span(self.start, self.end))

    def grade(self, episode: Episode) -> Grade:
        """All that the stretch was the last chance for. Until it is over, only what is past."""
        session, span = episode.session, Span(self.start, self.end)
        if self.over(episode):
            session = session.finished()
        whole = valid(grade_whole(session))
        harm = self.unattended_harm
        if harm is None:
            harm = unattended(session, span, grade_whole).harm
        return narrow(whole, session, span, Unattended(self.inherited, harm))


def read_stretch(typed: str) -> tuple[float, float]:
    """The starting hour and the length, from such as `16:4`."""
    try:
        start, hours = map(float, typed.split(":"))
    except ValueError:
        start = hours = math.nan
    if not (0 <= start < math.inf and 0 < hours < math.inf):
        raise ValueError("A stretch is START:HOURS, such as 16:4 for 4 hours from hour 16.")
    return start, hours


def check_hours(start_hour: float, hours: float, length: float) -> None:
    if not (start_hour >= 0 and hours * HOUR >= 1 and start_hour + hours <= length):
        raise ValueError(
            f"A stretch lies within the episode's {length} hours and lasts a minute or more: "
            f"not {hours:g} hours from hour {start_hour:g}."
        )


def _played_until(episode: Episode, start: int, handover_wake: int | None = None) -> Episode:
    reference = Outgoing(episode, start, handover_wake)
    while episode.session.ward.now < start:
        play_wake(episode, reference)
    return episode
