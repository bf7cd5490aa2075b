"""A beginner's usual mistakes, on the real kernel: each gets advice, and none costs a variable."""

import re
import subprocess
from pathlib import Path

import pytest
from execute import DEPENDENCY, NOTEBOOKS
from jupyter_client.manager import start_new_kernel

GROWING = "The states keep growing"
TOO_LARGE = "limit of 1,024 MiB"
WRONG_WAY_BACK = """
pub struct Down;
impl Puzzle for Down {
    type State = usize;
    fn start(&self) -> Option<usize> { None }
    fn moves(&self, &x: &usize) -> Vec<Move<usize>> { vec![Move::to(x.saturating_sub(1))] }
    fn is_goal(&self, &x: &usize) -> bool { x == 0 }
}
impl Numbered for Down {
    fn state_count(&self) -> usize { 3 }
    fn number(&self, &x: &usize) -> Option<usize> { Some(x) }
    fn state(&self, x: usize) -> usize { x }
    fn predecessors(&self, _: &usize) -> Vec<usize> { vec![] }
}
NumberedSolver::new().solve(Down).unwrap().why_stuck(&2)"""
HISTORY = (
    "explore([Vec::new()], |so_far| [%s].map(|m| { let mut next = so_far.clone(); next.push(m); next }), |_| false)"
)
SMALL = "explore([2], |&x| [x / 2], |&x| x == %s).unwrap()"


@pytest.fixture(scope="module")
def run():
    manager, client = start_new_kernel(300, "rust", cwd=NOTEBOOKS, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def said_by(code):
        messages = []
        client.execute_interactive(code, timeout=300, output_hook=lambda message: messages.append(message["content"]))
        parts = [
            m.get("text") or m.get("data", {}).get("text/plain") or "".join(m.get("traceback", [])) for m in messages
        ]
        return "".join(filter(None, parts))

    said_by(f"{DEPENDENCY}\nuse homefun_classroom::*;\nlet kept: u8 = 42;")
    yield said_by
    manager.shutdown_kernel()


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ('explore([String::new()], |text| [format!("{text}a")], |_| false)', GROWING),
        (HISTORY % "0_u8, 1", GROWING),
        (HISTORY % 'String::from("L")', GROWING),
        ("explore([[0_u32; 100]], |s| { let mut next = *s; next[0] += 1; [next] }, |_| false)", TOO_LARGE),
        ("StateGraph::of(&Jugs::new(Vec::from_iter((1..=1100).rev()), vec![None; 1100]).unwrap())", TOO_LARGE),
        ("explore([1_u32], |&x| [x + 1, x * 2], |&x| x == 10)", "at the state 2147483648: .* Bound the moves"),
        ("explore([3_u32], |&x| [x - 1], |&x| x == 0)", "at the state 0: .* `if x >= 1"),
        ("explore([0_u64], |&x| [x + 1], |_| false)", "12,000,000 states. .* bound the moves. .* `explore_within"),
        (SMALL % 7, "No state passed the goal test"),
        (SMALL % 7 + ".solve().best_path(&2)", "no such way. .* `why_stuck`"),
        ("explore([0.5_f64], |&x| [x], |_| true)", "use whole numbers"),
        ("explore([std::collections::HashSet::<u8>::new()], |s| [s.clone()], |_| true)", "BTreeSet"),
        ("#[derive(Clone)] struct Bare;\nexplore([Bare], |_| [Bare], |_| true)", "cannot be a state: .*derive"),
        (WRONG_WAY_BACK, "verify_numbering"),
        (SMALL % 0 + ".solve().to_dot()", "^digraph {\n"),
        (SMALL % 0 + ".solve().to_json()", '^{"format"'),
        (SMALL % 0 + ".cheapest_to_goals()", "^cheapest paths"),
        (SMALL % 0 + ".moves(&9)", "^error: 9 is not a state"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_gets_advice(run, code, advice):
    said = run(code)
    assert re.search(advice, said) and "backtrace" not in said and "--max" not in said, said
    assert run("kept") == "42"
    status = run('std::fs::read_to_string("/proc/self/status").unwrap_or_default().replace("\\n", " ")')
    if Path("/proc").exists():
        assert int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) < 3 << 20
