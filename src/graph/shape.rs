//! A graph without its states. Searches and views work on this, so they compile once, and not
//! again in every notebook cell that has a new type of state.

use super::Details;
use crate::text::{printable, sort_key};
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Shape {
    pub arrows: Arc<DiGraph<(), ()>>,
    pub details: Arc<Details>,
    pub start: Option<NodeIndex>,
    /// In ascending order, without repeats.
    pub goals: Vec<NodeIndex>,
    /// How many nodes the worklist began with; it discovered the rest.
    pub listed: usize,
    /// Lets a graph and its reverse be drawn with their nodes in the same places.
    pub reversed: bool,
}

impl Shape {
    pub fn arrows(&self) -> &DiGraph<(), ()> {
        &self.arrows
    }

    pub fn is_goal(&self, node: NodeIndex) -> bool {
        self.goals.binary_search(&node).is_ok()
    }

    pub fn ends(&self, edge: EdgeIndex) -> (NodeIndex, NodeIndex) {
        let edge = &self.arrows().raw_edges()[edge.index()];
        (edge.source(), edge.target())
    }

    /// The moves from `node` in the order that the rules gave them; petgraph has the newest first.
    pub fn moves(&self, node: NodeIndex) -> Vec<(EdgeIndex, NodeIndex)> {
        let mut moves: Vec<_> = self
            .arrows()
            .edges(node)
            .map(|e| (e.id(), e.target()))
            .collect();
        moves.reverse();
        moves
    }
}

/// All that a view needs of a graph: its shape, and what to call each node.
pub(crate) trait Named {
    fn shape(&self) -> &Shape;

    fn exact_name(&self, node: NodeIndex) -> String;

    fn name(&self, node: NodeIndex) -> String {
        printable(self.exact_name(node))
    }

    /// The nodes in descending order of name, with numbers compared as numbers.
    fn table_order(&self) -> Vec<NodeIndex> {
        let mut nodes: Vec<_> = self.shape().arrows().node_indices().collect();
        nodes.sort_by_cached_key(|&node| {
            let name = self.exact_name(node);
            std::cmp::Reverse((sort_key(&name), name))
        });
        nodes
    }
}
