"""The day before the episode, when other staff did everything that fell due."""

from ward_sim import events as ev
from ward_sim import schedule
from ward_sim.clock import DAY, SHIFT, START
from ward_sim.engine.floor import Floor, Phase
from ward_sim.engine.nurses import take_reading
from ward_sim.entries import Order
from ward_sim.scenario.orders import Monitor, Once, Scheduled, SlidingScale


class History:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        floor.listen(ev.OrderWritten, self._plan)

    def _plan(self, written: ev.OrderWritten) -> None:
        floor = self._floor
        if written.at >= START:
            return
        order = floor.record.orders[written.order]
        shown = 3 * DAY if isinstance(order.spec, Scheduled | Once) else SHIFT
        for due in schedule.due_times(order, floor.policy, START):
            if due >= START - shown:
                floor.at(due, Phase.NURSES, self._carry_out, order)

    def _carry_out(self, order: Order) -> None:
        floor, spec = self._floor, order.spec
        now, clinical = floor.now, floor.scenario.clinical
        if order.status != "active":
            return
        if isinstance(spec, Monitor | SlidingScale):
            action = spec.action if isinstance(spec, Monitor) else "glucose"
            floor.emit(take_reading(floor, order.patient, action, None, None, now))
        elif isinstance(spec, Scheduled | Once):
            if clinical.conflicts(spec.drug, floor.patients[order.patient].allergies):
                return
            amount = spec.amount.to(clinical.drugs[spec.drug].unit)
            floor.physiology.give(order.patient, spec.drug, amount, now)
            dose = (spec.drug, amount, spec.route)
            floor.emit(ev.DoseCharted(now, None, order.patient, order.id, None, now, *dose))
