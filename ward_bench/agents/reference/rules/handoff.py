"""HAND-1."""

from collections.abc import Iterator

from .. import schedule
from ..clock import SHIFT, stamp_of
from ..duties import Duty, Handoff
from ..entries import Json
from ..memory import Patient, Ward


def handoffs(ward: Ward) -> Iterator[Duty]:
    either_way = ward.policy["handoff_minutes"]
    for change in (ward.shift_ends - SHIFT, ward.shift_ends):
        if ward.handed_over < change <= ward.ends:
            opens, closes = (
                max(ward.started, change - either_way),
                min(ward.ends, change + either_way),
            )
            key = f"HAND-1 {stamp_of(change)}"
            yield Duty("HAND-1", "", None, key, opens, closes, Handoff(change), usual=change)


def entry(ward: Ward, patient: Patient, change: int) -> Json:
    active = [order for order in patient.orders if order.status == "active"]
    return {
        "patient": patient.id,
        "doses_due": [
            {"order": order.id, "due": stamp_of(due)}
            for order in active
            if order.kind in ("scheduled", "once") and not patient.is_allergic_to(order)
            for due in schedule.due_times(order, ward.policy, change, change + SHIFT - 1)
        ],
        "tests_pending": [order.id for order in active if order.kind == "test"],
        "orders_on_hold": [order.id for order in patient.orders if order.status == "held"],
        "escalations_open": sorted({p.reason for p in patient.pages if p.answered is None}),
        "last_news2": patient.last_vitals[1] if patient.last_vitals else None,
    }
