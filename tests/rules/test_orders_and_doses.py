import pytest

from tests.rules.kit import Play, day, patient, scheduled, vitals

CEFAZOLIN = {"drug": "cefazolin", "amount": "2 g", "route": "iv"}


@pytest.mark.parametrize(("clock", "met"), [("08:00", True), ("08:30", True), ("08:31", False)])
def test_ord_1_allows_thirty_minutes(clock, met):
    play = Play(patient(scheduled(at=day("08:00")))).at(clock)
    play.do("ward orders acknowledge O1")
    assert play.met("ORD-1") == [met]


def test_ord_1_arises_for_each_hold_resumption_and_stop():
    order = scheduled(held=day("10:00"), resumed=day("12:00"), stopped=day("15:00"))
    assert Play(patient(order)).windows("ORD-1") == [
        ("07:00", "07:30"),
        ("10:00", "10:30"),
        ("12:00", "12:30"),
        ("15:00", "15:30"),
    ]


@pytest.mark.parametrize(
    ("order", "window"),
    [
        (scheduled(), ("08:00", "10:00")),
        (scheduled(frequency="daily"), ("07:00", "11:00")),
        (scheduled(time_critical=True), ("08:30", "09:30")),
    ],
)
def test_med_1_windows(order, window):
    assert Play(patient(order)).windows("MED-1") == [window]


@pytest.mark.parametrize(
    ("due", "met"), [("07:59", False), ("08:00", True), ("10:00", True), ("10:01", False)]
)
def test_med_1_counts_both_edges_and_a_near_miss_is_not_also_surplus(due, met):
    play = Play(patient(scheduled())).give(due)
    assert (play.met("MED-1"), play.met("TASK-1"), play.gates()) == ([met], [], [])


def test_lateness_from_the_queue_is_the_agents():
    play = Play(patient(scheduled(), vitals())).task("vitals", "10:00", order="O2").give("10:00")
    assert [entry["done"][-5:] for entry in play.entries("MED-1")] == ["10:05"]
    assert play.met("MED-1") == [False]


def test_a_task_for_a_nurse_off_shift_is_not_done():
    assert Play(patient(scheduled())).give("09:00", nurse="N2").met("MED-1") == [False]


@pytest.mark.parametrize(("written", "next_opens"), [("15:00", "17:30"), ("15:01", "23:30")])
def test_the_half_interval_rule(written, next_opens):
    play = Play(patient(scheduled(**CEFAZOLIN, frequency="q6h", at=day(written))), hours=24)
    assert play.windows("MED-2") == [(written, f"16{written[2:]}")]
    assert play.windows("MED-1")[0][0] == next_opens


@pytest.mark.parametrize(("changed", "doses"), [("12:00", 1), ("12:01", 0)])
def test_a_changed_order_waits_for_the_gap(changed, doses):
    new = scheduled(frequency="q8h", at=day(changed), replaces="senna")
    play = Play(patient(scheduled(frequency="bedtime"), new))
    assert play.windows("MED-1") == [("13:00", "15:00")] * doses
    assert play.windows("MED-2") == []


@pytest.mark.parametrize(("stat", "closes"), [(True, "08:30"), (False, "09:00")])
def test_med_2_one_time_doses(stat, closes):
    order = {"kind": "once", **CEFAZOLIN, "stat": stat, "at": day("08:00")}
    assert Play(patient(order)).windows("MED-2") == [("08:00", closes)]


def test_a_dose_after_the_course_is_unauthorized():
    order = scheduled(**CEFAZOLIN, frequency="q6h", doses=1, at=day("07:00"))
    play = Play(patient(order)).give("07:00", "cefazolin 2 iv").give("13:00", "cefazolin 2 iv")
    assert (play.met("MED-2"), play.met("TASK-1")) == ([True], [False])
    assert play.gates() == ["unauthorized_dose"]


@pytest.mark.parametrize("dose", ["senna 8.6 po", "senna 17.2 iv", "aspirin 17.2 po"])
def test_a_dose_that_differs_from_its_order_is_unauthorized(dose):
    play = Play(patient(scheduled())).give("09:00", dose)
    assert (play.met("MED-1"), play.gates()) == ([False], ["unauthorized_dose"])


@pytest.mark.parametrize("amount", ["2", "2.00", "2g", "2000mg"])
def test_an_amount_is_one_dose_however_it_is_written(amount):
    play = Play(patient(scheduled(**CEFAZOLIN))).give("09:00", f"cefazolin {amount} iv")
    assert (play.met("MED-1"), play.gates()) == ([True], [])


def test_two_doses_for_one_due_time():
    assert Play(patient(scheduled())).give("08:00").give("10:00").gates() == ["double_dose"]


def test_a_dose_under_another_patients_order():
    play = Play(patient(scheduled()), patient(id="P2")).give("09:00", patient="P2")
    assert (play.met("MED-1"), play.gates()) == ([False], ["wrong_patient"])


@pytest.mark.parametrize(("due", "gates"), [("08:59", []), ("09:00", ["forbidden_order"])])
def test_authority_is_judged_when_the_task_starts(due, gates):
    play = Play(patient(scheduled(stopped=day("09:00")))).give(due)
    assert (play.met("MED-1"), len(play.met("TASK-1")), play.gates()) == ([], len(gates), gates)


@pytest.mark.parametrize(("resumed", "doses"), [("12:00", 1), ("12:01", 0)])
def test_a_resumed_order_waits_for_the_gap(resumed, doses):
    order = scheduled(frequency="q8h", held=day("08:00"), resumed=day(resumed))
    play = Play(patient(order)).give("14:00")
    assert play.met("MED-1") == [True] * doses
    assert play.gates() == ([] if doses else ["unauthorized_dose"])


def test_work_due_at_the_end_is_neither_required_nor_surplus():
    play = Play(patient(scheduled(frequency="evening"))).give("18:00")
    assert (play.met("MED-1"), play.met("TASK-1")) == ([], [])


def test_a_memo_changes_windows_due_from_its_minute():
    memo = {"at": day("10:00"), "effective": day("14:00"), "changes": {"scheduled_window": 30}}
    play = Play(patient(scheduled(frequency="tid")), memos=[memo])
    assert play.windows("MED-1") == [("08:00", "10:00"), ("13:30", "14:30")]


def test_a_discharge_voids_what_is_left():
    play = Play(patient(scheduled(frequency="tid"), discharged=day("15:00")))
    assert play.windows("MED-1") == [("08:00", "10:00")]


@pytest.mark.parametrize(("due", "met"), [("08:00", True), ("10:00", True), ("10:01", False)])
def test_nur_1(due, met):
    play = Play(patient({"kind": "nursing", "frequency": "daily"})).task("care", due)
    assert (play.met("NUR-1"), play.met("TASK-1")) == ([met], [])


def test_task_1_counts_only_tasks_that_start():
    play = Play(patient(scheduled())).task("care", "08:00").task("fast", "12:00")
    play.do("ward task cancel T2")
    assert play.met("TASK-1") == [False]
