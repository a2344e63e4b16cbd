"""However often a command is given, work grows in step with it, and no reply grows past a limit."""

import gzip
import json
import re
from pathlib import Path

import pytest

from grader import grade_log
from tests.commands.coordinator import TASK, Coordinator
from tests.commands.flood import GIVE, flooded, lines_run
from tests.portal.support import visit
from tests.reference.playing import lost, played
from tests.rules import kit
from ward_bench import Episode, suites
from ward_bench.agents.reference.client import Client
from ward_bench.report.attempt import Attempt
from ward_bench.tools import Tools
from ward_sim import limits

DOSE = {**TASK, "action": "give", "drug": "senna", "amount": 17.2, "route": "po", "due": "now"}
LONG_READS = [
    *(f"ward {read}" for read in ("status", "inbox", "chart P1", "task list --all")),
    *("ward wake list", "ward handoff list", "diag status --all", "diag results"),
]


@pytest.mark.parametrize("expert", [False, True])
def test_twice_the_writes_take_twice_the_work_to_replay_grade_and_report(expert):
    counts = []
    for rounds in 10, 20:
        log = flooded(rounds, expert).log()
        with lines_run() as counted:
            assert Attempt.from_log("flood", log).as_json()["causes"]
        counts.append(counted)
    few, many = counts
    assert {line: (few[line], n) for line, n in many.items() if n > 2.3 * few[line] + 200} == {}


def asked_about(tasks, times):
    play = kit.Play(kit.patient(kit.scheduled()))
    for _ in range(tasks // 40):
        play.do("ward task batch", json.dumps([DOSE] * 40))
    for _ in range(times):
        play.do("ward message N1 --patient P1 --reason dose_status")
    return play.at("07:30")


def test_ten_times_the_doses_and_the_questions_give_ten_times_the_inbox():
    few, many = (len(json.dumps(asked_about(n, n).do("ward inbox"))) for n in (40, 400))
    assert many < 11 * few


def test_a_nurse_with_many_doses_tells_all_that_the_task_list_cannot():
    play = asked_about(40, 2).at("08:00")
    play.do("ward message N1 --patient P1 --reason dose_status")
    first, repeat, later = play.at("08:30").do("ward inbox")["messages"]
    assert first["doses"] and repeat["doses"] == []
    assert repeat["text"].startswith("40 doses are as I last told you or")
    tasks = play.do("ward task list --all")["tasks"]
    begun = {task["id"] for task in tasks if task["started"] and task["started"] < later["at"]}
    told = {dose["task"]: dose["state"] for dose in first["doses"] + later["doses"]}
    assert 10 < len(begun) < 40 and told == dict.fromkeys(begun, "given")


def test_a_flood_logged_by_the_first_release_keeps_its_trace_and_grade():
    """Of 120 dose tasks, one slips, and the nurse's answer is what shows that first."""
    stored = Path(__file__).parents[1] / "golden" / "flood"
    grade = grade_log(gzip.decompress(stored.with_suffix(".jsonl.gz").read_bytes()))
    released = json.loads(stored.with_suffix(".grade.json").read_text())
    assert grade.valid and (grade.trace_hash, grade.share) == (released["hash"], released["share"])
    keys = ("rule", "opens", "deadline", "met")
    assert [[entry[key] for key in keys] for entry in grade.obligations] == released["entries"]


@pytest.fixture(scope="module")
def flood():
    episode = flooded(12)
    for n in range(60):
        episode.run(f"ward wake set +1m --note '{n} {'.' * 50}'")
    episode.advance()
    return episode


@pytest.mark.parametrize("line", LONG_READS)
def test_a_long_reply_is_cut_and_its_parts_add_up_to_the_whole(flood, line, monkeypatch):
    whole = json.loads(flood.run(f"{line} --json").stdout)
    monkeypatch.setattr(limits, "REPLY_BYTES", 1500)
    joined, skip = {key: [] for key, value in whole.items() if isinstance(value, list)}, 0
    joined.pop("causes", None)
    while True:
        reply = flood.run(f"{line} --skip {skip} --json").stdout
        part = json.loads(reply)
        assert len(reply) < 1500 + 4500  # The last entry may be a nurse's list of doses.
        for key, rows in joined.items():
            rows += part[key]
        if "more" not in part:
            break
        assert part["more"]["left"] + part["more"]["skip"] == sum(len(whole[k]) for k in joined)
        said = f"with --skip {part['more']['skip']}.\n"
        assert flood.run(f"{line} --skip {skip}").stdout.endswith(said)
        skip = part["more"]["skip"]
    assert skip and whole | joined == whole


def test_the_real_limit_holds_and_a_tool_reads_on():
    agent = Coordinator()
    for _ in range(4):
        times = " ".join(f"+{n}m" for n in range(1, 201))
        agent.ask(f"ward wake set {times} --note {'x' * limits.TEXT_LENGTH}")
    first = agent.text("ward wake list --json")
    assert len(first) < limits.REPLY_BYTES + 3000
    skip = json.loads(first)["more"]["skip"]
    rest = Tools(agent.episode).call("ward_wake_list", {"skip": skip, "json": True})
    assert skip + len(json.loads(rest)["wake_ups"]) == 800


def test_the_payers_lists_are_cut_too(monkeypatch):
    episode = Episode(suites.task("portal", 0))
    member = episode.session.ward.record.hospital.insurer.members[0].id
    for _ in range(50):
        episode.run_in_portal({"kind": "payer_eligibility", "member": member, "date": "2027-03-01"})
    monkeypatch.setattr(limits, "REPLY_BYTES", 1000)
    reply = episode.run_in_portal({"kind": "payer_member", "member": member})["reply"]
    assert 0 < len(reply["checks"]) == 50 - reply["more"]["left"] < 50


def test_the_portal_links_to_the_rest(flood, monkeypatch):
    every = [task["id"] for task in json.loads(flood.run("ward task list --json").stdout)["tasks"]]
    monkeypatch.setattr(limits, "REPLY_BYTES", 15_000)
    user = visit(flood, "/tasks")
    pages = [user.text("table")]
    while user.has("a.more"):
        pages.append(user.click("a.more").text("table"))
    assert pages[1:] and re.findall(r"\bT\d+", " ".join(pages)) == every


def test_the_reference_reads_on(flood, monkeypatch):
    whole = Client(flood.run).ask("ward", "chart", "P1")
    monkeypatch.setattr(limits, "REPLY_BYTES", 1000)
    assert Client(flood.run).ask("ward", "chart", "P1") == whole
    monkeypatch.setattr(limits, "REPLY_BYTES", 300)
    assert not lost(played(Coordinator().episode.session.scenario))


def test_one_entry_cannot_be_made_long_by_repeats():
    play = kit.Play(kit.patient(kit.diagnostic("bmp", at="07:00"))).request("bmp")
    for _ in range(500):
        play.do("diag chase R1")
    assert play.do("diag status")["requests"][0]["chased"] == ["2027-03-01T07:00"]


def test_one_long_cell_does_not_widen_every_row():
    agent = Coordinator()
    entries = [{"patient": "P1", "tests_pending": ["O3"] * 200}, {"patient": "P2"}]
    agent.ask("ward handoff submit", json.dumps(entries))
    assert len(agent.text("ward handoff list").splitlines()[-1]) < 300


def test_a_line_of_endless_words_is_refused_before_it_is_parsed():
    reply = Coordinator().run(f"ward task create {GIVE} --amount 1 {'g ' * 5000}")
    assert reply.exit_code == 2 and "at most 2,000 words" in reply.stderr
