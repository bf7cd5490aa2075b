"""JupyterLab, the slides, the handouts and the step-through page, in Chromium."""

import subprocess
import urllib.error
import urllib.request

import nbformat
import pytest
from execute import DEPENDENCY
from playwright.sync_api import expect

LOOP_FREE = "10: 6\n9: inf\n8: 5\n7: 4\n6: inf\n5: 3\n4: 2\n3: inf\n2: 1\n1: 1\n0: 0"
LOOPY = "10: 6\n9: 7\n8: 5\n7: 4\n6: 5\n5: 3\n4: 2\n3: 3\n2: 1\n1: 1\n0: 0"
AWKWARD = '<b>&"x'
DRAWING_CALLS = ("draw(", "draw_path(", "draw_around(", "steps(", "plot(", "chart(", "chart_beside(", "heat_map(")

expect.set_options(timeout=60_000)


def open_notebook(page, lab, name):
    page.goto(f"{lab[0]}/lab/tree/notebooks/{name}.ipynb?token={lab[1]}&reset")
    expect(page.get_by_text("Rust | Idle")).to_be_visible()


def command(page, name):
    page.evaluate("name => jupyterapp.commands.execute(name).then(() => null)", name)


def run_all(page):
    command(page, "notebook:clear-all-cell-outputs")
    expect(page.locator(".jp-OutputArea-output")).to_have_count(0)
    command(page, "notebook:run-all-cells")


def click(steps, button):
    steps.get_by_role("button", name=button).click()


def test_the_server_wants_its_token(lab):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{lab[0]}/api/contents")


@pytest.mark.parametrize("name", ["homefun1", "jugs", "your_puzzle", "scale"])
def test_untrusted_the_pictures_are_there(page, lab, clone, name):
    cells = nbformat.read(clone / f"notebooks/{name}.ipynb", as_version=4).cells
    last_lines = [cell.source.splitlines()[-1] for cell in cells if cell.cell_type == "code"]
    open_notebook(page, lab, name)
    pictures = page.locator(".jp-OutputArea-output img:visible")
    expect(pictures).to_have_count(sum(any(call in line for call in DRAWING_CALLS) for line in last_lines))
    assert pictures.evaluate_all("all => all.every(image => image.naturalWidth > 0 && image.alt.length > 20)")
    # The step-through falls back to its first frame and a fold, with no dead buttons.
    expect(page.locator(".homefun-steps button:visible")).to_have_count(0)
    for steps in page.locator(".homefun-steps").all():
        steps.locator("summary").click()
        expect(steps.get_by_text("is empty")).to_be_visible()


def test_run_all_then_step_and_present(page, lab):
    open_notebook(page, lab, "homefun1")
    run_all(page)
    expect(page.get_by_alt_text("from 0 to 666666")).to_be_visible()
    tables = [text.strip() for text in page.locator(".jp-OutputArea-output pre").all_inner_texts()]
    assert LOOP_FREE in tables and LOOPY in tables
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)

    command(page, "docmanager:save")  # which trusts it, for the slides
    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    first, second = page.locator(".homefun-steps").all()
    click(first, "Next")
    expect(first.locator(".stage")).to_contain_text("Step 1 of 8. Take 0 off the queue")
    click(first, "Layer »")
    expect(first.locator(".stage")).to_contain_text("Layer 1. Take 1 and 2 off the queue")
    click(first, "Back")
    expect(first.locator(".stage")).to_contain_text("Step 3 of 8")
    expect(second.locator(".stage")).to_contain_text("Start.")
    check_slides(page, lab)


