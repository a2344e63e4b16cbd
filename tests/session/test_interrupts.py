"""Ctrl-C in code that orjson or pydantic called, where it turns into another error or is lost."""

import json
import signal
import traceback

import orjson
import pytest

import grader
from tests.session.interrupts import run, stop_and_resume
from tests.session.support import opened, reference_log, short_ward, wake_up
from ward_bench import Episode
from ward_bench.agents import scripted
from ward_bench.runs.folder import run_episode
from ward_bench.runs.run_record import RunRecord
from ward_sim.commands.wakes import SetWakeUps
from ward_sim.engine.ward import Ward


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return json.loads(run(tmp_path_factory.mktemp("whole")).stdout)


def callers(frame):
    return {caller.f_code.co_name for caller, _ in traceback.walk_stack(frame)}


@pytest.mark.parametrize(
    ("called_by", "stop"), [("_json", signal.SIGINT), ("model_dump", signal.SIGTERM)]
)
def test_a_signal_inside_a_serialisers_callback_is_a_stop(tmp_path, expected, called_by, stop):
    def here(frame):
        return frame.f_back.f_code.co_name == called_by and "commit" in callers(frame)

    stop_and_resume(tmp_path, here, expected, stop)


def test_a_signal_that_some_library_swallows_still_stops_the_run(tmp_path, expected, monkeypatch):
    advance, swallowed = Ward.advance, []

    def careless():
        pass

    def swallowing(ward):
        try:
            careless()
        except KeyboardInterrupt:
            swallowed.append(ward.wake)
        advance(ward)

    monkeypatch.setattr(Ward, "advance", swallowing)
    stop_and_resume(tmp_path, lambda frame: frame.f_code is careless.__code__, expected)
    assert swallowed == [1]


def wrapped_interrupt(*_):
    def interrupted(_):
        raise KeyboardInterrupt

    orjson.dumps(object(), default=interrupted)


def test_from_python_a_wrapped_interrupt_is_never_logged_or_graded_as_a_bug(tmp_path, monkeypatch):
    log, episode = reference_log(), Episode(short_ward())
    monkeypatch.setattr(SetWakeUps, "run", wrapped_interrupt)
    monkeypatch.setattr(Ward, "advance", wrapped_interrupt)
    with opened(tmp_path) as (_, server):
        for act in (
            lambda: episode.run("ward wake set +30m"),
            episode.advance,
            lambda: server.answer_agent(wake_up()),
            lambda: grader.grade_log(log),
        ):
            with pytest.raises(KeyboardInterrupt):
                act()
    assert not episode.session.outcomes["error"]


def test_from_python_a_run_stopped_by_a_wrapped_interrupt_resumes(tmp_path):
    record = RunRecord(agent="idle", harness="idle", scenario="short", status="interrupted")
    with pytest.raises(KeyboardInterrupt):
        run_episode(tmp_path, Episode(short_ward()), record, wrapped_interrupt)
    assert run_episode(tmp_path, Episode(short_ward()), record, scripted("idle")).valid
