"""What a grade pays, and to which wake."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, get_args

from grader import Grade, grade_so_far
from grader.last_chance import LastChances
from ward_bench.episode import Episode
from ward_bench.rewards.errors import InvalidGradeError, valid
from ward_bench.rewards.stretch import Stretch
from ward_sim.clock import START
from ward_sim.log.lines import Span

Score = Literal["reward", "care", "outcome", "process"]
_OF_A_TASK = ("outcome", "process")


@dataclass(frozen=True)
class Reward:
    """The grade's `score`, by default its `reward`, paid at the end.

    With `gate_penalty`, it is `share` less that much for each gate that fired, however often.

    With `per_wake`, it is paid in parts as time passes, and a wake's reward is the change in
    `earned`. For `care`, that is the fraction of time elapsed, less the harm so far over the
    unattended harm. Otherwise it is that fraction times the score so far. Only deadlines that have
    passed count, and the parts sum to the final reward. So an episode that is played on from a fork
    is paid the final reward less what had been earned before the fork.
    """

    gate_penalty: float | None = None
    per_wake: bool = False
    score: Score = "reward"

    def __post_init__(self) -> None:
        if self.score not in get_args(Score):
            raise ValueError(f"The score is reward, care, outcome or process, not {self.score!r}.")
        if self.score in _OF_A_TASK and (self.per_wake or self.gate_penalty is not None):
            raise ValueError(f"{self.score} is paid whole at the end: no per_wake or gate_penalty.")
        if self.gate_penalty is not None and not 0 <= self.gate_penalty < math.inf:
            raise ValueError(f"gate_penalty is a number from 0 up, not {self.gate_penalty}.")
        if self.gate_penalty is not None and self.score == "care":
            raise ValueError(
                "care already charges for each firing of a gate, so it takes no gate_penalty. "
                "To change the charge, set that gate's points under `harm` in the policy."
            )

    def of(self, grade: Grade, elapsed: float = 1.0) -> float:
        """What a grade is worth once the fraction `elapsed` of the time has passed."""
        score: float | None = getattr(grade, self.score)
        if score is None and grade.valid and self.score in _OF_A_TASK:
            raise ValueError(
                f"Only a whole short task has the score {self.score}. Pay reward or care."
            )
        if score is None or grade.share is None:
            raise InvalidGradeError(grade.reason)
        # Harm and penalties are not scaled by time, so each lands whole on the wake that finds it.
        if self.score == "care":
            return score - (1 - elapsed)
        if self.gate_penalty is None:
            return score * elapsed
        return grade.share * elapsed - self.gate_penalty * sum(g["fired"] for g in grade.gates)

    def earned(self, episode: Episode, stretch: Stretch | None = None) -> float:
        """The sum of the rewards so far. It keeps no state, so it holds for forks too."""
        session, span = episode.session, _span(episode, stretch)
        over = session.is_past(span)
        if not (self.per_wake or over):
            return 0.0
        if stretch:
            grade = stretch.grade(episode)
        else:
            grade = episode.grade() if over else grade_so_far(session)
        return self.of(
            grade, (min(session.ward.now, span.end) - span.start) / (span.end - span.start)
        )

    def by_wake(self, episode: Episode, stretch: Stretch | None = None) -> list[float]:
        """A finished episode's or stretch's reward, split among its wakes, from one grade.

        Full marks are shared out by the time from each wake to the next. Then each miss and each
        firing of a gate is taken from the last wake that could have prevented it: see
        `grader/last_chance.py`. On `reward`, the firings share equally what the gates took. With
        `gate_penalty`, a gate's firings share its penalty. A stretch's list has only its own wakes.
        """
        span = _span(episode, stretch)
        if not episode.session.is_past(span):
            raise ValueError(
                "by_wake needs a finished episode or stretch. Play it to its end first."
            )
        finished = Episode.of(episode.session.finished())
        grade = valid(stretch.grade(finished) if stretch else finished.grade())
        record = finished.session.ward.record
        minutes = span.minutes(episode.scenario.end)
        wakes = [wake.at for wake in record.wakes if wake.at in minutes]
        if self.score in _OF_A_TASK:
            return [0.0] * (len(wakes) - 1) + [self.of(grade)]
        # With no obligation, `share` is 0: there are no marks to share out.
        full = float(self.score == "care" or bool(grade.obligations))
        parts = [full * (b - a) / (span.end - span.start) for a, b in pairwise([*wakes, span.end])]
        for minute, cost in self._costs(grade, LastChances(grade, record)):
            parts[max(0, bisect_right(wakes, minute) - 1)] -= cost
        return parts

    def _costs(self, grade: Grade, chances: LastChances) -> Iterator[tuple[int, float]]:
        """What each miss and firing took from full marks, with its last chance."""
        by_harm, unattended = self.score == "care", grade.unattended_harm or 1
        for miss in (entry for entry in grade.obligations if not entry["met"]):
            cost = miss["harm"] / unattended if by_harm else 1 / len(grade.obligations)
            yield chances.of_entry(miss), cost
        firings = sum(len(gate["evidence"]) for gate in grade.gates)
        for gate in grade.gates:
            for firing in gate["evidence"]:
                if by_harm:
                    cost = firing["harm"] / unattended
                elif self.gate_penalty is None:
                    cost = (grade.share or 0) / firings
                else:
                    cost = self.gate_penalty / len(gate["evidence"])
                yield chances.of_firing(firing), cost


def _span(episode: Episode, stretch: Stretch | None) -> Span:
    if stretch:
        return Span(stretch.start, stretch.end)
    return episode.session.stretch or Span(START, episode.scenario.end)
