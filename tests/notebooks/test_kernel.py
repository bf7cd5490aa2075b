"""What holds on the real kernel."""

import os
import socket
import subprocess
import tempfile
from itertools import pairwise

import nbformat
import pytest
from environment import register_kernel
from execute import DEPENDENCY, NOTEBOOKS, NotebookError, run_cells
from jupyter_client.connect import LocalPortCache
from jupyter_client.manager import start_new_kernel

FIRST_CELL = f"{DEPENDENCY}\nuse homefun_classroom::*;"

# One of every type that the API returns, each of which must outlive its cell.
BINDINGS = """
let limits = Limits::states(100);
let puzzle = Jugs::halving([8, 5, 3])?;
let graph = StateGraph::of(&puzzle)?;
let start = graph.start().unwrap();
let own = explore([(0_u8, [true; 2])], |&(n, b)| [((n + 1) % 3, b)], |s| s.0 == 2)?.labelled(|s| s.0.to_string());
let solution = graph.solve();
let inner = graph.petgraph();
let node = graph.node(&start)?;
let step = puzzle.moves(&start).remove(0);
let (target, name) = (step.target(), step.name());
let remoteness = solution.remoteness(&start)?;
let layers = solution.layers();
let path = solution.best_path(&start)?.unwrap();
let count = solution.count_best_paths(&start)?;
let rated = solution.rated_moves(&start)?;
let ratings = rated.to_vec();
let stuck = solution.why_stuck(&start)?;
let cheapest = graph.cheapest_to_goals()?;
let cost = cheapest.cost(&start)?;
let pairs = graph.all_pairs(By::Moves)?;
let table = solution.table();
let both = columns([("one", solution.table())]);
let picture = solution.draw()?;
let steps = solution.steps()?;
let verdict = solution.check(table.to_string())?;
let mistakes = verdict.mistakes();
let game = solution.play(&start)?;
let error = solution.remoteness(&vec![9]).unwrap_err();
let kind = error.kind();
let reader = GraphReader::new();
let (read, notes) = (reader.open("a b")?.graph(), reader.open("a b")?.notes());
let countdown = Countdown::new(Rules::Loopy, 3);
let listed = countdown.listed();
let (pancakes, tiles) = (Pancakes::new(4)?, Tiles::new(2, 2)?);
let solver = NumberedSolver::new().with_progress(|_| ());
let page = game.page()?;
let reading = reader.open("a b")?;
let grades = grade(["nothing.txt"], 3)?;
let board = Board::from("ab");
let search = graph.forward()?;
let numbered = solver.solve(pancakes.clone())?;
"""

USES = """
assert_eq!((limits.states, puzzle.start()), (100, Some(start.clone())));
assert_eq!((graph.node(&start)?, inner.edge_count()), (node, 58));
assert_eq!(own.solve().remoteness(&(0, [true; 2]))?, 2);
assert_eq!((step.target(), step.name()), (target, name));
assert_eq!((solution.remoteness(&start)?, layers.deepest()), (remoteness, Some(7)));
assert_eq!((path.move_count(), count, stuck), (7, PathCount::Exactly(1), None));
assert_eq!((rated.to_vec(), cheapest.cost(&start)?), (ratings, cost));
assert_eq!(pairs.distance(&start, &vec![4, 4, 0])?, Cost::Finite(7.0));
assert_eq!(both.to_string(), format!("one\\n{table}"));
assert!(picture.svg().starts_with("<svg") && steps.sentences().len() == 18);
assert!(verdict.is_right() && mistakes.is_empty() && !game.is_won() && error.kind() == kind);
assert_eq!((reader.open("a b")?.graph().states(), notes.len()), (read.states(), 0));
assert_eq!(listed.count(), countdown.state_count());
assert_eq!((solver.solve(tiles)?.layers().deepest(), pancakes.state_count()), (Some(6), 24));
assert!(page.html().contains("Play") && reading.notes().is_empty() && board == Board::from("ab"));
assert_eq!(search.steps(Algorithm::Queue)?.first_wrong_step(), None);
assert!(grades.to_csv().contains("unreadable"));
numbered.remoteness(&vec![2, 1, 3, 4])
"""


def text_of(cell):
    return "".join(cell.outputs[-1].data["text/plain"])


def test_every_value_outlives_its_cell():
    assert text_of(run_cells([FIRST_CELL, BINDINGS, USES]).cells[-1]) == "1"


def test_the_small_crate_alone_does_the_assignment():
    loading = ':dep homefun = { path = ".." }\nuse homefun::*;'
    solving = "let solution = StateGraph::of(&Countdown::new(Rules::LoopFree, 4)).unwrap().solve();"
    *_, table, path = run_cells([loading, solving, "solution.table()", "solution.best_path(&2)"]).cells
    assert text_of(table) == "4: 2\n3: inf\n2: 1\n1: 1\n0: 0" and "2 -> 0  take 2" in text_of(path)


def test_a_cell_that_prints_too_much_is_cut_short_and_still_ends():
    # The kernel does not wait for a long line to be sent, so the cell does.
    wide = 'println!("{}", "x".repeat(200_000)); std::thread::sleep(std::time::Duration::from_secs(1));'
    long, wide, after = run_cells(['for x in 0..50_000 { println!("{x}"); }\n7', wide, 'println!("next");']).cells
    assert long.outputs[0].text.startswith("".join(f"{x}\n" for x in range(1000)) + "… The rest is not shown")
    assert text_of(long) == "7" and wide.outputs[0].text.startswith("…") and after.outputs[0].text == "next\n"


