"""`wardbench export sft`, which needs no training library."""

import json
import re
import shutil
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from grader import grade_log
from tests.llm.conftest import _quick_scenarios, folder, play, server, short  # noqa: F401
from tests.llm.scripted import call, in_turn, too_long
from ward_bench import Episode
from ward_bench.adapters.sft.careful import CarefulPlay
from ward_bench.agents import play as play_scripted
from ward_bench.cli import main
from ward_bench.runs.run_record import ids_in
from ward_bench.tools import Tools
from ward_sim.log.session import Session
from ward_sim.scenario.load import load_scenario
from ward_sim.scenario.schema import Notice

# ruff: noqa: F811
EXPERT = Path(__file__).parents[2] / "docs/examples/expert-ward.yaml"


def wardbench(*argv):
    return CliRunner().invoke(main, list(map(str, argv)))


def exported(runs, *options):
    out = runs.parent / "chats.jsonl"
    result = wardbench("export", "sft", runs, "--out", out, *options)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in out.read_text().splitlines()]


@cache
def careful(scenario):
    episode = Episode(scenario)
    play_scripted(episode, "reference")
    return episode, CarefulPlay(episode.log()).chats()


def calls_in(messages):
    return [made["function"] for message in messages for made in message.get("tool_calls", ())]


def replayed(chats, episode):
    """Makes each call again, and checks that each result is the ward's own reply."""
    tools = Tools(episode, max_output_chars=32_000)
    for chat in chats:
        results = [m["content"] for m in chat.messages if m["role"] == "tool"]
        assert [tools.call(**made) for made in calls_in(chat.messages[:-1])] == results
        assert not any(tools.run(**made).failed for made in calls_in(chat.messages[-1:]))
    return episode


def plain(messages):
    """Without what differs between the wire's form and a chat template's."""
    return [
        (
            m["role"],
            m["content"] or "",
            [
                (f["name"], json.loads(a) if isinstance(a := f["arguments"], str) else a)
                for f in calls_in([m])
            ],
        )
        for m in messages
    ]


@pytest.mark.parametrize("scenario", ["ward-24h", EXPERT])
def test_careful_play_replays_to_the_references_grade(scenario):
    reference, chats = careful(scenario)

    grade, wanted = grade_log(replayed(chats, Episode(scenario)).log()), reference.grade()

    assert grade.strict_pass
    assert (grade.trace_hash, grade.reward) == (wanted.trace_hash, wanted.reward)
    assert grade.categories == wanted.categories


@pytest.mark.parametrize("scenario", ["ward-24h", EXPERT])
def test_a_wake_reads_in_text_what_it_names_and_ends_with_a_short_note(scenario):
    for chat in careful(scenario)[1]:
        shown = set()
        for message in chat.messages:
            for made in calls_in([message]):
                if made["name"] != "ward_chart":  # The census comes in the same reply.
                    named = [str(v) for key, v in made["arguments"].items() if key != "path"]
                    assert ids_in(named) <= shown, (chat.wake, made)
                assert "json" not in made["arguments"]
            assert not re.search(r"^Error:|\[exit code", message["content"])
            shown |= ids_in([message["content"]])
        first, *_, last = calls_in(chat.messages[-1:])
        note = first["arguments"]
        assert note["path"] == "notes/handover.md"
        assert len(note["text"]) < 1500 and "{" not in note["text"]
        assert last["name"] == "end_wake"


def test_an_expert_chat_shows_every_spoken_word_and_no_meaning():
    reference, chats = careful(EXPERT)
    ward = load_scenario(EXPERT)
    written = [f["arguments"] for c in chats for f in calls_in(c.messages)]
    notes = {each["path"]: each["text"] for each in written if "path" in each and "text" in each}
    spoken = [m.text for m in ward.messages if isinstance(m, Notice) and m.kind == "spoken"]
    assert spoken and all(text in "".join(notes.values()) for text in spoken)

    meanings = r"low k|passes urine|bleeding|nsaid|84\.8|instruction|scheduled|frequency|amount"
    assert (
        re.findall(meanings, "".join(e["text"] for e in written if "path" in e and "text" in e))
        == []
    )
    # These are the author's names for meanings, which no text uses.
    hidden, header = r"low k|passes urine|84\.8", reference.session.header.decode()
    assert len(set(re.findall(hidden, header))) >= 2
    assert re.findall(hidden, json.dumps(chats)) == []
    replayed(chats, Episode.of(Session(reference.session.header)))


