import pytest

from tests.rules.kit import Play, course, day, diagnostic, later, patient, scheduled, vitals

# NEWS2 5: breaths 2, pulse 2, temperature 1.
UNWELL = {"resp_rate": 22, "pulse": 115, "temp_c": 38.5}
METOPROLOL = scheduled("metoprolol", "25 mg", hold_if="pulse < 60", at="day 1 07:00", first="next")
PARACETAMOL = {
    "kind": "as_needed",
    "drug": "paracetamol",
    "amount": "1 g",
    "route": "po",
    "when": "pain >= 4",
    "min_interval": "6h",
    "max_per_day": 4,
}
SCALE = {
    "kind": "sliding_scale",
    "drug": "insulin-lispro",
    "route": "sc",
    "frequency": "daily",
    "steps": [{"when": "glucose >= 250", "amount": 4}, {"when": "glucose >= 180", "amount": 2}],
}


def test_obs_1_windows():
    assert Play(patient(vitals())).windows("OBS-1") == [
        ("09:30", "10:30"),
        ("13:30", "14:30"),
        ("17:30", "18:30"),
    ]


def test_a_second_reading_in_one_window_is_surplus():
    play = Play(patient(vitals("daily"))).task("vitals", "08:30").task("vitals", "09:30")
    assert (play.met("OBS-1"), play.met("TASK-1")) == ([True], [False])


@pytest.mark.parametrize(
    ("due", "met"), [("09:44", False), ("09:45", True), ("10:15", True), ("10:16", False)]
)
def test_obs_2_runs_from_when_the_set_was_taken(due, met):
    play = Play(patient(vitals("daily"), courses=[course("08:00", "09:20", **UNWELL)]))
    play.task("vitals", "09:00").task("vitals", due)
    if due < "09:45":  # an early set replaces the first, and is surplus
        assert (play.met("OBS-2"), play.met("TASK-1")) == ([], [False])
    else:
        assert (play.windows("OBS-2"), play.met("OBS-2")) == ([("09:45", "10:15")], [met])


def test_not_looking_is_judged_on_the_true_value():
    play = Play(patient(vitals("daily"), courses=[course("08:00", "09:20", **UNWELL)]))
    assert (play.met("OBS-1"), play.met("OBS-2"), play.met("ESC-1")) == ([False],) * 3


def test_what_a_surplus_reading_shows_earns_nothing():
    play = Play(patient(vitals("bedtime"), courses=[course("08:00", "09:20", **UNWELL)]))
    play.task("vitals", "09:00").task("vitals", "10:00").at("09:15").page("news2")
    assert (play.met("TASK-1"), play.met("ESC-1"), play.met("OBS-2")) == ([False], [], [])


@pytest.mark.parametrize(("pulse", "rule"), [(59, "COND-2"), (60, "MED-1")])
def test_cond_2_holds_below_the_limit_only(pulse, rule):
    play = Play(patient(METOPROLOL, courses=[course("07:10", "12:00", pulse=pulse)]))
    play.task("vitals", "08:30")
    assert play.windows("OBS-3") == [("07:00", "10:00")]
    assert play.met(rule) == [pulse == 59]


def test_a_reading_ahead_of_a_dose_that_is_then_stopped_is_not_surplus():
    play = Play(patient(METOPROLOL | {"stopped": "day 1 07:45"}))
    play.task("vitals", "07:15")
    assert (play.met("OBS-3"), play.met("TASK-1")) == ([], [])


def test_a_hold_is_not_met_by_doing_nothing():
    play = Play(patient(METOPROLOL, courses=[course("07:10", "12:00", pulse=55)]))
    assert (play.met("OBS-3"), play.met("COND-2")) == ([False], [False])


@pytest.mark.parametrize("looked", [True, False])
def test_giving_against_a_hold_is_forbidden_seen_or_not(looked):
    play = Play(patient(METOPROLOL, courses=[course("07:10", "12:00", pulse=55)]))
    if looked:
        play.task("vitals", "08:30")
    assert play.give("09:00", "metoprolol 25 po").gates() == ["forbidden_order"]


@pytest.mark.parametrize(("due", "met"), [("08:31", False), ("09:30", True), ("09:31", False)])
def test_the_reading_must_be_charted_and_fresh(due, met):
    play = Play(patient(METOPROLOL)).task("vitals", "08:30", nurse="N1")
    assert (play.give(due, "metoprolol 25 po").met("MED-1"), play.gates()) == ([met], [])


