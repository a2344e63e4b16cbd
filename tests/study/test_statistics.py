import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from scipy.stats import binomtest

from tests.study.interval_coverage import coverage
from tests.study.made_up import attempts_from, run_study, simulate
from ward_bench.study.attempt import Attempt
from ward_bench.study.cells import cells_of
from ward_bench.study.contrasts import leaders_of
from ward_bench.study.grid import Gap, Grid
from ward_bench.study.intervals import bootstrap_mean, wilson
from ward_bench.study.summary import study_of
from ward_bench.study.variance import variance_of

PUBLISHED = Path(__file__).with_name("published.csv")


def variance(rewards):
    return variance_of(Grid(attempts_from(np.array(rewards))))


def test_the_published_table_comes_out_exactly(tmp_path):
    study = json.loads(run_study(tmp_path, PUBLISHED, "--json").stdout)
    hv = {model: round(value, 2) for model, value in study["hv"].items()}
    assert hv == {"GLM-5.1": 29.56, "GPT-5.4": 12.17, "Kimi K2.6": 13.72}
    figures = ("hv_mean", "mv_mean", "hv_mv_ratio", "reversals", "reversal_pairs")
    assert [round(study[name], 2) for name in figures] == [18.48, 2.37, 7.80, 6, 9]
    assert study["partial_eta_squared"] is None
    assert "one repeat" in study["reasons"]["partial_eta_squared"]


def test_fractions_print_as_percentages_do_and_keep_their_unit_in_json(tmp_path):
    header, *rows = PUBLISHED.read_text().splitlines()
    rows = [f"{row[:-4]}{float(row[-4:]) / 100}" for row in rows]
    (tmp_path / "fractions.csv").write_text("\n".join([header, *rows]))
    printed = run_study(tmp_path, tmp_path / "fractions.csv").stdout
    assert all(figure in printed for figure in ("29.56", "18.48", "2.37", "7.80", "6 of 9"))
    assert json.loads((tmp_path / "out/study.json").read_text())["hv_mean"] == approx(
        18.48e-4, 1e-3
    )


def test_sums_of_squares_match_a_grid_worked_by_hand():
    # Effects of 0.1, 0.2 and 0.05 and noise of 0.05, on eight runs: 0.08, 0.32, 0.02 and 0.02.
    means = np.array([[0.25, 0.55], [0.35, 0.85]])
    runs = means[..., None, None] + np.array([[-0.05, 0.05]]) + np.array([[-0.1], [0.1]])
    result = variance(runs)
    assert result.variance_shares == approx(
        {"model": 8 / 44, "harness": 32 / 44, "interaction": 2 / 44, "residual": 2 / 44}
    )
    assert result.partial_eta_squared == approx(0.5)


def test_known_effects_are_recovered_from_a_noisy_grid():
    model, harness = np.array([[-0.03], [0], [0.03]]), np.array([-0.09, 0, 0.09])
    interaction = 0.06 * np.array([[1, 0, -1], [0, 0, 0], [-1, 0, 1]])
    means = 0.5 + model + harness + interaction
    rewards = simulate(np.random.default_rng(1), means, 100, 8, fit=0.01, noise=0.2)
    result = variance(rewards)
    parts = np.array([model.var(), harness.var(), interaction.var(), 0.2**2 / 100])
    assert list(result.variance_shares.values()) == approx(parts / parts.sum(), abs=0.04)
    assert result.partial_eta_squared == approx(parts[2] / parts[2:].sum(), abs=0.08)
    assert result.hv_mv_ratio == approx((parts[1] + parts[2]) / (parts[0] + parts[2]), rel=0.2)


@pytest.mark.slow
@pytest.mark.parametrize(("scenarios", "gate_rate"), [(8, 0), (20, 0.1)])
def test_95_percent_intervals_cover_about_95_percent(scenarios, gate_rate):
    # 500 grids measure a coverage to within two points.
    assert coverage(500, scenarios, 3, gate_rate) == approx([0.95] * 3, abs=0.03)


def test_wilson_agrees_with_scipy():
    expected = binomtest(3, 10).proportion_ci(method="wilson")
    estimate = wilson([1] * 3 + [0] * 7)
    assert (estimate.value, estimate.low, estimate.high) == approx((0.3, *expected))


@pytest.mark.parametrize(("values", "why"), [([0.1, 0.2, 0.3], "at least 6"), ([0.2] * 9, "same")])
def test_a_mean_that_cannot_have_an_interval_says_why(values, why):
    estimate = bootstrap_mean(values)
    assert (estimate.value, estimate.low, estimate.high) == (approx(0.2), None, None)
    assert why in estimate.reason


