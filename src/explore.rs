//! From rules to a graph. Nobody hands us the states, so we let the moves find them.
//!
//! We keep a list of the states found so far, and go along it, trying the moves from each. The
//! part of the list that is still ahead of us is the *worklist*. When that is empty, the graph is
//! whole. Next, read `remoteness.rs`.

use crate::support::explorer::Explorer;
use crate::{Limits, Looks, Move, Puzzle, Result, State, StateGraph};

/// Fills `graph` with every state that `starts` lead to. `Moves` is any collection of states or of
/// `Move`s. `pick_up` gives a node's state, and remembers it so that an error can name it.
fn work_through<S: State, Moves: IntoIterator<Item: Into<Move<S>>>>(
    graph: &mut Explorer<S>,
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(&S) -> Moves,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Result<()> {
    // 1. Put the starts in the list of states. The worklist is that list from `next` on.
    graph.add_starts(starts)?;
    let mut next = 0;
    // 2. Take a state off the worklist. Like adding a move, this can run into a limit.
    while let Some(node) = graph.node_at(next)? {
        next += 1;
        // 3. If it is a goal, note that.
        if is_goal(graph.pick_up(node)) {
            graph.goals.push(node);
        }
        // 4. Add each of its moves to the graph.
        for step in moves(graph.pick_up(node)) {
            // 5. The graph looks the move's target up in a hash table of the states in the list,
            //    at the latest when the worklist runs out. A known state is not added again.
            //    A new one goes at the end of the list, and so joins the worklist.
            graph.add_move(node, step.into())?;
        }
    }
    Ok(())
}

/// The graph of every state that `starts` lead to. The first of them is *the* start.
///
/// `moves` returns the states one move on, or [`Move`]s if they have names or costs. It is an
/// error if the rules panic, if a cost is bad, or if the graph passes the default [`Limits`].
/// [The crate's front page](crate) has an example.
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
    moves: impl FnMut(&S) -> Moves,
    is_goal: impl FnMut(&S) -> bool,
) -> Result<StateGraph<S>> {
    let empty = Explorer::new(limits, Looks::default());
    // `fill` turns a panic in the rules into an error.
    let mut graph = empty.fill(|graph| work_through(graph, starts, moves, is_goal))?;
    // The first start became the first node.
    graph.shape.start = graph.shape.arrows.node_indices().next();
    Ok(graph)
}

impl<S: State> StateGraph<S> {
    /// The graph of a [`Puzzle`].
    pub fn of(puzzle: &impl Puzzle<State = S>) -> Result<Self> {
        Self::within(Limits::default(), puzzle)
    }

    /// As [`of`](Self::of), within other limits.
    pub fn within(limits: Limits, puzzle: &impl Puzzle<State = S>) -> Result<Self> {
        let start = puzzle.start();
        let moves = |state: &S| puzzle.moves(state);
        let is_goal = |state: &S| puzzle.is_goal(state);
        let empty = Explorer::new(limits, Looks::of(puzzle));
        let graph = empty.fill(|graph| {
            graph.add_starts(start.clone())?; // First, so that it is node 0.
            work_through(graph, puzzle.listed(), moves, is_goal)
        })?;
        match start {
            Some(start) => graph.with_start(&start),
            None => Ok(graph),
        }
    }
}
