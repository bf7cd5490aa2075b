//! A student's output as lines, in which the states have been picked out.

use super::names::Names;
use super::words::{INFINITY, is_among, number, says, words};
use crate::format::decode::lines;
use crate::support::text::shortened;
use homefun::text::{grouped, joined};
use homefun::{Error, Result};
use std::collections::BTreeMap;
use std::ops::Range;

pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub items: Vec<Item<'a>>,
}

/// A word, or the several words of a state's name.
pub struct Item<'a> {
    pub text: &'a str,
    pub start: usize,
    /// Whether it is a state's name, or stands for one that the puzzle does not have.
    pub is_state: bool,
    /// The state's rank in `Names`, if it has one.
    pub rank: Option<usize>,
    /// The spaces and punctuation after it.
    pub gap: &'a str,
}

impl Item<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_value(&self) -> bool {
        number(self.text).is_some() || (self.rank.is_none() && is_among(INFINITY, self.text))
    }
}

pub fn quoted(number: usize, text: &str) -> String {
    let words = joined(text.split_whitespace().take(60), " ");
    format!("line {number}: \"{}\"", shortened(&words, 60))
}

impl Line<'_> {
    pub fn doubt(&self, fault: &str) -> String {
        format!("{} {fault}", quoted(self.number, self.text))
    }
}

/// Whether these marks say that a state stands before them: `:` and `->` do, but `,` does not.
pub fn is_firm(marks: &str) -> bool {
    marks.contains([':', '：', '=', '>', '<', '→', '←'])
}

/// For each state that `lines` name, a doubt about the first that does. `N = 10` names none.
pub fn not_understood<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> BTreeMap<usize, String> {
    let mut doubts = BTreeMap::new();
    for line in lines {
        let states = line.items.iter().filter_map(|item| item.rank);
        for rank in states.skip(says(line.text, "n").into()) {
            let doubt = || line.doubt("was not understood");
            doubts.entry(rank).or_insert_with(doubt);
        }
    }
    doubts
}

/// The lines that have a word. `size`, that of the right answer, scales the limit on words.
pub fn read_lines<'a>(text: &'a str, names: &Names, size: usize) -> Result<Vec<Line<'a>>> {
    let limit = 2_000_000 + 40 * size;
    let (mut found, mut count, mut lines) = (Vec::new(), 0, lines(text).peekable());
    let indent = |line: &str| line.len() - line.trim_start().len();
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    while let Some((number, mut line)) = lines.next() {
        // Rejoin a value that Rust's `{:#?}` has spread over several indented lines.
        let depth = line.trim_end().ends_with(['(', '[']).then(|| indent(line));
        let is_inside = |next: &(usize, &str)| depth.is_some_and(|depth| indent(next.1) > depth);
        while let Some((_, inner)) = lines.next_if(is_inside) {
            line = &text[offset(line)..offset(inner) + inner.len()];
        }
        let words = Vec::from_iter(words(line).take(limit + 1 - count));
        count += words.len();
        if count > limit {
            let (limit, hint) = (grouped(limit), "did the program print in an endless loop?");
            let fault = format!("this output passes the limit of {limit} words; {hint}");
            return Err(Error::limit(fault));
        } else if !words.is_empty() {
            found.push(Line {
                number,
                text: line,
                items: items(line, &words, names),
            });
        }
    }
    Ok(found)
}

fn items<'a>(line: &'a str, mut words: &[Range<usize>], names: &Names) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    // In our own `name: value`, a name may hold any character.
    let own = line.rsplit_once(':');
    let mut own = own.and_then(|(name, _)| Some((name.len(), names.exactly(name)?)));
    while let [word, ..] = words {
        let (at, rank, is_state) = match (own.take(), names.opening(line, words)) {
            (Some((end, rank)), _) => (0..end, Some(rank), true),
            (None, Some((count, rank))) => (word.start..words[count - 1].end, rank, true),
            (None, None) => (word.clone(), None, false),
        };
        words = &words[words.partition_point(|word| word.start < at.end)..];
        let gap = &line[at.end..words.first().map_or(line.len(), |next| next.start)];
        items.push(Item {
            start: at.start,
            text: &line[at],
            is_state,
            rank,
            gap,
        });
    }
    // A word that is given a value may be a state too many, as in `source: inf`.
    let has_no_state = !items.iter().any(|item| item.is_state);
    for at in 1..items.len() {
        let (word, value) = (&items[at - 1], &items[at]);
        let could_be_one = !word.is_value() && (names.has_words || number(value.text).is_none());
        let follows_a_row =
            at == 1 || (at > 2 && items[at - 3].is_state && items[at - 2].is_value());
        let has_its_place = has_no_state || (follows_a_row && is_firm(word.gap));
        items[at - 1].is_state |= could_be_one && value.is_value() && has_its_place;
    }
    items
}
