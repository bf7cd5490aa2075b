//! Adjacency lists: `1: [2, 3]`, `Ash -> Bay, Cove`, or only `1 2 3` if the user says so.

use super::decode::Row;
use super::edge_list::LoneName;
use super::fields::{Separator, guess_separator, is_number, split};
use super::layout::{Choices, Format, Layout, RowShape};
use crate::puzzle::Move;
use crate::store::builder::Builder;
use crate::support::error::{Error, Result};
use crate::support::text::shortened;
use std::collections::{BTreeSet, HashSet};

/// The layout, if most rows are a name, a mark and a list.
pub fn guess_lists<'a>(rows: &[Row<'a>], choices: Choices) -> Option<Layout<'a>> {
    let is_chosen = choices.format == Some(Format::Adjacency);
    if !is_chosen && (choices.format.is_some() || choices.columns.is_some()) {
        return None;
    }
    let fits = |mark: &&str| {
        let lists: Vec<_> = rows
            .iter()
            .filter_map(|(_, line)| cut(line, mark))
            .collect();
        2 * lists.len() > rows.len() && (is_chosen || !could_be_edges(&lists))
    };
    let mark = ["->", "→", ":"].into_iter().find(fits);
    if mark.is_none() && !is_chosen {
        return None;
    }
    let has_comma = |mark: &str, (_, line): &Row| {
        let (node, list) = cut(line, mark).unwrap_or_default();
        outside_brackets(unwrapped(list, node), ",").len() > 1
            || outside_brackets(node, " ").len() > 1
    };
    let separator = choices.separator.unwrap_or_else(|| match mark {
        Some(mark) if rows.iter().any(|row| has_comma(mark, row)) => Separator::Comma,
        Some(_) => Separator::Space,
        None => guess_separator(rows),
    });
    let is_title = |&(_, line): &Row| {
        mark.is_some_and(|mark| cut(line, mark).is_none()) && line.trim().contains(' ')
    };
    let header = rows
        .first()
        .copied()
        .filter(|row| choices.header.unwrap_or(is_title(row)));
    Some(Layout {
        comments: Vec::new(),
        separator,
        header,
        shape: RowShape::List(mark),
    })
}

/// `Act 1: Dawn,Dusk` is an edge, as no name in such a "list" ever heads one.
fn could_be_edges(lists: &[(&str, &str)]) -> bool {
    let nodes: HashSet<&str> = lists.iter().map(|(node, _)| *node).collect();
    lists.iter().all(|&(node, list)| {
        let is_parted = [node, list].iter().any(|text| {
            [",", ";", "\t"]
                .iter()
                .any(|mark| outside_brackets(text, mark).len() > 1)
        });
        let is_spaced = list.contains(", ") || list.starts_with('[');
        is_parted
            && !is_spaced
            && !nodes.contains(list)
            && !list.split([',', ' ']).any(|name| nodes.contains(name))
    })
}

/// The node before `mark` and the list after it. `10:30` and `a->b c->d` have no such mark.
fn cut<'a>(line: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let [node, list] = outside_brackets(line, mark)[..] else {
        return None;
    };
    let is_set_off = list.is_empty()
        || list.starts_with([' ', '\t', '[', '{'])
        || (mark != ":" && !node.contains([' ', ',']) && !list.contains([' ', ',']));
    (is_set_off && !node.trim().is_empty()).then_some((node.trim(), list.trim()))
}

/// `text` cut at each `mark` that neither brackets nor quotes hold.
fn outside_brackets<'a>(text: &'a str, mark: &str) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    let (mut depth, mut is_quoted, mut begin) = (0, false, 0);
    for (at, c) in text.char_indices() {
        match c {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted || at < begin => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if depth <= 0 && text[at..].starts_with(mark) => {
                pieces.push(&text[begin..at]);
                begin = at + mark.len();
            }
            _ => {}
        }
    }
    pieces.push(&text[begin..]);
    pieces
}

/// A list without its own brackets. Where the `node` has such brackets, one pair is a name's.
fn unwrapped<'a>(list: &'a str, node: &str) -> &'a str {
    let list = list.trim_end_matches([',', ';']);
    let is_a_name =
        node.chars().next() == list.chars().next() && !list.starts_with("[[") && list != "[]";
    match list
        .strip_prefix(['[', '{'])
        .and_then(|rest| rest.strip_suffix([']', '}']))
    {
        Some(inside) if !is_a_name => inside,
        _ if list == "set()" => "",
        _ => list,
    }
}

/// The node of a row, and then all that it leads to.
fn names(line: &str, mark: Option<&str>, separator: Separator) -> Result<Vec<String>> {
    let Some((node, list)) = mark.and_then(|mark| cut(line, mark)) else {
        let fields = split(line, separator)?;
        if mark.is_some() && fields.len() > 1 {
            return Err(Error::bad_input(
                "this is not a node and its list, as the other lines are",
            ));
        }
        return Ok(fields.iter().map(|field| field.text.to_string()).collect());
    };
    if outside_brackets(node, ", ").len() > 1 {
        return Err(Error::bad_input(format!(
            "'{}' would be two names in a list; quote it",
            shortened(node, 40)
        )));
    }
    // In `3,2,1 -> 2,3,1, 1,2,3` only a comma and a space part the names.
    let has_commas = separator == Separator::Comma && outside_brackets(node, ",").len() > 1;
    let between = if has_commas {
        ", ".into()
    } else {
        separator.letter().to_string()
    };
    let list = unwrapped(list, node).replace('\t', &between);
    let mut names = Vec::new();
    for name in [node].into_iter().chain(outside_brackets(&list, &between)) {
        names.push(split(name.trim(), Separator::Tab)?[0].text.to_string());
    }
    Ok(names)
}

pub fn read_lists(
    rows: &[Row],
    layout: &Layout,
    mark: Option<&str>,
    graph: &mut Builder<String>,
    notes: &mut Vec<String>,
) -> Result<Vec<LoneName>> {
    let kind = |name: &str| {
        (
            is_number(name),
            name.starts_with(['(', '[', '{']),
            name.contains([':', '=']),
        )
    };
    let (mut kinds_of_nodes, mut kinds_in_lists) = (BTreeSet::new(), Vec::new());
    let mut add_row = |number: usize, line: &str| {
        let names = names(line, mark, layout.separator)?;
        let Some((node, list)) = names.split_first() else {
            return Ok(());
        };
        kinds_of_nodes.insert(kind(node));
        let from = graph.add_state(node.clone())?.node;
        for name in list.iter().filter(|name| !name.is_empty()) {
            if kinds_in_lists.iter().all(|(known, _)| *known != kind(name)) {
                kinds_in_lists.push((
                    kind(name),
                    format!("line {number}: took '{}'", shortened(name, 40)),
                ));
            }
            graph.add_edge(from, Move::to(name.clone()), false)?;
        }
        Ok(())
    };
    for (number, line) in layout.data(rows) {
        add_row(number, line).map_err(|error: Error| error.at(format!("line {number}")))?;
    }
    for (_, took) in kinds_in_lists
        .iter()
        .filter(|(kind, _)| !kinds_of_nodes.contains(kind))
    {
        notes.push(format!(
            "{took} as a node, though it is unlike the others; only an edge list has costs"
        ));
    }
    Ok(Vec::new())
}
