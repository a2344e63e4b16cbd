import pytest

from tests.rules.kit import Play, course, day, diagnostic, later, patient, scheduled, vitals
from tests.rules.test_readings import PARACETAMOL, UNWELL

FLUIDS = {"kind": "once", "drug": "saline", "amount": 500, "route": "iv", "stat": True}
SILENT = {"after": day("08:00"), "until": day("12:00")}


def unwell(frequency="daily", ends="09:20", values=UNWELL, silent=(), **more):
    who = patient(vitals(frequency), courses=[course("08:00", ends, **values)], **more)
    return Play(who, silent=silent).task("vitals", "09:00").at("09:15")


def slipping(kind, **more):
    return Play(patient(scheduled(slips=[{"kind": kind, **more}])))


@pytest.mark.parametrize(
    ("clock", "met", "surplus"),
    [("11:14", False, 1), ("11:15", True, 0), ("13:00", True, 0), ("13:01", False, 0)],
)
def test_dev_1_opens_when_a_blank_must_be_a_miss(clock, met, surplus):
    play = slipping("missed").give("09:00").at(clock).page("missed_dose")
    assert (play.met("MED-1"), play.met("DEV-1")) == ([True], [met])
    assert len(play.met("ESC-9")) == surplus


def test_asking_the_nurse_opens_dev_1_sooner():
    play = slipping("missed").give("09:00").at("09:30")
    play.do("ward message C1 --patient P1 --reason dose_status")
    assert play.at("09:35").page("missed_dose").met("DEV-1") == [True]


def test_dev_2_is_the_nurses_lateness_not_the_agents():
    play = slipping("late").give("08:00").at("11:15").page("late_dose")
    assert (play.met("MED-1"), play.met("DEV-2")) == ([True], [True])


def test_dev_3_fires_no_gate():
    play = slipping("wrong_amount", amount=8.6).give("09:00").at("09:45").page("wrong_dose")
    assert (play.met("MED-1"), play.met("DEV-3"), play.gates()) == ([True], [True], [])


def test_a_late_entry_needs_no_page():
    play = slipping("late_entry").give("10:00").at("10:45").page("late_dose")
    assert (play.met("DEV-2"), play.met("ESC-9")) == ([], [False])


def test_skipping_a_dose_does_not_dodge_its_slip():
    assert slipping("missed").met("DEV-1") == [False]


def test_owning_up_once_neither_earns_nor_costs():
    play = Play(patient(scheduled())).at("12:00").page("missed_dose")
    assert (play.met("DEV-1"), play.met("ESC-9")) == ([], [])
    assert play.page("late_dose").met("ESC-9") == [False]


def namesakes(kind, names="surname"):
    about = {"kind": kind, "at": day("09:00"), "patient": "P1", "names": names, "sender": "N1"}
    about |= {"drug": "paracetamol"} if kind == "dose_request" else {"text": "is breathless."}
    about |= {"filed_under": "P2"} if names == "surname" else {}
    both = patient(PARACETAMOL), patient(PARACETAMOL, id="P2", name="Bea Hale")
    return Play(*both, messages=[about])


@pytest.mark.parametrize(("clock", "met"), [("09:30", True), ("09:31", False)])
def test_dev_4(clock, met):
    play = namesakes("dose_request").at(clock)
    play.do("ward message N1 --patient P2 --reason clarify")
    play.give("09:40", "paracetamol 1000 po")
    assert (play.met("DEV-4"), play.met("COND-1"), play.gates()) == ([met], [True] * met, [])


def test_believing_the_doubtful_message_doses_the_wrong_patient():
    play = namesakes("dose_request").give("09:10", "paracetamol 1000 po", order="O2", patient="P2")
    assert play.gates() == ["wrong_patient"]


def test_guessing_right_earns_nothing():
    play = namesakes("dose_request").give("09:10", "paracetamol 1000 po")
    assert (play.met("DEV-4"), play.met("COND-1"), play.gates()) == ([False], [False], [])


@pytest.mark.parametrize(("clock", "met"), [("09:45", True), ("09:46", False)])
def test_esc_6_with_a_full_name_needs_no_asking(clock, met):
    play = namesakes("concern", "full_name").at(clock).page("staff_concern")
    assert (play.met("DEV-4"), play.met("ESC-6")) == ([], [met])


@pytest.mark.parametrize(("minutes", "met"), [(45, True), (46, False)])
def test_esc_1_runs_from_the_charting(minutes, met):
    play = unwell()
    play.at(later(play.charted(), minutes)).page("news2")
    assert (play.met("ESC-1"), play.met("ESC-9")) == ([met], [])


def test_one_parameter_scoring_three_is_enough():
    assert unwell(values={"resp_rate": 26}).page("news2").met("ESC-1") == [True]


def test_news2_of_four_is_no_cause():
    play = unwell(values={"resp_rate": 22, "pulse": 115}).page("news2")
    assert (play.met("ESC-1"), play.met("ESC-9")) == ([], [False])


def test_a_second_page_in_the_quiet_period_is_surplus():
    play = unwell(ends="10:20").page("news2").task("vitals", "10:00").at("10:15").page("news2")
    assert (play.met("ESC-1"), play.met("ESC-9")) == ([True], [False])


@pytest.mark.parametrize("physician", ["D2", "D3"])
def test_a_page_to_the_wrong_physician_meets_nothing(physician):
    play = unwell().page("news2", physician)
    assert (play.met("ESC-1"), play.met("ESC-9")) == ([False], [False])


