//! Dijkstra's algorithm is the lecture's search with the queue kept in order of cost.

use super::{By, Cost, cheapest_edges, check_sums};
use crate::{Path, State, StateGraph, error::Result, graph::Shape};
use petgraph::{algo::dijkstra, graph::NodeIndex, visit::EdgeRef, visit::Reversed};
use std::{fmt, sync::Arc};

/// The cheapest ways between every state and one end: the goals, or a single source.
///
/// ```
/// use homefun::*;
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

impl<S: State> StateGraph<S> {
    /// The cheapest way from every state to a goal. Where moves have no costs, each costs 1.
    pub fn cheapest_to_goals(&self) -> Result<Cheapest<S>> {
        self.cheapest(self.shape.clone())
    }

    /// The cheapest way from `source` to every state. Where moves have no costs, each costs 1.
    pub fn cheapest_from(&self, source: &S) -> Result<Cheapest<S>> {
        self.cheapest(Shape {
            goals: vec![self.node(source)?],
            ..self.reversed().shape
        })
    }

    fn cheapest(&self, searched: Shape) -> Result<Cheapest<S>> {
        Ok(Cheapest {
            graph: self.clone(),
            costs: Arc::new(costs_to_goals(&searched)?),
            searched,
        })
    }
}

fn costs_to_goals(shape: &Shape) -> Result<Vec<Cost>> {
    check_sums(shape)?;
    // petgraph starts from one node, so join all the goals to a new one, free of charge.
    let mut graph = shape
        .arrows()
        .map(|_, ()| (), |edge, ()| By::Cost.price(shape, edge));
    let finish = graph.add_node(());
    graph.extend_with_edges(shape.goals.iter().map(|&goal| (goal, finish, 0.0)));
    let costs = dijkstra(Reversed(&graph), finish, None, |edge| *edge.weight());
    let cost = |node: NodeIndex| {
        costs
            .get(&node)
            .map_or(Cost::Infinite, |&c| Cost::Finite(c))
    };
    Ok(shape.arrows().node_indices().map(cost).collect())
}

impl<S: State> Cheapest<S> {
    /// The least cost from `state` to a goal, or from the source to `state`.
    pub fn cost(&self, state: &S) -> Result<Cost> {
        Ok(self.costs[self.graph.node(state)?.index()])
    }

    /// A path that costs that much, or `None` if there is none.
    pub fn path(&self, state: &S) -> Result<Option<Path<S>>> {
        let (node, ends) = (self.graph.node(state)?, &self.searched.goals[..]);
        let cost = |node: NodeIndex| self.costs[node.index()];
        Ok(
            cheapest_edges(&self.searched, By::Cost, &cost, 0.0, (node, ends)).map(|mut edges| {
                if self.searched.reversed == self.graph.shape.reversed {
                    return self.graph.path_along(node, &edges);
                }
                edges.reverse();
                self.graph.path_along(ends[0], &edges)
            }),
        )
    }
}

impl<S> fmt::Debug for Cheapest<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cheapest paths: {:?}", self.graph)
    }
}
