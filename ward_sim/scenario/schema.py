"""A scenario, fully resolved."""

import datetime
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from ward_sim import clock
from ward_sim.scenario.clinical import Clinical
from ward_sim.scenario.documents import Document, Documents
from ward_sim.scenario.meanings import Means
from ward_sim.scenario.payer import Payer
from ward_sim.scenario.people import Name, Nurse, Patient, Physician
from ward_sim.scenario.policy import MemoKey, Policy
from ward_sim.scenario.questions import Question
from ward_sim.scenario.values import (
    AnyCase,
    AsNumber,
    Code,
    Id,
    Minutes,
    Moment,
    OneOrMore,
    Part,
    Text,
    with_lower_kind,
)

SCENARIO_FORMAT = 1

RuleId = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]


class Budget(Part):
    """How often and how long the agent may be awake."""

    self_wakes: Annotated[int, Field(ge=0, le=10_000)]
    """The wake-ups that the agent may set itself. By default 4 for each of the `hours`."""
    wakes: Annotated[int, Field(ge=1, le=10_000)]
    """Wakes in all, by default 6 for each of the `hours`.

    The last is kept for the last minute, unless there is only one.
    """
    wake_minutes: Minutes = 10
    """The minutes of real time that one wake may take."""


class _Message(Part):
    at: Moment
    """When it is sent."""
    sender: Id | None = None
    """The id of who sends it. By default the first nurse on shift."""


class _AboutPatient(_Message):
    patient: Id
    """The id of the patient who is really meant."""
    names: Annotated[Literal["full_name", "surname"], AnyCase] = "full_name"
    """How it names the patient. If two share the `surname`, the agent must ask who is meant."""
    filed_under: Id | None = None
    """The id of a namesake. The message then gives that patient's bed, by mistake."""


class Concern(_AboutPatient):
    """A nurse is worried about a patient. The agent must page."""

    kind: Literal["concern"]
    text: Text
    """The words that follow the patient's name, such as `has new chest pain.`"""


class DoseRequest(_AboutPatient):
    """A nurse asks for an as-needed dose. The agent must have it given if the order allows."""

    kind: Literal["dose_request"]
    drug: Code
    """The drug of one of the patient's `as_needed` orders."""


class Notice(_Message):
    """Words from staff, which ask for nothing unless an expert ward gives them a meaning.

    A `notice` stays in the inbox. On an expert ward, `spoken` words are there for one wake only,
    and a `note` goes on the patient's chart and wakes nobody.
    """

    kind: Literal["notice", "spoken", "note"]
    text: Text
    """The words, as the agent sees them."""
    patient: Id | None = None
    """Who it is about. On an expert ward the inbox does not show this, so the text must say."""
    means: Means | None = None
    """On an expert ward, the hidden meaning that is graded. Leave it out for noise."""
    answer: Text | None = None
    """If the text is too unclear to act on, what its sender says when asked to clarify it."""


StaffMessage = Concern | DoseRequest | Notice


class Memo(Part):
    """A change of policy during the episode."""

    at: Moment
    """When it is sent."""
    effective: Moment
    """When it takes effect: at least 2 hours later, under the default policy."""
    changes: Annotated[dict[MemoKey, Minutes], Field(min_length=1)]
    """New values for keys of the policy, such as `{scheduled_window: 30}`."""


class Expectation(Part):
    """A rule that must arise when the ward is played well. `validate --solve` checks it."""

    rule: RuleId
    """The rule's id in the manual, such as ESC-1.

    On an expert ward, a dose that is graded under SAFE-3 or SRC-1 also counts as MED-1 or MED-2.
    """
    patient: Id | None = None
    """The id of the patient. By default any."""
    after: Moment = clock.START
    """The obligation's window must open at or after this. By default day 1 07:00."""
    until: Moment | None = None
    """The obligation's window must open by this. By default the end."""
    absent: bool = False
    """If true, the rule must not arise."""
    plot: Text | None = None
    """What should happen, in your own words. It is quoted if it does not come true."""


class Expert(Part):
    """Makes a ward an expert one: orders show only their wording, and texts can have meanings."""

    read_minutes: Minutes = 120
    """How soon a note, report or result must be read."""
    act_minutes: Annotated[Minutes, Field(ge=60)] = 60
    """The time to act on a text, once it must have been read."""


