//! Every pair of a state and a word near it that could be a row of a table.
//!
//! We do not know the student's layout, but one loop printed the table, so all its rows have the
//! same punctuation between the state and the value. Pairs are sorted by that: their *form*.

use super::runs::Entry;
use super::words::{Names, words};
use crate::format::decode::lines;
use crate::support::error::{Error, Result};
use crate::support::text::grouped;
use std::collections::BTreeMap;
use std::ops::Range;

/// How many words after a state its value may stand.
const REACH: usize = 6;
/// The form of `node: remoteness`, which is the handout's.
pub const HANDOUT: &str = ":";

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub entry: Entry<'a>,
    pub value: &'a str,
    /// Which words of the line the state and the value are.
    pub state_place: usize,
    pub value_place: usize,
    /// Whether it has no form, like `9 cannot be solved` among rows like `8 takes 5 moves`.
    pub is_loose: bool,
    /// Whether the line holds nothing else.
    pub is_whole_line: bool,
}

#[derive(Default)]
pub struct Rows<'a> {
    pub by_form: BTreeMap<String, Vec<Row<'a>>>,
    pub loose: Vec<Row<'a>>,
    count: usize,
}

/// How many numbers and states a file may hold, for a puzzle of this size.
pub fn most_items(state_count: usize) -> usize {
    2_000_000 + 20 * state_count
}

pub fn too_many(limit: usize) -> Error {
    Error::limit(format!(
        "this output passes the limit of {} values; did the program print in an endless loop?",
        grouped(limit)
    ))
}

pub fn find_rows<'a>(text: &'a str, names: &Names, limit: usize) -> Result<Rows<'a>> {
    let mut rows = Rows::default();
    for (number, line) in lines(text) {
        let words: Vec<_> = words(line).take(limit / REACH).collect();
        rows.add_line(number, line, &words, names);
        if rows.count > limit || words.len() == limit / REACH {
            return Err(too_many(limit));
        }
    }
    Ok(rows)
}

fn is_wordy(text: &str) -> bool {
    !text.is_empty() && !text.contains(|c: char| c.is_ascii_digit())
}

impl<'a> Rows<'a> {
    fn add(&mut self, form: &str, row: Row<'a>) {
        self.count += 1;
        self.by_form.entry(form.to_owned()).or_default().push(row);
    }

    fn add_loose(&mut self, row: Row<'a>) {
        self.count += 1;
        self.loose.push(Row {
            is_loose: true,
            ..row
        });
    }

    fn add_line(&mut self, number: usize, line: &'a str, words: &[Range<usize>], names: &Names) {
        let row = |state: &'a str, node, value: &'a str, state_place, value_place| Row {
            entry: Entry {
                line: number,
                state,
                node,
            },
            value,
            state_place,
            value_place,
            is_loose: false,
            is_whole_line: state_place == 0 && value_place + 1 >= words.len(),
        };
        // As we print it, a name is matched letter for letter, whatever it is made of.
        let last_word = words.last().map(|word| &line[word.clone()]);
        let as_printed = line
            .rsplit_once(':')
            .map(|(state, value)| (state, value.trim()));
        let as_printed = as_printed.filter(|&(_, value)| Some(value) == last_word);
        if let Some((state, value)) = as_printed
            && let Some(node) = names.exactly(state)
        {
            let row = row(state, Some(node), value, 0, words.len().max(2) - 1);
            if is_wordy(value) {
                self.add_loose(row);
            }
            return self.add(HANDOUT, row);
        }

        let mut place = 0;
        let mut has_row = false;
        while place < words.len() {
            let Some(mention) = names.opening(line, &words[place..]) else {
                place += 1;
                continue;
            };
            let after = place + mention.word_count;
            let mut end = words[after - 1].end;
            let state = &line[words[place].start..end];
            end = line.len() - line[end..].trim_start_matches([')', ']', '"', '\'']).len();
            let mut form = String::new();
            for (value_place, word) in words.iter().enumerate().skip(after).take(REACH) {
                form.extend(line[end..word.start].split_whitespace());
                self.add(
                    &form,
                    row(state, mention.node, &line[word.clone()], place, value_place),
                );
                form.push('w');
                end = word.end;
                has_row = true;
            }
            let rest = line[words[after - 1].end..].trim();
            if mention.node.is_some() && is_wordy(rest) && words.len() <= after + REACH {
                self.add_loose(row(state, mention.node, rest, place, after));
            }
            place = after;
        }
        if let Some((state, value)) = as_printed.filter(|_| !has_row && !names.are_numbers) {
            self.add(HANDOUT, row(state.trim(), None, value, 0, words.len() - 1));
        }
    }
}
