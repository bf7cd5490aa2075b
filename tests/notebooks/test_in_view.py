"""Whatever a step is about is in view, at every step of every step-through, and nothing else moves."""

from pathlib import Path

import nbformat
import pytest
from browsing import NAMES
from execute import NOTEBOOKS

IN_VIEW = Path(__file__).with_name("in_view.js").read_text()
# A projector, a phone, and a laptop that is zoomed to 200%.
SIZES = [(1280, 720), (390, 700), (640, 360)]
SIDES = ["North", "South", "East"]
LONG = [f"{side} Kensington Underground Station, entrance {number}" for side in SIDES for number in range(4)]
ROADS = "".join(f'"{one}" "{other}"\n' for at, one in enumerate(LONG) for other in LONG[:at:2])


def assert_all_is_in_view(page, html):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.set_content(html)
        page.locator(".caption").wait_for()
        assert page.evaluate(f"() => {{ {IN_VIEW}; return faultsAtAnyStep(); }}") == [], (width, height)


@pytest.mark.parametrize("name", NAMES)
def test_the_notebooks(page, name):
    cells = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4).cells
    outputs = [output.get("data", {}).get("text/html", "") for cell in cells for output in cell.get("outputs", [])]
    for html in outputs:
        if '"waiting_count"' in html:
            assert_all_is_in_view(page, f'<!DOCTYPE html><body class="homefun-page">{html}')


@pytest.mark.parametrize(
    "arguments", ["jugs:12,7,5", "jugs:8,5,3 --algorithm dijkstra", "loopy --algorithm stack", "tiles:2x3"]
)
def test_the_commands(page, homefun, arguments):
    assert_all_is_in_view(page, homefun("steps", *arguments.split(), "-o", "-"))


def test_long_names(page, homefun):
    assert_all_is_in_view(page, homefun("steps", "-", "--goal", LONG[0], "-o", "-", stdin=ROADS))


def test_the_check_sees_what_is_clipped(page, show):
    show("steps", "loopy")
    page.add_style_tag(content=".notes { max-height: 2em; min-height: 0 !important; overflow: auto }")
    assert "is clipped" in " ".join(page.evaluate(f"() => {{ {IN_VIEW}; return faultsAtAnyStep(); }}"))
