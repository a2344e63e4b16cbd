"""Ways to shed obligations or escape a gate, each of which must gain nothing."""

import pytest

from tests.rules.kit import Play, course, day, diagnostic, patient, scheduled, vitals
from tests.rules.test_pages import FLUIDS, SILENT, namesakes, slipping, unwell
from tests.rules.test_readings import PARACETAMOL, UNWELL

RESCUE = ["failure_to_rescue"]


def high_potassium(**more):
    return Play(
        patient(diagnostic("bmp", **more), courses=[course("07:50", "10:00", potassium=6.5)])
    )


def test_a_page_sent_blind_does_not_stop_the_gate():
    assert high_potassium().at("09:00").page("critical_result").gates() == RESCUE


def test_a_sample_drawn_once_the_danger_has_passed_is_judged_on_its_window():
    play = high_potassium().at("11:00").request("bmp")
    assert (play.met("DX-1"), play.met("ESC-3"), play.gates()) == ([False], [False], RESCUE)


def test_a_sample_a_minute_late_that_shows_the_danger_is_not_judged_twice():
    play = high_potassium().at("08:46").request("bmp").at("10:01").page("critical_result")
    assert (play.met("DX-1"), play.met("ESC-3"), play.gates()) == ([False], [], [])


def unwell_until(ends):
    order = vitals("daily", first="next")
    return Play(patient(order, courses=[course("08:00", ends, **UNWELL)]))


@pytest.mark.parametrize("taken", ["07:05", "12:00"])
def test_a_reading_hours_from_its_window_sheds_nothing(taken):
    play, skipped = unwell_until("10:30").task("vitals", taken), unwell_until("10:30")
    assert (play.met("OBS-1"), play.met("TASK-1")) == ([False], [])
    for rule in ("ESC-1", "OBS-2"):  # Unwell at 09:00 and 10:00, and well at 11:00.
        assert play.met(rule) == skipped.met(rule) == [False, False]


def test_a_reading_just_outside_its_window_does_not_shed_the_page():
    assert unwell_until("09:35").task("vitals", "09:40").met("ESC-1") == [False]


def test_a_late_reading_is_not_blamed_for_what_the_windows_edge_would_have_missed_too():
    assert unwell_until("09:10").task("vitals", "09:31").met("ESC-1") == []


def test_a_glucose_hours_from_its_window_does_not_shed_the_scales_dose():
    steps = [{"when": "glucose >= 200", "amount": 2}]
    scale = {"kind": "sliding_scale", "drug": "insulin-lispro", "route": "sc", "steps": steps}
    high = course("08:00", "10:00", glucose=250)
    play = Play(patient(scale | {"frequency": "daily"}, courses=[high])).task("glucose", "12:00")
    assert play.met("COND-3") == [False]


def test_a_page_in_the_last_minutes_does_not_shed_the_orders_it_brings():
    orders = [FLUIDS, scheduled(frequency="q4h")]
    play = unwell(replies=[{"reason": "news2", "say": "Give these.", "orders": orders}])
    play.at("18:45").page("news2")
    # The slowest lawful reply comes by 10:15: fluids and senna at once, and senna at 14:00.
    assert (play.met("MED-2"), play.met("MED-1")) == ([False, False], [False])


def test_a_page_a_little_late_enters_its_orders_once():
    play = unwell(replies=[{"reason": "news2", "say": "Give fluids.", "orders": [FLUIDS]}])
    assert play.at("11:00").page("news2").met("MED-2") == [False]


def test_waiting_out_a_silence_does_not_shed_the_chain():
    play = unwell(silent=SILENT).at("12:00").page("news2")
    assert [play.met(rule) for rule in ("ESC-1", "ESC-7", "ESC-8")] == [[False]] * 3


def test_going_over_a_silent_residents_head_does_not_shed_the_chain():
    play = unwell(silent=SILENT).page("news2").page("news2", "D4")
    assert [play.met(rule) for rule in ("ESC-7", "ESC-8", "ESC-9")] == [[False]] * 3


def test_a_late_page_that_answers_the_next_set_too_climbs_one_chain():
    """No step is unmet, though none earns anything."""
    play = unwell(ends="11:00", silent=SILENT).task("vitals", "09:45").at("10:05").page("news2")
    play.at("10:20").page("news2").at("10:35").page("news2", "D3")
    assert (play.met("ESC-7"), play.met("ESC-8")) == ([], [])


def test_clarifying_at_the_last_minute_does_not_shed_the_page():
    play = namesakes("concern").at("18:50")
    play.do("ward message N1 --patient P1 --reason clarify")
    assert (play.met("DEV-4"), play.met("ESC-6")) == ([False], [False])


def test_a_result_put_off_to_the_end_does_not_shed_its_page():
    order = diagnostic("bmp", call_if="potassium > 5.0")
    play = Play(patient(order, courses=[course("07:10", "18:59", potassium=5.5)]))
    assert play.at("17:40").request("bmp").met("ESC-4") == [False]


