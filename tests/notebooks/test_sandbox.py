"""The graph that a class changes. After each change the page must agree with the crate."""

import json
import random
import re

import pytest
from browsing import click, scrolls_sideways
from execute import DEPENDENCY, run_cells
from playwright.sync_api import expect

COUNTDOWN = "StateGraph::of(&Countdown::new(Rules::LoopFree, 10)).unwrap()"
JUGS = "StateGraph::of(&Jugs::halving([8, 5, 3]).unwrap()).unwrap()"


@pytest.fixture(scope="module")
def pages():
    sources = [f":opt 0\n{DEPENDENCY}\nuse homefun_classroom::*;", f"{COUNTDOWN}.sandbox(&[])", f"{JUGS}.sandbox(&[])"]
    _, countdown, jugs = (cell.outputs[-1].get("data", {}).get("text/html") for cell in run_cells(sources).cells)
    return {"loop-free": countdown, "jugs:8,5,3": jugs}


def state(within, name):
    return within.locator("g[role=button]").filter(
        has=within.page.locator("title", has_text=re.compile(f"^{re.escape(name)}:"))
    )


@pytest.mark.parametrize("puzzle", ["loop-free", "jugs:8,5,3"])
def test_every_number_and_best_move_is_the_crates(page, pages, homefun, puzzle):
    page.set_content(pages[puzzle])
    live, saved = page.locator(".live"), json.loads(homefun("export", puzzle, "-o", "-"))
    names, edges = [node["id"] for node in saved["nodes"]], saved["edges"]
    [goal], closed, chance = saved["graph"]["goals"], set(), random.Random(1)
    for _ in range(15):
        name, is_goal = chance.choice([name for name in names if name != goal]), chance.random() < 0.3
        click(live, "Make the goal" if is_goal else "Close or open")
        state(live, name).click()
        goal, closed = (name, closed - {name}) if is_goal else (goal, closed ^ {name})

        left = [edge for edge in edges if not {edge["source"], edge["target"]} & closed]
        graph = {"directed": True, "nodes": [{"id": name} for name in names if name not in closed], "edges": left}
        table = dict(
            line.split(": ") for line in homefun("table", "-", "--goal", goal, stdin=json.dumps(graph)).splitlines()
        )
        for name in names:
            nearer = (
                edge["target"]
                for edge in left
                if edge["source"] == name and float(table[edge["target"]]) < float(table[name])
            )
            best = next((f", best move to {target}" for target in nearer), "")
            told = f"remoteness {table[name]}{best}" if name in table else "closed"
            assert state(live, name).locator("title, [data-text]").all_text_contents() == [
                f"{name}: {told}",
                table.get(name, ""),
            ]
        assert live.locator(".stage .closer").count() == sum(value not in ("0", "inf") for value in table.values())


def test_the_lectures_maze_works_in_a_handout_by_keys_and_on_a_phone(page, handouts):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto((handouts / "homefun1.html").as_uri())
    live = page.locator(".live.sandbox")
    live.scroll_into_view_if_needed()
    corner = state(live, "(0, 0)").locator("title")
    expect(corner).to_contain_text("remoteness 4")
    live.get_by_role("button", name="Start again").focus()
    for key in ["Tab", "ArrowRight", "Enter", "ArrowLeft", "ArrowDown", "Space"]:
        page.keyboard.press(key)
    expect(corner).to_have_text("(0, 0): remoteness inf")
    page.keyboard.press("g")
    expect(corner).to_have_text("(0, 0): remoteness 1, best move to (0, 1)")
    click(live, "Start again")
    expect(corner).to_contain_text("remoteness 4")
    assert not scrolls_sideways(page) and live.locator(".stage").evaluate("it => it.scrollWidth <= it.clientWidth")
