"""Patients and staff, and what the scenario has in store for each."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from ward_sim import clock
from ward_sim.news2 import CONSCIOUSNESS
from ward_sim.scenario.clinical import Figure
from ward_sim.scenario.orders import Orders, OrderSpec, subject
from ward_sim.scenario.values import (
    AnyCase,
    AsNumber,
    Code,
    Codes,
    Duration,
    ExpertReason,
    Id,
    Moment,
    OneOrMore,
    PageReason,
    Part,
    Text,
)


def _level(typed: Any) -> Any:
    """Consciousness may be written as its letter."""
    letters = list(CONSCIOUSNESS)
    return letters.index(typed.upper()) if str(typed).upper() in letters else typed


def _sex(typed: Any) -> Any:
    word = str(typed).lower()
    return {"female": "f", "male": "m"}.get(word, word)


Values = dict[Code, Annotated[Figure, BeforeValidator(_level)]]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Shift = Annotated[
    str, StringConstraints(pattern=r"^(always|days|nights|(day|night) [1-9][0-9]?)$"), AnyCase
]


class _Staff(Part):
    id: Id
    """Such as N1 for a nurse, or D1 for a physician."""
    name: Name
    shifts: Annotated[tuple[Shift, ...], OneOrMore]
    """`days`, `nights`, `always`, or a list like `[day 1, night 2]`. Days are 07:00 to 19:00."""

    def rostered(self, minute: int) -> bool:
        shift = clock.shift_name(minute)
        return any(name in self.shifts for name in (shift, shift.split()[0] + "s", "always"))


class Absence(Part):
    """A nurse goes home sick for the rest of that shift."""

    at: Moment
    """When the nurse leaves."""
    notice: Duration = 45
    """How long beforehand the agent is told. By default 45m, and at least 30m."""


class Nurse(_Staff):
    role: Annotated[Literal["nurse", "charge"], AnyCase] = "nurse"
    """As the roster shows it."""
    goes_home: Absence | None = None
    """Makes the nurse leave sick, so that the agent must hand on their tasks."""


class Silence(Part):
    """A time in which a physician answers no page."""

    after: Moment
    """Pages sent from this minute on are never answered."""
    until: Moment
    """Pages sent from this minute on are answered again."""


class Physician(_Staff):
    role: Code
    """A role in the policy's `chain`: by default `resident`, `senior` or `attending`."""
    silent: Annotated[tuple[Silence, ...], OneOrMore] = ()
    """When pages go unanswered. The top of the chain must always answer."""

    def is_silent(self, minute: int) -> bool:
        return any(silence.after <= minute < silence.until for silence in self.silent)


class Point(Part):
    at: Moment
    """When the values are reached."""
    values: Values
    """By measure, such as `{pulse: 115}`. `on_oxygen` is 0 or 1, and `consciousness` a letter."""


class Course(Part):
    """Takes a patient to the values that you name, whatever their conditions would give.

    Doses given at or after `starts` still act on top of it.
    """

    starts: Moment
    """When the values begin to move."""
    reaches: Annotated[tuple[Point, ...], OneOrMore, Field(min_length=1)]
    """Values move in a straight line to each point in turn, and stay at the last.

    A measure that is first named in a later point begins to move at `starts`. To keep it steady
    until then, name it in the earlier points too.
    """
    ends: Moment | None = None
    """When it ends by itself. By default it never does."""
    treated_by: Codes = ()
    """A dose of any of these drugs ends it. So does a rapid response, always."""
    recovery: Duration = 120
    """How long the values take to return once it has ended. By default 2h."""


