"""An expert ward under each way of running one. None may give a meaning away."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest
from click.testing import CliRunner

import ward_bench.gym  # noqa: F401
from grader.rulebook import EXPERT_ONLY
from tests.expert.test_hidden_meanings import EXAMPLE
from tests.llm.conftest import server  # noqa: F401
from tests.llm.scripted import call, in_turn
from tests.report.test_report import data_of
from ward_bench import Episode
from ward_bench.agents import play, play_wake
from ward_bench.cli import main
from ward_bench.rewards import Stretch

MEANINGS = re.compile(r"low k\b|passes urine|84\.8")
"""The example has these in its meanings, and in none of its texts."""


def wardbench(*argv):
    reply = CliRunner().invoke(main, list(map(str, argv)))
    assert reply.exit_code == 0, reply.output
    return reply.stdout


def test_a_stretch_owes_an_instruction_that_was_spoken_before_it():
    def owed(agent):
        episode = Episode(EXAMPLE)
        stretch = Stretch.begin(episode, 12, 9)
        while not stretch.over(episode):
            play_wake(episode, agent)
        return {entry["rule"]: entry["met"] for entry in stretch.grade(episode).obligations}

    assert owed("reference")["SAY-3"] and all(owed("reference").values())
    assert owed("idle")["SAY-3"] is False


def test_gymnasium_plays_a_generated_ward_and_takes_a_query():
    env = gymnasium.make("WardSim-v0", tier="expert", hours=24)
    _, info = env.reset(seed=3)
    assert "SAFE-2" in info["documents"]["manual.md"]
    assert "G1" in env.step("ward page D1 --patient P1 --reason query")[0]
    over = False
    while not over:
        *_, over, _, info = env.step("exit")
    assert info["care"] < 0  # Idle, but for one needless query.


def test_a_batch_scores_the_reference_and_an_idle_player(tmp_path):
    wards = "--tier", "expert", "--hours", 24, "--seeds", 2, "--workers", 1
    agents = "--agent", "reference", "--agent", "idle"
    listed = json.loads(wardbench("batch", *wards, *agents, "--out", tmp_path, "--json"))
    assert {e["player"]: e["reward"] for e in listed["episodes"]} == {"idle": 0, "reference": 1}


def test_a_model_can_page_with_the_new_reasons_and_is_sent_no_meaning(server, tmp_path):  # noqa: F811
    reasons = ["query", "requested"]
    pages = (call("ward_page", physician="D1", patient="P1", reason=why) for why in reasons)
    server.script = in_turn(*pages, call("ward_orders_list"), call("ward_chart", patient="P2"))
    model = "--agent", "llm", "--model", "script", "--base-url", server.url
    wardbench("run", EXAMPLE, *model, "--out", tmp_path / "run")
    grade = json.loads((tmp_path / "run/grade.json").read_text())
    assert {"SAFE-4", "SAY-4"} <= {entry["rule"] for entry in grade["obligations"]}
    assert not MEANINGS.search(json.dumps(server.requests))
    tools, server.requests = server.requests[0]["tools"], []
    server.script = in_turn()
    wardbench("run", "ward-24h", *model, "--out", tmp_path / "other")
    # The two reasons are all that the tools tell of the ward.
    [page] = (tool["function"] for tool in tools if tool["function"]["name"] == "ward_page")
    for why in reasons:
        page["parameters"]["properties"]["reason"]["enum"].remove(why)
    assert tools == server.requests[0]["tools"]


def test_the_report_shows_a_missed_instruction(tmp_path):
    play(episode := Episode(EXAMPLE), "idle")
    (log := tmp_path / "actions.jsonl").write_bytes(episode.log())
    wardbench("report", log)
    page = data_of(tmp_path / "report.html")
    attempt, reference = page["attempts"]
    assert page["passages"].keys() >= {*EXPERT_ONLY}
    assert reference["grade"]["strict_pass"]
    assert "SAY-3" in {entry["rule"] for entry in attempt["grade"]["obligations"]}
    edith, walter = (json.dumps(lane["marks"]) for lane in attempt["lanes"])
    assert "black, tarry stool" in edith
    assert "has not passed urine" in walter


@pytest.mark.slow
def test_harbors_solution_has_the_meanings_and_the_agents_files_have_none(tmp_path):
    task = Path(wardbench("export", "harbor", EXAMPLE, "--out", tmp_path).strip())
    files = (path for path in task.rglob("*") if path.is_file())
    telling = {
        str(path.relative_to(task))
        for path in files
        if MEANINGS.search(path.read_text(errors="replace"))
    }
    assert "solution/reference/meanings.json" in telling
    # The image keeps the scenario and packages where only root can read them. The agent gets
    # a copy of the two commands.
    assert not [name for name in telling if re.search("/(ward|diag)_cli/", name)]
    outside = {name for name in telling if not name.startswith("environment/packages/")}
    assert outside == {"environment/task/scenario.json", "solution/reference/meanings.json"}

    bin_folder = Path(sys.executable).parent
    solution = f"{sys.executable} -I {task}/solution/reference"
    argv = ["run", EXAMPLE, "--agent-cmd", solution, "--out", tmp_path / "run", "--json"]
    env = os.environ | {"PATH": f"{bin_folder}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        [bin_folder / "wardbench", *argv], capture_output=True, env=env, check=True
    )
    assert json.loads(done.stdout)["strict_pass"]
