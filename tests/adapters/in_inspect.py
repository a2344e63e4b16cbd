"""The installed `inspect eval`, against the scripted server on loopback: `make test-inspect`."""

import json
import math
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import inspect_ai
import pytest
from click.testing import CliRunner
from inspect_ai.log import read_eval_log

from tests.llm.scripted import HANG, Http, Reference, call, ending, in_turn, serving, too_long
from ward_bench import Episode
from ward_bench.adapters.inspect import ward
from ward_bench.cli import main
from ward_bench.tools import Tools

BIN = Path(sys.executable).parent
DOCS = Path(__file__).parents[2] / "docs" / "inspect.md"
MODEL = "openai-api/local/NAME"
SCORES = {"reward", "share", "balanced", "strict_pass", "care", "harm"}
SHORT = "format: 1\nextends: ward-24h\nname: short\nbudget: {self_wakes: 1, wakes: 4}\nexpect: []\n"


class User:
    """Works in a folder outside the checkout, with no key or address but the server's."""

    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        self.env = {"PATH": os.environ["PATH"], "HOME": str(folder), "INSPECT_DISPLAY": "plain"}
        self.env |= {"LOCAL_BASE_URL": server.url, "LOCAL_API_KEY": "none"}
        (folder / "short.yaml").write_text(SHORT)

    def run(self, command):
        program, *words = shlex.split(command)
        done = subprocess.run(
            [BIN / program, *words], cwd=self.folder, env=self.env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def play(self, script, task=None, **options):
        """From Python, which saves starting Inspect again."""
        self.server.script = script
        task = ward(**(task or {"scenario": "short.yaml"}))
        # Inspect keeps a model between runs unless its address is given, and retries for ever.
        options = {"model_base_url": self.server.url, "max_retries": 0, **options}
        inspect_ai.eval(task, model=MODEL, display="none", **options)
        return self.log()

    def log(self):
        [path] = (self.folder / "logs").glob("*.eval")
        return read_eval_log(path)

    def regraded(self, sample):
        """What `wardbench grade` makes of the sample's log, once it is seen to agree."""
        score = sample.scores["grade"]
        grade = json.loads(
            CliRunner().invoke(main, ["grade", score.metadata["folder"], "--json"]).stdout
        )
        assert {name: grade[name] for name in score.value} == score.value
        assert grade == read(sample, "grade.json")
        return grade


def read(sample, name):
    text = (Path(sample.store["ward_bench:grade"]["folder"]) / name).read_text()
    return list(map(json.loads, text.splitlines())) if name.endswith("l") else json.loads(text)


def causes(sample):
    return [line["cause"] for line in read(sample, "actions.jsonl") if line["type"] == "advance"]


def results(request):
    return [message["content"] for message in request["messages"] if message["role"] == "tool"]


@pytest.fixture
def user(tmp_path, monkeypatch):
    with serving() as server:
        user = User(tmp_path, server)
        for name in list(os.environ):
            monkeypatch.delenv(name)
        for name, value in user.env.items():
            monkeypatch.setenv(name, value)
        monkeypatch.chdir(tmp_path)
        yield user


def rehearsed(scenario):
    """The reference's calls, with each wake's in one reply. One call a request takes minutes."""
    episode, reference = Episode(scenario), Reference()
    tools, replies, calls, result = Tools(episode), [], [], ""
    offered = [{"function": schema} for schema in tools.schemas]
    while not episode.done:
        said = ["", episode.documents["request.md"], result]
        reply = reference({"tools": offered, "messages": [{"content": text} for text in said]})
        calls.append(call("end_wake") if reply == "Done." else reply)
        result, failed = tools.run(**calls[-1]["function"])
        if reply == "Done." or failed:
            replies, calls = [*replies, calls], []
    return in_turn(*replies)


def test_the_documented_command_plays_ward_24h_to_a_strict_pass(user):
    user.server.script = rehearsed("ward-24h")
    user.run(re.search(rf"^inspect eval .*{MODEL}.*$", DOCS.read_text(), re.MULTILINE)[0])

    log = user.log()
    assert log.status == "success", log.error
    [sample] = log.samples
    grade = user.regraded(sample)
    assert (grade["scenario"], grade["strict_pass"]) == ("ward-24h", True)
    means = {score.name: score.metrics["mean"].value for score in log.results.scores}
    assert means == {name: grade[name] for name in SCORES}
    spans = [e for e in sample.events if e.event == "span_begin" and e.type == "wake"]
    openings = [r for r in user.server.requests if len(r["messages"]) == 2]
    assert len(spans) == len(openings) == grade["wakes"]
    assert {e.span_id for e in sample.events if e.event == "model"} == {span.id for span in spans}
    record = read(sample, "run.json")
    assert record["status"] == "finished"
    assert record["tokens"]["input"] + record["tokens"]["output"] == user.server.billed


def test_a_wake_holds_nothing_of_the_one_before_but_its_notes(user):
    first = [call("write_file", path="notes/a.md", text="kept"), call("ward_chart", patient="Zq9")]
    first.append(call("end_wake"))  # It is refused, since the call before it fails.
    late = [call("end_wake"), call("write_file", path="notes/b.md", text="smuggled")]
    script = in_turn(first, late, [call("read_file", path=p) for p in ("notes/a.md", "notes/")])
    [sample] = user.play(script).samples

    opening, during, second, read_notes, *rest = user.server.requests
    assert "Zq9" in json.dumps(during)
    assert rest
    assert all(request == opening for request in (second, *rest))
    assert "Zq9" not in json.dumps(read_notes)
    assert results(read_notes) == ["kept", "notes/a.md (4 characters)"]
    assert causes(sample) == ["exit"] * 4


def test_the_tools_are_the_public_ones_and_nothing_is_cut(user):
    calls = [
        ("read_file", {"path": "manual.md"}),
        ("ward_orders_acknowledge", {"orders": '["O1", "O2"]'}),
        ("ward_status", {"json": "true"}),
        ("ward_chart", {"patinet": "P1"}),
    ]
    script = in_turn([call(name, **arguments) for name, arguments in calls])
    user.play(script, max_tool_output=100)

    tools, request = Tools(Episode(user.folder / "short.yaml")), user.server.requests[1]
    assert results(request) == [tools.call(*each) for each in calls]
    assert len(results(request)[0]) > 16 * 1024
    assert not results(request)[1].startswith("Error")
    for sent, schema in zip(request["tools"], tools.schemas, strict=True):
        assert sent["function"]["name"] == schema["name"]
        ours = schema["parameters"]["properties"].items()
        described = {name: {"description": name, **kind} for name, kind in ours}
        assert sent["function"]["parameters"]["properties"] == described


@pytest.mark.parametrize(("limit", "most"), [("token", 40_000), ("message", 9), ("time", 15)])
def test_a_run_ended_by_a_limit_is_scored(user, limit, most):
    then = HANG if limit == "time" else call("ward_census")
    replies = iter([call("ward_orders_acknowledge", orders=["O1", "O2"])])
    log = user.play(lambda _: next(replies, then), **{f"{limit}_limit": most})

    [sample] = log.samples
    assert (log.status, sample.limit.type) == ("success", limit)
    assert user.regraded(sample)["share"] > Episode("short.yaml").grade().share
    assert "stopped early" in sample.scores["grade"].explanation
    assert read(sample, "run.json")["status"] == "interrupted"


def test_single_mode_is_one_conversation(user):
    [sample] = user.play(Reference(), {"scenario": "short.yaml", "mode": "single"}).samples

    sent = [request["messages"] for request in user.server.requests]
    assert all(sent[n + 1][: len(sent[n])] == sent[n] for n in range(len(sent) - 1))
    assert causes(sample) == ["wait"] * 4
    user.regraded(sample)


def test_the_ward_moves_on_after_too_many_steps_an_overflow_or_silence(user):
    script = in_turn(call("ward_status"), call("ward_census"), too_long())
    log = user.play(script, {"scenario": "short.yaml", "mode": "single", "max_steps": 2})

    assert causes(log.samples[0]) == ["failed", "failed", "exit", "exit"]
    sent = [request["messages"] for request in user.server.requests]
    assert "its steps ran out" in sent[2][-1]["content"]
    assert sent[3] == sent[0]
    assert "no tool call" in sent[4][-1]["content"]


def test_replies_that_never_hold_a_call_do_not_use_up_all_the_steps(user):
    thought = ending("stop", content="", reasoning_content="Hm.")
    [sample] = user.play(in_turn(*[thought] * 6)).samples

    assert causes(sample) == ["failed", "exit", "exit", "exit"]
    assert read(sample, "run.json")["events"] == {"only_reasoning": 6, "loop": 1}


BROKEN = ending("insufficient_system_resource", content="")
CANCELLED = {"id": "r", "object": "response", "model": "m", "status": "cancelled", "output": []}


@pytest.mark.parametrize(
    ("reply", "options"),
    [
        (Http(401, "No."), {}),
        (Http(401, "No."), {"score_on_error": True}),
        (too_long(), {}),
        (BROKEN, {}),
        (ending("content_filter"), {}),
        (CANCELLED, {"model_args": {"responses_api": True}}),
    ],
)
def test_a_failing_provider_gives_no_score_and_keeps_the_log(user, reply, options):
    log = user.play(lambda _: reply, {"scenario": "short.yaml", "retries": 0}, **options)

    [sample] = log.samples
    assert user.server.requests and sample.error and not sample.scores
    assert read(sample, "run.json")["status"] == "infrastructure_failure"
    assert read(sample, "actions.jsonl")
    assert not list(user.folder.rglob("grade.json"))


@pytest.mark.parametrize("then", [BROKEN, Http(503, "Busy", {"x-should-retry": "false"})])
def test_a_time_limit_reached_in_an_outage_gives_no_score(user, then):
    replies = iter([call("ward_status")])
    log = user.play(lambda _: next(replies, then), time_limit=15, max_retries=None)

    [sample] = log.samples
    assert len(user.server.requests) > 1 and not sample.scores
    assert read(sample, "run.json")["status"] == "infrastructure_failure"


def test_a_providers_slip_costs_no_wake_and_is_counted(user):
    half = {"id": "a", "type": "function", "function": {"name": "ward_chart", "arguments": '{"p'}}
    unread = {"error": {"message": "invalid character ']' after object key:value pair"}}
    replies = [
        BROKEN,
        ending("content_filter"),
        ending("stop", 4096, content="", reasoning_content="Hm."),
        ending("length", tool_calls=[half]),
        Http(500, unread, {"x-should-retry": "false"}),
        call("read_file", path="manual.md"),
        ending("stop", 500, tool_calls=[{**call("ward_status"), "id": "b"}]),
        Http(400, {"error": {"message": "Your request exceeded model token limit: 262144"}}),
    ]
    [sample] = user.play(in_turn(*replies)).samples

    sent = [request["messages"] for request in user.server.requests]
    assert sent[1] == sent[0]
    told = ["content filter", "only reasoning", "cut off at the length", "could not be read"]
    assert all(words in last["content"] for words, (*_, last) in zip(told, sent[2:6], strict=True))
    assert causes(sample) == ["failed", "exit", "exit", "exit"]
    events = "content_filter only_reasoning cut_off unparsed_call prompt_cut overflow"
    assert read(sample, "run.json")["events"] == dict.fromkeys(events.split(), 1)


def test_a_play_with_no_tool_call_says_so_first_even_from_a_checkout(user):
    user.env["PYTHONPATH"] = str(DOCS.parents[1])  # To Inspect, this is as `pip install -e`.
    printed = user.run(f"inspect eval ward_bench/ward --model {MODEL} -T scenario=short.yaml")

    [sample] = user.log().samples
    assert printed.index("The model called no tool") < printed.index("reward")
    assert sample.scores["grade"].explanation.startswith("The model called no tool")
    assert read(sample, "run.json")["tool_calls"] == 0


def test_each_sample_and_epoch_has_its_folder_and_a_study_reads_them(user):
    chosen = "-T suite=calculation -T seeds=0-1,5 -T scenario=short.yaml -T out=mine"
    user.run(f"inspect eval ward_bench/ward --model {MODEL} {chosen} --epochs 2 --temperature 0.5")
    log = user.log()

    assert len(list((user.folder / "mine").glob("*/actions.jsonl"))) == len(log.samples) == 8
    for sample in log.samples:
        record = read(sample, "run.json")
        assert (record["scenario"], record["repeat"]) == (sample.id, sample.epoch)
        assert record["model"] == f"{MODEL} (temperature=0.5)"
        assert math.isnan(sample.scores["grade"].value["outcome"]) == (sample.id == "short")
    counted = {score.name: score.scored_samples for score in log.results.scores}
    assert counted == dict.fromkeys(SCORES, 4) | {"outcome": 3, "process": 3}
    user.regraded(log.samples[0])

    from ward_bench.study.episodes import read_episode

    attempt = read_episode(Path(log.samples[0].scores["grade"].metadata["folder"]))
    assert (attempt.reward, attempt.reason) == (
        log.samples[0].scores["grade"].value["reward"],
        None,
    )


@pytest.mark.skipif(not shutil.which("chromium"), reason="`make test-browser` installs Chromium")
def test_a_portal_task_has_a_browser(user):
    browse = [call("browser_go_to", address="/payer/"), call("browser_type")]
    user.play(in_turn(browse, call("browser_screenshot")), {"suite": "portal", "seeds": 0})

    page, refusal = results(user.server.requests[1])
    assert "link" in page
    assert refusal.startswith("Error: browser_type needs")
    assert "data:image/png" in json.dumps(user.server.requests[2]["messages"])


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        ({}, ["ward-24h"]),
        ({"scenario": ["ward-24h", "sepsis-24h"]}, ["ward-24h", "sepsis-24h"]),
        ({"seeds": 0, "tier": "hard", "hours": 24}, ["hard-24h-0"]),
        ({"suite": "retrieval", "seeds": ["1-2", 7]}, [f"retrieval-{n}" for n in (1, 2, 7)]),
    ],
)
def test_the_arguments_choose_the_samples(arguments, names):
    assert [sample.id for sample in ward(**arguments).dataset] == names


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"mode": "stale"}, "fresh or single"),
        ({"scenario": "ward-25h"}, "ward-25h"),
        ({"suite": "drils"}, "no suite"),
        ({"seeds": "9-1"}, "rising range"),
        ({"seeds": ""}, "not a seed"),
        ({"tier": "hard"}, "Give seeds too"),
        ({"suite": "drills", "hours": 24}, "not for a suite"),
        ({"suite": "drills", "seeds": [1, 1]}, "given 2 times"),
        ({"max_steps": 0}, "max_steps is a whole number"),
        ({"seeds": 1, "hours": "a day"}, "hours is a whole number"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(arguments, said):
    with pytest.raises(ValueError, match=said):
        ward(**arguments)