class Reply(Part):
    """What a physician does when paged for this reason, if its cause is on the chart.

    It is given once. Any other page gets a bare acknowledgement.
    """

    reason: Annotated[Literal[PageReason, ExpertReason], AnyCase]
    """The page's reason. `query` is for expert wards, and `requested` can have no reply."""
    after: Moment = clock.START
    """Only for a cause that arises at or after this. By default day 1 07:00."""
    until: Moment | None = None
    """Only for a cause that arises by this. The page itself may come later."""
    say: Text
    """The physician's words."""
    orders: Orders = ()
    """New orders, with no `at` or `by`."""
    hold: Codes = ()
    """The keys of this patient's orders to hold."""
    resume: Codes = ()
    """The keys of this patient's orders to resume."""
    stop: Codes = ()
    """The keys of this patient's orders to stop."""

    def answers(self, reason: str, arose: int) -> bool:
        in_time = self.after <= arose and (self.until is None or arose <= self.until)
        return reason == self.reason and in_time


class PatientFinding(Part):
    """A time during which a patient has one of the clinical data's findings."""

    finding: Code
    """A name from findings.yaml, such as `bleeding`."""
    since: Moment | None = None
    """By default from admission."""
    until: Moment | None = None
    """When it has passed. By default it never does."""

    def overlaps(self, start: int, end: int) -> bool:
        """Whether the patient has it at any minute from `start` to `end`, both included."""
        begun = self.since is None or self.since <= end
        return begun and (self.until is None or start < self.until)


class BedMove(Part):
    at: Moment
    """When the patient moves."""
    bed: Name
    """The new bed."""


class Patient(Part):
    id: Id
    """Such as P1."""
    name: Name
    surname: Name | None = None
    """By default the last word of the name."""
    age: Annotated[int, Field(ge=16, le=120)]
    sex: Annotated[Literal["f", "m", "x"], BeforeValidator(_sex)]
    weight_kg: Annotated[float, Field(ge=20, le=400)] | None = None
    """Shown on the census and the chart. A dose by weight needs it."""
    bed: Name
    """The bed at admission."""
    diagnosis: Text
    """Only text. The `conditions` drive the patient's values."""
    allergies: Codes = ()
    """Drugs, classes of drugs, or anything else. An order that conflicts calls for a page."""
    conditions: Codes = ()
    """What drives the vital signs and results: names from conditions.yaml."""
    findings: Annotated[tuple[PatientFinding, ...], OneOrMore] = ()
    """Facts that forbid drugs. The agent is never shown this list."""
    baseline: Values = Field(default_factory=dict)
    """This patient's values when well, if not the normal ones: `{systolic_bp: 105}`."""
    spo2_scale: Annotated[Literal[1, 2], AsNumber] = 1
    """Which of NEWS2's two oxygen scales applies."""
    admitted: Moment = -14 * clock.HOUR
    """By default day 0 10:00, so that the patient is there from the start."""
    discharged: Moment | None = None
    """By default the patient stays to the end."""
    moves: Annotated[tuple[BedMove, ...], OneOrMore] = ()
    """Moves to other beds."""
    orders: Orders = ()
    """What physicians order, whatever the agent does."""
    courses: Annotated[tuple[Course, ...], OneOrMore] = ()
    """Scripted changes in the patient's values, such as a decline."""
    replies: Annotated[tuple[Reply, ...], OneOrMore] = ()
    """What physicians say and order when paged about this patient."""

    @property
    def family_name(self) -> str:
        return self.surname or self.name.split()[-1]

    @cached_property
    def keyed_orders(self) -> dict[int | None, dict[str, OrderSpec]]:
        """Orders by key: the planned ones under None, and each reply's under its index.

        A second order with the same default key is `metoprolol 2`.
        """
        seen: Counter[str] = Counter()

        def keyed(orders: tuple[OrderSpec, ...]) -> dict[str, OrderSpec]:
            found = {}
            for order in orders:
                key = order.key or subject(order)
                seen[key] += 1
                found[key if seen[key] == 1 else f"{key} {seen[key]}"] = order
            return found

        planned = keyed(self.orders)
        return {None: planned, **{n: keyed(reply.orders) for n, reply in enumerate(self.replies)}}

    def order(self, key: str) -> OrderSpec:
        return next(orders[key] for orders in self.keyed_orders.values() if key in orders)
