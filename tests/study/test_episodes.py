import json
import re

import pytest
from pytest import approx

from grader import RULES
from tests.study.made_up import (
    at,
    grade_meeting,
    grade_of,
    obligation,
    run_study,
    study_json,
    write_episode,
)
from ward_bench import Episode
from ward_bench.runs.harness_card import Context, HarnessCard
from ward_bench.runs.run_record import RunRecord, Switches, Tokens, context_mark, ids_in
from ward_bench.study import sources
from ward_bench.study.attempt import StudyError
from ward_bench.study.misses import MissedRule
from ward_bench.study.summary import study_of


def study(*paths):
    return study_of(sources.read(sources.find(paths)))


def command(kind, outcome):
    return {"type": "command", "command": kind and {"kind": kind}, "outcome": outcome}


def test_a_cell_carries_the_grades_figures(tmp_path):
    ledger = [obligation()] * 3 + [obligation("ESC-2", "escalation", met=False)]
    used = {"tokens": Tokens(input=900, output=100, cached=500), "cost_usd": 2}
    write_episode(tmp_path / "a", grade_of(ledger), **used)
    write_episode(tmp_path / "b", grade_of(ledger, gate=True))
    result = study(tmp_path)
    [cell] = result.cells
    assert (cell.reward.value, cell.balanced.value, cell.gate_rate.value) == (0.375, 0.25, 0.5)
    assert {name: e.value for name, e in cell.categories.items()} == {"routine": 1, "escalation": 0}
    assert (cell.tokens.value, cell.cost_usd.value) == (1000, 2)
    assert result.missed_rules == [MissedRule("ESC-2", 2, 2, 2, RULES["ESC-2"].title)]


def test_what_cannot_be_scored_is_counted_and_never_read_as_zero(tmp_path):
    write_episode(tmp_path / "good", grade_meeting(8))
    write_episode(tmp_path / "invalid", {"valid": False, "reason": "cut off", "scenario": "s1"})
    write_episode(tmp_path / "ungraded", None)
    write_episode(tmp_path / "outage", grade_meeting(1), status="infrastructure_failure")
    (write_episode(tmp_path / "torn", grade_meeting(1)) / "grade.json").write_text('{"valid": t')
    result = study(tmp_path)
    assert [(c.reward.value, c.scored, c.attempts) for c in result.cells] == [(0.8, 1, 5)]
    assert [flag.status for flag in result.flagged] == [
        "invalid_grade", "infrastructure_failure", "unreadable", "missing_reward",
    ]  # fmt: skip
    assert result.warnings[0].startswith("Not scored: 4 of 5 episodes")


def test_a_study_of_nothing_but_failures_still_reports_them(tmp_path):
    write_episode(tmp_path / "a", None, status="interrupted", reason="stopped by the operator")
    result = run_study(tmp_path, tmp_path / "a")
    assert result.exit_code == 0
    assert "stopped by the operator" in result.stdout


def test_grader_versions_are_not_mixed(tmp_path):
    write_episode(tmp_path / "a", grade_meeting(8, grader=1))
    write_episode(tmp_path / "b", grade_meeting(8, grader=2))
    with pytest.raises(StudyError, match=r"different grader versions.*1 \(1, .*2 \(1, "):
        study(tmp_path)


def test_two_versions_of_a_scenario_are_two_scenarios(tmp_path):
    write_episode(tmp_path / "a", grade_meeting(8, scenario_version=1))
    write_episode(tmp_path / "b", grade_meeting(8, scenario_version=2))
    assert study(tmp_path).variance.paired_scenarios == ["s1 (version 1)", "s1 (version 2)"]


def test_scripted_players_are_baselines_and_not_models(tmp_path):
    write_episode(tmp_path / "a", grade_meeting(8))
    write_episode(tmp_path / "b", grade_meeting(0), agent="idle", harness="idle", model=None)
    result = study(tmp_path)
    assert [(c.model, c.harness) for c in result.cells] == [("made-up", "built-in"), (None, "idle")]
    assert result.variance.paired_means == {"made-up": {"built-in": 0.8}}
    assert (result.missing, result.missed_rules[0].missed) == ([], 2)


