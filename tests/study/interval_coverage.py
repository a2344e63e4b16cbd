"""How often the 95% intervals hold the true value: `python -m tests.study.interval_coverage`."""

from dataclasses import replace

import numpy as np

from tests.study.made_up import attempts_from, simulate
from ward_bench.study.cells import cells_of
from ward_bench.study.contrasts import ablations_of, leaders_of
from ward_bench.study.grid import Grid

FULL, REDUCED = 0.70, 0.55


def coverage(grids, scenarios, repeats, gate_rate=0.0):
    """For a cell's reward, an ablation's change and the leader's gap."""
    rng = np.random.default_rng(7)
    reward, gain = (1 - gate_rate) * FULL, (1 - gate_rate) * (FULL - REDUCED)
    hits = []
    for _ in range(grids):
        rewards = simulate(rng, [[FULL, REDUCED]], scenarios, repeats)
        attempts = attempts_from(rewards * (rng.random(rewards.shape) >= gate_rate))
        grid = Grid(replace(a, full_harness="h0") if a.harness == "h1" else a for a in attempts)
        [cell] = cells_of([attempt for attempt in attempts if attempt.harness == "h0"])
        [ablation], [leader] = ablations_of(grid), leaders_of(grid)
        gap = gain if leader.harness == "h0" else -gain
        checks = [(cell.reward, reward), (ablation.change, -gain), (leader.gap, gap)]
        hits.append([e.low is not None and e.low <= truth <= e.high for e, truth in checks])
    return np.mean(hits, axis=0)


if __name__ == "__main__":
    print("scenarios repeats gate_rate  reward change gap")
    for design in [(6, 3, 0), (10, 3, 0), (30, 3, 0), (10, 3, 0.1), (30, 3, 0.1), (10, 1, 0.1)]:
        print(*design, coverage(1000, *design).round(3), flush=True)
