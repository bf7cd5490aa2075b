"""The notebooks' own cells, changed as a reader would change them."""

import math
import re
import subprocess
from textwrap import dedent

import nbformat
import pytest
from browsing import LECTURES, NAMES
from execute import NOTEBOOKS, NotebookError, code_cells, execute, run_cells
from run import run, shown


def cells_of(name):
    return code_cells(nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4))


def text_of(cell):
    return "".join(output.get("text") or output.get("evalue") or output.data["text/plain"] for output in cell.outputs)


def definitions(cells):
    return [cell.source for cell in cells if re.search(r"^(fn|use|type|struct|const|:dep) ", cell.source, re.MULTILINE)]


def body_of(name, function):
    [body] = re.findall(
        rf"^fn {function}\(.*?\n(.*?)^}}", "\n".join(cell.source for cell in cells_of(name)), re.DOTALL | re.MULTILINE
    )
    return body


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
    assert printed.endswith(
        "".join(f"\n{rules}\n{homefun('table', f'{rules}:{n}')}" for rules in ("loop-free", "loopy"))
    )


@pytest.mark.parametrize("name", NAMES)
def test_every_cell_and_answer_is_as_rustfmt_leaves_it(name):
    for cell in nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4).cells:
        is_code = cell.cell_type == "code"
        for source in [cell.source] if is_code else re.findall(r"```rust\n(.*?)\n```", cell.source, re.DOTALL):
            code = re.sub(r"^:.*\n", "", source, flags=re.MULTILINE)
            wrapped = f"fn main() {{\n{code}\n}}"
            formatted = subprocess.check_output(["rustfmt", "--edition=2024"], input=wrapped, text=True)
            assert code == dedent("\n".join(formatted.splitlines()[1:-1]))


def test_the_stack_is_one_word_away_and_the_jugs_reuse_the_first_lecture():
    assert body_of("homefun1", "stack") == body_of("homefun1", "search").replace("pop_front", "pop_back")
    for function in "search", "reverse":
        assert body_of("jugs", function) == body_of("homefun1", function)


def test_the_work_counted_is_that_of_the_closed_forms():
    # Each of the m live numbers reaches all those below it, and has two moves, but 1 has one.
    # One move from each leads to a number that can be won, and so do both from 2.
    [counts] = [text_of(cell) for cell in cells_of("homefun1") if "fn edges_looked_at" in cell.source]
    live = {n: n - n // 3 for n in (10, 100, 1000)}
    expected = [[str(n), str(m * m), str(m + 1), "true"] for n, m in live.items()]
    assert [line.split() for line in counts.splitlines()[1:]] == expected


def changed(name, *changes):
    notebook = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4)
    for old, new in changes:
        [cell] = [cell for cell in code_cells(notebook) if old in cell.source]
        cell.source = cell.source.replace(old, new)
    return notebook


def relaxed(n, takes, dead_every):
    """The loop-free table, worked upwards from the goal."""
    far = [0]
    for x in range(1, n + 1):
        far.append(min((far[x - take] + 1 for take in takes if take <= x and x % dead_every), default=math.inf))
    return far


@pytest.mark.parametrize(("n", "takes", "dead_every"), [(16, [1, 3, 4], 5), (0, [1, 2], 3)])
def test_the_first_lecture_follows_its_rules(n, takes, dead_every):
    notebook = changed(
        "homefun1",
        ("const N: usize = 10", f"const N: usize = {n}"),
        ("&[usize] = &[1, 2]", f"&[usize] = &{takes}"),
        ("DEAD_EVERY: usize = 3", f"DEAD_EVERY: usize = {dead_every}"),
    )
    cells, far = code_cells(run(notebook, NOTEBOOKS / "homefun1.ipynb")), relaxed(n, takes, dead_every)

    def said(code):
        return text_of(next(cell for cell in cells if code in cell.source))

    table = "".join(f"{x}: {far[x]}\n" for x in range(n, -1, -1))
    assert table in said("fn print_table") and table in said("fn compare_with_the_crate")
    assert f"You are at {n}" in said("fn coins") and said("fn recurse") == f"from {n}: {far[n]}\n"
    taken = re.findall(r"Take (\d+) off the queue, at remoteness (\d+)", said("search(&reverse(&loop_free(N)), 0))"))
    assert {int(x): int(moves) for x, moves in taken} == {x: moves for x, moves in enumerate(far) if moves < math.inf}
    assert said("fn way").splitlines()[0].count(",") == far[n]


