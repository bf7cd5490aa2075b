//! Whether a student's table is right and, if not, where and why it is wrong. Values come first:
//! right values in another layout or order are never called wrong.

use super::attempts::explanations;
use super::key::{Key, Version};
use super::mistake::Mistake;
use super::rows::Row;
use super::tables::{Table, find_tables};
use super::verdict::{Grade, Verdict};
use super::words::without_colours;
use crate::format::decode::decode;
use crate::puzzles::countdown::{Countdown, Rules};
use crate::remoteness::Remoteness::{self, Finite, Infinite};
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::text::{counted, joined, shortened};
use petgraph::graph::NodeIndex;
use std::collections::BTreeSet;

pub fn text_of(answer: &[u8]) -> Result<String> {
    Ok(without_colours(&decode(answer, &mut Vec::new())?))
}

pub fn check(key: &Key, rules: Option<Rules>, answer: &[u8]) -> Result<Verdict> {
    let (text, asked) = (text_of(answer)?, key.version(rules));
    // Two states may have one label, and then only their places tell them apart.
    let our_line = |&node: &usize| format!("{}: {}", name(asked, node), asked.right[node]);
    if text.lines().eq(key.order.iter().map(our_line)) {
        return Ok(right(key));
    }
    let tables = find_tables(&text, key)?;
    let nearest = |place: &usize| {
        (
            !is_meant_for(key, asked, &tables[*place]),
            tables[*place].distance(&asked.right),
        )
    };
    let place = (0..tables.len()).min_by_key(nearest).unwrap_or(0);
    let mut verdict = judge(key, asked, &tables[place]);
    if tables.len() > 1 {
        let line = tables[place].rows[0].entry.line;
        verdict.lines.insert(
            0,
            format!(
                "Took table {} of {}, from line {line}.",
                place + 1,
                tables.len()
            ),
        );
    }
    Ok(verdict)
}

/// A table is for the version that its heading names or, failing that, the one it is nearest to.
pub fn is_meant_for(key: &Key, asked: &Version, table: &Table) -> bool {
    let nearest = key
        .versions
        .iter()
        .min_by_key(|version| (table.distance(&version.right), version.rules != asked.rules));
    let meant = table.heading.or(nearest.and_then(|version| version.rules));
    asked.rules.is_none() || meant == asked.rules || is_literal(asked, meant)
}

fn is_literal(asked: &Version, used: Option<Rules>) -> bool {
    asked.rules == Some(Rules::Loopy) && used == Some(Rules::NoDeadEnds)
}

fn name(version: &Version, node: usize) -> String {
    version.graph.name(NodeIndex::new(node))
}

fn right(key: &Key) -> Verdict {
    let states = counted(key.order.len(), "state");
    Verdict::new(
        Grade::Right,
        format!(
            "Right: {states}, in order, and every {} agrees.",
            key.measure()
        ),
    )
}

fn quoted(row: &Row) -> String {
    let text = shortened(&format!("{}: {}", row.entry.state, row.value), 60);
    format!("line {}: \"{text}\"", row.entry.line)
}

pub fn judge(key: &Key, asked: &Version, table: &Table) -> Verdict {
    let mut given = vec![None; key.order.len()];
    let mut is_listed = vec![false; key.order.len()];
    let (mut wrong, mut strays) = (Vec::new(), Vec::new());
    for (row, &value) in table.rows.iter().zip(&table.values) {
        let Some(node) = row.entry.node else {
            strays.push(format!(
                "{} is not about a state of this puzzle",
                quoted(row)
            ));
            continue;
        };
        let is_right = value == Some(asked.right[node]);
        if !is_right {
            wrong.push(format!(
                "{} should be \"{}: {}\"",
                quoted(row),
                name(asked, node),
                asked.right[node]
            ));
        }
        // Of two values for one state, the wrong one is what needs explaining.
        if !is_listed[node] || !is_right {
            given[node] = value;
        }
        is_listed[node] = true;
    }
    for &node in key.order.iter().filter(|&&node| !is_listed[node]) {
        wrong.push(format!(
            "missing: \"{}: {}\"",
            name(asked, node),
            asked.right[node]
        ));
    }

    let other_n = other_n(key, asked, table);
    if let Some((n, true)) = other_n {
        let puzzle = joined(asked.rules, "");
        return Verdict::new(
            Grade::Wrong,
            format!(
                "These values are right for N = {n}, which is not the N asked about: check them as {puzzle}:{n}."
            ),
        );
    }
    let mut verdict = if !wrong.is_empty() {
        let mut verdict = judge_values(key, asked, table, &given, &wrong);
        verdict.list(&strays, None);
        verdict
    } else if !strays.is_empty() {
        let mut verdict = Verdict::new(
            Grade::Wrong,
            format!(
                "Every state has its {}, but there are other states too.",
                key.measure()
            ),
        );
        verdict.list(&strays, None);
        verdict
    } else {
        judge_order(key, asked, table)
    };
    if let Some((n, _)) = other_n {
        verdict
            .lines
            .push(format!("Note: these are the states of N = {n}."));
    }
    if !table.is_plain && !key.is_forward {
        verdict.lines.push(
            "Note: the handout asks for lines of `node: remoteness`, with nothing else on them."
                .into(),
        );
    }
    verdict
}

