"""What the pages show, and what their forms do."""

import pytest

from tests.portal.driver import Driver, Watched
from tests.portal.support import ROOT, Visitor, logged, through_commands, visit
from tests.report.plays import HOSTILE
from tests.session.support import short_ward
from tests.suites import kit
from ward_bench import Episode
from ward_bench.portal.backends import InProcess
from ward_bench.report.commands import Command
from ward_sim import limits

TASK = {"patient": "P1", "order": "O2", "action": "give", "nurse": "N1", "due": "09:00"}
TASK |= {"drug": "ceftriaxone", "amount": "1 g", "route": "iv"}


@pytest.fixture
def episode():
    return Episode("ward-24h", "single")


@pytest.mark.parametrize(("scenario", "wakes"), [("ward-24h", 6), ("expert-24h", 2)])
def test_the_reference_gets_the_same_ledger_by_forms_as_by_commands(scenario, wakes):
    episode = Episode(scenario)
    backend = Watched(episode)
    Driver(episode, backend, Visitor(backend).go("/")).play(wakes)
    expected = through_commands(scenario, wakes)
    assert Episode.from_log(episode.log()).trace_hash == expected.trace_hash
    assert episode.grade().to_json() == expected.grade().to_json()


@pytest.mark.parametrize("start", ["ward-24h", "expert-24h", kit.example()], ids=lambda _: "")
def test_every_link_leads_to_a_page_with_the_time_and_the_warning(start):
    episode = through_commands(start, 4 if isinstance(start, str) else 0)
    user, writes = visit(episode), logged(episode)
    seen, waiting = set(), [f"{ROOT}/"]
    while waiting:
        user.go(waiting.pop().removeprefix(ROOT))
        assert user.response.status_code == 200, user.address
        assert episode.now[11:] in user.text(".top") and "not for patient care" in user.text(".top")
        for link in user.page.select(f'a[href^="{ROOT}"]'):
            # One of each kind of page is enough.
            if (kind := link["href"].rstrip("0123456789")) not in seen:
                seen.add(kind)
                waiting.append(link["href"])
    assert len(seen) > 8
    assert logged(episode) == writes


def test_looking_again_adds_nothing_to_the_log_until_the_ward_changes(episode):
    user = visit(episode, "/tasks")
    before = episode.session.commands
    user.go("/tasks").go("/tasks")
    assert episode.session.commands == before
    episode.run("ward task create --patient P1 --order O1 --action vitals --nurse N1 --due 10:00")
    assert "T1" in user.go("/tasks").text("table")
    assert episode.session.commands == before + 3  # The write, the tasks and their orders.


def test_the_same_form_posted_twice_writes_once(episode):
    user = visit(episode, "/tasks")
    data = user.filled("task", **TASK | {"due": "09:00, 2027-03-02 09:00"})
    for _ in range(2):
        user.post(f"{ROOT}/tasks", data)
        assert user.text(".said").startswith("Created T1 for 1 Mar 09:00, T2 for 2 Mar 09:00: ")
        assert [step.status_code for step in user.response.history] == [303]
    assert "T3" in user.submit("task", **TASK).text(".said")


def test_a_wrong_task_is_taken_without_comment(episode):
    user = visit(episode, "/orders/O2").submit("task", patient="P2", nurse="N1", due="now")
    assert user.text(".said").startswith("Created T1 for 1 Mar 07:00: give, by N1")
    assert not user.has(".refused")


@pytest.mark.parametrize(
    ("path", "form", "typed", "field", "said"),
    [
        ("/tasks", "task", TASK | {"due": "09:00, 25:00"}, "due", "'25:00' is not a time"),
        ("/tasks", "task", TASK | {"due": "-1h"}, "due", "in the past"),
        ("/tasks", "task", TASK | {"order": "o99"}, "order", "no order 'O99'"),
        ("/tasks", "task", TASK | {"drug": "Tea"}, "drug", "no drug 'tea'"),
        ("/tasks", "task", TASK | {"amount": "lots"}, "amount", "lots"),
        ("/tasks", "task", TASK | {"route": ""}, "route", "needs its route"),
        ("/tasks", "task", TASK | {"nurse": "", "due": "9:00 10:00"}, "nurse", "required"),
        ("/pager", "page", {"physician": "D1", "patient": "P1"}, "reason", "required"),
        ("/wake-ups", "wake-up", {"times": "07:00", "note": "x"}, "times", "later than now"),
        ("/end", "end", {"times": "soon"}, "times", "not a time"),
        ("/handoff", "handoff", {"P2-doses_due": "O2"}, "P2-doses_due", "then its times"),
        ("/handoff", "handoff", {"P2-doses_due": "O2 9"}, "P2-doses_due", "not a time"),
        ("/handoff", "handoff", {"P3-orders_on_hold": "o99"}, "P3-orders_on_hold", "no order"),
        ("/handoff", "handoff", {"P1-last_news2": "low"}, "P1-last_news2", "whole number"),
        ("/notes", "note", {"name": "../x", "text": "kept"}, "name", "not a note's name"),
        ("/inbox", "filter", {"since": "lunch"}, "since", "not a time"),
        ("/tests/slots/echo", "filter", {"hours": "x"}, "hours", "hole number"),
    ],
)
def test_a_refusal_stands_beside_its_field_and_keeps_what_was_typed(
    episode, path, form, typed, field, said
):
    user = visit(episode, path).submit(form, **typed)
    assert said in user.text(f"#{form}-{field}-error")
    assert user.one(f"#{form}-{field}")["aria-invalid"] == "true"
    assert typed.items() <= user.filled(form).to_dict().items()
    assert (logged(episode), episode.wake) == ([], 1)


