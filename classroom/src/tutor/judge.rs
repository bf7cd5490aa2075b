//! Whether one table is right and, if not, where it is wrong. Values come first: right values in
//! another layout or order are never called wrong.

use super::attempts::explanations;
use super::handout::LITERAL;
use super::key::Key;
use super::mistake::Mistake;
use super::reading::table::{Cell, Table};
use super::reason::reason;
use super::verdict::{Grade, Verdict};
use crate::shortest::cost::Cost;
use crate::shortest::cost::agree;
use crate::support::text::shortened;
use homefun::text::{counted, joined};
use std::collections::HashMap;

pub fn right(key: &Key) -> Verdict {
    let (states, measure) = (counted(key.order.len(), "state"), key.measure());
    let headline = format!("Right: {states}, in order, and every {measure} agrees.");
    Verdict::new(Grade::Right, headline)
}

pub fn judge(key: &Key, table: &Table, node_of: &dyn Fn(usize) -> Option<usize>) -> Verdict {
    let mut given = vec![None; key.order.len()];
    let (mut nodes, mut wrong, mut strays, mut doubts) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut rounded, mut written) = (Vec::new(), given.clone());
    for cell in &table.cells {
        let Some(node) = cell.rank.and_then(node_of) else {
            strays.push(format!(
                "{} is not about a state of this puzzle",
                cell.quoted
            ));
            continue;
        };
        nodes.push(node);
        (given[node], written[node]) = (Some(cell.value), Some(cell.value));
        if agree(cell.value, key.right[node]) {
            continue;
        } else if is_rounded(cell, key.right[node]) {
            rounded.push(format!(
                "{} may only be rounded; print more digits",
                cell.quoted
            ));
            given[node] = Some(key.right[node]);
        } else if cell.is_a_phrase {
            doubts.push(format!(
                "{} has no number, and may not mean infinity",
                cell.quoted
            ));
        } else {
            wrong.push(format!(
                "{} should be \"{}: {}\"",
                cell.quoted,
                key.state(node),
                key.right[node]
            ));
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
    // More digits would not mend a table that has another fault.
    if wrong.is_empty() && missing.is_empty() && strays.is_empty() {
        doubts.extend(rounded);
    }
    if !doubts.is_empty() {
        return Verdict::unclear(&doubts);
    }
    wrong.extend(
        missing
            .iter()
            .map(|&node| format!("missing: \"{}: {}\"", key.state(node), key.right[node])),
    );

    let handout = key.handout.as_deref();
    let other_n = handout.and_then(|handout| handout.other_n(table));
    let mut verdict = if let Some(headline) = other_n.and_then(|n| handout?.right_for(n, table)) {
        return Verdict::new(Grade::Wrong, headline);
    } else if !wrong.is_empty() {
        wrong.extend(strays);
        judge_values(key, table, &given, &written, &wrong)
    } else if !strays.is_empty() {
        let headline = format!(
            "Every state has its {}, but there are other states too.",
            key.measure()
        );
        Verdict::new(Grade::Wrong, headline).listing(&strays)
    } else {
        judge_order(key, table, &nodes)
    };
    if let Some(n) = other_n {
        verdict.note(&format!("these are the states of N = {n}"));
    }
    note_infinity(&mut verdict, table);
    if !table.is_plain && handout.is_some() {
        verdict.note("the handout asks for lines of `node: remoteness`, with nothing else on them");
    }
    verdict
}

pub fn note_infinity(verdict: &mut Verdict, table: &Table) {
    let is_odd = |word: &&String| !word.parse().is_ok_and(is_usual_infinity);
    let odd = table.odd_infinity.as_ref().filter(is_odd);
    if let Some(word) = odd.map(|word| shortened(word, 40)) {
        verdict.note(&format!("\"{word}\" was taken for infinity"));
    }
}

/// Such as -1, 9999, 1e9 or 2147483647.
fn is_usual_infinity(value: f64) -> bool {
    let is_round = |whole: u64| whole.is_power_of_two() || 10_u64.pow(whole.ilog10()) == whole;
    value == -1.0
        || value > 1e15
        || (value >= 999.0 && (0..2).any(|more| is_round(value as u64 + more)))
}

/// Whether the cell has `right`, to as many places as it shows.
fn is_rounded(cell: &Cell, right: Cost) -> bool {
    let (Some((_, places)), Some(value), Some(right)) = (
        cell.text.split_once('.'),
        cell.value.finite(),
        right.finite(),
    ) else {
        return false;
    };
    right.fract() != 0.0 && (right - value).abs() <= 0.501 * 0.1_f64.powf(places.len() as f64)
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
        table.cells[place].quoted
    );
    let mut verdict = Verdict::new(Grade::Order, headline);
    if ascends(table) {
        verdict.explanations = vec![vec![Mistake::AscendingOrder]];
    }
    verdict
}

fn judge_values(
    key: &Key,
    table: &Table,
    given: &[Option<Cost>],
    written: &[Option<Cost>],
    faults: &[String],
) -> Verdict {
    // No known mistake produces an unknown or repeated state, so such a table is not diagnosed.
    let is_tidy = given.iter().flatten().count() == table.cells.len();
    let mut explanations = if is_tidy {
        explanations(key, given)
    } else {
        Vec::new()
    };
    let literal = key.handout.as_ref().and_then(|handout| handout.literal());
    let is_literal = literal.is_some_and(|(_, mistake)| explanations.contains(&vec![mistake]));
    if ascends(table) {
        for mistakes in &mut explanations {
            mistakes.push(Mistake::AscendingOrder);
        }
    }
    let mut verdict = Verdict::new(Grade::Literal, LITERAL.into());
    if !is_literal {
        verdict = Verdict::wrong().listing(faults);
        verdict.remarks.extend(reason(key, given, written));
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
