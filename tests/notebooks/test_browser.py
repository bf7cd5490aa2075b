"""The notebooks in JupyterLab, in Chromium."""

import urllib.error
import urllib.request

import nbformat
import pytest
from browsing import NAMES, click, smallest_type
from execute import DEPENDENCY
from playwright.sync_api import expect

AWKWARD = '<b>&"x'


def open_notebook(page, lab, name):
    page.goto(f"{lab.origin}/lab/tree/notebooks/{name}.ipynb?token={lab.token}&reset")
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Rust | Idle")


def test_the_server_wants_its_token(lab):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{lab.origin}/api/contents")


@pytest.mark.parametrize("name", NAMES)
def test_untrusted_the_pictures_are_there_and_readable(page, lab, clone, name):
    saved = (clone / f"notebooks/{name}.ipynb").read_text()
    open_notebook(page, lab, name)
    pictures = page.locator(".jp-OutputArea-output img:visible")
    expect(pictures).to_have_count(saved.count("data:image/svg+xml;base64"))
    assert pictures.evaluate_all("all => all.every(image => image.naturalWidth > 0 && image.alt.length > 20)")
    assert 11 <= smallest_type(page) < 30
    # A step-through is its last frame and its sentences, with no dead buttons.
    expect(page.locator(".homefun button")).to_have_count(0)
    for sentences in page.locator(".homefun ol").all():
        expect(sentences.locator("li").last).to_be_visible()
    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")


def test_a_clicker_drives_a_notebook_and_names_stay_text(page, lab, clone):
    sources = [
        f"{DEPENDENCY}\nuse homefun_classroom::*;",
        f'const NAME: &str = r#"{AWKWARD}"#;',
        """fn s() -> Solution<&'static str> { explore([NAME], |_| ["$a$"], |&x| x == "$a$").unwrap().solve() }""",
        "s().steps()",
        'columns([("table", s().table())])',
        "explore([1], |_| [0], |&x| x == 0).unwrap().solve().check_page()",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    notebook.metadata.kernelspec = {"name": "rust", "display_name": "Rust"}
    nbformat.write(notebook, clone / "notebooks/awkward.ipynb")
    open_notebook(page, lab, "awkward")
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_role("menuitem", name="Run All Cells", exact=True).click()
    expect(page.locator(".jp-OutputArea-output pre")).to_have_text(f"{AWKWARD}: 1\n$a$: 0")
    player = page.locator(".homefun .live")
    player.scroll_into_view_if_needed()
    page.keyboard.press("PageDown")
    expect(player).to_contain_text(f"Take $a$ off the queue, at remoteness 0: {AWKWARD} is new")
    expect(player.locator("text", has_text=AWKWARD)).to_be_visible()
    click(player, "Back")
    page.keyboard.press("ArrowRight")
    expect(player.locator(".caption")).to_have_text("Step 1 of 2")
    page.get_by_label("Paste your table").press_sequentially("1: 1\n0: 0")
    click(page.locator("form.check"), "Check")
    expect(page.locator("form.check")).to_contain_text("Right")
    (clone / "notebooks/awkward.ipynb").unlink()
    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
