"""A provider's failure never becomes the model's score, through either API.

The error texts and finish reasons are as the providers' users have reported them.
"""

import json
from itertools import chain, repeat

import pytest
from click.testing import CliRunner

from tests.llm.scripted import DRIP, Http, call, ending, in_turn, tokens_in
from tests.llm.test_providers import CALL, DONE, THOUGHT, response
from tests.training.support import Here
from ward_bench.agents.llm import Settings, endpoint, prompts
from ward_bench.agents.llm.faults import ContextFullError, LostReplyError, UnparsedCallError
from ward_bench.cli import main
from ward_bench.runs.folder import OutageError

STATUS = {**call("ward_status"), "id": "a"}
HALF = '{"path": "notes/a.md", "text": "Give P1'
HALF_CALL = {"id": "b", "type": "function", "function": {"name": "write_file", "arguments": HALF}}
WRITTEN = '<tool_call>\n{"name": "ward_status", "arguments": {}}\n</tool_call>'
BOTH = pytest.mark.parametrize("api", ["chat", "responses"])


def refused(status, message, **more):
    return Http(status, {"error": {"message": message, **more}})


def incomplete(reason, *output):
    return {**response(*output, status="incomplete"), "incomplete_details": {"reason": reason}}


def thought(text):
    return {**THOUGHT, "content": [{"type": "reasoning_text", "text": text}]}


def said(text):
    return {**DONE, "content": [{"type": "output_text", "text": text, "annotations": []}]}


def told(request):
    last = (request.get("messages") or request["input"])[-1]
    return last.get("content") or last["output"]


@pytest.fixture
def give(play):
    """Plays these replies, and then ends every wake at once."""

    def give(api, *replies, **settings):
        left = chain(replies, repeat("Done." if api == "chat" else response(DONE)))
        return play(lambda _: next(left), api=api, **settings)

    return give


@pytest.fixture
def ask(server):
    def ask(api, reply, **settings):
        server.script = lambda _: reply
        settings = Settings(scenario="", model="script", api=api, retries=0, **settings)
        asking = endpoint.Endpoint(settings)
        try:
            return asking.ask({"messages": [{"role": "user", "content": "Hello."}]}, print)
        finally:
            asking.close()

    return ask


@pytest.mark.parametrize(
    ("api", "reply"),
    [
        ("chat", ending("insufficient_system_resource", 9000, content="")),
        ("responses", incomplete("insufficient_system_resource")),
    ],
)
def test_a_run_of_broken_replies_is_retried_and_then_has_no_score(give, server, folder, api, reply):
    with pytest.raises(OutageError, match=r"3 times running.*insufficient_system_resource"):
        give(api, reply, reply, reply, retries=2)

    assert server.requests == [server.requests[0]] * 3
    assert folder.record.status == "infrastructure_failure"
    assert folder.record.tokens.total == 3 * 9010  # They were paid for.
    assert not (folder.path / "grade.json").exists()
    give(api, reply)
    assert (len(server.requests), folder.causes) == (5, ["exit"] * 4)


@pytest.mark.parametrize(
    ("api", "reply"),
    [
        ("chat", ending("abort", content="I will now")),
        ("chat", ending("aborted", tool_calls=[STATUS])),
        ("chat", ending("network_error")),
        ("chat", ending("OTHER")),
        ("chat", ending("unheard_of", tool_calls=[HALF_CALL])),
        ("chat", ending(None, content="")),
        ("responses", incomplete("interrupted", said("I will now"))),
        ("responses", response(status="cancelled")),
        ("responses", {"output": []}),
    ],
)
def test_any_reply_that_did_not_stop_normally_is_an_outage(ask, api, reply):
    with pytest.raises(OutageError, match="broke off"):
        ask(api, reply)


@pytest.mark.parametrize("reason", ["stop", "STOP", "eos", "eos_token", "end_turn", "", None])
def test_each_word_for_a_normal_stop_is_taken(ask, reason):
    assert ask("chat", ending(reason, content="Done.")).message.text == "Done."


def test_whole_calls_are_taken_under_an_unknown_finish_reason(ask):
    assert ask("chat", ending("unheard_of", tool_calls=[STATUS])).message.tool_calls


def bare(**choice):
    return Http(200, {"choices": [choice]})


MALFORMED = "MALFORMED_FUNCTION_CALL"
FILTERED = [
    ("chat", ending("content_filter")),
    ("responses", incomplete("content_filter", said("Give"))),
]


