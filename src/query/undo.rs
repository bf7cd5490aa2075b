//! Adding the reverse of every move. This turns the loop-free countdown into the loopy one.

use crate::graph::StateGraph;
use crate::store::builder::Builder;
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::state::State;

pub fn with_undo<S: State>(graph: &StateGraph<S>) -> Result<StateGraph<S>> {
    let shape = &graph.shape;
    // No limit is needed: the graph is already in memory, and this at most doubles its moves.
    let mut both_ways = Builder::new(Limits::states(usize::MAX));
    for state in graph.states() {
        both_ways.add_state(state)?;
    }
    let details = |edge| (shape.details.name(edge), shape.details.cost(edge));
    for edge in shape.arrows.edge_indices() {
        let ((from, to), (name, cost)) = (shape.ends(edge), details(edge));
        both_ways.link(from, to, name.cloned(), cost)?;
    }
    for edge in shape.arrows.edge_indices() {
        let ((from, to), (name, cost)) = (shape.ends(edge), details(edge));
        if !shape.arrows.contains_edge(to, from) {
            let undo = name.map(|name| format!("undo {name}").into());
            both_ways.link(to, from, undo, cost)?;
        }
    }
    both_ways.start = shape.start;
    both_ways.goals = shape.goals.clone();
    let (_, shape) = both_ways.finish();
    let states = graph.states.clone();
    Ok(StateGraph { states, shape })
}
