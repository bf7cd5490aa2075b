//! Whether one table is right and, if not, where it is wrong. Values come first: right values in
//! another layout or order are never called wrong.

use super::attempts::explanations;
use super::key::Key;
use super::mistake::Mistake;
use super::reading::table::{Cell, Table};
use super::reason::reason;
use super::verdict::{Grade, Verdict};
use crate::shortest::cost::Cost;
use crate::shortest::cost::agree;
use crate::support::text::shortened;
use homefun::text::{counted, joined};
use homefun::{Countdown, Limits, Rules};
use std::collections::{BTreeSet, HashMap};

const LITERAL: &str = "This is the right table for no-dead-ends, which is the handout's loopy version read word for \
                       word. That has no cycle, and the course's example differs: there the dead ends stay, and any \
                       move can be taken back.";

pub fn right(key: &Key) -> Verdict {
    let (states, measure) = (counted(key.order.len(), "state"), key.measure());
    let headline = format!("Right: {states}, in order, and every {measure} agrees.");
    Verdict::new(Grade::Right, headline)
}

pub fn judge(key: &Key, table: &Table, node_of: &dyn Fn(usize) -> Option<usize>) -> Verdict {
    let mut given = vec![None; key.order.len()];
    let (mut nodes, mut wrong, mut strays, mut doubts) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for cell in &table.cells {
        let Some(node) = cell.rank.and_then(node_of) else {
            strays.push(format!(
                "{} is not about a state of this puzzle",
                cell.quoted()
            ));
            continue;
        };
        nodes.push(node);
        given[node] = Some(cell.value);
        if !agree(cell.value, key.right[node]) {
            wrong.push(format!(
                "{} should be \"{}: {}\"",
                cell.quoted(),
                key.state(node),
                key.right[node]
            ));
            doubts.extend(other_meaning(cell, key.right[node]));
        }
    }
    let missing: Vec<usize> = key
        .order
        .iter()
        .copied()
        .filter(|&node| given[node].is_none())
        .collect();
    let unread = table
        .unread
        .iter()
        .filter_map(|(&rank, doubt)| Some((node_of(rank)?, doubt)));
    let unread: HashMap<usize, &String> = unread.collect();
    if missing.iter().all(|node| unread.contains_key(node)) {
        doubts.extend(missing.iter().map(|node| unread[node].clone()));
    }
    if !doubts.is_empty() {
        return Verdict::unclear(&doubts);
    }
    wrong.extend(
        missing
            .iter()
            .map(|&node| format!("missing: \"{}: {}\"", key.state(node), key.right[node])),
    );

    let other_n = other_n(key, table);
    let mut verdict = if let (Some((n, true)), Some(rules)) = (other_n, key.rules()) {
        let mut headline =
            format!("These values are right for N = {n}, which is not the N asked about");
        if key.is_stock() {
            headline += &format!(": check them as {rules}:{n}");
        }
        let headline = headline + ".";
        return Verdict::new(Grade::Wrong, headline);
    } else if !wrong.is_empty() {
        wrong.extend(strays);
        judge_values(key, table, &given, &wrong)
    } else if !strays.is_empty() {
        let headline = format!(
            "Every state has its {}, but there are other states too.",
            key.measure()
        );
        Verdict::new(Grade::Wrong, headline).listing(&strays)
    } else {
        judge_order(key, table, &nodes)
    };
    if let Some((n, _)) = other_n {
        verdict.note(&format!("these are the states of N = {n}"));
    }
    if let Some(word) = &table.odd_infinity {
        verdict.note(&format!(
            "\"{}\" was taken for infinity",
            shortened(word, 40)
        ));
    }
    if !table.is_plain && key.countdown.is_some() {
        verdict.note("the handout asks for lines of `node: remoteness`, with nothing else on them");
    }
    verdict
}

