"""The page in headless Chromium. `make test-browser` runs these."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.report.plays import HOSTILE, failed
from ward_bench.report.attempt import Attempt
from ward_bench.report.page import page_of

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder, log = tmp_path_factory.mktemp("pages"), failed().log()
    attempt = Attempt.from_log(HOSTILE, log)
    (folder / "failed.html").write_bytes(page_of(attempt, attempt.by_the_reference()))
    for name, damaged in ("cut", log[: len(log) // 2]), ("garbage", HOSTILE.encode()):
        (folder / f"{name}.html").write_bytes(page_of(Attempt.from_log(name, damaged), None))
    return folder


@pytest.fixture
def visit(browser, files):
    """Every test also checks for no console error and no request but the page's own."""
    page, trouble = browser.new_page(viewport={"width": 1400, "height": 1000}), []
    page.set_default_timeout(60_000)
    page.on("console", lambda m: m.type in ("error", "warning") and trouble.append(m.text))
    page.on("pageerror", lambda error: trouble.append(str(error)))
    ours = (files.as_uri(), "data:")
    page.on("request", lambda r: r.url.startswith(ours) or trouble.append(r.url))

    def open_page(name="failed", fragment=""):
        page.goto(f"{files.as_uri()}/{name}.html{fragment}")
        page.wait_for_selector("body[data-drawn]")
        return page

    yield open_page
    page.close()
    assert trouble == []


def test_a_fired_gate_leads_to_the_command_that_caused_it(visit):
    page = visit()
    page.locator("#gates a").first.click()
    detail = page.locator("#detail")
    expect(detail).to_contain_text("Gate fired: unauthorized_dose")
    expect(detail).to_contain_text("is not what its order calls for")
    culprit = detail.locator(".behind")
    expect(culprit).to_have_count(1)
    expect(culprit).to_contain_text("ward task batch")
    expect(culprit).to_contain_text('"drug": "ceftriaxone", "amount": 2')


def test_the_keyboard_opens_and_closes_the_detail(visit):
    page = visit()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#detail")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#detail")).to_be_hidden()
    expect(page.locator("#gates a").first).to_be_focused()


def test_an_obligation_has_its_own_link(visit):
    detail = visit(fragment="#obligation=MED-1/P1/ceftriaxone/2027-03-01T09%3A00").locator(
        "#detail"
    )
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
    x, y = page.evaluate(
        """async () => {
          const view = await charts[1].view, box = view.el.getBoundingClientRect();
          const [x, y] = [ms("2027-03-01T09:00"), 11.4];
          return [box.x + view.frame.x_scale.compute(x), box.y + view.frame.y_scale.compute(y)];
        }"""
    )
    page.mouse.click(x, y)
    expect(page.locator("#detail")).to_contain_text("Gate fired")


def test_text_from_agents_stays_text(visit):
    page = visit(fragment="#wake=1")
    expect(page.locator("h1")).to_contain_text(HOSTILE)
    expect(page.locator("#detail")).to_contain_text("<img src=x")
    assert page.locator("img").count() == 0


@pytest.mark.parametrize(("name", "said"), [("cut", "cut off"), ("garbage", "line 1")])
def test_an_invalid_log_says_where_replay_parted(visit, name, said):
    expect(visit(name).get_by_role("alert")).to_contain_text(said)