def test_a_folder_given_twice_counts_once_and_separate_runs_are_repeats(tmp_path):
    write_episode(tmp_path / "a", None, status="failed")
    write_episode(tmp_path / "b", grade_meeting(8))
    write_episode(tmp_path / "c", grade_meeting(6))
    attempts = sources.read(sources.find([tmp_path, tmp_path / "b/../b"]))
    assert [attempt.repeat for attempt in attempts] == ["3", "1", "2"]


def test_files_in_an_agents_notes_are_not_episodes(tmp_path):
    write_episode(tmp_path / "a", grade_meeting(2))
    write_episode(tmp_path / "a/notes/forged", grade_meeting(10))
    assert study(tmp_path).attempts == {"scored": 1}


def test_a_switched_off_harness_is_compared_with_the_full_one_in_its_mode(tmp_path):
    off = Switches(planning=False)
    for name, met in {"s1": 9, "s2": 7, "only-full": 1}.items():
        write_episode(tmp_path / name, grade_meeting(met, scenario=name), tokens=Tokens(input=200))
    for name, met in {"s1": 6, "s2": 6}.items():
        grade = grade_meeting(met, scenario=name)
        write_episode(tmp_path / f"{name}-off", grade, switches=off, tokens=Tokens(input=50))
    write_episode(tmp_path / "single", grade_meeting(1), switches=off, mode="single")
    paired, alone = study(tmp_path).ablations
    assert paired.harness == "built-in (fresh, no planning)"
    assert (paired.full_harness, paired.scenarios) == ("built-in (fresh)", 2)
    assert (paired.change.value, paired.token_ratio.value) == approx((-0.2, 0.25))
    assert (alone.full_harness, alone.change.value) == ("built-in (single)", None)


def test_cards_show_where_harnesses_differ(tmp_path):
    for name in ("8k", "32k"):
        card = HarnessCard(context=Context(window=name, memory="notes"))
        write_episode(tmp_path / name, grade_meeting(5), harness=name, harness_card=card)
    entries = study(tmp_path).harness_cards
    assert len({entry.layer for entry in entries}) == 7
    assert [(e.entry, e.values) for e in entries if e.differs] == [
        ("window", {"32k": ["32k"], "8k": ["8k"]})
    ]
    assert entries[0].values["8k"] == ["undisclosed"]


def test_pooling_unlike_cards_under_one_name_is_warned_of(tmp_path):
    write_episode(tmp_path / "a", grade_meeting(5))
    card = HarnessCard(context=Context(window="8k"))
    write_episode(tmp_path / "b", grade_meeting(5), harness_card=card)
    assert "different harness cards" in study(tmp_path).warnings[0]


def test_recovery_needs_an_accepted_command_of_the_same_kind(tmp_path):
    log = [
        {"type": "header"},
        *(command("task.create", "refused"), command("task.create", "write")),
        *(command("page", "refused"), command(None, "usage"), command("census", "read")),
        {"type": "advance"},
        command("page", "write"),
        *(command("chart", "refused"), command("chart", "refused"), command("census", "read")),
    ]
    write_episode(tmp_path / "a", grade_meeting(5), log)
    rates = study(tmp_path).cells[0].recovery_rate
    assert {k: rate.value for k, rate in rates.items()} == {"1": 0.25, "3": 0.5, "5": 0.5}


def test_control_lag_times_responses_and_counts_the_unanswered(tmp_path):
    ledger = [
        obligation(category="deviation", known="08:00", done="08:10"),
        obligation(category="escalation", met=False, known="08:00", done="08:50"),
        obligation(category="conditional", met=False, known="08:00"),
        obligation(category="routine", known="07:00", done="12:00"),
    ]
    write_episode(tmp_path / "a", grade_of(ledger))
    [cell] = study(tmp_path).cells
    assert (cell.control_lag_minutes.value, cell.triggers_answered.value) == approx((30, 2 / 3))
    assert cell.context_retention.value is None
    assert "no trajectory" in cell.context_retention.reason


def test_retention_looks_for_open_orders_in_each_wakes_last_request(tmp_path):
    ledger = [
        obligation(order="O1", known="07:00", deadline="12:00", done="07:00"),
        obligation(order="O2", known="07:00", deadline="12:00"),
        obligation(order="O3", known="09:00", deadline="12:00"),
    ]
    requests = [
        (1, "07:00", "nothing read yet"),
        (1, "07:00", "O1 and o2"),
        (2, "09:00", "O1, O3 and O21"),
        (3, "13:00", "nothing is open"),
    ]
    steps = [{"extra": context_mark(wake, at(time), [sent])} for wake, time, sent in requests]
    write_episode(tmp_path / "a", grade_of(ledger), steps=[{"source": "user"}, *steps])
    assert study(tmp_path).cells[0].context_retention.value == (1 + 1 / 2) / 2


