"""Orders are written, changed, held, resumed and stopped."""

from ward_sim import events as ev
from ward_sim import schedule
from ward_sim.clock import START
from ward_sim.engine.floor import Floor, Phase
from ward_sim.entries import Order
from ward_sim.scenario.orders import Diagnostic, OrderSpec

# What the scenario knows of an order and the chart must not.
_UNCHARTED = {
    "held": None,
    "resumed": None,
    "stopped": None,
    "slips": (),
    "report": None,
    "critical": False,
}
_MAY_FOLLOW = {
    "held": ("active",),
    "active": ("held",),
    "stopped": ("active", "held"),
    "replaced": ("active", "held"),
}


class Prescribing:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        for patient in floor.scenario.patients:
            for key, spec in patient.keyed_orders[None].items():
                written = patient.admitted if spec.at is None else spec.at
                floor.at(written, Phase.ORDERS, self.write, patient.id, key, spec, spec.by)
        floor.listen(ev.Discharged, self._end_orders)

    def write(self, patient: str, key: str, spec: OrderSpec, physician: str | None) -> None:
        floor = self._floor
        if not floor.on_ward(patient):
            return
        old = floor.record.charts[patient].orders.get(spec.replaces or "")
        if old:
            self._set(old, "replaced", acknowledge=False)
        if physician is None:
            on_call = floor.hospital.covering(floor.policy.chain[0], max(floor.now, START))
            physician = on_call.id if on_call else None
        hidden = {name: blank for name, blank in _UNCHARTED.items() if hasattr(spec, name)}
        if isinstance(spec, Diagnostic) and (spec.not_before or 0) < floor.now:
            # A reply can come after the time that it names. No clock may start before its order.
            hidden["not_before"] = None
        name = f"O{len(floor.record.orders) + 1}"
        charted = spec.model_copy(update=hidden)
        replaces = old.id if old else None
        floor.emit(ev.OrderWritten(floor.now, name, patient, key, charted, physician, replaces))
        floor.wake_causes.add("order")
        planned = (("held", spec.held), ("active", spec.resumed), ("stopped", spec.stopped))
        for status, minute in planned:
            if minute is not None and minute >= floor.now:
                floor.at(minute, Phase.ORDERS, self.change, patient, key, status)

    def change(self, patient: str, key: str, status: ev.OrderStatus) -> None:
        order = self._floor.record.charts[patient].orders.get(key)
        if order and self._set(order, status, acknowledge=True):
            self._floor.wake_causes.add("order")

    def _end_orders(self, discharge: ev.Discharged) -> None:
        for order in self._floor.record.charts[discharge.patient].orders.values():
            self._set(order, "stopped", acknowledge=False)

    def _set(self, order: Order, status: ev.OrderStatus, *, acknowledge: bool) -> bool:
        floor = self._floor
        now = floor.now
        current = order.status if now < START else schedule.shown_status(order, floor.record, now)
        if current not in _MAY_FOLLOW[status]:
            return False
        floor.emit(ev.OrderChanged(now, order.id, status, acknowledge))
        return True
