"""A plot gives a patient a finding, and the physicians stop or hold what it forbids.

An order is stopped in the reply to the page, or else by the last minute that the reply could come,
and no dose of it falls due in between. If a dose could fall due before a test's result, the drug is
stopped when the test is ordered. For a finding that a lab value shows, the order is held until a
repeat test is back, and then resumed. Any other finding lasts the rest of the stay.

Plots are laid in any order. A finding does not fit where an earlier plot needs a dose that it
forbids, and a later plot asks `Stay.can_take` before it adds one. A plot that brings a finding
calls `precautions`.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from ward_bench.generate import library
from ward_bench.generate.draft import Draft
from ward_bench.generate.library import Data
from ward_bench.generate.plots.parts import Claim, once
from ward_bench.generate.stay import FOREVER, Found, Medicine, Stay, require
from ward_sim.clock import scenario_time


class _Change(NamedTuple):
    medicine: Medicine
    at: int


@dataclass
class Precautions:
    """What a finding needs. Reserve `claims` with the plot's own, and then call `take`."""

    stay: Stay
    found: Found | None = None
    changes: list[_Change] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    orders: list[Data] = field(default_factory=list)
    """Any that come with it, such as the test that shows it has passed."""

    def take(self, reply: Data | None = None) -> None:
        """Each order changes at a fixed time, paged or not. A `reply` changes it sooner."""
        if not (found := self.found):
            return
        self.stay.findings.append(found)
        self.stay.orders += self.orders
        passes = found.until < FOREVER
        verb, status = ("hold", "held") if passes else ("stop", "stopped")
        for medicine, at in self.changes:
            medicine.order[status] = scenario_time(at)
            if passes:
                medicine.order["resumed"] = scenario_time(found.until)
            else:
                medicine.ends = at
            if reply and at > found.since:
                reply.setdefault(verb, []).append(self.stay.key_of(medicine))
                reply["say"] += f" {verb.capitalize()} the {medicine.drug}."


def precautions(
    draft: Draft,
    stay: Stay,
    finding: str | None,
    since: int,
    acted: int,
    *,
    until: int = FOREVER,
    suspected: bool = False,
) -> Precautions:
    """For a finding that can first be seen at `since`, and that a physician knows of by `acted`.

    No forbidden dose may fall due in between. If one would, the plot does not fit, unless the
    finding is `suspected`: the physician who orders the test for it stops the drug there and then.
    """
    if finding is None:
        return Precautions(stay)
    forbidden = library.forbidden_by(finding)
    require(stay.is_free(forbidden, since, until))
    planned = Precautions(stay, Found(finding, since, until))
    for medicine in stay.medicines:
        if medicine.drug in forbidden and medicine.written < until and since < medicine.ends:
            at = acted
            if acted >= min(stay.last, until) or _may_fall_due(draft, medicine, since, acted):
                require(suspected)
                at = since
            require(medicine.written < since)
            planned.changes.append(_Change(medicine, at))
            planned.claims.append(([medicine.tag], since, until + draft["first_gap_minutes"]))
            if until < FOREVER:
                planned.claims.append(once(medicine.tag))  # an order can be held only once
    return planned


def shown_by(values: Data, stay: Stay) -> list[str]:
    """The findings that these scripted values could show, with what the patient's medicines add."""
    extremes = [
        {m: value + stay.dose_effects(m)[end] for m, value in values.items()} for end in (0, 1)
    ]
    return [
        name
        for name, finding in library.clinical().findings.items()
        if any(limit.met_by(extreme) for limit in finding.limits for extreme in extremes)
    ]


def _may_fall_due(draft: Draft, medicine: Medicine, since: int, until: int) -> bool:
    if medicine.kind != "scheduled":
        return False
    leeway = draft.leeway(medicine.order) + 1
    first_dose = since <= medicine.written + draft["first_gap_minutes"]
    later_doses = draft.times(medicine.order["frequency"], since - leeway, until + leeway)
    return first_dose or bool(later_doses)
