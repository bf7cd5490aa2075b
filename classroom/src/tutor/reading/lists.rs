//! The adjacency lists in a student's output.

use super::headings::{Heading, Titles, headings};
use super::lines::{Item, Line, is_firm, not_understood, read_lines};
use super::names::Names;
use super::runs::{Row, Run, find_runs, follows_moves, has_brackets, is_one_to_one};
use super::words::{is_among, number, says, squeezed, words};
use homefun::Result;
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// One end of a move: a state's rank, or its text if the puzzle has no such state.
pub type End = std::result::Result<usize, String>;

#[derive(Default)]
pub struct List {
    pub line: usize,
    pub moves: BTreeSet<(End, End)>,
    pub heading: Heading,
    /// Why it cannot be marked.
    pub doubts: Vec<String>,
    pub is_called_reversed: bool,
}

/// The lists, and a doubt for each state that is named outside them and outside any table.
pub fn read_lists(
    text: &str,
    names: &Names,
    titles: &Titles,
    size: usize,
) -> Result<(Vec<List>, BTreeMap<usize, String>)> {
    let (mut lines, mut lists) = (read_lines(text, names, size)?, BTreeMap::new());
    for (place, line) in lines.iter_mut().enumerate() {
        if let Some(list) = by_place(line, names) {
            lists.insert(place, list);
            line.items.clear();
        }
    }
    let (runs, mut open) = (find_runs(&lines, names), None);
    let is_a_table = |run: &Run| is_one_to_one(run) && run.len() > 2 && !follows_moves(run, names);
    let is_a_list = |run: &&Run| has_brackets(run) || !is_a_table(run);
    for run in runs.iter().filter(is_a_list) {
        // With one move to a row, a state comes again and the list goes on.
        let is_by_move = !has_brackets(run) && run.iter().all(|row| row.rest.len() == 1);
        let goes_on = open.filter(|&(_, end)| is_by_move && run[0].line.number <= end + 1);
        let place = goes_on.map_or(run[0].place, |(place, _)| place);
        for row in run {
            lists.entry(place).or_default().add(row, names);
        }
        open = is_by_move.then(|| (place, run[run.len() - 1].line.number));
    }
    let firsts = Vec::from_iter(lists.keys().copied());
    for ((&place, list), heading) in lists.iter_mut().zip(headings(&lines, &firsts, titles)) {
        let mut near = lines[place.saturating_sub(1)..=place].iter();
        list.is_called_reversed =
            near.any(|line| says(line.text, "reverse reversed predecessors parents"));
        (list.line, list.heading) = (lines[place].number, heading);
    }
    let read: HashSet<usize> = runs.iter().flatten().map(|row| row.line.number).collect();
    let unread = not_understood(lines.iter().filter(|line| !read.contains(&line.number)));
    Ok((lists.into_values().collect(), unread))
}

impl List {
    fn add(&mut self, row: &Row, names: &Names) {
        let end = |item: &Item| item.rank.ok_or_else(|| item.text.to_owned());
        let first = row.rest.iter().position(|item| item.is_state);
        let (before, listed) = row.rest.split_at(first.unwrap_or(row.rest.len()));
        let is_firm = is_firm(&row.shape.link);
        // Where states are words, a word that we do not know may be a wrong one.
        let may_be_wrong = names.has_words && (is_firm || row.shape.link.contains(','));
        let could_be_a_name = |item: &&Item| may_be_wrong && !item.gap.contains(['[', '{', ':']);
        let is_filler = |item: &Item| is_among("and none", item.text) || item.is_value();
        let mut words = before.iter().filter(could_be_a_name).chain(listed);
        let is_a_list = words.all(|item| item.is_state || is_filler(item));
        // `10: [(9, 1), (8, 2)]` has costs too, and `10 -> 8 -> 7` is a path.
        let gaps = listed.iter().rev().skip(1).map(|item| squeezed(item.gap));
        let is_a_number = number(row.state.text).is_some();
        let is_even = gaps.clone().all(|gap| {
            !gap.contains(['>', '→']) && (!is_a_number || !gap.contains(['(', ')', ']', ':']))
        });
        if !is_a_list || !is_even || (row.state.rank.is_none() && !is_firm) {
            self.doubts.push(row.line.doubt("may hold more than moves"));
        }
        let link_end = listed.first().map_or(row.line.text.len(), |to| to.start);
        let link = &row.line.text[row.state.end()..link_end];
        let is_backward = link.contains(['<', '←', '↔']) || says(link, "from");
        for to in listed.iter().filter(|item| item.is_state) {
            if !is_backward || link.contains(['>', '↔']) {
                self.moves.insert((end(row.state), end(to)));
            }
            if is_backward {
                self.moves.insert((end(to), end(row.state)));
            }
        }
    }
}

/// Reads a printed list of lists, such as `[[], [0], [1, 0]]`: list i holds state i's successors.
fn by_place(line: &Line, names: &Names) -> Option<List> {
    let (lead, outer) = line.text.split_once('[')?;
    let lists = outer.trim_start().strip_prefix('[')?.split('[');
    let (mut found, mut are_pairs) = (List::default(), true);
    let end = |name: &str| names.exactly(name).ok_or_else(|| name.to_owned());
    for (place, list) in lists.enumerate() {
        are_pairs &= words(list).count() == 2;
        let moves = words(list).map(|word| (end(&place.to_string()), end(&list[word])));
        found.moves.extend(moves);
    }
    let is_a_row = lead.trim_start().starts_with(char::is_numeric);
    (!are_pairs && !is_a_row && names.exactly("0").is_some()).then_some(found)
}