def test_a_handoff_is_typed_loosely_and_can_be_mended(episode):
    typed = {"P1-doses_due": "o2 09:00 17:00, O3: 18:00", "P1-escalations_open": ["news2"]}
    user = visit(episode, "/handoff").submit("handoff", **typed, **{"P1-last_news2": "0"})
    user.go("/handoff").submit("handoff", **{"P1-tests_pending": "O7 O8"})
    assert kit.ask(episode, "handoff", "list")["handoffs"][1]["patients"][0] == {
        "patient": "P1",
        "doses_due": [
            {"order": order, "due": f"2027-03-01T{hour}:00"}
            for order, hour in (("O2", "09"), ("O2", "17"), ("O3", "18"))
        ],
        "tests_pending": ["O7", "O8"],
        "orders_on_hold": [],
        "escalations_open": ["news2"],
        "last_news2": 0,
    }


@pytest.mark.parametrize("other", ["high", "99"])
def test_each_bad_entry_of_a_handoff_has_its_own_error(episode, other):
    typed = {"P1-last_news2": "high", "P2-last_news2": other}
    user = visit(episode, "/handoff").submit("handoff", **typed)
    for patient in "P1", "P2":
        said = user.text(f"#handoff-{patient}-last_news2-error")
        assert f"{patient}: " in said and "item" not in said


def test_a_scan_is_requested_booked_and_cancelled(episode):
    user = visit(episode, "/tests")
    user.submit("request", patient="P1", order="O1", test="echo", priority="stat", at="10:00")
    assert "imaging" in user.text("#request-at-error")
    user.submit("request", at="").submit("book")
    assert "required" in user.text("#book-slot-error")
    user.submit("book", slot=user.one("[name=slot]")["value"])
    assert not user.has("#chase")
    user.submit("cancel")
    kinds = [command["kind"] for command in logged(episode)]
    assert kinds == ["diag_request", "diag_book", "diag_cancel"]


def test_a_task_is_cancelled_and_the_team_is_called(episode):
    user = visit(episode, "/tasks").submit("task", **TASK).submit("cancel-tasks", tasks=["T1"])
    assert user.text(".said") == "Cancelled T1."
    user.go("/pager?patient=P2").submit("rapid")
    assert "called by coordinator" in user.go("/patients/P2").text()


@pytest.mark.parametrize(
    ("key", "typed", "understood"),
    [
        ({"kind": "number", "value": 500, "unit": "mg"}, "0.5 g", 500),
        ({"kind": "text", "accepted": ["gout"]}, "Gout", "Gout"),
        ({"kind": "ids", "of": "trials", "choices": ["A1", "B2"]}, "b2, a1", ["A1", "B2"]),
        ({"kind": "ids", "of": "trials", "choices": ["A1"]}, "", []),
        (
            {
                "kind": "calculators",
                "choices": [{"name": "bmi"}, {"name": "gap"}],
                "values": {"bmi": 2},
            },
            "BMI = 21.5\n\ngap",
            {"bmi": 21.5, "gap": None},
        ),
    ],
)
def test_every_shape_of_question_is_answered_and_can_be_sent_again(key, typed, understood):
    episode = kit.episode(kit.task(key, [kit.letter("Seen.", key="seen")], cites=["seen"]))
    user = visit(episode, "/questions").submit("Q1", answer=typed, documents="doc9")
    assert "no document" in user.text("#Q1-documents-error")
    user.submit("Q1", documents="doc1").submit("Q1")
    assert len(logged(episode)) == 2
    [asked] = kit.ask(episode, "questions")["questions"]
    assert asked["given"] == {"answer": understood, "documents": ["DOC1"]}


