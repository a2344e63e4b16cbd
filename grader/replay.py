"""From a log or a session to a grade. The rules get the events and the truth, and no more."""

from dataclasses import replace
from functools import lru_cache

from grader.grade import GRADER_VERSION, Grade, score
from grader.ledger import Ledger
from grader.play import Play
from grader.stretch import narrow, unattended
from grader.tasks import with_task_scores
from ward_sim.log.lines import CAUSES, LogError
from ward_sim.log.replay import blaming_the_header, replay
from ward_sim.log.session import Session


def grade_log(data: bytes, *, cut_ok: bool = False) -> Grade:
    """Grades the bytes of an `actions.jsonl`. What is left of the episode runs unattended."""
    try:
        with blaming_the_header():
            return grade_so_far(replay(data, cut_ok=cut_ok).run_out())
    except LogError as error:
        return Grade(valid=False, reason=str(error))


def grade_session(session: Session) -> Grade:
    """Grades the episode, or the stretch that it records, leaving the session as it is."""
    if session.outcomes["error"]:
        return grade_log(session.log())
    return grade_so_far(session.finished())


def grade_so_far(session: Session) -> Grade:
    """Grades as if the episode ended at this minute: only deadlines that have passed count."""
    whole, span = grade_whole(session), session.stretch
    if span is None or not whole.valid:
        return whole
    return narrow(whole, session, span, unattended(session, span, grade_whole))


def grade_whole(session: Session) -> Grade:
    """All of the episode up to this minute, even if the session records a stretch."""
    if session.outcomes["error"]:
        return grade_log(session.log())
    return _grade(session)


@lru_cache(maxsize=32)
def unattended_harm(header: bytes) -> float:
    """The harm of leaving this ward alone from its first minute to its last."""
    return _score(Session(header).run_out(), 0.0).harm or 0.0


def play_of(session: Session) -> Play:
    """The session as the rules see it, with a ledger that is still empty."""
    ward, ledger = session.ward, Ledger(session.rules, session.gates)
    return Play(session.scenario, ward.events, ward.record, ward.physiology, ward.now, ledger)


def _score(session: Session, unattended: float) -> Grade:
    play = play_of(session)
    return with_task_scores(play, score(play, unattended))


def _grade(session: Session) -> Grade:
    return replace(
        _score(session, unattended_harm(session.header)),
        wake_endings={cause: session.causes[cause] for cause in CAUSES},
        trace_hash=session.trace_hash,
        versions={
            "scenario": session.scenario.version,
            "engine": session.engine,
            "grader": GRADER_VERSION,
        },
    )