def test_ids_are_found_as_whole_words_even_in_json_text():
    assert ids_in([json.dumps("due:\nO7\to12, SpO2")]) == {"O7", "O12", "SPO2"}


def test_a_run_record_reads_back_and_ignores_unknown_keys(tmp_path):
    record = RunRecord(agent="idle", harness="idle", scenario="s", status="finished")
    record.write(tmp_path)
    [path] = tmp_path.iterdir()
    path.write_text(json.dumps(json.loads(path.read_text()) | {"added_later": 1}))
    assert RunRecord.read(tmp_path) == record


def test_care_may_be_negative_and_is_averaged_beside_harm(tmp_path):
    write_episode(tmp_path / "a", grade_meeting(8) | {"care": 0.9, "harm": 10})
    write_episode(tmp_path / "b", grade_meeting(2) | {"care": -0.5, "harm": 150})
    [cell] = study(tmp_path / "a", tmp_path / "b").cells
    assert (cell.care.value, cell.harm.value) == (approx(0.2), 80)
    shown = run_study(tmp_path, tmp_path / "b").stdout
    assert "-50.0" in shown and "150" in shown
    assert (tmp_path / "out/attempts.csv").read_text().strip().endswith(",-0.5,150.0,,,,")


def test_a_grade_from_before_care_gets_it_from_its_log_if_that_is_there(tmp_path):
    episode = Episode("ward-24h")
    episode.run("ward orders acknowledge O1")
    grade = episode.grade()
    old = {key: value for key, value in grade.to_json().items() if key not in ("care", "harm")}
    episode.save(write_episode(tmp_path / "with-log", old) / "actions.jsonl")
    [cell] = study(tmp_path / "with-log").cells
    assert (cell.care.value, cell.harm.value) == (grade.care, grade.unattended_harm - 1)
    [cell] = study(write_episode(tmp_path / "without", old)).cells
    assert (cell.scored, cell.reward.value, cell.care.value) == (1, grade.reward, None)


def test_each_player_has_its_own_misses_with_their_titles(tmp_path):
    def missed(rule, harm):
        return obligation(rule, met=False) | {"harm": harm}

    ledger = [missed("OBS-1", 1), missed("OBS-1", 1), missed("MED-1", 4), obligation("MED-1")]
    write_episode(tmp_path / "runs/a", grade_of(ledger), model="a")
    write_episode(
        tmp_path / "runs/b", grade_of([missed("MED-1", 4), missed("OWN-1", 1)]), model="b"
    )
    a, b = (cell["missed_rules"] for cell in study_json(tmp_path, tmp_path / "runs")["cells"])
    assert [(r["rule"], r["missed"], r["obligations"], r["harm"]) for r in a] == [
        ("OBS-1", 2, 2, 2),
        ("MED-1", 1, 2, 4),
    ]
    assert [r["title"] for r in b] == ["Give each scheduled dose", None]
    printed = run_study(tmp_path, tmp_path / "runs").stdout
    assert re.findall(
        r"(Give each scheduled dose|Take each ordered reading).* (\d of \d)", printed
    ) == [
        ("Give each scheduled dose", "1 of 2"),
        ("Take each ordered reading", "2 of 2"),
        ("Give each scheduled dose", "1 of 1"),
    ]


def test_a_simple_batch_prints_what_there_is_and_one_line_on_more_data(tmp_path):
    for name, met in {"reference": 10, "idle": 1}.items():
        write_episode(tmp_path / "runs" / name, grade_meeting(met), agent=name, harness=name)
    first, *lines, last = run_study(tmp_path, tmp_path / "runs").stdout.splitlines()
    assert first.startswith("On the scenario s1, reference leads with 100.0% reward")
    assert not [line for line in lines if re.search(r"n/a| -( |$)|No figure|No interval", line)]
    assert last.startswith("More data: 6 or more scenarios would add intervals")
