"""The study's page in headless Chromium. `make test-browser` runs these."""

import os
from itertools import combinations, product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.report.browser import browser  # noqa: F401
from tests.study.made_up import grade_meeting, run_study, write_episode
from tests.study.played import write_played

MARKUP = "<img src=x onerror=\"document.title='hacked'\">"
MODELS = [
    "an-organisation/A-Very-Long-Model-Name-235B-A22B-Instruct-2507-FP8 (temperature=0.7)",
    "accounts_provider_models_" + "unbroken" * 8,
    MARKUP,
]
HARNESSES = [
    "built-in (single, context_tokens=32000, max_steps=50, no context management, no planning)",
    "built-in (single, context_tokens=32000, max_steps=50, no tool exposure)",
    "h",
]
WIDTHS = [1400, 700, 360]
BOXES = "all => all.map(element => element.getBoundingClientRect().toJSON())"
TEXT_BOXES = """all => all.map(element => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().toJSON();
})"""


@pytest.fixture(scope="module")
def long_names(tmp_path_factory):
    top = tmp_path_factory.mktemp("long")
    for m, h, s in product(range(3), range(3), range(6)):
        failed, met = (m, h) == (2, 1), 2 + m + 2 * h + s % 2
        grade = grade_meeting(met, scenario=f"s{s}") | {"care": met / 6 - 0.7, "harm": 10 - met}
        run = {"model": MODELS[m], "harness": HARNESSES[h], "cost_usd": 1 + m + h / 3}
        run |= {"status": "failed", "reason": MARKUP} if failed else {}
        write_episode(top / f"runs/{m}{h}{s}", grade, **run)
    run_study(top, top / "runs")
    return top / "out/study.html"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Three by three, in which one cell idles once. It is opened after being moved."""
    top = tmp_path_factory.mktemp("played") / "first"
    for m, h, repeat in product("abc", "xyz", (1, 2)):
        agent = "idle" if (m, h, repeat) == ("b", "z", 2) else "reference"
        write_played(top / f"runs/{m}{h}{repeat}", agent, model=m, harness=h, repeat=repeat)
    run_study(top, top / "runs", "--pages=2")
    return top.rename(top.with_name("moved #2")) / "out/study.html"


@pytest.fixture
def visit(browser):  # noqa: F811
    """Every test also checks for no console error, and no request but for a file."""
    page, trouble = browser.new_page(), []
    page.set_default_timeout(60_000)
    page.on("console", lambda m: m.type == "error" and trouble.append(m.text))
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or trouble.append(r.url))

    def open_page(path, width=1400):
        page.set_viewport_size({"width": width, "height": 900})
        page.goto(path.as_uri())
        return page

    yield open_page
    page.close()
    assert trouble == []


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return across > 1 and down > 1


@pytest.mark.parametrize("width", [1400, 360])
def test_the_weakest_cell_leads_to_its_worst_episodes_page(visit, played, width):
    page = visit(played, width)
    expect(page.locator("#finding")).to_be_in_viewport()
    page.locator(".heat a", has_text="50.0").click()
    expect(page.get_by_role("heading", name="b in z", exact=True)).to_be_in_viewport()
    expect(page.locator("#finding")).to_be_hidden()
    page.locator(".episode:visible").first.click()
    expect(page.locator("body[data-drawn]")).to_contain_text("b in z, repeat 2")
    expect(page.get_by_text("Worst mistake, made in wake")).to_be_in_viewport()
    page.go_back()
    page.get_by_role("link", name="The whole study").click()
    expect(page.locator("#finding")).to_be_in_viewport()


def test_every_tile_opens_its_own_cell(visit, long_names):
    page = visit(long_names)
    for model, harness in product(MODELS, HARNESSES):
        row = page.locator(".heat tbody tr").nth(sorted(MODELS).index(model))
        row.locator("a").nth(sorted(HARNESSES).index(harness)).click()
        expect(page.locator("h1:visible")).to_have_text(f"{model} in {harness}")
        expect(page.locator("li:visible")).to_have_count(6)
        page.go_back()
    assert "hacked" not in page.title()


@pytest.mark.parametrize("width", WIDTHS)
def test_long_names_stand_over_their_own_column_and_beside_their_own_row(visit, long_names, width):
    page = visit(long_names, width)
    columns = page.locator(".heat thead th").evaluate_all(TEXT_BOXES)
    rows = page.locator(".heat tbody th").evaluate_all(TEXT_BOXES)
    tiles = page.locator(".heat tbody td").evaluate_all(BOXES)
    for (row, column), tile in zip(product(rows, columns), tiles, strict=True):
        assert tile["left"] <= column["left"] < column["right"] <= tile["right"] <= width
        assert tile["top"] <= row["top"] < row["bottom"] <= tile["bottom"]
    assert len(tiles) == 9
    assert not any(overlap(a, b) for a, b in combinations([*columns, *rows, *tiles], 2))


@pytest.mark.parametrize("width", WIDTHS)
def test_charts_keep_their_plot_area_and_the_page_its_width(visit, long_names, width):
    page = visit(long_names, width)
    plots = page.locator(".track, .area").evaluate_all(BOXES)
    assert len(plots) == 8 + 1
    assert all(plot["width"] > min(width, 900) / 2 for plot in plots)
    dots = page.locator(".track .dot").evaluate_all(BOXES)
    assert all(overlap(dot, track) for dot, track in zip(dots, plots, strict=False))
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.locator(".heat a").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_cell_that_never_scored_is_in_the_banner_and_the_heat_map(visit, long_names):
    page = visit(long_names)
    expect(page.locator(".warning").first).to_contain_text(f"{MARKUP} in {HARNESSES[1]}")
    expect(page.locator(".heat .empty")).to_have_text("6 of 6 not scored")


@pytest.mark.parametrize("view", ["", "#cell-2"])
def test_axe_finds_no_fault(visit, long_names, view):
    page = visit(long_names)
    page.goto(long_names.as_uri() + view)
    page.evaluate(Path(os.environ["AXE"]).read_text())
    faults = page.evaluate("axe.run()")["violations"]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in faults] == []
