"""The lab and imaging need notice, so the last chance comes before the deadline."""

import pytest

from ward_bench import Episode
from ward_bench.report.attempt import Attempt
from ward_bench.report.work import last_chance


def played(scenario, lines_at):
    """Wakes at each of these times, and types its lines there."""
    episode = Episode(scenario)
    for time in lines_at:
        assert episode.run(f"ward wake set {time}").exit_code == 0
    while not episode.done:
        for line in lines_at.get(episode.session.time, []):
            episode.run(line)
        episode.advance()
    return episode


def entry_of(episode, rule, order):
    return next(e for e in episode.grade().obligations if (e["rule"], e["order"]) == (rule, order))


@pytest.mark.parametrize(
    ("scenario", "rule", "order", "request_for", "slot", "last", "too_late"),
    [
        ("ward-24h", "DX-1", "O22", "P2 bmp routine", None, "10:45", "10:46"),
        ("expert-24h", "DX-1", "O35", "P7 crp stat", None, "19:20", "19:21"),
        ("ward-24h", "DX-6", "O24", "P2 chest-xray stat", "12:00", "11:30", "11:31"),
    ],
)
def test_work_is_in_time_at_its_last_chance_and_not_a_minute_later(
    scenario, rule, order, request_for, slot, last, too_late
):
    idle = played(scenario, {})
    entry = entry_of(idle, rule, order)
    day = entry["deadline"][:11]
    assert last_chance(entry, idle.session.ward.record) == day + last

    patient, test, priority = request_for.split()
    lines = [
        f"diag request --patient {patient} --order {order} --test {test} --priority {priority}"
    ]
    lines += [f"diag book R1 --slot {slot}"] if slot else []
    for time, met in (last, True), (too_late, False):
        assert entry_of(played(scenario, {day + time: lines}), rule, order)["met"] is met


def test_a_fast_must_start_six_hours_before_the_last_slot_in_the_window():
    idle = played("surgical-24h", {})
    entry, record = entry_of(idle, "DX-5", "O15"), idle.session.ward.record
    assert last_chance(entry, record)[11:] == "11:30"
    turned_away = {**entry, "done": entry["deadline"][:11] + "14:40"}
    assert last_chance(turned_away, record)[11:] == "09:00"


def test_a_wake_too_late_for_the_last_round_is_not_blamed():
    times = "2027-03-01T10:45", "2027-03-01T15:00"
    episode = played("ward-24h", {time: ["ward status"] for time in times})
    page = Attempt.from_log("", episode.log()).as_json()
    account = page["accounts"][entry_of(episode, "DX-1", "O22")["id"]]
    assert account["wake"] == account["chances"][-1]
    assert page["wakes"][account["wake"] - 1]["time"] == times[0]
