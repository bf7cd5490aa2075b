//! The work that is timed: ours and each peer's. Every answer is checked after the clock stops.

use crate::published::published;
use homefun::*;
use petgraph::{Graph, algo::dijkstra, graph::NodeIndex, visit::Reversed};
use std::collections::{HashMap, hash_map::Entry};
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

pub fn tiles<const CELLS: usize>(solver: &str) -> Duration {
    let goal: [u8; CELLS] = std::array::from_fn(|cell| ((cell + 1) % CELLS) as u8);
    let (counts, time) = match solver {
        "closures" => {
            let (solution, time) = timed(|| {
                explore([goal], slides, |&board| board == goal)
                    .unwrap()
                    .solve()
            });
            (solution.layers().counts(), time)
        }
        "petgraph" => {
            let ((distances, ..), time) = timed(|| {
                let mut graph = Graph::<_, ()>::new();
                let root = graph.add_node(goal);
                let (mut nodes, mut turn) = (HashMap::from([(goal, root)]), 0);
                while turn < graph.node_count() {
                    let from = NodeIndex::new(turn);
                    for next in slides(&graph[from]) {
                        let to = match nodes.entry(next) {
                            Entry::Occupied(known) => *known.get(),
                            Entry::Vacant(new) => *new.insert(graph.add_node(next)),
                        };
                        graph.add_edge(from, to, ());
                    }
                    turn += 1;
                }
                (
                    dijkstra(Reversed(&graph), root, None, |_| 1_u32),
                    graph,
                    nodes,
                )
            });
            (tally(distances.into_values()), time)
        }
        _ => with_pathfinding(goal, |board| slides(board).map(|next| (next, 1))),
    };
    assert_eq!(counts, published(&format!("tiles:2x{}", CELLS / 2)));
    time
}

pub fn pancakes_with_pathfinding<const HEIGHT: usize>() -> Duration {
    let flips = |&stack: &[u8; HEIGHT]| {
        (2..=HEIGHT).map(move |count| {
            let mut after = stack;
            after[..count].reverse();
            (after, 1)
        })
    };
    let (counts, time) = with_pathfinding(std::array::from_fn(|place| place as u8), flips);
    assert_eq!(counts, published(&format!("pancakes:{HEIGHT}")));
    time
}

/// These moves undo each other, so a forward search from the goal is right.
fn with_pathfinding<S: State, Moves: Iterator<Item = (S, u32)>>(
    goal: S,
    moves: impl FnMut(&S) -> Moves,
) -> (Vec<usize>, Duration) {
    let (reached, time) = timed(|| pathfinding::prelude::dijkstra_all(&goal, moves));
    (
        tally(
            reached
                .into_values()
                .map(|(_, distance)| distance)
                .chain([0]),
        ),
        time,
    )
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
