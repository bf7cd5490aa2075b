//! A graph without its states. Searches and views work on this, so they compile once, and not
//! again in every notebook cell that has a new type of state.

use super::details::Details;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;
use std::sync::Arc;

#[derive(Clone)]
pub struct Shape {
    pub arrows: Arc<DiGraph<(), ()>>,
    pub details: Arc<Details>,
    pub start: Option<NodeIndex>,
    /// In ascending order, without repeats.
    pub goals: Vec<NodeIndex>,
    /// Whether every move has been turned round.
    pub reversed: bool,
}

impl Shape {
    pub fn nodes(&self) -> Vec<NodeIndex> {
        self.arrows.node_indices().collect()
    }

    pub fn is_goal(&self, node: NodeIndex) -> bool {
        self.goals.binary_search(&node).is_ok()
    }

    pub fn set_goals(&mut self, goals: Vec<NodeIndex>) {
        self.goals = goals;
        self.goals.sort();
        self.goals.dedup();
    }

    pub fn ends(&self, edge: EdgeIndex) -> (NodeIndex, NodeIndex) {
        let edge = &self.arrows.raw_edges()[edge.index()];
        (edge.source(), edge.target())
    }

    /// The moves from `node` in the order that the rules gave them; petgraph has the newest first.
    pub fn moves(&self, node: NodeIndex) -> Vec<(EdgeIndex, NodeIndex)> {
        let edges = self.arrows.edges(node);
        let mut moves: Vec<_> = edges.map(|edge| (edge.id(), edge.target())).collect();
        moves.reverse();
        moves
    }

    /// A search forwards from `source` is a search backwards over this.
    pub fn towards(&self, source: NodeIndex) -> Self {
        let mut shape = self.turned_round();
        shape.set_goals(vec![source]);
        shape
    }

    pub fn turned_round(&self) -> Self {
        let mut shape = self.clone();
        Arc::make_mut(&mut shape.arrows).reverse();
        shape.reversed = !self.reversed;
        shape
    }
}
