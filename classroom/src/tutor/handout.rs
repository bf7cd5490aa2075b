//! All that the marker knows of the countdown: its other rule sets, its other sizes, and what the
//! course's handout asks for.

use super::attempts::{onward, reversed, wrong_tables};
use super::bugs::search;
use super::key::{Handout, Key, WrongTable};
use super::mistake::Mistake::{self, BlockedMovesIntoDeadEnds, OtherRules};
use super::reading::table::Table;
use crate::shortest::cost::Cost;
use crate::watch::search::ChooseDirection;
use homefun::{Countdown, Limits, Result, Rules, StateGraph};
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

pub const LITERAL: &str = "This is the right table for no-dead-ends, which is the handout's loopy version read word for \
                           word. That has no cycle, and the course's example differs: there the dead ends stay, and any \
                           move can be taken back.";

struct HomeFun {
    countdown: Countdown,
    /// A key for each of `Rules::ALL`. Their nodes have the same numbers.
    versions: Vec<Key>,
}

pub fn countdown_key(name: &str, countdown: &Countdown, limits: Limits) -> Result<Key> {
    let mut versions = Vec::new();
    for rules in Rules::ALL {
        let mut version = countdown.clone();
        version.rules = rules;
        versions.push(Key::of(
            &rules.to_string(),
            &StateGraph::within(limits, &version)?.backward(),
        )?);
    }
    let mut key = versions[countdown.rules as usize].clone();
    key.name = name.into();
    key.handout = Some(Rc::new(HomeFun {
        countdown: countdown.clone(),
        versions,
    }));
    Ok(key)
}

impl Handout for HomeFun {
    fn assigned<'a>(&'a self, key: &'a Key) -> (Vec<&'a Key>, usize) {
        let place = self.countdown.rules as usize;
        let mut keys = Vec::from_iter(self.versions.iter().take(2.max(place + 1)));
        keys[place] = key;
        (keys, place)
    }

    fn literal(&self) -> Option<(&Key, Mistake)> {
        let is_loopy = self.countdown.rules == Rules::Loopy && self.is_stock();
        is_loopy.then(|| {
            (
                &self.versions[Rules::NoDeadEnds as usize],
                OtherRules(Rules::NoDeadEnds),
            )
        })
    }

    /// Those of the other rule sets, and those in which the moves into the dead ends are blocked.
    fn wrong_tables(&self) -> Vec<WrongTable> {
        let mut tables = Vec::new();
        for (rules, version) in Rules::ALL.into_iter().zip(&self.versions) {
            let mut own = Vec::from_iter(
                self.blocked(rules)
                    .map(|table| (vec![BlockedMovesIntoDeadEnds], table)),
            );
            if rules != self.countdown.rules {
                own.extend(wrong_tables(version));
                own.push((Vec::new(), version.right.clone()));
                own.iter_mut()
                    .for_each(|(mistakes, _)| mistakes.insert(0, OtherRules(rules)));
            }
            tables.extend(own);
        }
        tables
    }

    /// N, if the table's states are 0 to another N. One row short may be a loop that stops too soon.
    fn other_n(&self, table: &Table) -> Option<usize> {
        let states = table.cells.iter().map(|cell| cell.state.parse().ok());
        let states: BTreeSet<usize> = states.collect::<Option<_>>()?;
        let (n, asked) = (*states.last()?, self.countdown.n());
        // A few rows fit a tiny N by chance.
        (n == states.len() - 1 && n != asked && n + 1 != asked && n >= asked.min(3)).then_some(n)
    }

    fn right_for(&self, n: usize, table: &Table) -> Option<String> {
        let asked = &self.countdown;
        let mut other = Countdown::new(asked.rules, n)
            .with_goals(&asked.goals())
            .ok()?;
        (other.takes, other.dead_every) = (asked.takes.clone(), asked.dead_every);
        let solution = StateGraph::of(&other).ok()?.solve();
        let right = |state: &str| {
            Some(Cost::of_moves(
                solution.remoteness(&state.parse().ok()?).ok()?,
            ))
        };
        let advice = if self.is_stock() {
            format!(": check them as {}:{n}", asked.rules)
        } else {
            String::new()
        };
        let is_right = table
            .cells
            .iter()
            .all(|cell| right(&cell.state) == Some(cell.value));
        is_right.then(|| {
            format!("These values are right for N = {n}, which is not the N asked about{advice}.")
        })
    }
}

impl HomeFun {
    fn is_stock(&self) -> bool {
        let (ours, stock) = (&self.countdown, Countdown::new(Rules::Loopy, 0));
        (&ours.takes, ours.dead_every) == (&stock.takes, stock.dead_every)
    }

    /// With the moves out of the dead ends gone too, and with those kept.
    fn blocked(&self, rules: Rules) -> [Vec<Cost>; 2] {
        let (key, mut loop_free) = (&self.versions[0], self.countdown.clone());
        loop_free.rules = Rules::LoopFree;
        let goals = Vec::from_iter(key.shape().goals.iter().map(|goal| goal.index()));
        // The table's order is from N down, so this gives each node's number.
        let mut is_open = vec![true; key.order.len()];
        for (x, &node) in key.order.iter().rev().enumerate() {
            is_open[node] = !loop_free.is_dead_end(x) || goals.contains(&node);
        }
        [Rules::LoopFree, Rules::NoDeadEnds].map(|moves| {
            let mut back = reversed(
                &onward(&self.versions[moves as usize]),
                &key.order,
                |node| is_open[node],
            );
            if rules == Rules::Loopy {
                for (node, undone) in reversed(&back, &key.order, |_| true)
                    .into_iter()
                    .enumerate()
                {
                    back[node].extend(undone);
                }
            }
            search(&back, &goals, VecDeque::pop_front)
        })
    }
}
