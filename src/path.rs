//! A shortest path needs no second search: keep taking a move that lowers the remoteness by one.

use crate::text::{printable, totals};
use crate::{Move, Result, Solution, State, StateGraph};
use petgraph::graph::{EdgeIndex, NodeIndex};
use std::fmt;

impl<S: State> Solution<S> {
    /// A shortest path from `state` to a goal, or `None` if no goal can be reached.
    pub fn best_path(&self, state: &S) -> Result<Option<Path<S>>> {
        let start = self.graph.node(state)?;
        let Some(length) = self.remoteness[start.index()].finite() else {
            return Ok(None);
        };
        let mut edges = Vec::new();
        let mut here = start;
        for moves_left in (0..length).rev() {
            for (edge, next) in self.graph.shape.moves(here) {
                if self.remoteness[next.index()] == moves_left {
                    edges.push(edge);
                    here = next;
                    break;
                }
            }
        }
        Ok(Some(self.graph.path_along(start, &edges)))
    }
}

impl<S: State> StateGraph<S> {
    /// The path from `start` along `edges`, each of which begins where the one before it ends.
    pub fn path_along(&self, start: NodeIndex, edges: &[EdgeIndex]) -> Path<S> {
        let start = self.state(start).clone();
        let moves = edges.iter().map(|&edge| self.move_along(edge)).collect();
        let label = |state: &S| self.looks.label_or_error(state);
        Path::new(start, moves, self.has_costs(), label)
    }
}

/// A start and the moves made from it. It prints one move per line, then the count and the cost.
#[derive(Clone, PartialEq)]
pub struct Path<S> {
    start: S,
    moves: Vec<Move<S>>,
    cost: Option<f64>,
    lines: String,
}

impl<S: State> Path<S> {
    /// The path that makes `moves` from `start`, and writes its states by `label`. If the puzzle
    /// `has_costs` then so has the path, even one of no moves.
    pub fn new(
        start: S,
        moves: Vec<Move<S>>,
        has_costs: bool,
        label: impl Fn(&S) -> String,
    ) -> Self {
        let mut lines = String::new();
        let mut here = printable(label(&start));
        let mut total = 0.0;
        for step in &moves {
            let next = printable(label(&step.target));
            lines += &format!("{here} -> {}\n", step.described(&next));
            total += step.cost.unwrap_or(0.0);
            here = next;
        }
        Self {
            start,
            moves,
            cost: has_costs.then_some(total),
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

impl<S> fmt::Debug for Path<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}
