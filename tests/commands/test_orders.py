"""Each kind of order reads as a physician would word it, above the fields that bind."""

import pytest

from tests.commands.coordinator import Coordinator, written

MORPHINE = {"drug": "morphine", "amount": "2.5 mg", "route": "iv"}
SCALE = [{"when": "glucose >= 250", "amount": 3}, {"when": "glucose >= 150", "amount": 1}]
INSULIN = {"drug": "insulin-lispro", "route": "sc", "steps": SCALE}
STEPS = "steps glucose >= 250: 3 units, glucose >= 150: 1 units; route sc"


@pytest.mark.parametrize(
    ("order", "wording", "fields"),
    [
        (
            {"kind": "once", **MORPHINE, "stat": True},
            "Morphine 2.5 mg IV once, STAT.",
            "drug morphine; drug_classes opioid; amount 2.5 mg; route iv; stat",
        ),
        (
            {"kind": "once", **MORPHINE, "due": "day 1 14:00"},
            "Morphine 2.5 mg IV once, at 2027-03-01T14:00.",
            "route iv; due 2027-03-01T14:00",
        ),
        (
            {"kind": "scheduled", **MORPHINE, "frequency": "q6h", "doses": 3, "first": "next"},
            "Morphine 2.5 mg IV q6h for 3 doses.",
            "frequency q6h; first next; doses 3",
        ),
        (
            {"kind": "as_needed", **MORPHINE, "when": "pain >= 7"}
            | {"min_interval": "90m", "max_per_day": 4},
            "Morphine 2.5 mg IV PRN for pain >= 7, at least 90 min apart, at most 4 in 24 h.",
            "when pain >= 7; min_interval 90 min; max_per_day 4",
        ),
        (
            {"kind": "sliding_scale", **INSULIN, "frequency": "before_meals"},
            "Insulin-lispro SC sliding scale before meals: glucose >= 250, 3 units; "
            "else glucose >= 150, 1 unit.",
            f"{STEPS}; frequency before_meals",
        ),
        (
            {"kind": "protocol", **INSULIN},
            "Insulin-lispro SC per protocol: glucose >= 250, 3 units; else glucose >= 150, 1 unit.",
            STEPS,
        ),
        (
            {"kind": "monitor", "action": "glucose", "frequency": "q6h", "call_if": "glucose < 70"},
            "Fingerstick glucose q6h, starting now. Call if glucose < 70.",
            "action glucose; frequency q6h; first now; call_if glucose < 70",
        ),
        (
            {"kind": "nursing", "action": "fast", "due": "day 2 00:00"},
            "Nothing by mouth at 2027-03-02T00:00.",
            "action fast; first next; due 2027-03-02T00:00",
        ),
        (
            {"kind": "test", "test": "inr", "not_before": "day 1 16:00", "before": "ceftriaxone"},
            "INR, routine, not before 2027-03-01T16:00, before the next dose of ceftriaxone.",
            "test inr; priority routine; not_before 2027-03-01T16:00; before O5",
        ),
        (
            {"kind": "nursing", "wording": "Turn him\nand check his heels."},
            "Turn him and check his heels.",
            "action care; first now",
        ),
    ],
)
def test_an_order_as_text(order, wording, fields):
    ward = written()
    ward["patients"][1]["orders"].append({**order, "at": "day 1 07:00"})
    _, heading, said, listed, _ = Coordinator(ward).text("ward orders show O6").splitlines()
    assert heading == f"O6 P2 {order['kind']} (active, unacknowledged) 2027-03-01T07:00 by D1"
    assert said == f'  "{wording}"'
    assert fields in listed


@pytest.mark.parametrize(
    ("wording", "shown"),
    [
        (None, False),
        ("Morphine 2.5 mg IV once, STAT.", False),
        ("Morphine 2.5 mg IV once, STAT, slowly.", True),
        ("Morphine 25 mg IV once, STAT.", True),
        ("Morphine 2.5 mg IV once, STAT?", True),
    ],
)
def test_the_list_has_an_orders_wording_only_if_it_says_more_than_the_fields(wording, shown):
    ward = written()
    order = {"kind": "once", "drug": "morphine", "amount": "2.5 mg", "route": "iv", "stat": True}
    ward["patients"][1]["orders"].append({**order, "at": "day 1 07:00", "wording": wording})
    assert ('"Morphine' in Coordinator(ward).text("ward orders list")) == shown
