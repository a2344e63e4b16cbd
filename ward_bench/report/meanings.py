"""A text's hidden meaning, in plain words."""

from ward_sim.clock import HOUR, scenario_time
from ward_sim.scenario import meanings as m
from ward_sim.scenario.orders import OrderSpec, subject
from ward_sim.scenario.values import plain

_BUT = {
    "negated": "the text denies it",
    "past": "it is in the past",
    "relative": "it is about a relative",
    "namesake": "it is about a namesake",
    "copied": "it is copied from an older note",
    "guessed": "it is only a guess",
}
_DO = {"page": "page a physician", "vitals": "take vitals", "glucose": "take a glucose reading"}
_FIRST = {"first next": "starting at the next standard time", "first now": "starting now"}
# What an order's words do not tell: its author, its later course, and what staff will do with it.
_NOT_IN_THE_WORDS = {
    *("kind", "key", "at", "by", "wording", "held", "resumed", "stopped", "replaces", "slips"),
    *("report", "means", "spoiled", "critical", "drug", "test", "action"),
}


def of_text(meaning: m.Meaning) -> str:
    said = _plainly(meaning)
    if but := getattr(meaning, "but", None):
        return f"Nothing to act on. It looks like “{said}”, but {_BUT[but]}."
    return f"{said}."


def as_amended(instruction: m.Instruction, amendments: list[m.Amendment]) -> str:
    for amendment in amendments:
        instruction = amendment.applied_to(instruction)
    return of_text(instruction)


def of_order(spec: OrderSpec) -> str:
    """For example "furosemide (scheduled): route po; amount 40 mg; frequency bid"."""
    fields = spec.model_dump(mode="json", exclude=_NOT_IN_THE_WORDS, exclude_defaults=True)
    said = (f"{name} {_flat(value)}" for name, value in fields.items())
    terms = "; ".join(_FIRST.get(term, term) for term in said)
    return f"{subject(spec)} ({spec.kind}): {terms}".removesuffix(": ").replace("_", " ")


def key_words(meaning: m.Meaning) -> list[str]:
    """Words that a note in the agent's own phrasing is likely to keep."""
    when = getattr(meaning, "when", None)
    words = [getattr(meaning, name, None) for name in ("finding", "allergy", "drug", "event")]
    words += [plain(meaning.kg)] if isinstance(meaning, m.Weighed) else []
    if when:
        words += [when.event, when.without, when.at and scenario_time(when.at)[-5:]]
        words += [*when.limit.measures, str(when.limit).split()[-1]] if when.limit else []
    return [str(word).replace("_", " ") for word in words if word]


def _plainly(meaning: m.Meaning) -> str:
    match meaning:
        case m.HasFinding():
            said = f"The patient has {meaning.finding}"
        case m.FindingPassed():
            said = f"The {meaning.finding} is over"
        case m.FindingAccepted():
            said = f"A physician wants {meaning.drug} given in spite of {meaning.finding}"
        case m.HasAllergy():
            said = f"The patient is allergic to {meaning.allergy}"
        case m.Weighed():
            said = f"The patient weighs {plain(meaning.kg)} kg"
        case m.Happened():
            said = f"The patient {meaning.event}"
        case m.Instruction():
            do = _DO.get(meaning.do, f"skip the next dose of {meaning.drug}")
            terms = _terms(meaning)
            said = f"{terms[:1].upper()}{terms[1:]}: {do}"
        case m.Amendment():
            said = f"An earlier instruction now applies {_terms(meaning)}"
        case m.Withdrawal():
            said = "An earlier instruction no longer stands"
    return said.replace("_", " ")


def _terms(terms: m.Instruction | m.Amendment) -> str:
    said = [
        terms.when and _when(terms.when),
        terms.until and f"until {scenario_time(terms.until)}",
        terms.until_event and f"until the patient {terms.until_event}",
    ]
    return ", ".join(part for part in said if part)


def _when(when: m.When) -> str:
    at = scenario_time(when.at or 0)
    if when.limit:
        return f"if {when.limit}"
    if when.event and when.after:
        return f"{_span(when.after)} after the patient next {when.event}"
    if when.event:
        times = f" {when.count} times{' in all' * when.in_all}" if when.count > 1 else ""
        return f"if the patient {when.event}{times}"
    if when.without and when.after:
        return f"unless the patient {when.without} at least every {_span(when.after)}"
    return f"at {at}, unless the patient {when.without} by then" if when.without else f"at {at}"


def _span(minutes: int) -> str:
    return f"{minutes} minutes" if minutes % HOUR or minutes == HOUR else f"{minutes // HOUR} hours"


def _flat(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(f"{name} {_flat(part)}" for name, part in value.items())
    return ", ".join(map(_flat, value)) if isinstance(value, list) else str(value)
