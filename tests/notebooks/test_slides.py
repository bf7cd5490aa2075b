"""The lectures in a hall: `notebooks/start slides`, a clicker, and Shift+Enter."""

import os
import re
import shutil

import nbformat
import pytest
from browsing import LECTURES, LOOP_FREE, LOOPY, click, smallest_type
from conftest import serving
from playwright.sync_api import expect

CUT_OFF = """slide => [
    ...slide.querySelectorAll('.cm-line > *, h2, p, pre, .homefun-picture, .stage svg, .notes, .code, .moves')
].filter(part => {
    const box = part.getBoundingClientRect();
    const fits = box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
    return part.checkVisibility() && !fits;
}).map(part => part.outerHTML.slice(0, 80))"""
CLIPPED = """slide => [...slide.querySelectorAll('.cm-scroller, pre, .code')]
    .some(part => part.scrollWidth > part.clientWidth + 1)"""
REFITTED = """slide => new Promise(tell => {
    const sizes = new Set();
    const look = setInterval(() => sizes.add(slide.style.cssText), 20);
    setTimeout(() => (clearInterval(look), tell(sizes.size > 1)), 400);
})"""
HEIGHT_USED = "slide => slide.scrollHeight / innerHeight"
TYPE = "words => parseFloat(getComputedStyle(words).fontSize)"


def run_slide(page, slide):
    """Shift+Enter, and the wait that the corner of the screen asks for."""
    prompts = slide.locator(".jp-CodeCell:not(.reveal-skip) .jp-InputPrompt")
    page.keyboard.press("Shift+Enter")
    if prompts.count():
        notice = page.locator("#homefun-corner span")
        expect(notice).not_to_be_empty()
        expect(notice).to_be_empty()
        expect(prompts.last).to_have_text(re.compile(r"\[\d+\]"))


def open_slides(page, server):
    page.goto(server.address)
    slide = page.locator("section.present > section.present")
    expect(slide.locator("h1")).to_be_visible()
    expect(page.get_by_role("button", name="Interrupt")).to_be_visible()
    return slide


def turn_to(page, slide, heading):
    for _ in range(400):
        if heading in slide.locator("h1, h2").first.inner_text():
            return
        page.keyboard.press("PageDown")
    pytest.fail(f"the clicker never came to {heading}")


def retype(page, slide, code):
    slide.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)
    page.keyboard.press("Shift+Enter")


def faults_while_clicking_through(page, slide):
    """What is wrong at any step of the slide. Its answers are opened, and its step-through is taken to the end."""
    expect(slide.locator(".homefun:visible:not(:has(.live))")).to_have_count(0)
    page.wait_for_timeout(300)  # For the slide to be fitted.
    for answer in slide.locator("details:visible").all():
        page.keyboard.press("PageDown")
        expect(answer).to_have_attribute("open", "")
    caption, faults = slide.locator(".caption:visible"), slide.evaluate(CUT_OFF)
    while caption.count() and caption.inner_text() != "End":
        page.keyboard.press("PageDown")
        faults += slide.evaluate(CUT_OFF)
    if caption.count():
        page.keyboard.press("PageUp")
        expect(caption).to_contain_text("Step")
    checks = {
        "it shivers": slide.evaluate(REFITTED),
        "small type": smallest_type(page) < 11,
        "a clipped line": slide.evaluate(CLIPPED),
        "scrolls": slide.locator(".scrolls:visible").count(),
        "the notebook shows through": page.get_by_text("Click to add a cell").is_visible(),
        "an error": slide.locator(
            '.jp-Cell:not([data-tags*="raises"]) :is(.homefun-error, [data-mime-type*="stderr"])'
        ).count(),
        "plumbing": re.search(r":dep|Optimization|Result<", slide.inner_text()),
        "only the top half": slide.evaluate(HEIGHT_USED) < 0.55,
    }
    return faults + [fault for fault, is_found in checks.items() if is_found]