def check_slides(page, lab):
    page.goto(f"{lab[0]}/rise/notebooks/homefun1.ipynb?token={lab[1]}")
    slide = page.locator("section section.present")
    expect(slide.get_by_role("heading", name="How far from the goal?")).to_be_visible()
    cut_off = """slide => [...slide.querySelectorAll('.cm-line > *, img, p, pre, .items')].filter(part => {
        const box = part.getBoundingClientRect();
        const fits = box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
        return part.checkVisibility() && !fits;
    }).map(part => part.outerHTML.slice(0, 80))"""
    stepped = 0
    for number in range(page.locator("section section").count()):
        page.evaluate("number => { location.hash = `#/${number}` }", number)
        page.wait_for_timeout(400)
        assert slide.evaluate(cut_off) == [], f"slide {number + 1}"
        if slide.locator(".homefun-steps").count():
            click(slide, "Next")
            expect(slide.locator(".stage")).to_contain_text("Step 1 of")
            assert slide.evaluate(cut_off) == [], f"slide {number + 1}"
            stepped += 1
    assert stepped == 2

    # The cells are live: run the first, then change the second and run it.
    smaller = "StateGraph::of(&Countdown::new(Rules::Loopy, 4)).unwrap().draw()"
    for number, edit in enumerate(["", smaller]):
        page.evaluate("number => { location.hash = `#/${number}` }", number)
        page.locator(".jp-CodeCell .cm-content").nth(number).click()
        if edit:
            page.keyboard.press("ControlOrMeta+a")
            page.keyboard.insert_text(edit)
        page.keyboard.press("ControlOrMeta+Enter")
    expect(slide.get_by_alt_text("Graph of 5 states")).to_be_visible()


def test_an_awkward_name_appears_as_that_text(page, lab, clone):
    sources = [
        f"{DEPENDENCY}\nuse homefun::*;",
        f'let s = explore([r#"{AWKWARD}"#], |_| ["$a$"], |&x| x == "$a$").unwrap().solve();\ns.steps()',
        'columns([("table", s.table())])',
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    notebook.metadata.kernelspec = {"name": "rust", "display_name": "Rust"}
    nbformat.write(notebook, clone / "notebooks/awkward.ipynb")
    open_notebook(page, lab, "awkward")
    run_all(page)
    expect(page.locator(".jp-OutputArea-output pre")).to_have_text(f"{AWKWARD}: 1\n$a$: 0")
    click(page.locator(".homefun-steps"), "Next")
    expect(page.locator(".stage p")).to_contain_text(f"Take $a$ off the queue, at remoteness 0: {AWKWARD} is new")
    page.goto(page.locator(".stage img").get_attribute("src"))
    expect(page.locator("text", has_text=AWKWARD)).to_be_visible()


def test_the_page_takes_keys_and_a_clicker(page, homefun, tmp_path):
    homefun("steps", "jugs:8,5,3", "-o", tmp_path / "steps.html")
    page.context.set_offline(True)
    page.goto((tmp_path / "steps.html").as_uri())
    presses = [("ArrowRight", "Step 1 of"), ("PageDown", "Step 2 of"), ("PageUp", "Step 1 of")]
    presses += [("Shift+ArrowRight", "Layer 1."), ("End", "End."), ("ArrowRight", "End."), ("Home", "Start.")]
    for key, caption in presses:
        page.keyboard.press(key)
        expect(page.locator(".stage p")).to_contain_text(caption)
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_handouts_fetch_nothing(page, clone, tmp_path):
    subprocess.run([clone / "notebooks/start", "export", "hand outs"], check=True, cwd=tmp_path)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.context.set_offline(True)
    for name in "jugs", "your_puzzle", "scale", "homefun1":
        page.goto((tmp_path / f"hand outs/{name}.html").as_uri())
        assert page.locator("img:visible").evaluate_all("all => all.length && all.every(i => i.naturalWidth)")
    expect(page.locator(".highlight .kd", has_text="let").first).to_be_visible()  # coloured as Rust
    click(page.locator(".homefun-steps").first, "Next")
    expect(page.locator(".stage").first).to_contain_text("Step 1 of 8")
    assert len([url for url in requests if not url.startswith("data:")]) == 4
