//! A graph is loopy if it has a cycle. To show one, make a node on it the goal, step off it, and
//! take the best path back.

use super::descend;
use crate::{Path, State, StateGraph, graph::Shape, remoteness::search};
use petgraph::{algo::toposort, graph::EdgeIndex, graph::NodeIndex};

impl<S: State> StateGraph<S> {
    /// Whether some state can be left and reached again.
    pub fn is_loopy(&self) -> bool {
        node_on_a_cycle(&self.shape).is_some()
    }

    /// A path that ends where it began, or `None` if the graph is loop-free.
    pub fn cycle(&self) -> Option<Path<S>> {
        let node = node_on_a_cycle(&self.shape)?;
        Some(self.path_along(node, &round_trip(&self.shape, node)?))
    }
}

// Not `is_cyclic_directed`, which recurses and overflows the stack on a long chain.
fn node_on_a_cycle(shape: &Shape) -> Option<NodeIndex> {
    toposort(shape.arrows(), None)
        .err()
        .map(|cycle| cycle.node_id())
}

fn round_trip(shape: &Shape, home: NodeIndex) -> Option<Vec<EdgeIndex>> {
    let remoteness = search(shape.arrows(), &[home], |_, _, _| ());
    let (out, next) = shape
        .moves(home)
        .into_iter()
        .min_by_key(|(_, to)| remoteness[to.index()])?;
    Some([vec![out], descend(shape, &remoteness, next, &|_| true)?].concat())
}
