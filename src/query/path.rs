//! A shortest path needs no second search: keep taking a move that lowers the remoteness by one.

use super::named::Named;
use super::solved::{Solved, contradiction};
use crate::graph::StateGraph;
use crate::puzzle::Move;
use crate::support::error::{Error, Result};
use crate::support::state::State;
use crate::support::text::{decimal, grouped, printable};
use petgraph::graph::{EdgeIndex, NodeIndex};
use std::fmt;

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
    let name = |state: &S| printable(solved.label_of(state));
    let has_costs = solved.has_costs_at(start);
    Ok(Some(Path::new(start.clone(), moves, has_costs, &name)))
}

/// The path from `start` along `edges`.
pub fn path_along<S: State>(
    graph: &StateGraph<S>,
    start: NodeIndex,
    edges: &[EdgeIndex],
) -> Path<S> {
    let moves = edges.iter().map(|&edge| graph.move_along(edge)).collect();
    let name = |state: &S| {
        graph
            .node(state)
            .map(|node| graph.name(node))
            .unwrap_or_default()
    };
    let has_costs = graph.has_costs();
    Path::new(graph.state(start), moves, has_costs, &name)
}

/// The edges of `graph` that `path` takes.
pub fn edges_of<S: State>(graph: &StateGraph<S>, path: &Path<S>) -> Result<Vec<EdgeIndex>> {
    let mut edges = Vec::new();
    let mut here = graph.node(&path.start)?;
    for step in &path.moves {
        let next = graph.node(&step.target)?;
        let mut joining = graph.shape.moves(here);
        joining.retain(|&(_, to)| to == next);
        // Of several moves between the same states, prefer the one with this name and cost.
        let same = joining
            .iter()
            .find(|&&(edge, _)| graph.move_along(edge) == *step);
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

/// A start and the moves made from it. It prints one move per line, then the count and the cost.
#[derive(Clone, Debug, PartialEq)]
pub struct Path<S> {
    start: S,
    moves: Vec<Move<S>>,
    cost: Option<f64>,
    lines: String,
}

impl<S: State> Path<S> {
    fn new(start: S, moves: Vec<Move<S>>, has_costs: bool, name: &dyn Fn(&S) -> String) -> Self {
        let mut lines = String::new();
        let mut here = name(&start);
        let mut total = 0.0;
        for step in &moves {
            let next = name(&step.target);
            lines += &format!("{here} -> {next}{}\n", remark(step));
            total += step.cost.unwrap_or(0.0);
            here = next;
        }
        let cost = has_costs.then_some(total);
        Self {
            start,
            moves,
            cost,
            lines,
        }
    }

    /// The states along the way, both ends included.
    pub fn states(&self) -> Vec<S> {
        let mut states = vec![self.start.clone()];
        states.extend(self.moves.iter().map(Move::target));
        states
    }

    /// The moves, in order.
    pub fn moves(&self) -> Vec<Move<S>> {
        self.moves.clone()
    }

    /// How many moves it takes.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// What the moves cost together, where moves have costs.
    pub fn cost(&self) -> Option<f64> {
        self.cost
    }
}

impl<S> fmt::Display for Path<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.lines, totals(self.moves.len(), self.cost))
    }
}

/// `7 moves`, or `7 moves, cost 22`.
pub fn totals(moves: usize, cost: Option<f64>) -> String {
    let mut totals = format!("{moves} move{}", if moves == 1 { "" } else { "s" });
    if let Some(cost) = cost {
        totals += &format!(", cost {}", decimal(cost));
    }
    totals
}

/// A move's name and cost, as they follow a state in a listing.
pub fn remark<S>(step: &Move<S>) -> String {
    match (step.name().map(printable), step.cost.map(decimal)) {
        (Some(name), Some(cost)) => format!("  {name}, cost {cost}"),
        (Some(name), None) => format!("  {name}"),
        (None, Some(cost)) => format!("  cost {cost}"),
        (None, None) => String::new(),
    }
}