def _switch(typed: object) -> object:
    """`true` stands for the default settings."""
    switches: dict[str, object] = {"true": {}, "yes": {}, "false": None, "no": None}
    return switches.get(str(typed).lower(), typed)


class Scenario(Part):
    format: Annotated[Literal[1], AsNumber]
    """Always 1."""
    name: Annotated[str, StringConstraints(pattern=r"^\w[\w.-]{0,79}$")]
    """A name with no spaces. With `extends`, it is by default the file's own name."""
    version: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    """Raise it when you change the scenario. Each grade records it."""
    summary: Text | None = None
    """One line about the scenario."""
    seed: Annotated[int, Field(ge=0, lt=2**63)] = 0
    """Settles all chance on the ward, such as how long charting takes."""
    date: Annotated[
        datetime.date, Field(ge=datetime.date(1900, 1, 1), le=datetime.date(2999, 1, 1))
    ] = datetime.date(2027, 3, 1)
    """The date of day 1."""
    hours: Annotated[int, Field(ge=1, le=31 * 24)]
    """The episode's length, from day 1 07:00.

    A handoff is due at each shift change, so at the last minute only if this is a multiple of 12.
    """
    suite: Code | None = None
    """Any name. It makes this a task, whose grade has an `outcome` and a `process`."""
    rules: Annotated[tuple[RuleId, ...], OneOrMore] = ()
    """The ids of the rules in force, if not all. The manual and the gates leave out the others.

    `ward_sim.scenario.rules.possible_rules(scenario)` lists those that a scenario can bring about.
    """
    labels: Annotated[dict[Code, Name], Field(max_length=20)] = Field(default_factory=dict)
    """What a study can group tasks by. They go into the grade, and the agent never sees them."""
    expert: Annotated[Expert | None, BeforeValidator(_switch)] = None
    """`true`, or the settings of an expert ward."""
    budget: Budget
    """Limits on the agent's wakes."""
    policy: Policy
    """Overrides any value of scenarios/clinical/policy.yaml. The manual is rewritten to match.

    A list replaces the whole default list. A policy that leaves too little time to act is refused.
    """
    clinical: Clinical
    """Adds to or changes the drugs, tests and other data in scenarios/clinical."""
    nurses: Annotated[tuple[Nurse, ...], Field(max_length=200)]
    """Every shift needs one, unless the only work is questions or a payer."""
    physicians: Annotated[tuple[Physician, ...], Field(max_length=200)]
    """Every shift needs exactly one for each role in the policy's `chain`."""
    patients: Annotated[tuple[Patient, ...], Field(min_length=1, max_length=200)]
    """Everyone who is on the ward at any time in the episode."""
    messages: tuple[
        Annotated[StaffMessage, Field(discriminator="kind"), BeforeValidator(with_lower_kind)], ...
    ] = ()
    """What staff tell the agent, unasked."""
    memos: tuple[Memo, ...] = ()
    """Changes of policy, in the order that they are sent."""
    documents: Documents = ()
    """What `ward documents` lists, reads and searches."""
    questions: Annotated[tuple[Question, ...], Field(max_length=200)] = ()
    """What physicians ask. The agent sees them as Q1, Q2 and so on, in the order asked."""
    payer: Payer | None = None
    """An insurer with a site of its own, and one piece of work to do there."""
    expect: tuple[Expectation, ...] = ()
    """What must come of the scenario, for `validate --solve` to check."""

    @property
    def end(self) -> int:
        return clock.START + self.hours * clock.HOUR

    def filed_at(self, document: Document) -> int:
        """The minute from which the agent can read it."""
        admitted = (p.admitted for p in self.patients if p.id == document.patient)
        return max([clock.START, *admitted])

    @cached_property
    def documents_by_id(self) -> dict[str, Document]:
        """Numbered by what the agent can see, so that the order in the file gives nothing away."""
        ordered = sorted(
            self.documents, key=lambda d: (d.on_request, self.filed_at(d), d.date, d.title, d.text)
        )
        return {f"DOC{n}": document for n, document in enumerate(ordered, 1)}

    @cached_property
    def questions_by_id(self) -> dict[str, Question]:
        ordered = sorted(self.questions, key=lambda question: question.at)
        return {f"Q{n}": question for n, question in enumerate(ordered, 1)}

    def document_ids(self, keys: tuple[str, ...]) -> list[str]:
        return [name for name, document in self.documents_by_id.items() if document.key in keys]
