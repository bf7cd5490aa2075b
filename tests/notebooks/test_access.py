"""Each kind of page, for a reader with no mouse or no sight."""

import pytest
from browsing import click
from conftest import PROJECT
from playwright.sync_api import expect

AXE = PROJECT / "target/ci-node/node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21aa"] })).violations
    .map((rule) => `${rule.id}: ${rule.nodes[0].html.slice(0, 200)}`)"""


def violations(page):
    page.add_script_tag(path=AXE)
    return page.evaluate(VIOLATIONS)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    "arguments",
    [
        "steps jugs:8,5,3",
        "steps loopy:4 --algorithm floyd-warshall",
        "steps loopy --worksheet --answers",
        "play jugs:8,5,3",
        "check loopy",
    ],
)
def test_axe_finds_nothing_on_a_page(page, show, arguments, scheme):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 500, "height": 700})
    show(*arguments.split())
    page.keyboard.press("PageDown")
    assert violations(page) == []
    if page.get_by_role("button", name="Predict").count():
        click(page, "Predict")
        assert violations(page) == []


@pytest.mark.parametrize("name", ["index", "homefun1"])
def test_axe_finds_nothing_on_the_site(page, handouts, name):
    page.goto((handouts / f"{name}.html").as_uri())
    assert violations(page) == []


def test_each_step_is_announced_and_a_matrix_is_a_table(page, show):
    show("steps", "loopy:4", "--algorithm", "floyd-warshall")
    click(page, "Next")
    expect(page.locator("[aria-live=polite]").first).to_have_text("Step 1 of 5")
    table = page.get_by_role("group", name="after step 1").get_by_role("table")
    expect(table.get_by_role("row")).to_have_count(6)
    expect(table.get_by_role("cell")).to_have_count(25)


def test_the_arrow_keys_scroll_a_drawing_that_was_tabbed_to(page, show):
    page.set_viewport_size({"width": 390, "height": 700})
    show("steps", "pancakes:4")
    stage = page.locator(".stage")
    stage.click()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".caption")).to_contain_text("Step 1")
    page.get_by_role("slider").press("Tab")
    stage.evaluate("stage => stage.scrollTo(0, 0)")
    page.keyboard.press("ArrowRight")
    page.wait_for_function("document.querySelector('.stage').scrollLeft > 0")
    expect(page.locator(".caption")).to_contain_text("Step 1")
