//! Checking the other half of the assignment: the adjacency list.

use super::check::text_of;
use super::rows::{most_items, too_many};
use super::runs::{Entry, runs};
use super::verdict::{Grade, Verdict};
use super::words::{Mention, Names, words};
use crate::format::decode::lines;
use crate::query::named::Named;
use crate::support::error::{Error, Result};
use crate::support::text::{counted, shortened};
use petgraph::graph::NodeIndex;
use std::collections::BTreeSet;

const FAULTS_SHOWN: usize = 100;

/// A state, and those that the student says it leads to.
#[derive(Clone)]
struct List<'a> {
    from: Entry<'a>,
    to: Vec<Entry<'a>>,
}

pub fn check_edges(graph: &dyn Named, answer: &[u8]) -> Result<Verdict> {
    let (shape, text) = (graph.shape(), text_of(answer)?);
    let limit = most_items(shape.arrows.node_count() + shape.arrows.edge_count());
    let lists = find_lists(&text, &Names::of(graph), limit)?;
    let mut right = BTreeSet::new();
    for edge in shape.arrows.edge_indices() {
        let (from, to) = shape.ends(edge);
        right.insert((graph.name(from), graph.name(to)));
    }

    let name = |entry: &Entry| match entry.node {
        Some(node) => graph.name(NodeIndex::new(node)),
        None => shortened(entry.state, 60),
    };
    let moves_in = |run: Vec<List>| -> BTreeSet<_> {
        let pairs = run
            .iter()
            .flat_map(|list| list.to.iter().map(|to| (name(&list.from), name(to))));
        pairs.collect()
    };
    let distance = |given: &BTreeSet<_>| {
        let shared = given.iter().filter(|pair| right.contains(*pair)).count();
        (shared == 0, given.len() + right.len() - 2 * shared)
    };
    let Some(given) = runs(&lists, |list| list.from)
        .into_iter()
        .map(moves_in)
        .min_by_key(distance)
    else {
        return Err(Error::bad_input(
            "this is not an adjacency list: no line gives a state's moves, as `10: [9, 8]` does",
        ));
    };
    if given == right {
        return Ok(Verdict::new(
            Grade::Right,
            format!("Right: {}, and no other.", counted(right.len(), "move")),
        ));
    }
    let mut faults = Vec::new();
    for (fault, pairs) in [
        ("missing", right.difference(&given)),
        ("extra", given.difference(&right)),
    ] {
        faults.extend(pairs.map(|(from, to)| format!("{fault}: {from} -> {to}")));
    }
    let mut verdict = Verdict::new(Grade::Wrong, "Wrong.".into());
    verdict.list(&faults, Some(FAULTS_SHOWN));
    let turned: BTreeSet<_> = given.into_iter().map(|(from, to)| (to, from)).collect();
    if turned == right {
        verdict
            .lines
            .push("This is the reversed graph: every move is turned round.".into());
    }
    Ok(verdict)
}

/// The first state of a line begins a list, and so does any that a colon or an arrow follows.
fn find_lists<'a>(text: &'a str, names: &Names, limit: usize) -> Result<Vec<List<'a>>> {
    let mut lists: Vec<List> = Vec::new();
    let mut count = 0;
    for (number, line) in lines(text) {
        if line.trim_start().starts_with("[[") && names.are_numbers && line.len() < limit {
            lists.extend(lists_by_place(number, line, names));
            continue;
        }
        let words: Vec<_> = words(line).take(limit).collect();
        let mut in_line: Vec<List> = Vec::new();
        let mut place = 0;
        while place < words.len() {
            // After a state, an unknown name is a state too, unless the states are numbers.
            let stranger = Mention {
                node: None,
                word_count: 1,
            };
            let may_be_stranger = !in_line.is_empty() && !names.are_numbers;
            let Some(mention) = names
                .opening(line, &words[place..])
                .or(may_be_stranger.then_some(stranger))
            else {
                place += 1;
                continue;
            };
            let end = words[place + mention.word_count - 1].end;
            let entry = Entry {
                line: number,
                state: &line[words[place].start..end],
                node: mention.node,
            };
            let after = line[end..].trim_start_matches([')', ']', '"', '\'', ' ']);
            let heads_a_list = [":", "->", "=>", "→"]
                .iter()
                .any(|mark| after.starts_with(mark));
            place += mention.word_count;
            match in_line.last_mut() {
                Some(list) if !heads_a_list => list.to.push(entry),
                // `N = 10` heads nothing.
                _ if !heads_a_list && place == words.len() => {}
                _ => in_line.push(List {
                    from: entry,
                    to: Vec::new(),
                }),
            }
            count += 1;
        }
        for list in in_line {
            match lists.last_mut() {
                Some(last) if last.from.state == list.from.state => last.to.extend(list.to),
                _ => lists.push(list),
            }
        }
        if count >= limit || words.len() == limit {
            return Err(too_many(limit));
        }
    }
    Ok(lists)
}

/// A printed list of lists, such as the lecture builds: a state is its list's place.
fn lists_by_place<'a>(line: usize, text: &'a str, names: &Names) -> Vec<List<'a>> {
    let mut lists = Vec::new();
    for (place, list) in text.split('[').skip(2).enumerate() {
        let entry = |state| Entry {
            line,
            state,
            node: names.exactly(state),
        };
        lists.push(List {
            from: Entry {
                node: names.exactly(&place.to_string()),
                ..entry(list)
            },
            to: words(list).map(|word| entry(&list[word])).collect(),
        });
    }
    lists
}
