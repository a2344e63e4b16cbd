"""From a cell to its episodes' pages."""

import html
import re
import shutil
import sys
from urllib.parse import unquote

import pytest

from tests.study.made_up import run_study
from tests.study.played import write_played
from tests.study.test_harbor_jobs import JOBS, edit
from tests.training.support import files
from ward_bench.study.page import episode_pages


@pytest.fixture(autouse=True)
def made(monkeypatch):
    """The pages made. Each is only a label, reward and warnings: `browser.py` opens real ones."""

    def page_of(attempt, other):
        made.append(attempt.label)
        return ". ".join(
            [f"{attempt.label}: {attempt.grade.reward:.0f}", *attempt.warnings]
        ).encode()

    made = []
    monkeypatch.setattr(episode_pages, "page_of", page_of)
    return made


@pytest.fixture
def top(tmp_path):
    for model, agents in {"good": ["reference"] * 2, "mixed": ["reference", "idle"]}.items():
        for repeat, agent in enumerate(agents, 1):
            folder = tmp_path / f"top/runs #1?/{model} 100%/{repeat}"
            write_played(folder, agent, model=model, repeat=repeat)
    return tmp_path / "top"


def linked(top):
    """What each episode's link leads to, in the order of the page."""
    page = (top / "out/study.html").read_text()
    addresses = map(html.unescape, re.findall(r'class="episode" href="([^"]*)"', page))
    return [(top / "out" / unquote(re.split("[#?]", a)[0])).read_text() for a in addresses]


def test_each_cell_leads_to_its_episodes_worst_first_and_no_input_is_changed(top):
    before = files(top / "runs #1?")
    run_study(top, top / "runs #1?")
    assert linked(top) == [
        "good in built-in, repeat 1: 1",
        "good in built-in, repeat 2: 1",
        "mixed in built-in, repeat 2: 0",
        "mixed in built-in, repeat 1: 1",
    ]
    assert files(top / "runs #1?") == before


def test_with_few_pages_each_cells_worst_gets_one_and_the_rest_say_how(top):
    assert "--pages 4 makes them all" in run_study(top, top, "--pages=2").stderr
    assert linked(top) == ["good in built-in, repeat 1: 1", "mixed in built-in, repeat 2: 0"]
    assert (top / "out/study.html").read_text().count("<code>wardbench report ") == 2


def test_links_hold_when_the_folders_are_moved_together(top):
    (top / "runs #1?/good 100%/2/report.html").write_text("the run's own page")
    run_study(top, top, "--pages=1")
    moved = top.rename(top.with_name("elsewhere"))
    assert linked(moved) == ["the run's own page", "mixed in built-in, repeat 2: 0"]


def test_a_second_study_makes_only_the_pages_that_changed(top, made):
    run_study(top, top)
    (mine := top / "out/episode-pages/mine.html").write_text("not the study's")
    shutil.rmtree(top / "runs #1?/mixed 100%/2")
    write_played(top / "runs #1?/mixed 100%/2", "reference", model="mixed", repeat=2)
    run_study(top, top)
    assert made[4:] == ["mixed in built-in, repeat 2"]
    assert "mixed in built-in, repeat 2: 1" in linked(top)
    assert mine.exists() and len([*mine.parent.iterdir()]) == 5


def test_an_interrupted_study_keeps_its_figures_and_the_pages_so_far(top, monkeypatch):
    pages = iter([b"the first"])

    def page_of(*_):
        if page := next(pages, None):
            return page
        raise KeyboardInterrupt

    monkeypatch.setattr(episode_pages, "page_of", page_of)
    assert run_study(top, top).exit_code != 0
    assert linked(top) == ["the first"]
    assert (top / "out/study.json").exists()


def test_a_reader_that_stops_early_as_head_does_costs_no_page(top, monkeypatch):
    monkeypatch.setattr("ward_bench.study.terminal.print_study", lambda _: sys.exit(1))
    run_study(top, top)
    assert len(linked(top)) == 4


@pytest.mark.parametrize(
    ("job", "place"),
    [("single", "verifier"), ("multi", "steps/w002/artifacts/logs/artifacts")],
)
def test_a_harbor_trial_gets_a_page_and_never_one_that_its_agent_left(tmp_path, job, place):
    trial = shutil.copytree(next(JOBS.glob(f"{job}/calm__*")), tmp_path / "job/a")
    played = write_played(tmp_path / "played", "reference")
    shutil.copytree(played, trial / place, dirs_exist_ok=True)
    (trial / place / "report.html").write_text("forged")
    run_study(tmp_path, trial.parent)
    assert linked(tmp_path) == ["toy/not-a-model in toy-script, repeat 1: 1"]
    run_study(tmp_path, trial.parent, "--pages=0")
    assert linked(tmp_path) == []


def test_a_run_that_was_not_scored_comes_last_with_its_page(top):
    run = top / "runs #1?/mixed 100%/2/run.json"
    edit(run, lambda run: run.update(status="failed", reason="down", warnings=["No tool"]))
    run_study(top, top)
    assert linked(top)[2:] == [
        "mixed in built-in, repeat 1: 1",
        "mixed in built-in, repeat 2: 0. No tool. Not scored in the study: down",
    ]
    assert "Not scored (failed): down" in (top / "out/study.html").read_text()