def test_the_harness_sends_a_model_just_what_the_references_chats_hold(play, server, short):
    chats = careful(short)[1]
    replies = [m for chat in chats for m in chat.messages if m["role"] == "assistant"]
    script = [[call(f["name"], **f["arguments"]) for f in calls_in([m])] or "." for m in replies]

    play(in_turn(*script), planning=False)

    sent = [(plain(request["messages"]), request["tools"]) for request in server.requests]
    assert len(chats) == 4
    assert all((plain(chat.messages[:-1]), chat.tools) in sent for chat in chats)


@pytest.mark.parametrize("settings", [{}, {"tool_exposure": False}, {"mode": "single"}])
def test_a_models_chats_are_its_requests_and_its_replies(play, server, folder, settings):
    first = [call("update_plan", plan="Look."), call("search_tools", query="chart")]
    charts = [call("ward_chart", patient=f"P{n}") for n in (1, 2, 3)]
    script = in_turn(first, *charts, too_long(), call("ward_status"), "Bye.")
    play(lambda request: script(request) if "tools" in request else "So far.", **settings)

    rows = exported(folder.path, "--min-score", 0)

    sent = [(plain(request["messages"]), request.get("tools")) for request in server.requests]
    assert all((plain(row["messages"][:-1]), row["tools"]) in sent for row in rows)
    later = [] if "mode" in settings else [2, 3, 4]
    assert [row["wake"] for row in rows] == [1] * (1 + folder.events["summary"]) + later
    assert calls_in(rows[0]["messages"])[-1]["arguments"] == {"patient": "P3"}
    assert {"role": "assistant", "content": "Bye."} in rows[-1 - len(later)]["messages"]
    assert rows[0]["player"] == "script"


def test_a_wake_with_a_call_that_is_not_json_is_left_out(play, folder):
    play(in_turn({"function": {"name": "ward_chart", "arguments": "{"}}))
    assert [row["wake"] for row in exported(folder.path, "--min-score", 0)] == [2, 3, 4]


def test_a_stretch_gives_only_its_own_wakes(tmp_path):
    wardbench("run", EXPERT, "--stretch", "2:2", "--out", tmp_path / "run")
    rows = exported(tmp_path / "run")
    hours = {re.search(r"written at \S+T(\d\d)", json.dumps(r["messages"][-3:]))[1] for r in rows}
    assert hours <= {"09", "10"} and rows[0]["wake"] > 1


def test_runs_that_are_left_out_are_named_and_an_earlier_file_is_kept(play, short, tmp_path):
    runs, out = tmp_path / "runs", tmp_path / "chats.jsonl"
    play(in_turn(), into=runs / "poor")
    shutil.copytree(runs / "poor", runs / "damaged")
    (runs / "damaged/trajectory.json").write_text("{}")
    wardbench("run", short, "--agent", "idle", "--out", runs / "idle")
    out.write_text("earlier")

    result = wardbench("export", "sft", runs, "--out", out)
    assert (result.exit_code, out.read_text()) == (1, "earlier")
    assert re.search(r"poor: its reward, \S+, is below --min-score", result.stderr)

    result = wardbench("export", "sft", runs, "--out", out, "--min-score", 0, "--json")
    report = json.loads(result.stdout)
    assert (report["runs"], report["chats"]) == (1, 4)
    assert [Path(each["run"]).name for each in report["left_out"]] == ["damaged", "idle"]


def test_a_question_is_answered_in_a_reply_of_its_own():
    scenario = EXPERT.with_name("question-task.yaml")
    reference, (chat,) = careful(scenario)

    answering = calls_in([m for m in chat.messages if m["role"] == "assistant"][-2:-1])
    assert {made["name"] for made in answering} == {"ward_answer"}
    assert replayed([chat], Episode(scenario)).trace_hash == reference.trace_hash
