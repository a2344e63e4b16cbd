"""Readings and results: those the agent got, and those it would have got by looking."""

from dataclasses import dataclass

from grader.ledger import Obligation
from grader.story import Story
from ward_sim.entries import Order
from ward_sim.scenario.values import plain


@dataclass(slots=True, eq=False)
class Sighting:
    patient: str
    source: str
    """`vitals`, `glucose` or `result`."""
    taken: int
    charted: int
    values: dict[str, float]
    evidence: str | None
    """The task or request, or None for what nobody looked at."""
    earned: bool = True
    news2: int | None = None
    red_score: bool = False
    critical_report: bool = False
    result_of: str | None = None
    latest: int | None = None
    """The last minute at which a play that follows the manual has it charted."""

    @property
    def unseen(self) -> bool:
        return self.evidence is None

    def show(self, measures: tuple[str, ...]) -> str:
        return ", ".join(f"{name} {plain(self.values[name])}" for name in measures)

    def calls_for(
        self,
        story: Story,
        rule: str,
        what: str,
        minutes: int,
        measures: tuple[str, ...],
        order: Order | None = None,
    ) -> Obligation:
        # What was not looked at runs from the earliest minute, so the end never excuses it sooner.
        opens = self.taken if self.unseen else self.charted
        deadline = opens + minutes
        entry = Obligation(rule, self.patient, what, opens, deadline, opens, order)
        entry.earned, entry.unseen, entry.measures = self.earned, self.unseen, measures
        if order:
            entry.required = story.order_stands(order, opens, deadline)
        else:
            entry.required = story.stands(self.patient, deadline)
        if self.evidence:
            entry.evidence.append(self.evidence)
        else:
            entry.fault = "the reading or test that would have shown this was left undone"
        return entry
