//! Diagnoses a wrong table: makes each known mistake on purpose, and compares the results.

use super::bugs::{Lists, marking_when_taken, never_lowering, search, with_a_memo};
use super::key::{Key, WrongTable};
use super::mistake::Mistake::{self, *};
use crate::query::cycle::node_on_a_cycle;
use crate::shortest::cost::By;
use crate::shortest::cost::Cost::{self, Finite, Infinite};
use crate::shortest::cost::agree;
use crate::shortest::dijkstra::{least_to_goals, towards};
use homefun::Shape;
use petgraph::graph::NodeIndex;
use std::collections::VecDeque;

/// In a larger puzzle no mistake is named, since each costs a search.
const MOST_STATES: usize = 200_000;

/// The smallest sets of mistakes that reproduce `given`: a value per node, or `None` if missing.
pub fn explanations(key: &Key, given: &[Option<Cost>]) -> Vec<Vec<Mistake>> {
    let mut tables = wrong_tables(key);
    let handout = key
        .handout
        .iter()
        .filter(|_| key.order.len() <= MOST_STATES);
    tables.extend(handout.flat_map(|handout| handout.wrong_tables()));
    tables.push((Vec::new(), key.right.clone()));
    let with_slips =
        |(mistakes, table): WrongTable| Some([mistakes, slips(key, &table, given)?].concat());
    let mut found = Vec::from_iter(tables.into_iter().filter_map(with_slips));
    let fewest = found.iter().map(Vec::len).min();
    found.retain(|mistakes| Some(mistakes.len()) == fewest);
    found.sort_by_key(|mistakes| mistakes.first().map(Mistake::rank));
    found.dedup();
    found
}

/// The mistakes that a homework cannot catch, since they can give the right table for every key.
pub fn uncaught(keys: &[&Key]) -> Vec<Mistake> {
    let attempts: Vec<_> = keys.iter().map(|key| attempts(key)).collect();
    let gets_away = |mistake: &Mistake| {
        keys.iter().zip(&attempts).all(|(key, attempts)| {
            let is_right =
                |table: &Vec<Cost>| table.iter().zip(&key.right).all(|(&a, &b)| agree(a, b));
            attempts
                .iter()
                .any(|(made, table)| made == mistake && is_right(table))
        })
    };
    let mistakes = [
        DidNotReverse,
        UsedStack,
        MarkedWhenTaken,
        IgnoredCosts,
        KeptFirstCost,
    ];
    mistakes.into_iter().filter(gets_away).collect()
}

/// The small slips (counting nodes, omitting `inf` rows) that turn `table` into `given`, if any do.
fn slips(key: &Key, table: &[Cost], given: &[Option<Cost>]) -> Option<Vec<Mistake>> {
    let mut choices = vec![vec![], vec![LeftOutUnreachable]];
    if key.by == By::Moves {
        choices.extend([vec![CountedNodes], vec![CountedNodes, LeftOutUnreachable]]);
    }
    choices.into_iter().find(|slips| {
        let extra = Finite(if slips.contains(&CountedNodes) {
            1.0
        } else {
            0.0
        });
        table.iter().zip(given).all(|(&value, given)| match given {
            _ if value == Infinite && slips.contains(&LeftOutUnreachable) => given.is_none(),
            _ => given.is_some_and(|given| agree(given, value.plus(extra))),
        })
    })
}

/// The table of each mistake that can be made on any puzzle.
pub fn wrong_tables(key: &Key) -> Vec<WrongTable> {
    let attempts = attempts(key).into_iter();
    attempts
        .map(|(mistake, table)| (vec![mistake], table))
        .collect()
}

fn attempts(key: &Key) -> Vec<(Mistake, Vec<Cost>)> {
    if key.order.len() > MOST_STATES {
        return Vec::new();
    }
    let shape = key.shape();
    let goals: Vec<usize> = shape.goals.iter().map(|goal| goal.index()).collect();
    let onward = onward(key);
    let mut made = Vec::new();
    let mut solve = |mistake, shape: &Shape, by| {
        made.extend(least_to_goals(shape, by).map(|table| (mistake, table)));
    };
    if !key.is_forward {
        solve(DidNotReverse, &shape.reversed(), key.by);
        if let Some(start) = shape.start {
            solve(SearchedForward, &towards(shape, start), key.by);
        }
    }
    if key.by == By::Cost {
        solve(IgnoredCosts, shape, By::Moves);
    }
    for lists in likely_orders(key, reversed(&onward, &key.order, |_| true)) {
        if key.by == By::Cost {
            made.push((KeptFirstCost, never_lowering(&lists, &goals)));
        } else {
            made.push((UsedStack, search(&lists, &goals, VecDeque::pop_back)));
            made.extend(marking_when_taken(&lists, &goals).map(|table| (MarkedWhenTaken, table)));
        }
    }
    if key.is_forward || key.by == By::Cost {
        return made;
    }

    let with_a_queue = |lists: &Lists| search(lists, &goals, VecDeque::pop_front);
    let short_of_goals = reversed(&onward, &key.order, |node| {
        !shape.is_goal(NodeIndex::new(node))
    });
    made.push((NoMovesIntoGoal, with_a_queue(&short_of_goals)));
    if node_on_a_cycle(shape).is_some() {
        for order in [key.order.clone(), key.order.iter().rev().copied().collect()] {
            made.push((MemoisedRecursion, with_a_memo(&onward, &goals, &order)));
        }
    }
    made
}

pub fn onward(key: &Key) -> Lists {
    (0..key.order.len()).map(|node| key.moves(node)).collect()
}

/// The adjacency list in each order that a student is likely to use. A bug's result depends on it.
fn likely_orders(key: &Key, back: Lists) -> Vec<Lists> {
    let mut orders = vec![back];
    if key.is_forward {
        orders.push(in_the_order_of_the_rules(key));
    }
    for mut lists in orders.clone() {
        for list in &mut lists {
            list.reverse();
        }
        orders.push(lists);
    }
    orders
}

/// The reversed adjacency list, keeping only the moves into nodes for which `may_enter` holds.
pub fn reversed(onward: &Lists, order: &[usize], may_enter: impl Fn(usize) -> bool) -> Lists {
    let mut back = vec![Vec::new(); onward.len()];
    for &node in order {
        for &(next, cost) in onward[node].iter().filter(|&&(next, _)| may_enter(next)) {
            back[next].push((node, cost));
        }
    }
    back
}

fn in_the_order_of_the_rules(key: &Key) -> Lists {
    let mut lists = vec![Vec::new(); key.order.len()];
    for edge in key.shape().arrows.edge_indices() {
        let (to, from) = key.shape().ends(edge);
        lists[from.index()].push((to.index(), key.by.price(key.shape(), edge)));
    }
    lists
}
