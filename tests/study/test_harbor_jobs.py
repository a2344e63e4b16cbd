"""`harbor_jobs` holds job folders that Harbor 0.25.0 wrote; see harbor_toy/record.py."""

import json
import shutil
from pathlib import Path

import pytest

from tests.study.made_up import at, obligation, run_study, study_json
from ward_bench.study import sources

JOBS = Path(__file__).with_name("harbor_jobs")


def read(*paths, score_errors=False):
    return sources.read(sources.find(paths), score_errors)


def outcomes(attempts):
    return {a.scenario: (a.status, a.reward) for a in attempts}


def edit(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))


@pytest.fixture
def trial(tmp_path):
    [calm] = JOBS.glob("multi/calm__*")
    return shutil.copytree(calm, tmp_path / "job/a")


@pytest.fixture
def artifacts(trial):
    return trial / "steps/w002/artifacts/logs/artifacts"


def test_single_step_trials():
    attempts = read(JOBS / "single")
    assert outcomes(attempts) == {
        "calm": ("scored", 1),
        "no-reward": ("missing_reward", None),
        "timeout": ("scored", 0),
    }
    calm, _, timeout = attempts
    assert (calm.model, calm.harness) == ("toy/not-a-model", "toy-script")
    assert (calm.tokens, calm.cost_usd, calm.strict_pass, calm.reason) == (110, 0.25, True, None)
    assert timeout.reason == "AgentTimeoutError"


def test_multi_step_trials_sum_their_steps_and_take_the_last_ones_grade():
    attempts = read(JOBS / "multi")
    assert outcomes(attempts) == {
        "calm": ("scored", 1),
        "no-reward": ("missing_reward", None),
        "step-error": ("agent_error", 0.5),
        "step-timeout": ("scored", 0.5),
    }
    calm = attempts[0]
    assert (calm.tokens, calm.cost_usd, calm.categories) == (220, 0.5, {"routine": 1})


def test_step_errors_are_flagged_though_harbors_statistics_show_none(tmp_path):
    assert json.loads((JOBS / "multi/result.json").read_text())["stats"]["n_errored_trials"] == 0
    printed = run_study(tmp_path, JOBS / "multi").stdout
    assert "ApiRateLimitError in step w001" in printed
    assert "AgentTimeoutError in step w002" in printed


def test_errors_are_scored_on_request_and_stay_flagged():
    attempts = read(JOBS / "multi", score_errors=True)
    assert outcomes(attempts)["step-error"] == ("scored", 0.5)
    assert outcomes(attempts)["no-reward"] == ("missing_reward", None)
    assert attempts[2].reason == "ApiRateLimitError in step w001"


def test_modes_are_not_pooled_and_nop_is_no_model():
    calm = [(a.model, a.harness, a.repeat) for a in read(JOBS) if a.scenario == "calm"]
    assert calm == [
        ("toy/not-a-model", "toy-script (fresh)", "1"),
        (None, "nop (single)", "1"),
        (None, "nop (single)", "2"),
        ("toy/not-a-model", "toy-script (single)", "1"),
    ]


def test_the_placeholder_reward_of_an_unfinished_episode_is_not_a_zero(trial):
    edit(trial / "result.json", lambda result: result["step_results"].pop())
    assert outcomes(read(trial)) == {"calm": ("missing_reward", None)}


def test_a_trial_still_running_is_counted(trial):
    (trial / "result.json").unlink()
    assert [attempt.status for attempt in read(trial.parent)] == ["interrupted"]


def test_a_grade_that_contradicts_the_verifier_is_not_used(trial, artifacts):
    edit(artifacts / "grade.json", lambda grade: grade.update(reward=0.2))
    [attempt] = read(trial)
    assert (attempt.reward, attempt.categories) == (1, {})
    assert "disagrees" in attempt.reason


def test_a_trial_without_artifacts_is_paired_by_its_task(trial, artifacts):
    edit(artifacts / "grade.json", lambda grade: grade.update(scenario="ward-24h"))
    shutil.rmtree(shutil.copytree(trial, trial.with_name("b")) / "steps")
    assert [(a.scenario, a.reward) for a in read(trial.parent)] == [("ward-24h", 1)] * 2


