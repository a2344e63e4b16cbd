"""`ward_bench.tools`, as an adapter would use it."""

import json
import re
import subprocess
import sys

import pytest

from ward_bench import Episode, suites
from ward_bench.generate import generate
from ward_bench.tools import Tools, descriptions
from ward_bench.tools.commands import COMMANDS
from ward_sim.scenario.load import resolve

TASK = {"patient": "P1", "order": "O1", "action": "vitals", "nurse": "N1", "due": "+30m"}


def enums(episode):
    return {
        (tool["name"], name): described["enum"]
        for tool in Tools(episode).schemas
        for name, described in tool["parameters"]["properties"].items()
        if "enum" in described
    }


def test_it_imports_no_model_client():
    check = "import sys, ward_bench.tools; sys.exit('openai' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("ward_orders_acknowledge", {"orders": ["O1", "O2"], "json": True}),
        ("ward_wake_set", {"times": ["+1h", "+2h"]}),
        ("ward_task_batch", {"tasks": [TASK]}),
        ("ward_task_batch", {"tasks": {"tasks": [TASK]}}),
        ("ward_task_list", {"all": False}),
        ("read_file", {"path": "tools.md", "offset": 40}),
    ],
)
def test_a_value_sent_as_text_means_what_the_schema_says(name, arguments):
    as_text = {k: v if isinstance(v, str) else json.dumps(v) for k, v in arguments.items()}
    forms = arguments, as_text, json.dumps(as_text)
    [result] = {Tools(Episode("ward-24h")).call(name, form) for form in forms}
    assert not result.startswith("Error") and "[exit code" not in result


@pytest.mark.parametrize(
    ("name", "arguments", "said"),
    [
        ("ward_page", {"physician": "D1", "patient": ""}, "needs `reason`"),
        ("ward_orders_acknowledge", {"orders": "[]"}, "Name the orders, or give `all`"),
        ("ward_orders_acknowledge", {"orders": '["O1"'}, "not a valid JSON list"),
        ("ward_orders_show", {"order": "O999"}, "See ward_orders_list(all=true)."),
        ("ward_chart", {"patient": "P99", "json": True}, "See ward_census."),
        ("ward_task_batch", {"tasks": [TASK | {"x": 1}]}, "the tool's description"),
        ("diag_slots", {"test": "bmp", "hours": "soon"}, "whole number"),
        ("ward_census", ["P1"], "one JSON object"),
        ("ward_questions", {}, "no tool"),
    ],
)
def test_an_error_speaks_of_arguments(name, arguments, said):
    result, failed = Tools(Episode("ward-24h")).run(name, arguments)
    assert failed and said in result and "--" not in result


def test_no_schema_and_no_manual_speaks_of_flags():
    tasks = (suites.task(name, 0) for name in ("portal", "retrieval"))
    for episode in map(Episode, ("ward-24h", "expert-24h", *tasks)):
        told = [json.dumps(Tools(episode).schemas), episode.documents["manual.md"]]
        assert re.findall(r"--[a-z]+|standard input", " ".join(told)) == []


def test_a_description_is_of_a_real_tool_and_names_only_its_arguments():
    for name, description in descriptions.TOOLS.items():
        named = set(re.findall(r"`(\w+)`", description)) - {"give"}
        assert named <= {*COMMANDS[name].params, *["since"] * (name == "ward_status")}, name


def test_documents_come_whole_and_a_note_does_not():
    episode = Episode("expert-24h")
    tools, manual = Tools(episode, max_output_chars=32_000), episode.documents["manual.md"]
    tools.call("write_file", {"path": "notes/a.md", "text": manual})
    assert tools.call("read_file", {"path": "manual.md"}) == manual
    assert "[Cut: " in tools.call("read_file", {"path": "notes/a.md"})


def test_all_notes_come_in_one_call_and_none_is_taken_for_a_failure():
    tools = Tools(Episode("ward-24h"))
    assert tools.run("read_file", {"path": "notes/*"}) == ("(empty)", False)
    tools.call("write_file", {"path": "notes/b.md", "text": "Error: no"})
    tools.call("write_file", {"path": "notes/a.md", "text": "O1"})
    assert tools.run("read_file", {"path": "notes/b.md"}) == ("Error: no", False)
    assert tools.call("read_file", {"path": "notes/*"}) == (
        "[notes/a.md (2 characters)]\nO1\n[notes/b.md (9 characters)]\nError: no"
    )


def test_enums_are_the_wards_own_and_say_no_more_than_its_documents():
    wards = "ward-24h", resolve(generate(1, "expert", None)), suites.task("portal", 0)
    standard, expert, payer = episodes = [Episode(ward) for ward in wards]
    for episode in episodes:
        documents = " ".join(episode.documents.values())
        for where, values in enums(episode).items():
            if where[1] == "route":  # The same on every ward.
                assert values == enums(standard)[where]
            else:
                assert [value for value in values if value not in documents] == []
    assert "query" in enums(expert)["ward_page", "reason"]
    assert "query" not in enums(standard)["ward_page", "reason"]
    assert "urine" not in enums(standard)["ward_task_create", "action"]
    assert "void" in enums(payer)["ward_billing_record", "code"]


@pytest.mark.parametrize(("mode", "cause"), [("fresh", "exit"), ("single", "wait")])
def test_end_wake_keeps_the_notes_and_plays_to_the_end(short, mode, cause):
    episode = Episode(short, mode)
    tools = Tools(episode)
    tools.call("write_file", {"path": "notes/a.md", "text": "[1]"})
    while not episode.done:
        tools.call("end_wake")
    assert episode.session.causes == {cause: 4}
    assert Episode.from_log(episode.log()).notes == {"a.md": "[1]"}
    assert tools.call("end_wake").startswith("Error: The episode is over")
    assert tools.call("read_file", {"path": "manual.md"}) == episode.documents["manual.md"]


def test_a_reply_that_goes_on_names_the_argument_to_read_on_with(monkeypatch):
    monkeypatch.setattr("ward_sim.limits.REPLY_BYTES", 300)
    tools = Tools(Episode("ward-24h"))
    tools.call("ward_task_batch", {"tasks": [TASK] * 9})
    skip = re.search(r"with `skip` (\d+)\.$", tools.call("ward_task_list"))[1]
    assert f"\nT{int(skip) + 1} " in tools.call("ward_task_list", {"skip": skip})
