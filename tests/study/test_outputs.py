import csv
import json
import re
import subprocess
import sys

import pytest

from tests.study.made_up import grade_meeting, run_study, write_episode
from tests.study.played import write_played
from ward_bench.runs.harness_card import Context, HarnessCard
from ward_bench.runs.run_record import Switches
from ward_bench.study import terminal
from ward_bench.study.tables import Table

MARKUP = "</script><img src=x>[bold]$$x$$"
FORMULA = "=SUM(A1:A9)"


@pytest.fixture(scope="module")
def studied(tmp_path_factory):
    top = tmp_path_factory.mktemp("study")
    for m, model in enumerate([MARKUP, FORMULA]):
        for planning in (True, False):
            for repeat in (1, 2):
                grade = grade_meeting(3 + 2 * m + 3 * planning * repeat * (1 - m) + repeat)
                run = {"switches": Switches(planning=planning), "cost_usd": 1, "repeat": repeat}
                run["harness_card"] = HarnessCard(context=Context(window=MARKUP))
                write_episode(top / f"runs/{m}{planning}{repeat}", grade, model=model, **run)
    write_episode(top / "runs/down", None, model=FORMULA, status="failed", reason="\x1b[2Jdown")
    return top / "out", run_study(top, top / "runs").stdout


def test_names_stay_text_in_the_terminal(studied):
    _, printed = studied
    assert MARKUP in printed
    assert "\\x1b[2Jdown" in printed


@pytest.mark.parametrize("name", ["cells.csv", "attempts.csv"])
def test_names_stay_text_in_the_csv_files(studied, name):
    with (studied[0] / name).open(encoding="utf-8-sig") as file:
        assert {row["model"] for row in csv.DictReader(file)} == {MARKUP, f"'{FORMULA}"}


def test_the_page_is_one_small_file_in_which_names_stay_text(studied):
    page = (studied[0] / "study.html").read_text(encoding="utf-8")
    assert len(page) < 100_000
    assert "<img src=x>" not in page
    assert "&lt;/script&gt;&lt;img src=x&gt;" in page
    assert not re.search(r'<script|(src|href)="(?!#|data:)', page)
    assert set(re.findall(r'<section id="(\w+)"', page)) >= {
        "scores", "grid", "variance", "reversals", "leaders", "ablations", "rules", "cost", "cards",
    }  # fmt: skip


def test_the_attempts_file_gives_the_same_grid_again(studied, tmp_path):
    first = json.loads((studied[0] / "study.json").read_text())
    again = json.loads(run_study(tmp_path, studied[0] / "attempts.csv", "--json").stdout)
    assert first["variance_shares"]["interaction"] > 0
    for key in ("paired_means", "variance_shares", "hv_mv_ratio", "leaders", "grader_version"):
        assert again[key] == first[key]


def test_an_input_is_never_overwritten(studied):
    rows = studied[0] / "attempts.csv"
    before = rows.read_bytes()
    assert "would replace an input" in run_study(studied[0].parent, rows).stderr
    assert rows.read_bytes() == before


def test_a_folder_with_nothing_to_study_is_an_error(tmp_path):
    result = run_study(tmp_path, tmp_path)
    assert result.exit_code == 1
    assert "holds no episode folder" in result.stderr


def test_without_the_extra_the_command_names_it(tmp_path):
    program = "import sys; sys.modules['scipy'] = None; from ward_bench.cli import main; main()"
    command = [sys.executable, "-c", program, "study", tmp_path]
    assert "'.[study]'" in subprocess.run(command, capture_output=True, text=True).stderr


def test_a_narrow_terminal_splits_a_table_and_folds_no_figure(capsys, monkeypatch):
    monkeypatch.setattr(terminal, "PIPE_WIDTH", 60)
    figures = [f"{n}0.0 [{n}.0, 99.0]" for n in range(1, 7)]
    columns = ["Model", "Harness", *"abcdef"]
    terminal.print_tables([Table("scores", "Scores", columns, [["m", "built-in", *figures]], 2)])
    printed = capsys.readouterr().out
    assert all(figure in printed for figure in figures)
    assert printed.count("built-in") == 3


def test_a_cells_gates_and_rules_add_up_to_its_harm(tmp_path):
    grade = write_played(tmp_path / "run", "idle") / "grade.json"
    grade = json.loads(grade.read_text())
    run_study(tmp_path, tmp_path / "run", "--pages=0")
    view = (tmp_path / "out/study.html").read_text().partition("<article")[2]
    assert "Safety gate: " in view
    assert sum(map(int, re.findall(r"(\d+)</td></tr>", view))) == grade["harm"]


def test_the_page_defines_only_the_columns_that_it_has(studied):
    page = (studied[0] / "study.html").read_text()
    assert "pass^k is" in page
    assert not re.search(r"RR\(k\)|Context retention|Care is", page)


def test_a_figure_that_few_scenarios_have_says_why_it_has_no_interval(tmp_path):
    for n in range(6):
        used = {"cost_usd": n} if n < 3 else {}
        write_episode(tmp_path / f"runs/{n}", grade_meeting(n, scenario=f"s{n}"), **used)
    assert "fewer than 6 scenarios have the figure" in run_study(tmp_path, tmp_path / "runs").stdout


@pytest.mark.parametrize(("scenarios", "promised"), [(5, False), (6, True)])
def test_the_page_speaks_of_brackets_only_if_it_has_some(tmp_path, scenarios, promised):
    for n in range(scenarios):
        write_episode(tmp_path / f"runs/{n}", grade_meeting(n, scenario=f"s{n}"))
    run_study(tmp_path, tmp_path / "runs")
    page = (tmp_path / "out/study.html").read_text()
    assert ("Brackets and bars" in page) is promised
    assert ("There are no intervals" in page) is not promised
