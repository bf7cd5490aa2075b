//! From a wrong value back to the earliest step that led to it. Two ways are looked along: the one
//! by which the state got its value, and a best one, by which it should have.

use super::aim::Aim;
use super::run::{Act, List, Run};
use super::values::Values;
use crate::shortest::cost::Cost::{self, Finite, Infinite};
use crate::shortest::cost::agree;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

/// An event, the state to point at there, and what went wrong.
type Cause = (usize, usize, String);

struct Inquiry<'a> {
    run: &'a Run,
    aim: &'a Aim,
    values: &'a Values,
    name: &'a dyn Fn(usize) -> String,
    /// When each state was first in hand with its right value. `usize::MAX` if it never was.
    done_at: Vec<usize>,
}

/// Why the state `wrong` is wrong. `answer` is the goal that the search stopped at, and its value.
pub fn explain(
    run: &Run,
    aim: &Aim,
    values: &Values,
    name: &dyn Fn(usize) -> String,
    wrong: usize,
    answer: Option<(usize, Cost)>,
) -> Cause {
    let mut done_at = vec![usize::MAX; aim.right.len()];
    for at in run.all(Act::Take).rev() {
        let event = run.events[at];
        if agree(event.value, aim.right[event.node]) {
            done_at[event.node] = at;
        }
    }
    let inquiry = Inquiry {
        run,
        aim,
        values,
        name,
        done_at,
    };
    let last = run.all(Act::Take).next_back().unwrap_or(0);
    let (found, value) = answer.unwrap_or((wrong, values.of_state[wrong]));
    let origin = values.origin[found].filter(|_| values.of_state[found] != Infinite);
    let mut chain = Vec::from_iter(successors(origin.or(answer.map(|_| last)), |&at| {
        values.basis[at]
    }));
    chain.reverse();

    let mut causes = vec![
        inquiry.overwritten(wrong),
        chain.iter().find_map(|&at| inquiry.bad_value(at)),
    ];
    if value > aim.right[wrong] {
        let best_way = inquiry.best_way(wrong);
        let break_in = inquiry.break_in(&best_way, last);
        // A* takes states early on purpose, and is then to lower them.
        let has_not_lowered = break_in.as_ref().is_some_and(|&(event, ..)| event < last);
        if run.list != List::PriorityQueue || !has_not_lowered {
            causes.push(inquiry.too_soon(&chain, &best_way));
        }
        causes.push(break_in);
    }
    let earliest = causes
        .into_iter()
        .flatten()
        .min_by_key(|&(event, ..)| event);
    let (event, node, cause) = earliest.unwrap_or((last, wrong, String::new()));

    let truth = format!("its {} is {}", aim.least(), aim.right[wrong]);
    let symptom = match (answer, value) {
        (Some(_), _) if found != wrong => format!(
            "is a nearer goal than {}, which is found at {value}: {truth}",
            name(found)
        ),
        (Some(_), _) => format!("is found at {value}, but {truth}"),
        (None, Infinite) => format!("ends with no value, but {truth}"),
        (None, _) => format!("ends with {value}, but {truth}"),
    };
    let has_gone_on = aim.stops.iter().any(|&goal| inquiry.done_at[goal] < last);
    let owed = match (answer, value) {
        (None, Infinite) if has_gone_on => {
            " A search that goes on past its goal must find every value."
        }
        (None, Infinite) if aim.is_forward && aim.stops.is_empty() => {
            " No goal was named, so it must find every value."
        }
        _ => "",
    };
    let why = format!("{} {symptom}. {cause}", name(wrong));
    (event, node, why.trim_end().to_owned() + owed)
}

