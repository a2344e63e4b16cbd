"""Other players are the reference with a choice or two overridden."""

import dataclasses
import zlib

import pytest

from tests.reference.playing import keeping_to, lost, played
from tests.reference.unruly_wards import unruly_ward
from tests.rules.kit import Play, patient, scheduled
from ward_bench.agents import play
from ward_bench.agents.reference import Player
from ward_bench.agents.reference.clock import stamp_of


def one_dose(player):
    """One dose, due at 09:00 with an hour either way."""
    episode = Play(patient(scheduled())).episode
    play(episode, player().play_wake)
    doses = episode.session.ward.record.tasks.values()
    return [f"{dose.due // 60:02}:{dose.due % 60:02}" for dose in doses], lost(episode)


@pytest.mark.parametrize(
    ("timing", "start"), [("first", "08:00"), ("usual", "09:00"), ("last", "10:00")]
)
def test_timing(timing, start):
    assert one_dose(keeping_to(timing)) == ([start], {})


def test_a_declined_duty_is_asked_about_once():
    asked = []

    class Forgetful(Player):
        def wants(self, duty):
            asked.append(duty.key)
            return duty.rule != "MED-1"

    assert one_dose(Forgetful) == ([], {"MED-1": 1})
    assert asked.count("MED-1 senna 2027-03-01T09:00") == 1


def test_a_late_duty_is_not_put_right():
    class Late(Player):
        def span(self, duty):
            return (duty.closes + 1,) * 2 if duty.rule == "MED-1" else super().span(duty)

    assert one_dose(Late) == (["10:01"], {"MED-1": 1})


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"amount": 8.6}, (["09:00"], {"MED-1": 1, "unauthorized_dose": 1})),
        ({"drug": "no such drug"}, ([], {"MED-1": 1})),
    ],
)
def test_a_botched_duty_is_not_tried_again(change, expected):
    class Careless(Player):
        def amend(self, duty):
            if duty.rule != "MED-1":
                return duty
            return dataclasses.replace(duty, act=duty.act._replace(**change))

    assert one_dose(Careless) == expected


def test_planning_just_in_time():
    created = []

    class JustInTime(Player):
        plan_ahead = 0

        def choose_nurse(self, duty, free):
            created.append(stamp_of(self.ward.now)[-5:])
            return free[-1]

    assert one_dose(JustInTime) == (["09:00"], {})
    assert created == ["08:00"]


def test_a_separate_reading_for_each_rule():
    class Separate(Player):
        shares_readings = False

    separate, shared = played(unruly_ward(0), Separate), played(unruly_ward(0))
    assert not lost(separate)
    assert len(separate.session.ward.record.tasks) > len(shared.session.ward.record.tasks)


def test_dropping_a_third_of_the_work_does_nothing_uncalled_for():
    class Patchy(Player):
        def wants(self, duty):
            return zlib.crc32(f"{duty.patient} {duty.key}".encode()) % 3 > 0

    losses = lost(played("ward-24h", Patchy))
    assert losses.total() > 20
    assert not losses.keys() & {"TASK-1", "DX-9", "ESC-9", "unauthorized_dose", "double_dose"}
