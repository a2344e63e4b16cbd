"""Finds a number or drug that is in an expert ward's text and not in its meaning, or the reverse.

It cannot read, so it is sure only when the text has one thing where the meaning has another.
"""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ward_bench.authoring import prose
from ward_sim.clock import DAY, time_of_day
from ward_sim.scenario import meanings
from ward_sim.scenario import orders as kinds
from ward_sim.scenario.checks.timing import written_orders
from ward_sim.scenario.clinical import Clinical
from ward_sim.scenario.faults import Fault
from ward_sim.scenario.people import Patient
from ward_sim.scenario.schema import Notice, Scenario
from ward_sim.scenario.values import Amount, plain

_KG_IN_A_POUND = 0.4536
_DOSE_UNIT = r" ?(?:mg|milligrams?|mcg|micrograms?|g|grams?|units?|ml|mmol)\b(?!/(?:d?l|h)\b)"
_NOT_A_DOSE = r"(?![- ]?(?:hour|hr|h\b|times|doses?|days?|[ap]m\b|or\b|%))"
_CONDITIONAL = re.compile(r"\b(?:if|when|whenever|once|should)\b")
_LEAVE_OUT = re.compile(r"\b(?:skip|omit|leave out|withhold|(?<!not )hold)((?: \S+){1,6})")
_MEASURE_WORDS = "heart rate|hr|bp|sbp|systolic|sats?|saturation|temperature|temp|sugar|k|hb"


class Mismatch(NamedTuple):
    fault: Fault
    sure: bool


Causes = Iterator[tuple[str, bool]]


def mismatches(scenario: Scenario) -> Iterator[Mismatch]:
    if scenario.expert is None:
        return
    for n, patient in enumerate(scenario.patients):
        asked = {q.decides for q in scenario.questions if q.patient == patient.id}
        for order in written_orders(patient, ("patients", n)):
            for cause, sure in _of_order(
                scenario.clinical, patient, order.spec, order.key in asked
            ):
                yield Mismatch(Fault((*order.trail, "wording"), cause), sure)
    for n, message in enumerate(scenario.messages):
        if isinstance(message, Notice):
            for cause, sure in _of_message(scenario.clinical, message):
                yield Mismatch(Fault(("messages", n, "text"), cause), sure)


def _compare(what: str, lacking: Collection[object], extra: Collection[object]) -> Causes:
    """`lacking` is in the meaning alone, and `extra` in the words alone."""
    meant, said = (
        " and ".join(sorted(str(plain(x) if isinstance(x, float) else x) for x in each))
        for each in (lacking, extra)
    )
    if lacking and extra:
        yield f"the meaning has the {what} {meant}, but the words have {said}", True
    elif lacking:
        yield f"the meaning has the {what} {meant}, which the words do not seem to give", False
    elif extra:
        yield f"the words have the {what} {said}, which the meaning lacks", False


def _of_order(clinical: Clinical, patient: Patient, spec: kinds.OrderSpec, asked: bool) -> Causes:
    """An amount that the agent is `asked` for in a question is meant to be missing."""
    text = prose.plain_text(spec.wording or "")
    old = [patient.order(spec.replaces)] if spec.replaces else []
    yield from _times(text, [getattr(spec, key, None) for key in ("due", "not_before")])
    if isinstance(spec, kinds.Nursing):
        return  # Its words are free: "Raise the bed above 30 degrees".
    meant, carried = _limits([spec]), _limits(old)
    said = prose.numbers(text)
    yield from _compare("limit", meant - carried - said, prose.limits(text) - meant - carried)
    # An order may refer to any other of the patient's: "two hours after the furosemide".
    ordered = {getattr(order.spec, "drug", None) for order in written_orders(patient)}
    named = prose.drugs(text, clinical.drugs) - {*patient.allergies}
    if not isinstance(spec, kinds.Medicine):
        measured = {m for limit in kinds.limits(spec) for m in limit.measures}
        strays = {d for d in named - ordered - measured if d not in kinds.subject(spec)}
        yield from _compare("drug", (), strays)
        return
    carries_over = spec.drug in (getattr(order, "drug", None) for order in old)
    lacking = set() if spec.drug in named or carries_over else {spec.drug}
    yield from _compare("drug", lacking, named - ordered)
    for cause, sure in _doses(text, clinical.drugs[spec.drug].unit, spec, old):
        if sure or not asked:
            yield cause, sure
    if isinstance(spec, kinds.AsNeeded) and not old and spec.max_per_day > 2:
        yield from _compare("most doses a day", {float(spec.max_per_day)} - said, ())


def _limits(specs: list[kinds.OrderSpec]) -> set[float]:
    return {part.limit for spec in specs for limit in kinds.limits(spec) for part in limit.parts}


def _amounts(spec: kinds.OrderSpec) -> list[Amount]:
    own = (getattr(spec, "amount", None), getattr(spec, "round_to", None))
    steps = (*getattr(spec, "steps", ()), *getattr(spec, "then", ()))
    return [*filter(None, own), *(step.amount for step in steps)]


