//! When moves have costs, the fewest moves need not be the cheapest.
//!
//! petgraph finds the costs. A path is then read off them: a move is on a cheapest path exactly
//! when its cost is the whole difference between its two ends. Searching over those moves alone
//! gives the shortest such path, and cannot be led round a cycle that costs nothing.

mod all_pairs;
mod dijkstra;

pub use all_pairs::{AllPairs, By, MAX_PAIRS_STATES};
pub use dijkstra::Cheapest;

use crate::{Error, error::Result, graph::Shape, remoteness::search, solution::descend};
use petgraph::graph::{EdgeIndex, NodeIndex};
use std::fmt;

/// The least that it costs to get somewhere. It prints to twelve significant digits.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Cost {
    /// It can be done for this much.
    Finite(f64),
    /// It cannot be done.
    Infinite,
}

impl Cost {
    /// The amount, or `None` for `inf`.
    pub fn finite(self) -> Option<f64> {
        match self {
            Self::Finite(cost) => Some(cost),
            Self::Infinite => None,
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.finite().map_or("inf".into(), crate::text::decimal))
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// petgraph adds costs unchecked, and an overflow would pass for "no way there".
fn check_sums(shape: &Shape) -> Result<()> {
    if shape.details.costs.iter().sum::<f64>() < 1e308 {
        return Ok(());
    }
    Err(Error::limit(
        "the costs add up to more than the limit of 1e308; scale them down",
    ))
}

/// The edges of a cheapest path from `start` to one of `ends`, given each node's cost to them.
/// Costs that differ by no more than the fraction `rounding` count as equal.
fn cheapest_edges(
    shape: &Shape,
    by: By,
    cost_to_end: &dyn Fn(NodeIndex) -> Cost,
    rounding: f64,
    (start, ends): (NodeIndex, &[NodeIndex]),
) -> Option<Vec<EdgeIndex>> {
    let wastes_nothing = |edge| {
        let (from, to) = shape.ends(edge);
        let costs = cost_to_end(from).finite().zip(cost_to_end(to).finite());
        costs.is_some_and(|(from, to)| to + by.price(shape, edge) <= from + from * rounding)
    };
    let thrifty = shape.arrows().filter_map(
        |_, ()| Some(()),
        |edge, ()| wastes_nothing(edge).then_some(()),
    );
    descend(
        shape,
        &search(&thrifty, ends, |_, _, _| ()),
        start,
        &wastes_nothing,
    )
}
