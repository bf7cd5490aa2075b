//! A graph without its states. Searches and pictures work on this, so they compile once, and not
//! again in every notebook cell that has a new type of state.

use super::unique::Unique;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;
use std::borrow::Cow;
use std::sync::Arc;

/// A [`StateGraph`](crate::StateGraph) by node and edge: all of it but its states.
#[derive(Clone)]
pub struct Shape {
    /// The nodes and edges, for petgraph's algorithms.
    pub arrows: Arc<DiGraph<(), ()>>,
    /// Where play begins, if the graph has such a node.
    pub start: Option<NodeIndex>,
    /// The goals, in ascending order.
    pub goals: Arc<[NodeIndex]>,
    /// The cost of each move, at its edge's index. Empty if moves have no costs.
    pub costs: Arc<Vec<f64>>,
    /// Whether the moves point the other way than the rules had them.
    pub is_reversed: bool,
    pub(super) names: Arc<Names>,
}

/// Many moves share a name, so each is kept once. A puzzle without names pays nothing.
#[derive(Default)]
pub struct Names {
    pub different: Unique<Cow<'static, str>>,
    /// Each edge's index in `different`. An index past its end means no name.
    pub of_edge: Vec<u32>,
}

impl Shape {
    /// Every node, in ascending order.
    pub fn nodes(&self) -> Vec<NodeIndex> {
        self.arrows.node_indices().collect()
    }

    /// Whether `node` is a goal.
    pub fn is_goal(&self, node: NodeIndex) -> bool {
        self.goals.binary_search(&node).is_ok()
    }

    /// Each edge from `node` with its target, in the order that the rules gave them.
    pub fn moves(&self, node: NodeIndex) -> Vec<(EdgeIndex, NodeIndex)> {
        let edges = self.arrows.edges(node);
        let mut moves: Vec<_> = edges.map(|edge| (edge.id(), edge.target())).collect();
        moves.reverse(); // petgraph has the newest first.
        moves
    }

    /// The node that `edge` leads from, and the one that it leads to.
    pub fn ends(&self, edge: EdgeIndex) -> (NodeIndex, NodeIndex) {
        let edge = &self.arrows.raw_edges()[edge.index()];
        (edge.source(), edge.target())
    }

    /// The name of the move, if it has one.
    pub fn name(&self, edge: EdgeIndex) -> Option<Cow<'static, str>> {
        let index = *self.names.of_edge.get(edge.index())?;
        self.names.different.get(index as usize).cloned()
    }

    /// The cost of the move, if it has one.
    pub fn cost(&self, edge: EdgeIndex) -> Option<f64> {
        self.costs.get(edge.index()).copied()
    }

    /// The same shape with other goals.
    pub fn with_goals(&self, mut goals: Vec<NodeIndex>) -> Self {
        goals.sort();
        goals.dedup();
        let mut shape = self.clone();
        shape.goals = goals.into();
        shape
    }

    /// The same shape with every move turned round.
    pub fn reversed(&self) -> Self {
        let mut shape = self.clone();
        Arc::make_mut(&mut shape.arrows).reverse();
        shape.is_reversed = !self.is_reversed;
        shape
    }
}
