"""The reference loses nothing, and is frugal about it."""

import json

import pytest

from tests.reference.playing import keeping_to, lost, played
from tests.reference.unruly_wards import unruly_ward
from tests.rules.kit import Play, day, patient, scheduled
from ward_bench import Episode
from ward_bench.agents import play
from ward_bench.agents.reference import play_wake


@pytest.fixture(scope="module")
def flagship():
    return played("ward-72h")


def test_the_flagship_is_played_perfectly(flagship):
    assert not lost(flagship)


def test_it_is_frugal_and_never_refused(flagship):
    lines = [json.loads(line) for line in flagship.log().splitlines()]
    commands = [line for line in lines if line["type"] == "command"]
    assert {command["outcome"] for command in commands} == {"read", "write"}
    assert len(commands) < 8 * flagship.wake
    assert flagship.session.ward.record.self_wakes <= 80
    assert len(flagship.log()) < 1_500_000


@pytest.mark.parametrize("seed", range(9))
def test_an_unruly_ward_under_any_policy(seed):
    assert not lost(played(unruly_ward(seed)))


@pytest.mark.parametrize("timing", ["first", "last"])
@pytest.mark.parametrize("seed", range(3))
def test_an_unruly_ward_at_the_edges_of_its_windows(seed, timing):
    assert not lost(played(unruly_ward(seed), keeping_to(timing)))


def test_planned_work_makes_way_for_a_stat_dose():
    """Care keeps both nurses busy from 08:00 to 10:00, and four doses are due by 08:50."""
    care = [{"kind": "nursing", "frequency": "daily"}] * 15
    stat = {**scheduled("ondansetron", 4), "kind": "once", "stat": True, "at": day("08:20")}
    del stat["frequency"]
    episode = Play(patient(*care, *[stat] * 4)).episode
    play(episode, play_wake)
    assert not lost(episode)
    tasks = episode.session.ward.record.tasks.values()
    assert any(task.status == "cancelled" for task in tasks)
    assert all(task.started in (None, task.due) for task in tasks)


def test_being_started_twice_in_a_wake_repeats_nothing():
    episode = Episode("ward-24h")
    play(episode, lambda *wake: (play_wake(*wake), play_wake(*wake)))
    assert not lost(episode)


def test_notes_of_a_discharged_patient_are_thrown_away():
    leaving = patient(scheduled(), id="P2", name="Bob Roe", discharged=day("12:00"))
    episode = Play(patient(scheduled()), leaving).episode
    play(episode, play_wake)
    assert not lost(episode)
    assert {name.split("-")[0] for name in episode.notes if "-" in name} == {"P1"}
