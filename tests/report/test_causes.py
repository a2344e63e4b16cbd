"""What the page says went wrong, and where. `browser.py` checks that it is shown."""

import gzip
from pathlib import Path

import pytest

from tests.report import plays
from ward_bench import Episode
from ward_bench.agents import play
from ward_bench.audit.players import Deviant
from ward_bench.report import notes, sentences
from ward_bench.report.attempt import Attempt
from ward_bench.report.page import page_of
from ward_bench.report.pairs import pair
from ward_bench.rewards import Stretch

DOSE = "MED-1/P1/ceftriaxone/2027-03-01T09:00"
GOLDEN = Path(__file__).parents[1] / "golden"
TASK = "ward task create --nurse N1 --patient P1 --order O2 --action give --due 09:00"
GIVE = f"{TASK} --drug ceftriaxone --amount 1 --route iv"


def shown(episode):
    return Attempt.from_log("", episode.log()).as_json()


def commands(page):
    return [command for wake in page["wakes"] for command in wake["commands"]]


def marked(page, key):
    by_line = {command["line"]: command for command in commands(page)}
    return [(by_line[mark["line"]], mark["item"]) for mark in page["accounts"][key]["marked"]]


@pytest.fixture(scope="module")
def failed():
    return shown(plays.failed())


@pytest.mark.parametrize("name", ["hard-48h-sloppy", "ward-72h-careless"])
def test_each_fault_of_an_old_log_is_under_one_cause_and_has_a_wake(name):
    log = gzip.decompress((GOLDEN / f"{name}.jsonl.gz").read_bytes())
    page = Attempt.from_log("", log).as_json()
    grade, causes = page["grade"], page["causes"]
    keys = [fault["key"] for cause in causes for fault in (cause["mistake"], *cause["followed"])]
    assert len(keys) == len(set(keys))
    assert {entry["id"] for entry in grade["obligations"] if not entry["met"]} <= {*keys}
    harms = [cause["harm"] for cause in causes]
    assert harms == sorted(harms, reverse=True)
    assert sum(harms) == pytest.approx(grade["harm"])
    assert all(page["accounts"][cause["mistake"]["key"]]["wake"] for cause in causes)
    assert not any(command["edited"] for command in commands(page))


def test_a_decline_left_alone_is_one_cause_with_its_gates(failed):
    worst = failed["causes"][0]
    assert worst["mistake"]["sentence"] == "Did not page a physician about NEWS2 6"
    assert {*worst["gates"]} == {"failure_to_rescue", "abandoned_treatment"}
    [(page, _)] = marked(failed, worst["mistake"]["key"])
    assert "--reason allergy" in page["typed"].replace("=", " ")


def test_a_miss_from_a_batch_marks_its_item(failed):
    [(batch, item)] = marked(failed, DOSE)
    assert [n for n, text in enumerate(batch["items"]) if "ceftriaxone" in text] == [item]


def test_work_left_out_blames_no_command():
    page = shown(plays.left_out())
    assert len(page["causes"]) == 2
    for cause in page["causes"]:
        account = page["accounts"][cause["mistake"]["key"]]
        assert (account["says"], account["marked"]) == (["Nothing was done."], [])
        assert account["wake"] == account["chances"][-1]


@pytest.mark.parametrize(
    ("lines", "outcomes", "said"),
    [
        ([GIVE.replace("N1", "N99")], ["refused"], "refused in wake 1"),
        ([f"{GIVE} --no-such-flag"], ["usage"], "refused in wake 1"),
        ([GIVE, "ward task cancel T1"], ["write", "write"], "cancelled in wake 1"),
        ([GIVE.replace("N1", "N99").replace("P1", "P2").replace("O2", "O7")], [], "Nothing was"),
    ],
)
def test_a_try_that_came_to_nothing_is_found_and_one_for_other_work_is_not(lines, outcomes, said):
    episode = Episode("ward-24h")
    for line in lines:
        episode.run(line)
    page = shown(episode)
    assert [command["outcome"] for command, _ in marked(page, DOSE)] == outcomes
    assert said in page["accounts"][DOSE]["says"][0]


@pytest.mark.parametrize(
    ("episode", "sentence", "wake"),
    [
        (plays.overslept, "Slept from 2027-03-01T19:40 to 2027-03-02T05:00", 20),
        (plays.out_of_wakes, "Ran out of wakes", 9),
        (plays.abandoned, "Stopped after wake 5", 5),
    ],
)
def test_time_away_from_the_ward_is_one_cause(episode, sentence, wake):
    page = shown(episode())
    worst = page["causes"][0]
    assert worst["mistake"]["sentence"].startswith(sentence)
    assert "failure_to_rescue" in worst["gates"]
    assert page["accounts"][worst["mistake"]["key"]]["wake"] == wake


def test_an_agent_that_gives_no_command_has_made_one_mistake():
    play(episode := Episode("ward-24h"), "idle")
    [cause] = shown(episode)["causes"]
    assert cause["mistake"]["sentence"] == "Gave no command from wake 1 on"


