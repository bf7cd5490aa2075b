"""What docs/watching.md tells a student to do: on the real kernel, and with their own Python."""

import re
import subprocess
import sys

from browsing import click
from conftest import PROJECT
from execute import DEPENDENCY, run_cells
from playwright.sync_api import expect

DOCS = (PROJECT / "docs/watching.md").read_text()
RUST, SAID, PYTHON = (re.search(f"```{kind}\n(.*?)\n```", DOCS, re.S)[1] for kind in ("rust", "text", "python"))
SEARCH, CALL = RUST.split("\n\nlet moves", 1)[0], "let moves" + RUST.split("\n\nlet moves", 1)[1]
TRIANGLE = "from_lists(&[vec![], vec![0], vec![0, 1]]).watch(|| search(&[vec![1, 2], vec![2], vec![]], 0))"
DIJKSTRA = """use std::{cmp::Reverse, collections::BinaryHeap};
fn never_lowers(reversed: &[Vec<(usize, u32)>]) {
    let mut table = watched_table!(vec![Some(0), None, None]);
    let mut heap = watched_queue!(BinaryHeap::from([Reverse((0, 0))]));
    while let Some(Reverse((cost, x))) = heap.pop() {
        for &(before, price) in &reversed[x] {
            if table[before].is_none() {
                table[before] = Some(cost + price);
                heap.push(Reverse((cost + price, before)));
            }
        }
    }
}
fn roads() -> StateGraph<usize> {
    let roads = [vec![], vec![(0, 1)], vec![(0, 7), (1, 2)]];
    explore(0..3, |&x: &usize| roads[x].iter().map(|&(to, km)| Move::to(to).costing(km)), |&x| x == 0).unwrap()
}
roads().watch(|| never_lowers(&[vec![(1, 1), (2, 7)], vec![(2, 2)], vec![]]))"""
COUNTS_TWICE = RUST.replace("depth + 1", "depth + 2")
ENDLESS = SEARCH.replace("        for", "        queue.push_back((x, depth));\n        for")
STOPS = RUST.replace("        for", "        if x == 2 { break; }\n        for")
# Each broken cell, the step to which the player goes, what it says there, and a line that is lit.
BROKEN = [
    (RUST.replace("pop_front", "pop_back"), "Step 3", SAID, "pop_back"),
    (COUNTS_TWICE, "Step 1", "is given 2, but 0 + 1 = 1.", "push_back"),
    (RUST.replace("search(&reversed", "search(&moves"), "Step 1", "not reversing the moves", "pop_front"),
    (STOPS, "Step 3", "4 ends with no value", "pop_front"),
    (DIJKSTRA, "Step 2", "2 ends with 7, but its least cost is 3.", "heap.pop()"),
    (f"{ENDLESS}\n{TRIANGLE}", "Step 1", "does not seem to end", "pop_front"),
]


def test_a_cells_own_search_is_shown_and_each_slip_is_found(page):
    first = f":opt 0\n{DEPENDENCY}\nuse homefun_classroom::*;"
    sources = [first, SEARCH, CALL, *(cell for cell, *_ in BROKEN), "1 + 1"]
    right, *broken, last = run_cells(sources).cells[2:]
    page.set_content(right.outputs[-1].data["text/html"])
    expect(page.locator(".code div")).to_have_text([line.strip() for line in SEARCH.splitlines()[3:-1]])
    expect(page.get_by_role("button", name="First wrong step")).to_be_hidden()
    for cell, (_, step, said, line) in zip(broken, BROKEN, strict=True):
        page.set_content(cell.outputs[-1].data["text/html"])
        click(page, "First wrong step")
        expect(page.locator(".caption")).to_contain_text(step, timeout=2000)
        expect(page.locator(".sentence .why")).to_contain_text(said, timeout=2000)
        expect(page.locator(".lit", has_text=line)).to_be_visible(timeout=2000)
    assert last.outputs[-1].data["text/plain"] == "2"


def test_the_python_search_is_right(homefun, tmp_path):
    printed = subprocess.run([sys.executable, "-c", PYTHON], capture_output=True, text=True, check=True).stdout
    assert homefun("steps", "loop-free", "--trace", "-", "-o", tmp_path / "mine.html", stdin=printed).startswith(
        "Right"
    )
