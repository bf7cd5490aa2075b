//! The remoteness of every state, from one search.
//!
//! A forward search tells you about the one state that it began at. Begin at the goals and take
//! the moves backwards, and the states come up nearest first: the first visit to each is final.
//! Next, read `solution.rs`.

use Remoteness::{Finite, Infinite};
use petgraph::Direction::Incoming;
use petgraph::graph::{DiGraph, NodeIndex};
use std::cmp::Ordering;
use std::collections::VecDeque;
use std::fmt;

/// The remoteness of every node, by its index. The `(), ()` says that nodes and edges carry no data.
pub fn search_from_goals(graph: &DiGraph<(), ()>, goals: &[NodeIndex]) -> Vec<Remoteness> {
    // The goals are 0 moves from a goal. All else is `inf` until the search reaches it.
    let mut remoteness = vec![Infinite; graph.node_count()];
    let mut queue = VecDeque::new();
    for &goal in goals {
        remoteness[goal.index()] = Finite(0);
        queue.push_back(goal);
    }
    while let Some(node) = queue.pop_front() {
        // Whatever has a move to this node, and has no number yet, is one move farther.
        let one_farther = remoteness[node.index()].plus_one();
        // Following the `Incoming` edges is what it means to search the reversed graph.
        for before in graph.neighbors_directed(node, Incoming) {
            if remoteness[before.index()] == Infinite {
                remoteness[before.index()] = one_farther;
                queue.push_back(before);
            }
        }
    }
    remoteness
}

/// The least number of moves from a state to a goal. Compare it as a number, as in `remoteness < 5`;
/// `inf` is greater than them all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Remoteness {
    /// A goal is this many moves away.
    Finite(u32),
    /// No goal can be reached.
    Infinite,
}

impl Remoteness {
    /// The number of moves, or `None` for `inf`.
    pub fn finite(self) -> Option<u32> {
        match self {
            Finite(moves) => Some(moves),
            Infinite => None,
        }
    }

    fn plus_one(self) -> Self {
        match self {
            // No overflow: a graph has fewer nodes than a `u32` can count.
            Finite(moves) => Finite(moves + 1),
            Infinite => Infinite,
        }
    }
}

impl PartialEq<u32> for Remoteness {
    fn eq(&self, moves: &u32) -> bool {
        *self == Finite(*moves)
    }
}

impl PartialOrd<u32> for Remoteness {
    fn partial_cmp(&self, moves: &u32) -> Option<Ordering> {
        Some(self.cmp(&Finite(*moves)))
    }
}

impl fmt::Display for Remoteness {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Finite(moves) => moves.fmt(f),
            Infinite => f.pad("inf"),
        }
    }
}

impl fmt::Debug for Remoteness {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
