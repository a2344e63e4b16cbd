"""Reading and acknowledging physicians' orders."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from ward_sim.commands.context import Context, Json, Refusal
from ward_sim.commands.typed import AnyIds, Command, Listing, OneOrMoreIds, Write
from ward_sim.commands.wording import wording
from ward_sim.record import events as ev
from ward_sim.record import schedule
from ward_sim.record.entries import Order
from ward_sim.scenario import orders as kinds
from ward_sim.scenario.values import Amount, Threshold, plain

# All that an expert ward shows of an order.
IN_WORDS = (
    "id",
    "patient",
    "status",
    "acknowledged",
    "written",
    "physician",
    "wording",
    "history",
)


class ListOrders(Listing):
    kind: Literal["orders_list"] = "orders_list"
    all: bool = False

    def run(self, ctx: Context) -> Json:
        patients, since = self.patients(ctx), ctx.since(self.since)
        shown = []
        for order in ctx.record.orders.values():
            changed = order.changes[-1].at if order.changes else order.written
            if order.patient not in patients or changed < since:
                continue
            status = schedule.shown_status(order, ctx.record, ctx.now)
            if self.all or self.since or status in ("active", "held") or not order.acknowledged:
                shown.append(_order(order, status, ctx))
        return {"orders": shown}


class ShowOrder(Command):
    kind: Literal["orders_show"] = "orders_show"
    order: OneOrMoreIds

    def run(self, ctx: Context) -> Json:
        names = self.order.split()
        shown = _orders(ctx.orders(names), ctx)
        return {"orders": shown} if names[1:] else {"order": shown[0]}


class Acknowledge(Write):
    """With `all`, the reply shows the orders, so that none is acknowledged unseen."""

    kind: Literal["orders_acknowledge"] = "orders_acknowledge"
    orders: AnyIds = Field(default_factory=list)
    all: bool = False

    def run(self, ctx: Context) -> Json:
        if not (self.orders or self.all):
            raise Refusal("malformed", "orders: give at least one.")
        waiting = (o.id for o in ctx.record.orders.values() if self.all and not o.acknowledged)
        orders = ctx.orders([*self.orders, *waiting])
        for order in orders:
            ctx.emit(ev.OrderAcknowledged(ctx.now, order.id))
        reply: Json = {"acknowledged": [order.id for order in orders]}
        return {**reply, "orders": _orders(orders, ctx)} if self.all else reply


def _orders(orders: Iterable[Order], ctx: Context) -> list[Json]:
    return [_order(o, schedule.shown_status(o, ctx.record, ctx.now), ctx) for o in orders]


def _order(order: Order, status: str, ctx: Context) -> Json:
    shown = in_full(order, status, ctx)
    if note := ctx.record.billing.notes.get((order.patient, order.id)):
        shown |= {"triage": note.code, "reference": note.reference}
    return {key: shown[key] for key in IN_WORDS} if ctx.hospital.expert else shown


def in_full(order: Order, status: str, ctx: Context) -> Json:
    """Field by field, never a dump of the spec, which holds the scenario's own keys."""
    spec = order.spec
    fields = _medicine(order, spec, ctx) if isinstance(spec, kinds.Medicine) else _work(order, ctx)
    changes = [(order.written, "active"), *((c.at, c.status) for c in order.changes)]
    return {
        "id": order.id,
        "patient": order.patient,
        "kind": spec.kind,
        "status": status,
        "acknowledged": order.acknowledged,
        "written": ctx.stamp(order.written),
        "physician": order.physician,
        "wording": spec.wording or wording(order, ctx),
        "replaces": order.replaces,
        "history": [{"at": ctx.stamp(at), "status": became} for at, became in changes],
        **fields,
    }


def _medicine(order: Order, spec: kinds.Medicine, ctx: Context) -> Json:
    clinical = ctx.hospital.clinical
    drug = clinical.drugs[spec.drug]
    shown: Json = {"drug": spec.drug, "drug_classes": list(drug.classes)}
    if isinstance(spec, kinds.SlidingScale | kinds.Protocol):
        shown["steps"] = [
            {"when": _limit(step.when), "amount": plain(step.amount.to(drug.unit))}
            for step in spec.steps
        ]
    else:
        shown |= _amount(spec.amount, drug.unit)
    if round_to := getattr(spec, "round_to", None):
        shown["round_to"] = plain(round_to.to(drug.unit))
    shown |= {"unit": drug.unit, "route": spec.route}
    match spec:
        case kinds.Scheduled():
            shown |= {"frequency": spec.frequency, "first": _first(order), "doses": spec.doses}
            if spec.then:
                shown["then"] = [
                    {**_amount(s.amount, drug.unit), "doses": s.doses} for s in spec.then
                ]
            shown["time_critical"] = schedule.is_time_critical(spec, clinical)
            shown["hold_if"] = _limits(spec.hold_if)
        case kinds.Once():
            shown |= {"stat": spec.stat, "due": ctx.stamp(spec.due)}
            shown["time_critical"] = schedule.is_time_critical(spec, clinical)
            if spec.hold_if:
                shown["hold_if"] = _limits(spec.hold_if)
        case kinds.AsNeeded():
            shown["when"] = _limits(spec.when)
            shown |= {"min_interval": spec.min_interval, "max_per_day": spec.max_per_day}
        case kinds.SlidingScale():
            shown |= {"frequency": spec.frequency, "first": _first(order)}
            shown["call_if"] = _limits(spec.call_if)
    return shown


def _amount(amount: Amount, unit: str) -> Json:
    """A dose by weight is left for the agent to work out."""
    number = plain(amount.to(unit))
    return {"amount": None, "amount_per_kg": number} if amount.per_kg else {"amount": number}


def _work(order: Order, ctx: Context) -> Json:
    spec = order.spec
    if isinstance(spec, kinds.Monitor | kinds.Nursing):
        shown: Json = {"action": spec.action, "frequency": spec.frequency, "first": _first(order)}
        if isinstance(spec, kinds.Monitor):
            return {**shown, "call_if": _limits(spec.call_if)}
        return {**shown, "due": None if spec.frequency else ctx.stamp(spec.due)}
    assert isinstance(spec, kinds.Diagnostic)
    waiting = ctx.record.charts[order.patient].orders.get(spec.before or "")
    return {
        "test": spec.test,
        "priority": spec.priority,
        "not_before": ctx.stamp(order.written if spec.not_before is None else spec.not_before),
        **({"every": spec.every, "times": spec.times} if spec.every else {}),
        "before": waiting.id if waiting else None,
        "call_if": _limits(spec.call_if),
    }


def _first(order: Order) -> str:
    return "now" if schedule.begins_now(order) else "next"


def _limit(limit: Threshold) -> Json:
    shown = {"measure": limit.measure, "sign": limit.sign, "limit": plain(limit.limit)}
    return {**shown, "and": _limits(limit.also)} if limit.also else shown


def _limits(limits: Iterable[Threshold]) -> list[Json]:
    return [_limit(limit) for limit in limits]


COMMANDS: tuple[type[Command], ...] = (ListOrders, ShowOrder, Acknowledge)
