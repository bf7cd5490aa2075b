//! The grammar of adjacency lists: a node, a *mark*, and the nodes that it leads to, as in
//! `A -> B 4`, `1: [2, 3]` or a dictionary's `'A': {'B': 4}`.

use super::choices::Separator::{Comma, Space};
use super::columns::surely_titled_ends;
use super::costs::cost_reader;
use super::decode::Row;
use super::draft::{Draft, refuse};
use super::fields::{ARROWS, BULLETS, LINKS, split, uncommented};
use super::header::ask_for_header;
use super::targets::Targets;
use crate::support::brackets::{cut_once, holds, inside, items};
use crate::support::message::{Call, message};
use homefun::Result;
use petgraph::graph::NodeIndex;

pub const MARKS: [&[&str]; 3] = [&[" - ", " – ", " — "], &[":"], ARROWS];

/// A row's node, its mark and its list, without any bullet or comment.
pub fn cut<'a>(line: &'a str, marks: &[&str]) -> Option<[&'a str; 3]> {
    let line = uncommented(line.trim_start());
    let unnumbered = line.trim_start_matches(char::is_numeric).strip_prefix(". ");
    let unbulleted = BULLETS.iter().find_map(|bullet| line.strip_prefix(bullet));
    let [node, mark, rest] = cut_once(unbulleted.or(unnumbered).unwrap_or(line), marks)?;
    let (node, list) = (node.trim(), rest.trim().trim_end_matches([',', ';']));
    (!node.is_empty()).then_some([node, mark, list])
}

pub fn read_lists(rows: &[Row], marks: &[&str], draft: &mut Draft) -> Result<String> {
    let (header, is_dictionary) = (draft.choices.header, marks == LINKS);
    let rows = &rows[usize::from(header == Some(true) && !is_dictionary)..];
    let mut lists = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        let line = if is_dictionary {
            row.1
        } else {
            draft.begin(row)?
        };
        let goes_on_a_list = || {
            rows[..place].last().is_some_and(|above| {
                is_inside(row, above) || uncommented(above.1).trim_end().ends_with(',')
            })
        };
        match (cut(line, marks), || split(line, Space)) {
            (Some([_, ":", ""]), _)
                if rows.get(place + 1).is_some_and(|next| is_inside(next, row)) =>
            {
                draft.farthest = usize::MAX; // No other grammar's complaint is more to the point.
                return refuse("a node's list must be on its own line, and not below it");
            }
            (Some([node, ..]), _) if holds(node, &[", ", ": "]) => {
                return refuse(
                    "this has more than one node before its list. If that is one name, quote it",
                );
            }
            (Some(list), _) => lists.push((row.0, list)),
            (None, words) => match words()?[..] {
                [lone] if !holds(lone, &[",", ";"]) && !goes_on_a_list() => {
                    lists.push((row.0, [lone, "", ""]))
                }
                _ if place == 0 => draft.ask(message![
                    "this is no node and its list. If it is a title, say ",
                    Call::WithHeader
                ]),
                _ => return refuse("this is not one node and its list, as the other lines are"),
            },
        }
    }
    let Some(&(first_line, [from, _, to])) = lists.first() else {
        return refuse("there are no edges and no nodes in it");
    };
    draft.line = first_line;
    let titles = [from, to].map(|title| String::from_iter(title.split([' ', ':']).take(1)));
    let are_titles = ["node", "vertex"].contains(&&*from.to_lowercase())
        || (surely_titled_ends(&titles).is_some()
            && lists.iter().all(|(_, [node, ..])| *node != titles[1]));
    if are_titles && header.is_none() && !is_dictionary && lists.len() > 1 {
        ask_for_header(draft);
        lists.remove(0);
    }
    let targets = Targets::new(&lists, is_dictionary, draft);
    let mut read_cost = cost_reader(draft.choices.separator.unwrap_or(Comma));
    for &(line, [from, mark, list]) in &lists {
        draft.line = line;
        let leads_on = mark.contains(['>', '→', '⟶', '↔']);
        let leads_back = mark.contains(['<', '←', '↔']);
        let is_two_way = (leads_on && leads_back) || mark.starts_with(' ');
        let source = node(from, is_dictionary, draft)?;
        for (name, cost) in targets.of(from, list, draft)? {
            let mut ends = [source, node(name, is_dictionary, draft)?];
            ends.rotate_left(usize::from(leads_back && !leads_on));
            draft.add_edge(
                ends,
                None,
                cost.map(&mut read_cost).transpose()?,
                is_two_way,
            )?;
        }
    }
    let separator = draft.choices.separator.unwrap_or(targets.separator());
    let (costs, separator) = (draft.costs_in_words(), separator.name());
    Ok(match is_dictionary {
        true => format!("a dictionary; {costs}"),
        false => format!("an adjacency list; {costs}; {separator}-separated"),
    })
}

/// Whether `row` is indented below `above`. One space may only line numbers up.
fn is_inside(row: &Row, above: &Row) -> bool {
    let indent = |line: &str| {
        line[..line.len() - line.trim_start().len()]
            .replace('\t', "    ")
            .len()
    };
    indent(row.1) > indent(above.1) + 1
}

/// In code, a string may have escapes, and `(0,1)` is `(0, 1)`.
fn node(text: &str, is_code: bool, draft: &mut Draft) -> Result<NodeIndex> {
    if is_code && let Ok(name) = serde_json::from_str::<String>(text) {
        draft.named(&name)
    } else if let Some(parts) = inside(text).filter(|_| is_code && text.starts_with('(')) {
        draft.named(&format!("({})", items(parts, &[","]).join(", ")))
    } else {
        draft.node(text)
    }
}
