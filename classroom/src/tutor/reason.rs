//! Why a table is wrong, argued from the moves and the student's own numbers, and never from the
//! right ones. `check_page.js` makes the same argument in a browser.

use super::key::Key;
use crate::shortest::cost::By;
use crate::shortest::cost::Cost::{self, Finite, Infinite};
use crate::shortest::cost::agree;
use petgraph::Direction::Incoming;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;

/// Explains the wrong value nearest the goal, since the values that it depends on are right.
/// `given` is what was `written`, with any rounding undone.
pub fn reason(key: &Key, given: &[Option<Cost>], written: &[Option<Cost>]) -> Option<String> {
    let backed = backed_by_a_way(key, given);
    let mut faults = Vec::new();
    for &node in &key.order {
        // The least value that the student's own numbers allow, and the successor that gives it.
        let (mut allowed, mut through) = (Infinite, None);
        if key.shape().is_goal(NodeIndex::new(node)) {
            allowed = Finite(0.0);
        }
        for (next, cost) in key.moves(node) {
            if backed[next].plus(Finite(cost)) < allowed {
                (allowed, through) = (backed[next].plus(Finite(cost)), Some(next));
            }
        }
        match given[node] {
            Some(value) if agree(value, allowed) => {}
            value => faults.push((node, value, allowed, through)),
        }
    }
    let nearness = |&(node, value, allowed, _): &(usize, Option<Cost>, Cost, _)| {
        let is_goal = key.shape().is_goal(NodeIndex::new(node));
        let value = value.unwrap_or(Infinite);
        let least = value.as_float().min(allowed.as_float());
        (
            if is_goal { f64::NEG_INFINITY } else { least },
            value < allowed,
        )
    };
    let nearest = faults
        .into_iter()
        .reduce(|a, b| if nearness(&b) < nearness(&a) { b } else { a });
    let (node, value, allowed, through) = nearest?;

    let state = key.state(node);
    let (end, link, moves, ways) = if key.is_forward {
        (
            "the start",
            "is one move on from",
            format!("to {state} comes from"),
            format!("from the start to {state}"),
        )
    } else {
        (
            "a goal",
            "can move to",
            format!("from {state} leads to"),
            format!("from {state} to a goal"),
        )
    };
    let argument = match (value, through) {
        (None, _) => format!(
            "has no {} in your table, and every state needs one, even if it is inf",
            key.measure()
        ),
        _ if key.shape().is_goal(NodeIndex::new(node)) => format!("is {end}, so it is 0"),
        (Some(value), Some(next)) if allowed < value => {
            let (name, gave) = (key.state(next), written[next]?);
            format!("{link} {name}, which you gave {gave}, so {state} is at most {allowed}")
        }
        _ if key.moves(node).is_empty() && key.is_forward => {
            "has no move into it, so it is inf".into()
        }
        _ if key.moves(node).is_empty() => "has no moves, so it is inf".into(),
        (Some(value), _) if key.by == By::Cost => {
            format!("cannot be {value}: by your numbers, no way {ways} adds up to that")
        }
        (Some(Finite(0.0)), _) => format!("is not {end}, and only {end} is 0"),
        (Some(value), _) => {
            format!(
                "cannot be {value}: no move {moves} a state that you gave {}",
                value.plus(Finite(-1.0))
            )
        }
    };
    Some(format!("Why: {state} {argument}."))
}

/// The student's values that add up, move by move, along a path to a goal. The rest become `inf`.
fn backed_by_a_way(key: &Key, given: &[Option<Cost>]) -> Vec<Cost> {
    let shape = key.shape();
    let mut backed = vec![Infinite; given.len()];
    let mut waiting: Vec<_> = shape
        .goals
        .iter()
        .map(|&goal| (goal, Finite(0.0)))
        .collect();
    while let Some((node, length)) = waiting.pop() {
        let Some(value) = given[node.index()].filter(|&value| agree(value, length)) else {
            continue;
        };
        if backed[node.index()] == Infinite {
            backed[node.index()] = value;
            for edge in shape.arrows.edges_directed(node, Incoming) {
                waiting.push((
                    edge.source(),
                    value.plus(Finite(key.by.price(shape, edge.id()))),
                ));
            }
        }
    }
    backed
}