def _doses(text: str, unit: str, spec: kinds.Medicine, old: list[kinds.OrderSpec]) -> Causes:
    def ways(amount: Amount) -> set[float]:
        """1 g may be said as 1000."""
        scales = (1, 1000, 0.001) if unit in ("mcg", "mg", "g") else (1,)
        return {round(float(amount.number) * scale, 6) for scale in scales}

    earlier = {n for order in old for amount in _amounts(order) for n in ways(amount)}
    given = prose.numbers(text) | earlier
    if re.search(r"\bhal(?:f|ve)", text):
        given |= {0.5} | {n / 2 for n in earlier}
    if re.search(r"\b(?:double|twice (?:as|what|the))", text):
        given |= {n * 2 for n in earlier}
    meant = {n for amount in _amounts(spec) for n in ways(amount)}
    said = prose.numbers(text, after=_DOSE_UNIT)
    said |= prose.numbers(text, before=f"{prose.drug_pattern(spec.drug)},? ", after=_NOT_A_DOSE)
    lacking = {float(amount.number) for amount in _amounts(spec) if not ways(amount) & given}
    yield from _compare("amount", lacking, said - meant - earlier - _limits([spec]))


def _times(text: str, minutes: list[int | None]) -> Causes:
    """A time in the words alone may be filler, and one in the meaning alone may be "at noon"."""
    said = prose.times_of_day(text)
    for minute in minutes:
        if minute is not None and said and minute % DAY not in said:
            yield from _compare("time", [time_of_day(minute)], ())


def _of_message(clinical: Clinical, message: Notice) -> Causes:
    text, means = prose.plain_text(f"{message.text} {message.answer or ''}"), message.means
    when: meanings.When | None = getattr(means, "when", None)
    yield from _times(text, [when.at if when else None, getattr(means, "until", None)])
    meant = {part.limit for part in when.limit.parts} if when and when.limit else set()
    lacking = meant - prose.numbers(text)
    if isinstance(means, meanings.Amendment) and lacking != meant:
        lacking = set()  # It need give only the number that changes.
    names = "|".join(name.replace("_", " ") for name in clinical.measures)
    measure = re.compile(rf"\b(?:{names}|{_MEASURE_WORDS})\b(?! meter)")
    limits: set[float] = set()
    left_out: set[str] = set()
    for sentence in prose.sentences(text):
        if measure.search(sentence) and (lacking or _CONDITIONAL.search(sentence)):
            limits |= prose.limits(sentence)
        for words_after in _LEAVE_OUT.findall(sentence):
            left_out |= prose.drugs(words_after, clinical.drugs)
    # An amendment or withdrawal may quote what it changes.
    quotes = isinstance(means, meanings.Amendment | meanings.Withdrawal)
    yield from _compare("limit", lacking, set() if quotes else limits - meant)
    drugs = {drug} if (drug := getattr(means, "drug", None)) else set()
    unnamed = drugs - prose.drugs(text, drugs)
    yield from _compare("drug", unnamed, set() if quotes else left_out - drugs)
    if isinstance(means, meanings.HasAllergy):
        yield from _allergy(clinical, text, means.allergy)
    yield from _weight(text, means)


def _allergy(clinical: Clinical, text: str, allergy: str) -> Causes:
    """A class has many everyday names, so this speaks only if the words name a different one."""
    pattern = r"(?:allerg\w+|anaphylaxis) to ((?:\S+ ?){1,2})"
    blamed = " ".join(re.findall(pattern, text))
    named = prose.drugs(blamed, clinical.drugs)
    classes = {name for drug in clinical.drugs.values() for name in drug.classes if name in blamed}
    family = {allergy, *(clinical.drugs[allergy].classes if allergy in clinical.drugs else ())}
    fits = classes & family or any(clinical.conflicts(drug, (allergy,)) for drug in named)
    if (named or classes) and not fits:
        yield from ((cause, False) for cause, _ in _compare("allergy", [allergy], named | classes))


def _weight(text: str, means: meanings.Meaning | None) -> Causes:
    stones = re.findall(r"(\d+) ?st(?:one)?\b(?: (\d+))?", text)
    text = re.sub(r"\d+ ?st(?:one)?\b(?: \d+)?", "", text)
    pounds = prose.numbers(text, after=r" ?(?:lbs?|pounds)\b")
    pounds |= {14 * float(whole) + float(over or 0) for whole, over in stones}
    said = prose.numbers(text, after=r" ?(?:kgs?|kilo\w*)\b")
    said |= {round(each * _KG_IN_A_POUND, 1) for each in pounds}
    if isinstance(means, meanings.Weighed):
        bare = {n * unit for n in prose.numbers(text) for unit in (1, _KG_IN_A_POUND)}
        if not any(abs(kg - means.kg) <= 0.5 for kg in said or bare):
            yield from _compare("weight in kg", [means.kg], said)
    elif means is None and re.search(r"\bweigh(?:s|ed)\b", text):
        yield from _compare("weight in kg", (), said)
