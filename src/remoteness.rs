//! Remoteness of every state, from one search.
//!
//! A forward search tells you about the one state that it began at. Begin at the goals and take
//! the moves backwards, and the states come up nearest first: the first visit to each is final.

use Remoteness::{Finite, Infinite};
use petgraph::{Direction::Incoming, graph::DiGraph, graph::NodeIndex};
use std::{collections::VecDeque, fmt};

/// The remoteness of every node. `watch` sees each turn, which is how the step-through is made.
pub(crate) fn search(
    graph: &DiGraph<(), ()>,
    goals: &[NodeIndex],
    mut watch: impl FnMut(NodeIndex, &VecDeque<NodeIndex>, &[Remoteness]),
) -> Vec<Remoteness> {
    let mut remoteness = vec![Infinite; graph.node_count()];
    let mut queue = VecDeque::new();
    for &goal in goals {
        remoteness[goal.index()] = Finite(0);
        queue.push_back(goal);
    }
    while let Some(state) = queue.pop_front() {
        for before in graph.neighbors_directed(state, Incoming) {
            if remoteness[before.index()] == Infinite {
                remoteness[before.index()] = remoteness[state.index()].plus_one();
                queue.push_back(before);
            }
        }
        watch(state, &queue, &remoteness);
    }
    remoteness
}

/// The least number of moves from a state to a goal.
///
/// ```
/// use homefun::Remoteness::{Finite, Infinite};
/// assert!(Finite(1_000_000) < Infinite);
/// assert_eq!(Infinite.to_string(), "inf");
/// assert_eq!(Finite(7), 7);
/// ```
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

    // No overflow: a graph has fewer nodes than a `u32` can count.
    pub(crate) fn plus_one(self) -> Self {
        self.finite().map_or(Infinite, |moves| Finite(moves + 1))
    }
}

impl PartialEq<u32> for Remoteness {
    fn eq(&self, moves: &u32) -> bool {
        self.finite() == Some(*moves)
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
