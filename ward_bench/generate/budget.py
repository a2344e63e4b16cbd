"""Wake budgets, sized from the work that the draft holds."""

from ward_bench.generate.draft import Draft
from ward_bench.generate.library import Data
from ward_sim.clock import HOUR, START


def size_budget(draft: Draft) -> Data:
    hours = (draft.end - START) // HOUR
    return {"self_wakes": 10 * hours, "wakes": 14 * hours}
