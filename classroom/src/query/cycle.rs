//! A graph is loopy if it has a cycle. To find one, make a node on a cycle the only goal, take one
//! move away from it, and follow the shortest path back.

use super::path::edges_of;
use homefun::{Path, Shape, State, StateGraph};
use petgraph::algo::toposort;
use petgraph::graph::NodeIndex;

// Not `is_cyclic_directed`, which recurses and overflows the stack on a long chain.
pub fn node_on_a_cycle(shape: &Shape) -> Option<NodeIndex> {
    let cycle = toposort(&*shape.arrows, None).err()?;
    Some(cycle.node_id())
}

pub fn cycle<S: State>(graph: &StateGraph<S>) -> Option<Path<S>> {
    let home = node_on_a_cycle(graph.shape())?;
    let solution = graph.with_goals(&[graph.state(home).clone()]).ok()?.solve();
    let ways_out = graph.shape().moves(home).into_iter();
    let (out, next) = ways_out.min_by_key(|(_, to)| solution.by_node()[to.index()])?;
    let back = solution.best_path(graph.state(next)).ok()??;
    let mut edges = vec![out];
    edges.extend(edges_of(graph, &back).ok()?);
    Some(graph.path_along(home, &edges))
}