@pytest.mark.parametrize("name", LECTURES)
@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1920, 1080), (1024, 768)])
def test_the_whole_lecture_by_a_clicker(page, clone, tmp_path, name, width, height):
    path = clone / f"notebooks/{name}.ipynb"
    saved = path.read_bytes()
    cells = nbformat.read(path, as_version=4).cells
    firsts = [cell for cell in cells if cell.metadata.get("slideshow") == {"slide_type": "slide"}]
    headings = [cell.source.splitlines()[0].lstrip("# ").replace("`", "") for cell in firsts]
    requests, printed, faults = [], "", []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": width, "height": height})
    with serving(clone, tmp_path, "slides", name) as server:
        slide = open_slides(page, server)
        page.keyboard.press("f")
        page.wait_for_function("document.fullscreenElement")
        for number, heading in enumerate(headings, 1):
            turn_to(page, slide, heading)
            slide.locator("h1, h2").first.click()
            if width == 1280:
                run_slide(page, slide)
            faults += [(heading, fault) for fault in faults_while_clicking_through(page, slide)]
            assert slide.locator(".jp-RenderedMarkdown").first.evaluate(TYPE) >= width / 64, heading
            if folder := os.environ.get("HOMEFUN_SCREENSHOTS"):
                page.screenshot(path=f"{folder}/{name}-{width}-{number:02}.png")
            printed += slide.inner_text()
        page.keyboard.press("ControlOrMeta+s")
        page.wait_for_timeout(1000)
    assert sorted(set(faults)) == []
    assert name != "homefun1" or (LOOP_FREE in printed and LOOPY in printed)
    assert path.read_bytes() == saved
    assert [url for url in requests if not url.startswith((server.origin, "data:"))] == []


def test_a_late_slide_runs_on_a_fresh_kernel_and_one_word_mends_it(page, clone, tmp_path):
    with serving(clone, tmp_path, "slides") as server:
        slide = open_slides(page, server)
        turn_to(page, slide, "Why a queue?")
        wrong = slide.get_by_role("button", name="First wrong step")
        expect(wrong).to_be_visible()
        slide.locator(".jp-CodeCell .cm-content").get_by_text("pop_back").dblclick()
        page.keyboard.type("pop_front")
        run_slide(page, slide)
        expect(slide.locator(".caption")).to_have_text("Start")
        expect(wrong).to_be_hidden()
        expect(slide.locator("h2")).to_contain_text("Why a queue?")
        turn_to(page, slide, "Change the maze")
        page.wait_for_timeout(1000)  # Time for an editor to take the keys back, as it must not.
        turn_to(page, slide, "What to take home")
        page.reload()
        expect(slide.locator("h2").first).to_contain_text("What to take home")


def test_a_slide_gives_its_keys_to_a_game_or_a_step_through_with_no_click(page, clone, tmp_path):
    with serving(clone, tmp_path, "slides") as server:
        slide = open_slides(page, server)
        turn_to(page, slide, "Try it")
        undo = slide.get_by_role("button", name="Undo")
        expect(undo).to_be_disabled()
        page.keyboard.press("2")
        expect(undo).to_be_enabled()
        page.keyboard.press("u")
        expect(undo).to_be_disabled()
        turn_to(page, slide, "Why a queue?")
        for key, caption in [("w", "Step"), ("End", "End"), ("End", "End"), ("Home", "Start"), ("Home", "Start")]:
            page.keyboard.press(key)
            expect(slide.locator(".caption")).to_contain_text(caption)
            expect(slide.locator("h2")).to_contain_text("Why a queue?")
        # The last slide holds the exercises unseen, and their step-through must take no key.
        turn_to(page, slide, "What to take home")
        for key in ["PageDown", "PageDown", "PageUp"]:
            page.keyboard.press(key)
        expect(slide.locator("h2").first).to_contain_text("Change the maze")


