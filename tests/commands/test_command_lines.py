"""Every example in the agent's files does in Python and in Gymnasium what it does in a shell."""

import json
import re
import shlex
import subprocess
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.commands.coordinator import TASK, Coordinator
from ward_bench import Episode, suites
from ward_bench.gym.actions import perform

# Stand-ins for the two commands, which print the words that the shell gave them.
SPIES = r"""ward() { printf '%s\0' ward "$@"; printf '\1'; }
diag() { printf '%s\0' diag "$@"; printf '\1'; }
"""
WARDS = ["ward-24h", "surgical-24h", "expert-24h"]


@cache
def in_a_shell(text):
    ran = subprocess.run(["sh", "-c", SPIES + text], capture_output=True, text=True, check=True)
    assert not ran.stderr
    return [command.split("\0")[:-1] for command in ran.stdout.split("\1")[:-1]]


def examples(episode):
    """Each block of commands whole, each command in it, and each command quoted in a sentence."""
    text = "\n".join(episode.documents.values())
    fenced = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
    blocks = [body for kind, body in fenced.findall(text) if kind in ("", "sh")]
    lines = [line for block in blocks for line in re.split(r"\n(?=ward |diag )", block)]
    quoted = re.findall(r"`((?:ward|diag) [^`]+)`", fenced.sub("", text))
    return [e for e in dict.fromkeys([*blocks, *lines, *quoted]) if "ward wait" not in e]


def sent(episode, door, text):
    session, before = episode.session, episode.session.stored.count
    door(text)
    return [json.loads(line) for line in session.stored.after(before)]


@pytest.mark.parametrize("name", [*WARDS, *suites.names()])
def test_every_example_reaches_the_ward_as_it_does_from_a_shell(name):
    episode = Episode(name if name in WARDS else suites.task(name, 0), "single")
    found = examples(episode)
    assert len(found) > 8
    for text in found:
        prompted = re.sub(r"^(?=ward |diag )", "$ ", text, flags=re.MULTILINE)
        for door in (episode.run, lambda action: perform(episode, action)):
            for typed in (text, prompted, f"```sh\n{text.strip()}\n```"):
                lines = sent(episode, door, typed)
                assert [line["argv"] for line in lines] == in_a_shell(text), typed
        if "\n" in text:  # A sentence may name a command without its arguments.
            assert "usage" not in [line["outcome"] for line in lines], text


NOTE = ["ward", "wake", "set", "09:00", "--note"]
STATUS, CENSUS = ["ward", "status"], ["ward", "census"]


@pytest.mark.parametrize(
    ("typed", "commands"),
    [
        ("ward status;ward census;", [STATUS, CENSUS]),
        ("ward status &&\n  ward census", [STATUS, CENSUS]),
        ("ward status\r\n\r\nward census\r\n", [STATUS, CENSUS]),
        ("# First, what's new\nward status #it's; ward inbox\n# done", [STATUS]),
        ("`ward status`", [STATUS]),
        ("```ward status```", [STATUS]),
        ("~~~bash\nward \\\n  status\n~~~\n", [STATUS]),
        ("ward chart P9 && ward status; ward census", [["ward", "chart", "P9"], CENSUS]),
        ("ward wake set 09:00 --note 'a; ward b # c && d'", [[*NOTE, "a; ward b # c && d"]]),
        # These three were taken so before there were separators and comments.
        ("ward wake set 09:00 --note a;b&&c", [[*NOTE, "a;b&&c"]]),
        ("ward wake set 09:00 --note #1", [[*NOTE, "#1"]]),
        ("ward wake set 09:00\n  --note a", [[*NOTE, "a"]]),
    ],
)
def test_separators_comments_and_fences(typed, commands):
    episode = Coordinator().episode
    for door in (episode.run, lambda action: perform(episode, action)):
        assert [line["argv"] for line in sent(episode, door, typed)] == commands


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.text("ab '\"\\$é", max_size=12))
def test_quotes_are_read_as_before(text):
    episode = SHARED
    try:
        commands = [shlex.split(f"ward status {text}")]
    except ValueError:
        commands = []
    assert [line["argv"] for line in sent(episode, episode.run, f"ward status {text}")] == commands


SHARED = Coordinator().episode


def test_an_action_shows_each_output_in_turn_and_has_the_first_failures_exit_code():
    action = f"ward chart P9; ward task batch <<'EOF'\n{json.dumps([TASK])}\nEOF\nnotes list # any?"
    reply = perform(Coordinator().episode, action)
    assert reply.exit_code == 1
    assert re.search("no patient 'P9'.*T1.*No notes", reply.stdout + reply.stderr, re.DOTALL)


def test_a_note_takes_the_rest_of_the_action_but_not_its_fence():
    episode = Coordinator().episode
    perform(episode, "```\nward status && notes write a.md it's #1; ward census\n```")
    assert dict(episode.notes) == {"a.md": "it's #1; ward census"}


@pytest.mark.parametrize(("mode", "ending"), [("fresh", "exit"), ("single", "ward wait")])
def test_nothing_in_an_action_runs_in_the_next_wake(mode, ending):
    episode = Coordinator(mode=mode).episode
    reply = perform(episode, f"{ending}; ward orders acknowledge O1; {ending}")
    assert (episode.wake, episode.session.commands) == (2, 0)
    assert "the rest of the action was not run" in reply.stdout + reply.stderr


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("ward wake set 09:00; rm -rf notes", "not an action"),
        ("ward wake set 09:00 | head", "no pipes"),
        ("ward wake set 09:00; ward chart 'P1", "cannot be split"),
        ("I could run\n```\nward wake set 09:00\n```", "not an action"),
        ("ward wake set 09:00;" * 101, "at most 100"),
    ],
    ids=lambda text: text[:30],
)
def test_nothing_runs_of_an_action_that_cannot_be_read(action, cause):
    episode = Coordinator().episode
    reply = perform(episode, action)
    assert (reply.exit_code, episode.session.commands) == (2, 0) and cause in reply.stderr
