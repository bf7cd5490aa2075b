"""Every picture that the notebooks make, measured in the browser."""

import base64
import re
from pathlib import Path

import pytest
from execute import NOTEBOOKS

CHECK = Path(__file__).with_name("geometry.js").read_text()


def faults(page, svg):
    page.set_content(svg)
    return page.locator("svg").evaluate(f"svg => {{ {CHECK}; return faults(svg); }}")


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_no_edge_crosses_a_node_and_no_labels_overlap(page, path):
    pictures = dict.fromkeys(re.findall(r"image/svg\+xml;base64,([\w+/=]+)", path.read_text()))
    assert pictures
    for picture in pictures:
        svg = base64.b64decode(picture).decode()
        assert faults(page, svg) == [], svg[:400]


def test_the_check_sees_a_bad_picture(page):
    bad = """<svg width="200" height="100"><rect class="node" x="50" y="20" width="40" height="40"/>
        <path class="edge" d="M0 40H200"/><text x="110" y="90">one</text><text x="115" y="90">two</text></svg>"""
    found = " ".join(faults(page, bad))
    assert "two overlaps a label" in found and "an edge crosses a node" in found
