"""How often a study claims a lead that is not there: `python -m tests.study.false_leads`."""

import numpy as np

from tests.study.made_up import attempts_from, simulate
from ward_bench.study.finding import rank
from ward_bench.study.grid import Grid

EQUAL = np.full((3, 3), 0.6)
TWO_BEST = np.array([[0.8, 0.8, 0.6], [0.6, 0.5, 0.4], [0.4, 0.3, 0.2]])
ONE_BEST = EQUAL + np.pad([[0.1]], (0, 2))


def smooth(rng, means, scenarios, repeats):
    return simulate(rng, means, scenarios, repeats)


def gated(rng, means, scenarios, repeats):
    """One attempt in ten scores 0."""
    scores = smooth(rng, means, scenarios, repeats)
    return scores * (rng.random(scores.shape) >= 0.1)


def pass_or_fail(rng, means, scenarios, repeats):
    chances = simulate(rng, means, scenarios, repeats, difficulty=0.1, fit=0, noise=0)
    return rng.random(chances.shape) < chances


def uneven(rng, means, scenarios, repeats):
    """The first cell is four times as noisy as the others."""
    scores = smooth(rng, means, scenarios, repeats)
    scores[0, 0] += rng.normal(0, 0.2, scores[0, 0].shape)
    return scores


def only_repeats_vary(rng, means, scenarios, repeats):
    return simulate(rng, means, scenarios, repeats, fit=0)


def rare_disaster(rng, means, scenarios, repeats):
    """The first cell is usually the best, and loses all that it gains in one attempt in ten."""
    scores = smooth(rng, means, scenarios, repeats)
    scores[0, 0] *= (rng.random(scores[0, 0].shape) >= 0.1) / 0.9
    return scores


def claims(studies, draw, means, scenarios, repeats):
    """The share of studies that claim any false lead, and the share that find the one true best."""
    rng, false, found = np.random.default_rng(7), 0, 0
    truth = {(f"m{m}", f"h{h}"): mean for (m, h), mean in np.ndenumerate(means)}
    for _ in range(studies):
        (first, *others), _ = rank(Grid(attempts_from(draw(rng, means, scenarios, repeats))))
        leads = [
            truth[first.model, first.harness] - truth[place.model, place.harness]
            for place in others
            if place.behind_leader
        ]
        false += any(lead <= 0 for lead in leads)
        found += sum(lead > 0 for lead in leads) == len(others)
    return false / studies, found / studies


if __name__ == "__main__":
    print("False leads among 2, 3 and 9 equal cells, and among 9 of which the best 2 are equal")
    grids = EQUAL[:1, :2], EQUAL[:1], EQUAL, TWO_BEST
    for draw, *size in [
        (smooth, 6, 1),
        (gated, 10, 3),
        (pass_or_fail, 20, 1),
        (only_repeats_vary, 2, 5),
        (uneven, 10, 1),
        (rare_disaster, 10, 1),
        (rare_disaster, 30, 3),
    ]:
        rates = [claims(1000, draw, means, *size)[0] for means in grids]
        print(draw.__name__, "on {} scenarios x {} repeats:".format(*size), *rates, flush=True)
    for scenarios in (6, 10):
        found = claims(1000, smooth, ONE_BEST, scenarios, 3)[1]
        print(f"A lead of 10 points over 8 cells is found on {scenarios} x 3:", found, flush=True)
