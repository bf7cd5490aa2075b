//! Reads adjacency lists: a node, a delimiter (its *mark*) and its successors, as in `A -> B 4`,
//! `1: [2, 3]` or `'A': {'B': 4}`. With `Format::Adjacency`, the mark is optional: `1 2 3`.

use super::costs::{Costs, weight_in};
use super::cuts::{List, Marks, cut};
use super::decode::{HEAD, Row};
use super::draft::Draft;
use super::fields::{Separator, guess_separator, split};
use super::header::skipped;
use super::layout::Choices;
use super::literal::LINKS;
use super::targets::{costed_by, with_cost};
use crate::support::brackets::{holds, inside, items};
use crate::support::message::{Context, Message};
use crate::support::text::shortened;
use homefun::{Error, Result};
use std::collections::HashSet;

/// Fills `graph`, and returns a description of the layout for the user.
pub fn read_lists(
    rows: &[Row],
    marks: Marks,
    choices: &Choices,
    graph: &mut Draft,
    notes: &mut Vec<Message>,
) -> Result<String> {
    let is_title = |(_, line): &Row| {
        !marks.is_empty() && !holds(line, marks) && line.trim().contains([' ', ':'])
    };
    let has_title = marks != LINKS && choices.header.unwrap_or(rows.first().is_some_and(is_title));
    if has_title && choices.header.is_none() {
        notes.extend(skipped(&rows[..1]));
    }
    let rows = rows.get(has_title.into()..).unwrap_or_default();
    let cuts: Vec<Option<List>> = rows.iter().map(|(_, line)| cut(line, marks)).collect();
    let lists = || cuts.iter().flatten();
    let has_comma = |list: &List| holds(list.targets, &[","]) || holds(list.node, &[" "]);
    let separator = choices.separator.unwrap_or_else(|| match marks {
        [] => guess_separator(rows),
        _ if marks == LINKS || lists().any(has_comma) => Separator::Comma,
        _ => Separator::Space,
    });
    let first_lists = Vec::from_iter(lists().take(HEAD).copied());
    let costed_by = costed_by(&first_lists, marks, choices, notes);
    if costed_by.is_none() && separator == Separator::Space && choices.separator.is_none() {
        notes.extend(split_name(&first_lists).map(Message::from));
    }

    let mut costs = Costs::new(separator);
    for (&(number, line), list) in rows.iter().zip(&cuts) {
        let added = match list {
            Some(list) => add_list(list, marks, costed_by, &mut costs, graph),
            None => add_unmarked(line, marks, separator, graph),
        };
        added.map_err(|error| error.at(format!("line {number}")))?;
    }
    let costs = graph.costs_in_words("costs");
    Ok(match marks {
        LINKS => format!("a dictionary; {costs}"),
        _ => format!("an adjacency list; {costs}; {}", separator.in_words()),
    })
}

fn add_list(
    list: &List,
    marks: Marks,
    costed_by: Option<&str>,
    costs: &mut Costs,
    graph: &mut Draft,
) -> Result<()> {
    if holds(list.node, &[", "]) {
        return Err(Error::bad_input(
            "its node would be two names in a list; quote it",
        ));
    }
    // Where names hold commas, as in `3,2,1 -> 2,3,1, 1,2,3`, split only at `, ` or a tab.
    let has_commas = costs.separator == Separator::Comma && holds(list.node, &[","]);
    let targets = match costed_by {
        _ if has_commas => items(list.targets, &[", ", "\t"]),
        Some(between) => items(list.targets, &[between]),
        None => items(list.targets, &[costs.separator.text(), "\t"]),
    };
    let node = graph.node_named(&unquoted(list.node, marks)?)?;
    let leads_on = list.mark.contains(['>', '→', '⟶', '↔']);
    let leads_back = list.mark.contains(['<', '←', '↔']);
    let is_two_way = (leads_on && leads_back) || list.mark.starts_with(' ');
    for item in targets {
        let (name, cost) = costed_by.and_then(|_| with_cost(item)).unzip();
        let cost = cost.and_then(weight_in).map(|text| costs.read(text));
        let name = unquoted(name.unwrap_or(item), marks)?;
        if !name.is_empty() {
            let (mut from, mut to) = (node, graph.node_named(&name)?);
            if leads_back && !leads_on {
                (from, to) = (to, from);
            }
            graph.add_edge(from, to, None, cost.transpose()?, is_two_way)?;
        }
    }
    Ok(())
}

/// A note, if a name may have been split at a space: in `Oslo -> New York`, `New` has no row.
fn split_name(lists: &[List]) -> Option<String> {
    let nodes: HashSet<&str> = lists.iter().map(|list| list.node).collect();
    let is_stray = |word: &&str| {
        word.len() > 2 && word.starts_with(char::is_alphabetic) && !nodes.contains(word)
    };
    let mut targets = lists.iter().map(|list| items(list.targets, &[" "]));
    let words = targets.find(|words| words.len() > 1 && words.iter().any(is_stray))?;
    Some(format!(
        "took '{}' as several nodes; if it is one, quote it",
        shortened(&words.join(" "), 40)
    ))
}

fn add_unmarked(line: &str, marks: Marks, separator: Separator, graph: &mut Draft) -> Result<()> {
    let names = split(line, separator)?;
    if names.len() > 1 && !marks.is_empty() {
        return Err(Error::bad_input(
            "this is not one node and its list, as the other lines are",
        ));
    }
    let mut from = None;
    for name in names.iter().filter(|name| !name.text.is_empty()) {
        let node = graph.node_named(&name.text)?;
        match from {
            Some(from) => graph.add_edge(from, node, None, None, false)?,
            None => from = Some(node),
        }
    }
    Ok(())
}

fn unquoted(name: &str, marks: Marks) -> Result<String> {
    if marks == LINKS
        && let Ok(text) = serde_json::from_str(name)
    {
        return Ok(text);
    }
    // Normalise a tuple's spacing, so that `(0,1)` and `(0, 1)` are one node.
    if marks == LINKS
        && name.starts_with('(')
        && let Some(parts) = inside(name)
    {
        return Ok(format!("({})", items(parts, &[","]).join(", ")));
    }
    Ok(split(name, Separator::Tab)?
        .swap_remove(0)
        .text
        .into_owned())
}
