"""Every picture that the notebooks make, measured in the browser."""

import base64
import re

import pytest
from browsing import GEOMETRY
from execute import NOTEBOOKS


def faults(page, svg):
    page.set_content(svg)
    return page.locator("svg").first.evaluate(f"svg => {{ {GEOMETRY}; return faults(svg); }}")


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_no_edge_crosses_a_node_and_no_labels_overlap(page, path):
    pictures = dict.fromkeys(re.findall(r"image/svg\+xml;base64,([\w+/=]+)", path.read_text()))
    assert pictures
    for picture in pictures:
        svg = base64.b64decode(picture).decode()
        assert faults(page, svg) == [], svg[:400]


def test_the_check_sees_a_bad_picture(page):
    bad = """<svg width="200" height="100"><rect class="node" x="50" y="20" width="40" height="40"/>
        <g data-look="a0"><path class="edge" d="M0 40H200"/></g>
        <text x="110" y="90">one</text><text x="115" y="90">two</text></svg>"""
    found = " ".join(faults(page, bad))
    assert "two overlaps a label" in found and "an edge crosses a node" in found
    assert faults(page, '<svg><g data-look="n0"/><g data-look="n1"/></svg>') == ["no edge is drawn"]


@pytest.mark.parametrize(
    "name",
    ["Northern Regional Passenger Ferry Terminal {}", "Петропавловск-Камчатский {}", "東京{}駅", "W{}" + "W" * 90]
    + ["திருவனந்தபுரம் {}", "കോഴിക്കോട് {}", "విశాఖపట్నం {}", "শান্তিনিকেতন {}", "අනුරාධපුරය {}"],
)
def test_long_and_non_latin_names_fit(page, homefun, name):
    pairs = [(x, y) for x in range(8) for y in range(8) if (3 * x + 5 * y) % 7 == 1]
    edges = "from,to,cost\n" + "".join(f"{name.format(x)},{name.format(y)},{x}.5\n" for x, y in pairs)
    for verb in ["draw"], ["draw", "--unsolved"], ["draw", "--by", "cost"], ["plot"]:
        assert faults(page, homefun(*verb, "-", "--goal", name.format(3), "-o", "-", stdin=edges)) == [], verb
