//! From rules to a graph, by a worklist that knows nothing about any one puzzle.
//!
//! States are numbered as they are found, so the worklist needs no list of its own: it is the
//! states whose turn has not yet come.

use super::{Builder, Limits, StateGraph};
use crate::{Move, Puzzle, State, error::Result};
use petgraph::graph::NodeIndex;

/// The graph of every state that `starts` lead to. The first of them is *the* start.
///
/// `moves` returns the states one move on, or [`Move`]s if they have names or costs.
///
/// ```
/// use homefun::*;
/// // Get from 1 to 10 by adding one or doubling.
/// let graph = explore([1], |&x| [x + 1, 2 * x].into_iter().filter(|&y| y <= 10), |&x| x == 10)?;
/// assert_eq!(graph.solve().remoteness(&1)?, 4);
/// # Ok::<(), Error>(())
/// ```
///
/// It is an error if the graph passes the default [`Limits`], or if a cost is bad.
pub fn explore<S: State, Moves: IntoIterator<Item: Into<Move<S>>>>(
    starts: impl IntoIterator<Item = S>,
    moves: impl FnMut(&S) -> Moves,
    is_goal: impl FnMut(&S) -> bool,
) -> Result<StateGraph<S>> {
    explore_within(Limits::default(), starts, moves, is_goal)
}

/// As [`explore`], within other limits.
pub fn explore_within<S: State, Moves: IntoIterator<Item: Into<Move<S>>>>(
    limits: Limits,
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(&S) -> Moves,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Result<StateGraph<S>> {
    let mut graph = Builder::new(limits);
    let listed = graph.add_states(starts.into_iter())?;
    let mut goals = Vec::new();
    let mut turn = 0;
    while let Some(state) = graph.states.get_index(turn) {
        if is_goal(state) {
            goals.push(NodeIndex::new(turn));
        }
        for next in moves(state) {
            graph.add_move_soon(NodeIndex::new(turn), next.into())?;
        }
        turn += 1;
        if turn == graph.states.len() {
            graph.add_waiting_moves()?;
        }
    }
    let mut graph = graph.finish((listed > 0).then(|| NodeIndex::new(0)), goals);
    graph.shape.listed = listed;
    Ok(graph)
}

impl<S: State> StateGraph<S> {
    /// The graph of a [`Puzzle`].
    pub fn of(puzzle: &impl Puzzle<State = S>) -> Result<Self> {
        Self::within(Limits::default(), puzzle)
    }

    /// As [`of`](Self::of), within other limits.
    pub fn within<P: Puzzle<State = S>>(limits: Limits, puzzle: &P) -> Result<Self> {
        let start = puzzle.start();
        let (listed, has_start) = (puzzle.listed(), start.is_some());
        limits.admit_states(listed.size_hint().0)?;
        let others = listed.filter(|state| Some(state) != start.as_ref());
        let starts = start.clone().into_iter().chain(others);
        let mut graph = explore_within(limits, starts, |s| puzzle.moves(s), |s| puzzle.is_goal(s))?;
        graph.shape.start = graph.shape.start.filter(|_| has_start);
        let label: fn(&S) -> String = P::label;
        Ok(graph.labelled(label))
    }
}
