//! Why a state is `inf`. The answer lies in the part of the graph that the state leads to.

use super::cycle::node_on_a_cycle;
use super::solved::{Solved, contradiction};
use crate::explore::explore_within;
use crate::remoteness::Remoteness::Infinite;
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::state::State;
use petgraph::Direction::Outgoing;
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

/// Why `state` is `inf`, or `None` if it is not. What it leads to must be within `limits`.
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
    let onward = |state: &S| {
        let moves = solved.moves_from(state).unwrap_or_default();
        moves.into_iter().map(|step| step.target)
    };
    let is_not_stuck = |state: &S| solved.remoteness_of(state) != Ok(Infinite);
    let ahead = explore_within(limits, [state.clone()], onward, is_not_stuck)?.shape;
    if !ahead.goals.is_empty() {
        return Err(contradiction());
    }
    if ahead.arrows.edge_count() == 0 {
        return Ok(Some(Stuck::NoMoves));
    }
    let has_dead_end = ahead.arrows.externals(Outgoing).next().is_some();
    let has_cycle = node_on_a_cycle(&ahead).is_some();
    Ok(Some(match (has_dead_end, has_cycle) {
        (true, true) => Stuck::DeadEndsAndCircles,
        (true, false) => Stuck::DeadEnds,
        (false, _) => Stuck::Circles,
    }))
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
