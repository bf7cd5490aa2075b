//! Judging has no picture's limits, so a run may be more than a page can show. Then the page has
//! the states that the run touched or, if those are too many, a few turns round the one that matters.

use super::turns::turns;
use crate::view::drawings::scene::check_size;
use crate::watch::judge::Verdict;
use crate::watch::log::MOST_SHOWN_EVENTS;
use crate::watch::run::{Act, Event, Run};
use homefun::Shape;
use homefun::text::{counted, grouped};
use petgraph::graph::NodeIndex;
use std::collections::{BTreeSet, HashMap};

const MOST_TURNS: usize = 1000;
/// How many turns are shown on each side of the one that matters.
const TURNS_AROUND: usize = 2;
/// So few states are still drawn as boards.
const MOST_STATES_AROUND: usize = 16;

/// How much of a run its page shows.
#[derive(Clone, Default, PartialEq)]
pub enum Shown {
    #[default]
    Whole,
    /// Every turn, and this sentence on the states that are drawn.
    Touched(String),
    /// Some turns, and this sentence on which.
    Turns(String),
}

/// Cuts `run` and `verdict` down to what can be shown. Unless that is the whole, it returns the
/// nodes that are left, and the events and the verdict then go by a node's place among those.
pub fn excerpt(run: &mut Run, verdict: &mut Verdict, shape: &Shape) -> (Shown, Vec<NodeIndex>) {
    let count = shape.arrows.node_count();
    let is_short = run.events.len() <= MOST_SHOWN_EVENTS + count
        && turns(&run.events, count).len() <= MOST_TURNS;
    if is_short && check_size(count, shape.arrows.edge_count()).is_ok() {
        return (Shown::Whole, Vec::new());
    }
    let pointed_at = verdict.fault.iter().map(|fault| fault.node);
    let needed = Vec::from_iter(pointed_at.chain(verdict.answer.map(|(goal, _)| goal)));
    let mut nodes: BTreeSet<usize> = touched(&run.events).chain(needed.clone()).collect();
    let onward = nodes
        .iter()
        .flat_map(|&node| shape.arrows.neighbors(NodeIndex::new(node)));
    let move_count = onward.filter(|next| nodes.contains(&next.index())).count();

    let mut kept = Vec::from_iter(0..run.events.len());
    let shown = if is_short && check_size(nodes.len(), move_count).is_ok() {
        let states = counted(nodes.len(), "state");
        Shown::Touched(format!(
            "Only the {states} that the run touched are drawn, of {}.",
            grouped(count)
        ))
    } else {
        let takes = Vec::from_iter(run.all(Act::Take));
        let centre = verdict
            .fault
            .as_ref()
            .map_or(run.events.len(), |fault| fault.event);
        let turn = takes.partition_point(|&take| take <= centre);
        let (first, last) = (
            turn.saturating_sub(TURNS_AROUND).max(1),
            takes.len().min(turn + TURNS_AROUND),
        );
        let take = |turn: usize| takes.get(turn - 1).copied().unwrap_or(run.events.len());
        let (begin, end) = (take(first), take(last + 1));
        let in_hand = (first..=last).map(|turn| run.events[take(turn)].node);
        nodes = in_hand.chain(needed).collect();
        let (before, after) = run.events[..end].split_at(take(turn.max(1)));
        for node in touched(after).chain(touched(&before[begin..])) {
            if nodes.len() < MOST_STATES_AROUND {
                nodes.insert(node);
            }
        }
        kept = still_in_force(&mut run.events[..begin], &nodes);
        kept.extend((begin..end).take(MOST_SHOWN_EVENTS));
        let [first, last, all] = [first, last, takes.len()].map(grouped);
        Shown::Turns(format!(
            "This run is too large to show whole. These are its turns {first} to {last}, of {all}, and only the states near them."
        ))
    };

    let place: HashMap<usize, usize> = nodes.iter().copied().zip(0..).collect();
    kept.retain(|&at| place.contains_key(&run.events[at].node));
    let moved = |&at: &usize| Event {
        node: place[&run.events[at].node],
        ..run.events[at]
    };
    run.events = kept.iter().map(moved).collect();
    if let Some(fault) = &mut verdict.fault {
        (fault.event, fault.node) = (
            kept.partition_point(|&at| at <= fault.event)
                .saturating_sub(1),
            place[&fault.node],
        );
    }
    verdict.answer = verdict.answer.map(|(goal, value)| (place[&goal], value));
    (shown, nodes.into_iter().map(NodeIndex::new).collect())
}

fn touched(events: &[Event]) -> impl Iterator<Item = usize> {
    let touches = |event: &&Event| {
        matches!(event.act, Act::Add | Act::Take) || event.value.finite().is_some()
    };
    events.iter().filter(touches).map(|event| event.node)
}

/// Of the `events` before the excerpt, those that give `nodes` their last values and the entries
/// that still wait. A take among them is turned into a set, so that it is not told as a turn.
fn still_in_force(events: &mut [Event], nodes: &BTreeSet<usize>) -> Vec<usize> {
    let (mut values, mut entries) = (HashMap::new(), HashMap::new());
    for (at, event) in events
        .iter_mut()
        .enumerate()
        .filter(|(_, event)| nodes.contains(&event.node))
    {
        match event.act {
            Act::Add => drop(entries.insert(event.node, at)),
            Act::Set(_) => drop(values.insert(event.node, at)),
            Act::Take => {
                entries.remove(&event.node);
                values.entry(event.node).or_insert(at);
                event.act = Act::Set(event.value);
            }
            Act::Look => {}
        }
    }
    BTreeSet::from_iter(values.into_values().chain(entries.into_values()))
        .into_iter()
        .collect()
}
