"""The study's first sentence, and what it calls beyond noise."""

from dataclasses import replace

import numpy as np
import pytest

from tests.study import false_leads
from tests.study.made_up import (
    attempts_from,
    grade_meeting,
    run_study,
    study_json,
    write_episode,
)
from ward_bench.study.finding import finding_of
from ward_bench.study.grid import Grid

DIFFICULTY = np.linspace(0.2, 0.8, 12)
WOBBLE = np.tile([0.01, -0.01, -0.01, 0.01], 3)


def finding(*harnesses):
    """Each harness has one score for each scenario."""
    return finding_of(Grid(attempts_from(np.array([harnesses])[..., None])))


def test_a_small_steady_lead_is_beyond_noise_however_the_scenarios_differ():
    found = finding(DIFFICULTY + WOBBLE, DIFFICULTY + 0.03)
    assert found.sentence == (
        "Over 12 scenarios, m0 in h1 leads with 53.0% reward and is ahead of m0 in h0 beyond noise."
    )
    assert (found.beyond_noise, found.tested_over) == (True, "scenarios")


def test_a_larger_lead_that_comes_and_goes_could_be_noise():
    found = finding(DIFFICULTY + 15 * WOBBLE, DIFFICULTY + 0.05)
    assert found.sentence.endswith("but its lead over m0 in h0 could be noise.")
    assert found.beyond_noise is False


def test_a_leader_clear_of_only_some_cells_names_its_rival():
    found = finding(DIFFICULTY + 0.101 + WOBBLE, DIFFICULTY + 0.1, DIFFICULTY - WOBBLE)
    assert found.sentence.endswith("1 of the 2 other cells beyond noise, but not of m0 in h1.")
    assert found.beyond_noise is False


def test_a_leader_with_several_rivals_counts_them():
    rivals = DIFFICULTY + 0.1, DIFFICULTY + 0.099 - WOBBLE
    found = finding(DIFFICULTY + 0.101 + WOBBLE, *rivals, DIFFICULTY - WOBBLE)
    assert found.sentence.endswith("but not of the other 2, the nearest being m0 in h1.")


def test_a_tie_is_no_lead():
    assert "both cells score the same" in finding(DIFFICULTY, DIFFICULTY).sentence
    found = finding(DIFFICULTY, DIFFICULTY, DIFFICULTY - 0.1 + WOBBLE)
    assert "m0 in h0 ties with m0 in h1 for first" in found.sentence
    assert found.beyond_noise is False


def test_a_few_scenarios_are_judged_by_their_repeats_or_not_at_all():
    once = finding([0.9, 0.8], [0.2, 0.1])
    assert "too few episodes" in once.sentence
    assert once.beyond_noise is None
    repeats = np.array([[[0.9, 0.8, 0.85, 0.9, 0.8]], [[0.2, 0.1, 0.3, 0.2, 0.1]]])
    assert finding_of(Grid(attempts_from(repeats[None]))).sentence.endswith("run-to-run noise.")


def test_twins_count_as_one_scenario():
    attempts = attempts_from(np.array([[DIFFICULTY[:8] + 0.1, DIFFICULTY[:8]]])[..., None])
    assert finding_of(Grid(attempts)).beyond_noise
    twins = [replace(a, labels={"pair": str(int(a.scenario[1:]) // 2)}) for a in attempts]
    assert finding_of(Grid(twins)).beyond_noise is None


def test_the_best_of_nine_equal_cells_is_seldom_said_to_lead():
    false, _ = false_leads.claims(150, false_leads.smooth, false_leads.EQUAL, 8, 1)
    assert false < 0.09


def test_a_true_lead_is_usually_found():
    assert false_leads.claims(20, false_leads.smooth, false_leads.ONE_BEST, 10, 3)[1] > 0.8


@pytest.fixture
def all_gated(tmp_path):
    for n in range(6):
        for model, care in {"better": 0.7 + n / 50, "worse": -0.2 + n / 40}.items():
            grade = grade_meeting(5, gate=True, scenario=f"s{n}") | {"care": care, "harm": 1}
            write_episode(tmp_path / f"runs/{model}{n}", grade, model=model)
    return tmp_path / "runs"


def test_care_tells_apart_players_whose_every_reward_is_0(tmp_path, all_gated):
    assert run_study(tmp_path, all_gated).stdout.startswith(
        "Over 6 scenarios, better in built-in leads with 75.0% care and is ahead of worse"
    )
    study = study_json(tmp_path, all_gated)
    assert study["paired_means"]["better"] == {"built-in": 0}
    assert study["comparison"]["paired_means"]["better"] == {"built-in": pytest.approx(0.75)}
    assert (
        study_json(tmp_path / "again", tmp_path / "out/attempts.csv")["finding"] == study["finding"]
    )


def test_the_score_can_be_chosen_if_every_attempt_has_it(tmp_path, all_gated):
    assert "the same, 0.0% reward" in run_study(tmp_path, all_gated, "--rank-by=reward").stdout
    assert "has no outcome to rank by" in run_study(tmp_path, all_gated, "--rank-by=outcome").stderr
