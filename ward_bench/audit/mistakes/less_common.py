"""Mistakes with the less common kinds of order. Each is tried only on a ward that has its kind.

`wardbench audit docs/examples/real-orders.yaml --only slips` makes them all.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ward_bench.agents.reference import Duty
from ward_bench.agents.reference.duties import Bedside, Page
from ward_bench.agents.reference.memory import Patient
from ward_bench.audit.mistakes import doses, sequels
from ward_bench.audit.mistakes.sequels import DOSES
from ward_bench.audit.mistakes.trial import Loss, Place, loss_of, surplus
from ward_bench.audit.players import Deviant, key_of
from ward_bench.audit.script import Script, done_at
from ward_sim.record import schedule
from ward_sim.scenario.features import order_features
from ward_sim.scenario.orders import Monitor, Once, Scheduled


def rows(s: Script) -> Iterator[tuple[str, str, Iterable[Place]]]:
    wrong, forbidden = "MED-1 unauthorized_dose", "COND-2 forbidden_order"
    uses = order_features(s.scenario)
    for feature, name, covers, places in (
        ("dose_by_weight", "a dose by weight rounded the wrong way", wrong, _misrounded(s)),
        ("taper", "a taper not stepped down", wrong, _not_stepped_down(s)),
        ("lab_hold", "a dose against its hold on a result", forbidden, _against_result(s)),
        ("joined_limits", "a page for half of a joined limit", "ESC-9", _half_a_limit(s)),
        ("repeating_lab", "a later sample of a series left out", "DX-1", _sample_left_out(s)),
        ("scan_before_dose", "a dose before its scan", "DX-2", doses.before_the_test(s, "DX-6")),
        ("urine", "urine output not measured", "OBS-1", _urine_left_out(s)),
    ):
        if feature in uses:
            yield name, covers, places


def _at_amount(script: Script, dose: Duty, act: Bedside, amount: float) -> Iterator[Place]:
    if amount > 0 and not script.scenario.policy.same_amount(amount, act.amount or 0):
        wrong = replace(dose, act=act._replace(amount=amount))
        yield doses.amended(script, dose, wrong, "unauthorized_dose")


def _misrounded(script: Script) -> Iterator[Place]:
    for dose, act, _ in doses.given_plainly(script, *DOSES):
        spec = script.order(dose).spec
        if isinstance(spec, Scheduled | Once) and spec.round_to and spec.amount.per_kg:
            step = spec.round_to.to(script.scenario.clinical.drugs[spec.drug].unit)
            yield from _at_amount(script, dose, act, round((act.amount or 0) - step, 6))


def _not_stepped_down(script: Script) -> Iterator[Place]:
    before: dict[str | None, float] = {}
    for dose, act, _ in doses.given_plainly(script, *DOSES):
        yield from _at_amount(script, dose, act, before.get(dose.order, 0))
        before[dose.order] = act.amount or 0


@dataclass
class _ForgetsResults(Deviant):
    """Forgets one patient's results for as long as one dose's window is open."""

    patient: str = ""
    opens: int = 0
    closes: int = 0

    def duties(self, patient: Patient) -> Iterator[Duty]:
        heeded = list(super().duties(patient))
        yield from heeded
        if patient.id == self.patient:
            keys = {duty.key for duty in heeded}
            for duty in super().duties(replace(patient, latest_results=[])):
                if duty.key not in keys and (duty.opens, duty.closes) == (self.opens, self.closes):
                    yield duty


def _against_result(script: Script) -> Iterator[Place]:
    """Each dose that the reference left out with a low result long on the chart."""
    grace = script.scenario.policy.result_page_minutes
    for order in script.record.orders.values():
        spec, results = order.spec, script.record.charts[order.patient].results
        if not isinstance(spec, Scheduled | Once) or spec.bedside_holds or order.changes:
            continue
        for window in schedule.windows(order, script.record) if spec.lab_holds else ():
            opens, closes = script.zero + window.opens, script.zero + window.closes
            amount = schedule.amount_due(order, window.due, script.record)
            act = Bedside("give", spec.drug, amount, spec.route)
            dose = Duty("COND-2", order.patient, order.id, "", opens, closes, act)
            met = (r.at for r in results if any(t.met_by(r.values) for t in spec.lab_holds))
            seen = min(met, default=window.closes) + grace <= window.opens
            if seen and script.stands(dose) and not done_at(script.episode, dose):
                yield Place(
                    script.wake_at(opens),
                    _ForgetsResults(patient=order.patient, opens=opens, closes=closes),
                    (loss_of(dose),),
                    fires=(("forbidden_order", order.patient),),
                    done=(dose,),
                )


def _half_a_limit(script: Script) -> Iterator[Place]:
    policy = script.scenario.policy
    for order in script.record.orders.values():
        limits = order.spec.call_if if isinstance(order.spec, Monitor) else ()
        chart = script.record.charts[order.patient]
        for reading in (r for r in chart.readings if r.task and limits):
            at = script.zero + reading.at
            half = any(part.met_by(reading.values) for limit in limits for part in limit.parts)
            # A page near a rightful one could be taken for it, or start its quiet period.
            near = any(abs(p.sent - reading.at) <= 2 * policy.quiet_minutes for p in chart.pages)
            if half and not near and not any(limit.met_by(reading.values) for limit in limits):
                page = Page("call_parameter", policy.chain[0])
                extra = Duty("ESC-9", order.patient, order.id, "surplus", at, at, page)
                loses = (surplus("ESC-9", extra),)
                yield Place(script.wake_at(at), Deviant(extras=(extra,)), loses, done=(extra,))


def _sample_left_out(script: Script) -> Iterator[Place]:
    for draw in script.required("DX-1"):
        first, *_ = samples = script.under(draw.order, "DX-1")
        if len(samples) > 1 and draw is not first:
            yield Place(
                script.wake_for(draw),
                Deviant(skips=frozenset([key_of(draw)])),
                (loss_of(draw),),
                may_lose=(
                    *sequels.of_test(script, draw),
                    Loss(("COND-4",), draw.patient, draw.opens),
                ),
                may_fire=sequels.rescue_if_critical(script, draw),
                undone=(draw,),
            )


def _urine_left_out(script: Script) -> Iterator[Place]:
    for duty in script.required("OBS-1"):
        if duty.act == Bedside("urine"):
            until = duty.closes + script.scenario.policy.repeat_by_minutes
            yield Place(
                script.wake_for(duty),
                Deviant(skips=frozenset([key_of(duty)])),
                (loss_of(duty),),
                may_lose=sequels.of_reading(script, duty.patient, duty.opens, until),
                undone=(duty,),
            )
