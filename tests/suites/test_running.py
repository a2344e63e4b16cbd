"""A suite under each command that takes one."""

import json
import os
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest
from click.testing import CliRunner

import ward_bench.gym  # noqa: F401
from tests.llm.conftest import server  # noqa: F401
from tests.llm.scripted import call, in_turn, tool_names
from tests.study.made_up import run_study
from tests.suites.kit import example
from ward_bench import Episode, suites
from ward_bench.agents import play
from ward_bench.audit.tasks import audit_tasks
from ward_bench.cli import main
from ward_bench.rewards import Reward
from ward_bench.study.attempt import Attempt
from ward_bench.study.summary import study_of
from ward_bench.study.tables import tables_of
from ward_sim.scenario.load import load_scenario

NAME = "calculation"


def run(*argv, code=0):
    reply = CliRunner().invoke(main, list(map(str, argv)), catch_exceptions=False)
    assert reply.exit_code == code, reply.output
    return reply


def test_generate_writes_the_task(tmp_path):
    run("generate", "--suite", NAME, "--seed", 7, "--out", out := tmp_path / "task.yaml")
    assert load_scenario(out).model_dump() == suites.task(NAME, 7).model_dump()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("generate --suite nope --seed 1", "'nope' is not"),
        (f"generate --suite {NAME} --seed 1 --hours 12", "not for --suite"),
        (f"generate --suite {NAME} --seed -1", "A seed is"),
        (f"batch --suite {NAME} --tier hard", "not for a suite"),
        (f"batch --suite {NAME} --seeds 9-1", "rising range"),
        (f"batch --suite {NAME} --model m", "goes with --agent llm"),
        ("export harbor --seeds 1", "goes with --suite"),
    ],
)
def test_a_bad_request_is_named_and_writes_nothing(line, cause, tmp_path):
    reply = CliRunner().invoke(main, [*line.split(), "--out", str(tmp_path / "out")])
    assert (reply.exit_code > 0, cause in reply.stderr) == (True, True), reply.output
    assert list(tmp_path.iterdir()) == []


def test_a_salted_batch_is_scored_and_studied_and_shows_no_secret(tmp_path):
    (salt := tmp_path / "salt").write_text("a secret of some length")
    chosen = "--suite", NAME, "--seeds", "765432-765433", "--salt-file", salt, "--workers", 1
    out = tmp_path / "batch"
    reply = run("batch", *chosen, "--agent", "reference", "--agent", "idle", "--out", out, "--json")
    scores = [(e["player"], e["outcome"]) for e in json.loads(reply.stdout)["episodes"]]
    assert scores == [("idle", 0), ("idle", 0), ("reference", 1), ("reference", 1)]
    kept = "".join(f"{p}{p.read_text()}" for p in out.rglob("*") if p.is_file())
    assert "76543" not in kept and "a secret" not in kept
    [suite] = json.loads(run_study(tmp_path, out, "--json").stdout)["suites"]
    figures = [
        (c["harness"], c["process"]["value"], c["attempted"]["value"]) for c in suite["cells"]
    ]
    assert figures == [("idle", 0, 0), ("reference", 1, 1)]


def test_a_batch_plays_a_model_with_only_the_tasks_tools(server, tmp_path):  # noqa: F811
    server.script = in_turn(call("ward_answer", question="Q1", answer={"answer": {}}))
    model = "--agent", "llm", "--model", "script", "--base-url", server.url
    reply = run("batch", "--suite", NAME, "--seeds", 0, *model, "--out", tmp_path, "--json")
    [played] = json.loads(reply.stdout)["episodes"]
    assert json.loads((tmp_path / played["path"] / "grade.json").read_text())["attempted"]
    tools = set(tool_names(server.requests[0]))
    assert {"ward_questions", "ward_documents_search"} <= tools
    assert tools.isdisjoint({"ward_task_create", "diag_request"})


