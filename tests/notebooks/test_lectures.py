"""The notebooks' own cells, changed as a reader would change them."""

import re
import subprocess

import nbformat
import pytest
from execute import NOTEBOOKS, code_cells, run_cells
from run import shown


def cells_of(name):
    return code_cells(nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4))


def text_of(cell):
    return "".join(output.get("text") or output.data["text/plain"] for output in cell.outputs)


def answered(name):
    """Each exercise's starter cell, and the same with the folded answer in its function's place."""
    cells = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4).cells
    for question, starter in zip(cells, cells[1:], strict=False):
        if "exercise" in starter.metadata.get("tags", []):
            [answer] = re.findall(r"```rust\n(.*?)\n```", question.source, re.DOTALL)
            yield starter, answer + starter.source.split("\n}", 1)[1]


@pytest.mark.parametrize("n", [0, 10, 25])
def test_the_plain_cells_are_the_whole_assignment(tmp_path, homefun, n):
    code = "\n".join(cell.source for cell in cells_of("homefun1") if "plain" in cell.metadata.get("tags", []))
    (tmp_path / "main.rs").write_text(f"fn main() {{\n{code.replace('N: usize = 10;', f'N: usize = {n};')}\n}}")
    subprocess.run(["rustc", "--edition=2024", "main.rs"], cwd=tmp_path, check=True)
    printed = subprocess.check_output([tmp_path / "main"], text=True)
    assert printed.endswith(homefun("table", f"loop-free:{n}") + homefun("table", f"loopy:{n}"))


def test_the_first_lecture_takes_answers_and_another_n():
    saved, exercises = cells_of("homefun1"), list(answered("homefun1"))
    own = "\n".join(cell.source for cell in saved if "const MY_N" in cell.source)
    views = [cell.source for cell in saved if "MY_N" in cell.source and cell.source != own]
    changes = [source for n in (0, 25) for source in [re.sub(r"= \d+;", f"= {n};", own, count=1), *views]]
    needed = [cell.source for cell in saved if re.search(r"^(fn|use|:dep) ", cell.source, re.MULTILINE)]
    cells = run_cells(needed + [answer for _, answer in exercises] + changes).cells[len(needed) :]
    assert [text_of(starter)[:5] for starter, _ in exercises] == ["Wrong"] * 3
    assert [text_of(cell)[:5] for cell in cells[:3]] == ["Right"] * 3
    assert "25: 16  24: inf" in text_of(cells[-3]) and "26 states" in text_of(cells[-2])


def test_the_jugs_take_answers_and_other_capacities():
    saved, exercises = cells_of("jugs"), list(answered("jugs"))
    sources = [cell.source.replace("= &[8, 5, 3]", "= &[12, 7, 5]") for cell in saved]
    cells = run_cells(sources + [answer for _, answer in exercises]).cells
    said = "\n".join(map(text_of, cells[:-4]))
    assert "24 states" in said and "false" not in said
    assert [text_of(starter)[:5] for starter, _ in exercises] == ["Wrong"] * 2
    assert re.findall(r"Right.* won in (\w+)", text_of(cells[-2])) == ["6", "8", "inf"]
    assert text_of(cells[-1]).startswith("Right")


@pytest.mark.parametrize("name", ["homefun1", "jugs"])
def test_a_lecture_keeps_nothing_in_a_variable(name):
    assert [cell.source for cell in cells_of(name) if re.search(r"^let ", cell.source, re.MULTILINE)] == []


@pytest.mark.parametrize("name", ["your_puzzle", "scale"])
def test_a_cell_that_defines_a_type_can_be_run_twice(name):
    saved = cells_of(name)
    defining = [cell for cell in saved if re.search(r"^(type Mine|impl) ", cell.source, re.MULTILINE)]
    sources = [cell.source.replace("verify_numbering(&Lock)?;", "Ok::<(), Error>(())?;") for cell in defining]
    again = run_cells([saved[0].source, *sources, *sources]).cells[-len(defining) :]
    assert defining and [shown(cell) for cell in again] == [shown(cell) for cell in defining]


def test_the_manuals_first_notebook_runs():
    blocks = re.findall(r"```rust\n(.*?)```", (NOTEBOOKS / "../docs/library.md").read_text(), re.DOTALL)
    said = [text_of(cell) for cell in run_cells(blocks).cells]
    assert said[1] == "10 states, 14 moves, 1 goal" and "Filmstrip of 4 moves" in said[-1]
