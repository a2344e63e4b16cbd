import json
import re
import shlex

import jsonschema
import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from tests.authoring.kit import EXAMPLE, ROOT, TEXT, edited, line_of, saved
from ward_bench import Episode
from ward_bench.authoring.review import review
from ward_bench.cli import main
from ward_sim.scenario.load import built_in_names, load_scenario
from ward_sim.scenario.payer import Payer
from ward_sim.scenario.schema import Scenario

GUIDE = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")


def wardbench(*args):
    return CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)


def test_the_example_is_forty_lines_printed_in_the_guide_and_solved():
    assert len(TEXT.splitlines()) == 40
    assert TEXT in GUIDE
    result = wardbench("validate", "--solve", EXAMPLE)
    assert result.exit_code == 0
    assert "warning" not in result.stdout
    timeline = [
        "misses the cefazolin",
        "NEWS2 6",
        "Give a litre",
        "Charted: saline 1000 ml",
        "solved",
    ]
    assert re.search(".*".join(timeline), result.stdout, re.DOTALL)


def test_the_guides_other_scenario_loads(tmp_path):
    [text] = re.findall(r"```yaml\n(extends: .*?)```", GUIDE, re.DOTALL)
    assert review(str(saved(tmp_path, text)), solve=False).problems == []


@pytest.mark.parametrize("name", ["busy-night", "dose-from-a-letter", "our-hospital"])
def test_a_small_example_is_solved(name):
    found = review(str(EXAMPLE.with_stem(name)), solve=True)
    assert found.problems == []
    assert found.warnings == []


def test_the_answer_in_the_guide_to_questions_is_right(tmp_path):
    page = (ROOT / "docs" / "questions.md").read_text(encoding="utf-8")
    question, task = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    [answer] = re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
    people = TEXT[: TEXT.index("    orders:")]
    text = people + edited("08:00", "07:00", text=question) + task
    episode = Episode(saved(tmp_path, text))
    assert episode.run(shlex.split(answer)).exit_code == 0
    episode.advance()
    grade = episode.grade()
    assert (grade.outcome, grade.process) == (1, 1)


def test_the_schema_describes_every_key(editor):
    """It is the reference for authors. The manual explains the policy, and a payer is generated."""
    elsewhere = {"Policy", *Payer.model_json_schema()["$defs"]}
    parts = {"Scenario": editor.schema, **editor.schema["$defs"]}
    bare = {
        (name, key)
        for name in parts.keys() - elsewhere
        for key, field in parts[name]["properties"].items()
        if "description" not in field and key not in ("kind", "name", "age", "sex")
    }
    assert bare == set()


@pytest.mark.parametrize("name", ["surgical-24h", "cardiac-24h", "sepsis-24h"])
def test_a_written_scenario_plays_out_at_any_allowed_pace_within_its_budgets(name):
    found = review(name, solve=True)
    assert (found.problems, found.warnings) == ([], [])
    assert found.grade.strict_pass
    assert len(found.scenario.expect) > 15


@pytest.mark.parametrize("name", built_in_names())
def test_a_dump_validates_back_to_the_same_scenario(name):
    scenario = load_scenario(name)
    assert Scenario.model_validate(scenario.model_dump(mode="json")) == scenario


def test_every_scenario_is_reported_and_any_problem_fails_the_command(tmp_path):
    bad = saved(tmp_path, edited("ESC-1", "ESC1"))
    result = wardbench("validate", bad, EXAMPLE, "--json")
    first, second = json.loads(result.stdout)["scenarios"]
    assert (result.exit_code, first["valid"], second["valid"]) == (1, False, True)
    cause = "there is no rule 'ESC1'"
    assert first["problems"] == [
        {"file": str(bad), "line": 40, "key": "rule", "cause": cause, "suggestion": "ESC-1"}
    ]


def test_other_commands_give_the_same_message(tmp_path):
    bad = saved(tmp_path, edited("cefazolin", "cefazolen"))
    message = f"{bad}:23: drug: there is no drug 'cefazolen'. Did you mean 'cefazolin'?"
    assert message in wardbench("validate", bad).stdout
    assert message in wardbench("manual", bad, "--out", tmp_path / "out").stderr


def test_an_empty_ledger_is_a_problem(tmp_path):
    result = wardbench("validate", saved(tmp_path, TEXT[: TEXT.index("    orders:")]))
    assert (result.exit_code, "the ledger is empty" in result.stdout) == (1, True)


