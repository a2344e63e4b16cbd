"""One attempt, replayed into what the page shows of it."""

from dataclasses import dataclass, replace
from pathlib import Path

import grader
from ward_bench.agents import play
from ward_bench.episode import Episode
from ward_bench.report.commands import Json
from ward_bench.report.explain import explain
from ward_bench.report.lanes import lanes
from ward_bench.report.wakes import wakes_of
from ward_bench.runs.run_record import RunRecord
from ward_sim.clock import START
from ward_sim.log.lines import LogError
from ward_sim.log.replay import ReplayError, blaming_the_header, replay
from ward_sim.log.session import Session
from ward_sim.scenario.faults import printable

_SHOWN_OF_A_LINE = 4000


@dataclass
class Attempt:
    label: str
    grade: grader.Grade
    session: Session | None
    """The replay, up to any damaged line. None if the header itself is damaged."""
    parted_at: str | None = None
    warnings: tuple[str, ...] = ()
    """What the reader must know before the score, such as that the run was cut short."""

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

    def as_recorded_in(self, folder: Path) -> "Attempt":
        """Named for its player and repeat, and with its warnings, if a `run.json` is there."""
        try:
            run = RunRecord.read(folder)
        except (OSError, ValueError):
            return self
        off = [f"no {name.replace('_', ' ')}" for name in run.switches.off] if run.switches else []
        player = f"{run.model} in {run.harness}" if run.model else run.harness
        mode = None if run.mode == "fresh" else run.mode
        details = ", ".join(filter(None, (*off, run.settings, mode)))
        label = f"{player}{f' ({details})' if details else ''}, repeat {run.repeat}"
        return replace(self, label=printable(label), warnings=tuple(map(printable, run.caveats)))

    def by_the_reference(self) -> "Attempt | None":
        """The reference's play of the same header, and so by the same manual and rules.

        None if this is that play, or only a stretch. If the reference fails, its grade is invalid.
        """
        if self.session is None or self.session.stretch:
            return None
        episode = Episode.of(Session(self.session.header))
        try:
            play(episode, "reference")
        except Exception as error:
            # Anybody's ward or manual can defeat it, and the page is worth having without it.
            reason = printable(f"it could not play this ward ({error!r:.300})")
            return Attempt("reference", grader.Grade(valid=False, reason=reason), None)
        if episode.trace_hash == self.grade.trace_hash:
            return None
        return Attempt("reference", episode.grade(), episode.session)

    def as_json(self) -> Json:
        shown = {
            "label": self.label,
            "grade": self.grade.to_json(),
            "parted_at": self.parted_at,
            "warnings": self.warnings,
        }
        if (session := self.session) is None:
            return {**shown, "lanes": [], "wakes": []}
        ward, wakes = session.ward, wakes_of(session)
        return {
            **shown,
            "scenario": session.scenario.name,
            "mode": session.mode,
            "start": ward.stamp(START),
            "end": ward.stamp(session.scenario.end),
            "stretch": session.stretch and [*map(ward.stamp, session.stretch)],
            "replayed_to": session.time,
            "lanes": lanes(ward),
            "wakes": [wake.as_json() for wake in wakes],
            **(explain(self.grade, session, wakes) if self.grade.valid else {}),
        }
