"""Orders as a scenario writes them."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from ward_sim.scenario.clinical import BEDSIDE
from ward_sim.scenario.meanings import ReportMeans
from ward_sim.scenario.values import (
    Amount,
    AnyCase,
    Code,
    Dose,
    DoseOrPerKg,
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
    Threshold,
    with_lower_kind,
)

First = Annotated[
    Literal["now", "next"],
    AnyCase,
    Field(description="Whether the first is due now, or at the next standard time."),
]
CallIf = Annotated[Limits, Field(description="Limits that call for a page.")]
Count = Annotated[int, Field(ge=1, le=1000)]


class _Slip(Part):
    due: Moment | None = None
    """The due time of the dose that it happens to; by default the first in the episode."""


class MissedDose(_Slip):
    """The nurse does not give the dose."""

    kind: Literal["missed"]


class LateDose(_Slip):
    """The nurse gives the dose after its window has closed."""

    kind: Literal["late"]
    by: Duration = 20
    """How long after its window closes the dose is given. By default 20m."""


class WrongAmount(_Slip):
    kind: Literal["wrong_amount"]
    amount: Dose
    """What the nurse gives and charts, in place of the ordered amount."""


class LateEntry(_Slip):
    """The dose is right but slow to be charted. It can look missed, and a page would be wrong."""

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
    """What the scenario calls it. By default its drug, test or action; a second `cbc` is `cbc 2`.
    """
    at: Moment | None = None
    """When it is written; by default at admission. An order in a reply comes with the reply."""
    by: Id | None = None
    """The physician's id. By default whoever is first in the chain."""
    wording: Text | None = None
    """The physician's own words. On an expert ward the agent sees nothing else of the order."""
    replaces: Code | None = None
    """The key of the order that this one changes."""
    held: Moment | None = None
    """When it is put on hold. A test cannot be held."""
    resumed: Moment | None = None
    """When its hold ends."""
    stopped: Moment | None = None
    """When it ends for good."""


class _Medicine(_Order):
    drug: Code
    """A name from drugs.yaml. Oxygen is not an order: a course sets `on_oxygen`."""
    route: Annotated[Route, AnyCase]
    """One of the drug's own `routes`."""


class _TimedMedicine(_Medicine):
    """A medicine whose doses have due times."""

    amount: DoseOrPerKg
    """Each dose, such as `5 mg`. The agent works out `1 mg/kg` from the patient's weight."""
    round_to: Dose | None = None
    """A dose by weight goes to the nearest multiple of this, and a half goes up."""
    time_critical: bool | None = None
    """Whether its doses have the narrowest window. By default as the drug says."""
    hold_if: Limits = ()
    """Limits that withhold a dose, on lab results and on one kind of bedside reading.

    The latest result decides. The chart starts with none, so order the test too. A result that is
    charted after the dose was tasked has `result_page_minutes` of grace.
    """
    slips: DoseSlips = ()
    """Nurses' errors with its doses, for the agent to catch."""

    @property
    def amounts(self) -> tuple[Amount, ...]:
        """The order's amount, and then those of its taper."""
        return (self.amount,)

    @property
    def bedside_holds(self) -> tuple[Threshold, ...]:
        return tuple(limit for limit in self.hold_if if reading_for(limit))

    @property
    def lab_holds(self) -> tuple[Threshold, ...]:
        return tuple(limit for limit in self.hold_if if not reading_for(limit))


class TaperStep(Part):
    amount: DoseOrPerKg
    """Each dose of this step."""
    doses: Count | None = None
    """How many due times it lasts. A last step without this goes on until it is stopped."""


class Scheduled(_TimedMedicine):
    """A medicine that is given at standard times."""

    kind: Literal["scheduled"]
    frequency: Code
    """One of the policy's `standard_times`, such as `bid` or `q8h`."""
    first: First = "now"
    doses: Count | None = None
    """How many due times a course or a taper's first step lasts, with any before the episode."""
    then: Annotated[tuple[TaperStep, ...], OneOrMore, Field(max_length=50)] = ()
    """A taper: the steps that follow the first `doses`."""

    @property
    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount, *(step.amount for step in self.then))

    @property
    def total_doses(self) -> int | None:
        """None if the order goes on until it is stopped."""
        counts = [self.doses, *(step.doses for step in self.then)]
        return sum(filter(None, counts)) if all(counts) else None

    def amount_after(self, earlier_doses: int) -> Amount:
        """The amount of the step that the order has reached after so many due times."""
        amount, left = self.amount, earlier_doses - (self.doses or 0)
        for step in self.then:
            if left >= 0:
                amount, left = step.amount, left - (step.doses or 0)
        return amount


