//! Floyd-Warshall: every state to every state, by allowing one more stopover at a time.

use super::{Cost, cheapest_edges, check_sums};
use crate::{Error, Path, State, StateGraph, error::Result, graph::Shape, text::grouped};
use petgraph::{algo::floyd_warshall, graph::EdgeIndex, graph::NodeIndex, visit::EdgeRef};
use std::fmt;

/// What a distance counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    /// The number of moves.
    Moves,
    /// The sum of the costs. Where moves have none, each costs 1.
    Cost,
}

impl By {
    pub(super) fn price(self, shape: &Shape, edge: EdgeIndex) -> f64 {
        shape
            .details
            .cost(edge)
            .filter(|_| self == Self::Cost)
            .unwrap_or(1.0)
    }
}

/// The distance from every state to every state.
///
/// ```
/// use homefun::*;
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

/// The most states that [`StateGraph::all_pairs`] takes: its time grows as their cube.
pub const MAX_PAIRS_STATES: usize = 1024;

impl<S: State> StateGraph<S> {
    /// The distances between all pairs of states, in a graph of up to [`MAX_PAIRS_STATES`].
    pub fn all_pairs(&self, by: By) -> Result<AllPairs<S>> {
        Ok(AllPairs {
            graph: self.clone(),
            by,
            rows: distances(&self.shape, by)?,
        })
    }
}

fn distances(shape: &Shape, by: By) -> Result<Vec<Vec<Cost>>> {
    let nodes = shape.arrows().node_indices();
    if nodes.len() > MAX_PAIRS_STATES {
        let [count, limit] = [nodes.len(), MAX_PAIRS_STATES].map(grouped);
        return Err(Error::limit(format!(
            "all pairs of {count} states is past the limit of {limit}; \
             cheapest_from answers for one state at a time"
        )));
    }
    if by == By::Cost {
        check_sums(shape)?;
    }
    let found = floyd_warshall(shape.arrows(), |edge| by.price(shape, edge.id()))
        .map_err(|_| Error::bad_input("a cycle has a negative cost"))?;
    // petgraph marks a pair that has no path with the largest number there is.
    let cost = |found: f64| {
        if found == f64::MAX {
            Cost::Infinite
        } else {
            Cost::Finite(found)
        }
    };
    Ok(nodes
        .clone()
        .map(|from| nodes.clone().map(|to| cost(found[&(from, to)])).collect())
        .collect())
}

impl<S: State> AllPairs<S> {
    /// The distance from one state to another.
    pub fn distance(&self, from: &S, to: &S) -> Result<Cost> {
        Ok(self.rows[self.graph.node(from)?.index()][self.graph.node(to)?.index()])
    }

    /// A path of that length, or `None` if there is none.
    pub fn path(&self, from: &S, to: &S) -> Result<Option<Path<S>>> {
        let (from, to) = (self.graph.node(from)?, self.graph.node(to)?);
        let cost = |node: NodeIndex| self.rows[node.index()][to.index()];
        // Floyd-Warshall sums each path in an order of its own, so the last bits can differ.
        let rounding = 2.0 * self.rows.len() as f64 * f64::EPSILON;
        let edges = cheapest_edges(&self.graph.shape, self.by, &cost, rounding, (from, &[to]));
        Ok(edges.map(|edges| self.graph.path_along(from, &edges)))
    }
}

impl<S> fmt::Debug for AllPairs<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "all pairs: {:?}", self.graph)
    }
}
