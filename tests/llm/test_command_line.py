"""`wardbench run --agent llm` as people type it."""

import sys

import pytest
from click.testing import CliRunner

from tests.llm.scripted import Http, call, in_turn, tool_names
from ward_bench import suites
from ward_bench.agents.llm import Settings, SetupError, check_setup, play_episode
from ward_bench.cli import main

KEY = "sk-made-up-for-this-test"
LLM = ["--agent", "llm", "--model", "script"]


@pytest.fixture
def run(short, folder):
    return lambda *words: CliRunner().invoke(main, ["run", short, "--out", folder.path, *words])


def test_flags_and_settings_reach_the_requests_and_the_record(run, server, folder):
    off = ["--no-planning", "--no-tool-exposure", "--no-context-management"]
    others = ["parameters.temperature=0", "parameters.reasoning.effort=low", "max_steps=7"]
    url = ["--base-url", f" {server.url}/chat/completions/"]
    result = run(*LLM, *off, *url, "--mode", "single", *(f"--set={each}" for each in others))

    assert result.exit_code == 0, result.output
    request, record = server.requests[0], folder.record
    assert (request["temperature"], request["reasoning"]) == (0, {"effort": "low"})
    assert tool_names(request) == ["read_file", "write_file", "delete_file", "search_tools"]
    assert (len(record.switches.off), record.settings, record.mode) == (3, "max_steps=7", "single")
    assert "called no tool" in result.stderr


def test_the_key_is_sent_and_never_written_even_if_it_is_quoted(run, server, folder, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\r\n")
    quoted = call("write_file", path="notes/a", text=KEY)
    server.script = in_turn(quoted, "Done.", Http(401, {"error": {"message": f"Bad key {KEY}"}}))

    for exit_code in 1, 0:
        result = run(*LLM)
        assert result.exit_code == exit_code
        assert ("To resume" in result.stderr) == bool(exit_code)
        assert KEY not in result.output
        assert not [path for path in folder.path.iterdir() if KEY.encode() in path.read_bytes()]
    assert server.keys == {f"Bearer {KEY}"}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--agent", "llm"], "needs --model"),
        (["--model", "script"], "--model goes with --agent llm"),
        (["--agent", "idle", "--no-planning"], "--no-planning goes with"),
        ([*LLM, "--base-url", "127.0.0.1/v1"], "give an address"),
        ([*LLM, "--base-url", ""], "give an address"),
        ([*LLM, "--token-budget", "0"], "--token-budget"),
        ([*LLM, "--set", "temperature=0"], "parameters.temperature"),
        ([*LLM, "--set", "max_steps"], "KEY=VALUE"),
        ([*LLM, "--set", "max_steps=many"], "max_steps: Input should be"),
        ([*LLM, "--set", "max_steps=1", "--set", "max_steps.a=2"], "twice"),
        ([*LLM, "--set", "model=other"], "its own place"),
        ([*LLM, "--set", "parameters.stream=true"], "sets stream itself"),
        ([*LLM, "--set", "parameters.top_p=NaN"], "parameters"),
        ([*LLM, "--set", "price.input=1"], "price.output"),
        ([*LLM, "--set", f"api_key_env={KEY}"], "api_key_env"),
        ([*LLM, "--set", f"parameters.api_key={KEY}"], "goes in the environment"),
        ([*LLM, "--set", "api_key_env=UNSET_KEY"], "is not set"),
    ],
)
def test_a_mistake_is_named_before_anything_is_made(run, server, folder, words, said):
    result = run(*words)

    assert isinstance(result.exception, SystemExit)
    assert said in result.stderr
    assert KEY not in result.output
    assert not folder.path.exists()
    assert not server.requests


def test_a_key_in_the_address_is_refused_unquoted(run, server):
    result = run(*LLM, "--base-url", f"{server.url}?key={KEY}")

    assert "goes in the environment" in result.stderr
    assert KEY not in result.output


def test_with_no_address_a_key_is_needed(monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")

    with pytest.raises(SetupError, match=r"Set \$OPENAI_API_KEY"):
        check_setup(Settings(scenario="ward-24h", model="script"))


def test_the_missing_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    monkeypatch.delitem(sys.modules, "ward_bench.agents.llm.endpoint", raising=False)

    assert "pip install '.[llm]'" in run(*LLM).stderr


def test_progress_gives_tokens_and_retries(server, short, folder):
    server.script, notes = in_turn(Http(500, "Oops"), call("ward_status")), []
    settings = Settings(scenario=short, model="script", token_budget=50_000, retry_seconds=0)
    play_episode(settings, folder.path, lambda episode, note: notes.append(note))

    assert notes[1] == "0 of 50,000 tokens; retry 1 of 7 in 0 s: HTTP 500: Oops"
    assert notes[-1] == f"{server.billed:,} of 50,000 tokens"


def test_a_task_with_a_payer_names_a_missing_browser_and_writes_nothing(monkeypatch, folder):
    monkeypatch.setitem(sys.modules, "playwright", None)
    settings = Settings(scenario="", model="script")
    with pytest.raises(SetupError, match=r"ward-sim\[browser,portal\]"):
        play_episode(settings, folder.path, scenario=suites.task("portal", 0))
    assert not folder.path.exists()