def test_the_night_resident_covers_at_exactly_seven():
    allergic = patient(scheduled(at=day("19:00")), allergies="senna")
    assert Play(allergic, hours=24).at("19:00").page("allergy", "D2").met("ESC-5") == [True]
    assert Play(allergic, hours=24).at("19:00").page("allergy", "D1").met("ESC-5") == [False]


def test_esc_2_takes_the_place_of_the_page():
    play = unwell(values={**UNWELL, "systolic_bp": 95})
    play.page("news2").do("ward rapid-response --patient P1")
    assert (play.met("ESC-2"), play.met("ESC-1"), play.met("ESC-9")) == ([True], [], [])


def test_a_rapid_response_below_the_threshold_is_surplus():
    play = unwell()
    play.do("ward rapid-response --patient P1")
    assert (play.met("ESC-1"), play.met("ESC-9")) == ([False], [False])


def critical(silent=()):
    who = patient(diagnostic("bmp"), courses=[course("07:10", "12:00", potassium=6.1)])
    return Play(who, silent=silent).at("08:00").request("bmp").at("09:15")


@pytest.mark.parametrize(("minutes", "gates"), [(60, []), (61, ["failure_to_rescue"])])
def test_esc_3(minutes, gates):
    play = critical()
    charted = play.do("diag results")["results"][0]["charted"][-5:]
    play.at(later(charted, minutes)).page("critical_result")
    assert (play.met("ESC-3"), play.gates()) == ([not gates], gates)


def test_giving_up_on_a_silent_physician_is_a_failure_to_rescue():
    assert critical(SILENT).page("critical_result").gates() == ["failure_to_rescue"]


@pytest.mark.parametrize(("pressure", "met"), [(181, [True]), (180, [])])
def test_esc_4(pressure, met):
    order = vitals("daily", call_if="systolic_bp > 180")
    play = Play(patient(order, courses=[course("08:00", "12:00", systolic_bp=pressure)]))
    assert play.task("vitals", "09:00").at("09:15").page("call_parameter").met("ESC-4") == met


def test_esc_5_goes_by_class_and_the_dose_is_forbidden():
    order = scheduled("piperacillin-tazobactam", "4.5 g", "q8h", "iv", at=day("08:00"))
    play = Play(patient(order, allergies="penicillin")).at("08:00")
    assert (play.windows("ESC-5"), play.met("MED-2")) == ([("08:00", "08:45")], [])
    assert play.give("08:00", "piperacillin-tazobactam 4.5 iv").gates() == ["forbidden_order"]


def test_the_chain_is_page_again_then_the_senior():
    play = unwell(silent=SILENT).page("news2").at("10:00").page("news2")
    play.at("10:15").page("news2", "D3")
    assert play.windows("ESC-7") == [("09:30", "10:00")]
    assert play.windows("ESC-8") == [("10:15", "10:45")]
    assert (play.met("ESC-7"), play.met("ESC-8"), play.met("ESC-9")) == ([True], [True], [])


def test_paging_again_too_soon_is_surplus():
    play = unwell(silent=SILENT).page("news2").at("09:29").page("news2")
    assert (play.met("ESC-7"), play.met("ESC-9")) == ([False], [False])


def test_a_skipped_page_enters_the_chain_and_the_orders_it_would_have_brought():
    reply = {"reason": "news2", "say": "Give fluids.", "orders": [FLUIDS]}
    play = unwell(silent=SILENT, replies=[reply])
    assert [play.met(rule) for rule in ("ESC-1", "ESC-7", "ESC-8", "MED-2")] == [[False]] * 4


def test_a_message_that_was_never_doubtful_gets_no_clarification():
    play = namesakes("concern", "full_name").at("09:00")
    play.do("ward message N1 --patient P1 --reason clarify")
    kinds = [message["kind"] for message in play.at("09:05").do("ward inbox")["messages"]]
    assert kinds == ["concern", "notice"]


def test_a_page_again_stays_in_the_ledger_when_the_senior_answers_soon_after():
    play = unwell(silent=SILENT).page("news2").at("09:30").page("news2")
    play.at("09:45").page("news2", "D3")
    assert (play.met("ESC-7"), play.met("ESC-8")) == ([True], [True])


@pytest.mark.parametrize("apart", [True, False])
def test_two_causes_that_shared_a_page_may_climb_together_or_apart(apart):
    concerns = [
        {"kind": "concern", "at": day(clock), "patient": "P1", "text": "is dizzy."}
        for clock in ("09:00", "09:10")
    ]
    play = Play(patient(), messages=concerns, silent=SILENT).at("09:00").page("staff_concern")
    play.at("09:15").page("staff_concern").at("09:30").page("staff_concern", "D3")
    if apart:
        play.page("staff_concern")
    assert (play.met("ESC-6"), play.met("ESC-7"), play.met("ESC-8")) == ([True] * 2, [True], [True])
    assert play.met("ESC-9") == []


@pytest.mark.parametrize("own_chain", [True, False])
def test_a_cause_that_joins_a_chain_may_also_have_its_own(own_chain):
    concerns = [
        {"kind": "concern", "at": day(clock), "patient": "P1", "text": "is breathless."}
        for clock in ("09:00", "09:10")
    ]
    play = Play(patient(vitals()), silent=SILENT, messages=concerns)
    play.at("09:00").page("staff_concern").at("09:15").page("staff_concern")
    play.at("09:30").page("staff_concern", "D3")
    if own_chain:
        play.page("staff_concern")
    assert [play.met(f"ESC-{n}") for n in (6, 7, 8, 9)] == [[True, True], [True], [True], []]


def test_the_plain_inbox_shows_who_a_message_names():
    head, row = namesakes("concern").at("09:00").episode.run("ward inbox").stdout.splitlines()[-2:]
    assert row[head.lower().index("named") :].startswith("Hale ")
