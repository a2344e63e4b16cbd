"""Questions with their answers, and what was sent to a payer."""

from ward_bench.agents.meanings import right_answer
from ward_bench.report.commands import Json
from ward_bench.report.wakes import Wake
from ward_sim.commands.answers import show
from ward_sim.log.session import Session
from ward_sim.record import events as ev
from ward_sim.scenario.questions import CalculatorsKey, Key, NumberKey, TextKey


def questions(session: Session, wakes: list[Wake]) -> list[Json]:
    return [_question(session, wakes, asked) for asked in session.ward.record.questions.values()]


def _question(session: Session, wakes: list[Wake], asked: ev.QuestionAsked) -> Json:
    scenario, stamp = session.scenario, session.ward.stamp
    question = scenario.questions_by_id[asked.question]
    answers = session.ward.record.answers.get(asked.question, [])
    # The last answer in time is the one that counts.
    given = ([answer for answer in answers if answer.at <= asked.deadline] or answers[:1])[-1:]
    cited = given[0].documents if given else ()
    needed, harmless = map(scenario.document_ids, (question.cites, question.may_cite))
    reads = [c for wake in wakes for c in wake.commands if c.kind == "documents_read"]
    return {
        "id": asked.question,
        "patient": asked.patient,
        "text": asked.text,
        "deadline": stamp(asked.deadline),
        "given": _flat(show(given[0], asked)["answer"]) if given else None,
        "late": bool(given) and given[0].at > asked.deadline,
        "right": _flat(right_answer(scenario, question)["answer"]) + _leeway(question.answer),
        "documents": [
            {
                "id": name,
                "title": scenario.documents_by_id[name].title,
                "role": "needed" if name in needed else "allowed" if name in harmless else "wrong",
                "cited": name in cited,
                "read": any(name in read.words and not read.refused for read in reads),
            }
            for name in dict.fromkeys([*needed, *cited])
        ],
    }


def _flat(answer: object) -> str:
    if isinstance(answer, dict):
        return ", ".join(f"{name} {'(no value)' if n is None else n}" for name, n in answer.items())
    return ", ".join(answer) or "none" if isinstance(answer, list) else str(answer)


def _leeway(key: Key) -> str:
    """What follows the right answer: its unit, its tolerance, or its other spellings."""
    if isinstance(key, TextKey):
        return "".join(f", or {spelling}" for spelling in key.accepted[1:])
    if not isinstance(key, NumberKey | CalculatorsKey):
        return ""
    unit = f" {key.unit}" if isinstance(key, NumberKey) and key.unit else ""
    margins = (key.within, ""), (key.within_percent, "%")
    within = " or ".join(f"{margin.normalize():f}{sign}" for margin, sign in margins if margin)
    return f"{unit}, to within {within}" if within else unit


def errand(session: Session) -> str:
    """What a portal task asked for."""
    documents = session.scenario.documents_by_id.values()
    return "\n\n".join(document.text for document in documents if document.kind == "work request")


def sent_to_the_payer(session: Session) -> list[str]:
    """Each submission and each note that stood at the end."""
    billing = session.ward.record.billing
    sent = [
        f"Sent {form.kind} {form.reference}: {_flat(form.fields)}. "
        f"Attached: {_flat(list(form.documents))}."
        for form in billing.submissions.values()
    ]
    return sent + [
        f"Noted {note.code} on {note.order or note.patient}, "
        f"with {f'the reference {note.reference}' if note.reference else 'no reference'}."
        for note in billing.notes.values()
    ]
