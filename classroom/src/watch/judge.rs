//! "Wrong" means that the answer is wrong. A search is judged by what it found, and its steps only
//! explain why.

use super::aim::Aim;
use super::cause::explain;
use super::run::{Act, MOST_BYTES, MOST_EVENTS, Order, Outcome, Run};
use super::values::{Values, values};
use crate::shortest::cost::Cost::{self, Finite, Infinite};
use crate::shortest::cost::{By, agree};
use crate::support::message::Message;
use crate::support::text::shortened;
use homefun::text::grouped;
use homefun::{Error, Result};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Verdict {
    pub fault: Option<Fault>,
    /// If the search stopped at a goal: that goal, and the value found for it.
    pub answer: Option<(usize, Cost)>,
    /// A state that was taken just before a nearer one, and that one.
    pub disorder: Option<(usize, usize)>,
}

#[derive(Clone)]
pub struct Fault {
    /// The earliest event that led to it, and the state to point at there.
    pub event: usize,
    pub node: usize,
    /// The explanation for the student, which begins with the name of a state.
    pub why: String,
    /// Any slip in the set-up that explains it, as a further sentence.
    pub slip: Message,
}

/// The state in hand, and the first add that is not one move on from it. To stay put is no move.
fn illegal_add(run: &Run, aim: &Aim) -> Option<(usize, usize)> {
    let mut in_hand = None;
    run.events.iter().enumerate().find_map(|(at, event)| {
        if event.act == Act::Take {
            in_hand = Some(event.node);
        }
        let from = in_hand.filter(|&from| event.act == Act::Add && from != event.node)?;
        aim.hop(from, event.node).is_none().then_some((from, at))
    })
}

/// A search may stop as soon as it takes a goal, or while it holds a state that has a move to one.
/// Once it has shown that goal, it may first finish its layer: the states that are as near.
fn answer(run: &Run, aim: &Aim, values: &Values) -> Option<(usize, Cost)> {
    let takes = Vec::from_iter(run.all(Act::Take));
    let &last = takes.last().filter(|_| run.outcome == Outcome::Finished)?;
    let is_earlier =
        |&at: &usize| aim.right[run.events[at].node] != aim.right[run.events[last].node];
    let (earlier, layer) =
        takes.split_at(takes.iter().rposition(is_earlier).map_or(0, |at| at + 1));
    let is_goal = |node: &usize| aim.stops.binary_search(node).is_ok();
    let goal_in = |takes: &[usize]| takes.iter().map(|&at| run.events[at].node).find(is_goal);
    if goal_in(earlier).is_some() {
        return None;
    } else if let Some(goal) = goal_in(layer) {
        return Some((goal, values.of_state[goal]));
    }
    let mut found = Vec::new();
    for &take in layer {
        let turn = (take + 1..run.events.len()).take_while(|&at| run.events[at].act != Act::Take);
        let added = turn.filter(|&at| run.events[at].act == Act::Add);
        let hops = aim.hops[run.events[take].node].iter();
        for hop in hops.filter(|hop| is_goal(&hop.to)) {
            let entry = added.clone().filter(|&at| run.events[at].node == hop.to);
            let value = match (values.of_state[hop.to], entry.last()) {
                (Infinite, Some(entry)) => values.of_event[entry],
                (Infinite, None) if take == last => values.of_event[take].plus(Finite(hop.cost)),
                (Infinite, None) => continue,
                (value, _) => value,
            };
            found.push((hop.to, value));
        }
    }
    found
        .into_iter()
        .min_by(|one, other| one.1.as_float().total_cmp(&other.1.as_float()))
}

/// The answer of a search that stopped at a goal, and the nearest state whose value is wrong.
fn mark(run: &Run, aim: &Aim, values: &Values) -> (Option<(usize, Cost)>, Option<usize>) {
    let nearer = |&one: &usize, &other: &usize| {
        aim.right[one]
            .as_float()
            .total_cmp(&aim.right[other].as_float())
    };
    let is_wrong = |&node: &usize| !agree(values.of_state[node], aim.right[node]);
    let wrong = (0..aim.right.len()).filter(is_wrong).min_by(nearer);
    let Some((goal, value)) = answer(run, aim, values) else {
        return (None, wrong);
    };
    let nearest = aim.stops.iter().copied().min_by(nearer).unwrap_or(goal);
    let missed = [goal, nearest]
        .into_iter()
        .find(|&goal| !agree(value, aim.right[goal]));
    let last = run.all(Act::Take).next_back();
    let ends_on_it = last.is_some_and(|at| run.events[at].node == goal);
    if wrong.is_none() && !ends_on_it {
        return (None, None); // Its whole table is right.
    }
    (Some((goal, value)), missed)
}

pub fn is_right(run: &Run, aim: &Aim) -> bool {
    let is_whole = matches!(run.outcome, Outcome::Finished | Outcome::Failed(_));
    is_whole && illegal_add(run, aim).is_none() && mark(run, aim, &values(run, aim)).1.is_none()
}

