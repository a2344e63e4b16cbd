"""What particular providers need, and the estimate that comes before any request."""

import json

import pytest
from click.testing import CliRunner
from openai.types.responses import FunctionTool, Response, ResponseInputItem
from pydantic import TypeAdapter

from tests.llm.scripted import Http, call, in_turn
from tests.training.support import Here
from ward_bench.agents.llm.responses import request_of
from ward_bench.cli import main
from ward_bench.runs.folder import OutageError

THOUGHT = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"}
CALL = {"type": "function_call", "id": "fc_1", "call_id": "c1", "name": "ward_chart"}
CALL["arguments"] = '{"patient": "P1"}'
DONE = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed"}
DONE["content"] = [{"type": "output_text", "text": "Done.", "annotations": []}]


def response(*output, status="completed"):
    """Checked against the `openai` package's own type."""
    usage = {"input_tokens": 9000, "output_tokens": 10, "total_tokens": 9010}
    usage["input_tokens_details"] = {"cached_tokens": 20, "cache_write_tokens": 0}
    usage["output_tokens_details"] = {"reasoning_tokens": 5}
    made = {"id": "r", "object": "response", "created_at": 0, "model": "script", "tools": []}
    made |= {"parallel_tool_calls": True, "tool_choice": "auto", "usage": usage}
    made |= {"status": status, "output": list(output)}
    Response.model_validate(made)
    return made


def responding(*replies):
    left = iter(replies)
    return lambda request: next(left, response(DONE))


def test_the_responses_api_gets_its_own_items_back_even_after_a_stop(play, server, folder):
    failed = response(status="failed")
    with pytest.raises(OutageError, match="broke off"):
        play(responding(response(THOUGHT, CALL), failed), api="responses", retries=0)
    first, second = server.requests
    play(responding(response(THOUGHT, status="incomplete")), api="responses")

    assert server.requests[0] == second
    *same, result = second["input"]
    assert same == [*first["input"], THOUGHT, CALL]
    assert result["call_id"] == "c1" and "P1" in result["output"]
    assert (first["store"], first["include"]) == (False, ["reasoning.encrypted_content"])
    assert [item["role"] for item in server.requests[1]["input"][5:]] == ["assistant", "user"]
    TypeAdapter(list[ResponseInputItem]).validate_python(server.requests[1]["input"])
    assert {FunctionTool.model_validate(tool).strict for tool in first["tools"]} == {False}
    assert folder.causes == ["exit"] * 4
    assert folder.record.tokens.model_dump() == {"input": 63_000, "output": 70, "cached": 140}


def test_a_screenshot_reaches_the_responses_api():
    parts = [{"type": "image_url", "image_url": {"url": "data:,"}}, {"type": "text", "text": "a"}]
    items = request_of({"messages": [{"role": "user", "content": parts}]})["input"]
    [read] = TypeAdapter(list[ResponseInputItem]).validate_python(items)
    assert (read.content[0].image_url, read.content[1].text) == ("data:,", "a")


def test_every_form_of_reasoning_goes_back(play, server):
    block = {"type": "thinking", "thinking": "Hm.", "signature": "s"}
    thought = {"content": [block], "reasoning": "Hm.", "thinking_blocks": [block]}
    thought["tool_calls"] = [{**call("ward_status"), "id": "a"}]
    play(in_turn(Http(200, {"choices": [{"message": {**thought, "refusal": None}}]})))

    assert server.requests[1]["messages"][2] == {"role": "assistant", **thought}


def test_cache_markers_are_on_the_opening_and_the_end_and_change_no_text(play, server, tmp_path):
    calls = call("ward_status"), call("ward_census")
    play(in_turn(*calls), into=tmp_path / "plain")
    plain = server.requests[2]["messages"]
    play(in_turn(*calls), cache_markers=True)
    marked = server.requests[2]["messages"]

    assert [n for n, each in enumerate(marked) if "cache_control" in json.dumps(each)] == [1, 5]
    assert [m["content"] and m["content"][0]["text"] for m in marked] == [
        m["content"] for m in plain
    ]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("run", "about 1,400,000 input tokens. "),
        ("run --stretch 0:6 --set price.input=2 --set price.output=8", "tokens, or $0.69 before"),
        ("batch --repeats 2 --token-budget 300000", "about 600,000 input tokens over 2 episodes"),
    ],
)
def test_the_likely_use_is_told_even_if_no_request_succeeds(
    server, short, folder, monkeypatch, words, said
):
    monkeypatch.setattr("ward_bench.batch.pool.LocalPool", Here)
    server.script = lambda request: Http(401)
    model = ["--agent", "llm", "--model", "script", "--out", str(folder.path)]
    assert said in CliRunner().invoke(main, [*words.split(), short, *model]).stderr
