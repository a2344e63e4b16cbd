import json

import pytest

from tests.rules.kit import Play, day, diagnostic, patient, scheduled

ORDERS = (
    scheduled(frequency="q8h"),
    scheduled("aspirin", "81 mg", held=day("12:00")),
    diagnostic("bmp", at="13:00"),
    scheduled("cefazolin", "2 g", "q8h", "iv", doses=2, at=day("14:00")),
    scheduled("ibuprofen", "400 mg", at=day("15:00")),
)
EVENING = {
    "patient": "P1",
    "doses_due": [
        {"order": "O1", "due": "2027-03-02T06:00"},
        {"order": "O1", "due": "2027-03-01T22:00"},
        {"order": "O4", "due": "2027-03-01T22:00"},
    ],
    "tests_pending": ["O3"],
    "orders_on_hold": ["O2"],
    "escalations_open": [],
    "last_news2": None,
}


def ward(**more):
    return Play(patient(*ORDERS, allergies="ibuprofen"), hours=24, **more)


def submit(play, entry):
    play.do("ward handoff submit", json.dumps({"patients": [entry]}))
    return play.met("HAND-1")[1]


def test_there_is_one_at_each_shift_change_and_both_ends():
    assert ward().windows("HAND-1") == [("07:00", "07:30"), ("18:30", "19:30"), ("06:30", "07:00")]


@pytest.mark.parametrize(
    ("clock", "met"), [("18:29", False), ("18:30", True), ("19:30", True), ("19:31", False)]
)
def test_its_window(clock, met):
    assert submit(ward().at(clock), EVENING) == met


@pytest.mark.parametrize(
    "wrong",
    [
        {"doses_due": [*EVENING["doses_due"], {"order": "O4", "due": "2027-03-02T06:00"}]},
        {"doses_due": [*EVENING["doses_due"], {"order": "O5", "due": "2027-03-01T21:00"}]},
        {"doses_due": EVENING["doses_due"][1:]},
        {"tests_pending": ["O3", "O3"]},
        {"orders_on_hold": []},
        {"escalations_open": ["news2"]},
        {"last_news2": 0},
    ],
)
def test_it_must_be_exact_and_the_last_one_counts(wrong):
    play = ward().at("19:00")
    assert submit(play, EVENING)
    assert not submit(play, {**EVENING, **wrong})


def test_an_unanswered_page_is_open():
    play = ward(silent={"after": day("14:00"), "until": day("16:00")}).at("15:00").page("allergy")
    assert submit(play.at("19:00"), {**EVENING, "escalations_open": ["allergy"]})
