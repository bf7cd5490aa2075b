//! A best path needs no second search: from any state, keep taking a move that leads closer.

use crate::graph::{Named, Shape};
use crate::text::{decimal, grouped, printable};
use crate::{Move, Remoteness, Solution, State, StateGraph, error::Result};
use petgraph::graph::{EdgeIndex, NodeIndex};
use std::collections::BTreeMap;
use std::fmt::{self, Write};

/// A start and the moves made from it. It prints a move a line, and then their number and cost.
#[derive(Clone, Debug, PartialEq)]
pub struct Path<S> {
    start: S,
    moves: Vec<Move<S>>,
    cost: Option<f64>,
    lines: String,
}

impl<S: State> Path<S> {
    pub(crate) fn new(
        start: S,
        moves: Vec<Move<S>>,
        has_costs: bool,
        label: impl Fn(&S) -> String,
    ) -> Self {
        let (mut lines, mut here) = (String::new(), label(&start));
        for step in &moves {
            let next = label(&step.target);
            let _ = writeln!(lines, "{here} -> {next}{}", step.remark());
            here = next;
        }
        let cost = has_costs.then(|| moves.iter().filter_map(Move::cost).fold(0.0, |a, b| a + b));
        Self {
            start,
            moves,
            cost,
            lines,
        }
    }

    /// The states along the way, both ends included.
    pub fn states(&self) -> Vec<S> {
        [self.start.clone()]
            .into_iter()
            .chain(self.moves.iter().map(Move::target))
            .collect()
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
        let count = self.moves.len();
        write!(
            f,
            "{}{count} move{}",
            self.lines,
            if count == 1 { "" } else { "s" }
        )?;
        self.cost
            .map_or(Ok(()), |cost| write!(f, ", cost {}", decimal(cost)))
    }
}

impl<S> Move<S> {
    /// The name and cost, as they follow a state in a listing.
    pub(crate) fn remark(&self) -> String {
        let name = self.name().map(printable);
        match (name, self.cost.map(decimal)) {
            (Some(name), Some(cost)) => format!("  {name}, cost {cost}"),
            (Some(name), None) => format!("  {name}"),
            (None, Some(cost)) => format!("  cost {cost}"),
            (None, None) => String::new(),
        }
    }
}

impl<S: State> StateGraph<S> {
    pub(crate) fn path_along(&self, start: NodeIndex, edges: &[EdgeIndex]) -> Path<S> {
        let moves = edges.iter().map(|&edge| self.move_along(edge)).collect();
        let label = |state: &S| {
            self.node(state)
                .map(|node| self.name(node))
                .unwrap_or_default()
        };
        Path::new(self.state(start), moves, self.has_costs(), label)
    }
}

/// The edges from `node` down to remoteness 0, each the first `usable` one that leads closer.
pub(crate) fn descend(
    shape: &Shape,
    remoteness: &[Remoteness],
    mut node: NodeIndex,
    usable: &dyn Fn(EdgeIndex) -> bool,
) -> Option<Vec<EdgeIndex>> {
    let mut edges = Vec::new();
    for left in (0..remoteness[node.index()].finite()?).rev() {
        let closer = |&(edge, to): &(_, NodeIndex)| remoteness[to.index()] == left && usable(edge);
        let (edge, next) = shape.moves(node).into_iter().find(closer)?;
        edges.push(edge);
        node = next;
    }
    Some(edges)
}

/// How many best paths there are. Parallel moves make different paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathCount {
    /// Just this many.
    Exactly(u64),
    /// Too many to count: more than this.
    MoreThan(u64),
}

impl fmt::Display for PathCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exactly(count) => f.pad(&grouped(count)),
            Self::MoreThan(count) => f.pad(&format!("more than {}", grouped(count))),
        }
    }
}

impl<S: State> Solution<S> {
    /// A way from `state` to a goal in the fewest moves, or `None` if there is no way.
    pub fn best_path(&self, state: &S) -> Result<Option<Path<S>>> {
        let node = self.graph.node(state)?;
        let edges = descend(&self.graph.shape, &self.remoteness, node, &|_| true);
        Ok(edges.map(|edges| self.graph.path_along(node, &edges)))
    }

    /// How many ways from `state` to a goal take the fewest moves.
    pub fn count_best_paths(&self, state: &S) -> Result<PathCount> {
        Ok(count_paths(
            &self.graph.shape,
            &self.remoteness,
            self.graph.node(state)?,
        ))
    }
}

fn count_paths(shape: &Shape, remoteness: &[Remoteness], start: NodeIndex) -> PathCount {
    let Some(depth) = remoteness[start.index()].finite() else {
        return PathCount::Exactly(0);
    };
    let mut ways_to = BTreeMap::from([(start, 1_u128)]);
    for left in (0..depth).rev() {
        for (node, ways) in std::mem::take(&mut ways_to) {
            for next in shape
                .arrows()
                .neighbors(node)
                .filter(|n| remoteness[n.index()] == left)
            {
                let total = ways_to.entry(next).or_default();
                *total = total.saturating_add(ways);
            }
        }
    }
    let total = ways_to.into_values().fold(0, u128::saturating_add);
    u64::try_from(total).map_or(PathCount::MoreThan(u64::MAX), PathCount::Exactly)
}
