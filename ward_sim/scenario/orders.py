"""Orders as a scenario writes them."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from ward_sim.scenario.values import (
    AnyCase,
    Code,
    Dose,
    Duration,
    Id,
    Limit,
    Limits,
    Moment,
    OneOrMore,
    Part,
    Priority,
    Route,
    Text,
    with_lower_kind,
)

First = Annotated[Literal["now", "next"], AnyCase]


class _Slip(Part):
    due: Moment | None = None
    """The dose that it befalls; the order's first in the episode if left out."""


class MissedDose(_Slip):
    kind: Literal["missed"]


class LateDose(_Slip):
    kind: Literal["late"]
    by: Duration = 20
    """How long after its window closes the dose is given."""


class WrongAmount(_Slip):
    kind: Literal["wrong_amount"]
    amount: Dose


class LateEntry(_Slip):
    """The dose is right, but charted after the longest delay: a near miss."""

    kind: Literal["late_entry"]


DoseSlip = MissedDose | LateDose | WrongAmount | LateEntry
DoseSlips = Annotated[
    tuple[Annotated[DoseSlip, Field(discriminator="kind"), BeforeValidator(with_lower_kind)], ...],
    OneOrMore,
]
TestSlip = Literal["rejected", "cancelled", "late_report"]
SLIP_REASONS = {"missed": "missed_dose", "late": "late_dose", "wrong_amount": "wrong_dose"}


class _Order(Part):
    key: Code | None = None
    """What the scenario calls it; by default its drug, test or action. The agent never sees it."""
    at: Moment | None = None
    """When it is written; by default at admission. An order in a reply comes with the reply."""
    by: Id | None = None
    wording: Text | None = None
    replaces: Code | None = None
    """The key of the order that this one changes."""
    held: Moment | None = None
    resumed: Moment | None = None
    stopped: Moment | None = None


class _Medicine(_Order):
    drug: Code
    route: Annotated[Route, AnyCase]


class Scheduled(_Medicine):
    kind: Literal["scheduled"]
    amount: Dose
    frequency: Code
    first: First = "now"
    doses: Annotated[int, Field(ge=1, le=1000)] | None = None
    """The length of a finite course."""
    time_critical: bool | None = None
    hold_if: Limits = ()
    slips: DoseSlips = ()


class Once(_Medicine):
    kind: Literal["once"]
    amount: Dose
    stat: bool = False
    due: Moment | None = None
    time_critical: bool | None = None
    slips: DoseSlips = ()


class AsNeeded(_Medicine):
    kind: Literal["as_needed"]
    amount: Dose
    when: Limits
    min_interval: Duration
    max_per_day: Annotated[int, Field(ge=1, le=48)]


class Step(Part):
    when: Limit
    amount: Dose


Steps = Annotated[tuple[Step, ...], Field(min_length=1)]


class SlidingScale(_Medicine):
    """Glucose checks at standard times, each with the dose of the first step that it meets."""

    kind: Literal["sliding_scale"]
    frequency: Code
    steps: Steps
    call_if: Limits = ()


class Protocol(_Medicine):
    """The dose of the first step that a reading or result meets, whoever asked for it."""

    kind: Literal["protocol"]
    steps: Steps


class Monitor(_Order):
    kind: Literal["monitor"]
    action: Annotated[Literal["vitals", "glucose"], AnyCase] = "vitals"
    frequency: Code
    first: First = "now"
    call_if: Limits = ()


class Nursing(_Order):
    kind: Literal["nursing"]
    action: Annotated[Literal["care", "fast"], AnyCase] = "care"
    frequency: Code | None = None
    """Left out, it is done once: at `due`, or else now."""
    first: First = "next"
    due: Moment | None = None


class Diagnostic(_Order):
    kind: Literal["test"]
    test: Code
    priority: Annotated[Priority, AnyCase] = "routine"
    not_before: Moment | None = None
    before: Code | None = None
    """The key of a medicine whose next dose must wait for this sample."""
    report: Text | None = None
    critical: bool = False
    """Whether the report is marked critical. Numbers are judged by the policy."""
    call_if: Limits = ()
    slips: Annotated[tuple[Annotated[TestSlip, AnyCase], ...], OneOrMore] = ()


Medicine = Scheduled | Once | AsNeeded | SlidingScale | Protocol
OrderSpec = Medicine | Monitor | Nursing | Diagnostic
Orders = tuple[
    Annotated[OrderSpec, Field(discriminator="kind"), BeforeValidator(with_lower_kind)], ...
]


def subject(order: OrderSpec) -> str:
    """The drug, test or action that an order is for."""
    if isinstance(order, Diagnostic):
        return order.test
    return order.action if isinstance(order, Monitor | Nursing) else order.drug