/// A* takes states out of order on purpose, so priorities that never fall are order enough.
fn disorder(run: &Run, aim: &Aim) -> Option<(usize, usize)> {
    let mut taken = HashSet::new();
    let takes = run.all(Act::Take).map(|at| run.events[at]);
    let firsts = Vec::from_iter(takes.filter(|event| taken.insert(event.node)));
    let priorities: Option<Vec<f64>> = firsts.iter().map(|event| event.number).collect();
    if run.order == Order::Ranked && priorities.is_some_and(|all| all.is_sorted()) {
        return None;
    }
    let mut pairs = firsts.windows(2).map(|pair| (pair[0].node, pair[1].node));
    pairs.find(|&(one, next)| {
        aim.right[one] > aim.right[next] && !agree(aim.right[one], aim.right[next])
    })
}

/// For a run that passed a limit: the state that it took most often, unless it was still finding
/// new states or lower values after the first hundredth of its events.
fn repeated(run: &Run, values: &Values) -> Option<(usize, usize)> {
    let (mut least, mut times, mut last_news) = (HashMap::new(), HashMap::new(), 0);
    for (at, event) in run.events.iter().enumerate() {
        let value = values.of_event[at];
        if event.act != Act::Look && least.get(&event.node).is_none_or(|&least| value < least) {
            least.insert(event.node, value);
            last_news = at;
        }
        *times.entry(event.node).or_insert(0) += usize::from(event.act == Act::Take);
    }
    let most = times.into_iter().max_by_key(|&(node, times)| (times, node));
    most.filter(|_| last_news < run.events.len() / 100)
}

/// Judges `run`, and leaves it ready to be told: with its values, and cut at an illegal move.
pub fn judge(run: &mut Run, aim: &Aim, name: &dyn Fn(usize) -> String) -> Result<Verdict> {
    let (values, disorder) = (values(run, aim), disorder(run, aim));
    let (answer, wrong) = mark(run, aim, &values);
    for (event, &value) in run.events.iter_mut().zip(&values.of_event) {
        event.value = value;
        if let Act::Set(stored) = &mut event.act {
            *stored = value;
        }
    }
    run.name_the_list(aim.by == By::Cost && disorder.is_none());

    let last_take = run.all(Act::Take).next_back();
    let has_broken = matches!(
        run.outcome,
        Outcome::Idle | Outcome::Panicked(_) | Outcome::Failed(_)
    );
    let Some(last) = last_take.or(run.events.len().checked_sub(1).filter(|_| has_broken)) else {
        return Err(Error::bad_input(match &run.outcome {
            Outcome::Panicked(why) | Outcome::Failed(why) => format!("the search failed before it began: {why}"),
            _ => "this search never takes a state off its queue, so it has no turns to judge. A trace needs lines such as 'add 0' and 'take 0'".into(),
        }));
    };
    let (in_hand, list) = (run.events[last].node, run.list);
    let fault = |event, node, why| Fault {
        event,
        node,
        why,
        slip: Message::default(),
    };
    let broken = |how: String| {
        fault(
            last,
            in_hand,
            format!(
                "{} is the last state that the search gets to{how}.",
                name(in_hand)
            ),
        )
    };
    let joins =
        |state: &str, from| format!("{state} joins the {list} when {} is taken, but", name(from));

    let has_a_way = aim.stops.iter().any(|&goal| aim.right[goal] != Infinite);
    let fault = match (illegal_add(run, aim), &run.outcome) {
        (Some((from, at)), _) => {
            let node = run.events[at].node;
            let why = format!(
                "{} it {}.",
                joins(&name(node), from),
                aim.is_no_neighbour(&name(from))
            );
            run.events.truncate(at + 1);
            run.outcome = Outcome::Strayed(name(node));
            Some(fault(at, node, why))
        }
        (_, Outcome::Strayed(text)) => {
            let why = format!(
                "{} it is not a state of this graph.",
                joins(&shortened(text, 80), in_hand)
            );
            Some(fault(last, in_hand, why))
        }
        (_, Outcome::Panicked(message)) => Some(broken(format!(", as it panics: {message}"))),
        (_, Outcome::Idle) => Some(broken(
            ": it never takes another. The run does not seem to end, and is cut".into(),
        )),
        (_, Outcome::Cut) => {
            let (node, times) = repeated(run, &values).ok_or_else(past_the_limit)?;
            let first = run
                .all(Act::Take)
                .find(|&at| run.events[at].node == node)
                .unwrap_or(0);
            let again = run
                .all(Act::Add)
                .find(|&at| at > first && run.events[at].node == node);
            let why = format!(
                "{} is taken {} times. The run does not seem to end, and is cut.",
                name(node),
                grouped(times)
            );
            Some(fault(again.unwrap_or(last), node, why))
        }
        (_, Outcome::Failed(error)) if wrong.is_none() && has_a_way => Some(broken(format!(
            ". There is a way to the goal, but it returns an error: {error}"
        ))),
        (_, outcome) => wrong.map(|wrong| {
            let (event, node, why) = explain(run, aim, &values, name, wrong, answer);
            match outcome {
                Outcome::Failed(error) if event >= last || last_take.is_none() => {
                    broken(format!(", as it returns an error: {error}"))
                }
                Outcome::Failed(error) => fault(
                    event,
                    node,
                    format!("{why} The search returns an error: {error}."),
                ),
                _ => fault(event, node, why),
            }
        }),
    };
    Ok(Verdict {
        fault,
        answer,
        disorder,
    })
}

fn past_the_limit() -> Error {
    Error::limit(format!(
        "this run was still getting somewhere when it passed the limit of {} events or {} MiB of text, \
         so it has no verdict; try it on a smaller puzzle",
        grouped(MOST_EVENTS),
        MOST_BYTES >> 20
    ))
}