def test_the_lecture_goes_on_after_each_accident(page, clone, tmp_path):
    with serving(clone, tmp_path, "slides") as server:
        slide = open_slides(page, server)
        page.keyboard.press("f")
        slide.locator("h1").dblclick()
        page.keyboard.press("Enter")
        expect(slide.locator("h1")).to_be_visible()
        turn_to(page, slide, "The same puzzle")
        run_slide(page, slide)
        output = slide.locator(".jp-OutputArea")
        for interrupt in lambda: click(page, "Interrupt"), lambda: page.keyboard.press("i"):
            retype(page, slide, 'while loopy(N).len() > 0 { println!("spinning"); }')
            expect(output).not_to_contain_text("Interrupted")
            expect(output).to_contain_text("The rest is not shown")
            interrupt()
            expect(output).to_contain_text(re.compile("Interrupted.*You can go on", re.DOTALL))
            expect(output.get_by_text("You can go on")).to_be_in_viewport()
        assert page.evaluate("document.fullscreenElement.contains(document.getElementById('homefun-corner'))")
        for code, said in [
            ("fn deep(x: u64) -> u64 { deep(x + 1) + 1 }\ndeep(0)", "Stack overflow"),
            ("loopy(N)[99].len()", "out of bounds"),
            ("from_lists(&loopy(700)).draw()", "too many to draw"),
            ("loopy(N).concat().len()", re.compile(r"^\W*\d+\W*26\s*$")),
            ("no_such_thing", "cannot find"),
        ]:
            expect(page.locator("#homefun-corner span")).to_be_empty()
            retype(page, slide, code)
            expect(output).to_contain_text(said)
        turn_to(page, slide, "What we see")
        page.keyboard.press("Shift+Enter")
        expect(page.locator("#homefun-corner")).to_contain_text("on slide 5: cannot find")
        expect(slide.locator("img")).to_have_count(2)
        page.keyboard.press("c")
        expect(slide.locator(".jp-CodeCell .cm-content").first).to_be_visible()


def test_a_link_presents_the_next_lecture_on_the_only_kernel(page, clone, tmp_path):
    with serving(clone, tmp_path, "slides") as server:
        slide = open_slides(page, server)
        turn_to(page, slide, "What to take home")
        slide.get_by_role("link", name="the water jugs").click()
        expect(slide.locator("h1")).to_contain_text("The water jugs")
        turn_to(page, slide, "Try it")
        expect(slide.get_by_role("button", name="Undo")).to_be_visible()
        run_slide(page, slide)
        sessions = page.request.get(f"{server.origin}/api/sessions?token={server.token}").json()
        assert [session["path"] for session in sessions] == ["notebooks/jugs.ipynb"]


def test_a_browser_that_has_shown_the_slides_gets_their_next_version(page, clone, tmp_path):
    styles = clone / "notebooks/tools/slides/slides.css"
    saved = styles.read_text()
    try:
        for indent in ["1px", "2px"]:
            styles.write_text(f"{saved}h1 {{ text-indent: {indent}; }}")
            (tmp_path / indent).mkdir()
            with serving(clone, tmp_path / indent, "slides") as server:
                expect(open_slides(page, server).locator("h1")).to_have_css("text-indent", indent)
    finally:
        styles.write_text(saved)


def test_a_copy_of_a_lecture_is_presented_from_outside_the_clone(page, clone, tmp_path):
    (tmp_path / "my course").mkdir()
    (tmp_path / "Cargo.toml").write_text('[package]\nname = "something-else"\n')
    copy = shutil.copy(clone / "notebooks/homefun1.ipynb", tmp_path / "my course/week 1.ipynb")
    with serving(clone, tmp_path, "slides", copy) as server:
        slide = open_slides(page, server)
        turn_to(page, slide, "What we see")
        run_slide(page, slide)
        expect(slide.locator("img")).to_have_count(2)
        assert faults_while_clicking_through(page, slide) == []
        turn_to(page, slide, "What to take home")
        slide.get_by_role("link", name="the water jugs").click()
        expect(page.locator("#homefun-corner")).to_contain_text("There is no jugs.ipynb beside this notebook")


