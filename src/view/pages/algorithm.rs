//! The algorithms that can be stepped through.

use super::steps::Steps;

use crate::query::named::Named;
use crate::support::error::Result;

/// What a step-through shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// The search from the goals, breadth first.
    Queue,
    /// The same search with a stack, which can go wrong.
    Stack,
    /// How the graph is found from its start.
    Worklist,
    /// The least cost from every state to a goal.
    Dijkstra,
    /// The least cost between all pairs, for up to 32 states.
    FloydWarshall,
}

pub fn steps(graph: &dyn Named, algorithm: Algorithm) -> Result<Steps> {
    Ok(Steps::new(match algorithm {
        Algorithm::Queue => super::search_steps::record(graph, false)?,
        Algorithm::Stack => super::search_steps::record(graph, true)?,
        Algorithm::Worklist => super::worklist_steps::record(graph)?,
        Algorithm::Dijkstra => super::dijkstra_steps::record(graph)?,
        Algorithm::FloydWarshall => super::floyd_warshall_steps::record(graph)?,
    }))
}
