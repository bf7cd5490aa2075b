//! Reads the adjacency lists in a student's output.

use super::blocks::{Block, find_blocks, unread};
use super::headings::{Titles, headings};
use super::lines::{Item, Line, read_lines};
use super::names::Names;
use super::rows::{Row, squeezed};
use super::words::{is_among, number, says, words};
use homefun::Result;
use std::collections::{BTreeMap, BTreeSet};

/// An edge's endpoint: a state's rank, or its text if the puzzle has no such state.
pub type End = std::result::Result<usize, String>;

#[derive(Default)]
pub struct List {
    pub line: usize,
    pub moves: BTreeSet<(End, End)>,
    /// The version that its heading names.
    pub version: Option<usize>,
    /// Why it cannot be marked.
    pub doubts: Vec<String>,
    /// Why it may not be the student's own.
    pub quotation: Option<String>,
    /// Whether the line above calls it the reversed graph.
    pub is_called_reversed: bool,
}

/// A file's adjacency lists, and by rank a doubt for each state that begins an unparsed line.
pub fn read_lists(
    text: &str,
    names: &Names,
    titles: &Titles,
    size: usize,
) -> Result<(Vec<List>, BTreeMap<usize, String>)> {
    let mut lines = read_lines(text, names, size)?;
    let mut lists = BTreeMap::new();
    for (place, line) in lines.iter_mut().enumerate() {
        if let Some(list) = by_place(line, names) {
            lists.insert(place, list);
            line.items.clear();
        }
    }
    let blocks = find_blocks(&lines, names);
    let is_a_table = |block: &Block| {
        let says_little = block
            .rows
            .iter()
            .all(|row| !row.rest.iter().any(|item| item.is_state));
        let has_values =
            block.is_one_to_one() && block.rows.len() > 2 && !block.follows_moves(names);
        let is_abreast = block
            .rows
            .chunks(2)
            .all(|pair| pair.len() == 2 && pair[0].place == pair[1].place);
        !block.has_lists()
            && (says_little || has_values || (is_abreast && !block.follows_moves(names)))
    };
    let mut open = None;
    for block in blocks.iter().filter(|block| !is_a_table(block)) {
        // In an edge list (one move a line) states repeat freely, so adjacent blocks are merged.
        let (first, last) = (&block.rows[0], &block.rows[block.rows.len() - 1]);
        let is_by_move = !block.has_lists() && block.rows.iter().all(|row| row.rest.len() == 1);
        let place = match open {
            Some((place, end)) if is_by_move && first.line.number <= end + 1 => place,
            _ => first.place,
        };
        lists.entry(place).or_default().add(block);
        open = is_by_move.then_some((place, last.line.number));
    }
    let firsts: Vec<usize> = lists.keys().copied().collect();
    for ((&place, list), heading) in lists
        .iter_mut()
        .zip(headings(text, &lines, &firsts, titles))
    {
        let mut near = lines[place.saturating_sub(1)..=place].iter();
        list.is_called_reversed =
            near.any(|line| says(line.lead(), "reverse reversed predecessors parents"));
        list.line = lines[place].number;
        list.version = heading
            .versions
            .first()
            .copied()
            .filter(|_| heading.versions.len() == 1);
        list.quotation = heading.quotation;
    }
    let unread = unread(&lines, &Vec::from_iter(&blocks))
        .into_iter()
        .filter(|line| !says(line.lead(), "n"));
    let unread =
        unread.filter_map(|line| Some((line.items[0].rank?, line.doubt("was not understood"))));
    Ok((lists.into_values().collect(), unread.collect()))
}

fn end(item: &Item) -> End {
    item.rank.ok_or_else(|| item.text.to_owned())
}

impl List {
    fn add(&mut self, block: &Block) {
        let mut seen = BTreeSet::new();
        for row in &block.rows {
            let targets: Vec<&Item> = row.rest.iter().filter(|item| item.is_state).collect();
            let is_again = !seen.insert(row.state.text);
            let may_be_a_count = row.state.rank.is_none() && !row.form.is_firm();
            if !is_only_a_list(row, &targets) || may_be_a_count || (is_again && targets.len() > 1) {
                self.doubts.push(row.line.doubt("may hold more than moves"));
            }
            let Some(first) = targets.first() else {
                continue;
            };
            let link = &row.line.text[row.state.start + row.state.text.len()..first.start];
            let is_backward = link.contains(['<', '←', '↔']) || says(link, "from");
            let is_forward = !is_backward || link.contains(['>', '↔']);
            for to in targets {
                if is_forward {
                    self.moves.insert((end(row.state), end(to)));
                }
                if is_backward {
                    self.moves.insert((end(to), end(row.state)));
                }
            }
        }
    }
}

/// Whether a row lists only successors, unlike `10 has 2 moves: 9, 8` or `10: [(9, 1), (8, 2)]`.
fn is_only_a_list(row: &Row, targets: &[&Item]) -> bool {
    let are_numbers = number(row.state.text).is_some();
    // Where states are words, an unknown word may be a wrong state and cannot be ignored.
    let could_be_a_name =
        |item: &Item| !are_numbers && row.form.is_firm() && !item.gap.contains(['[', '{', ':']);
    let is_in_the_way = |item: &Item| {
        let is_after_a_target = targets
            .first()
            .is_some_and(|first| first.start < item.start);
        let is_harmless =
            item.is_state || is_among("and none", item.text) || (!are_numbers && item.is_value());
        !is_harmless && (is_after_a_target || could_be_a_name(item))
    };
    let inner = &targets[..targets.len().saturating_sub(1)];
    let gaps: BTreeSet<_> = inner
        .iter()
        .map(|item| squeezed(item.gap))
        .filter(|gap| !gap.is_empty())
        .collect();
    let is_even = !are_numbers
        || (gaps.len() < 2 && !gaps.iter().any(|gap| gap.contains(['(', ')', ']', ':'])));
    is_even
        && !gaps.iter().any(|gap| gap.contains(['>', '→']))
        && !row.rest.iter().any(is_in_the_way)
}

/// Reads a printed list of lists, such as `[[], [0], [1, 0]]`: list i holds state i's successors.
fn by_place(line: &Line, names: &Names) -> Option<List> {
    let (_, outer) = line.text.split_once('[')?;
    let lists = outer.trim_start().strip_prefix('[')?.split('[');
    let lists: Vec<Vec<&str>> = lists
        .map(|list| words(list).map(|word| &list[word]).collect())
        .collect();
    let are_pairs = lists.iter().all(|list| list.len() == 2);
    let has_state = line.items.first().is_some_and(|item| {
        item.start < line.text.len() - outer.len() && line.lead().trim().is_empty()
    });
    if are_pairs || has_state || names.exactly("0").is_none() {
        return None;
    }
    let end = |name: &str| names.exactly(name).ok_or_else(|| name.to_owned());
    let mut found = List::default();
    for (place, list) in lists.iter().enumerate() {
        found
            .moves
            .extend(list.iter().map(|to| (end(&place.to_string()), end(to))));
    }
    Some(found)
}
