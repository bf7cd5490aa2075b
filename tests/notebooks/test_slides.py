"""The lectures in a hall: `notebooks/start slides`, a clicker, and Shift+Enter."""

import os
import re

import nbformat
import pytest
from browsing import LOOP_FREE, LOOPY, click, smallest_type
from conftest import serving
from playwright.sync_api import expect

CUT_OFF = """slide => [
    ...slide.querySelectorAll('.cm-line > *, h2, p, pre, .homefun-picture, .stage svg, .notes, .code, .moves')
].filter(part => {
    const box = part.getBoundingClientRect();
    const fits = box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
    return part.checkVisibility() && !fits;
}).map(part => part.outerHTML.slice(0, 80))"""
CLIPPED = (
    "slide => [...slide.querySelectorAll('.jp-InputPrompt')].some(prompt => prompt.scrollWidth > prompt.clientWidth)"
)


def run_slide(page, slide):
    prompts = slide.locator(".jp-CodeCell .jp-InputPrompt")
    page.keyboard.press("Shift+Enter")
    if prompts.count():
        expect(prompts.last).to_have_text("[*]:")
        expect(prompts.last).to_have_text(re.compile(r"\[\d+\]"))


def open_slides(page, server):
    page.goto(server.address)
    slide = page.locator("section.present > section.present")
    expect(slide.locator("h1")).to_be_visible()
    page.wait_for_function("document.querySelector('#rise-custom-css')?.sheet")
    return slide


@pytest.mark.parametrize("name", ["homefun1", "jugs"])
def test_the_whole_lecture_by_two_keys(page, clone, tmp_path, name):
    path = clone / f"notebooks/{name}.ipynb"
    saved = path.read_bytes()
    cells = nbformat.read(path, as_version=4).cells
    headings = [cell.source.splitlines()[0].lstrip("# ") for cell in cells if "slideshow" in cell.metadata]
    requests, printed, faults = [], [], []
    page.on("request", lambda request: requests.append((request.method, request.url)))
    with serving(clone, tmp_path, "slides", name) as server:
        slide = open_slides(page, server)
        for number, heading in enumerate(headings, 1):
            expect(slide.locator("h1, h2")).to_contain_text(heading)
            run_slide(page, slide)
            expect(slide.locator(".homefun:not(:has(.live))")).to_have_count(0)
            caption, has_been_stepped = slide.locator(".caption"), False
            while True:
                faults += [(heading, part) for part in slide.evaluate(CUT_OFF)]
                if not caption.count() or caption.inner_text() == "End":
                    break
                page.keyboard.press("PageDown")
                expect(slide.locator("h1, h2")).to_contain_text(heading)
                has_been_stepped = True
            if has_been_stepped:
                expect(slide.get_by_role("button", name="Back")).to_be_in_viewport()
                page.keyboard.press("PageUp")
                expect(caption).to_contain_text("Step")
            if folder := os.environ.get("HOMEFUN_SCREENSHOTS"):
                page.screenshot(path=f"{folder}/{name}-{number:02}.png")
            assert smallest_type(page) >= 11 and not slide.evaluate(CLIPPED), heading
            expect(slide.locator(".scrolls")).to_have_count(0, timeout=2000)
            expect(slide.locator('.homefun-error, [data-mime-type*="stderr"]')).to_have_count(0, timeout=1)
            printed += [text.strip() for text in slide.locator(".jp-OutputArea-output pre").all_inner_texts()]
            # On a game, the clicker first passes over each move.
            for _ in range(1 + has_been_stepped + slide.locator(".moves button").count()):
                page.keyboard.press("PageDown")
        page.keyboard.press("ControlOrMeta+s")
        page.wait_for_timeout(1000)
    assert sorted(set(faults)) == []
    assert name == "jugs" or (LOOP_FREE in printed and LOOPY in printed)
    assert path.read_bytes() == saved
    assert [url for _, url in requests if not url.startswith((server.origin, "data:"))] == []


def test_any_cell_runs_again_after_an_interrupt_or_a_panic(page, clone, tmp_path):
    with serving(clone, tmp_path, "slides") as server:
        slide = open_slides(page, server)
        for _ in range(4):
            run_slide(page, slide)
            expect(slide.locator(".homefun:not(:has(.live))")).to_have_count(0)
            for _ in range(1 + slide.locator(".moves button").count()):
                page.keyboard.press("PageDown")
        expect(slide.locator("h2")).to_contain_text("What the computer sees")
        output = slide.locator(".jp-OutputArea")

        def run(code):
            slide.locator(".jp-CodeCell .cm-content").click()
            page.keyboard.press("ControlOrMeta+a")
            page.keyboard.insert_text(code)
            page.keyboard.press("Shift+Enter")

        run('println!("spinning"); while loopy(N).len() > 0 {};')
        expect(output).to_contain_text("spinning")
        click(page, "Interrupt")
        expect(output).to_contain_text("terminated")
        run("loopy(N)[99].len()")
        expect(output).to_contain_text("out of bounds")
        run("from_lists(&loopy(700)).draw()")
        expect(output.locator(".homefun-error")).to_contain_text("too many to draw")
        run("loopy(N).concat().len()")
        expect(output).to_contain_text("26")
        page.keyboard.press("PageDown")
        expect(slide.locator("h2")).to_contain_text("What we see")
