//! Making a step-through, from a built-in algorithm or from a run of the user's own search.

use super::discovery::record_discovery;
use super::record::record_search;
use super::steps::Steps;
use super::stopovers::record_stopovers;
use crate::query::named::Named;
use crate::shortest::cost::By;
use crate::view::drawings::drawing::all_nodes;
use crate::watch::aim::{Aim, Hop};
use crate::watch::judge::check_turns;
use crate::watch::log::record;
use crate::watch::loops::{SOURCE, dijkstra, with_a_queue, with_a_stack, worklist};
use crate::watch::run::{List, Run};
use crate::watch::search::Search;
use homefun::{Result, State};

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
        Algorithm::Worklist => Aim::new(shape, shape.start.or(first), By::Moves, None)?,
        _ => search.aim(By::Moves)?,
    };
    built_in(graph, aim, algorithm)
}

fn built_in(graph: &dyn Named, aim: Aim, algorithm: Algorithm) -> Result<Steps> {
    let (neighbours, sources) = (aim.neighbours(), &aim.sources);
    let priced = |list: &Vec<Hop>| list.iter().map(|hop| (hop.to, hop.cost)).collect();
    let mut search = || match algorithm {
        Algorithm::Stack => with_a_stack(&neighbours, sources),
        Algorithm::Worklist => worklist(&neighbours, sources),
        Algorithm::Dijkstra => dijkstra(&Vec::from_iter(aim.hops.iter().map(priced)), sources),
        _ => with_a_queue(&neighbours, sources),
    };
    let keys = (0..neighbours.len()).map(|node| node.to_string()).collect();
    let run = record(keys, neighbours.clone(), Some(SOURCE), &mut search)?;
    let title = match algorithm {
        Algorithm::Stack => "The same search with a stack".into(),
        Algorithm::Dijkstra => "Dijkstra's algorithm".into(),
        Algorithm::Worklist => return record_discovery(graph, aim, run).map(Steps::new),
        _ => format!("The search from the {}", aim.source_word()),
    };
    record_search(graph, aim, run, title, false).map(Steps::new)
}

pub fn watch<S: State>(search: &Search<S>, own: &mut dyn FnMut()) -> Result<Steps> {
    all_nodes(search.graph.shape())?;
    let run = record(
        search.keys(),
        search.aim(By::Moves)?.neighbours(),
        None,
        own,
    )?;
    let by = if run.list == List::PriorityQueue {
        By::Cost
    } else {
        By::Moves
    };
    steps_of_run(search, search.by.unwrap_or(by), run)
}

/// The step-through of a user's run, checked against the right answers.
pub fn steps_of_run<S: State>(search: &Search<S>, by: By, mut run: Run) -> Result<Steps> {
    let aim = search.aim(by)?;
    check_turns(&run, &aim)?;
    if by == By::Cost && !run.is_unsorted {
        run.list = List::PriorityQueue;
    }
    let title = format!("Your search from the {}", aim.source_word());
    record_search(&search.graph, aim, run, title, true).map(Steps::new)
}