@pytest.mark.parametrize(
    ("error", "status"),
    [("NonZeroAgentExitCodeError", "scored"), ("RuntimeError", "agent_error")],
)
def test_a_harness_that_crashes_is_scored_and_an_unknown_error_is_not(trial, error, status):
    failed = {"exception_info": {"exception_type": error}}
    edit(trial / "result.json", lambda result: result["step_results"][0].update(failed))
    [attempt] = read(trial)
    assert (attempt.status, attempt.reason) == (status, f"{error} in step w001")


@pytest.mark.parametrize(
    ("part", "setting"),
    [
        ("agent", {"kwargs": {"key": "hush"}}),
        ("agent", {"env": {"THINKING": "hush"}}),
        ("agent", {"load_trajectory": "hush.json"}),
        ("environment", {"env": {"THINKING": "hush"}}),
        (None, {"extra_instructions": ["hush"]}),
        (None, {"extra_instruction_paths": ["hush.md"]}),
    ],
)
def test_an_agents_settings_part_its_trials_without_being_shown(trial, tmp_path, part, setting):
    other = shutil.copytree(trial, trial.with_name("b")) / "result.json"
    edit(other, lambda result: result["config"].get(part, result["config"]).update(setting))
    first, second = read(trial.parent)
    assert first.harness != second.harness
    printed = run_study(tmp_path, trial.parent).output
    written = [path.read_text() for path in (tmp_path / "out").iterdir()]
    assert second.harness in printed
    assert not any("hush" in text for text in [printed, *written])


def fails_to_start(trial, **agent):
    """As Harbor leaves a trial whose container never came up: it has no steps and no version."""
    failed = shutil.copytree(trial, trial.with_name("b"), ignore=shutil.ignore_patterns("steps"))

    def change(result):
        result.update(step_results=None, verifier_result=None)
        result["exception_info"] = {"exception_type": "EnvironmentStartTimeoutError"}
        result["agent_info"]["version"] = "unknown"
        result["config"]["agent"].update(agent)

    edit(failed / "result.json", change)
    return failed


@pytest.mark.parametrize("result", ["failed", "absent", "torn"])
def test_a_trial_that_never_started_stays_in_its_players_cell(trial, result):
    path = fails_to_start(trial) / "result.json"
    if result == "absent":
        path.unlink()
    elif result == "torn":
        path.write_text("{")
    attempts = read(trial.parent, JOBS / "single")[:2]
    assert [attempt.scored for attempt in attempts] == [True, False]
    assert {(a.model, a.harness, a.scenario) for a in attempts} == {
        ("toy/not-a-model", "toy-script (fresh)", "calm")
    }


def test_settings_under_which_every_trial_failed_are_a_gap_of_their_own(trial, tmp_path):
    fails_to_start(trial, env={"THINKING": "high"})
    [gap] = study_json(tmp_path, trial.parent)["missing"]
    assert gap["harness"].startswith("toy-script (settings ")


def test_a_model_with_no_finished_trial_is_named(trial, tmp_path):
    failed = fails_to_start(trial)
    (failed / "result.json").unlink()
    agent = {"name": "toy-script", "model_name": "provider/slow"}
    edit(failed / "config.json", lambda config: config.update(agent=agent))
    assert study_json(tmp_path, trial.parent)["missing"] == [
        {"model": "slow", "harness": "toy-script", "scenarios": ["calm"]}
    ]


def test_each_steps_trajectory_is_the_context_of_one_wake(trial, artifacts):
    ledger = [
        obligation(order="O1", known="07:00", deadline="12:00"),
        obligation(order="O2", known="09:00", deadline="12:00"),
    ]
    edit(artifacts / "grade.json", lambda grade: grade.update(obligations=ledger))
    lines = [json.dumps({"type": "advance", "time": at(time)}) for time in ("07:00", "09:00")]
    (artifacts / "actions.jsonl").write_text("\n".join(lines))
    assert read(trial)[0].conduct.retention == (1 + 1 / 2) / 2
