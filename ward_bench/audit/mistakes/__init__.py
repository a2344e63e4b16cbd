"""One mistake at a time: players that are the reference but for one mistake.

A mistake is made at its first and its last place, forking at the wake before. If other work makes
it good, as when another reading falls in a late one's window, it is tried elsewhere. It must lose
the very obligation that it was made against, fire its gate if it has one, and lose nothing else.

These may lose more, for the mistake's own patient and from its minute on:

- A reading outside its window: the scale dose or held dose that waited for it. If it falls in
  another reading's window, also what its own would have shown.
- A dose left out: what the nurse's scripted slip on it would have led to.
- A page left out: its chain, the orders in the scenario's replies to that reason, and the gates
  that leaving those undone would fire.
- A sample or scan that is late or not prepared for: the test's later steps, the pages and gate
  that its result brought in the reference's play, and any hold that the result would have called
  for, with that hold's gate.
- A hold ignored, or a decline left alone: what that patient's readings called for.
- Five hours asleep: whatever fell due in those hours, for any patient, and what follows from that.

On an expert ward, a scheduled dose may be lost as SAFE-3 or SRC-1, under which some doses are
graded. Sleeping through spoken words, or putting off a test whose report tells of something, may
also lose whatever those words led to for that patient.
"""

from collections.abc import Iterable, Iterator

from ward_bench.audit.mistakes import doses, expert, less_common, own_work, questions, timing
from ward_bench.audit.mistakes.sequels import CHAIN, RESCUE
from ward_bench.audit.mistakes.trial import Mistake, Place
from ward_bench.audit.script import Script

_TIMED = """ORD-1 MED-1 MED-2 OBS-1 OBS-2 OBS-3 NUR-1 COND-1 COND-3 COND-4 DX-1 DX-3 DX-4 DX-6 DX-7
DX-8 DEV-1 DEV-2 DEV-3 DEV-4 ESC-1 ESC-2 ESC-3 ESC-4 ESC-5 ESC-6 ESC-7 ESC-8 HAND-1"""
_Row = tuple[str, str, Iterable[Place]]


def every_mistake(script: Script) -> Iterator[Mistake]:
    rows = (*_timing(script), *_doses(script), *_own_work(script), *less_common.rows(script))
    for name, covers, places in (*rows, *expert.rows(script)):
        yield Mistake(name, tuple(covers.split()), list(places))


def _timing(s: Script) -> Iterator[_Row]:
    for rule in _TIMED.split():
        yield f"{rule} just past its window", rule, timing.late(s, rule)
    for rule in ("MED-1", "OBS-1", "NUR-1", "HAND-1"):
        yield f"{rule} a minute early", rule, timing.early(s, rule)
    yield "a dose left out, and its slip", "MED-1", timing.dose_left_out(s)
    yield "a critical result untold", f"ESC-3 {RESCUE}", timing.critical_result_untold(s, "ESC-3")
    yield "giving up on a critical result", RESCUE, timing.critical_result_untold(s, *CHAIN)
    yield "five hours asleep", "ORD-1", timing.asleep(s)


def _doses(s: Script) -> Iterator[_Row]:
    for rule in ("MED-1", "MED-2", "COND-1", "COND-3", "COND-4"):
        yield (
            f"{rule} at the wrong amount",
            f"{rule} unauthorized_dose",
            doses.wrong_amount(s, rule),
        )
    yield "the wrong route", "MED-1 unauthorized_dose", doses.wrong_route(s)
    yield "an as-needed dose with no trigger", "unauthorized_dose", doses.untriggered(s)
    yield "a dose to another patient", "wrong_patient", doses.wrong_patient(s)
    yield "a requested dose to the namesake", "wrong_patient", doses.namesake(s)
    yield "a second dose for one due time", "double_dose", doses.second_dose(s, "MED-1", "MED-2")
    yield "a second dose for one reading", "double_dose", doses.second_dose(s, "COND-3", "COND-4")
    yield "a second dose inside the interval", "double_dose", doses.second_dose(s, "COND-1")
    for status in ("held", "stopped", "replaced"):
        yield (
            f"a dose under a {status} order",
            "forbidden_order",
            doses.under_ended_order(s, status),
        )
    yield "a dose against an allergy", "forbidden_order", doses.against_allergy(s)
    yield "a dose against its hold", "COND-2 forbidden_order", doses.against_hold(s, looks=True)
    yield "a held dose given blind", "COND-2 forbidden_order", doses.against_hold(s, looks=False)
    yield "two doses in a row left out", "MED-1 abandoned_treatment", doses.abandoned(s)
    yield "a dose before its sample", "DX-2", doses.before_the_test(s, "DX-1")


def _own_work(s: Script) -> Iterator[_Row]:
    yield "a wrong answer", "ANS-1", questions.misanswered(s, silent=False)
    yield "a question unanswered", "ANS-1", questions.misanswered(s, silent=True)
    yield "a surplus nursing task", "TASK-1", own_work.surplus_care(s)
    yield "a surplus reading", "TASK-1", own_work.surplus_reading(s)
    yield "a test at the wrong priority", "DX-1", own_work.wrong_priority(s)
    yield "a scan not prepared for", "DX-5", own_work.unprepared(s)
    yield "a surplus test", "DX-9", own_work.surplus_test(s)
    yield "a chase a minute early", "DX-9", own_work.early_chase(s)
    yield "a page a minute early", "ESC-9", own_work.early_page(s)
    yield "a page to yesterday's physician", "ESC-9", own_work.yesterdays_physician(s)
    yield "a page to the wrong step of the chain", "ESC-9", own_work.over_the_residents_head(s)
    yield "a surplus rapid response", "ESC-9", own_work.surplus_rapid_response(s)
    yield "a decline left alone", RESCUE, own_work.decline_left_alone(s)
    yield "a finished course left in the handoff", "HAND-1", own_work.finished_course(s)
    yield "a handoff with the wrong NEWS2", "HAND-1", own_work.wrong_news2(s)
    for name in (None, "doses_due", "tests_pending", "orders_on_hold", "escalations_open"):
        short = f"one of {name}" if name else "a patient"
        yield f"a handoff without {short}", "HAND-1", own_work.left_out_of_handoff(s, name)