class Once(_TimedMedicine):
    """A single dose. With neither `stat` nor `due`, it is to be given now."""

    kind: Literal["once"]
    stat: bool = False
    """Whether it is urgent."""
    due: Moment | None = None
    """At least 2 hours after the order, under the default policy."""


class AsNeeded(_Medicine):
    """A dose for when a reading meets a limit, or a nurse asks for it."""

    kind: Literal["as_needed"]
    amount: Dose
    """Each dose."""
    when: Limits
    """Limits on bedside measures, such as `pain >= 4`."""
    min_interval: Duration
    """The least time between two doses."""
    max_per_day: Annotated[int, Field(ge=1, le=48)]
    """The most doses in 24 hours."""


class Step(Part):
    """Such as `{when: glucose >= 250, amount: 3 units}`."""

    when: Limit
    """The limit that calls for this dose."""
    amount: Dose
    """The dose."""


Steps = Annotated[
    tuple[Step, ...],
    Field(min_length=1, description="The first that is met counts: put the most extreme on top."),
]


class SlidingScale(_Medicine):
    """Glucose checks at standard times, each with the dose of the first step that it meets."""

    kind: Literal["sliding_scale"]
    frequency: Code
    """When glucose is checked: one of the policy's `standard_times`."""
    steps: Steps
    call_if: CallIf = ()


class Protocol(_Medicine):
    """The dose of the first step that a reading or result meets, whoever asked for it."""

    kind: Literal["protocol"]
    steps: Steps


class Monitor(_Order):
    """Readings at standard times."""

    kind: Literal["monitor"]
    action: Annotated[Literal["vitals", "glucose", "urine"], AnyCase] = "vitals"
    """What is read. Urine output is in ml/h."""
    frequency: Code
    """One of the policy's `standard_times`, such as `q4h`."""
    first: First = "now"
    call_if: CallIf = ()


class Nursing(_Order):
    """Work for a nurse that is neither a dose nor a reading. Say what it is in `wording`."""

    kind: Literal["nursing"]
    action: Annotated[Literal["care", "fast"], AnyCase] = "care"
    """`fast` starts a fast, and `care` is anything else."""
    frequency: Code | None = None
    """Left out, it is done once: at `due`, or else now."""
    first: First = "next"
    due: Moment | None = None
    """For work that is done once: at least 2 hours after the order, by default."""


class Spoiled(Part):
    """The first sample is spoiled, which only its report tells."""

    report: Text
    """The laboratory's remark, such as `Specimen haemolysed.`"""
    values: dict[Code, float] = Field(default_factory=dict)
    """What the result shows in place of the true values."""


class Diagnostic(_Order):
    """A lab test or a scan."""

    kind: Literal["test"]
    test: Code
    """A name from tests.yaml."""
    priority: Annotated[Priority, AnyCase] = "routine"
    """A `stat` test is urgent. A `routine` sample waits for phlebotomy's next round."""
    not_before: Moment | None = None
    """When the first sample or the scan is due. By default when it is ordered."""
    every: Duration | None = None
    """Makes a lab test repeat. If that is more often than phlebotomy's rounds, make it `stat`."""
    times: Count | None = None
    """How many samples in all. Left out, they go on until the order is stopped."""
    before: Code | None = None
    """The key of a medicine. From `not_before` on, its doses wait for this sample or scan."""
    report: Text | None = None
    """The text of a scan's or a culture's report."""
    means: ReportMeans | None = None
    """On an expert ward, what the report means."""
    spoiled: Spoiled | None = None
    """On an expert ward, spoils the first sample of a lab test."""
    critical: bool = False
    """Whether the report is marked critical, and so needs a page. The policy judges numbers."""
    call_if: CallIf = ()
    slips: Annotated[tuple[Annotated[TestSlip, AnyCase], ...], OneOrMore] = ()
    """The lab rejects the sample, imaging cancels the booking, or the result must be chased."""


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


def limits(order: OrderSpec) -> list[Threshold]:
    """Every limit that an order has, whatever it is for."""
    listed = (limit for key in ("hold_if", "when", "call_if") for limit in getattr(order, key, ()))
    return [*listed, *(step.when for step in getattr(order, "steps", ()))]


def reading_for(limit: Threshold) -> str | None:
    """The bedside action that measures all that a limit names, or None if it needs a lab result."""
    return next((a for a, shown in BEDSIDE.items() if set(limit.measures) <= set(shown)), None)