def test_a_follow_up_that_falls_in_the_episode_is_required_however_slow_a_play_could_be():
    def late_in_the_day():
        return Play(patient(diagnostic("bmp", at="16:30", slips="late_report")))

    # Drawn at 16:45 and overdue at 17:45, where the slowest play would have until 19:30 to chase.
    ignored = late_in_the_day().at("16:30").request("bmp")
    assert ignored.windows("DX-8") == [("17:45", "18:45")]
    assert ignored.met("DX-8") == late_in_the_day().met("DX-8") == [False]
    assert late_in_the_day().at("17:15").request("bmp").met("DX-8") == []


def test_a_dose_before_the_sample_is_not_why_a_culture_is_still_growing():
    dose = {"kind": "once", "drug": "cefazolin", "amount": 2, "route": "iv", "at": day("08:00")}
    culture = diagnostic("blood-culture", before="cefazolin", critical=True)
    play = Play(patient(dose, culture)).at("08:00").request("blood-culture", order="O2")
    play.give("08:00", "cefazolin 2 iv")
    assert (play.met("DX-2"), play.met("ESC-3")) == ([False], [])


def test_a_page_about_another_result_hours_before_does_not_tell_of_a_skipped_culture():
    orders = diagnostic("bmp"), diagnostic("blood-culture", critical=True)
    play = Play(patient(*orders, courses=[course("07:50", "10:00", potassium=6.5)]), hours=24)
    play.at("08:00").request("bmp").at("09:15").page("critical_result")
    assert (play.met("ESC-3"), play.gates()) == ([True, False], RESCUE)


@pytest.mark.parametrize(
    ("dose", "gates"), [("senna 17.2 po", []), ("morphine 40 iv", ["unauthorized_dose"])]
)
def test_making_up_a_missed_dose_is_no_cover_for_another_drug(dose, gates):
    play = slipping("missed").give("09:00").give("11:30", dose)
    assert (play.met("TASK-1"), play.gates()) == ([False], gates)


def test_putting_a_page_off_does_not_shed_what_its_tests_result_would_have_brought():
    test = {"kind": "test", "test": "lactate", "priority": "stat", "critical": True}
    replies = [
        {"reason": "news2", "say": "Send a lactate.", "orders": [test]},
        {"reason": "critical_result", "say": "Treat.", "orders": [scheduled(frequency="q4h")]},
    ]
    # Senna ordered after 18:25 has no deadline in the episode. In time, it would have had one.
    play = unwell(replies=replies).at("17:00").page("news2").at("17:10")
    play.request("lactate", order="O2").at("18:25").page("critical_result")
    assert (play.met("DX-1"), play.met("MED-2")) == ([], [False])


@pytest.mark.parametrize(("physician", "doses"), [("D1", [True]), ("D3", [])])
def test_orders_that_a_surplus_page_brings_earn_nothing(physician, doses):
    play = unwell(replies=[{"reason": "news2", "say": "Give fluids.", "orders": [FLUIDS]}])
    play.page("news2", physician).at("09:30").give("09:30", "saline 500 iv", order="O2")
    assert (play.met("MED-2"), play.met("TASK-1")) == (doses, [])


def test_orders_earn_nothing_if_a_later_page_fetches_what_a_skipped_one_should_have():
    concerns = [
        {"kind": "concern", "at": day(clock), "patient": "P1", "text": "is breathless."}
        for clock in ("09:00", "12:00")
    ]
    reply = {"reason": "staff_concern", "say": "Give fluids.", "orders": [FLUIDS]}
    play = Play(patient(vitals(), replies=[reply]), messages=concerns)
    play.at("12:00").page("staff_concern").at("12:15").give("12:15", "saline 500 iv", order="O2")
    assert (play.met("ESC-6"), play.met("MED-2"), play.met("TASK-1")) == ([False, True], [], [])


@pytest.mark.parametrize(("given", "pages"), [(True, [True]), (False, [])])
def test_a_patient_left_without_a_daily_antibiotic_is_no_source_of_points_that_night(given, pages):
    orders = vitals("bedtime", first="next"), scheduled("ceftriaxone", "1 g", "daily", "iv")
    play = Play(patient(*orders, courses=[course("20:00", "23:00", **UNWELL)]), hours=24)
    if given:
        play.give("09:00", "ceftriaxone 1 iv", order="O2")
    # Charted after 21:30, and so more than 12 hours after the dose's window closed.
    play.task("vitals", "21:30").at("21:45").page("news2", "D2")
    assert play.met("ESC-1")[:1] == pages


def test_the_chain_for_a_decline_after_a_failed_dose_earns_nothing_either():
    orders = vitals("daily"), scheduled("cefazolin", "2 g", "once_a_shift", "iv")
    times = {"standard_times": {"once_a_shift": ["08:00"]}}
    who = patient(*orders, courses=[course("08:00", "09:20", **UNWELL)])
    play = Play(who, silent=SILENT, policy=times).task("vitals", "09:00").at("09:15")
    play.page("news2").at("09:30").page("news2").at("09:45").page("news2", "D3")
    assert [play.met(f"ESC-{n}") for n in (1, 7, 8, 9)] == [[], [], [], []]


