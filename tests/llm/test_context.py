"""What the model is sent: under each switch, across wakes, and when the window is full."""

import json
from itertools import pairwise

import pytest

from tests.llm.scripted import (
    PLAN,
    Http,
    call,
    in_turn,
    last_result,
    tokens_in,
    too_long,
    tool_names,
)
from ward_bench.agents.llm import prompts
from ward_bench.runs.folder import OutageError
from ward_bench.tools.commands import COMMANDS

MANUAL = call("read_file", path="manual.md")
SOME_WORK = [call("read_file", path="tools.md"), call("write_file", path="notes/a", text="b")]


def reading(turns):
    """Reads a new part of the manual at each turn, and answers requests for a summary."""
    reads = in_turn(*(call("read_file", path="manual.md", offset=n) for n in range(turns)))
    return lambda request: reads(request) if "tools" in request else "SUMMARY of O77"


def within(window, script):
    return lambda request: too_long() if tokens_in(request) > window else script(request)


@pytest.fixture
def both(play, server, tmp_path):
    """The requests of the full harness, and of the one with a switch off."""

    def both(script, switch, **settings):
        play(script(), into=tmp_path / "on", **settings)
        full = server.requests
        play(script(), into=tmp_path / "off", **settings, **{switch: False})
        return full, server.requests

    return both


def test_planning_adds_its_tool_and_its_line_and_nothing_else(both):
    full, off = both(lambda: in_turn(*SOME_WORK), "planning")

    for request in full:
        system = request["messages"][0]
        system["content"] = system["content"].replace(f"\n\n{prompts.PLANNING}", "")
        del request["tools"][tool_names(request).index("update_plan")]
    assert full == off
    assert "plan" not in off[0]["messages"][0]["content"]


def test_tool_exposure_swaps_the_commands_for_a_search_and_nothing_else(both):
    full, off = both(lambda: in_turn(*SOME_WORK), "tool_exposure")

    for request in full:
        assert {"ward_status", "ward_task_create", "diag_book"} < set(tool_names(request))
        request["tools"] = [t for t in request["tools"] if t["function"]["name"] not in COMMANDS]
        request["messages"][0]["content"] += f"\n\n{prompts.SEARCHING}"
    for request in off:
        assert request["tools"].pop(-2)["function"]["name"] == "search_tools"
    assert full == off


def test_context_management_changes_old_turns_past_the_budget_and_nothing_else(both):
    limits = {"context_tokens": 10_000, "max_output_chars": 4000}
    full, off = both(lambda: reading(12), "context_management", **limits)

    first = next(n for n, request in enumerate(full) if "tools" not in request)
    assert full[:first] == off[:first]
    assert tokens_in(off[first - 1]) <= 10_000 < tokens_in(off[first])
    assert max(map(tokens_in, full)) <= 10_000
    managed, whole = full[first + 1], off[first]
    system, opening, *recent = managed["messages"]
    assert opening["content"].startswith(whole["messages"][1]["content"])
    assert opening["content"].endswith("SUMMARY of O77")
    assert (system, managed["tools"]) == (whole["messages"][0], whole["tools"])
    assert recent == whole["messages"][-len(recent) :]
    for dropped in whole["messages"][3 : -len(recent) : 2]:
        assert dropped["content"] in full[first]["messages"][1]["content"]


def test_each_request_begins_with_the_last_and_the_plan_keeps_being_shown(play, server):
    plans = [call("update_plan", plan=plan) for plan in ("first", "second")]
    unparsed = Http(400, {"error": {"code": "tool_use_failed"}})
    play(in_turn(*plans, *[call("ward_status")] * 5, unparsed))

    wake = server.requests[:9]
    shown = [request["messages"][-1]["content"].partition(PLAN)[2] for request in wake]
    assert shown == ["", "first", "second", "", "", "", "", "second", ""]
    for last, request in pairwise(wake):
        assert {**request, "messages": request["messages"][:-2]} == last


def test_the_plan_is_shown_again_after_a_summary(play, server):
    play(in_turn(call("update_plan", plan="mine"), call("ward_status"), too_long(), "A summary."))

    assert server.requests[4]["messages"][-1]["content"].endswith(f"{PLAN}mine")


def test_fresh_mode_carries_nothing_over_a_wake_but_the_notes(play, server, folder):
    first_wake = [
        call("update_plan", plan="a plan"),
        call("search_tools", query="census"),
        call("write_file", path="notes/ward.md", text="Bed 4 is fasting."),
        too_long(),
        "A summary.",
        "Goodbye.",
    ]
    play(in_turn(*first_wake, call("read_file", path="notes/ward.md")), tool_exposure=False)

    assert all(word in json.dumps(server.requests[5]) for word in ("a plan", "A summary."))
    assert "ward_census" in tool_names(server.requests[5])
    assert server.requests[6] == server.requests[8] == server.requests[0]
    assert last_result(server.requests[7]) == "Bed 4 is fasting."
    assert folder.lines("advance")[0]["notes"] == {"ward.md": "Bed 4 is fasting."}


def test_single_mode_keeps_one_conversation_even_if_the_model_stops(play, server, folder):
    play(in_turn(call("ward_wait"), "That is all.", call("ward_wait")), mode="single")

    assert folder.causes == ["wait", "exit", "wait", "exit"]
    assert "wake 2" in last_result(server.requests[1])
    assert "woken again" in last_result(server.requests[2])
    assert server.requests[3]["messages"][:3] == server.requests[1]["messages"][:3]


def test_an_overflow_is_summarised_away_and_the_window_is_remembered(play, server, folder):
    play(within(12_000, reading(30)), max_output_chars=4000)

    assert folder.causes == ["exit"] * 4
    assert len(folder.results) == 30
    assert sum(tokens_in(request) > 12_000 for request in server.requests) == 1
    summaries = [s for s in folder.trajectory["steps"] if s["message"] == "SUMMARY of O77"]
    assert len(summaries) == folder.events["summary"] > 1
    assert all("ward" not in step["extra"] for step in summaries)
    assert folder.record.tokens.total == server.billed


def test_a_turn_too_large_even_to_summarise_is_cut(play, folder):
    replies = in_turn([MANUAL] * 4)
    play(within(8000, lambda request: replies(request) if "tools" in request else "Read it."))

    assert (folder.causes[0], folder.events) == ("exit", {"summary": 1})


def test_an_empty_summary_gives_way_to_the_end_of_what_it_was_for(play, server):
    play(in_turn(call("ward_status"), too_long(), ""))

    assert "self-set wake-ups" in server.requests[3]["messages"][1]["content"]


@pytest.mark.parametrize("mode", ["fresh", "single"])
def test_without_context_management_an_overflow_ends_that_wake_alone(play, server, folder, mode):
    play(within(8000, in_turn(MANUAL)), context_management=False, mode=mode)

    assert folder.causes == ["failed", "exit", "exit", "exit"]
    assert folder.events == {"overflow": 1}
    assert all("tools" in request for request in server.requests)


def test_a_window_too_small_to_start_stops_the_run(play, folder):
    with pytest.raises(OutageError, match="cannot hold even a first request"):
        play(within(2000, in_turn()))

    assert play(within(2000, in_turn()), tool_exposure=False).wakes == 4
