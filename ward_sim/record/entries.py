"""The things in the record whose state changes."""

from dataclasses import dataclass, field

from ward_sim.record import events as ev
from ward_sim.scenario.orders import OrderSpec


@dataclass(slots=True, eq=False)
class Order:
    id: str
    patient: str
    key: str
    spec: OrderSpec
    written: int
    physician: str | None = None
    replaces: str | None = None
    changes: list[ev.OrderChanged] = field(default_factory=list)
    acknowledged: bool = False
    results: int = 0
    """How many results a test order has had."""
    weight_kg: float | None = None
    """The patient's weight when it was written. A dose by weight is worked out from this."""

    @property
    def status(self) -> ev.OrderStatus:
        return self.changes[-1].status if self.changes else "active"

    def status_at(self, minute: int) -> ev.OrderStatus:
        return next((c.status for c in reversed(self.changes) if c.at <= minute), "active")


@dataclass(slots=True, eq=False)
class Task:
    id: str
    patient: str
    order: str
    action: str
    nurse: str
    due: int
    drug: str | None
    amount: float | None
    route: str | None
    created: int
    status: str = "planned"
    started: int | None = None


@dataclass(slots=True, eq=False)
class Request:
    id: str
    patient: str
    order: str
    test: str
    priority: str
    requested: int
    draw_at: int | None
    updated: int
    status: str = "requested"
    slot: int | None = None
    booked: int | None = None
    """When its slot was last booked or moved."""
    performed: int | None = None
    rejected: int | None = None
    turned_away: list[ev.BookingCancelled] = field(default_factory=list)
    chased: list[int] = field(default_factory=list)
    result: ev.ResultCharted | None = None

    @property
    def sound(self) -> bool:
        """Whether it has a result that counts."""
        return self.result is not None and not self.result.spoiled

    @property
    def failed(self) -> int | None:
        """When its sample was rejected, or came back spoiled."""
        return self.result.at if self.result and self.result.spoiled else self.rejected


@dataclass(slots=True, eq=False)
class Page:
    id: str
    patient: str
    physician: str
    reason: str
    sent: int
    text: str | None
    reply: ev.PageAnswered | None = None

    @property
    def answered(self) -> int | None:
        """When a covering physician replied, if one has."""
        return self.reply.at if self.reply and self.reply.answer != "redirect" else None


@dataclass(slots=True, eq=False)
class Chart:
    admission: ev.Admitted
    bed: str
    weight_kg: float | None
    discharged: int | None = None
    orders: dict[str, Order] = field(default_factory=dict)
    """By the scenario's key."""
    readings: list[ev.ReadingCharted] = field(default_factory=list)
    doses: list[ev.DoseCharted] = field(default_factory=list)
    care: list[ev.CareCharted] = field(default_factory=list)
    results: list[ev.ResultCharted] = field(default_factory=list)
    notes: list[ev.NoteCharted] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)
    rapid_responses: list[ev.RapidResponseCalled] = field(default_factory=list)
    last_vitals: ev.ReadingCharted | None = None