@pytest.mark.parametrize(
    ("api", "reply", "event"),
    [
        ("chat", bare(finish_reason="content_filter: PROHIBITED_CONTENT"), "content_filter"),
        ("chat", ending("SAFETY"), "content_filter"),
        ("chat", ending("sensitive", content="Give"), "content_filter"),
        ("chat", refused(400, "Input data may…", code="data_inspection_failed"), "content_filter"),
        ("responses", refused(400, "It was filtered.", code="content_filter"), "content_filter"),
        ("chat", ending(f"function_call_filter: {MALFORMED}"), "unparsed_call"),
        ("chat", bare(finish_reason="error", native_finish_reason=MALFORMED), "unparsed_call"),
        ("chat", ending("tool_calls", tool_calls=[]), "unparsed_call"),
    ],
)
def test_a_filter_and_a_malformed_call_are_known_in_each_wording(ask, api, reply, event):
    with pytest.raises(LostReplyError) as lost:
        ask(api, reply)

    assert lost.value.event == event


@pytest.mark.parametrize(("api", "reply"), FILTERED)
def test_a_filter_is_counted_costs_no_step_and_stops_the_run_if_it_goes_on(
    give, server, folder, api, reply
):
    with pytest.raises(OutageError, match="content filter"):
        give(api, *[reply] * 6, max_steps=1)
    assert folder.record.status == "infrastructure_failure"
    assert "content filter" in told(server.requests[1])
    give(api, reply, max_steps=1)

    assert (folder.causes, folder.events) == (["exit"] * 4, {"content_filter": 7})
    assert folder.record.events == folder.events


@BOTH
@pytest.mark.parametrize(
    "message",
    [
        "XML syntax error on line 7: expected element name after <",
        "failed to parse XML: XML syntax error on line 1: element <tool_call> closed by </arg>",
        "expected element type <function> but have <parameter>",
        "failed to parse JSON: unexpected end of JSON input",
        "invalid character ']' after object key:value pair",
    ],
)
def test_ollamas_500_for_a_call_is_the_models_error(ask, api, message):
    with pytest.raises(UnparsedCallError):
        ask(api, refused(500, message, type="api_error"))


@BOTH
def test_the_model_is_told_of_a_call_that_ollama_could_not_parse(give, server, folder, api):
    give(api, refused(500, "XML syntax error on line 115: unexpected EOF"), retries=0)

    assert "could not be read" in told(server.requests[1])
    assert (folder.causes, folder.events) == (["exit"] * 4, {"unparsed_call": 1})


@pytest.mark.parametrize(
    "reply",
    [
        refused(500, "invalid character '<' looking for beginning of value"),
        refused(500, "unexpected end of JSON input", code="bad_response_body"),
        refused(500, "unexpected end of JSON input"),
        refused(400, "invalid character 'x' looking for beginning of value"),
        refused(500, "Connection error. context_window_fallbacks=None"),
        refused(413, "Request too large on tokens per minute", code="rate_limit_exceeded"),
    ],
)
def test_a_gateways_own_trouble_is_not_taken_for_the_models(ask, reply):
    with pytest.raises(OutageError):
        ask("chat", reply)


@pytest.mark.parametrize(
    ("api", "reply", "event"),
    [
        ("chat", ending("stop", content="\n", reasoning_content="Hm."), "only_reasoning"),
        ("chat", ending("stop", content="<think>Hm.</think>"), "only_reasoning"),
        ("chat", ending("stop", content=[{"type": "thinking", "thinking": "a"}]), "only_reasoning"),
        ("chat", ending("stop", content="I will look.", reasoning=WRITTEN), "call_in_reasoning"),
        ("chat", ending("stop", content=WRITTEN), "call_in_text"),
        ("responses", response(THOUGHT), "only_reasoning"),
        ("responses", response(thought(WRITTEN), said("I will look.")), "call_in_reasoning"),
        ("responses", response(said("<function=ward_status>\n</function>")), "call_in_text"),
    ],
)
def test_a_reply_that_the_parser_may_have_missed_does_not_end_the_wake(
    give, server, folder, api, reply, event
):
    give(api, reply)

    assert "nothing was run" in told(server.requests[1])
    assert (folder.causes, folder.events) == (["exit"] * 4, {event: 1})
    assert "tool parser" in folder.record.warnings[-1]


def test_reasoning_before_a_last_word_ends_the_wake_and_silence_is_counted(give, server, folder):
    give("chat", ending("stop", content="Done.", reasoning="No tool call."), ending("stop"))

    assert (len(server.requests), folder.events) == (4, {"empty_reply": 1})