def test_an_expert_ward_shows_only_words_and_wants_units():
    user = visit(Episode("expert-24h"), "/orders/O2")
    assert user.text(".facts dt") == "Written History Acknowledged"
    assert [user.filled("task")[name] for name in ("action", "drug", "amount")] == ["", "", ""]
    user.submit(
        "task", action="give", nurse="N1", due="now", drug="furosemide", amount="40", route="iv"
    )
    assert "needs its unit" in user.text("#task-amount-error")
    assert user.go("/pager").has("option[value=query]")
    assert not visit(Episode("ward-24h"), "/pager").has("option[value=query]")


def test_spoken_words_last_for_their_wake_and_notes_are_on_the_chart():
    episode = Episode("expert-24h", "single")
    record, user = episode.session.ward.record, visit(episode)
    while not (spoken := [m.text for m in record.inbox if m.kind == "spoken"]):
        episode.advance()
    assert spoken[0] in user.go("/inbox").text()
    assert user.response.headers["Cache-Control"] == "no-store"
    assert spoken[0] not in user.go("/end").submit("end").go("/inbox?since=").text()
    while not (noted := [(p, c.notes[0].text) for p, c in record.charts.items() if c.notes]):
        episode.advance()
    assert noted[0][1] in user.go(f"/patients/{noted[0][0]}").text()


def test_a_trend_has_a_point_for_each_reading():
    episode = through_commands("ward-24h", 12)
    pulses = [row["pulse"] for row in kit.ask(episode, "chart", "P1")["observations"]]
    user = visit(episode, "/patients/P1?since=")
    points = user.one('svg[aria-label*="Pulse"] polyline')["points"].split()
    heights = [-int(point.split(",")[1]) for point in points]
    assert len(heights) == len(pulses) > 2
    assert heights.index(max(heights)) == pulses.index(max(pulses))


@pytest.mark.parametrize("path", ["/patients/P1,P2", "/orders/O1 O2", "/results?patient=P1,P2"])
def test_a_page_is_about_one_id(path):
    assert visit(Episode("ward-24h"), path).response.status_code == 404


def test_text_from_scenarios_and_agents_stays_text():
    written = kit.ward([{**kit.DOSE, "wording": HOSTILE}], documents=[kit.letter(HOSTILE)])
    written["patients"][0]["diagnosis"] = HOSTILE
    user = visit(kit.episode(written), "/wake-ups").submit("wake-up", times="+1h", note=HOSTILE)
    user.go("/notes").submit("note", text=f"</textarea>{HOSTILE}")
    for path in "/", "/orders", "/documents/DOC1", "/wake-ups", "/notes", "/patients/<img src=x>":
        assert "<img src=x" in user.go(path).text().lower(), path
        assert not user.has("img, script"), path


@pytest.mark.parametrize("mode", ["single", "fresh"])
def test_the_button_ends_one_wake_and_keeps_the_notes(mode):
    episode = Episode("ward-24h", mode)
    user = visit(episode, "/notes").submit("note", text="look at P1\r\nthen P2").go("/end")
    data = user.filled("end", times="+5m", note="P1")
    user.post(f"{ROOT}/end", data).post(f"{ROOT}/end", data)
    assert (episode.wake, episode.now[11:], len(logged(episode))) == (2, "07:05", 1)
    assert "Your note: P1" in user.text()
    assert episode.session.notes == {"notes.md": "look at P1\nthen P2\n"}


def test_an_agent_in_fresh_mode_cannot_end_a_wake_by_the_button():
    episode = Episode("ward-24h", "fresh")
    assert "exit to end" in visit(episode, "/end", by_hand=False).submit("end").text(".refused")
    assert episode.wake == 1


def test_a_wake_whose_commands_are_used_up_can_still_be_ended(episode):
    episode.session.wake_commands = limits.COMMANDS_PER_WAKE
    user = visit(episode)
    assert "End this wake" in user.text()
    assert "Wake 2" in user.click('a[href$="/end"]').submit("end").text()


def test_the_report_is_shown_only_at_the_end():
    episode = Episode(short_ward(1), "single")
    user = Visitor(InProcess(episode), report=lambda: b"<main>The report</main>")
    assert user.go("/report").response.status_code == 404
    while not episode.done:
        user.go("/end").submit("end")
    assert user.text() == user.go("/orders").text() == "The report"
    assert "is over" in visit(episode, "/orders").text()


def test_the_report_names_a_command_that_came_from_the_portal(episode):
    visit(episode, "/wake-ups").submit("wake-up", times="+1h")
    [line] = (line for line in episode.session.lines if line.get("outcome") == "write")
    assert Command(1, line).as_json()["typed"] == 'portal: wake_set {"times": ["+1h"]}'
