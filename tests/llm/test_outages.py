"""An endpoint's trouble never costs the model a wake, and a stopped run goes on where it was."""

import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.llm.scripted import DROP, HANG, Http, call, in_turn, last_result
from ward_bench.agents.llm import BudgetSpentError, Settings, endpoint, play_episode, prompts
from ward_bench.agents.llm.faults import ContextFullError
from ward_bench.agents.llm.state import State
from ward_bench.runs.folder import FolderError, OutageError

DOWN = Http(503, "Overloaded")
WORK = [
    call("ward_orders_acknowledge", orders=["O1"]),
    call("write_file", path="notes/a.md", text="one"),
    call("update_plan", plan="a plan"),
    "Done.",
    call("write_file", path="notes/b.md", text="two"),
    call("ward_orders_acknowledge", orders=["O2"]),
    call("read_file", path="notes"),
]


@pytest.fixture
def waits(monkeypatch):
    """Waiting is skipped, but moves the harness's clock."""
    waits = []
    clock = SimpleNamespace(sleep=waits.append, monotonic=lambda: time.monotonic() + sum(waits))
    monkeypatch.setattr(endpoint, "time", clock)
    return waits


@pytest.fixture
def ask(server):
    def ask(*replies, **settings):
        server.script = in_turn(*replies)
        with closing(
            endpoint.Endpoint(Settings(scenario="", model="script", **settings))
        ) as asking:
            return asking.ask({"messages": [{"role": "user", "content": "Hello."}]}, print)

    return ask


def test_passing_trouble_is_retried_with_backoff_and_off_the_clock(play, server, folder, waits):
    troubles = [
        Http(429, {"error": {"message": "Slow down"}}, {"Retry-After": "90"}),
        Http(500, "Oops"),
        DROP,
        Http(200, "<html>A proxy's page</html>"),
        Http(200, {"error": {"message": "Upstream failed"}}),
    ]
    play(in_turn(*troubles, *WORK), retry_seconds=1, wake_seconds=60)

    assert server.requests[:6] == [server.requests[0]] * 6
    assert waits[0] == 90
    assert all(0.75 * 2**n <= wait <= 2**n for n, wait in enumerate(waits[1:], 1))
    assert folder.causes == ["exit"] * 4
    assert folder.record.tokens.total == server.billed


def test_a_request_that_times_out_is_made_again(play, server, folder):
    play(in_turn(HANG), request_seconds=1)

    assert server.requests[0] == server.requests[1]
    assert folder.causes == ["exit"] * 4


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (Http(401, "No"), r"\$OPENAI_API_KEY"),
        (Http(404, "No"), "model's name"),
        (Http(400, "Unsupported parameter"), "Unsupported parameter"),
        (Http(429, {"error": {"code": "insufficient_quota"}}), "insufficient_quota"),
        (Http(429, "Tomorrow", {"Retry-After": "86400"}), "Tomorrow"),
    ],
)
def test_trouble_that_waiting_cannot_mend_stops_at_once(ask, server, waits, reply, said):
    with pytest.raises(OutageError, match=said):
        ask(reply)

    assert (len(server.requests), waits) == (1, [])


@pytest.mark.parametrize(
    ("status", "error"),
    [
        (400, {"code": "context_length_exceeded"}),
        (
            400,
            {"message": "request (9030 tokens) exceeds the available context size (8192 tokens)"},
        ),
        (400, {"message": "prompt is too long: 210000 tokens > 200000 maximum"}),
        (400, {"message": "The input token count (2000000) exceeds the maximum"}),
        (500, {"message": "Context size has been exceeded."}),
        (413, {}),
    ],
)
def test_a_full_context_is_known_in_each_wording(ask, status, error):
    with pytest.raises(ContextFullError):
        ask(Http(status, {"error": error}))


