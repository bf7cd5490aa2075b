//! Splits a row of an adjacency list into a node, a delimiter (its *mark*) and its successors.

use super::decode::{Row, head};
use super::fields::is_number;
use super::layout::{Choices, Format};
use super::literal::LINKS;
use crate::support::brackets::{holds, inside, marks, pieces};
use std::collections::HashSet;

pub type Marks = &'static [&'static str];

pub const ARROWS: Marks = &[
    "<-->", "<->", "<=>", "↔", "--->", "-->", "==>", "->", "=>", "→", "⟶", "<--", "<-", "←", " -- ",
];

#[derive(Clone, Copy)]
pub struct List<'a> {
    pub node: &'a str,
    pub mark: &'a str,
    pub targets: &'a str,
    has_brackets: bool,
}

/// The delimiters that most rows have after their node. `None` if this is no adjacency list.
pub fn guess_marks(rows: &[Row], choices: &Choices) -> Option<Marks> {
    let (rows, is_chosen) = (head(rows), choices.format == Some(Format::Adjacency));
    let has_columns = rows.iter().any(|(_, line)| line.contains([',', ';', '\t']));
    let kinds: &[Marks] = match choices.format {
        _ if choices.columns.is_some() && !is_chosen => &[],
        Some(Format::Edges) => &[ARROWS, &[" - "]],
        // In a file with column delimiters, a dash is part of a name, as in `Paris - Nord`.
        _ if has_columns => &[ARROWS, &[":"]],
        _ => &[ARROWS, &[":"], &[" - ", " – ", " — "]],
    };
    let is_one_word = |(_, line): &&Row| line.trim().chars().all(char::is_alphanumeric);
    let lone_names = rows.iter().filter(is_one_word).count();
    for &marks in kinds {
        let lists = Vec::from_iter(rows.iter().filter_map(|(_, line)| cut(line, marks)));
        if 2 * lists.len() > rows.len() - lone_names && (is_chosen || !could_be_edges(&lists)) {
            return Some(marks);
        }
    }
    is_chosen.then_some(&[])
}

/// Whether the rows may be edges whose names hold the mark, as in `Act 1: Dawn,Dusk`.
/// The sign is that no supposed successor has a row of its own.
fn could_be_edges(lists: &[List]) -> bool {
    let nodes: HashSet<&str> = lists.iter().map(|list| list.node).collect();
    let is_parted = |text| holds(text, &[",", ";", "\t"]);
    lists.iter().all(|list| {
        let is_spaced = list.targets.contains(", ") || list.has_brackets;
        let mut names = list.targets.split([',', ' ', '\t']).chain([list.targets]);
        let leads_to_a_node = names.any(|name| nodes.contains(name));
        (is_parted(list.node) || is_parted(list.targets)) && !is_spaced && !leads_to_a_node
    })
}

pub fn cut<'a>(line: &'a str, marks: Marks) -> Option<List<'a>> {
    let line = without_trimmings(line);
    let [node, targets] = pieces(line, marks)[..] else {
        return None;
    };
    let is_a_time =
        marks == [":"] && !targets.is_empty() && !targets.starts_with([' ', '\t', '[', '{']);
    (!is_a_time && !node.trim().is_empty()).then_some(List {
        node: node.trim(),
        mark: &line[node.len()..line.len() - targets.len()],
        targets: unwrapped(targets.trim(), node.trim(), marks == LINKS),
        has_brackets: targets.trim_start().starts_with(['[', '{']),
    })
}

/// The line without a leading bullet or item number, or a trailing `#` comment.
fn without_trimmings(line: &str) -> &str {
    let line = if line.contains(" # ") {
        pieces(line, &[" # "])[0]
    } else {
        line
    };
    let is_bullet = |word: &str| {
        ["-", "*", "•"].contains(&word) || word.strip_suffix('.').is_some_and(is_number)
    };
    match line.trim_start().split_once(' ') {
        Some((word, rest)) if is_bullet(word) && rest.starts_with(char::is_alphanumeric) => rest,
        _ => line,
    }
}

/// Strips a list's outer brackets. If `node` has such brackets too, a lone pair is part of a name.
fn unwrapped<'a>(list: &'a str, node: &str, is_literal: bool) -> &'a str {
    let mut list = list.trim_end_matches([',', ';']);
    // A list may be written as a call: `set()`, `vec![1]` or `new Set([1])`.
    let is_a_call = list == "set()" || (is_literal && list.starts_with(char::is_alphabetic));
    let opens =
        |&(at, depth): &(usize, usize)| depth == 0 && list[at..].starts_with(['(', '[', '{']);
    if is_a_call && let Some((at, _)) = marks(list).filter(opens).last() {
        list = inside(&list[at..])
            .filter(|_| list.ends_with(')'))
            .unwrap_or(&list[at..]);
    }
    let is_nested =
        |inside: &str| ["[]", "()"].contains(&list) || inside.trim_start().starts_with(['[', '(']);
    match inside(list) {
        Some(_) if list.starts_with('(') && !is_literal => list,
        Some(inside) if is_nested(inside) || !node.starts_with(&list[..1]) => inside,
        _ if is_literal && ["None", "null"].contains(&list) => "",
        _ => list,
    }
}
