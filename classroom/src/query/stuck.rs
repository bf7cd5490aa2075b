//! Why a state is `inf`. The answer lies in the part of the graph that the state leads to.

use super::solved::{Solved, ahead, contradiction};
use homefun::Remoteness::{Finite, Infinite};
use homefun::{Limits, Result, Shape, State, search_from_goals};
use petgraph::Direction::{Incoming, Outgoing};
use std::fmt;

/// Why no goal can be reached from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stuck {
    /// The graph has no goal at all.
    NoGoal,
    /// The state has no moves.
    NoMoves,
    /// Every path from the state ends in a dead end: a state with no moves.
    DeadEnds,
    /// No dead end can be reached either, so play goes round in cycles for ever.
    Circles,
    /// Some paths from the state end in a dead end, and others go round a cycle.
    DeadEndsAndCircles,
}

/// Why `state` is `inf`, or `None` if it is not. It explores from `state`, within `limits`.
pub fn why_stuck<S: State>(
    solved: &dyn Solved<S>,
    state: &S,
    limits: Limits,
) -> Result<Option<Stuck>> {
    if solved.remoteness_of(state)? != Infinite {
        return Ok(None);
    }
    if !solved.has_goal() {
        return Ok(Some(Stuck::NoGoal));
    }
    let ahead = ahead(solved, state, limits)?;
    let is_finite = |node| solved.remoteness_of(ahead.state(node)) != Ok(Infinite);
    if ahead.shape().arrows.node_indices().any(is_finite) {
        return Err(contradiction());
    }
    Ok(Some(reasons(ahead.shape())[0]))
}

/// For each node, the reason to give if it cannot reach a goal. The goals are not looked at.
pub fn reasons(shape: &Shape) -> Vec<Stuck> {
    let graph = &*shape.arrows;
    let dead_ends: Vec<_> = graph.externals(Outgoing).collect();
    let to_a_dead_end = search_from_goals(graph, &dead_ends);
    // Topological sort from the dead ends. A node that is never peeled off can reach a cycle.
    let move_count = |node| graph.neighbors(node).count();
    let mut moves_left: Vec<usize> = graph.node_indices().map(move_count).collect();
    let mut to_peel = dead_ends;
    while let Some(node) = to_peel.pop() {
        for before in graph.neighbors_directed(node, Incoming) {
            moves_left[before.index()] -= 1;
            if moves_left[before.index()] == 0 {
                to_peel.push(before);
            }
        }
    }
    let reason = |(to_a_dead_end, moves_left)| match (to_a_dead_end, moves_left) {
        (Finite(0), _) => Stuck::NoMoves,
        (Finite(_), 0) => Stuck::DeadEnds,
        (Finite(_), _) => Stuck::DeadEndsAndCircles,
        (Infinite, _) => Stuck::Circles,
    };
    to_a_dead_end
        .into_iter()
        .zip(moves_left)
        .map(reason)
        .collect()
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::NoGoal => {
                "no goal was ever found among the states: compare the goal test with the states \
                 that the moves reach"
            }
            Self::NoMoves => "it has no moves",
            Self::DeadEnds => "every way on ends in a dead end",
            Self::Circles => "it can only circle",
            Self::DeadEndsAndCircles => "every way on ends in a dead end or circles",
        })
    }
}
