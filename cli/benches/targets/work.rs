//! The work that is timed: ours and each peer's. Every answer is checked after the clock stops.

use crate::known::published;
use foldhash::fast::RandomState;
use homefun_classroom::*;
use indexmap::IndexSet;
use petgraph::{Direction::Incoming, graph::DiGraph, graph::NodeIndex};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

fn tally(distances: impl Iterator<Item = u32>) -> Vec<usize> {
    let mut counts = Vec::new();
    for distance in distances.map(|distance| distance as usize) {
        counts.resize(counts.len().max(distance + 1), 0);
        counts[distance] += 1;
    }
    counts
}

/// Two rows of tiles. All three solvers get these same rules, which allocate nothing.
fn slides<const CELLS: usize>(
    &board: &[u8; CELLS],
) -> impl Iterator<Item = [u8; CELLS]> + use<CELLS> {
    let (blank, width) = (board.iter().position(|&tile| tile == 0).unwrap(), CELLS / 2);
    let left = (blank % width > 0).then(|| blank - 1);
    let right = (blank % width < width - 1).then_some(blank + 1);
    [left, right, Some((blank + width) % CELLS)]
        .into_iter()
        .flatten()
        .map(move |cell| {
            let mut after = board;
            after.swap(blank, cell);
            after
        })
}

/// The same puzzle with three types of state, so that nothing is tuned to one of them.
pub fn tiles<const CELLS: usize>(solver: &str, state: &str) -> Duration {
    let goal: [u8; CELLS] = std::array::from_fn(|cell| ((cell + 1) % CELLS) as u8);
    let name = format!("tiles:2x{}", CELLS / 2);
    let after = |board: &[u8]| slides::<CELLS>(board.try_into().unwrap());
    let text = |board: [u8; CELLS]| String::from_utf8(board.into()).unwrap();
    match state {
        "array" => solve(solver, goal, slides, &name),
        "Vec" => solve(
            solver,
            goal.to_vec(),
            |board| after(board).map(Vec::from),
            &name,
        ),
        _ => solve(
            solver,
            text(goal),
            |board| after(board.as_bytes()).map(text),
            &name,
        ),
    }
}

fn solve<S: State, Moves: Iterator<Item = S>>(
    solver: &str,
    goal: S,
    moves: impl Fn(&S) -> Moves,
    name: &str,
) -> Duration {
    let (counts, time) = match solver {
        "closures" => {
            let graph = || explore([goal.clone()], moves, |state| *state == goal);
            let (solution, time) = timed(|| graph().unwrap().solve());
            (solution.layers().counts(), time)
        }
        "petgraph" => {
            let ((distances, _kept), time) = timed(|| by_hand(goal, moves));
            (tally(distances.into_iter()), time)
        }
        _ => return with_pathfinding(goal, moves, name),
    };
    assert_eq!(counts, published(name));
    time
}

type Kept<S> = (DiGraph<(), ()>, IndexSet<S, RandomState>);

/// What a competent user of petgraph would write, with a fast hasher.
fn by_hand<S: State, Moves: Iterator<Item = S>>(
    goal: S,
    moves: impl Fn(&S) -> Moves,
) -> (Vec<u32>, Kept<S>) {
    let (mut graph, mut states) = (DiGraph::new(), IndexSet::default());
    states.insert(goal);
    let root = graph.add_node(());
    let mut turn = 0;
    while let Some(board) = states.get_index(turn) {
        for next in moves(board) {
            let (to, is_new) = states.insert_full(next);
            if is_new {
                graph.add_node(());
            }
            graph.add_edge(NodeIndex::new(turn), NodeIndex::new(to), ());
        }
        turn += 1;
    }
    let mut distances = vec![u32::MAX; states.len()];
    distances[root.index()] = 0;
    let mut queue = VecDeque::from([root]);
    while let Some(node) = queue.pop_front() {
        for before in graph.neighbors_directed(node, Incoming) {
            if distances[before.index()] == u32::MAX {
                distances[before.index()] = distances[node.index()] + 1;
                queue.push_back(before);
            }
        }
    }
    (distances, (graph, states))
}

fn flips<const HEIGHT: usize>(
    &stack: &[u8; HEIGHT],
) -> impl Iterator<Item = [u8; HEIGHT]> + use<HEIGHT> {
    (2..=HEIGHT).map(move |count| {
        let mut after = stack;
        after[..count].reverse();
        after
    })
}

fn sorted<const HEIGHT: usize>() -> [u8; HEIGHT] {
    std::array::from_fn(|place| place as u8)
}

pub fn pancakes_with_pathfinding<const HEIGHT: usize>() -> Duration {
    with_pathfinding(sorted::<HEIGHT>(), flips, &format!("pancakes:{HEIGHT}"))
}

/// These moves undo each other, so a forward search from the goal meets the states in order of
/// remoteness. It keeps no distances, so only their count can be checked.
fn with_pathfinding<S: State, Moves: Iterator<Item = S>>(
    goal: S,
    moves: impl FnMut(&S) -> Moves,
    name: &str,
) -> Duration {
    let mut reach = pathfinding::prelude::bfs_reach(goal, moves);
    let (count, time) = timed(|| reach.by_ref().count());
    assert_eq!(count, published(name).iter().sum::<usize>());
    time
}

/// Pancakes as a student numbers them: only the required methods, and arrays for states.
pub struct StudentPancakes<const HEIGHT: usize>;

impl<const HEIGHT: usize> Puzzle for StudentPancakes<HEIGHT> {
    type State = [u8; HEIGHT];

    fn start(&self) -> Option<Self::State> {
        None
    }

    fn moves(&self, stack: &Self::State) -> Vec<Move<Self::State>> {
        flips(stack).map(Move::to).collect()
    }

    fn is_goal(&self, stack: &Self::State) -> bool {
        *stack == sorted()
    }
}

impl<const HEIGHT: usize> Numbered for StudentPancakes<HEIGHT> {
    fn state_count(&self) -> usize {
        (1..=HEIGHT).product()
    }

    fn number(&self, stack: &Self::State) -> Option<usize> {
        let mut number = 0;
        for place in 0..HEIGHT {
            let smaller_below = stack[place + 1..].iter().filter(|&&p| p < stack[place]);
            number = number * (HEIGHT - place) + smaller_below.count();
        }
        Some(number)
    }

    fn state(&self, mut number: usize) -> Self::State {
        let mut stack = [0; HEIGHT];
        for place in (0..HEIGHT).rev() {
            stack[place] = (number % (HEIGHT - place)) as u8;
            number /= HEIGHT - place;
            for below in place + 1..HEIGHT {
                stack[below] += u8::from(stack[below] >= stack[place]);
            }
        }
        stack
    }

    fn predecessors(&self, stack: &Self::State) -> Vec<Self::State> {
        flips(stack).collect()
    }
}

pub fn numbered(puzzle: impl Numbered, name: &str) -> Duration {
    let (solution, time) = timed(|| NumberedSolver::new().solve(puzzle).unwrap());
    assert_eq!(solution.layers().counts(), published(name));
    time
}

pub fn countdown(n: usize) -> Duration {
    let (solution, time) = timed(|| {
        NumberedSolver::new()
            .solve(Countdown::new(Rules::LoopFree, n))
            .unwrap()
    });
    assert_eq!(
        solution.remoteness(&n).unwrap(),
        (n / 3 * 2) as u32,
        "n must be 3k + 1"
    );
    time
}
