//! The queue alone gives the search. What is added while a state is in hand is worth that state's
//! value and one move more. A table, where there is one, only overrules those values.

use super::aim::Aim;
use super::run::{Act, Event, Order, Run};
use crate::shortest::cost::Cost::{self, Finite, Infinite};
use crate::shortest::cost::{agree, stand_in_for_infinity};
use std::collections::{BTreeSet, HashMap, HashSet};

pub struct Values {
    /// What each event's entry is worth, or the value that it sets.
    pub of_event: Vec<Cost>,
    /// Where that value came from. For a take, it is an add or a set. For those, it is their take.
    pub basis: Vec<Option<usize>>,
    /// Each state's last set or, if it has none, the entry with which it was first taken.
    pub of_state: Vec<Cost>,
    /// The event that gave each state that value.
    pub origin: Vec<Option<usize>>,
}

/// The number, such as 999, that the table has for states that the search has not got to.
fn infinity(run: &Run, aim: &Aim) -> Option<Cost> {
    let first_take = run.all(Act::Take).next().unwrap_or(usize::MAX);
    let added: HashSet<usize> = run.all(Act::Add).map(|at| run.events[at].node).collect();
    let unreached = run
        .events
        .iter()
        .enumerate()
        .filter_map(|(at, event)| match event.act {
            Act::Set(value) if at < first_take || !added.contains(&event.node) => value.finite(),
            _ => None,
        });
    stand_in_for_infinity(unreached, aim.longest).map(Finite)
}

pub fn values(run: &Run, aim: &Aim) -> Values {
    let (events, count) = (&run.events, aim.right.len());
    let has_table = run.has_table();
    let (mut of_event, mut basis) = (vec![Infinite; events.len()], vec![None; events.len()]);
    let (mut of_state, mut origin) = (vec![Infinite; count], vec![None; count]);
    let (mut is_set, mut is_settled) = (vec![false; count], vec![false; count]);
    let (infinity, mut turn) = (infinity(run, aim), None::<usize>);
    // A state may wait twice. A queue or a stack says which entry leaves; otherwise the lowest does.
    let mut waiting = BTreeSet::new();
    let mut added_at = HashMap::new();
    let kind = |event: &Event| {
        if run.order == Order::Unknown {
            event.node
        } else {
            event.entry
        }
    };

    for (at, event) in events.iter().enumerate() {
        let node = event.node;
        let is_source = aim.sources.binary_search(&node).is_ok();
        match event.act {
            Act::Add => {
                let price =
                    |take: usize| aim.hop(events[take].node, node).map_or(1.0, |hop| hop.cost);
                let worth = match (event.number.filter(|_| run.order == Order::ByEnd), turn) {
                    (Some(claim), _) => Finite(claim),
                    (None, Some(take)) => of_event[take].plus(Finite(price(take))),
                    // A textbook's Dijkstra begins with every state in the queue.
                    (None, None) if has_table && !is_source => Infinite,
                    (None, None) => Finite(0.0),
                };
                (of_event[at], basis[at]) = (worth, turn);
                let rank = match (run.order, event.is_in_front) {
                    (Order::ByEnd, true) => -(at as i64),
                    (Order::ByEnd, false) => at as i64,
                    _ => worth.as_float().to_bits() as i64, // These sort as the numbers do.
                };
                waiting.insert((kind(event), rank, at));
                added_at.insert((node, worth.as_float().to_bits()), at);
            }
            Act::Take => {
                let mut alike =
                    waiting.range((kind(event), i64::MIN, 0)..(kind(event) + 1, i64::MIN, 0));
                let from_the_back = run.order == Order::ByEnd && !event.is_in_front;
                let entry = if from_the_back {
                    alike.next_back()
                } else {
                    alike.next()
                }
                .copied();
                entry.map(|entry| waiting.remove(&entry));
                (of_event[at], basis[at]) = match entry {
                    _ if is_set[node] && of_state[node] != Infinite => {
                        (of_state[node], origin[node])
                    }
                    Some((.., add)) => (of_event[add], Some(add)),
                    // The start's `add` is easily left out.
                    None if is_source => (Finite(0.0), None),
                    None => (Infinite, None),
                };
                if !std::mem::replace(&mut is_settled[node], true) {
                    (of_state[node], origin[node]) = (of_event[at], basis[at]);
                }
                turn = Some(at);
            }
            Act::Set(value) => {
                let value = if Some(value) == infinity {
                    Infinite
                } else {
                    value
                };
                (of_event[at], basis[at]) = (value, turn);
                (of_state[node], origin[node]) = (value, Some(at));
                (is_set[node], is_settled[node]) = (true, true);
                // A state may get its value as it is taken. That comes from one of its entries.
                if let Some(take) = turn.filter(|&take| events[take].node == node) {
                    if !agree(value, of_event[take]) {
                        let entry = added_at.get(&(node, value.as_float().to_bits()));
                        (of_event[take], basis[take]) = (value, Some(*entry.unwrap_or(&at)));
                    }
                    (basis[at], origin[node]) = (None, basis[take]);
                }
            }
            Act::Look => {}
        }
    }
    Values {
        of_event,
        basis,
        of_state,
        origin,
    }
}
