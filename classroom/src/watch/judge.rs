//! The first wrong step of a run, and what is wrong with it.
//!
//! A step is wrong if a state is taken with a wrong value, or loses a right one. A value that is
//! too high while its state is still queued is no fault, as Dijkstra's algorithm lowers it later.

use super::aim::Aim;
use super::run::{Act, Event, Outcome, Run};
use crate::shortest::cost::By;
use crate::shortest::cost::Cost::{self, Finite, Infinite};
use homefun::text::grouped;
use homefun::{Error, Result};

pub struct Fault {
    /// The index of the wrong event, or `None` if the fault shows only at the end of the run.
    pub event: Option<usize>,
    pub node: Option<usize>,
    /// The explanation for the student, which begins with the name of the state.
    pub why: String,
}

/// Whether two values are the same, but for rounding. A student's floats may be `f32`s.
pub fn agree(one: Cost, other: Cost) -> bool {
    match (one, other) {
        (Finite(a), Finite(b)) if a.fract() != 0.0 || b.fract() != 0.0 => {
            (a - b).abs() <= 1e-6 * a.max(b)
        }
        _ => one == other,
    }
}

/// Refuses a run that follows moves before its first pop, as it cannot be split into turns.
pub fn check_turns(run: &Run, aim: &Aim) -> Result<()> {
    let set_up = run.events.iter().take_while(|event| event.act != Act::Take);
    let mut values = vec![Infinite; aim.right.len()];
    let mut added = Vec::new();
    for event in set_up {
        match event.act {
            Act::Set(value) => values[event.node] = value,
            _ => added.push(event.node),
        }
    }
    let is_found =
        |&node: &usize| values[node].finite() > Some(0.0) && agree(values[node], aim.right[node]);
    if added.iter().any(is_found) {
        return Err(Error::bad_input(
            "this search follows moves before it has taken any state off its queue, so its turns cannot be told \
             apart; begin each turn by taking a state off",
        ));
    }
    Ok(())
}

pub fn first_fault(run: &Run, aim: &Aim, names: &[String]) -> Option<Fault> {
    let mut judge = Judge {
        run,
        aim,
        names,
        table: vec![Infinite; names.len()],
        times_taken: vec![0; names.len()],
        times_added: vec![0; names.len()],
    };
    let mut fault = None;
    for (index, &event) in run.events.iter().enumerate() {
        if fault.is_none() {
            let why = judge.fault_in(event, &run.events[index..]);
            fault = why.map(|why| (Some(index), (Some(event.node), why)));
        }
        match event.act {
            Act::Set(value) => judge.table[event.node] = value,
            Act::Take => judge.times_taken[event.node] += 1,
            Act::Add => judge.times_added[event.node] += 1,
            Act::Look => {}
        }
    }
    let (event, (node, mut why)) = fault.or_else(|| Some((None, judge.fault_at_the_end()?)))?;
    let is_all = |values: &[Cost]| judge.table.iter().zip(values).all(|(&a, &b)| agree(a, b));
    let mistake = aim.mistaken.iter().find(|(values, _)| is_all(values));
    match (&run.outcome, mistake) {
        (Outcome::Cut, _) => why += " The run does not seem to end, and is cut.",
        (Outcome::Finished, Some((_, mistake))) if !is_all(&aim.right) => {
            why += &format!(" These are just the values that come of {mistake}.");
        }
        _ => {}
    }
    Some(Fault { event, node, why })
}

struct Judge<'a> {
    run: &'a Run,
    aim: &'a Aim,
    names: &'a [String],
    table: Vec<Cost>,
    times_taken: Vec<usize>,
    times_added: Vec<usize>,
}

impl Judge<'_> {
    fn fault_in(&self, Event { act, node, .. }: Event, later: &[Event]) -> Option<String> {
        let (name, had, right) = (&self.names[node], self.table[node], self.aim.right[node]);
        match act {
            Act::Set(value) if had != Infinite && agree(had, right) && !agree(value, right) => {
                Some(format!(
                    "{name} already had {had}, and is now given {value}."
                ))
            }
            Act::Take => {
                // Some searches give a state its value only once they have taken it.
                let set_later = |event: &Event| match event.act {
                    Act::Set(value) if event.node == node => Some(value),
                    _ => None,
                };
                let value = match had {
                    Infinite => later.iter().find_map(set_later).unwrap_or(Infinite),
                    _ => had,
                };
                let is_too_soon_to_tell =
                    value == Infinite && self.run.outcome != Outcome::Finished;
                let is_wrong = !agree(value, right) && !is_too_soon_to_tell;
                is_wrong.then(|| {
                    format!(
                        "{name} is taken with {}",
                        self.against_the_truth(node, value)
                    )
                })
            }
            _ => None,
        }
    }

    fn fault_at_the_end(&self) -> Option<(Option<usize>, String)> {
        let nodes = 0..self.table.len();
        let in_hand = self.run.events.iter().rfind(|event| event.act == Act::Take);
        let last = in_hand.or(self.run.events.last());
        let place = last.map_or("The search stops".into(), |event| {
            format!(
                "{} is the last state that the search gets to",
                self.names[event.node]
            )
        });
        let last = last.map(|event| event.node);
        Some(match &self.run.outcome {
            Outcome::Panicked(message) => (last, format!("{place}, as it panics: {message}.")),
            Outcome::Cut => match nodes.max_by_key(|&node| self.times_taken[node]) {
                Some(node) if self.times_taken[node] > 1 => {
                    let (name, times) = (&self.names[node], grouped(self.times_taken[node]));
                    (Some(node), format!("{name} is taken {times} times."))
                }
                _ => (last, format!("{place}: it never takes another.")),
            },
            Outcome::Finished => {
                let right = |node: usize| self.aim.right[node];
                let wrong = nodes.filter(|&node| !agree(self.table[node], right(node)));
                let node =
                    wrong.min_by(|&a, &b| right(a).as_float().total_cmp(&right(b).as_float()))?;
                let fault = self.against_the_truth(node, self.table[node]);
                (
                    Some(node),
                    format!("{} ends with {fault}", self.names[node]),
                )
            }
        })
    }

    /// Compares `value` with the right one in words. If it is too high, names the missed neighbour.
    fn against_the_truth(&self, node: usize, value: Cost) -> String {
        let (aim, right) = (self.aim, self.aim.right[node]);
        let measure = if aim.by == By::Cost {
            "least cost"
        } else {
            aim.measure()
        };
        let told = match value {
            Infinite => format!("no value, but its {measure} is {right}."),
            _ => format!("{value}, but its {measure} is {right}."),
        };
        if aim.sources.contains(&node) {
            return format!(
                "{told} The search begins there, as it is a {}.",
                aim.source_word()
            );
        }
        let leads_here = |other: usize| {
            let cost = Finite(aim.hop(other, node)?.cost);
            let is_best = other != node && agree(aim.right[other].plus(cost), right);
            is_best.then_some((other, cost))
        };
        let better = (0..self.table.len()).filter_map(leads_here);
        let better = better.max_by_key(|&(other, _)| self.times_taken[other]);
        let Some((other, cost)) = better.filter(|_| value > right) else {
            return told;
        };
        let (name, list) = (&self.names[other], self.run.list);
        let missed = match (self.times_taken[other], self.times_added[other]) {
            (0, 0) => format!("{name} has not joined the {list}"),
            (0, _) => format!("{name} is still waiting in the {list}"),
            _ => format!("it did not get that when {name} was taken"),
        };
        format!(
            "{told} By way of {name} it is {} + {cost} = {right}, but {missed}.",
            aim.right[other]
        )
    }
}
