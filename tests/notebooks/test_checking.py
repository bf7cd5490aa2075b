"""The page on which a student checks a table, and its agreement with `homefun check`."""

import random
import re
import subprocess

import pytest
from browsing import click, scrolls_sideways, smallest_type
from playwright.sync_api import expect

ROADS = "A,B,0.1\nB,C,0.2\nA,C,9000\nC,D,0\nD,C,0\nD,E,9000\nF,A,2\n"
PUZZLES = [
    ["loop-free"],
    ["loopy:25"],
    ["jugs:8,5,3"],
    ["jugs:8,5,3", "--forward"],
    ["jugs:8,5,3", "--by", "cost"],
    ["ROADS", "--from", "A", "--forward", "--by", "cost"],
]


@pytest.fixture
def open_page(page, homefun, tmp_path):
    def make_and_open(*puzzle, stdin=""):
        homefun("check", *puzzle, "-o", tmp_path / "check.html", stdin=stdin)
        page.context.set_offline(True)
        page.goto((tmp_path / "check.html").as_uri())

    return make_and_open


def told(page, table):
    page.get_by_label("Paste your table").fill(table)
    click(page, "Check")
    return page.get_by_role("status").inner_text()


def spoilt(table, chance):
    rows = [line.rsplit(": ", 1) for line in table.splitlines()]
    for _ in range(chance.randrange(3)):
        one, other = chance.randrange(len(rows)), chance.randrange(len(rows))
        match chance.randrange(4):
            case 0:
                rows[one][1] = chance.choice(["inf", "0", "1", "2", "3"])
            case 1:
                rows[one][1] = rows[other][1]
            case 2:
                rows[one], rows[other] = rows[other], rows[one]
            case _:
                del rows[one]
    return "".join(f"{state}: {value}\n" for state, value in rows).replace("inf", chance.choice(["inf", "None", "-1"]))


def gist(verdict):
    why = re.search("Why: .*", verdict)
    return why[0] if why else re.search("^(Right|Every value is right)", verdict)[0]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=" ".join)
def test_the_page_agrees_with_check(page, open_page, homefun, tmp_path, puzzle):
    (tmp_path / "roads.csv").write_text(ROADS)
    puzzle = [tmp_path / "roads.csv" if word == "ROADS" else word for word in puzzle]
    open_page(*puzzle)
    right, chance, gists = homefun("table", *puzzle), random.Random(2026), set()
    for _ in range(60):
        table = spoilt(right, chance)
        try:
            verdict = homefun("check", *puzzle, "-", stdin=table)
        except subprocess.CalledProcessError as refusal:
            verdict = refusal.stdout + refusal.stderr
        assert gist(told(page, table)) == gist(verdict), table
        gists.add(gist(verdict)[:4])
    asks_for_order = str(puzzle[0]).startswith("loop")
    assert gists == {"Righ", "Why:"} | ({"Ever"} if asks_for_order else set())


def test_it_reads_only_the_handouts_format_and_says_so(page, open_page):
    page.set_viewport_size({"width": 360, "height": 640})
    open_page("loop-free:2")
    for _ in range(2):
        assert told(page, "2: 1\r\n1: 1\r\n0: 0\r\n").startswith("Right")
        assert 'No line is of the form "node: remoteness"' in told(page, "2 -> 1\n1 -> 1\n0 -> 0")
        assert "is not of the form" in told(page, "2: 0 (expected 1)\n1: 1\n0: 0")
        assert "repeats a state" in told(page, "2: 1\n1: 1\n0: 0\n2: 2")
        assert smallest_type(page) >= 11 and not scrolls_sideways(page)
        page.get_by_label("Paste your table").press_sequentially("1")
        expect(page.get_by_role("status")).to_be_empty()
        page.reload()


def test_it_skips_a_heading_and_says_what_it_wants(page, open_page, homefun, tmp_path):
    open_page("loopy:3")
    both = f"Loop-free\n{homefun('table', 'loop-free:3')}\nLoopy\n{homefun('table', 'loopy:3')}Total: 4\n"
    assert "Paste one table at a time" in told(page, both)
    assert told(page, both[both.index("Loopy") :]).startswith("Right")
    (tmp_path / "roads.csv").write_text("A,B,5\nB,C,7\n")
    open_page(tmp_path / "roads.csv", "--from", "A", "--forward", "--by", "cost")
    expect(page.locator("body")).to_contain_text("the least cost from A")
    assert told(page, "A: 0\nB: 5\nC: 12").startswith("Right")
    assert told(page, "A: 0\nB: 10\nC: 24").startswith("Wrong. Why: B")


def test_a_rounded_cost_is_not_called_wrong_and_hides_no_fault(page, open_page):
    open_page("-", "--goal", "C", "--by", "cost", stdin="Z,A,2\nA,B,0.333333333\nB,C,1\n")
    assert told(page, "Z: 3.333333333\nA: 1.333333333\nB: 1\nC: 0").startswith("Right")
    assert "1.33, on line 2, may only be rounded" in told(page, "Z: 3.33\nA: 1.33\nB: 1\nC: 0")
    assert told(page, "Z: 3.33\nA: 1.30\nB: 1\nC: 0").startswith("Wrong. Why: A")
    assert told(page, "Z: 99\nA: 1.33\nB: 1\nC: 0").startswith("Wrong. Why: Z can move to A, which you gave 1.33, so")


def test_costs_that_round_to_one_number_are_not_called_wrong(page, open_page):
    open_page("-", "--goal", "A", "--by", "cost", stdin="D,C,0.02\nC,B,1.01\nB,A,0.31\n")
    assert told(page, "D: 1.3\nC: 1.3\nB: 0.3\nA: 0").startswith("Not marked")


def test_names_stay_text(page, open_page):
    name = "</script><b>x"
    open_page("-", "--goal", "end", stdin=f"from,to\n{name},end\n")
    assert name in told(page, f"{name}: 0\nend: 0")
    expect(page.locator("b")).to_have_count(0)
