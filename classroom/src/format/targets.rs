//! Finds the edge costs, if any, among the successors (*targets*) in an adjacency list.

use super::cuts::{List, Marks};
use super::fields::is_number;
use super::layout::{Choices, Format};
use super::literal::LINKS;
use crate::support::brackets::{holds, inside, items, marks, pieces};
use crate::support::message::{Call, Message, message};
use crate::support::text::shortened;
use std::collections::HashSet;

/// The name and the cost in `B 4`, `B (4)`, `B: 4`, `'B': {'weight': 4}`, `('B', 4)` or `(4, 'B')`.
pub fn with_cost(item: &str) -> Option<(&str, &str)> {
    let parts = inside(item).map_or_else(|| items(item, LINKS), |pair| items(pair, &[","]));
    let (name, cost) = match parts[..] {
        [cost, name] if is_number(cost) && !is_number(name) && inside(item).is_some() => {
            (name, cost)
        }
        [name, cost] => (name, cost),
        _ => {
            let opens_cost = |&(at, depth): &(usize, usize)| {
                at > 0 && depth == 0 && item[at..].starts_with([' ', '\t', '\u{a0}', '(', '['])
            };
            let (name, cost) = item.split_at(marks(item).filter(opens_cost).last()?.0);
            (name, inside(cost).unwrap_or(cost.trim()))
        }
    };
    // Whatever follows `'B':` counts as a cost, so that a malformed one is reported as a bad cost.
    let is_after_a_key = name.ends_with(['"', '\'']) && pieces(item, &[":"]).len() == 2;
    let is_cost = is_number(cost) || (cost.starts_with('{') && parts.len() == 2) || is_after_a_key;
    (is_cost && !item.starts_with('{') && !holds(name, &[","])).then_some((name.trim(), cost))
}

/// The delimiter between targets, if every target has a cost. The 2 of `Room 2` is not a cost
/// if `Room 2`, or a similar name such as `Room 1`, has a row of its own.
pub fn costed_by(
    lists: &[List],
    marks: Marks,
    choices: &Choices,
    notes: &mut Vec<Message>,
) -> Option<&'static str> {
    let has_cost = |item: &&str| with_cost(item).is_some();
    let (between, rows) = [" ", ","].into_iter().find_map(|between| {
        let rows = Vec::from_iter(lists.iter().map(|list| items(list.targets, &[between])));
        rows.concat()
            .iter()
            .all(has_cost)
            .then_some((between, rows))
    })?;
    let targets = rows.concat();
    let nodes: HashSet<&str> = lists.iter().map(|list| list.node).collect();
    let names = Vec::from_iter(targets.iter().filter_map(|item| Some(with_cost(item)?.0)));
    let is_borne_out = names.iter().any(|name| nodes.contains(name));
    let are_like_the_nodes = nodes.iter().any(has_cost) && !names.iter().all(has_cost);
    if (are_like_the_nodes && !is_borne_out) || targets.iter().any(|item| nodes.contains(item)) {
        return None;
    }
    let first = targets.first()?;
    let is_numbers = targets
        .iter()
        .any(|item| item.split_whitespace().all(is_number));
    let is_said =
        marks == LINKS || first.contains([':', '=', '\'']) || choices.format == Some(Format::Edges);
    if is_said || (is_borne_out && !is_numbers) {
        return Some(between);
    }
    let first = shortened(first, 40);
    if !is_numbers && rows.iter().all(|row| row.len() < 2) {
        let doubt = format!("took the number in '{first}' as a cost; ");
        notes.push(message![doubt, "if it is part of the name, quote the name"]);
        return Some(between);
    } else if !(is_numbers && marks == [":"]) {
        notes.push(message![
            format!("took no cost from '{first}'; if it ends in one, write `B: 4`, or arrows and "),
            Call::AsEdges
        ]);
    }
    None
}