def test_after_a_click_on_a_slide_no_key_is_jupyterlabs(page, clone, tmp_path):
    with serving(clone, tmp_path, "slides") as server:
        slide = open_slides(page, server)
        cell_count = page.locator(".jp-Cell").count()
        slide.locator("h1").click()
        page.keyboard.press("ArrowLeft")
        expect(slide.locator("strong", has_text="Guess.")).to_be_visible()
        turn_to(page, slide, "What we see")
        slide.locator("img").first.click()
        for key in ["m", "d", "d", "x", "a", *["Tab"] * 12, *["Shift+Tab"] * 12]:
            page.keyboard.press(key)
            expect(slide.locator("h2")).to_contain_text("What we see", timeout=1000)
        expect(slide.locator("img")).to_have_count(2)
        assert page.locator(".jp-Cell").count() == cell_count
        turn_to(page, slide, "The honest way")
        slide.locator("h2").click()
        for key, caption in [("Space", "Step 1"), ("ArrowRight", "Step 2"), ("Shift+Space", "Step 1")]:
            page.keyboard.press(key)
            expect(slide.locator(".caption")).to_contain_text(caption)
        turn_to(page, slide, "Why a queue?")
        code = slide.locator(".jp-CodeCell .cm-content")
        code.get_by_text("pop_back").dblclick()
        page.keyboard.type("oops")
        page.keyboard.press("ControlOrMeta+z")
        expect(code).to_contain_text("pop_back")
        page.keyboard.press("ControlOrMeta+Shift+z")
        expect(code).to_contain_text("oops")


def test_the_lecturer_is_told_what_runs_what_waits_and_what_is_old(page, clone, tmp_path):
    notebook = nbformat.read(clone / "notebooks/homefun1.ipynb", as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell('println!("added at the end");'))
    nbformat.write(notebook, tmp_path / "mine.ipynb")
    with serving(clone, tmp_path, "slides", tmp_path / "mine.ipynb") as server:
        slide, corner = open_slides(page, server), page.locator("#homefun-corner")
        old = corner.get_by_text("The code has changed")
        slide.locator(".jp-CodeCell:visible .cm-content").get_by_text("10").dblclick()
        page.keyboard.type("25")
        run_slide(page, slide)
        page.keyboard.press("i")  # Nothing runs.
        turn_to(page, slide, "A puzzle is a graph")
        expect(old).to_be_visible()
        run_slide(page, slide)
        expect(old).to_be_hidden()
        expect(slide.locator(".jp-OutputArea")).to_contain_text("25  [24, 23]")
        page.wait_for_timeout(1500)
        expect(slide.locator("h2")).to_be_in_viewport(ratio=1)

        turn_to(page, slide, "The same puzzle")
        retype(page, slide, "let wrong: u8 = loop_free(N);")
        error = slide.locator('[data-mime-type$="stderr"] pre')
        expect(error).to_contain_text("mismatched types")
        expect(error).to_have_css("white-space", "pre")
        assert (
            error.evaluate(
                "pre => new Set([...pre.querySelectorAll('*')].map(part => getComputedStyle(part).color)).size"
            )
            == 1
        )
        retype(page, slide, "while N > 0 {}")
        turn_to(page, slide, "What we see")
        page.keyboard.press("Shift+Enter")
        expect(corner).to_contain_text("Running slide 5. Slide 6 waits")
        for _ in range(2):
            page.wait_for_timeout(5000)
            page.keyboard.press("i")
            expect(corner).to_contain_text(re.compile("Running slide 5 first|on slide 5: Interrupted"))
        expect(corner).to_contain_text("on slide 5: Interrupted")
        turn_to(page, slide, "What to take home")
        expect(slide.get_by_text("added at the end")).to_be_hidden()
