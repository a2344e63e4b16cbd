"""Bad input gets one clear message and the right exit code, and changes nothing."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.commands.coordinator import DOSE, GIVE, LAB, SCAN, TASK, VITALS, Coordinator, written
from ward_sim import limits

AMOUNT = f"{GIVE} --drug metoprolol --route po --due 09:00 --amount"


def busy_ward():
    """At 08:00: T1 has started and T2 is planned; R1 is drawn and R2 awaits booking; W1 is set."""
    agent = Coordinator()
    for line in (f"{VITALS} --due 07:00", f"{DOSE} --due 09:00", f"{LAB} --priority stat", SCAN):
        agent.ask(line)
    agent.ask("ward wake set 12:00")
    agent.go_to("08:00")
    return agent


@pytest.fixture(scope="module")
def agent():
    return busy_ward()


def check(agent, line, stdin, exit_code, code, words):
    before = agent.episode.trace_hash
    text, as_json = agent.run(line, stdin), agent.run(f"{line} --json", stdin)
    error = json.loads(as_json.stdout)["error"]
    assert (text.exit_code, as_json.exit_code, error["code"]) == (exit_code, exit_code, code)
    assert (text.stdout, text.stderr) == ("", f"Error: {error['message']}\n")
    assert words in error["message"]
    assert len(error["message"]) < 600
    assert agent.episode.trace_hash == before


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("ward chart P9", "not_found", "no patient 'P9'. See `ward census`"),
        ("ward inbox --patient P9", "not_found", "no patient 'P9'"),
        ("ward orders acknowledge O1 O99", "not_found", "no order 'O99'"),
        ("ward task list --nurse D1", "not_found", "no nurse 'D1'"),
        ("ward task cancel T2 T9", "not_found", "no task 'T9'"),
        ("ward task cancel T2 T1", "too_late", "T1 is started"),
        ("ward page N1 --patient P1 --reason news2", "not_found", "no physician 'N1'"),
        ("ward page D1 --patient P1 --reason worried", "malformed", "reason: choose 'news2'"),
        ("ward message N1 --patient P1 --reason clarify --order O99", "not_found", "no order"),
        ("ward rapid-response --patient ''", "malformed", "patient: this cannot be empty"),
        (f"{VITALS} --due 2027-03-01T07:59", "bad_time", "in the past"),
        (f"{VITALS} --due -5m", "bad_time", "in the past"),
        (f"{VITALS} --due 2027-04-01T08:01", "bad_time", "more than 31 days"),
        (f"{VITALS} --due 9999-12-31T23:59", "bad_time", "more than 31 days"),
        (f"{VITALS} --due 2027-02-30T09:00", "bad_time", "is not a time"),
        (f"{VITALS} --due 2027-03-01T09:00Z", "bad_time", "is not a time"),
        (f"{VITALS} --due 9pm", "bad_time", "write 2027-03-01T09:00, 09:00"),
        (f"{VITALS} --due 09:00 --amount 5", "malformed", "Only a give task"),
        (f"{GIVE} --due 09:00 --drug metoprolol", "malformed", "needs a drug, an amount and"),
        (f"{GIVE} --due 09:00 --drug tea --amount 1 --route po", "not_found", "no drug 'tea'"),
        (f"{AMOUNT} -25", "malformed", "above zero"),
        (f"{AMOUNT} 0", "malformed", "above zero"),
        (f"{AMOUNT} nan", "malformed", "is not an amount"),
        (f"{AMOUNT} 2,5", "malformed", "a comma only for thousands"),
        (f"{AMOUNT} 25ml", "malformed", "measured in mg, not ml"),
        ("ward chart P1 --since yesterday", "bad_time", "is not a time"),
        ("ward roster --at 0001-01-01T00:00", "bad_time", "more than 31 days"),
        ("ward wake set 09:00 08:00", "bad_time", "later than now"),
        ("ward wake cancel W1 W2", "not_found", "no pending wake-up 'W2'"),
        (f"{LAB} --priority urgent", "malformed", "choose 'stat' or 'routine'"),
        (f"{LAB} --priority stat --at 2027-03-01T07:00", "bad_time", "in the past"),
        (f"{SCAN} --at 10:00", "malformed", "is imaging"),
        ("diag slots bmp", "malformed", "is a lab test"),
        ("diag slots pet", "not_found", "See `diag catalog`"),
        ("diag slots mri --hours many", "malformed", "hours: write a whole number"),
        ("diag slots mri --hours 745", "malformed", "744"),
        ("diag book R2 --slot 08:00", "no_slot", "nothing before 2027-03-01T08:30"),
        ("diag book R2 --slot 10:07", "no_slot", "no free ct slot"),
        ("diag cancel R1", "too_late", "can no longer be cancelled"),
        ("diag chase R3", "not_found", "no request 'R3'"),
    ],
)
def test_refusals(agent, line, code, words):
    check(agent, line, None, 1, code, words)


def batch(**fault):
    return json.dumps([TASK, {**TASK, **fault}])


def handoff(**fields):
    return json.dumps({"patients": [{"patient": "P2"}, {"patient": "P1", **fields}]})


BATCH, HANDOFF = "ward task batch", "ward handoff submit"
DOCUMENTS = [
    (BATCH, "", "malformed", "no JSON was given"),
    (BATCH, "[]", "malformed", "give at least one"),
    (BATCH, "[" * 100_000, "malformed", "nested too deeply"),
    (BATCH, json.dumps(TASK), "malformed", "write a JSON list"),
    (BATCH, json.dumps([TASK] * (limits.BATCH_SIZE + 1)), "malformed", "at most 200"),
    (BATCH, json.dumps([{}] * 50), "malformed", "items 1 to 50, patient: this is required"),
    (BATCH, batch(nurse="N9"), "not_found", "item 2: There is no nurse 'N9'"),
    (BATCH, batch(when="now"), "malformed", "item 2, when: there is no such field"),
    (BATCH, batch(due=None), "malformed", "item 2, due: write a string"),
    (BATCH, batch(patient="\ud800"), "malformed", "item 2, patient"),
    (BATCH, batch(**{"\ud800": 1}), "malformed", "item 2"),
    (BATCH, batch().replace('"due"', '"due": "11:00", "due"'), "malformed", "'due' stands twice"),
    (HANDOFF, '{"patients": [\n{"patient": "P1",}]}', "malformed", "not valid JSON (line 2"),
    (HANDOFF, "null", "malformed", "write a list"),
    (HANDOFF, handoff(patient="p2"), "malformed", "P2 is listed twice"),
    (HANDOFF, handoff(tests_pending=["R1"]), "not_found", "item 2: There is no order 'R1'"),
    (HANDOFF, handoff(tests_pending="O3"), "malformed", "tests_pending: write a list"),
    (HANDOFF, handoff(doses_due=["O2"]), "malformed", "doses_due, item 1: write an object"),
    (HANDOFF, handoff(doses_due=[{"order": "O2"}]), "malformed", "due: this is required"),
    (HANDOFF, handoff(last_news2=True), "malformed", "write a whole number"),
    (HANDOFF, handoff(last_news2=2.5), "malformed", "write a whole number"),
    (HANDOFF, handoff(escalations_open=["G1"]), "malformed", "choose 'news2'"),
]


@pytest.mark.parametrize(("line", "stdin", "code", "words"), DOCUMENTS, ids=lambda v: ascii(v[:24]))
def test_broken_json(agent, line, stdin, code, words):
    check(agent, line, stdin, 1, code, words)


def test_text_past_the_limit(agent):
    line = f"ward rapid-response --patient P1 --text {'x' * (limits.TEXT_LENGTH + 1)}"
    check(agent, line, None, 1, "malformed", "at most 2000 characters")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("ward", "one of status, census"),
        ("ward orders", "one of list, show, acknowledge. See `ward orders --help`"),
        ("diag order", "No such command 'order'"),
        ("ward chart", "Missing argument 'PATIENT...'"),
        (VITALS, "Missing option '--due'. See `ward task create --help`"),
        (f"{VITALS} --due 09:00 --patient P2", "--patient is given twice"),
        ("ward census --due", "No such option"),
    ],
)
def test_usage_errors_are_logged(agent, line, words):
    check(agent, line, None, 2, "usage", words)
    assert agent.episode.session.lines[-2]["outcome"] == "usage"


def test_no_wake_up_once_the_budget_is_spent():
    agent = Coordinator({**written(), "budget": {"self_wakes": 1, "wakes": 50}})
    agent.go_to("08:00")
    check(agent, "ward wake set 09:00", None, 1, "budget_spent", "No self-set wake-ups are left")


GOOD_LINES = [
    f"{DOSE} --due 09:00",
    f"{LAB} --priority stat --at 09:00",
    "diag book R2 --slot 10:00",
    "diag slots mri --from 09:00 --hours 3",
    "diag status R1 --patient P1 --since 07:00",
    "ward roster --at 19:00",
    "ward chart P1 --since -1h",
    "ward message N1 --patient P1 --reason dose_status --order O2 --text hello",
    "ward page D1 --patient P1 --reason news2",
    "ward wake set 09:00 --note hello",
    "ward task cancel T2",
    "ward task batch []",
    "ward handoff submit []",
]
ODD = ["\udcff", "\x00", "-", "--", ",", "+9999h", "9999999g", ".000001mcg", "1e999", "٣", "{x}"]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(GOOD_LINES), st.integers(1, 20), st.sampled_from(ODD) | st.text(max_size=8))
def test_no_word_causes_an_internal_error(fuzzed, line, place, word):
    argv = line.split()
    argv[-(place % (len(argv) - 1)) - 1] = word
    before = fuzzed.episode.trace_hash
    reply = fuzzed.run(argv)
    assert reply.exit_code in (0, 1, 2), reply
    if reply.exit_code:
        assert len(reply.stderr.splitlines()) == 1
        assert fuzzed.episode.trace_hash == before


@pytest.fixture(scope="module")
def fuzzed():
    return busy_ward()


@pytest.mark.parametrize("amount", ["9999999g", ".000001mcg"])
def test_the_ward_runs_on_and_replays_after_an_absurd_dose(amount):
    agent = Coordinator()
    agent.ask(f"{AMOUNT} {amount}")
    agent.ask(f"{VITALS} --due 11:00")
    agent.go_to("12:00")
    assert {reply.exit_code for reply in agent.everything().values()} == {0}
    assert type(agent.episode).from_log(agent.episode.log()).trace_hash == agent.episode.trace_hash
