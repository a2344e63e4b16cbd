"""One attempt, replayed into what the page shows of it."""

from dataclasses import dataclass
from typing import Any

import grader
from ward_bench.agents import play
from ward_bench.episode import Episode
from ward_bench.report.lanes import lanes
from ward_bench.report.wakes import wakes
from ward_sim.clock import START
from ward_sim.log.lines import LogError
from ward_sim.log.replay import ReplayError, blaming_the_header, replay
from ward_sim.log.session import Session

_SHOWN_OF_A_LINE = 4000


@dataclass
class Attempt:
    label: str
    grade: grader.Grade
    session: Session | None
    """The replay, up to any damaged line. None if the header itself is damaged."""
    parted_at: str | None = None

    @classmethod
    def from_log(cls, label: str, log: bytes, *, cut_ok: bool = False) -> "Attempt":
        try:
            session = replay(log, cut_ok=cut_ok)
            with blaming_the_header():
                while not session.done:
                    session.advance("unattended")
                grade = grader.grade_session(session)
        except LogError as error:
            line = b"".join(log.split(b"\n")[error.line - 1 : error.line])[:_SHOWN_OF_A_LINE]
            invalid = grader.Grade(valid=False, reason=str(error))
            played = error.session if isinstance(error, ReplayError) else None
            return cls(label, invalid, played, line.decode(errors="replace"))
        return cls(label, grade, session)

    def by_the_reference(self) -> "Attempt | None":
        """The reference's play of the same header, and so by the same manual and rules.

        None if this is that play, or if the header's manual is not one that the reference can read.
        """
        if self.session is None:
            return None
        episode = Episode.of(Session(self.session.header))
        try:
            play(episode, "reference")
        except (LookupError, ValueError):
            return None
        if episode.trace_hash == self.grade.trace_hash:
            return None
        return Attempt("reference", episode.grade(), episode.session)

    def as_json(self) -> dict[str, Any]:
        shown = {"label": self.label, "grade": self.grade.to_json(), "parted_at": self.parted_at}
        if self.session is None:
            return {**shown, "lanes": [], "wakes": []}
        ward = self.session.ward
        return {
            **shown,
            "scenario": self.session.scenario.name,
            "mode": self.session.mode,
            "start": ward.stamp(START),
            "end": ward.stamp(self.session.scenario.end),
            "replayed_to": self.session.time,
            "lanes": lanes(ward),
            "wakes": wakes(self.session),
        }