@pytest.mark.parametrize("mode", ["fresh", "single"])
def test_a_run_stopped_at_every_step_ends_as_one_never_stopped(
    play, server, folder, tmp_path, mode
):
    play(in_turn(*WORK), into=tmp_path / "whole", mode=mode)
    whole, billed, answered = server.requests, server.billed, []

    for reply in WORK:
        with pytest.raises(OutageError, match="failed 2 times running"):
            play(in_turn(reply, DOWN, DOWN), mode=mode, retries=1)
        assert folder.record.status == "infrastructure_failure"
        assert "Overloaded" in folder.record.reason
        assert not (folder.path / "grade.json").exists()
        answered.append(server.requests[0])
    play(in_turn(), mode=mode)

    assert answered + server.requests == whole
    log = (folder.path / "actions.jsonl").read_bytes()
    assert log == (tmp_path / "whole" / "actions.jsonl").read_bytes()
    assert folder.record.tokens.total == billed
    steps = folder.trajectory["steps"]
    assert [step["step_id"] for step in steps] == list(range(1, len(steps) + 1))
    assert sum(step["source"] == "agent" for step in steps) == len(whole)


def test_an_interrupted_run_keeps_the_notes_of_its_wake(play, server, short, folder):
    def interrupt(episode, note):
        if "b.md" in episode.notes:
            raise KeyboardInterrupt

    server.script = in_turn(*WORK)
    with pytest.raises(KeyboardInterrupt):
        play_episode(Settings(scenario=short, model="script"), folder.path, interrupt)
    assert folder.record.status == "interrupted"
    play(in_turn(WORK[-1]))

    assert last_result(server.requests[1]) == "notes/a.md (3 characters)\nnotes/b.md (3 characters)"


def test_the_model_is_told_if_the_ward_was_saved_and_its_turn_was_not(play, server, monkeypatch):
    write = State.write

    def die_at_the_second(state, folder):
        if state.calls == 2:
            raise KeyboardInterrupt
        write(state, folder)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(State, "write", die_at_the_second)
        play(in_turn(call("ward_status"), WORK[0]))
    play(in_turn())

    assert last_result(server.requests[0]).endswith(prompts.INTERRUPTED)


def test_a_note_written_just_after_a_wait_survives_a_stop(play, server):
    with pytest.raises(OutageError):
        play(in_turn([call("ward_wait"), WORK[1]], DOWN), mode="single", retries=0)
    play(in_turn(call("read_file", path="notes/a.md")), mode="single")

    assert last_result(server.requests[1]) == "one"


def test_a_run_that_lost_its_state_is_not_resumed_with_false_totals(play, folder):
    with pytest.raises(OutageError):
        play(in_turn(WORK[0], DOWN), retries=0)
    tokens = folder.record.tokens
    (folder.path / "harness-state.json").unlink()

    with pytest.raises(OutageError, match="missing or damaged"):
        play(in_turn())
    assert folder.record.tokens == tokens


def test_the_token_budget_stops_the_run_and_a_larger_one_resumes_it(play, server, folder):
    with pytest.raises(BudgetSpentError):
        play(in_turn(*WORK), token_budget=12_000)

    assert 6000 < folder.record.tokens.total == server.billed <= 12_000
    assert folder.record.status == "interrupted"
    assert "token budget" in folder.record.reason
    assert play(in_turn(), token_budget=100_000).valid
    assert folder.record.tokens.total == server.billed


def test_the_budget_holds_when_the_endpoint_reports_no_usage(play, server, folder):
    unmetered = Http(200, {"choices": [{"message": {"content": "Done."}}]})
    with pytest.raises(BudgetSpentError):
        play(lambda request: unmetered, token_budget=7_000)

    assert (len(server.requests), folder.record.tokens) == (2, None)


@pytest.mark.parametrize(
    "change",
    [{"model": "other"}, {"planning": False}, {"max_steps": 3}, {"parameters": {"seed": 1}}],
)
def test_a_played_run_is_not_resumed_by_another_player(play, folder, change):
    with pytest.raises(OutageError):
        play(in_turn(WORK[0], DOWN), retries=0)
    before = folder.record

    with pytest.raises(FolderError, match="unfinished run"):
        play(in_turn(), **change)
    assert folder.record == before