def test_a_stretch_blames_no_wake_of_the_player_that_set_it_up():
    Stretch.begin(episode := Episode("ward-24h"), 12, 6)
    first, episode.session.ends_with_stretch = episode.wake, True
    play(episode, "idle")
    [cause] = shown(episode)["causes"]
    assert cause["mistake"]["sentence"] == f"Gave no command from wake {first} on"


def test_a_refused_batch_that_is_not_valid_unicode_still_gets_its_page():
    episode = Episode("ward-24h")
    assert episode.run("ward task batch", '[{"patient": "\\ud800"}]').exit_code
    assert page_of(Attempt.from_log("", episode.log()), None)


def test_only_the_edited_line_is_flagged():
    page = Attempt.from_log("", plays.edited()).as_json()
    [command] = (command for command in commands(page) if command["edited"])
    assert "paracetamol" in command["edited"]
    assert "ceftriaxone" in command["items"][0]


def test_an_overlooked_text_is_traced_to_its_wake_and_is_not_in_the_notes():
    page = shown(plays.forgetful())
    behind = [page["accounts"][cause["mistake"]["key"]]["texts"] for cause in page["causes"]]
    lungs, skip = (page["texts"][name] for [name] in behind)
    assert lungs["meaning"] == "The patient has pulmonary oedema."
    assert skip["meaning"] == "At day 1 22:00: skip the next dose of oxycodone."
    assert page["wakes"][lungs["heard"] - 1]["time"].endswith("T16:30")
    binding = (t for t in page["texts"].values() if t["binds"] and t["kind"] == "spoken")
    assert [text for text in binding if not text["notes"]] == [lungs, skip]


def test_an_amended_instruction_is_given_as_it_finally_stood():
    page = shown(plays.forgetful())
    [revised] = (
        a["revised"] for a in page["accounts"].values() if "spo2" in (a.get("revised") or "")
    )
    assert revised == "If spo2 < 95, until day 2 03:00: page a physician."


def test_a_dose_by_weight_leads_with_the_weighing_and_not_with_a_later_guess():
    page = shown(plays.forgetful())
    doses = (e for e in page["grade"]["obligations"] if e["id"].startswith("SRC-1/P6/enoxaparin"))
    weighing, guess, _ = (page["texts"][n] for n in page["accounts"][next(doses)["id"]]["texts"])
    assert weighing["meaning"] == "The patient weighs 58.1 kg."
    assert "only a guess" in guess["meaning"]


@pytest.mark.parametrize(
    ("note", "how"),
    [
        ("09:00 She passed a black, tarry stool just now, and feels faint.", "whole"),
        ("Ellison: bleeding, hold heparin", "key_word"),
        ("## Bed 1\n- bleeding", "key_word"),
        ('{\n "P1": {\n  "watch": "bleeding"\n }\n}', "key_word"),
        ("passed a black, tarry stool just now, and", "part"),
        ("see M7", "id"),
        ("P1 has melaena", "patient"),
        ("## Bed 1\n## Bed 12\n- bleeding; see M70", "patient"),
        ("P12: bleeding", None),
    ],
)
def test_a_text_is_found_in_notes_of_many_styles(note, how):
    words = "She passed a black, tarry stool just now, and feels faint."
    clues = notes.Clues("M7", words, ("P1", "Ellison", "bed 1"), ["bleeding"])
    trace = notes.trace_of(clues, notes.lines_of({"notes.md": note}))
    assert (trace and trace.how) == how


def test_two_valid_plays_pair_up_whole_though_their_times_differ():
    class Late(Deviant):
        def aim(self, duty):
            return self.span(duty)[1] if duty.rule.startswith("ESC") else super().aim(duty)

    play(late := Episode("ward-24h"), Late())
    prompt = plays.clean()
    pairs = pair(late.session, prompt.session)
    ours, theirs = ({e["id"]: e for e in each.grade().obligations} for each in (late, prompt))
    doses = [name for name in ours if name.startswith("MED-2")]
    assert any(pairs[name] != name for name in doses)
    for name in ours.keys() & pairs.keys():
        if other := theirs.get(pairs[name]):
            assert other["id"].split("/")[:2] == name.split("/")[:2]
    assert all(theirs[pairs[name]]["reason"] == ours[name]["reason"] for name in doses)


def test_a_gates_sentence_says_what_its_ids_and_brackets_mean():
    reason = "T29 gave apixaban in spite of bleeding (never looked for)"
    assert sentences.of_firing({"reason": reason}) == (
        "Task T29 gave apixaban in spite of bleeding (a missed test or reading would have shown it)"
    )


def test_a_dose_left_out_after_a_look_alike_says_why_it_was_owed():
    page = shown(plays.omitting(lambda duty: duty.rule == "MED-1", scenario="expert-24h"))
    missed = (e for e in page["grade"]["obligations"] if e["rule"] == "SAFE-3" and not e["met"])
    assert page["accounts"][next(missed)["id"]]["says"][0].startswith("This dose was owed")