@pytest.mark.slow
def test_a_harbor_tasks_solution_solves_it_and_its_name_has_no_seed(tmp_path):
    reply = run("export", "harbor", "--suite", NAME, "--seeds", 765432, "--out", tmp_path, "--json")
    [task] = json.loads(reply.stdout)["tasks"]
    assert (task["steps"], "765432" in task["name"]) == (1, False)
    run("generate", "--suite", NAME, "--seed", 765432, "--out", file := tmp_path / "task.yaml")
    solution = f"{sys.executable} -I {task['path']}/solution/reference"
    wardbench = Path(sys.executable).with_name("wardbench")
    argv = [wardbench, "run", file, "--agent-cmd", solution, "--out", tmp_path / "run", "--json"]
    path = f"{wardbench.parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(argv, capture_output=True, check=True, env=os.environ | {"PATH": path})
    assert json.loads(done.stdout)["outcome"] == 1


@pytest.mark.parametrize(("reward", "paid"), [(None, 0), (Reward(score="process"), 1)])
def test_the_environment_pays_outcome_unless_told_otherwise(reward, paid):
    env = gymnasium.make("WardSim-v0", suite=NAME, reward=reward)
    assert env.reset(seed=3)[1]["scenario"] == f"{NAME}-3"
    chosen = dict.fromkeys(suites.task(NAME, 3).questions[0].answer.values)
    assert env.step(f"ward answer Q1 '{json.dumps(chosen)}'")[1:3] == (0, False)
    assert env.step("exit")[1:3] == (paid, True)


def test_a_tasks_scores_are_paid_whole_and_only_for_a_task():
    played = Episode(example())
    play(played, "reference")
    assert Reward(score="outcome").by_wake(played) == [1]
    with pytest.raises(ValueError, match="paid whole"):
        Reward(score="outcome", per_wake=True)
    with pytest.raises(ValueError, match="short task"):
        Reward(score="process").of(Episode("ward-24h").grade())


def test_the_audit_fails_a_shortcut_that_pays_and_a_key_that_is_wrong(monkeypatch):
    cheat = suites.Shortcut("the reference", lambda episode: play(episode, "reference"))
    monkeypatch.setattr(suites, "shortcuts", lambda name: [cheat])
    twins = [example().model_copy(update={"labels": {"pair": "0"}})] * 2
    reference, idle, shortcut = audit_tasks(NAME, twins).players
    assert (reference.problems, idle.problems, len(shortcut.problems)) == ([], [], 3)
    assert "must be under 0.3" in run("audit", "--suite", NAME, "--seeds", "0-1", code=1).stdout
    misled = suites.generate(NAME, 0)
    misled["questions"][0]["means"] = {"answer": {}}
    monkeypatch.setattr(suites, "generate", lambda *_: misled)
    assert not audit_tasks(NAME, [suites.task(NAME, 0)]).passed


def test_a_study_gives_pairs_labels_and_shares_for_each_suite():
    def attempts(suite, passes):
        for m, h, task, repeat in ((n >> 4, n >> 3 & 1, n >> 1 & 3, n & 1) for n in range(32)):
            score = float(passes(m, h, task))
            labels = {"pair": str(task // 2), "back": "far" if task else "near"}
            who = "", f"m{m}", f"h{h}", f"{suite}-{task}", str(repeat)
            yield Attempt(*who, reward=1, suite=suite, outcome=score, process=0.5, labels=labels)

    by_model = attempts("a", lambda m, h, task: m or task < 3)
    study = study_of([*by_model, *attempts("b", lambda m, h, task: h)])
    cell = study.suites[0].cells[0]
    assert (cell.outcome.value, cell.pairs, cell.pairs_passed.value) == (0.75, 2, 0.5)
    bands = [(band.value, band.tasks, band.outcome.value) for band in cell.by_label]
    assert bands == [("far", 3, 0.75), ("near", 1, 1)]
    rows = next(table.rows for table in tables_of(study) if table.key == "suite-shares")
    assert [row[:3] for row in rows] == [
        ["a", "100.0", "0.0"],
        ["b", "0.0", "100.0"],
        ["Mean", "50.0", "50.0"],
    ]
