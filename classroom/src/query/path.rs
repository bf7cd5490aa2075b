//! A best path from either kind of solution, and a path's edges in a stored graph.

use super::solved::{Solved, contradiction};
use homefun::text::grouped;
use homefun::{Error, Move, Path, Result, State, StateGraph};
use petgraph::graph::EdgeIndex;

/// A shortest path from `start` to a goal, if any. One longer than `most_moves` is an error.
pub fn best_path<S: State>(
    solved: &dyn Solved<S>,
    start: &S,
    most_moves: u32,
) -> Result<Option<Path<S>>> {
    let Some(length) = solved.remoteness_of(start)?.finite() else {
        return Ok(None);
    };
    if length > most_moves {
        let (length, limit) = (grouped(length), grouped(most_moves));
        return Err(Error::limit(format!(
            "a path of {length} moves passes the limit of {limit}"
        )));
    }
    let mut moves = Vec::new();
    let mut here = start.clone();
    for left in (0..length).rev() {
        let is_closer =
            |step: &Move<S>| solved.remoteness_of(&step.target).is_ok_and(|r| r == left);
        let Some(step) = solved.moves_from(&here)?.into_iter().find(is_closer) else {
            return Err(contradiction());
        };
        here = step.target();
        moves.push(step);
    }
    let label = |state: &S| solved.label_of(state);
    let has_costs = solved.has_costs_at(start);
    Ok(Some(Path::new(start.clone(), moves, has_costs, label)))
}

/// The edges of `graph` that `path` takes.
pub fn edges_of<S: State>(graph: &StateGraph<S>, path: &Path<S>) -> Result<Vec<EdgeIndex>> {
    let mut edges = Vec::new();
    let mut here = graph.node(&path.states()[0])?;
    for step in path.moves() {
        let next = graph.node(&step.target)?;
        let mut joining = graph.shape().moves(here);
        joining.retain(|&(_, to)| to == next);
        // Of several moves between the same states, prefer the one with this name and cost.
        let same = joining
            .iter()
            .find(|&&(edge, _)| graph.move_along(edge) == step);
        let Some(&(edge, _)) = same.or(joining.first()) else {
            let (from, to) = (graph.name(here), graph.name(next));
            let fault =
                format!("the path goes from {from} to {to}, but this graph has no such move");
            return Err(Error::bad_input(fault));
        };
        edges.push(edge);
        here = next;
    }
    Ok(edges)
}
