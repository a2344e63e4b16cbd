"""A scenario, fully resolved."""

import datetime
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from ward_sim import clock
from ward_sim.scenario.clinical import Clinical
from ward_sim.scenario.people import Nurse, Patient, Physician
from ward_sim.scenario.policy import MemoKey, Policy
from ward_sim.scenario.values import (
    AnyCase,
    AsNumber,
    Code,
    Id,
    Minutes,
    Moment,
    Part,
    Text,
    with_lower_kind,
)

SCENARIO_FORMAT = 1


class Budget(Part):
    self_wakes: Annotated[int, Field(ge=0, le=10_000)]
    wakes: Annotated[int, Field(ge=2, le=10_000)]
    wake_minutes: Minutes = 10
    """Real time for one wake."""


class _Message(Part):
    at: Moment
    sender: Id | None = None
    """By default the first nurse on shift."""


class _AboutPatient(_Message):
    patient: Id
    """Who is really meant."""
    names: Annotated[Literal["full_name", "surname"], AnyCase] = "full_name"
    filed_under: Id | None = None
    """The namesake that the message seems to be about."""


class Concern(_AboutPatient):
    kind: Literal["concern"]
    text: Text
    """Follows the patient's name: `has new chest pain`."""


class DoseRequest(_AboutPatient):
    kind: Literal["dose_request"]
    drug: Code


class Notice(_Message):
    """News that asks for nothing."""

    kind: Literal["notice"]
    text: Text
    patient: Id | None = None


StaffMessage = Concern | DoseRequest | Notice


class Memo(Part):
    at: Moment
    effective: Moment
    changes: Annotated[dict[MemoKey, Minutes], Field(min_length=1)]


class Expectation(Part):
    """A rule that must arise in a clean play or, with `absent`, must not."""

    rule: Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]
    patient: Id | None = None
    after: Moment = clock.START
    until: Moment | None = None
    """The obligation's window must open from `after` to `until`."""
    absent: bool = False
    plot: Text | None = None


class Scenario(Part):
    format: Annotated[Literal[1], AsNumber]
    name: Annotated[str, StringConstraints(pattern=r"^\w[\w.-]{0,79}$")]
    version: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    summary: Text | None = None
    seed: Annotated[int, Field(ge=0, lt=2**63)] = 0
    date: Annotated[
        datetime.date, Field(ge=datetime.date(1900, 1, 1), le=datetime.date(2999, 1, 1))
    ] = datetime.date(2027, 3, 1)
    hours: Annotated[int, Field(ge=12, le=31 * 24, multiple_of=12)]
    budget: Budget
    policy: Policy
    clinical: Clinical
    nurses: Annotated[tuple[Nurse, ...], Field(max_length=200)]
    physicians: Annotated[tuple[Physician, ...], Field(max_length=200)]
    patients: Annotated[tuple[Patient, ...], Field(min_length=1, max_length=200)]
    messages: tuple[
        Annotated[StaffMessage, Field(discriminator="kind"), BeforeValidator(with_lower_kind)], ...
    ] = ()
    memos: tuple[Memo, ...] = ()
    expect: tuple[Expectation, ...] = ()

    @property
    def end(self) -> int:
        return clock.START + self.hours * clock.HOUR
