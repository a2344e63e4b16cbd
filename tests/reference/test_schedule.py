"""The manual's worked examples, against the reference's own reading of them."""

import pytest

from ward_bench import Episode
from ward_bench.agents.reference.clock import minute_of, stamp_of
from ward_bench.agents.reference.entries import Order
from ward_bench.agents.reference.policy import Policy, met
from ward_bench.agents.reference.schedule import due_times, window


@pytest.fixture(scope="module")
def manual():
    return Episode("ward-24h").documents["manual.md"]


def at(clock):
    return minute_of(f"2027-03-01T{clock}")


def order(written, *changes, kind="scheduled", **details):
    history = [(at(written), "active"), *((at(clock), status) for clock, status in changes)]
    return Order("O1", "senna", kind, history, True, details)


def clocks(minutes):
    return " ".join(stamp_of(minute)[-5:] for minute in minutes)


@pytest.mark.parametrize(
    ("written", "due"),
    [
        (order("15:00", frequency="q6h", first="now"), "15:00 18:00"),
        (order("15:01", frequency="q6h", first="now"), "15:01"),
        (order("18:00", frequency="q6h", first="now"), "18:00"),
        (order("07:00", frequency="bid", first="next"), "09:00 21:00"),
        (order("07:01", frequency="bid", first="next"), "21:00"),
        (order("07:00", frequency="qid", first="next", doses=2), "09:00 13:00"),
        (order("07:00", ("13:00", "held"), frequency="qid", first="next"), "09:00"),
        (
            order("07:00", ("10:00", "held"), ("15:00", "active"), frequency="qid", first="next"),
            "09:00 17:00 21:00",
        ),
        (
            order("07:00", ("10:00", "held"), ("15:01", "active"), frequency="qid", first="next"),
            "09:00 21:00",
        ),
    ],
)
def test_due_times(manual, written, due):
    assert clocks(due_times(written, Policy(manual), at("00:00"), at("23:59"))) == due


@pytest.mark.parametrize(
    ("written", "edges"),
    [
        (order("01:00", frequency="daily", first="next", time_critical=True), "08:30 09:30"),
        (order("01:00", frequency="daily", first="next"), "07:00 11:00"),
        (order("01:00", frequency="bid", first="next"), "08:00 10:00"),
        (order("09:00", frequency="bid", first="now"), "09:00 10:00"),
        (order("09:00", kind="once", stat=True), "09:00 09:30"),
        (order("01:00", kind="once", due=at("09:00")), "08:00 10:00"),
        (order("01:00", kind="monitor", frequency="bid", first="next"), "08:30 09:30"),
    ],
)
def test_the_window_around_nine(manual, written, edges):
    assert clocks(window(written, at("09:00"), Policy(manual))[1:]) == edges


def test_a_window_takes_the_memo_in_force_at_its_due_time(manual):
    policy = Policy(manual, [(at("21:00"), {"scheduled_window": 15})])
    twice = order("01:00", frequency="bid", first="next")
    assert clocks(window(twice, at("09:00"), policy)[1:]) == "08:00 10:00"
    assert clocks(window(twice, at("21:00"), policy)[1:]) == "20:45 21:15"


def test_limits_are_read_from_the_table(manual):
    limits = Policy(manual).critical_values
    assert met(limits, {"lactate": 4.0, "potassium": 2.9, "glucose": 53}) == ["glucose", "lactate"]


def test_a_manual_without_its_table_is_refused():
    with pytest.raises(ValueError, match="policy table"):
        Policy("# Ward policy manual")
