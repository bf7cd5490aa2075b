//! Dijkstra's algorithm is the lecture's search with two changes: take the cheapest state from
//! the queue, and lower a state's cost whenever a cheaper way to it turns up.

use super::cost::{By, Cost, check_sums};
use super::thrifty::cheapest_edges;
use homefun::{Path, Remoteness, Result, Shape, State, StateGraph, search_from_goals};
use petgraph::algo::dijkstra;
use petgraph::graph::NodeIndex;
use petgraph::visit::{EdgeRef, Reversed};
use std::fmt;
use std::sync::Arc;

/// The cheapest ways between every state and one end: the goals, or a single source.
///
/// ```
/// use homefun_classroom::*;
/// let cheapest = StateGraph::of(&Jugs::halving([10, 7, 3])?)?.cheapest_to_goals()?;
/// assert_eq!(cheapest.cost(&vec![10, 0, 0])?, Cost::Finite(31.0));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Cheapest<S> {
    pub(crate) graph: StateGraph<S>,
    pub(crate) costs: Arc<Vec<Cost>>,
    /// The graph whose goals were searched for. From a source is to it, in the reversed graph.
    searched: Shape,
}

/// A search forwards from `source` is a search backwards over this.
pub fn towards(shape: &Shape, source: NodeIndex) -> Shape {
    shape.reversed().with_goals(vec![source])
}

pub fn costs_to_goals(shape: &Shape) -> Result<Vec<Cost>> {
    check_sums(shape)?;
    // petgraph starts from one node, so join all the goals to a new one, free of charge.
    let mut graph = shape
        .arrows
        .map(|_, ()| (), |edge, ()| By::Cost.price(shape, edge));
    let finish = graph.add_node(());
    for &goal in shape.goals.iter() {
        graph.add_edge(goal, finish, 0.0);
    }
    let mut costs = vec![Cost::Infinite; shape.arrows.node_count()];
    for (node, cost) in dijkstra(Reversed(&graph), finish, None, |edge| *edge.weight()) {
        if node != finish {
            costs[node.index()] = Cost::Finite(cost);
        }
    }
    Ok(costs)
}

/// Each node's fewest moves to a goal, or its least cost.
pub fn least_to_goals(shape: &Shape, by: By) -> Result<Vec<Cost>> {
    if by == By::Cost {
        return costs_to_goals(shape);
    }
    let remoteness: Vec<Remoteness> = search_from_goals(&shape.arrows, &shape.goals);
    Ok(remoteness.into_iter().map(Cost::of_moves).collect())
}

impl<S: State> Cheapest<S> {
    pub(super) fn new(graph: &StateGraph<S>, searched: Shape) -> Result<Self> {
        Ok(Self {
            graph: graph.clone(),
            costs: Arc::new(costs_to_goals(&searched)?),
            searched,
        })
    }

    /// The least cost from `state` to a goal, or from the source to `state`.
    pub fn cost(&self, state: &S) -> Result<Cost> {
        Ok(self.costs[self.graph.node(state)?.index()])
    }

    /// A path that costs that much, or `None` if there is none.
    pub fn path(&self, state: &S) -> Result<Option<Path<S>>> {
        let (node, ends) = (self.graph.node(state)?, &self.searched.goals[..]);
        let Some(mut edges) = cheapest_edges(&self.searched, By::Cost, &self.costs, node, ends)
        else {
            return Ok(None);
        };
        if self.searched.is_reversed == self.graph.shape().is_reversed {
            return Ok(Some(self.graph.path_along(node, &edges)));
        }
        edges.reverse();
        Ok(Some(self.graph.path_along(ends[0], &edges)))
    }
}

impl<S> fmt::Debug for Cheapest<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cheapest paths: {:?}", self.graph)
    }
}
