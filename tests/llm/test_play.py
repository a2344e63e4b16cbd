"""Whole episodes over HTTP, and what they leave in the folder."""

import json
import os
import pickle
import subprocess

import pytest
from click.testing import CliRunner

from tests.llm.scripted import Reference, call, in_turn, tokens_in, too_long
from ward_bench import Episode
from ward_bench.agents import play as play_scripted
from ward_bench.agents.llm import Settings
from ward_bench.cli import main
from ward_bench.runs.harness_card import UNDISCLOSED


def test_the_reference_passes_ward_24h_through_tool_calls(server, folder, tmp_path):
    server.script = Reference()
    argv = ["run", "ward-24h", "--agent", "llm", "--model", "script", "--base-url", server.url]
    prices = ["--set", "price.input=2", "--set", "price.output=10", "--set", "price.cached=1"]
    result = CliRunner().invoke(main, [*argv, *prices, "--out", str(folder.path), "--json"])

    assert result.exit_code == 0, result.output
    assert json.loads(result.stdout)["strict_pass"]
    direct = Episode("ward-24h")
    play_scripted(direct, "reference")
    assert json.loads(result.stdout)["trace_hash"] == direct.trace_hash
    record, requests = folder.record, len(server.requests)
    assert (record.status, record.harness, record.mode) == ("finished", "built-in", "fresh")
    assert (record.tokens.total, record.tokens.output) == (server.billed, 10 * requests)
    assert record.cost_usd == pytest.approx((2 * record.tokens.input + 80 * requests) / 1e6)
    assert f"{record.tokens.input:,} in" in result.stderr
    assert UNDISCLOSED not in record.harness_card.entries().values()
    assert "in a portal task, 7 browser tools" in record.harness_card.tool.tools
    assert not list(folder.path.glob("harness-*"))

    from ward_bench.study.episodes import read_episode

    attempt = read_episode(folder.path)
    assert (attempt.reward, attempt.tokens, attempt.reason) == (1, server.billed, None)
    assert attempt.conduct.retention == 1
    assert attempt.conduct.control_lag is not None


def test_single_mode_with_hidden_tools_and_a_small_window_plays_the_same(play, short, folder):
    reference, direct = Reference(), Episode(short, "single")
    play_scripted(direct, "reference")

    def small_window(request):
        return too_long() if tokens_in(request) > 30_000 else reference(request)

    grade = play(small_window, mode="single", tool_exposure=False)

    assert grade.trace_hash == direct.trace_hash
    assert folder.causes == ["wait"] * 4
    assert folder.events["summary"] > 0


def test_each_reply_is_marked_with_the_ids_that_it_was_shown(play, folder):
    play(in_turn(call("ward_orders_show", order="o3"), "Done."))

    marks = [s["extra"]["ward"] for s in folder.trajectory["steps"] if s["source"] == "agent"]
    assert [(m["wake"], "O3" in m["context_ids"]) for m in marks[:3]] == [
        (1, False),
        (1, True),
        (2, False),
    ]
    assert {m["time"] for m in marks} == {line["time"] for line in folder.lines("advance")}


def test_settings_cross_to_another_process_without_the_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-a-made-up-key")
    settings = Settings(scenario="ward-24h", model="m", planning=False, parameters={"seed": 1})

    assert pickle.loads(pickle.dumps(settings)) == settings
    assert b"made-up" not in pickle.dumps(settings)


def test_a_study_tells_switches_limits_and_parameters_apart(play, tmp_path):
    from ward_bench.study import sources

    variants = [{}, {"planning": False}, {"max_steps": 5}, {"parameters": {"temperature": 0.5}}]
    for number, variant in enumerate(variants):
        play(in_turn(), into=tmp_path / str(number), **variant)

    assert [(a.model, a.harness) for a in sources.read(sources.find([tmp_path]))] == [
        ("script", "built-in (default limits)"),
        ("script", "built-in (default limits, no planning)"),
        ("script", "built-in (max_steps=5)"),
        ("script (temperature=0.5)", "built-in (default limits)"),
    ]


@pytest.mark.skipif("HARBOR_PYTHON" not in os.environ, reason="set HARBOR_PYTHON to validate")
def test_harbor_accepts_a_trajectory_with_every_kind_of_step(play, folder):
    malformed = {"function": {"name": "ward_chart", "arguments": "{"}}
    replies = [malformed, call("ward_census"), too_long(), "Summary.", *[call("ward_status")] * 7]
    play(in_turn(*replies), price={"input": 1, "output": 1})

    assert folder.events == {"summary": 1, "loop": 1}
    validator = [os.environ["HARBOR_PYTHON"], "-m", "harbor.utils.trajectory_validator"]
    subprocess.run([*validator, folder.path / "trajectory.json"], check=True)