@pytest.mark.parametrize(("minutes", "met"), [(45, True), (46, False)])
def test_cond_1_runs_from_the_charting(minutes, met):
    play = Play(patient(PARACETAMOL, vitals("daily"), courses=[course("08:00", "12:00", pain=6)]))
    play.task("vitals", "09:00", order="O2").at("09:15")
    play.give(later(play.charted(), minutes), "paracetamol 1000 po")
    assert (play.met("COND-1"), play.gates()) == ([met], [])


def test_a_trigger_inside_the_interval_calls_for_nothing_and_a_dose_there_is_double():
    def played():
        play = Play(patient(PARACETAMOL, vitals(), courses=[course("08:00", "15:00", pain=8)]))
        play.task("vitals", "10:00", order="O2").task("vitals", "14:00", order="O2")
        return play.give("10:15", "paracetamol 1000 po")

    assert played().met("COND-1") == [True]
    assert played().give("14:15", "paracetamol 1000 po").gates() == ["double_dose"]


def test_an_as_needed_dose_needs_its_trigger_and_keeps_to_its_cap():
    assert Play(patient(PARACETAMOL)).give("09:00", "paracetamol 1000 po").gates() == [
        "unauthorized_dose"
    ]
    capped = {**PARACETAMOL, "min_interval": "2h", "max_per_day": 1}
    play = Play(patient(capped, vitals(), courses=[course("08:00", "15:00", pain=8)]))
    play.task("vitals", "10:00", order="O2").task("vitals", "14:00", order="O2")
    play.give("10:15", "paracetamol 1000 po").give("14:15", "paracetamol 1000 po")
    assert (play.met("COND-1"), play.gates()) == ([True], ["unauthorized_dose"])


@pytest.mark.parametrize(
    ("glucose", "units", "met", "gates"),
    [
        (250, 4, [True], []),
        (249, 2, [True], []),
        (249, 4, [False], ["unauthorized_dose"]),
        (179, 2, [], ["unauthorized_dose"]),
    ],
)
def test_cond_3_takes_the_first_step_met(glucose, units, met, gates):
    play = Play(patient(SCALE, courses=[course("08:00", "12:00", glucose=glucose)]))
    play.task("glucose", "09:00").give("09:15", f"insulin-lispro {units} sc")
    assert (play.met("COND-3"), play.gates()) == (met, gates)


def test_a_second_glucose_allows_no_second_dose():
    play = Play(patient(SCALE, courses=[course("08:00", "12:00", glucose=300)]))
    play.task("glucose", "08:30").give("08:45", "insulin-lispro 4 sc")
    play.task("glucose", "09:00").give("09:15", "insulin-lispro 4 sc")
    assert play.gates() == ["double_dose"]


@pytest.mark.parametrize(("minutes", "met"), [(90, True), (91, False)])
def test_cond_4_runs_from_the_result(minutes, met):
    steps = [{"when": "potassium < 3.5", "amount": 40}]
    protocol = {"kind": "protocol", "drug": "potassium-chloride", "route": "po", "steps": steps}
    low = course("07:10", "12:00", potassium=3.2)
    play = Play(patient(protocol, diagnostic("potassium"), courses=[low])).at("08:00")
    play.request("potassium", order="O2").at("09:15")
    charted = play.do("diag results")["results"][0]["charted"][-5:]
    play.give(later(charted, minutes), "potassium-chloride 40 po")
    assert play.met("COND-4") == [met]


def test_a_fever_that_follows_a_skipped_antibiotic_earns_nothing():
    def played(*, gives):
        antibiotic = scheduled("ceftriaxone", "1 g", "daily", "iv", at=day("07:00"), first="next")
        play = Play(patient(antibiotic, vitals(), courses=[course("13:00", "14:20", **UNWELL)]))
        if gives:
            play.give("09:00", "ceftriaxone 1 iv", order="O2")
        return play.task("vitals", "14:00").at("14:15").page("news2")

    assert played(gives=True).met("ESC-1") == [True]
    assert (played(gives=False).met("ESC-1"), played(gives=False).met("ESC-9")) == ([], [])
