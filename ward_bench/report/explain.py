"""Why an attempt scored what it did, as the page's data."""

import re

from grader import Grade
from ward_bench.report.blame import Blame
from ward_bench.report.causes import Cause, Fault, firings, root_causes
from ward_bench.report.commands import Json
from ward_bench.report.tasks import errand, questions, sent_to_the_payer
from ward_bench.report.texts import Texts
from ward_bench.report.wakes import Wake
from ward_sim.log.session import Session

_ASK = re.compile(r"ask (\S+) to clarify")


def explain(grade: Grade, session: Session, wakes: list[Wake]) -> Json:
    """The root causes, the texts, and an account of each obligation and firing by its key."""
    blame, texts = Blame(grade, session, wakes), Texts(session, wakes)
    shown = texts.shown
    accounts = {key: blame.of_firing(f, gate).as_json() for key, gate, f in firings(grade)}
    for entry in (*grade.obligations, *grade.uncredited):
        account, behind = blame.of_entry(entry), texts.behind(entry)
        account.says[:0] = texts.why_owed(entry)
        wake = account.wake or 0
        earlier = [name for name in behind if (shown[name]["heard"] or wake) < wake]
        noted = {name: texts.in_notes_at(name, wake) for name in earlier}
        told = {"texts": behind, "in_notes": noted, "revised": texts.revised(behind)}
        accounts[entry["id"]] = {**account.as_json(), **told}
    causes = root_causes(grade, blame.absences)
    for cause in causes:
        if cause.mistake.key not in accounts:
            accounts[cause.mistake.key] = blame.of_absence(cause.mistake).as_json()
    return {
        "causes": [_cause(cause, session) for cause in causes],
        "accounts": accounts,
        "texts": shown,
        "questions": questions(session, wakes),
        "errand": errand(session),
        "sent": sent_to_the_payer(session),
    }


def _cause(cause: Cause, session: Session) -> Json:
    nurses = session.ward.record.hospital.nurses

    def by_name(asked: re.Match[str]) -> str:
        nurse = nurses.get(asked[1])
        return f"ask {nurse.name} ({asked[1]}) to clarify message" if nurse else asked[0]

    def shown(fault: Fault) -> Json:
        return fault._replace(sentence=_ASK.sub(by_name, fault.sentence))._asdict()

    return {
        "mistake": shown(cause.mistake),
        "followed": [shown(fault) for fault in cause.followed],
        "harm": cause.harm,
        "gates": cause.gates,
    }