/// The N whose states the table has, if that is another, and whether its values are right for it.
fn other_n(key: &Key, asked: &Version, table: &Table) -> Option<(usize, bool)> {
    let countdown = key.countdown.as_ref()?;
    let states = table.rows.iter().map(|row| row.entry.state.parse().ok());
    let states: BTreeSet<usize> = states.collect::<Option<_>>()?;
    let n = *states.last()?;
    // A few rows fit a tiny N by chance, and one row short may be a loop that stops too soon.
    if states.len() - 1 != n
        || n == countdown.n
        || n + 1 == countdown.n
        || (n < 3 && n < countdown.n)
    {
        return None;
    }
    let other = Countdown::new(asked.rules?, n)
        .with_goals(&countdown.goals)
        .ok()?;
    let key = Key::of_countdown(&other, Limits::default()).ok()?;
    let right = &key.version(asked.rules).right;
    let agrees = |(row, value): (&Row, &Option<Remoteness>)| {
        key.names.exactly(row.entry.state).map(|node| right[node]) == *value
    };
    Some((n, table.rows.iter().zip(&table.values).all(agrees)))
}

fn is_ascending(key: &Key, table: &Table) -> bool {
    let nodes = table.rows.iter().filter_map(|row| row.entry.node);
    let mut upwards = key.order.iter().rev();
    table.rows.len() > 1
        && nodes
            .into_iter()
            .all(|node| upwards.any(|&other| other == node))
}

fn judge_order(key: &Key, asked: &Version, table: &Table) -> Verdict {
    let is_misplaced =
        |(place, row): &(usize, &Row)| row.entry.node != key.order.get(*place).copied();
    let Some((place, row)) = table.rows.iter().enumerate().find(is_misplaced) else {
        return right(key);
    };
    let fault = if table.rows[..place]
        .iter()
        .any(|earlier| earlier.entry.node == row.entry.node)
    {
        "repeats a state".into()
    } else {
        format!(
            "is out of order: in descending order {} comes here",
            name(asked, key.order[place])
        )
    };
    let mut verdict = Verdict::new(
        Grade::Order,
        format!("Every value is right. But {} {fault}.", quoted(row)),
    );
    if is_ascending(key, table) {
        verdict.explanations = vec![vec![Mistake::AscendingOrder]];
    }
    verdict
}

fn judge_values(
    key: &Key,
    asked: &Version,
    table: &Table,
    given: &[Option<Remoteness>],
    faults: &[String],
) -> Verdict {
    // A stray or unreadable row is more than any known mistake explains.
    let is_tidy = given.iter().flatten().count() == table.rows.len();
    let mut explanations = if is_tidy && !key.is_forward {
        explanations(key, asked, given)
    } else {
        Vec::new()
    };
    let literal = vec![Mistake::OtherRules(Rules::NoDeadEnds)];
    let is_literal = asked.rules == Some(Rules::Loopy) && explanations.contains(&literal);
    if is_ascending(key, table) {
        for mistakes in &mut explanations {
            mistakes.push(Mistake::AscendingOrder);
        }
    }
    let mut verdict = Verdict::new(Grade::Wrong, "Wrong.".into());
    if is_literal {
        verdict = Verdict::new(Grade::Literal, LITERAL.into());
    } else {
        verdict.list(faults, None);
        verdict.lines.extend(reason(key, asked, given));
        if !explanations.is_empty() {
            let stories = explanations
                .iter()
                .map(|mistakes| joined(mistakes, " and "));
            verdict.lines.push(format!(
                "This is just the table you would get if you {}.",
                joined(stories, ", or if you ")
            ));
        }
    }
    verdict.explanations = explanations;
    verdict
}

const LITERAL: &str = "This is the right table for no-dead-ends, which is the handout's loopy version read word for \
                       word. That has no cycle, and the course's example differs: there the dead ends stay, and any \
                       move can be taken back.";

/// Argues from the student's own numbers, at the wrong state nearest the goal. Every state that is
/// nearer, by its given value or its true one, is right, so the argument rests on firm ground.
fn reason(key: &Key, asked: &Version, given: &[Option<Remoteness>]) -> Option<String> {
    let wrong = (0..given.len()).filter(|&node| given[node] != Some(asked.right[node]));
    let node = wrong.min_by_key(|&node| asked.right[node].min(given[node].unwrap_or(Infinite)))?;
    let truth = asked.right[node];
    let state = name(asked, node);
    let (source, way, link) = match key.is_forward {
        true => (
            "the start",
            format!("to {state} comes from"),
            "is one move on from",
        ),
        false => ("a goal", format!("from {state} leads to"), "can move to"),
    };
    let argument = match (given[node], truth) {
        (None, _) => format!(
            "has no {} in your table, and every state needs one, even if it is inf",
            key.measure()
        ),
        (_, Finite(0)) => format!("is {source}, so it is 0"),
        (Some(Finite(0)), _) => format!("is not {source}, and only {source} is 0"),
        (Some(Finite(claim)), _) if Finite(claim) < truth => {
            format!(
                "cannot be {claim}: no move {way} a state that you gave {}",
                claim - 1
            )
        }
        _ => {
            let moves = asked.graph.shape().moves(NodeIndex::new(node));
            let mut nexts = moves.iter().map(|(_, next)| next.index());
            let closer = nexts.find(|&next| asked.right[next] < truth)?;
            format!(
                "{link} {}, which you gave {}, so {state} is at most {truth}",
                name(asked, closer),
                asked.right[closer]
            )
        }
    };
    Some(format!("Why: {state} {argument}."))
}
