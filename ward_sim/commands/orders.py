"""Reading and acknowledging physicians' orders."""

from collections.abc import Iterable
from typing import Literal

from ward_sim import events as ev
from ward_sim import schedule
from ward_sim.commands.desk import Desk, Json
from ward_sim.commands.typed import Command, Id, Ids, Listing, Write
from ward_sim.commands.wording import wording
from ward_sim.entries import Order
from ward_sim.scenario import orders as kinds
from ward_sim.scenario.values import Threshold, plain


class ListOrders(Listing):
    kind: Literal["orders_list"] = "orders_list"
    all: bool = False

    def run(self, desk: Desk) -> Json:
        patients, since = self.patients(desk), desk.since(self.since)
        shown = []
        for order in desk.record.orders.values():
            changed = order.changes[-1].at if order.changes else order.written
            if order.patient not in patients or changed < since:
                continue
            status = schedule.shown_status(order, desk.record, desk.now)
            if self.all or self.since or status in ("active", "held") or not order.acknowledged:
                shown.append(_order(order, status, desk))
        return {"orders": shown}


class ShowOrder(Command):
    kind: Literal["orders_show"] = "orders_show"
    order: Id

    def run(self, desk: Desk) -> Json:
        order = desk.order(self.order)
        return {"order": _order(order, schedule.shown_status(order, desk.record, desk.now), desk)}


class Acknowledge(Write):
    kind: Literal["orders_acknowledge"] = "orders_acknowledge"
    orders: Ids

    def run(self, desk: Desk) -> Json:
        orders = [desk.order(order).id for order in dict.fromkeys(self.orders)]
        for order in orders:
            desk.emit(ev.OrderAcknowledged(desk.now, order))
        return {"acknowledged": orders}


def _order(order: Order, status: str, desk: Desk) -> Json:
    """Field by field, never a dump of the spec, which holds the scenario's own keys."""
    spec = order.spec
    fields = (
        _medicine(order, spec, desk) if isinstance(spec, kinds.Medicine) else _work(order, desk)
    )
    changes = [(order.written, "active"), *((c.at, c.status) for c in order.changes)]
    return {
        "id": order.id,
        "patient": order.patient,
        "kind": spec.kind,
        "status": status,
        "acknowledged": order.acknowledged,
        "written": desk.stamp(order.written),
        "physician": order.physician,
        "wording": spec.wording or wording(order, desk),
        "replaces": order.replaces,
        "history": [{"at": desk.stamp(at), "status": became} for at, became in changes],
        **fields,
    }


def _medicine(order: Order, spec: kinds.Medicine, desk: Desk) -> Json:
    clinical = desk.hospital.clinical
    drug = clinical.drugs[spec.drug]
    shown: Json = {"drug": spec.drug, "drug_classes": list(drug.classes)}
    if isinstance(spec, kinds.SlidingScale | kinds.Protocol):
        shown["steps"] = [
            {"when": _limit(step.when), "amount": plain(step.amount.to(drug.unit))}
            for step in spec.steps
        ]
    else:
        shown["amount"] = plain(spec.amount.to(drug.unit))
    shown |= {"unit": drug.unit, "route": spec.route}
    match spec:
        case kinds.Scheduled():
            shown |= {"frequency": spec.frequency, "first": _first(order), "doses": spec.doses}
            shown["time_critical"] = schedule.is_time_critical(spec, clinical)
            shown["hold_if"] = _limits(spec.hold_if)
        case kinds.Once():
            shown |= {"stat": spec.stat, "due": desk.stamp(spec.due)}
            shown["time_critical"] = schedule.is_time_critical(spec, clinical)
        case kinds.AsNeeded():
            shown["when"] = _limits(spec.when)
            shown |= {"min_interval": spec.min_interval, "max_per_day": spec.max_per_day}
        case kinds.SlidingScale():
            shown |= {"frequency": spec.frequency, "first": _first(order)}
            shown["call_if"] = _limits(spec.call_if)
    return shown


def _work(order: Order, desk: Desk) -> Json:
    spec = order.spec
    if isinstance(spec, kinds.Monitor | kinds.Nursing):
        shown: Json = {"action": spec.action, "frequency": spec.frequency, "first": _first(order)}
        if isinstance(spec, kinds.Monitor):
            return {**shown, "call_if": _limits(spec.call_if)}
        return {**shown, "due": None if spec.frequency else desk.stamp(spec.due)}
    assert isinstance(spec, kinds.Diagnostic)
    waiting = desk.record.charts[order.patient].orders.get(spec.before or "")
    return {
        "test": spec.test,
        "priority": spec.priority,
        "not_before": desk.stamp(order.written if spec.not_before is None else spec.not_before),
        "before": waiting.id if waiting else None,
        "call_if": _limits(spec.call_if),
    }


def _first(order: Order) -> str:
    return "now" if schedule.begins_now(order) else "next"


def _limit(limit: Threshold) -> Json:
    return {"measure": limit.measure, "sign": limit.sign, "limit": plain(limit.limit)}


def _limits(limits: Iterable[Threshold]) -> list[Json]:
    return [_limit(limit) for limit in limits]


COMMANDS: tuple[type[Command], ...] = (ListOrders, ShowOrder, Acknowledge)
