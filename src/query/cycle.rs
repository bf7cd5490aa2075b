//! A graph is loopy if it has a cycle. To find one, make a node on a cycle the only goal, take one
//! move away from it, and follow the shortest path back.

use super::path::{Path, best_path, edges_of, path_along};
use crate::graph::StateGraph;
use crate::store::shape::Shape;
use crate::support::state::State;
use petgraph::algo::toposort;
use petgraph::graph::NodeIndex;

// Not `is_cyclic_directed`, which recurses and overflows the stack on a long chain.
pub fn node_on_a_cycle(shape: &Shape) -> Option<NodeIndex> {
    let cycle = toposort(&*shape.arrows, None).err()?;
    Some(cycle.node_id())
}

pub fn cycle<S: State>(graph: &StateGraph<S>) -> Option<Path<S>> {
    let home = node_on_a_cycle(&graph.shape)?;
    let mut homeward = graph.clone();
    homeward.shape.set_goals(vec![home]);
    let solution = homeward.solve();
    let ways_out = graph.shape.moves(home).into_iter();
    let (out, next) = ways_out.min_by_key(|(_, to)| solution.remoteness[to.index()])?;
    let back = best_path(&solution, &graph.state(next), u32::MAX).ok()??;
    let mut edges = vec![out];
    edges.extend(edges_of(graph, &back).ok()?);
    Some(path_along(graph, home, &edges))
}
