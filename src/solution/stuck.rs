//! Why a state is `inf`. The answer lies in the part of the graph that the state leads to.

use crate::{Limits, Remoteness, Solution, State, error::Result, explore_within, graph::Shape};
use petgraph::{Direction::Outgoing, algo::toposort, graph::DiGraph, graph::NodeIndex};
use std::fmt;

/// Why no goal can be reached from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stuck {
    /// The graph has no goal at all.
    NoGoal,
    /// The state has no moves.
    NoMoves,
    /// Every way on ends in a dead end.
    DeadEnds,
    /// Play can go on for ever, and never ends.
    Circles,
    /// Some ways on end in a dead end, and the others circle.
    DeadEndsAndCircles,
}

impl Stuck {
    /// `ahead` is everything that the state leads to, itself included.
    pub(crate) fn facing(ahead: &DiGraph<(), ()>) -> Self {
        let has_dead_end = ahead.externals(Outgoing).next().is_some();
        match (has_dead_end, toposort(ahead, None).is_err()) {
            _ if ahead.edge_count() == 0 => Self::NoMoves,
            (true, true) => Self::DeadEndsAndCircles,
            (true, false) => Self::DeadEnds,
            (false, _) => Self::Circles,
        }
    }
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::NoGoal => "no goal was ever found among the states",
            Self::NoMoves => "it has no moves",
            Self::DeadEnds => "every way on ends in a dead end",
            Self::Circles => "it can only circle",
            Self::DeadEndsAndCircles => "every way on ends in a dead end or circles",
        })
    }
}

impl<S: State> Solution<S> {
    /// Why `state` is `inf`, or `None` if it is not.
    pub fn why_stuck(&self, state: &S) -> Result<Option<Stuck>> {
        let node = self.graph.node(state)?;
        let is_stuck = self.remoteness[node.index()] == Remoteness::Infinite;
        is_stuck
            .then(|| why_stuck(&self.graph.shape, node))
            .transpose()
    }
}

fn why_stuck(shape: &Shape, node: NodeIndex) -> Result<Stuck> {
    if shape.goals.is_empty() {
        return Ok(Stuck::NoGoal);
    }
    let moves = |&node: &NodeIndex| shape.arrows().neighbors(node);
    let ahead = explore_within(Limits::states(usize::MAX), [node], moves, |_| false)?;
    Ok(Stuck::facing(&ahead.petgraph()))
}
