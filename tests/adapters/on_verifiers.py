"""The adapter under the real `verifiers`, with a scripted model on loopback.

Run by `make test-verifiers`. Each run is the documented command, in a folder outside the checkout.
"""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.llm.scripted import DRIP, HANG, Http, Reference, call, ending, in_turn, serving, too_long
from ward_bench import Episode
from ward_bench.adapters.verifiers.taskset import WardTaskset, WardTasksetConfig
from ward_bench.runs.run_record import RunRecord

BIN = Path(sys.executable).parent
DOCS = Path(__file__).resolve().parents[2] / "docs" / "verifiers.md"
SHORT = "format: 1\nextends: ward-24h\nname: short\nbudget: {self_wakes: 1, wakes: 4}\nexpect: []\n"
HARNESS = "--env.taskset.scenario short.yaml --env.agent.harness.id ward-verifiers"
SECRET = "only-in-the-first-wake"


def documented(server, flags):
    """The command in the docs, aimed at our server, with `flags` in place of its scenario."""
    command = re.search(r"^vf-eval (.*\\\n)*.*", DOCS.read_text(), re.MULTILINE)[0]
    assert "--env.agent.runtime.type subprocess --no-push" in command
    assert "--client.base-url http://localhost:8080/v1" in command
    command = command.replace("\\\n", "").replace("http://localhost:8080/v1", server.url)
    return shlex.split(command.replace("--env.taskset.scenario ward-24h", flags))


def bare(home):
    """An environment with no key, proxy, login or PYTHONPATH."""
    return {"PATH": os.environ["PATH"], "HOME": str(home)}


def whole(completion):
    """The library wants every field that OpenAI sends, and the scripted server sends few."""
    completion["choices"][0]["index"] = 0
    if usage := completion.get("usage"):
        usage["total_tokens"] = usage["prompt_tokens"] + usage["completion_tokens"]
    return {"id": "1", "object": "chat.completion", "created": 0, "model": "script", **completion}


@pytest.fixture
def server():
    with serving() as server:

        class Whole(server.RequestHandlerClass):
            def _completion(self, request, reply):
                return whole(super()._completion(request, reply))

        server.RequestHandlerClass = Whole
        yield server


