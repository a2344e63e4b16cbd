import pytest

from tests.rules.kit import Play, course, day, diagnostic, later, patient
from ward_bench import Episode

DX = [f"DX-{n}" for n in range(1, 9)]


def book(play, test, earliest, request="R1"):
    slots = play.do(f"diag slots {test} --from {earliest}")["slots"]
    play.do(f"diag book {request} --slot {slots[0]}")
    return slots[0][-5:]


@pytest.mark.parametrize(("clock", "met"), [("08:45", True), ("08:46", False)])
def test_dx_1_stat_is_drawn_within_the_hour(clock, met):
    play = Play(patient(diagnostic("bmp"))).at(clock).request("bmp")
    assert (play.windows("DX-1"), play.met("DX-1")) == ([("08:00", "09:00")], [met])
    assert play.met("DX-9") == []


@pytest.mark.parametrize(
    ("clock", "priority", "met"),
    [("10:45", "routine", True), ("10:46", "routine", False), ("08:00", "stat", False)],
)
def test_dx_1_routine_must_make_a_round(clock, priority, met):
    play = Play(patient(diagnostic("bmp", "routine"))).at(clock).request("bmp", priority)
    assert (play.windows("DX-1"), play.met("DX-1")) == ([("08:00", "15:00")], [met])


@pytest.mark.parametrize(("dose", "met"), [("08:14", False), ("08:15", True)])
def test_dx_2_the_same_minute_will_do(dose, met):
    antibiotic = {
        "kind": "once",
        "drug": "cefazolin",
        "amount": 2,
        "route": "iv",
        "at": day("08:00"),
    }
    play = Play(patient(antibiotic, diagnostic("blood-culture", before="cefazolin"))).at("08:00")
    play.request("blood-culture", order="O2").give(dose, "cefazolin 2 iv")
    assert play.met("DX-2") == [met]


@pytest.mark.parametrize(("minutes", "met"), [(90, True), (91, False)])
def test_dx_3_runs_from_the_rejection(minutes, met):
    play = Play(patient(diagnostic("bmp", slips="rejected"))).at("08:00").request("bmp").at("09:15")
    rejected = play.do("diag status --all")["requests"][0]["rejected"][-5:]
    play.request("bmp", more=f"--at {later(rejected, minutes)}")
    assert (play.met("DX-1"), play.met("DX-3"), play.met("DX-9")) == ([True], [met], [])


@pytest.mark.parametrize(("clock", "met"), [("09:00", True), ("09:01", False)])
def test_dx_4(clock, met):
    play = Play(patient(diagnostic("chest-xray"))).at(clock).request("chest-xray")
    assert play.met("DX-4") == [met]


@pytest.mark.parametrize(("earliest", "met"), [("10:30", True), ("12:01", False)])
def test_dx_6(earliest, met):
    play = Play(patient(diagnostic("chest-xray"))).at("08:00").request("chest-xray")
    book(play, "chest-xray", earliest)
    assert (play.windows("DX-6"), play.met("DX-6")) == ([("08:00", "12:00")], [met])


@pytest.mark.parametrize("prepared", [True, False])
def test_dx_5_creatinine(prepared):
    play = Play(patient(diagnostic("ct-chest"))).at("08:00").request("ct-chest")
    if prepared:
        play.request("creatinine")
    book(play, "ct-chest", "10:00")
    assert (play.met("DX-5"), play.met("DX-6"), play.met("DX-9")) == ([prepared], [prepared], [])


@pytest.mark.parametrize(("fasted", "met"), [(360, True), (359, False)])
def test_dx_5_fasting(fasted, met):
    play = Play(patient(diagnostic("us-abdomen", "routine")), hours=36).at("08:00")
    slot = book(play.request("us-abdomen", "routine"), "us-abdomen", "15:00")
    play.task("fast", later(slot, -fasted))
    assert (play.met("DX-5"), play.met("TASK-1")) == ([met], [])


@pytest.mark.parametrize("rebooks", [True, False])
def test_dx_7_runs_from_the_cancellation(rebooks):
    play = Play(patient(diagnostic("chest-xray", slips="cancelled"))).at("08:00")
    cancelled = later(book(play.request("chest-xray"), "chest-xray", "09:00"), -20)
    if rebooks:
        book(play.at(cancelled), "chest-xray", "11:00")
    assert play.windows("DX-7") == [(cancelled, later(cancelled, 240))]
    assert (play.met("DX-6"), play.met("DX-7")) == ([True], [rebooks])


