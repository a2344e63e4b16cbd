import base64
import gzip
import json
import re

import pytest
from click.testing import CliRunner

from grader.rulebook import in_force
from tests.report.plays import HOSTILE, failed
from ward_bench import Episode
from ward_bench.agents.reference import Player
from ward_bench.cli import main
from ward_bench.runs.run_record import RunRecord


def wardbench(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def data_of(page):
    packed = re.search(r'<script id="data"[^>]*>([^<]*)', page.read_text("utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    path = tmp_path_factory.mktemp("failed") / "actions.jsonl"
    failed().save(path)
    return path


@pytest.fixture(scope="module")
def page(log):
    assert wardbench("report", log).exit_code == 0
    return log.with_name("report.html")


def test_the_reference_stands_beside_the_attempt(page):
    attempt, other = data_of(page)["attempts"]
    assert (attempt["grade"]["reward"], other["grade"]["reward"]) == (0, 1)
    assert other["label"] == "reference"


def test_every_rule_and_gate_has_its_passage(page):
    passages = data_of(page)["passages"]
    rules, gates = in_force(failed().scenario)
    assert set(passages) == {*rules, *gates}
    assert "within 30 minutes" in passages["ORD-1"]["html"]
    assert "MED-2" not in passages["MED-1"]["html"]


def test_the_truth_agrees_with_readings_taken_on_its_grid(page):
    [lane, *_] = data_of(page)["attempts"][0]["lanes"]
    reading = next(r for r in lane["readings"] if r["taken"].endswith("T10:00"))
    assert {name: series[18] for name, series in lane["truth"].items()} | reading["values"] == {
        name: series[18] for name, series in lane["truth"].items()
    }


def test_an_agents_text_never_reaches_the_markup(page):
    assert 'onerror="document' not in page.read_text("utf-8")
    commands = data_of(page)["attempts"][0]["wakes"][0]["commands"]
    assert any(HOSTILE[:20] in command["typed"] for command in commands)


def test_commands_show_what_they_printed(tmp_path):
    episode = Episode("ward-24h")
    lines = ["ward census", "diag catalog --json", "ward chart P9", "ward task create"]
    replies = [episode.run(line) for line in lines]
    episode.save(tmp_path / "a.jsonl")
    wardbench("report", tmp_path / "a.jsonl", "--against", tmp_path / "a.jsonl")
    commands = data_of(tmp_path / "report.html")["attempts"][0]["wakes"][0]["commands"]
    assert [c["printed"] for c in commands] == [r.stdout + r.stderr for r in replies]


@pytest.mark.parametrize(
    ("damage", "reason", "lanes"),
    [
        (lambda log: log[: len(log) // 2], "cut off", 4),
        (lambda log: log.replace(b'"page_minutes":45', b'"page_minutes":50'), "header", 0),
        (lambda log: b"\xff not a log", "line 1", 0),
    ],
)
def test_an_invalid_log_gets_a_page_that_says_where(log, tmp_path, damage, reason, lanes):
    (tmp_path / "bad.jsonl").write_bytes(damage(log.read_bytes()))
    assert wardbench("report", tmp_path / "bad.jsonl", "--against", log).exit_code == 0
    attempt = data_of(tmp_path / "report.html")["attempts"][0]
    assert (attempt["grade"]["reward"], len(attempt["lanes"])) == (None, lanes)
    assert reason in attempt["grade"]["reason"]


def test_attempts_at_different_scenarios_are_not_compared(log, tmp_path):
    Episode("cardiac-24h").save(tmp_path / "other.jsonl")
    result = wardbench("report", log, "--against", tmp_path / "other.jsonl")
    assert result.exit_code == 1
    assert "not of the same scenario" in result.output


def test_the_log_is_never_overwritten(log):
    before = log.read_bytes()
    assert wardbench("report", log, "--out", log).exit_code == 1
    assert log.read_bytes() == before


def test_attempts_are_named_from_their_run_records_and_warnings_come_with_them(log, tmp_path):
    for name, status in ("a", "finished"), ("b", "interrupted"):
        (folder := tmp_path / name).mkdir()
        (folder / log.name).write_bytes(log.read_bytes())
        who = {"agent": "llm", "model": "m", "harness": "built-in", "scenario": "ward-24h"}
        RunRecord(**who, repeat=3, status=status, reason="Ctrl-C", warnings=["No tool."]).write(
            folder
        )
    wardbench("report", tmp_path / "a", "--against", tmp_path / "b")
    first, second = data_of(tmp_path / "a" / "report.html")["attempts"]
    assert first["label"] == f"m in built-in, repeat 3 ({tmp_path / 'a'})"
    assert first["warnings"] == ["No tool."]
    assert second["warnings"][1].endswith("what was left is graded as unattended: Ctrl-C")


def test_a_reference_that_fails_costs_only_the_comparison(log, tmp_path, monkeypatch):
    monkeypatch.setattr(Player, "work", lambda _: 1 / 0)
    assert wardbench("report", log, "--out", tmp_path / "a.html").exit_code == 0
    page = data_of(tmp_path / "a.html")
    assert page["attempts"][0]["causes"]
    assert "could not play this ward" in page["attempts"][1]["grade"]["reason"]