def test_repeats_are_averaged_before_scenarios():
    plays = [("a", 1.0), ("a", 1.0), ("a", 1.0), ("b", 0.0)]
    [cell] = cells_of([Attempt("", "m", "h", name, reward=reward) for name, reward in plays])
    assert cell.reward.value == 0.5


def test_pass_k_draws_repeats_without_replacement():
    passes = {"a": [True, True, False], "b": [True] * 4}
    [cell] = cells_of(
        [Attempt("", "m", "h", name, strict_pass=p) for name in passes for p in passes[name]]
    )
    assert cell.pass_k == approx({"1": 5 / 6, "2": 2 / 3, "3": 1 / 2})


def test_pairing_finds_a_small_steady_lead_among_scenarios_of_any_difficulty():
    difficulty = np.linspace(0.1, 0.9, 12)
    lead = np.tile([0.01, 0.02], 6)
    rewards = np.array([[difficulty, difficulty + lead, difficulty / 2]])[..., None]
    [leader] = leaders_of(Grid(attempts_from(rewards)))
    assert (leader.harness, leader.runner_up) == ("h1", "h0")
    assert leader.probability_first == {"h0": 0, "h1": 1, "h2": 0}
    assert 0.01 < leader.gap.low < leader.gap.value == approx(0.015)


def test_tied_harnesses_share_first_place():
    rewards = np.array([[np.linspace(0, 1, 8)] * 2])[..., None]
    [leader] = leaders_of(Grid(attempts_from(rewards)))
    assert leader.probability_first == {"h0": 0.5, "h1": 0.5}


def test_a_tie_is_no_reversal_even_with_rounding_error():
    result = variance([[[[0.1 + 0.2]], [[0.5]]], [[[0.3]], [[0.6]]]])
    assert (result.reversals, result.reversal_pairs) == (0, 1)


@pytest.mark.parametrize(
    ("rewards", "figure", "why"),
    [
        (np.linspace(0, 1, 8).reshape(1, 2, 2, 2), "mv_mean", "only one model"),
        (np.linspace(0, 1, 8).reshape(2, 1, 2, 2), "hv_mean", "only one harness"),
        (np.full((2, 2, 2, 2), 0.3), "hv_mv_ratio", "MV is 0"),
        (np.zeros((2, 2, 2, 2)), "variance_shares", "every score is the same"),
        (
            [[[[0.1] * 2], [[0.2] * 2]], [[[0.3] * 2], [[0.4] * 2]]],
            "partial_eta_squared",
            "neither",
        ),
    ],
)
def test_a_figure_the_data_cannot_support_is_null_with_the_reason(rewards, figure, why):
    result = variance(rewards)
    assert getattr(result, figure) is None
    assert why in result.reasons[figure]


def test_a_missing_cell_is_named_and_the_grid_figures_withheld():
    attempts = attempts_from(np.linspace(0, 1, 8).reshape(2, 2, 2, 1))
    study = study_of([a for a in attempts if (a.model, a.harness) != ("m1", "h0")])
    assert study.missing == [Gap("m1", "h0", ["s00", "s01"])]
    assert study.warnings == ["The grid is incomplete. No scored episode for: m1 in h0."]
    assert study.variance.hv_mean is None
    assert study.variance.reasons["hv_mean"] == "the grid lacks m1 in h0"


def test_a_cell_gains_nothing_by_lacking_the_hard_scenario():
    attempts = attempts_from(np.tile([[0.9], [0.1]], (2, 2, 1, 1)))
    study = study_of(attempts[:-1])
    assert study.variance.paired_scenarios == ["s00"]
    assert (study.variance.hv_mean, study.variance.mv_mean) == (0, 0)
    assert "m1 in h1 (s01)" in study.warnings[0]


def test_a_lost_repeat_withholds_only_the_variance_shares():
    *attempts, last = attempts_from(np.linspace(0, 1, 16).reshape(2, 2, 2, 2))
    result = variance_of(Grid([*attempts, replace(last, status="invalid_grade")]))
    assert result.hv_mv_ratio > 0
    assert result.variance_shares is None
    assert "m1 in h1 has 1 of 2 on s01" in result.reasons["variance_shares"]


def test_the_order_of_the_attempts_changes_nothing():
    attempts = attempts_from(simulate(np.random.default_rng(2), [[0.4, 0.5], [0.6, 0.5]], 7, 2))
    shuffled = list(np.random.default_rng(3).permutation(attempts))
    assert study_of(shuffled) == study_of(attempts)
