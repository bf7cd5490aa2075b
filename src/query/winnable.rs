//! The part of a graph from which a goal can still be reached.

use crate::graph::StateGraph;
use crate::remoteness::Remoteness::Infinite;
use crate::solution::Solution;
use crate::store::builder::Builder;
use crate::store::unique::Unique;
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::state::State;
use petgraph::graph::NodeIndex;
use std::sync::Arc;

pub fn without_inf<S: State>(solution: &Solution<S>) -> Result<StateGraph<S>> {
    let (graph, shape) = (&solution.graph, &solution.graph.shape);
    let mut kept = shape.nodes();
    kept.retain(|node| solution.remoteness[node.index()] != Infinite);
    let new_node = |node: NodeIndex| kept.binary_search(&node).ok().map(NodeIndex::new);

    let mut part = Builder::new(Limits::states(usize::MAX));
    for &node in &kept {
        part.add_state(graph.state(node))?;
    }
    for edge in shape.arrows.edge_indices() {
        let (from, to) = shape.ends(edge);
        if let (Some(from), Some(to)) = (new_node(from), new_node(to)) {
            let name = shape.details.name(edge).cloned();
            part.link(from, to, name, shape.details.cost(edge))?;
        }
    }
    part.start = shape.start.and_then(new_node);
    part.goals = shape
        .goals
        .iter()
        .filter_map(|&goal| new_node(goal))
        .collect();
    part.looks = graph.states.looks.clone();
    if let Some(labels) = &mut part.looks.saved_labels {
        let mut kept_labels = Unique::default();
        for node in &kept {
            kept_labels.insert(labels[node.index()].clone());
        }
        *labels = Arc::new(kept_labels);
    }
    let (states, shape) = part.finish();
    Ok(StateGraph { states, shape })
}
