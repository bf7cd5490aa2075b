"""The README and the manual, followed from the top of each page.

A block after "Save … as `NAME`:" is saved. In a `console` block, each line that begins with `$` is run, and must
print the lines below it. An SVG that a page shows must be the one that its commands make.
"""

import os
import re
import subprocess

import pytest
from conftest import PROGRAM, PROJECT
from execute import run_cells

PAGES = [PROJECT / "README.md", PROJECT / "CHANGELOG.md", *sorted((PROJECT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:[Ss]ave\s[^`]*as\s`([^`]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.S | re.M)


def type_in(command, folder, last_status):
    """What the terminal shows, and the exit status."""
    path = f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-c", f"(exit {last_status}); {command}"],
        cwd=folder,
        env={**os.environ, "PATH": path},
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8-sig",  # A terminal does not show a byte-order mark.
        timeout=120,
    )
    return done.stdout, done.returncode


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_each_command_prints_what_the_page_shows(path, tmp_path):
    status = 0
    for name, language, block in BLOCK.findall(path.read_text()):
        if name:
            (tmp_path / name).write_text(block)
        elif language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
                printed, status = type_in(command, tmp_path, status)
                assert re.sub(r" +\n", "\n", printed) == shown, command
        else:
            assert not re.search(r"(^|\$ |\| )homefun ", block, re.M), f"only a console block is run:\n{block}"
    for picture in re.findall(r"!\[.*?\]\((\w+\.svg)\)", path.read_text()):
        assert (path.parent / picture).read_text() == (tmp_path / picture).read_text(), picture


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_each_link_leads_to_a_file_and_its_heading(path):
    for file, anchor in re.findall(r"\]\((?!https:)([^#)]*)#?([^)]*)\)", path.read_text()):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def rust_in(page):
    return re.findall(r"```rust\n(.*?)```", (PROJECT / page).read_text(), re.S)


def test_the_readmes_puzzle_and_the_board_run_in_cells():
    loading, [puzzle], [board] = rust_in("docs/library.md")[0], rust_in("README.md"), rust_in("docs/pictures.md")
    [steps], [drawing] = (cell.outputs for cell in run_cells([loading, puzzle, board]).cells[-2:])
    assert "<script" in steps.data["text/html"] and "5 states" in drawing.data["text/plain"]


def test_the_program_for_the_small_crate_runs_on_it_alone():
    [program] = [block for block in rust_in("docs/library.md") if "fn main" in block]
    cells = run_cells([':dep homefun = { path = ".." }', program.replace("fn main", "fn run"), "run().unwrap();"]).cells
    assert cells[-1].outputs[0].text == "".join(f"{x} is {min(x, 1)} from the goal\n" for x in (4, 3, 1, 0))


def test_the_changelogs_lines_load_the_library():
    loading, renaming = rust_in("CHANGELOG.md")[:2]
    cells = run_cells([loading, renaming, "homefun::from_lists(&[vec![], vec![0]]).solve().draw()"]).cells
    assert "2 states" in cells[-1].outputs[0].data["text/plain"]