impl Inquiry<'_> {
    fn is_right(&self, at: usize) -> bool {
        let event = self.run.events[at];
        agree(event.value, self.aim.right[event.node])
    }

    /// The adds and sets of `node`.
    fn offers(&self, node: usize) -> impl Iterator<Item = usize> {
        let is_offer = move |&at: &usize| {
            let event = self.run.events[at];
            event.node == node && matches!(event.act, Act::Add | Act::Set(_))
        };
        (0..self.run.events.len()).filter(is_offer)
    }

    fn overwritten(&self, node: usize) -> Option<Cause> {
        let sets = self
            .offers(node)
            .filter(|&at| self.run.events[at].act != Act::Add);
        let right = self.aim.right[node].finite().map(Finite)?;
        let at = sets
            .skip_while(|&at| !self.is_right(at))
            .find(|&at| !self.is_right(at))?;
        let (name, value) = ((self.name)(node), self.run.events[at].value);
        Some((
            at,
            node,
            format!("Here {name} already had {right}, and is now given {value}."),
        ))
    }

    /// If the add or the set `at` has a value that does not follow from the one in hand.
    fn bad_value(&self, at: usize) -> Option<Cause> {
        let event = Some(self.run.events[at]).filter(|event| event.act != Act::Take)?;
        let (name, value, source) = ((self.name)(event.node), event.value, self.aim.source_word());
        let is_source = self.aim.sources.contains(&event.node);
        let told = match self.values.basis[at].map(|take| self.run.events[take]) {
            None if is_source && value == Finite(0.0) => return None,
            None if is_source && value == Finite(1.0) => {
                format!("The search counts from 1, but {name} is the {source}, so it is 0.")
            }
            None if is_source => {
                format!("Here {name} is given {value}, but it is the {source}, so it is 0.")
            }
            None if event.act == Act::Add || value == Finite(0.0) => {
                format!("The search begins at {name}, which is not the {source}.")
            }
            None if self.run.all(Act::Take).next() > Some(at) => {
                format!(
                    "Here {name} is given {value}. That cannot stand for infinity, as a way could be that long."
                )
            }
            None => format!(
                "Here {name} is given {value} as it is taken, which is not what it was added with."
            ),
            Some(_) if is_source => return self.bad_source(event.node),
            Some(from) => {
                let turn = format!(
                    "When {} is taken, {name} is given {value}",
                    (self.name)(from.node)
                );
                match self
                    .aim
                    .hop(from.node, event.node)
                    .map(|hop| Finite(hop.cost))
                {
                    Some(cost) if agree(value, from.value.plus(cost)) => return None,
                    Some(cost) => format!(
                        "{turn}, but {} + {cost} = {}.",
                        from.value,
                        from.value.plus(cost)
                    ),
                    None => format!(
                        "{turn}, but it {}.",
                        self.aim.is_no_neighbour(&(self.name)(from.node))
                    ),
                }
            }
        };
        Some((at, event.node, told))
    }

    /// What went wrong with a source: it was not taken, or not with 0.
    fn bad_source(&self, node: usize) -> Option<Cause> {
        let (name, source) = ((self.name)(node), self.aim.source_word());
        let is_taken = self
            .run
            .all(Act::Take)
            .any(|at| self.run.events[at].node == node);
        let is_set = |at: usize| self.run.events[at].act == Act::Set(Finite(0.0));
        let told = if !is_taken {
            format!("The search should begin by taking {name}, as it is the {source}.")
        } else if self.done_at[node] != usize::MAX && !self.offers(node).any(is_set) {
            format!(
                "The {source}, {name}, is never set to 0. If the program does that, print that `set` too."
            )
        } else {
            return self
                .offers(node)
                .filter(|&at| self.values.basis[at].is_none())
                .find_map(|at| self.bad_value(at));
        };
        Some((0, node, told))
    }

    /// A best way from a source to `end`. Of several, it is the one that the search went along first.
    fn best_way(&self, end: usize) -> Vec<usize> {
        let (right, mut before) = (&self.aim.right, vec![None; self.done_at.len()]);
        let mut next = BinaryHeap::new();
        for &source in &self.aim.sources {
            before[source] = Some(None);
            next.push(Reverse((self.done_at[source], source)));
        }
        while let Some(Reverse((_, node))) = next.pop() {
            for hop in &self.aim.hops[node] {
                if before[hop.to].is_none()
                    && agree(right[node].plus(Finite(hop.cost)), right[hop.to])
                {
                    before[hop.to] = Some(Some(node));
                    next.push(Reverse((self.done_at[hop.to], hop.to)));
                }
            }
        }
        let mut way = Vec::from_iter(successors(Some(end), |&node| before[node].flatten()));
        way.reverse();
        way
    }

    /// The first state of `chain` that was taken while a nearer one, on the best way, was waiting.
    fn too_soon(&self, chain: &[usize], best_way: &[usize]) -> Option<Cause> {
        let mut ahead = best_way.iter().peekable();
        chain.iter().find_map(|&at| {
            let event = Some(self.run.events[at]).filter(|event| event.act == Act::Take)?;
            while ahead.next_if(|&&node| self.done_at[node] <= at).is_some() {}
            let &&nearer = ahead.peek()?;
            let right = self.aim.right[nearer];
            let is_waiting = |add: usize| add < at && self.run.events[add].act == Act::Add;
            let is_nearer = nearer != event.node && event.value > right && !agree(event.value, right);
            let has_its_value = || self.offers(nearer).any(|offer| offer < at && self.is_right(offer));
            (is_nearer && has_its_value() && self.offers(nearer).any(is_waiting)).then(|| {
                let (name, other, list) = ((self.name)(event.node), (self.name)(nearer), self.run.list);
                let told = format!("Here {name} is taken too soon, with {}: {other} is nearer, at {right}, and is still in the {list}.", event.value);
                (at, event.node, told)
            })
        })
    }

    /// What happened at the last state of the best way that the search took with its right value.
    fn break_in(&self, way: &[usize], last: usize) -> Option<Cause> {
        let before_the_end = &way[..way.len() - 1];
        let Some(place) = before_the_end
            .iter()
            .rposition(|&node| self.done_at[node] != usize::MAX)
        else {
            return self.bad_source(way[0]);
        };
        let (from, node, turn) = (way[place], way[place + 1], self.done_at[way[place]]);
        let (name, parent, list) = ((self.name)(node), (self.name)(from), self.run.list);
        let mut in_its_turn = self
            .offers(node)
            .filter(|&at| self.values.basis[at] == Some(turn));
        if let Some(cause) = in_its_turn
            .find_map(|at| self.bad_value(at))
            .or(self.overwritten(node))
        {
            return Some(cause);
        }
        let last_of = |act| {
            self.run
                .all(act)
                .rfind(|&at| self.run.events[at].node == node)
        };
        let (added, taken, right) = (last_of(Act::Add), last_of(Act::Take), self.aim.right[node]);
        if !self.offers(node).any(|at| self.is_right(at)) {
            let sum = format!(
                "{} + {} = {right}",
                self.aim.right[from],
                Finite(self.aim.hop(from, node)?.cost)
            );
            let hint = if added.is_some() && !self.run.has_table() {
                " If your own table has the lower value, show that table too."
            } else {
                ""
            };
            Some((
                turn,
                node,
                format!(
                    "By way of {parent}, {name} is {sum}, but it does not get that when {parent} is taken.{hint}"
                ),
            ))
        } else if added > taken {
            Some((
                last,
                node,
                format!("The search stops while {name} is still waiting in the {list}."),
            ))
        } else if added < Some(turn) {
            let told = format!(
                "When {parent} is taken, {name} gets {right}, but does not join the {list}."
            );
            Some((turn, node, told))
        } else {
            let first = self
                .run
                .all(Act::Take)
                .find(|&at| self.run.events[at].node == node)?;
            let value = self.run.events[first].value;
            Some((
                first,
                node,
                format!("Here {name} is taken with {value}, before its entry at {right}."),
            ))
        }
    }
}
