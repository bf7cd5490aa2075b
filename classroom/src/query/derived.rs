//! Graphs that are made from another: with every move's undo, or without its `inf` states.

use homefun::{GraphBuilder, Limits, Remoteness, Result, Solution, State, StateGraph};
use petgraph::graph::NodeIndex;

/// Adds the reverse of every move. This turns the loop-free countdown into the loopy one.
pub fn with_undo<S: State>(graph: &StateGraph<S>) -> Result<StateGraph<S>> {
    let shape = graph.shape();
    let mut both_ways = part_of(graph, &shape.nodes())?;
    for edge in shape.arrows.edge_indices() {
        let (from, to) = shape.ends(edge);
        if !shape.arrows.contains_edge(to, from) {
            let undo = shape.name(edge).map(|name| format!("undo {name}").into());
            both_ways.add_move(to, from, undo, shape.cost(edge))?;
        }
    }
    finish_like(graph, both_ways)
}

/// The part of a graph from which a goal can still be reached.
pub fn without_inf<S: State>(solution: &Solution<S>) -> Result<StateGraph<S>> {
    let graph = solution.graph();
    let mut kept = graph.shape().nodes();
    kept.retain(|node| solution.by_node()[node.index()] != Remoteness::Infinite);
    subgraph(&graph, &kept)
}

/// The graph of just these `nodes`.
pub fn subgraph<S: State>(graph: &StateGraph<S>, nodes: &[NodeIndex]) -> Result<StateGraph<S>> {
    finish_like(graph, part_of(graph, nodes)?)
}

/// These `nodes`, and the moves among them.
fn part_of<S: State>(graph: &StateGraph<S>, nodes: &[NodeIndex]) -> Result<GraphBuilder<S>> {
    // No limit is needed, as the graph is already in memory.
    let (shape, mut part) = (graph.shape(), GraphBuilder::new(Limits::states(usize::MAX)));
    let mut new_node = vec![None; graph.state_count()];
    for &node in nodes {
        new_node[node.index()] = Some(part.add_state(graph.state(node).clone())?);
    }
    for edge in shape.arrows.edge_indices() {
        let (from, to) = shape.ends(edge);
        if let (Some(from), Some(to)) = (new_node[from.index()], new_node[to.index()]) {
            part.add_move(from, to, shape.name(edge), shape.cost(edge))?;
        }
    }
    Ok(part)
}

/// The new graph, with the looks of the `old`, and whichever of its start and goals are still there.
fn finish_like<S: State>(old: &StateGraph<S>, new: GraphBuilder<S>) -> Result<StateGraph<S>> {
    let mut goals = old.goals();
    goals.retain(|goal| new.node(goal).is_some());
    let mut graph = new.finish().with_goals(&goals)?;
    graph.looks = old.looks.clone();
    let started = old.start().and_then(|start| graph.with_start(&start).ok());
    Ok(started.unwrap_or(graph))
}
