//! A student's output as lines, in which the states have been picked out.

use super::names::Names;
use super::words::{is_among, means_infinity, number, words};
use crate::format::decode::lines;
use crate::support::text::shortened;
use homefun::text::grouped;
use homefun::{Error, Result};
use std::collections::HashSet;
use std::ops::Range;

/// A number after one of these words is not a state, as in `Part 2`.
const COUNTERS: &str = "part test case version problem question step iteration round level layer";

pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// Its words, from its first state on.
    pub items: Vec<Item<'a>>,
}

/// A word, or the several words of a state's name.
pub struct Item<'a> {
    pub text: &'a str,
    pub start: usize,
    /// Whether it is a state's name, or looks like one.
    pub is_state: bool,
    /// The state's rank in `Names`. `None` if no puzzle has such a state.
    pub rank: Option<usize>,
    /// The spaces and punctuation after it.
    pub gap: &'a str,
}

impl Item<'_> {
    pub fn is_value(&self) -> bool {
        number(self.text).is_some() || (self.rank.is_none() && means_infinity(self.text))
    }
}

impl Line<'_> {
    /// The text before the line's first state.
    pub fn lead(&self) -> &str {
        self.items
            .first()
            .map_or(self.text, |first| &self.text[..first.start])
    }

    /// A message that gives this line's number, quotes it, and ends with `fault`.
    pub fn doubt(&self, fault: &str) -> String {
        let text: Vec<_> = self.text.split_whitespace().take(60).collect();
        format!(
            "line {}: \"{}\" {fault}",
            self.number,
            shortened(&text.join(" "), 60)
        )
    }
}

/// Tokenises the lines that have a word. `size`, that of the right answer, scales the word limit.
pub fn read_lines<'a>(text: &'a str, names: &Names, size: usize) -> Result<Vec<Line<'a>>> {
    let limit = 2_000_000 + 40 * size;
    let (mut found, mut count) = (Vec::new(), 0);
    let mut lines = lines(text).peekable();
    while let Some((number, mut line)) = lines.next() {
        // Rejoin a value that Rust's `{:#?}` has spread over several indented lines.
        if line.trim_end().ends_with(['(', '[']) {
            let indent = |line: &str| line.len() - line.trim_start().len();
            let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
            let depth = indent(line);
            while let Some((_, inner)) = lines.next_if(|(_, next)| indent(next) > depth) {
                line = &text[offset(line)..offset(inner) + inner.len()];
            }
        }
        let words: Vec<_> = words(line).take(limit + 1 - count).collect();
        count += words.len();
        if count > limit {
            return Err(Error::limit(format!(
                "this output passes the limit of {} words; did the program print in an endless loop?",
                grouped(limit)
            )));
        }
        if !words.is_empty() {
            let items = items(line, &words, names);
            found.push(Line {
                number,
                text: line,
                items,
            });
        }
    }
    Ok(found)
}

fn items<'a>(line: &'a str, words: &[Range<usize>], names: &Names) -> Vec<Item<'a>> {
    let item = |at: Range<usize>, is_state, rank| Item {
        start: at.start,
        text: &line[at],
        is_state,
        rank,
        gap: "",
    };
    let mut items: Vec<Item> = Vec::new();
    let mut rest = words;
    // In our own `name: value` format, try an exact match first: a name may hold any character.
    if let Some((name, _)) = line.rsplit_once(':')
        && let Some(rank) = names.exactly(name)
    {
        items.push(item(0..name.len(), true, Some(rank)));
        rest = &words[words.partition_point(|word| word.start < name.len())..];
    }
    while let [word, ..] = rest {
        let has_digit = line[word.clone()].contains(|c: char| c.is_ascii_digit());
        let is_counted = has_digit
            && items
                .last()
                .is_some_and(|last| is_among(COUNTERS, last.text));
        let (is_state, rank, count) = if is_counted {
            (false, None, 1)
        } else if let Some((rank, count)) = names.opening(line, rest) {
            (true, Some(rank), count)
        } else if has_digit && let Some(count) = names.lookalike(line, rest) {
            (true, None, count)
        } else {
            (false, None, 1)
        };
        items.push(item(word.start..rest[count - 1].end, is_state, rank));
        rest = &rest[count..];
    }
    let mut next_start = line.len();
    for item in items.iter_mut().rev() {
        item.gap = &line[item.start + item.text.len()..next_start];
        next_start = item.start;
    }
    mark_stranger(line, &mut items, names);
    let first_state = items.iter().position(|item| item.is_state);
    items.split_off(first_state.unwrap_or(items.len()))
}

/// Marks an unknown word that is shaped like a name as a state, but only where a row's state
/// would stand, since much ordinary prose is shaped like `Rome`.
fn mark_stranger(line: &str, items: &mut [Item], names: &Names) {
    let looks_like_one = |item: &Item| {
        let word = item.start..item.start + item.text.len();
        !item.is_value() && names.lookalike(line, &[word]).is_some()
    };
    let stranger = if items.iter().any(|item| item.is_state) {
        let heads_a_list = |item: &Item| item.text.len() == 1 && item.gap.contains([':', '>']);
        items
            .first_mut()
            .filter(|first| heads_a_list(first) && looks_like_one(first))
    } else {
        items.iter_mut().rfind(|item| looks_like_one(item))
    };
    if let Some(item) = stranger {
        item.is_state = true;
    }
}

/// Drops a first column that only numbers the rows, or is constant like the 0 in `from 0 to 10: 6`.
pub fn drop_numbering(lines: &mut [Line], names: &Names) {
    let second_state = |line: &Line| {
        let later = line.items.iter().skip(1).position(|item| item.is_state);
        later
            .map(|place| place + 1)
            .filter(|place| place + 1 < line.items.len())
    };
    let follows =
        |one: &str, next: &str| number(one).is_some_and(|one| number(next) == Some(one + 1.0));
    let goes_on = |a: &Line, b: &Line| {
        let have_seconds = second_state(a).is_some() && second_state(b).is_some();
        have_seconds
            && (a.items[0].text == b.items[0].text || follows(a.items[0].text, b.items[0].text))
    };
    for run in lines.chunk_by_mut(goes_on) {
        let Some(places) = run.iter().map(second_state).collect::<Option<Vec<_>>>() else {
            continue;
        };
        let firsts: Vec<&str> = run.iter().map(|line| line.items[0].text).collect();
        let seconds = run
            .iter()
            .zip(&places)
            .map(|(line, &place)| line.items[place].text);
        let seconds: Vec<&str> = seconds.collect();
        let counts_up = |column: &[&str]| column.windows(2).all(|pair| follows(pair[0], pair[1]));
        let distinct = HashSet::<_>::from_iter(&seconds).len();
        let is_constant = firsts.iter().all(|&first| first == firsts[0]);
        let is_numbering = counts_up(&firsts) && !counts_up(&seconds) && distinct == run.len();
        if (is_constant || is_numbering) && distinct > 2 && names.is_most(distinct) {
            for (line, place) in run.iter_mut().zip(places) {
                line.items.drain(..place);
            }
        }
    }
}