def solved(folder, *changes):
    return review(str(saved(folder, edited(*changes))), solve=True)


def test_solving_shows_a_plot_that_did_not_come_true_and_its_unused_reply(tmp_path):
    found = solved(tmp_path, "pulse: 115", "pulse: 80")
    [problem], [warning] = found.problems, found.warnings
    assert (problem.line, "ESC-1 for P1 never arose" in problem.cause) == (40, True)
    assert warning.line == line_of(TEXT, "reason: news2")


def test_solving_shows_what_came_in_place_of_a_plot(tmp_path):
    [problem] = solved(tmp_path, "resp_rate: 22", "resp_rate: 26").problems
    assert "ESC-1 for P1 never arose; in that time came ESC-2 at day 1 22:" in problem.cause
    assert "(call a rapid response for NEWS2 7)" in problem.cause


def test_solving_shows_what_the_reference_could_not_meet(tmp_path):
    found = solved(tmp_path, "hours: 24", "hours: 24\nbudget: {wakes: 4}")
    assert any("could not meet MED-1" in problem.cause for problem in found.problems)
    assert any("used 4 of 4" in warning.cause for warning in found.warnings)


def test_solving_warns_of_a_plot_that_a_careful_agent_could_miss(tmp_path):
    sudden = ("starts: day 1 19:00", "starts: day 1 21:35", "21:15", "21:45")
    found = solved(tmp_path, *sudden, "after: day 1 21:00", "until: day 1 23:00")
    assert found.problems == []
    assert any("at the first minute" in warning.cause for warning in found.warnings)


def test_a_test_ordered_in_a_reply_after_its_not_before_can_still_be_met(tmp_path):
    test = "{kind: test, test: lactate, priority: stat, not_before: day 1 20:00}"
    found = solved(tmp_path, "stat: true}", f"stat: true}}, {test}")
    assert (found.problems, found.warnings) == ([], [])


def test_a_dose_that_waits_for_a_sample_still_gets_a_fresh_reading(tmp_path):
    dose = "kind: scheduled, drug: digoxin, amount: 125, route: po, frequency: daily"
    orders = f"{{{dose}, hold_if: pulse < 60}}\n      - {{kind: test, test: crp, before: digoxin}}"
    rounds = "hours: 24\npolicy: {phlebotomy_rounds: [4:30, 10:30, 16:30, 22:30]}"
    changes = ("{kind: test, test: cbc, at: day 1 08:30}", orders, "hours: 24", rounds)
    found = solved(tmp_path, *changes, "q4h", "q8h")
    assert (found.problems, found.warnings) == ([], [])


def test_an_authors_text_cannot_drive_the_terminal(tmp_path):
    text = edited("Edith Crane", '"[bold]Edith\\e[2J Crane"')
    result = wardbench("validate", "--solve", saved(tmp_path, text))
    assert "[bold]Edith\\x1b[2J Crane is admitted" in result.stdout


@pytest.fixture(scope="module")
def editor():
    schema = json.loads(wardbench("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def as_an_editor_reads(text):
    return json.loads(json.dumps(YAML(typ="safe").load(text), default=str))


@pytest.mark.parametrize("name", ["ward-24h", "ward-72h", "cardiac-24h", "sepsis-24h"])
def test_the_schema_accepts_scenarios_as_they_are_written(editor, name):
    editor.validate(as_an_editor_reads((ROOT / "scenarios" / f"{name}.yaml").read_bytes()))


@pytest.mark.parametrize("file", sorted(EXAMPLE.parent.glob("*.yaml")), ids=lambda file: file.stem)
def test_the_schema_accepts_the_examples(editor, file):
    editor.validate(as_an_editor_reads(file.read_bytes()))


def test_the_schema_accepts_the_guides_scenarios(editor):
    for text in re.findall(r"```yaml\n((?:format|extends): .*?)```", GUIDE, re.DOTALL):
        editor.validate(as_an_editor_reads(text))


@pytest.mark.parametrize(
    "change",
    [("frequency: q8h", "frequncy: q8h"), ("    age: 80\n", ""), ("route: iv", "route: x")],
)
def test_the_schema_flags_mistakes(editor, change):
    assert not editor.is_valid(as_an_editor_reads(edited(*change)))


def test_the_schema_offers_the_formulary(editor):
    assert "cefazolin" in editor.schema["$defs"]["Scheduled"]["properties"]["drug"]["examples"]
