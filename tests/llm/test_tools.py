"""Tools from the Click commands, calls that go wrong, and the caps on a wake."""

import json
import re
import time

import pytest

from diag_cli.commands import DIAG
from tests.llm.scripted import Http, call, in_turn, last_result
from ward_bench import Episode, suites
from ward_bench.agents.llm import Settings, prompts
from ward_bench.agents.llm.conversation import Conversation
from ward_bench.agents.llm.search import search
from ward_bench.agents.llm.toolbox import Toolbox
from ward_bench.agents.llm.wire import Function
from ward_bench.tools.commands import COMMANDS
from ward_cli.commands import WARD
from ward_cli.declare import read

TASK = {"patient": "P1", "order": "O1", "action": "vitals", "nurse": "N1", "due": "+30m"}


def toolbox(episode, **settings):
    box = Toolbox(episode, Conversation(), Settings(scenario="", model="script", **settings))
    return lambda name, arguments: box.call(Function(name=name, arguments=arguments))


@pytest.fixture
def episode():
    return Episode("ward-24h")


@pytest.mark.parametrize("tool", COMMANDS.values(), ids=COMMANDS)
def test_every_argument_of_every_tool_reaches_its_command(tool):
    properties = tool.schema({})["parameters"]["properties"]
    samples = {"boolean": lambda _: True, "array": lambda n: [f"-{n}"], "string": lambda n: f"-{n}"}
    samples["integer"] = lambda name: str(len(name))
    given = {name: samples[p["type"]](name) for name, p in properties.items() if name != "json"}

    top, *words = tool.argv(given)
    _, *values = read({"ward": WARD, "diag": DIAG}[top], tuple(words)).values()

    assert sorted(map(json.dumps, values)) == sorted(map(json.dumps, given.values()))
    assert re.fullmatch(r"[a-z_]{1,64}", tool.name)
    schemas = [each.schema({}) for each in COMMANDS.values()]
    assert search(tool.name, 1, schemas) == [tool.schema({})]
    assert tool.schema({}) in search(" ".join(tool.words), 5, schemas)


def test_every_command_in_the_guide_is_a_tool():
    guide = Episode("ward-24h", "single").documents["tools.md"]
    guide += Episode("docs/examples/question-task.yaml").documents["tools.md"]
    guide += Episode(suites.task("portal", 0)).documents["tools.md"]
    lines = re.findall(r"^(?:ward|diag) .*", guide, re.MULTILINE)
    shown = {
        n for n, tool in COMMANDS.items() for ln in lines if ln.startswith(" ".join(tool.words))
    }

    assert shown == set(COMMANDS)