def test_a_name_cannot_end_its_output():
    # Text reaches the kernel as it is, so this line would be taken for the marker.
    said = text_of(run_cells([FIRST_CELL, 'String::from("x\\nEVCXR_END_CONTENT\\ny")']).cells[-1])
    assert said.split() == ["x", "EVCXR_END_CONTENT", "y"]


@pytest.mark.parametrize("name", ["plain", "with space"])
def test_the_temporary_folder_may_be_beside_the_toolchain(monkeypatch, name):
    with tempfile.TemporaryDirectory(prefix=name, dir=os.environ["IPYTHONDIR"]) as beside:
        monkeypatch.setenv("TMPDIR", beside)
        assert text_of(run_cells(["1 + 1"]).cells[0]) == "2"


def test_a_kernel_that_cannot_start_says_why(monkeypatch, tmp_path):
    monkeypatch.setenv("HOMEFUN_HOME", str(tmp_path / "a cache that was deleted"))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    register_kernel(tmp_path)
    with pytest.raises(NotebookError, match="(?s)did not start.*evcxr_jupyter"):
        run_cells(["1 + 1"])


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("let x: u8 = no_such_thing;", "cannot find value"),
        ('assert!(1 > 2, "untrue");', "untrue"),
        ('for x in 0..2000 { println!("{x}"); } assert!(1 > 2, "late");', "late"),
        ('"x".parse::<u8>()?;', "invalid digit"),
        ("loop { std::thread::yield_now() };", "still running"),
        ('println!("new");', "out of date"),
        (f"{FIRST_CELL}\nPancakes::new(0).map(|_| ())".replace("..", str(NOTEBOOKS.parent)), "no stack"),
    ],
)
def test_check_fails_and_names_a_broken_cell(tmp_path, source, fault):
    path = tmp_path / "broken.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), path)
    before, environment = path.read_text(), os.environ | {"HOMEFUN_CELL_SECONDS": "20" if "loop" in source else "150"}
    command = [NOTEBOOKS / "start", "check", path]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=200, check=False)
    assert done.returncode == 1 and "code cell 1" in done.stderr and fault in done.stderr, done.stderr
    assert path.read_text() == before


@pytest.fixture
def kernel():
    manager, client = start_new_kernel(kernel_name="rust", startup_timeout=180)
    yield manager, client
    client.stop_channels()
    manager.shutdown_kernel()


def test_clients_that_come_and_go_do_not_hang_the_kernel(kernel):
    """Jupyter's server asks a new kernel who it is many times, and leaves after the first answer."""
    manager, client = kernel
    for _ in range(1000):
        shells = [manager.connect_shell() for _ in range(3)]
        for shell in shells * 2:
            client.session.send(shell, "kernel_info_request", {})
        assert shells[0].poll(60_000)
        for shell in shells:
            shell.close(linger=50)
    client.execute("1 + 1")
    states = []
    while (message := client.get_iopub_msg(timeout=180))["msg_type"] != "execute_result":
        states.append(message["content"].get("execution_state"))
    assert message["content"]["data"]["text/plain"] == "2"
    assert ("busy", "busy") not in pairwise(states), "a request left the kernel busy"


def test_all_that_a_cell_prints_comes_before_its_end(kernel):
    _, client = kernel
    cells = [client.execute(f'eprint!("{{}}", "{letter}\\n".repeat(900));') for letter in "ab"]
    for cell, letter in zip(cells, "ab", strict=True):
        said = ""
        while True:
            message = client.get_iopub_msg(timeout=180)
            if message["parent_header"].get("msg_id") == cell:
                said += message["content"].get("text", "")
                if message["content"].get("execution_state") == "idle":
                    break
        assert said == f"{letter}\n" * 900


def test_a_cell_ends_though_its_thread_prints_on(kernel):
    _, client = kernel
    ticking = 'eprintln!("tick"); std::thread::sleep(std::time::Duration::from_millis(50));'
    said = []
    client.execute_interactive(
        f"std::thread::spawn(|| loop {{ {ticking} }});",
        output_hook=lambda message: said.append(message["content"].get("text")),
        timeout=180,
    )
    assert said.count("tick\n") < 1000, "it ended only when it was cut short"


def test_the_heartbeat_is_answered(kernel):
    with kernel[0].connect_hb() as heart:
        heart.send(b"ping")
        assert heart.poll(60_000) and heart.recv() == b"ping"


def test_a_notebook_runs_though_another_kernel_has_taken_its_ports(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(LocalPortCache, "find_available_port", lambda *_: taken.getsockname()[1])
        assert text_of(run_cells(["1 + 1"]).cells[0]) == "2"


def test_a_cell_can_ask_for_input(kernel):
    _, client = kernel
    # This line is how the evcxr_input crate asks.
    code = 'println!("EVCXR_INPUT_REQUEST:N?"); assert_eq!(std::io::stdin().lines().next().unwrap()?, "12");'
    client.execute(code, allow_stdin=True)
    assert client.get_stdin_msg(timeout=180)["content"]["prompt"] == "N?"
    client.input("12")
    assert client.get_shell_msg(timeout=180)["content"]["status"] == "ok"