def test_an_edit_to_the_search_shows_in_its_step_through():
    first = ("queue.push_back(next);", "queue.push_back(next); // Edited.\n table.insert(next, 7);")
    sources = definitions(cells_of("homefun1"))
    sources = [
        source.replace(*first)
        for source in sources
        if re.search(r"fn (loop_free|search)|^(:dep homefun|const N|type T)", source, re.M)
    ]
    *_, stepped = run_cells(
        [*sources, "from_lists(&loop_free(N)).forward().and_then(|it| it.watch(|| search(&loop_free(N), N)))"]
    ).cells
    assert "is given 7" in text_of(stepped) and "// Edited." in stepped.outputs[-1].data["text/html"]


def test_a_demonstration_that_stops_demonstrating_fails():
    notebook = changed("homefun1", ("while let Some(x) = queue.pop_back()", "while let Some(x) = queue.pop_front()"))
    needed = r"fn (loop_free|recurse|ring|patched|search|reverse|remoteness|stack|stock)\("
    needed += r"|^(:dep homefun|const N|type T|assert)"
    notebook.cells = [cell for cell in code_cells(notebook) if re.search(needed, cell.source, re.M)]
    with pytest.raises(NotebookError, match="a stack is right on `five`"):
        run(notebook, NOTEBOOKS / "homefun1.ipynb")
    notebook.cells = [nbformat.v4.new_code_cell("1 + 1", metadata={"tags": ["raises-exception"]})]
    with pytest.raises(NotebookError, match="but raises none"):
        run(notebook, NOTEBOOKS / "homefun1.ipynb")


def test_the_first_lecture_takes_answers_and_another_n():
    saved, exercises = cells_of("homefun1"), list(answered("homefun1"))
    own = [cell.source for cell in saved if "MY_N" in cell.source]
    changes = [source.replace("MY_N: usize = 14", f"MY_N: usize = {n}") for n in (0, 25) for source in own]
    needed = definitions(saved)
    cells = run_cells(needed + [answer for _, answer in exercises] + changes).cells[len(needed) :]
    assert [text_of(starter)[:5] for starter, _ in exercises] == ["Wrong"] * 3
    assert [text_of(cell)[:5] for cell in cells[:3]] == ["Right"] * 3
    assert "25: 16\n24: inf" in text_of(cells[-3]) and "26 states" in text_of(cells[-2])


def test_the_jugs_take_an_answer_and_other_capacities(homefun):
    [(starter, answer)] = answered("jugs")
    sources = [cell.source.replace("= [8, 5, 3]", "= [12, 7, 5]") for cell in cells_of("jugs")]
    *cells, marked = run_cells([*sources, answer]).cells
    said = "\n".join(map(text_of, cells))
    assert "24 states" in said and "false" not in said and "Why:" not in said
    [way] = [text_of(cell) for cell in cells if "fn way" in cell.source]
    assert homefun("path", "jugs:12,7,5").splitlines()[-1].startswith(f"{way.count(']') - 2} moves")
    assert text_of(starter).startswith("Wrong")
    assert re.findall(r"Right.* won in (\w+)", text_of(marked)) == ["6", "8", "inf"]


def test_the_worklist_finds_the_same_way_as_a_stack():
    sources = [cell.source.replace("worklist.pop_front", "worklist.pop_back") for cell in cells_of("jugs")]
    *_, walked = run_cells(
        [source for source in sources if re.search("fn (search|pours|add_|disc|parents|way)|type Am", source)]
    ).cells
    states = re.findall(r"\[\d, \d, \d\]", text_of(walked))
    assert (len(states), states[0], states[-1]) == (8, "[8, 0, 0]", "[4, 4, 0]")


def test_jugs_that_cannot_be_halved_panic_nowhere():
    cells = cells_of("jugs")
    for cell in cells:
        cell.source = cell.source.replace("= [8, 5, 3]", "= [10, 6, 4]")
        cell.metadata.tags = ["raises-exception"]  # A panic fails the run even so.
    execute(nbformat.v4.new_notebook(cells=cells))
    said = {function: text_of(cell) for cell in cells for function in re.findall(r"fn (\w+)", cell.source)}
    assert said["way"].startswith("goals: []") and "5, 5, 0" in said["backwards"], said["backwards"]


AGAINST_PETGRAPH = """{
    let ((graph, _), states) = (pours(), jugs().states());
    let (ours, theirs) = (floyd_warshall(&graph), jugs().all_pairs(By::Cost).unwrap());
    for j in 0..states.len() {
        let column = dijkstra(&reverse(&graph), j);
        for i in 0..states.len() {
            let cost = theirs.distance(&states[i], &states[j]).unwrap().finite().map(|cost| cost as i32);
            assert_eq!((ours.get(&(i, j)).copied(), column.get(&i).copied()), (cost, cost));
        }
    }
    ours.len()
}"""


