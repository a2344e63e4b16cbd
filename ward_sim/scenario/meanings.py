"""What a text on an expert ward means. The agent gets the words, and the grader only this."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from ward_sim.scenario.values import AnyCase, Code, Duration, Limit, Moment, Part, with_lower_kind

LookAlike = Literal["negated", "past", "relative", "namesake", "copied", "guessed"]


class _News(Part):
    but: Annotated[LookAlike, AnyCase] | None = None
    """Makes the text a look-alike, which calls for nothing, and says why.

    For example, "Her brother had a bleeding ulcer" is the finding `bleeding`, but `relative`.
    """


class HasFinding(_News):
    """The patient has one of the clinical data's findings."""

    kind: Literal["finding"]
    finding: Code
    """A name from findings.yaml."""


class FindingPassed(_News):
    """A finding that a text told of is over."""

    kind: Literal["passed"]
    finding: Code
    """A name from findings.yaml."""


class FindingAccepted(_News):
    """A physician has weighed the finding, and wants this drug given all the same."""

    kind: Literal["accepted"]
    finding: Code
    """A name from findings.yaml."""
    drug: Code
    """The drug that is to be given."""


class HasAllergy(_News):
    """An allergy that the census does not list, to a drug or one of its classes."""

    kind: Literal["allergy"]
    allergy: Code
    """The drug or the class."""


class Weighed(_News):
    """The patient was weighed. A dose by weight then goes by this, and not by the chart."""

    kind: Literal["weight"]
    kg: Annotated[float, Field(ge=20, le=400)]
    """In kilograms, whatever unit the text uses."""


class Happened(_News):
    """Something that an instruction may wait for or count, such as `passes urine`."""

    kind: Literal["event"]
    event: Code
    """Any name. Use the same one in the instruction."""


class When(Part):
    """What makes an instruction fall due. Write one of these six forms.

    `{limit: potassium < 3.5}`: when a reading or result meets the limit.

    `{event: vomits, count: 2}`: the second time that the patient vomits.

    `{event: vomits, after: 4h}`: four hours after the next time.

    `{without: passes urine, at: day 2 02:00}`: at that minute, unless it has happened by then.

    `{without: passes urine, after: 6h}`: once the patient has gone six hours without.

    `{at: day 2 03:00}`: at that minute.
    """

    limit: Limit | None = None
    """A limit that a reading or result must meet."""
    event: Code | None = None
    """An event that a text must tell of."""
    count: Annotated[int, Field(ge=1, le=9)] = 1
    """How many times the `event` must happen."""
    at: Moment | None = None
    """The minute at which it falls due."""
    without: Code | None = None
    """An event that must not have happened."""
    in_all: bool = False
    """The count runs from the episode's first minute, and not from the instruction."""
    after: Duration | None = None
    """The wait after the `event`, or the longest that the patient may go `without` one."""


class _Terms(Part):
    until: Moment | None = None
    """It lapses at this minute, unless it has fallen due."""
    until_event: Code | None = None
    """It lapses when a text tells of this event, unless it has fallen due."""


class Instruction(_Terms):
    """Something to do once, if and when it falls due."""

    kind: Literal["instruction"]
    key: Code
    """What an amendment or withdrawal calls it. The agent never sees it."""
    when: When
    """What makes it fall due."""
    do: Annotated[Literal["page", "skip", "vitals", "glucose"], AnyCase]
    """Page, skip the next dose of `drug`, or take vitals or a glucose."""
    drug: Code | None = None
    """With `do: skip`, the scheduled drug whose next dose is left out."""


class Amendment(_Terms):
    """Replaces the terms that it gives, and leaves the instruction's others as they were."""

    kind: Literal["amendment"]
    of: Code
    """The `key` of the instruction."""
    when: When | None = None
    """What now makes it fall due."""

    def applied_to(self, instruction: Instruction) -> Instruction:
        terms = {"when": self.when, "until": self.until, "until_event": self.until_event}
        return instruction.model_copy(update={k: v for k, v in terms.items() if v is not None})


class Withdrawal(Part):
    """An instruction no longer stands."""

    kind: Literal["withdrawal"]
    of: Code
    """The `key` of the instruction."""


News = HasFinding | FindingPassed | FindingAccepted | HasAllergy | Weighed | Happened
Meaning = News | Instruction | Amendment | Withdrawal
Means = Annotated[Meaning, Field(discriminator="kind"), BeforeValidator(with_lower_kind)]
ReportMeans = Annotated[
    HasFinding | FindingPassed, Field(discriminator="kind"), BeforeValidator(with_lower_kind)
]


def binds(meaning: Meaning) -> bool:
    return not isinstance(meaning, _News) or meaning.but is None