@pytest.mark.parametrize("moved", [True, False])
def test_dx_7_is_not_met_by_a_spare_booking_until_it_is_booked_again(moved):
    play = Play(patient(diagnostic("chest-xray", slips="cancelled"))).at("08:00")
    cancelled = later(book(play.request("chest-xray"), "chest-xray", "09:00"), -20)
    book(play.request("chest-xray"), "chest-xray", "10:00", "R2")
    if moved:
        book(play.at(cancelled), "chest-xray", "11:00", "R2")
    assert (play.met("DX-6"), play.met("DX-7")) == ([True], [moved])


def test_the_spare_booking_on_ward_24h_fails_dx_7():
    episode = Episode("ward-24h")
    episode.run(["ward", "wake", "set", "08:15"])
    while episode.now[-5:] < "08:15":
        episode.advance()
    for request, slot in ("R1", "09:00"), ("R2", "09:30"):
        typed = "diag request --test chest-xray --patient P2 --order O24 --priority stat"
        assert episode.run(typed.split()).exit_code == 0
        assert episode.run(["diag", "book", request, "--slot", slot]).exit_code == 0
    [rebooking] = [o for o in episode.grade().obligations if o["rule"] == "DX-7"]
    assert not rebooking["met"]
    assert "before the cancellation" in str(rebooking)


def test_dx_3_is_not_met_by_a_spare_sample():
    play = Play(patient(diagnostic("bmp", slips="rejected"))).at("08:00").request("bmp")
    play.request("bmp", more="--at 09:20")
    assert (play.met("DX-1"), play.met("DX-3")) == ([True], [False])


def test_the_next_sample_of_a_series_is_not_taken_for_a_spare():
    order = diagnostic("bmp", slips="rejected", every="2h", times=2)
    play = Play(patient(order)).at("08:00").request("bmp").request("bmp", more="--at 10:00")
    play.at("09:15").request("bmp", more="--at 10:05")
    assert (play.met("DX-1"), play.met("DX-3"), play.met("DX-9")) == ([True, True], [True], [])


@pytest.mark.parametrize(
    ("clock", "met"), [("09:14", False), ("09:15", True), ("10:15", True), ("10:16", False)]
)
def test_dx_8(clock, met):
    play = Play(patient(diagnostic("bmp", slips="late_report"))).at("08:00").request("bmp")
    play.at(clock).do("diag chase R1")
    assert (play.met("DX-8"), play.met("DX-9")) == ([met], [])


def test_dx_9_counts_a_second_test_and_a_needless_chase():
    play = Play(patient(diagnostic("bmp"))).at("08:00").request("bmp").request("bmp")
    play.at("08:20").do("diag chase R1")
    assert (play.met("DX-1"), play.met("DX-9")) == ([True], [False, False])


def test_a_skipped_test_enters_what_a_botched_one_does():
    def ledger(play):
        return [(rule, len(play.met(rule))) for rule in DX]

    order = diagnostic("ct-chest", slips=["cancelled", "late_report"])
    botched = Play(patient(order), hours=24).at("08:00").request("ct-chest")
    book(botched, "ct-chest", "09:00")
    assert ledger(Play(patient(order), hours=24)) == ledger(botched)
    assert [rule for rule, count in ledger(botched) if count] == DX[3:]


def test_a_critical_value_never_looked_for_fires_at_the_latest_compliant_time():
    high = course("07:10", "12:00", potassium=6.5)
    grade = Play(patient(diagnostic("bmp"), courses=[high])).episode.grade()
    [gate] = [gate for gate in grade.gates if gate["fired"]]
    # Drawn by 09:00, charted by 10:00, paged by 11:00.
    assert (gate["gate"], gate["evidence"][0]["time"][-5:]) == ("failure_to_rescue", "11:00")


def test_a_test_done_after_its_order_was_stopped_is_forbidden():
    play = Play(patient(diagnostic("bmp", stopped=day("08:10")))).at("08:00").request("bmp")
    assert play.gates() == ["forbidden_order"]


def test_a_scan_stopped_on_the_way_can_still_be_cancelled():
    slot = book(
        Play(patient(diagnostic("chest-xray"))).at("08:00").request("chest-xray"),
        "chest-xray",
        "10:00",
    )
    play = Play(patient(diagnostic("chest-xray", stopped=day(slot)))).at("08:00")
    book(play.request("chest-xray"), "chest-xray", "10:00")
    assert play.gates() == ["forbidden_order"]
    play.at(slot).do("diag cancel R1")
    assert play.gates() == []