@pytest.mark.parametrize(
    ("api", "reply"),
    [
        ("chat", ending("length", tool_calls=[STATUS, HALF_CALL])),
        ("chat", ending("max_tokens", tool_calls=[STATUS, HALF_CALL])),
        ("responses", incomplete("max_output_tokens", CALL, {**CALL, **HALF_CALL["function"]})),
    ],
)
def test_a_call_that_was_cut_off_is_said_to_be(give, folder, api, reply):
    give(api, reply)

    whole, cut = folder.results
    assert not whole.startswith("Error")
    assert "cut off at the length limit" in cut and "JSON" not in cut
    assert folder.events == {"cut_off": 1}


def test_a_call_cut_before_its_arguments_is_not_run(give, folder):
    begun = {"id": "a", "function": {"name": "ward_wait", "arguments": ""}}
    give("chat", ending("length", tool_calls=[begun]), mode="single")

    assert (folder.results, folder.causes) == ([prompts.CALL_CUT_OFF], ["exit"] * 4)


@BOTH
@pytest.mark.parametrize(
    "message",
    [
        "Invalid request: Your request exceeded model token limit: 262144 (requested: 269030)",
        "Input length (69970 tokens) exceeds the maximum allowed length (53050 tokens).",
        "Range of input length should be [1, 129024]",
        "prompt token count of 12000 exceeds the limit of 8000",
        "tokens in request more than max tokens allowed",
        "Prompt 超长",
    ],
)
def test_an_overflow_is_known_in_each_providers_words(ask, api, message):
    with pytest.raises(ContextFullError):
        ask(api, refused(400, message))


@pytest.mark.parametrize(
    ("api", "reply"),
    [
        ("chat", ending("model_context_window_exceeded")),
        ("chat", ending("model_length")),
        (
            "responses",
            {"status": "failed", "output": [], "error": {"code": "context_length_exceeded"}},
        ),
    ],
)
def test_an_overflow_may_come_with_status_200(ask, api, reply):
    with pytest.raises(ContextFullError):
        ask(api, reply)


@BOTH
def test_a_server_that_cuts_the_prompt_is_warned_of(play, folder, api):
    def script(request):
        sent = request.get("messages") or request["input"]
        read = call("read_file", path="manual.md", offset=len(sent))
        if api == "chat":
            calls = [{**read, "id": "a"}] if len(sent) < 5 else None
            return ending("stop", 4096, content="Done.", tool_calls=calls)
        reply = response({**CALL, **read["function"]} if len(sent) < 5 else DONE)
        return {**reply, "usage": {"input_tokens": 4096}}

    play(script, api=api)

    assert folder.events["prompt_cut"] >= 4
    [warning] = folder.record.warnings
    assert "far fewer prompt tokens" in warning


def test_reasoning_that_the_server_drops_from_a_prompt_is_no_cut(play, folder):
    def script(request):
        kept = [{**message, "reasoning": None} for message in request["messages"]]
        calls = [STATUS] if len(kept) == 2 else None
        counted = tokens_in({**request, "messages": kept})
        return ending("stop", counted, content="So.", reasoning="Hm. " * 20_000, tool_calls=calls)

    play(script)

    assert (folder.events, folder.record.warnings) == ({}, [])


@BOTH
def test_keep_alive_bytes_do_not_hold_a_request_open(ask, api):
    with pytest.raises(OutageError, match=r"No answer in 0\.3 s"):
        ask(api, DRIP, request_seconds=0.3)


@pytest.mark.parametrize("command", ["run", "batch"])
def test_a_run_with_no_tool_call_says_so_first(short, folder, monkeypatch, command):
    monkeypatch.setattr("ward_bench.batch.pool.LocalPool", Here)
    words = [command, short, "--agent", "llm", "--model", "script", "--out", str(folder.path)]
    output = CliRunner().invoke(main, words).output

    assert output.index("The model called no tool") < output.lower().index("reward")
    [path] = folder.path.rglob("run.json")
    record = json.loads(path.read_text())
    assert record["tool_calls"] == 0
    assert record["warnings"][0].startswith("The model called no tool")
    if command == "batch":
        [episode] = json.loads(CliRunner().invoke(main, [*words, "--json"]).stdout)["episodes"]
        assert episode["warnings"] == record["warnings"]


def test_a_run_whose_every_call_was_cut_off_called_no_tool(give, folder):
    give("chat", ending("length", tool_calls=[HALF_CALL]))

    assert folder.record.tool_calls == 0
    assert folder.record.warnings[0].startswith("The model called no tool")


def test_a_run_with_a_tool_call_has_no_warning(play, folder):
    play(in_turn(call("ward_status")))

    assert (folder.record.tool_calls, folder.record.warnings) == (1, [])
