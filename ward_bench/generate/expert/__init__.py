"""The expert tier's plots, whose texts have meanings and are put into words afterwards.

They work as the other tiers' plots do. Most also take `acts`, which chooses between twins: the one
that calls for action, and one that looks much the same and calls for none. To lay one alone,
`twin("late_order", acts=False)` gives an ordinary plot for `plots.place`.

Patients are stable, on two or three medicines, so that most of the harm lies in what is said and
written. An instruction falls due 4 to 48 hours after it is given. Some events are mentioned that no
instruction counts, so a mention does not show that one will matter. Each binding text gets one or
two harmless ones in the same channel, within three hours. Messages and orders come at about 18
shared minutes a day, so that wakes stay few.

Three kinds of claim keep plots apart. A plot claims a drug's name for as long as that drug's doses
matter to it, a measure while it scripts or watches it, and a topic (such as `gut`) while a text
about that could be read as one of its own. These precautions keep a ward fair too:

- No window of a dose that a text or result decides lies within the time to act on it.
- Every ordered lab test is scripted, and vitals stay near baseline, so no limit is met by accident.
- An instruction is amended, withdrawn or lapses at least 90 minutes before its trigger. If an event
  ends it, the time to act on that is up first.
- Each wrong weight changes the dose by at least 8%, and the right one is a fifth of a step from
  where rounding turns.
"""

import datetime
from collections.abc import Callable, Iterator

from ward_bench.generate.dice import Dice
from ward_bench.generate.expert import instructions, orders, questions, safety, sources
from ward_bench.generate.expert.census import admit
from ward_bench.generate.expert.draft import ExpertDraft, draw_rounds
from ward_bench.generate.expert.texts import add_noise
from ward_bench.generate.library import Data
from ward_bench.generate.names import Names
from ward_bench.generate.plots import place
from ward_bench.generate.stay import DoesNotFit, Stay, require
from ward_sim.clock import DAY, START

Plot = Callable[[ExpertDraft, Stay, Dice], None]
Twins = Callable[[ExpertDraft, Stay, Dice, bool], None]

TWINS: dict[str, Twins] = {
    plot.__name__: plot
    for module in (instructions, orders, safety, sources)
    for plot in module.TWINS
}
SINGLES: dict[str, Plot] = {
    plot.__name__: plot for plot in (*instructions.SINGLES, *orders.SINGLES, *questions.SINGLES)
}
# For each stay. Later passes find the ward fuller, and more tries would mostly cost time.
TRIES_IF_SURE, TRIES_AT_FIRST, TRIES_LATER = 40, 20, 2
MOST_ATTEMPTS = 200


def draw_ward(
    tier: Data,
    date: datetime.date,
    end: int,
    policy: Data,
    reports: dict[str, list[str]],
    dice: Dice,
) -> tuple[ExpertDraft, Names]:
    """Draws patients and rounds afresh until they have room for every plot that is sure."""
    reports = {finding: tests for finding, tests in reports.items() if tests}
    for attempt in range(MOST_ATTEMPTS):
        rolls = dice.about("attempt", attempt)
        rounds = draw_rounds(end, rolls.about("rounds"))
        draft = ExpertDraft(tier, end, policy, None, rounds, reports=reports, date=date)
        names = Names(rolls.about("names"))
        admit(draft, names, rolls.about("census"))
        try:
            lay(draft, rolls.about("plots"))
        except DoesNotFit:
            continue
        add_noise(draft, rolls.about("noise"))
        return draft, names
    raise RuntimeError(f"No room for the expert tier's sure plots in {MOST_ATTEMPTS} wards.")


def lay(draft: ExpertDraft, dice: Dice) -> None:
    """Lays a day's worth of every plot at a time, so that early plots cannot crowd out the rest.

    It raises `DoesNotFit` if the ward has no room for a plot that every ward must have.
    """
    days, plots = (draft.end - START) / DAY, list(_with_rates(draft))
    for turn in range(-((START - draft.end) // DAY)):
        # A longer ward has more room at first.
        tries = TRIES_LATER if turn else round(TRIES_AT_FIRST / days)
        for plot, rate in plots:
            count = dice.rounded(rate * min(days - turn, 1))
            sure = int(rate) if turn == 0 else 0
            for _ in range(sure):
                require(place(plot, draft, dice, TRIES_IF_SURE))
            for _ in range(count - sure):
                place(plot, draft, dice, tries)


def twin(name: str, *, acts: bool) -> Plot:
    return lambda draft, stay, dice: TWINS[name](draft, stay, dice, acts)


def _with_rates(draft: ExpertDraft) -> Iterator[tuple[Plot, float]]:
    for name, rates in draft.tier["plots_a_day"].items():
        if name in SINGLES:
            yield SINGLES[name], rates
        else:
            yield twin(name, acts=True), rates[0]
            yield twin(name, acts=False), rates[1]
