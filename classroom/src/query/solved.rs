//! What `Solution` and `NumberedSolution` have in common, so that one query serves both.

use super::named::{Look, Named};
use homefun::{
    Error, Limits, Move, Remoteness, Result, Solution, State, StateGraph, explore_within,
};

pub trait Solved<S> {
    fn remoteness_of(&self, state: &S) -> Result<Remoteness>;

    fn moves_from(&self, state: &S) -> Result<Vec<Move<S>>>;

    /// The label as the puzzle gave it, which may have several lines.
    fn label_of(&self, state: &S) -> String;

    fn look_of(&self, state: &S) -> Result<Look>;

    fn has_goal(&self) -> bool;

    /// Whether moves have costs. With no stored graph, this is judged by the moves from `state`.
    fn has_costs_at(&self, state: &S) -> bool;
}

/// The graph of every state that is reachable from `state`, with no goals.
pub fn ahead<S: State>(solved: &dyn Solved<S>, state: &S, limits: Limits) -> Result<StateGraph<S>> {
    let onward = |state: &S| {
        let moves = solved.moves_from(state).unwrap_or_default();
        moves.into_iter().map(|step| step.target)
    };
    explore_within(limits, [state.clone()], onward, |_| false)
}

/// The error for a table that the moves contradict, which only a puzzle's own predecessors cause.
pub fn contradiction() -> Error {
    Error::bad_input("the moves and the predecessors disagree; try `verify_numbering`")
}

impl<S: State> Solved<S> for Solution<S> {
    fn remoteness_of(&self, state: &S) -> Result<Remoteness> {
        self.remoteness(state)
    }

    fn moves_from(&self, state: &S) -> Result<Vec<Move<S>>> {
        self.graph().moves(state)
    }

    fn label_of(&self, state: &S) -> String {
        self.graph().looks.label_or_error(state)
    }

    fn look_of(&self, state: &S) -> Result<Look> {
        let graph = self.graph();
        let node = graph.node(state)?;
        Ok((graph.label(node)?, graph.board(node)?))
    }

    fn has_goal(&self) -> bool {
        !self.graph().shape().goals.is_empty()
    }

    fn has_costs_at(&self, _: &S) -> bool {
        self.graph().has_costs()
    }
}
