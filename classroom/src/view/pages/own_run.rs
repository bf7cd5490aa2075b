//! From a run of the user's own search to its step-through: read it, judge it, and then show it.

use super::excerpt::{Shown, excerpt};
use super::record::record_search;
use super::steps::Steps;
use super::story::Judged;
use crate::query::derived::subgraph;
use crate::query::named::Named;
use crate::shortest::cost::By;
use crate::support::text::shortened;
use crate::view::labels::isolated;
use crate::watch::aim::Aim;
use crate::watch::entries::{Names, read_entries};
use crate::watch::judge::{Verdict, is_right, judge};
use crate::watch::log::record;
use crate::watch::run::{Act, List, Order, Outcome, Run};
use crate::watch::search::Search;
use crate::watch::slips::slip;
use homefun::text::{counted, grouped};
use homefun::{Error, Result, State};
use petgraph::graph::NodeIndex;
use std::collections::HashSet;

/// `own` runs the search, and returns its error if it has one.
pub fn watch<S: State>(
    search: &Search<S>,
    own: &mut dyn FnMut() -> Option<String>,
) -> Result<Steps> {
    let keys = search.keys();
    if HashSet::<_>::from_iter(&keys).len() < keys.len() {
        let fault = "two states are written alike by {:?}, so a search of them cannot be watched; derive Debug";
        return Err(Error::bad_input(fault));
    }
    let mut run = record(None, own)?;
    let implied = if run.order == Order::Ranked {
        By::Cost
    } else {
        By::Moves
    };
    let aim = search.aim(search.by.unwrap_or(implied))?;
    read_entries(&mut run, &Names::new(&keys), &aim).map_err(|(event, text)| {
        let text = shortened(&text, 80);
        Error::unknown_state(match event.act {
            Act::Set(_) => {
                format!("{text} has a value in the table, but is not a state of this graph")
            }
            _ => {
                format!("{text} is in the queue, but is not a state of this graph, and holds none")
            }
        })
    })?;
    steps_of_run(search, aim, run)
}

/// The step-through of a run whose entries have been read.
pub fn steps_of_run<S: State>(search: &Search<S>, aim: Aim, mut run: Run) -> Result<Steps> {
    let graph = &search.graph;
    let mut judged = judged(graph, &aim, &mut run)?;
    let (shown, nodes) = excerpt(&mut run, &mut judged.verdict, graph.shape());
    let title = format!("Your search from the {}", aim.source_word());
    if shown == Shown::Whole {
        return record_search(graph, aim, run, title, judged).map(Steps::new);
    }
    let part = subgraph(graph, &nodes)?;
    let place = |&node: &usize| {
        nodes
            .binary_search(&NodeIndex::new(node))
            .ok()
            .map(NodeIndex::new)
    };
    let sources = Vec::from_iter(aim.sources.iter().filter_map(place));
    let mut part_aim = Aim::new(part.shape(), &sources, aim.is_forward, aim.by)?;
    part_aim.right = nodes.iter().map(|node| aim.right[node.index()]).collect();
    judged.shown = shown;
    record_search(&part, part_aim, run, title, judged).map(Steps::new)
}

fn judged(graph: &dyn Named, aim: &Aim, run: &mut Run) -> Result<Judged> {
    let slip = match is_right(run, aim) {
        true => None,
        false => match slip(run, aim, graph.shape()) {
            None => check_beginning(run, aim, graph).map(|()| None)?,
            found => found,
        },
    };
    let mut judged = judged_as_it_is(graph, aim, run)?;
    if let (Some(fault), Some(slip)) = (&mut judged.verdict.fault, slip) {
        fault.slip = slip;
    }
    let has_claims =
        run.order == Order::ByEnd && run.events.iter().any(|event| event.number.is_some());
    if !run.has_table() && !has_claims {
        let counts_moves = aim.by == By::Moves && !graph.shape().costs.is_empty();
        let how = if counts_moves {
            "by counting moves, and not costs"
        } else {
            "from its queue"
        };
        judged.notes.push(format!(
            "the run shows no values, so they were worked out {how}"
        ));
    }
    if let Outcome::Failed(error) = &run.outcome {
        judged
            .notes
            .push(format!("the search returns an error: {error}"));
    }
    judged.is_foreign = true;
    Ok(judged)
}

/// With no table and no state in hand, there is nothing to tell what an entry is worth.
fn check_beginning(run: &Run, aim: &Aim, graph: &dyn Named) -> Result<()> {
    let set_up = run.events.iter().take_while(|event| event.act != Act::Take);
    let is_next = |node| {
        !aim.sources.contains(&node)
            && aim
                .sources
                .iter()
                .any(|&source| aim.hop(source, node).is_some())
    };
    let has_table = run.has_table();
    match set_up
        .map(|event| event.node)
        .find(|&node| !has_table && is_next(node))
    {
        None => Ok(()),
        Some(node) => Err(Error::bad_input(format!(
            "{} joins the queue before any state is taken, but the search begins at the {}; \
             begin each turn by taking a state off, or show the table too",
            shortened(&graph.name(NodeIndex::new(node)), 80),
            aim.source_word()
        ))),
    }
}

/// The verdict on any run, and what to say of it if it is right.
pub fn judged_as_it_is(graph: &dyn Named, aim: &Aim, run: &mut Run) -> Result<Judged> {
    let name = |node| isolated(&shortened(&graph.name(NodeIndex::new(node)), 200));
    let verdict = judge(run, aim, &name)?;
    let Verdict {
        answer, disorder, ..
    } = verdict;
    let taken = HashSet::<_>::from_iter(run.all(Act::Take).map(|at| run.events[at].node)).len();
    let found = answer.map(|(goal, value)| {
        let (taken, all) = (grouped(taken), counted(aim.right.len(), "state"));
        format!(
            "{} is found at {} {value}, which is the least, after taking {taken} of the {all}",
            name(goal),
            aim.measure()
        )
    });
    let remark = disorder.map(|(farther, nearer)| {
        let excuse = if answer.is_some() && run.list == List::PriorityQueue {
            ", as A* may do"
        } else {
            ""
        };
        format!(
            "{} was taken before {}, which is nearer{excuse}",
            name(farther),
            name(nearer)
        )
    });
    Ok(Judged {
        verdict,
        found,
        remark,
        notes: Vec::new(),
        is_foreign: false,
        shown: Shown::Whole,
    })
}