def test_the_costs_agree_with_petgraph_and_take_an_answer():
    [(starter, answer)] = answered("costs")
    *_, pairs, race = run_cells([*definitions(cells_of("costs")), AGAINST_PETGRAPH, answer]).cells
    assert (text_of(pairs), text_of(starter)[:5], text_of(race)[:5]) == ("400", "Wrong", "Right")
    a_star, dijkstra = map(int, re.findall(r"found at cost 6, .*? after taking (\d+)", race.outputs[0].text))
    assert a_star < dijkstra


# For each kind of state: its definition, the start, how `next` gets one nearer, and the test for the goal.
STATES = [
    ("type Mine = Vec<u8>;", "vec![]", "next.push(1);", "x.len() == 3"),
    ("type Mine = String;", "String::new()", "next.push('a');", 'x == "aaa"'),
    (
        "#[derive(Clone, PartialEq, Eq, Hash, Debug)]\npub struct Mine { n: u8 }",
        "Mine { n: 0 }",
        "next.n += 1;",
        "x.n == 3",
    ),
]


@pytest.mark.parametrize(("state", "start", "step", "goal"), STATES, ids=["Vec", "String", "struct"])
def test_straight_from_the_first_cell_the_template_takes_any_state(state, start, step, goal):
    first, *rest = (cell.source for cell in cells_of("your_puzzle"))
    at = next(index for index, source in enumerate(rest) if "type Mine" in source)
    template, steps, search = rest[at : at + 3]
    moves = f"if !is_goal(x) {{ let mut next = x.clone(); {step} moves.push(Move::to(next)); }}\n    moves\n"
    template = re.sub(r"if x \+ 1.*?\n    moves\n", moves, template, flags=re.DOTALL)
    template = template.replace("type Mine = u32;", state).replace("    1\n", f"{start}\n").replace("*x == 10", goal)
    _, made, stepped, watched = run_cells([first, template, steps, search]).cells
    assert text_of(made) == "4 states, 3 moves, 1 goal"
    assert all("text/html" in cell.outputs[-1].data and "gets 3" in text_of(cell) for cell in (stepped, watched))


def test_the_students_search_is_wrong_until_it_is_mended():
    first, *rest = cells_of("your_puzzle")
    template, search = (cell for cell in rest if "type Mine" in cell.source or "fn my_search" in cell.source)
    mended = search.source.replace("queue.contains(", "table.contains_key(")
    assert "Why:" in text_of(search)
    assert "Why:" not in text_of(run_cells([first.source, template.source, mended]).cells[-1])


def has_a_question_mark_of_its_own(source):
    functions_comments_and_strings = r'^(?:fn|impl) .*?^}|//[^\n]*|"[^"]*"'
    return "?" in re.sub(functions_comments_and_strings, "", source, flags=re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("name", NAMES)
def test_no_cell_can_be_the_first_to_use_a_question_mark(name):
    assert all(map(has_a_question_mark_of_its_own, ["mine()?", "river()?\n    .solve()", "f(\n    g()?,\n)"]))
    first, *rest = (has_a_question_mark_of_its_own(cell.source) for cell in cells_of(name))
    assert first or not any(rest)


@pytest.mark.parametrize("name", LECTURES)
def test_a_lecture_keeps_nothing_in_a_variable(name):
    assert [cell.source for cell in cells_of(name) if re.search(r"^let ", cell.source, re.MULTILINE)] == []


@pytest.mark.parametrize("name", ["your_puzzle", "scale"])
def test_a_cell_that_defines_a_type_can_be_run_twice(name):
    saved = cells_of(name)
    defining = [cell for cell in saved if re.search(r"^(type Mine|impl) ", cell.source, re.MULTILINE)]
    sources = [cell.source for cell in defining]
    again = run_cells([saved[0].source, *sources, *sources]).cells[-len(defining) :]
    assert defining and [shown(cell) for cell in again] == [shown(cell) for cell in defining]


def test_the_manuals_first_notebook_runs():
    blocks = re.findall(r"```rust\n(.*?)```", (NOTEBOOKS / "../docs/library.md").read_text(), re.DOTALL)
    said = [text_of(cell) for cell in run_cells(blocks[:3]).cells]
    assert said[1] == "10 states, 14 moves, 1 goal" and "Filmstrip of 4 moves" in said[-1]
