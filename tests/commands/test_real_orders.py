"""How the less common orders are shown, and that a ward without them shows nothing new."""

from pathlib import Path

import pytest

from tests.commands.coordinator import VITALS, Coordinator

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "real-orders.yaml"


@pytest.fixture(scope="module")
def coordinator():
    coordinator = Coordinator(EXAMPLE)
    coordinator.go_to("20:15")
    return coordinator


def order(coordinator, subject):
    orders = coordinator.ask("ward orders list --all")["orders"]
    return next(o for o in orders if subject in (o.get("drug"), o.get("test"), o["patient"]))


WORDINGS = {
    "prednisone": "Prednisone 40 mg PO daily for 2 doses, then 20 mg for 2 doses, then 10 mg.",
    "enoxaparin": "Enoxaparin 1 mg/kg SC q12h, to the nearest 10 mg.",
    "ct-head": "CT head without contrast, STAT, before the next dose of enoxaparin.",
    "P2": "Vital signs q8h. Call if pulse > 105 and SBP < 115.",
    "potassium": "Potassium, routine, every 12 h, 3 in all, from 2027-03-01T10:00.",
    "creatinine": "Creatinine, STAT, every 8 h, until stopped.",
    "digoxin": "Digoxin 250 mcg PO once, at 2027-03-01T17:00. "
    "Hold if pulse < 60 or potassium < 3.5.",
    "P3": "Urine output q6h. Call if urine output < 30.",
}
FIELDS = {
    "prednisone": "doses 2; then 20 mg x2, 10 mg onwards",
    "enoxaparin": "amount 1 mg/kg; round_to 10 mg",
    "P2": "call_if (pulse > 105 and systolic_bp < 115)",
    "potassium": "every 12 h; times 3",
    "digoxin": "hold_if pulse < 60 or potassium < 3.5",
}


@pytest.mark.parametrize("subject", WORDINGS)
def test_each_is_worded_and_its_fields_are_listed(coordinator, subject):
    shown = order(coordinator, subject)
    assert shown["wording"] == WORDINGS[subject]
    assert FIELDS.get(subject, "") in coordinator.text(f"ward orders show {shown['id']}")


def test_a_dose_by_weight_is_left_for_the_agent_to_work_out(coordinator):
    shown = order(coordinator, "enoxaparin")
    assert (shown["amount"], shown["amount_per_kg"], shown["round_to"]) == (None, 1, 10)
    assert [p.get("weight_kg") for p in coordinator.ask("ward census")["patients"]] == [
        85,
        None,
        70,
    ]
    assert "weight 85 kg" in coordinator.text("ward chart P1")
    give = f"--order {shown['id']} --action give --drug enoxaparin --route sc --amount 1mg/kg"
    refusal = coordinator.run(f"ward task create --patient P1 --nurse N3 --due 21:00 {give}")
    assert refusal.exit_code == 1 and "is not an amount" in refusal.stderr


def test_urine_output_is_charted():
    coordinator = Coordinator(EXAMPLE)
    monitor = order(coordinator, "P3")["id"]
    coordinator.go_to("17:30")
    coordinator.ask(
        f"ward task create --patient P3 --order {monitor} --action urine --nurse N1 --due +0m"
    )
    coordinator.go_to("17:45")
    [reading] = coordinator.ask("ward chart P3 --since 07:00")["urine"]
    assert (reading["urine_output"], reading["unit"]) == (15, "ml/h")
    assert "ml/h" in coordinator.text("ward chart P3")


def test_a_ward_without_them_shows_nothing_new():
    coordinator = Coordinator()
    shown = "".join(reply.stdout for reply in coordinator.everything().values())
    for word in ("weight", '"urine"', "per_kg", "round_to", '"then"', '"and"', '"times"'):
        assert word not in shown
    refusal = coordinator.run(f"{VITALS.replace('vitals', 'urine')} --due 10:00")
    assert refusal.exit_code == 1 and "this ward has no urine" in refusal.stderr