@pytest.fixture
def run(tmp_path):
    def run(program, *words):
        done = subprocess.run(
            [BIN / program, *words],
            cwd=tmp_path,
            env=bare(tmp_path),
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr[-3000:]
        return done.stdout

    return run


@pytest.fixture
def evaluate(server, run, tmp_path):
    def evaluate(script, flags="--env.taskset.scenario short.yaml"):
        (tmp_path / "short.yaml").write_text(SHORT)
        server.script = script
        run(*documented(server, flags))
        [path] = tmp_path.glob("outputs/*/traces.jsonl")
        return traces_in(path)

    return evaluate


@pytest.fixture
def regraded(run):
    def regraded(trace):
        folder = Path(trace["info"]["folder"])
        grade = json.loads(run("wardbench", "grade", folder, "--json"))
        assert grade == json.loads((folder / "grade.json").read_text())
        counts = "gates_fired", "tool_calls"
        scores = {name: value for name, value in trace["metrics"].items() if name not in counts}
        assert {"care", "reward", "strict_pass"} <= scores.keys()
        assert scores == {name: grade[name] for name in scores}
        return grade

    return regraded


def traces_in(path):
    return [trace for line in path.read_text().splitlines() for trace in json.loads(line)["traces"]]


def paid(trace):
    return {name: reward["score"] for name, reward in trace["rewards"].items() if reward}


def record(trace):
    return RunRecord.read(Path(trace["info"]["folder"]))


def causes(trace):
    lines = (Path(trace["info"]["folder"]) / "actions.jsonl").read_text().splitlines()
    return [line["cause"] for line in map(json.loads, lines) if line["type"] == "advance"]


def branches(trace):
    return len(trace["nodes"]) - len({node.get("parent") for node in trace["nodes"]} - {None})


def test_a_scripted_model_passes_ward_24h(evaluate, regraded, server, run):
    [trace] = evaluate(Reference(), "--env.taskset.scenario ward-24h")

    grade = regraded(trace)
    assert grade["strict_pass"] and paid(trace) == {"care": 1}
    direct = json.loads(run("wardbench", "run", "ward-24h", "--json"))
    assert grade["trace_hash"] == direct["trace_hash"]
    openings = [request for request in server.requests if len(request["messages"]) == 2]
    assert len(openings) == branches(trace) == grade["wakes"]
    assert (
        server.requests[1]["messages"][-1]["content"] == Episode("ward-24h").documents["manual.md"]
    )
    assert (record(trace).status, record(trace).tokens.total) == ("finished", server.billed)
    assert "site-packages" in run("python", "-c", "import ward_bench; print(ward_bench.__file__)")


def test_only_notes_outlive_a_wake(evaluate, regraded, server, run, tmp_path):
    keep = call("write_file", path="notes/a.md", text="Kept.")
    smuggle = call("write_file", path="notes/a.md", text=SECRET)
    replies = [
        [call("read_file", path=SECRET), keep, call("end_wake")],  # Refused, after a failure.
        [call("end_wake"), smuggle],
        call("read_file", path="notes/a.md"),
        "The second wake is over.",
        "The third wake is over.",
    ]
    [trace] = evaluate(in_turn(*replies))

    first, second, *later = server.requests
    assert SECRET in json.dumps(second) and SECRET not in json.dumps(later)
    assert [later[0], later[2], later[3]] == [first] * 3
    assert later[1]["messages"][-1]["content"] == "Kept."
    assert branches(trace) == 4
    grade = regraded(trace)
    assert paid(trace) == {"care": grade["care"]} and not grade["strict_pass"]

    [source] = tmp_path.glob("outputs/*")
    flags = ["--taskset.task.score", "reward", "--taskset.task.gate-penalty", "0.25"]
    run(
        "vf-replay",
        source,
        "--no-rich",
        "--taskset.id",
        "ward-verifiers",
        *flags,
        "--output-dir",
        "again",
    )
    [again] = traces_in(next(tmp_path.glob("again/**/traces.jsonl")))
    fired = sum(gate["fired"] for gate in grade["gates"])
    assert fired and paid(again) == {"reward": pytest.approx(grade["share"] - 0.25 * fired)}


def test_single_mode_is_one_branch(evaluate, regraded, server):
    flags = (
        "--env.taskset.scenario short.yaml --env.taskset.mode single "
        "--env.agent.harness.id ward-verifiers --env.agent.harness.max-steps 2"
    )
    [trace] = evaluate(in_turn(call("end_wake"), call("ward_status"), call("ward_census")), flags)

    assert causes(trace) == ["wait", "failed", "exit", "exit"]
    assert branches(trace) == 1
    assert "its steps ran out" in server.requests[3]["messages"][-1]["content"]
    regraded(trace)


def test_mistakes_cost_a_wake_at_most_and_a_limit_is_scored(evaluate, regraded, server):
    malformed = {"type": "function", "function": {"name": "ward_chart", "arguments": "{"}}
    cut = {"message": {"role": "assistant", "content": "Hm"}, "finish_reason": "length"}
    replies = [
        malformed,
        Http(200, whole({"choices": [cut]})),
        too_long(),
        call("ward_status"),
    ]
    flags = "--env.taskset.scenario short.yaml --env.agent.max-turns 3"
    [trace] = evaluate(in_turn(*replies), flags)

    assert server.requests[1]["messages"][-1]["content"].startswith("Error: ")
    assert "cut off" in server.requests[2]["messages"][-1]["content"]
    assert server.requests[3] == server.requests[0]
    assert (trace["stop_condition"], causes(trace)) == ("max_turns", ["failed"])
    assert paid(trace) == {"care": regraded(trace)["care"]}
    assert record(trace).status == "interrupted"


@pytest.mark.parametrize(
    ("then", "flags"),
    [
        (Http(401, "No such key"), ""),
        (ending("content_filter"), ""),
        (ending("content_filter"), "--env.agent.max-turns 3"),
        (ending("insufficient_system_resource"), "--env.agent.harness.retries 0"),
        (Http(503, "Busy"), "--env.agent.timeout.rollout 8"),
        (DRIP, "--env.agent.harness.retries 0 --env.agent.harness.request-seconds 4"),
    ],
)
def test_an_outage_has_no_reward_and_keeps_its_log(evaluate, then, flags):
    replies = iter(["Done."])
    [trace] = evaluate(lambda _: next(replies, then), f"{HARNESS} {flags}")

    assert not trace["ok"] and not paid(trace)
    assert (record(trace).status, causes(trace)) == ("infrastructure_failure", ["exit"])


def test_a_providers_slip_costs_no_wake_and_is_counted(evaluate, server):
    half = {"id": "a", "type": "function", "function": {"name": "ward_chart", "arguments": '{"p'}}
    replies = [
        ending("insufficient_system_resource"),
        ending("content_filter"),
        ending("stop", 4096, content="", reasoning_content="Hm."),
        ending("length", tool_calls=[half]),
        Http(500, {"error": {"message": "invalid character ']' after object key:value pair"}}),
        ending("stop", 500, tool_calls=[{**call("ward_status"), "id": "b"}]),
        Http(400, {"error": {"message": "Your request exceeded model token limit: 262144"}}),
    ]
    [trace] = evaluate(in_turn(*replies))

    sent = [request["messages"] for request in server.requests]
    assert sent[1] == sent[0]
    told = ["content filter", "only reasoning", "cut off at the length", "could not be read"]
    assert all(words in last["content"] for words, (*_, last) in zip(told, sent[2:6], strict=True))
    assert paid(trace) and causes(trace) == ["failed", "exit", "exit", "exit"]
    events = "content_filter only_reasoning cut_off unparsed_call prompt_cut overflow"
    assert record(trace).events == trace["info"]["events"] == dict.fromkeys(events.split(), 1)


def test_ctrl_c_keeps_the_log(server, tmp_path):
    replies = iter(["Done."])

    def script(request):
        if reply := next(replies, None):
            return reply
        running.send_signal(signal.SIGINT)
        return HANG

    server.script = script
    words = documented(server, "--env.taskset.scenario ward-24h")
    running = subprocess.Popen([BIN / words[0], *words[1:]], cwd=tmp_path, env=bare(tmp_path))

    assert running.wait() == 130
    [folder] = tmp_path.glob("runs/verifiers/*")
    assert RunRecord.read(folder).status == "interrupted"
    assert Episode.from_log(folder / "actions.jsonl").wake == 2


def test_a_suite_in_groups_paid_by_outcome_says_that_no_tool_was_called(
    evaluate, regraded, tmp_path
):
    flags = "--env.taskset.suite drills --env.taskset.seeds 0-1 --env.taskset.task.score outcome"
    traces = evaluate(in_turn(), f"{flags} -r 2")

    names = sorted(trace["task"]["data"]["name"] for trace in traces)
    assert names == ["drills-0", "drills-0", "drills-1", "drills-1"]
    assert len({trace["info"]["folder"] for trace in traces}) == 4
    assert paid(traces[0]) == {"outcome": regraded(traces[0])["outcome"]}
    assert traces[0]["metrics"]["tool_calls"] == record(traces[0]).tool_calls == 0
    assert traces[0]["info"]["warnings"][0].startswith("The model called no tool")
    assert any("called no tool" in log.read_text() for log in tmp_path.glob("outputs/**/*.log"))


def test_a_stretch_of_a_generated_ward(evaluate, regraded, server):
    flags = "--env.taskset.seeds 7 --env.taskset.hours 24 --env.taskset.stretch 2:2"
    [trace] = evaluate(in_turn(call("read_file", path="notes/")), flags)

    assert regraded(trace)["scenario"] == "standard-24h-7"
    assert "notes/" in server.requests[1]["messages"][-1]["content"]
    assert record(trace).status == "finished" and "stretch=2:2" in record(trace).settings


@pytest.mark.parametrize("given", [{"scenario": "ward-24h"}, {"seeds": 3}, {"suite": "retrieval"}])
def test_a_task_crosses_to_a_trainers_worker_as_json(given):
    task = next(iter(WardTaskset(WardTasksetConfig(**given))))
    arrived = type(task.data).model_validate_json(task.data.model_dump_json())

    assert arrived.episode().scenario.name == task.data.name


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, "nothing to play"),
        ({"scenario": "ward-25h"}, "ward-25h"),
        ({"scenario": "ward-24h", "suite": "portal"}, "needs a browser"),
        ({"seeds": "5-1"}, "rising range"),
        ({"seeds": [1, 1]}, "2 times"),
        ({"suite": "drill"}, "no suite"),
        ({"suite": "drills", "tier": "hard"}, "not for a suite"),
        ({"suite": "portal"}, "needs a browser"),
        ({"suite": "drills", "stretch": "0:1"}, "played whole"),
        ({"scenario": "ward-24h", "stretch": "8"}, "START:HOURS"),
        ({"scenario": "ward-24h", "stretch": "20:8"}, "24 hours"),
        ({"scenario": "ward-24h", "task": {"score": "outcome"}}, "Only a short task"),
        ({"scenario": "ward-24h", "task": {"gate_penalty": 1}}, "takes no gate_penalty"),
    ],
)
def test_a_bad_choice_is_refused_before_any_rollout(given, cause):
    with pytest.raises(ValueError, match=cause):
        list(WardTaskset(WardTasksetConfig(**given)))
