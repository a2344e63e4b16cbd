"""Grids, against a scripted server on loopback. No model plays here."""

import re

import pytest

from tests.llm.conftest import server  # noqa: F401
from tests.llm.scripted import Http, tool_names
from tests.study.made_up import study_json
from tests.training.support import ROOT, batch, files, invoked, refusal
from ward_bench.batch.grid import read_grid
from ward_bench.study import sources

GRID = """\
models:
  - ../script
  - {model: script, parameters: {temperature: 0.5, Mixed_Case: true}}
harnesses:
  - {}
  - planning: false
scenarios: short.yaml
"""


@pytest.fixture
def endpoint(request, here):
    here()
    return request.getfixturevalue("server")


@pytest.fixture
def grid(short):
    def write(text):
        short.with_name("grid.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return short.with_name("grid.yaml")

    return write


def test_every_cell_is_played_with_its_own_settings(grid, endpoint, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up-for-this-test")
    out = tmp_path / "out"
    summary = batch(grid(GRID + "agents: idle\n"), "--out", out, "--workers=1")
    assert (summary["exit_code"], summary["played"]) == (0, 5)
    asked = {
        (r["model"], r.get("temperature"), r.get("Mixed_Case"), "plan" in " ".join(tool_names(r)))
        for r in endpoint.requests
    }
    assert asked == {
        (*model, planning)
        for model in [("../script", None, None), ("script", 0.5, True)]
        for planning in (True, False)
    }
    attempts = sources.read(sources.find([out]))
    assert len({(a.model, a.harness) for a in attempts if a.scored}) == 5
    assert not any(b"sk-made-up" in data for data in files(out).values())


def test_an_outage_sets_a_model_aside_and_the_same_command_resumes(grid, endpoint, tmp_path):
    path = grid("models: {model: script, retries: 0}\nscenarios: short.yaml\nrepeats: 4\n")
    what = [path, "--out", tmp_path / "out", "--workers=1"]
    endpoint.script = lambda _: "Done." if len(endpoint.requests) <= 2 else Http(503)
    statuses = [episode["status"] for episode in batch(*what)["episodes"]]
    assert statuses == [*["infrastructure_failure"] * 3, "not_started"]
    endpoint.script, endpoint.requests = lambda _: "Done.", []
    assert batch(*what)["exit_code"] == 0
    assert len(endpoint.requests) == 4 * 4 - 2


def test_a_grid_saved_on_windows_is_the_same_grid(grid):
    clean = list(read_grid(grid(GRID)))
    assert list(read_grid(grid(GRID.replace("\n", "\r\n").encode("utf-8-sig")))) == clean
    assert len({job.path for job in clean}) == 4
    assert all(len(job.path.parts) == 3 and ".." not in job.path.parts for job in clean)


def test_the_grid_in_the_docs_has_the_size_that_it_says(grid):
    page = (ROOT / "docs" / "training.md").read_text()
    example = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]
    assert f"{len(read_grid(grid(example)))} episodes" in page


def test_a_study_measures_each_ablation_of_the_grid_in_the_docs(grid, endpoint, tmp_path):
    page = (ROOT / "docs" / "training.md").read_text()
    harnesses = re.search(r"^harnesses:\n(  .*\n)+", page, re.MULTILINE)[0]
    path = grid(f"models: script\nscenarios: short.yaml\n{harnesses}")
    assert "cannot measure" not in invoked(path, "--out", tmp_path / "runs", "--workers=1").stderr
    ablations = study_json(tmp_path, tmp_path / "runs", "--pages=0")["ablations"]
    assert len(ablations) == harnesses.count("false") > 0
    assert all(a["change"]["value"] == 0 < a["token_ratio"]["value"] for a in ablations)


def test_an_ablation_with_no_full_harness_is_warned_of_and_its_study_says_why(
    grid, endpoint, tmp_path
):
    harnesses = "[{}, {planning: false, max_steps: 50}]"
    path = grid(f"models: script\nscenarios: short.yaml\nharnesses: {harnesses}")
    warned = invoked(path, "--out", tmp_path / "runs", "--workers=1").stderr
    assert "since the grid lacks script [max_steps=50]" in warned
    [ablation] = study_json(tmp_path, tmp_path / "runs", "--pages=0")["ablations"]
    assert "it needs runs of built-in (max_steps=50)" in ablation["change"]["reason"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GRID + "repeat: 2\n", "repeat: no such key; write repeats"),
        (GRID + "repeats: 0\n", "repeats: Input should be greater than 0"),
        (GRID + "models: other\n", "grid.yaml:8: models: this key is repeated"),
        (GRID.replace("planning", "planing"), "harness 2: planing: no such key; write planning"),
        (GRID.replace("planning: false", "model: other"), "both set model"),
        (GRID.replace("planning: false", "retries: 3"), "given 2 times"),
        (GRID.replace("planning: false", "scenario: ward-24h"), "scenarios at the top"),
        (GRID.replace("short.yaml", "long.yaml"), "cannot read"),
        (GRID.replace("  - {}", "\t- {}"), "not tabs"),
        ("scenarios: ward-24h\n", "lists no models"),
        ("models: script\n", "nothing to play"),
        ("models: {model: script, api_key: sk-made-up}\nseeds: 1\n", "write api_key_env"),
    ],
)
def test_a_faulty_grid_is_refused_with_its_cause(grid, tmp_path, text, cause):
    message = refusal(grid(text), "--out", tmp_path / "out")
    assert cause in message and "sk-made-up" not in message
    assert not (tmp_path / "out").exists()


def test_a_flag_never_silently_loses_to_the_grid(grid):
    assert "Put --repeats in it" in refusal(grid(GRID), "--repeats=3")