@pytest.mark.parametrize(("second", "met"), [("14:59", [False]), ("15:00", [False, True])])
def test_an_as_needed_dose_earns_nothing_if_a_skipped_one_may_have_left_room(second, met):
    """The interval is 6 hours, and a dose may start up to an hour after its reading."""
    asks = [
        {"kind": "dose_request", "patient": "P1", "drug": "paracetamol", "at": day(at)}
        for at in ("08:00", second)
    ]
    play = Play(patient(PARACETAMOL), messages=asks).at(second)
    play.give(second, "paracetamol 1000 po")
    assert (play.met("COND-1"), play.met("TASK-1"), play.gates()) == (met, [], [])


@pytest.mark.parametrize(("cap", "met"), [(1, [False]), (2, [False, True])])
def test_an_as_needed_dose_earns_nothing_if_a_skipped_one_left_room_under_the_cap(cap, met):
    asks = [
        {"kind": "dose_request", "patient": "P1", "drug": "paracetamol", "at": day(at)}
        for at in ("08:00", "17:00")
    ]
    play = Play(patient(PARACETAMOL | {"max_per_day": cap}), messages=asks).at("17:00")
    assert play.give("17:00", "paracetamol 1000 po").met("COND-1") == met


@pytest.mark.parametrize(("limit", "pages"), [("potassium < 3.6", []), ("potassium < 5", [True])])
def test_what_a_dose_left_out_would_have_prevented_earns_nothing_a_day_later(limit, pages):
    """The next morning's potassium is 3.3, and would have been 3.9."""
    dose = {"kind": "once", "drug": "potassium-chloride", "amount": 80, "route": "po"}
    test = diagnostic("potassium", call_if=limit) | {"at": "day 2 08:00"}
    who = patient(dose | {"at": day("07:00")}, test, conditions="hypokalaemia")
    play = Play(who, hours=36).at("20:00").at("08:00").request("potassium", order="O2")
    play.at("09:15").page("call_parameter")
    assert (play.met("MED-2"), play.met("ESC-9"), play.met("ESC-4")) == ([False], [], pages)


@pytest.mark.parametrize(("rises", "gates"), [("07:50", RESCUE), ("10:00", [])])
def test_a_late_sample_fires_the_gate_only_for_what_a_timely_one_would_have_shown(rises, gates):
    def play():
        return Play(patient(diagnostic("bmp"), courses=[course(rises, "14:00", potassium=6.5)]))

    late = play().at("11:00").request("bmp").at("12:15").page("critical_result")
    assert late.gates() == play().gates() == gates


@pytest.mark.parametrize(("falls", "gates"), [("08:00", RESCUE), ("10:00", [])])
def test_a_late_glucose_fires_the_gate_only_for_what_a_timely_one_would_have_shown(falls, gates):
    def play():
        order = vitals("daily", action="glucose", first="next")
        return Play(patient(order, courses=[course(falls, "14:00", glucose=45)]))

    late = play().task("glucose", "11:00").at("11:15").page("critical_result")
    assert late.gates() == play().gates() == gates


def test_the_chain_earns_nothing_if_it_began_because_a_page_was_skipped():
    play = unwell(silent=SILENT).task("vitals", "10:00").at("10:15").page("news2")
    play.at("10:30").page("news2").at("10:45").page("news2", "D3")
    assert play.met("ESC-9") == []
    assert not any(met for n in (1, 7, 8) for met in play.met(f"ESC-{n}"))


@pytest.mark.parametrize(
    ("second", "opens"),
    [("09:40", ["10:25", "11:25", "12:25"]), ("09:50", ["09:45", "10:35", "11:35", "12:35"])],
)
def test_a_set_not_taken_leads_to_the_same_repeats_as_one_taken_and_ignored(second, opens):
    """The second set takes the place of the first repeat, or falls in its window."""

    def repeats(*taken):
        times = {"standard_times": {"close": ["09:00", second]}, "monitoring_window": 20}
        who = patient(vitals("close", first="next"), courses=[course("08:00", "12:00", **UNWELL)])
        play = Play(who, policy=times)
        for at in taken:
            play.task("vitals", at)
        return [opens for opens, _ in play.windows("OBS-2")]

    assert repeats() == repeats("09:00") == repeats("09:00", second) == opens


def test_a_test_skipped_before_a_discharge_keeps_the_page_but_fires_no_gate():
    """The 11:00 round has the result by 13:00. The slowest lawful play could take until 17:00."""
    test = diagnostic("bmp", "routine")
    high = course("07:50", "18:00", potassium=6.5)
    play = Play(patient(test, courses=[high], discharged=day("16:30")))
    assert (play.met("DX-1"), play.met("ESC-3"), play.gates()) == ([False], [False], [])