@pytest.mark.parametrize(
    ("name", "arguments", "error"),
    [
        ("ward_chart", '{"patient": ', "not valid JSON"),
        ("ward_chart", '{"patient": NaN}', "not valid JSON"),
        ("ward_chart", '{"patient": 1e999}', "not valid JSON"),
        ("ward_chart", '{"patient": "\\ud800"}', "not valid JSON"),
        ("ward_chart", "[" * 5000, "not valid JSON"),
        ("ward_chart", '["P1"]', "one JSON object"),
        ("ward_chart", {}, "needs `patient`"),
        ("ward_chart", {"patient": "P99"}, "[exit code 1]"),
        ("ward_chart", {"patient": {"id": "P1"}}, "takes text"),
        ("ward_chart", {"patient_id": "P1"}, "It takes: patient, since, skip, json"),
        ("ward_census", {"json": "maybe"}, "true or false"),
        ("ward_sensus", {}, "Did you mean ward_census?"),
        ("search_tools", {"query": "census"}, "no tool"),
        ("read_file", {}, "needs `path`"),
        ("read_file", {"path": "notes/../run.json"}, "There is no run.json"),
        ("read_file", {"path": __file__}, "There is no"),
        ("read_file", {"path": "manual.md", "offset": -1}, "whole number"),
        ("write_file", {"path": "manual.md", "text": ""}, "Only files under notes/"),
        ("write_file", {"path": "notes/../a", "text": ""}, "Only files under notes/"),
        ("write_file", {"path": "notes/a", "text": {"a": 1}}, "`text` takes text"),
        ("write_file", {"path": "notes/a", "text": "a" * 300_000}, "does not fit"),
        ("delete_file", {"path": "notes/a"}, "There is no"),
        ("update_plan", {"plan": "a" * 5000}, "at most"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_call_is_an_error_for_the_model_and_changes_nothing(episode, name, arguments, error):
    before = episode.trace_hash
    result = toolbox(episode)(name, arguments)

    assert result.startswith("Error: ")
    assert error in result
    assert (episode.trace_hash, dict(episode.notes)) == (before, {})


@pytest.mark.parametrize(
    ("name", "arguments", "argv"),
    [
        ("ward_census", "", ["census"]),
        ("ward_inbox", {"patient": None, "since": "", "json": "false"}, ["inbox"]),
        ("ward_orders_acknowledge", {"orders": "O1"}, ["orders", "acknowledge", "O1"]),
        ("ward_task_batch", {"tasks": [TASK]}, ["task", "batch", json.dumps([TASK])]),
        ("ward_task_list", {"since": "-2h", "all": True}, ["task", "list", "--since=-2h", "--all"]),
    ],
)
def test_calls_as_models_write_them_match_the_command_line(episode, name, arguments, argv):
    typed = episode.fork().run(["ward", *argv])

    assert typed.exit_code == 0
    assert toolbox(episode)(name, arguments) == typed.stdout.rstrip("\n")


def test_a_hidden_command_works_once_it_is_found(episode):
    use = toolbox(episode, tool_exposure=False)

    assert "search_tools first" in use("ward_census", {})
    assert "ward_census" in use("search_tools", {"query": "list patients and their allergies"})
    assert "P1" in use("ward_census", {})


def test_long_output_is_cut_and_says_how_to_get_the_rest(episode):
    use, note = toolbox(episode, max_output_chars=1000), episode.documents["manual.md"]
    episode.notes["long.md"] = note

    assert use("ward_orders_list", {})[1000:].startswith("\n[Cut: ")
    part = use("read_file", {"path": "./notes/long.md", "offset": 1000})
    assert part.startswith(note[1000:2000] + "\n[Cut: ")
    assert part.endswith("offset 2000.]")


def test_malformed_calls_go_back_and_leave_a_history_that_servers_accept(play, server, folder):
    broken = {"id": None, "function": {"name": "ward_chart", "arguments": '{"patient": P1'}}
    unparsed = Http(400, {"error": {"code": "tool_use_failed", "message": "Bad call."}})
    twins = [{**call(name), "id": "same"} for name in ("ward census!", "ward_census")]
    play(in_turn(broken, unparsed, twins))

    assert "not valid JSON" in last_result(server.requests[1])
    assert "could not be read" in last_result(server.requests[2])
    assert "P1" in last_result(server.requests[3])
    assert folder.causes == ["exit"] * 4
    assert folder.trajectory["steps"][2]["tool_calls"][0]["extra"] == {
        "malformed": '{"patient": P1'
    }


def test_reasoning_and_signatures_go_back_and_a_cut_reply_does_not_end_the_wake(
    play, server, folder
):
    signed = {**call("ward_status"), "id": "a", "extra_content": {"signature": "s"}}
    thought = {"content": None, "reasoning_content": "Hm.", "tool_calls": [signed]}
    cut = {"message": {"content": "Let me"}, "finish_reason": "length"}
    play(in_turn(*(Http(200, {"choices": [choice]}) for choice in ({"message": thought}, cut))))

    assert server.requests[1]["messages"][2] == {"role": "assistant", **thought}
    assert last_result(server.requests[2]) == prompts.CUT_OFF
    assert folder.record.tokens is None  # These two came with no usage, so the total is unknown.


def test_a_loop_is_warned_of_and_then_ends_the_wake(play, server, folder):
    play(in_turn(*[call("ward_status"), call("ward_census")] * 4))

    warned = [last_result(request).endswith(prompts.LOOPING) for request in server.requests]
    assert warned.index(True) == 5
    assert (folder.causes[:2], folder.events) == (["failed", "exit"], {"loop": 1})


def test_looking_again_between_other_calls_is_no_loop(play, folder):
    charts = [call("ward_chart", patient="P1", since=f"-{n}h") for n in range(1, 9)]
    play(in_turn(*(each for chart in charts for each in (chart, call("ward_status")))))

    assert folder.events == {}


def test_steps_are_capped_for_each_wake(play, folder):
    play(in_turn(*[call("ward_status")] * 3), max_steps=2)

    assert [line["wake"] for line in folder.lines("command")] == [1, 1, 2]
    assert (folder.causes[:2], folder.events) == (["failed", "exit"], {"step_limit": 1})


def test_a_slow_model_runs_out_of_time(play, folder):
    play(lambda request: time.sleep(0.02) or call("ward_status"), wake_seconds=0.01)

    assert folder.causes == ["timeout"] * 4


def test_end_wake_ends_the_wake_with_no_further_request(play, server, folder):
    def note(name):
        return call("write_file", path=f"notes/{name}", text="kept")

    play(in_turn([note("a"), call("end_wake"), note("b")]))

    assert len(server.requests) == 4
    assert folder.causes == ["exit"] * 4
    assert folder.lines("advance")[0]["notes"] == {"a": "kept"}
    assert "was not run" in folder.results[2]


def test_end_wake_waits_until_the_model_has_seen_a_failure_before_it(play, server, folder):
    play(in_turn([call("ward_wake_set", times=["soon"]), call("end_wake")], call("end_wake")))

    assert "has not ended" in last_result(server.requests[1])
    assert len(server.requests) == 5