/// A doubt, if a mismatched value may still be right: we misread it, or the student rounded it.
fn other_meaning(cell: &Cell, right: Cost) -> Option<String> {
    if !cell.is_sure {
        return Some(format!(
            "{} may have been misread, since its wording is unusual",
            cell.quoted()
        ));
    }
    let places = cell.text.split_once('.')?.1.len();
    let right = right.finite().filter(|right| right.fract() != 0.0)?;
    let is_rounded = (right - cell.value.finite()?).abs() <= 0.501 * 0.1_f64.powf(places as f64);
    is_rounded.then(|| format!("{} may only be rounded; print more digits", cell.quoted()))
}

/// N, if the table's states are just 0 to N.
pub fn last_number(table: &Table) -> Option<usize> {
    let states = table.cells.iter().map(|cell| cell.state.parse().ok());
    let states: BTreeSet<usize> = states.collect::<Option<_>>()?;
    states.last().copied().filter(|&n| n == states.len() - 1)
}

/// If the table is for a different N: that N, and whether the values are right for it.
fn other_n(key: &Key, table: &Table) -> Option<(usize, bool)> {
    let (asked, n) = (key.countdown.as_ref()?, last_number(table)?);
    // A few rows fit a tiny N by chance, and one row short may be a loop that stops too soon.
    if n == asked.n() || n + 1 == asked.n() || n < asked.n().min(3) {
        return None;
    }
    let mut other = Countdown::new(asked.rules, n);
    (other.takes, other.dead_every) = (asked.takes.clone(), asked.dead_every);
    let other = other.with_goals(&asked.goals()).ok()?;
    let other = Key::of_countdown("", &other, Limits::default()).ok()?;
    let agrees = |cell: &Cell| {
        cell.state
            .parse()
            .is_ok_and(|x: usize| other.right[other.order[n - x]] == cell.value)
    };
    Some((n, table.cells.iter().all(agrees)))
}

fn ascends(table: &Table) -> bool {
    let ranks = table.cells.iter().rev().filter_map(|cell| cell.rank);
    table.cells.len() > 1 && ranks.is_sorted_by(|a, b| a < b)
}

fn judge_order(key: &Key, table: &Table, nodes: &[usize]) -> Verdict {
    let Some(place) = (0..nodes.len()).find(|&place| key.order.get(place) != Some(&nodes[place]))
    else {
        return right(key);
    };
    let fault = if nodes[..place].contains(&nodes[place]) {
        "repeats a state".into()
    } else {
        format!(
            "is out of order: in descending order {} comes here",
            key.state(key.order[place])
        )
    };
    let headline = format!(
        "Every value is right. But {} {fault}.",
        table.cells[place].quoted()
    );
    let mut verdict = Verdict::new(Grade::Order, headline);
    if ascends(table) {
        verdict.explanations = vec![vec![Mistake::AscendingOrder]];
    }
    verdict
}

fn judge_values(key: &Key, table: &Table, given: &[Option<Cost>], faults: &[String]) -> Verdict {
    // No known mistake produces an unknown or repeated state, so such a table is not diagnosed.
    let is_tidy = given.iter().flatten().count() == table.cells.len();
    let mut explanations = if is_tidy {
        explanations(key, given)
    } else {
        Vec::new()
    };
    let is_literal = key.literal().is_some()
        && explanations.contains(&vec![Mistake::OtherRules(Rules::NoDeadEnds)]);
    if ascends(table) {
        for mistakes in &mut explanations {
            mistakes.push(Mistake::AscendingOrder);
        }
    }
    let mut verdict = Verdict::new(Grade::Literal, LITERAL.into());
    if !is_literal {
        verdict = Verdict::wrong().listing(faults);
        verdict.remarks.extend(reason(key, given));
        if !explanations.is_empty() {
            let stories = explanations
                .iter()
                .map(|mistakes| joined(mistakes, " and "));
            let stories = joined(stories, ", or if you ");
            verdict.remarks.push(format!(
                "This is just the table you would get if you {stories}."
            ));
        }
    }
    verdict.explanations = explanations;
    verdict
}
