//! Floyd-Warshall: every state to every state, by allowing one more stopover at a time.

use super::cost::{By, Cost, check_sums};
use super::thrifty::cheapest_edges;
use crate::support::message::{Call, message};
use homefun::text::grouped;
use homefun::{Error, Path, Result, Shape, State, StateGraph};
use petgraph::algo::floyd_warshall;
use petgraph::visit::EdgeRef;
use std::fmt;

/// The distance from every state to every state.
///
/// ```
/// use homefun_classroom::*;
/// let pairs = StateGraph::of(&Jugs::halving([8, 5, 3])?)?.all_pairs(By::Moves)?;
/// assert_eq!(pairs.distance(&vec![8, 0, 0], &vec![4, 4, 0])?, Cost::Finite(7.0));
/// assert_eq!(pairs.distance(&vec![4, 4, 0], &vec![8, 0, 0])?, Cost::Finite(1.0));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct AllPairs<S> {
    pub(crate) graph: StateGraph<S>,
    pub(crate) by: By,
    /// A row for each node to start from.
    pub(crate) rows: Vec<Vec<Cost>>,
}

/// The most states that [`all_pairs`](crate::FindCheapest::all_pairs) takes: its time grows as their cube.
pub const MAX_PAIRS_STATES: usize = 1024;

pub fn distances(shape: &Shape, by: By) -> Result<Vec<Vec<Cost>>> {
    let count = shape.arrows.node_count();
    if count > MAX_PAIRS_STATES {
        let (count, limit) = (grouped(count), grouped(MAX_PAIRS_STATES));
        return Err(Error::limit(message![
            format!("all pairs of {count} states is past the limit of {limit}; "),
            Call::CheapestToGoals,
            " needs only one search"
        ]));
    }
    if by == By::Cost {
        check_sums(shape)?;
    }
    let found = floyd_warshall(&*shape.arrows, |edge| by.price(shape, edge.id()))
        .map_err(|_| Error::bad_input("a cycle has a negative cost"))?;
    let mut rows = vec![vec![Cost::Infinite; count]; count];
    for ((from, to), cost) in found {
        // petgraph marks a pair that has no path with the largest number there is.
        if cost < f64::MAX {
            rows[from.index()][to.index()] = Cost::Finite(cost);
        }
    }
    Ok(rows)
}

impl<S: State> AllPairs<S> {
    /// The distance from one state to another.
    pub fn distance(&self, from: &S, to: &S) -> Result<Cost> {
        Ok(self.rows[self.graph.node(from)?.index()][self.graph.node(to)?.index()])
    }

    /// A path of that length, or `None` if there is none.
    pub fn path(&self, from: &S, to: &S) -> Result<Option<Path<S>>> {
        let (from, to) = (self.graph.node(from)?, self.graph.node(to)?);
        let costs: Vec<Cost> = self.rows.iter().map(|row| row[to.index()]).collect();
        let edges = cheapest_edges(self.graph.shape(), self.by, &costs, from, &[to]);
        Ok(edges.map(|edges| self.graph.path_along(from, &edges)))
    }
}

impl<S> fmt::Debug for AllPairs<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "all pairs: {:?}", self.graph)
    }
}
