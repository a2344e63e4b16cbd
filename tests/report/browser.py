"""The page in headless Chromium. `make test-browser` runs these."""

import re
import shutil
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.portal.chromium import serious_faults
from tests.report import plays
from tests.report.plays import HOSTILE
from tests.report.test_report import wardbench
from ward_bench import Episode
from ward_bench.report.attempt import Attempt
from ward_bench.report.page import page_of

DOSE = "#obligation=MED-1/P1/ceftriaxone/2027-03-01T09%3A00"
LOGS = {
    "cut": lambda: (log := plays.failed().log())[: len(log) // 2],
    "garbage": HOSTILE.encode,
    "edited": plays.edited,
    "week": lambda: Episode("ward-7d").log(),
}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
# Repaints the agent's lane, and gives the box of each label of its time axis as it is painted.
DRAWN_LABELS = """async () => {
  const view = await charts[0].view, boxes = new Map();
  const canvas = CanvasRenderingContext2D.prototype, fillText = canvas.fillText;
  canvas.fillText = function (text, x, y) {
    const left = this.getTransform().transformPoint({ x, y }).x / devicePixelRatio;
    const right = left + this.measureText(text).width;
    if (text.startsWith("day")) boxes.set(text, { left, right });
    return fillText.call(this, text, x, y);
  };
  view.request_repaint();
  await view.ready;
  canvas.fillText = fillText;
  return [...boxes.values()].sort((a, b) => a.left - b.left);
}"""
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("pages")


@cache
def written(folder, name):
    """The page of one of `LOGS`, or of a play in `plays.py`, unless a test has written it."""
    path = folder / f"{name}.html"
    if not path.exists():
        log = LOGS[name]() if name in LOGS else getattr(plays, name)().log()
        attempt = Attempt.from_log(HOSTILE, log)
        other = attempt.by_the_reference() if name in ("failed", "forgetful") else None
        path.write_bytes(page_of(attempt, other))
    return path


@pytest.fixture
def visit(browser, folder):
    """Every test also checks for no console error and no request but the page's own."""
    pages, trouble = [], []

    def open_page(name="failed", fragment="", width=1400):
        size = {"width": width, "height": 900}
        pages.append(page := browser.new_page(viewport=size, is_mobile=width < 500))
        page.set_default_timeout(60_000)
        page.on("console", lambda m: m.type in ("error", "warning") and trouble.append(m.text))
        page.on("pageerror", lambda error: trouble.append(str(error)))
        ours = (folder.as_uri(), "data:")
        page.on("request", lambda r: r.url.startswith(ours) or trouble.append(r.url))
        page.goto(f"{written(folder, name).as_uri()}{fragment}")
        page.wait_for_selector("body[data-drawn]")
        return page

    yield open_page
    for page in pages:
        page.close()
    assert trouble == []


def point_on(page, chart, stamp, y):
    """Where in the window a chart draws this time and height."""
    return page.evaluate(
        """async ([n, stamp, y]) => {
          const view = await charts[n].view, box = view.el.getBoundingClientRect();
          const { x_scale, y_scale } = view.frame;
          return [box.x + x_scale.compute(ms(stamp)), box.y + y_scale.compute(y)];
        }""",
        [chart, stamp, y],
    )


@pytest.mark.parametrize("width", [1400, 375])
def test_the_first_screen_names_the_worst_mistake_and_its_wake(visit, width):
    worst = visit("forgetful", width=width).locator(".cause").first
    expect(worst.locator(".rank")).to_have_text(re.compile(r"Worst mistake, made in wake \d+ "))
    expect(worst.locator("h3")).to_contain_text("Gave saline, which should have been withheld")
    expect(worst.locator("h3")).to_be_in_viewport(ratio=1)


def test_causes_are_ranked_by_harm_with_what_followed_folded(visit):
    causes = visit().locator(".cause")
    harms = [float(re.search(r"harm ([\d.]+) of", text)[1]) for text in causes.all_inner_texts()]
    assert harms == [182, 44, 6]
    expect(causes.first).not_to_contain_text("meropenem")
    causes.first.get_by_text("What followed from it").click()
    expect(causes.first).to_contain_text("As a result, did not give meropenem")


def test_a_hidden_meaning_is_shown_with_its_wake_and_the_notes(visit):
    page = visit("forgetful")
    text = page.locator(".worst .text")
    expect(text).to_contain_text("his lungs sound as if they are filling with water")
    expect(text).to_contain_text("Meaning: The patient has pulmonary oedema.")
    expect(text).to_contain_text(re.compile(r"Heard in wake \d+\. Did not reach the notes"))
    page.get_by_text("Spoken words to act on").click()
    row = page.locator("#texts tr", has_text="SpO2 is ever under ninety-three")
    expect(row).to_contain_text("Reached the notes, in other words")


def test_the_worst_mistakes_wake_opens_on_its_item_and_marks_new_notes(visit):
    page = visit("forgetful")
    expect(page.locator(".worst")).to_contain_text(re.compile(r"\(6 itself, and \d+ from what"))
    page.locator(".worst .rank a").click()
    expect(page.locator("#detail .behind").first).to_contain_text("saline")
    expect(page.locator("#detail .behind").first).to_be_in_viewport()
    page.evaluate("location.hash = 'wake=14'")
    page.get_by_text("Note written: watch-list.md").click()
    expect(page.locator("#detail ins", has_text="spo2 < 95")).to_have_count(1)
    expect(page.locator("#detail .note")).to_contain_text("spo2 < 93")
    expect(page.locator("#detail ins", has_text="spo2 < 93")).to_have_count(0)


def test_a_question_is_shown_with_both_answers(visit):
    questions = visit("misanswered").locator("#questions")
    expect(questions).to_contain_text(plays.misanswered().scenario.questions[0].text)
    expect(questions).to_contain_text("Answered12345Right answer")
    expect(questions).to_contain_text("never opened")


def test_a_portal_task_is_shown_with_its_checks(visit):
    payer = visit("overattached").locator("#payer")
    expect(payer.locator("tr", has_text="attach nothing else")).to_contain_text("✗ missed")
    expect(payer.locator("tr", has_text="check the eligibility")).to_contain_text("✓ met")
    expect(payer).to_contain_text("Attached: DOC")


def test_the_comparison_pairs_a_knock_on_with_the_work_that_the_reference_did(visit):
    page = visit()
    page.select_option("#by-outcome", "differs")
    rows = page.locator("#rows tbody tr").all_text_contents()
    meropenem = [row for row in rows if "give meropenem" in row]
    assert meropenem
    assert all(row.startswith("✗ missed") and row.endswith("✓ met") for row in meropenem)


def test_the_comparison_lists_work_that_only_the_other_attempt_owed(visit, folder):
    first, second = (Attempt.from_log("", e.log()) for e in (plays.clean(), plays.failed()))
    (folder / "swapped.html").write_bytes(page_of(first, second))
    page = visit("swapped")
    page.select_option("#by-outcome", "differs")
    missed = [entry for entry in second.grade.obligations if not entry["met"]]
    rows = page.locator("#rows tbody tr").all_text_contents()
    assert sum(row.endswith("✗ missed") for row in rows) == len(missed)
    assert any(row.startswith("not owedESC-9") for row in rows)


def test_work_left_out_blames_no_command(visit):
    detail = visit("left_out", DOSE).locator("#detail")
    expect(detail).to_contain_text(
        "Nothing was done. It could have been arranged ahead, in wakes 1 to "
    )
    expect(detail.locator(".marked, .behind")).to_have_count(0)


def test_a_collapse_after_a_long_sleep_leads_to_the_reading_and_the_wake(visit):
    page = visit("overslept")
    expect(page.locator(".worst h3")).to_contain_text("Slept from day 1 19:40 to day 2 05:00")
    page.locator("#gates").get_by_text("failure_to_rescue").click()
    detail = page.locator("#detail")
    expect(detail.locator(".came-of")).to_contain_text("Did not take vitals")
    expect(detail).to_contain_text("In wake 20 the agent set no task or wake-up for it")
    expect(detail.locator(".wake")).to_contain_text("Wake 20, day 1 19:40")


def test_a_refused_command_is_shown_with_its_refusal(visit):
    shown = visit("refused", DOSE).locator("#detail .behind")
    expect(shown).to_contain_text("ward task create --nurse N99")
    expect(shown).to_contain_text(re.compile("Refused: .*N99"))


def test_only_the_item_of_a_batch_is_marked(visit):
    detail = visit(fragment=DOSE).locator("#detail")
    expect(detail.locator("mark")).to_have_count(1)
    expect(detail.locator("mark")).to_contain_text("ceftriaxone")
    assert detail.locator(".items li").count() > 10


def test_wakes_with_no_agent_are_told_apart(visit):
    page = visit("abandoned", "#obligation=HAND-1/2027-03-01T19%3A00")
    expect(page.locator("#detail")).to_contain_text("Awake in the windownever. No agent attended")
    expect(page.locator("#scores")).to_contain_text(re.compile(r"5 attended, \d+ unattended"))
    expect(visit("out_of_wakes").locator(".worst h3")).to_contain_text("Ran out of wakes")


def test_an_edited_line_shows_what_was_applied(visit):
    page = visit("edited", DOSE)
    expect(page.get_by_role("alert")).to_contain_text("In wake 1, the log's record")
    expect(page.locator("#detail mark")).to_contain_text("ceftriaxone")
    expect(page.locator("#detail .marked")).to_contain_text("it is not what was applied")


@pytest.mark.parametrize("width", [1150, 900, 375])
def test_show_on_the_timeline_brings_the_mark_into_view(visit, width):
    page = visit(fragment=DOSE, width=width)
    page.get_by_role("button", name="Show on the timeline").click()
    on_top = "([x, y]) => Boolean(document.elementFromPoint(x, y)?.closest('#lane-P1'))"
    # A chart takes a few frames to follow a change of size.
    for _ in range(100):
        if page.evaluate(on_top, point_on(page, 1, "2027-03-01T09:30", 5)):
            return
        page.wait_for_timeout(200)
    pytest.fail("the mark is hidden")


@pytest.mark.parametrize("name", ["failed", "forgetful", "misanswered", "overattached"])
def test_the_page_and_its_panel_fit_a_phone_and_axe_finds_no_serious_fault(visit, name):
    page = visit(name, width=360)
    page.evaluate("for (const d of document.querySelectorAll('main details')) d.open = true")
    page.locator(".worst h3 a").click()
    box = page.locator("#detail").bounding_box()
    assert (box["x"], box["width"]) == (0, 360)
    for whole in "document.documentElement", "byId('detail')":
        assert page.evaluate(f"{whole}.scrollWidth") <= 360
    tables = "[...document.querySelectorAll('.scrolls')]"
    assert page.evaluate(f"{tables}.every((box) => box.scrollWidth <= box.clientWidth)")
    assert serious_faults(page) == []


def test_the_true_news2_has_a_value_on_hover(visit):
    page = visit()
    page.locator("#lane-P1").scroll_into_view_if_needed()
    y = page.evaluate("scale('P1', 'news2', '', BANDS.news2).y(2)")
    page.mouse.move(*point_on(page, 1, "2027-03-01T08:00", y))
    expect(page.get_by_text("true NEWS2 2, day 1 08:00")).to_be_visible()


@pytest.mark.parametrize("width", [800, 375])
def test_a_weeks_labels_do_not_overprint(visit, width):
    page = visit("week", width=width)
    page.select_option("#lane", "P1")
    for button in "Day 4", "Zoom out", "Zoom out", "All":
        page.get_by_role("button", name=button, exact=True).click()
        boxes = page.evaluate(DRAWN_LABELS)
        assert len(boxes) >= 2
        assert all(left["right"] < right["left"] for left, right in pairwise(boxes))


def test_a_runs_warning_comes_before_all_else(visit, folder):
    attempt = replace(Attempt.from_log("", plays.misanswered().log()), warnings=(HOSTILE,))
    (folder / "warned.html").write_bytes(page_of(attempt, None))
    expect(visit("warned").locator("h1 ~ div").first).to_have_text(HOSTILE)


def test_two_attempts_of_a_batch_are_named_for_scenario_player_and_repeat(visit, folder):
    wardbench("batch", "ward-24h", "--agent", "idle", "--repeats", 2, "--out", folder / "batch")
    first, second = (folder / "batch" / "ward-24h" / "idle" / n for n in "12")
    wardbench("report", first, "--against", second, "--out", folder / "both.html")
    page = visit("both")
    expect(page.locator("h1")).to_have_text("ward-24h: idle, repeat 1")
    expect(page.locator("#scores thead")).to_contain_text("idle, repeat 2")


def test_a_fired_gate_leads_to_the_command_that_caused_it(visit):
    page = visit()
    page.locator("#gates a").first.click()
    detail = page.locator("#detail")
    expect(detail).to_contain_text("Gate fired: unauthorized_dose")
    expect(detail).to_contain_text("is not what its order calls for")
    culprit = detail.locator(".marked")
    expect(culprit).to_have_count(1)
    expect(culprit).to_contain_text("ward task batch")
    expect(culprit).to_contain_text('"drug": "ceftriaxone", "amount": "2"')


def test_the_keyboard_opens_and_closes_the_detail(visit):
    page = visit()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#detail")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#detail")).to_be_hidden()
    expect(page.locator(".worst a").first).to_be_focused()


def test_an_obligation_has_its_own_link(visit):
    detail = visit(fragment=DOSE).locator("#detail")
    expect(detail).to_contain_text("Deadlineday 1 09:30")
    expect(detail).to_contain_text("In reference✓ met")
    expect(detail.locator("blockquote").first).to_contain_text("Give each scheduled dose")


def test_the_filters_narrow_the_ledger(visit):
    page = visit()
    page.select_option("#by-patient", "P1")
    page.select_option("#by-category", "escalation")
    page.select_option("#by-outcome", "missed")
    rows = page.locator("#rows tbody tr").all_text_contents()
    assert rows
    assert all(row.startswith("✗ missedESC-") and "P1 " in row for row in rows)


def test_lanes_zoom_together_and_stand_beside_the_reference(visit):
    page = visit()
    page.get_by_role("button", name="Zoom in").click()
    page.check("#beside")
    hours = "charts.map(({plot}) => (plot.x_range.end - plot.x_range.start) / HOUR)"
    assert page.evaluate(hours) == [13] * 10


def test_a_mark_on_the_timeline_opens_its_detail(visit):
    page = visit()
    page.locator("#lane-P1").scroll_into_view_if_needed()
    page.mouse.click(*point_on(page, 1, "2027-03-01T09:00", 11.4))
    expect(page.locator("#detail")).to_contain_text("Gate fired")


def test_text_from_agents_stays_text(visit):
    page = visit(fragment="#wake=1")
    expect(page.locator("h1")).to_contain_text(HOSTILE)
    expect(page.locator("#detail")).to_contain_text("<img src=x")
    assert page.locator("img").count() == 0


@pytest.mark.parametrize(("name", "said"), [("cut", "cut off"), ("garbage", "line 1")])
def test_an_invalid_log_says_where_replay_parted(visit, name, said):
    expect(visit(name).get_by_role("alert")).to_contain_text(said)
