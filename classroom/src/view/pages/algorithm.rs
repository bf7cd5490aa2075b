//! Making a step-through of a built-in algorithm.

use super::discovery::record_discovery;
use super::own_run::judged_as_it_is;
use super::record::record_search;
use super::steps::Steps;
use super::stopovers::record_stopovers;
use super::story::Judged;
use crate::query::named::Named;
use crate::shortest::cost::By;
use crate::view::drawings::drawing::all_nodes;
use crate::watch::aim::{Aim, Hop};
use crate::watch::entries::{Names, read_entries};
use crate::watch::log::record;
use crate::watch::loops::{SOURCE, dijkstra, with_a_queue, with_a_stack, worklist};
use crate::watch::search::Search;
use homefun::{Error, Result, State};

/// What a step-through shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search (BFS), with a queue.
    Queue,
    /// The same loop with a stack in place of the queue, which can give wrong values.
    Stack,
    /// How the graph is found from its start or, if it has none, from its first state.
    Worklist,
    /// The least cost from every state to a goal or, forwards, from the start.
    Dijkstra,
    /// The least cost between all pairs, for up to 32 states.
    FloydWarshall,
}

pub fn steps<S: State>(search: &Search<S>, algorithm: Algorithm) -> Result<Steps> {
    let (graph, shape) = (&search.graph, search.graph.shape());
    if algorithm == Algorithm::FloydWarshall {
        // Floyd-Warshall is shown as a matrix, so the limit on a drawing's moves does not apply.
        return Ok(Steps::new(record_stopovers(graph)?));
    }
    let first = all_nodes(shape)?.first().copied();
    let aim = match algorithm {
        Algorithm::Dijkstra => search.aim(By::Cost)?,
        Algorithm::Worklist => Aim::new(shape, shape.start.or(first).as_slice(), true, By::Moves)?,
        _ => search.aim(By::Moves)?,
    };
    built_in(graph, aim, algorithm)
}

fn built_in(graph: &dyn Named, mut aim: Aim, algorithm: Algorithm) -> Result<Steps> {
    let targets = |list: &Vec<Hop>| list.iter().map(|hop| hop.to).collect();
    let priced = |list: &Vec<Hop>| list.iter().map(|hop| (hop.to, hop.cost)).collect();
    let (neighbours, sources) = (Vec::from_iter(aim.hops.iter().map(targets)), &aim.sources);
    let mut run = record(Some(SOURCE), &mut || {
        match algorithm {
            Algorithm::Stack => with_a_stack(&neighbours, sources),
            Algorithm::Worklist => worklist(&neighbours, sources),
            Algorithm::Dijkstra => dijkstra(&Vec::from_iter(aim.hops.iter().map(priced)), sources),
            _ => with_a_queue(&neighbours, sources),
        }
        None
    })?;
    let nodes = Vec::from_iter((0..neighbours.len()).map(|node| node.to_string()));
    read_entries(&mut run, &Names::new(&nodes), &aim)
        .map_err(|(_, text)| Error::unknown_state(text))?;
    let title = match algorithm {
        Algorithm::Stack => "The same search with a stack".into(),
        Algorithm::Dijkstra => "Dijkstra's algorithm".into(),
        Algorithm::Worklist => return record_discovery(graph, aim, run).map(Steps::new),
        _ => format!("The search from the {}", aim.source_word()),
    };
    aim.stops.clear(); // Ours go on to the end.
    let judged = if aim.sources.is_empty() {
        Judged::default()
    } else {
        judged_as_it_is(graph, &aim, &mut run)?
    };
    record_search(graph, aim, run, title, judged).map(Steps::new)
}
