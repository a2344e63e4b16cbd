"""Runs that failed are named, and flatter nobody."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from tests.study.made_up import attempts_from, grade_meeting, run_study, study_json, write_episode
from ward_bench.study.page import charts
from ward_bench.study.summary import study_of

AXES = {"model": ("m1", "m2"), "harness": ("h1", "h2"), "scenario": ("s1", "s2")}


def failing(attempts, fails):
    return [replace(a, status="failed", reason="down") if fails(a) else a for a in attempts]


@pytest.mark.parametrize(
    ("axis", "gaps"),
    [
        ("model", {("m2", "h1"): ["s1", "s2"], ("m2", "h2"): ["s1", "s2"]}),
        ("harness", {("m1", "h2"): ["s1", "s2"], ("m2", "h2"): ["s1", "s2"]}),
        ("scenario", {pair: ["s2"] for pair in product(AXES["model"], AXES["harness"])}),
    ],
)
def test_whatever_always_failed_is_named_with_each_empty_cell(tmp_path, axis, gaps):
    for names in product(*AXES.values()):
        run, failed = dict(zip(AXES, names, strict=True)), AXES[axis][1] in names
        grade = None if failed else grade_meeting(5, scenario=run["scenario"])
        status = "failed" if failed else "finished"
        write_episode(tmp_path.joinpath("runs", *names), grade, status=status, **run)
    study = study_json(tmp_path, tmp_path / "runs")
    assert {(gap["model"], gap["harness"]): gap["scenarios"] for gap in study["missing"]} == gaps
    named, incomplete, _ = study["warnings"]
    assert named == f"No run was scored for the {axis} {AXES[axis][1]}."
    assert all(f"{model} in {harness}" in incomplete for model, harness in gaps)
    assert f'class="warning">{named}' in (tmp_path / "out/study.html").read_text()
    allowance = "1 of 2 scenarios" if axis == "scenario" else "2 more cells never scored"
    assert allowance in study["finding"]["sentence"]


def test_settings_that_always_failed_do_not_hide_in_another_cell(tmp_path):
    write_episode(tmp_path / "runs/a", grade_meeting(5), settings="default limits")
    write_episode(tmp_path / "runs/b", None, settings="max_steps=1", status="failed")
    [gap] = study_json(tmp_path, tmp_path / "runs")["missing"]
    assert gap["harness"] == "built-in (max_steps=1)"


def test_a_scripted_player_that_always_failed_is_named(tmp_path):
    write_episode(tmp_path / "runs/a", grade_meeting(5), agent="idle", harness="idle")
    mine = {"agent": "python", "harness": "mine:play", "model": None}
    write_episode(tmp_path / "runs/b", None, status="failed", **mine)
    study = study_json(tmp_path, tmp_path / "runs")
    assert [gap["harness"] for gap in study["missing"]] == ["mine:play"]
    assert study["warnings"][0] == "No run was scored for the player mine:play."


def test_failing_the_hard_scenario_lifts_no_cell_in_a_chart():
    rewards = np.array([[[0.9, 0.3], [0.8, 0.0]]])[..., None]
    attempts = attempts_from(rewards, tokens=1)
    study = study_of(failing(attempts, lambda attempt: attempt.reward == 0))
    for plot in charts.intervals(study), charts.cost_against_score(study):
        assert [(dot.name, dot.value) for dot in plot.dots] == [("m0 in h0", 90), ("m0 in h1", 80)]


def test_a_lead_that_rests_on_lost_repeats_is_not_beyond_noise():
    steady = 0.6 + np.arange(24).reshape(8, 3) / 1000
    attempts = attempts_from(np.array([[steady, steady + 0.1]]))
    assert study_of(attempts).finding.beyond_noise
    finding = study_of(failing(attempts, lambda a: (a.harness, a.repeat) == ("h1", "0"))).finding
    assert finding.beyond_noise is False
    assert finding.sentence.endswith(
        "with its 8 unscored episodes counted as the lowest score, m0 in h0 leads."
    )


def test_a_failed_run_that_was_made_again_costs_the_leader_nothing():
    steady = 0.6 + np.arange(8).reshape(8, 1) / 1000
    attempts = attempts_from(np.array([[steady, steady + 0.1]]))
    failed = replace(attempts[-1], status="failed", repeat="2")
    assert study_of([*attempts, failed]).finding == study_of(attempts).finding


def test_a_model_that_called_no_tool_is_named_in_the_banner(tmp_path):
    warning = "The model called no tool."
    write_episode(tmp_path / "runs/a", grade_meeting(5), model="mute")
    write_episode(tmp_path / "runs/b", grade_meeting(0), model="mute", warnings=[warning])
    write_episode(tmp_path / "runs/c", grade_meeting(5), model="other")
    said = f"mute in built-in, in 1 of 2 episodes: {warning}"
    assert said in run_study(tmp_path, tmp_path / "runs").stderr
    assert f'class="warning">{said}' in (tmp_path / "out/study.html").read_text()
