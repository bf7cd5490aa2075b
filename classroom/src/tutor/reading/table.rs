//! One table, as the student wrote it: a value for each state, and what counts as infinity.

use super::columns::Said;
use super::lines::Line;
use super::rows::{Form, Row, squeezed};
use super::words::number;
use crate::shortest::cost::{Cost, stand_in_for_infinity};
use crate::support::text::shortened;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

#[derive(Clone)]
pub struct Table {
    pub cells: Vec<Cell>,
    /// The version that its heading names.
    pub version: Option<usize>,
    /// Why it cannot be marked.
    pub doubts: Vec<String>,
    /// Why it may not be the student's own.
    pub quotation: Option<String>,
    /// The states named on lines close by that were not understood, each with its doubt.
    pub unread: Rc<BTreeMap<usize, String>>,
    /// What was taken for infinity, if that is unusual.
    pub odd_infinity: Option<String>,
    /// Whether it is laid out as `node: remoteness`.
    pub is_plain: bool,
    pub form: Form,
    file: String,
}

#[derive(Clone)]
pub struct Cell {
    pub line: usize,
    pub state: String,
    pub rank: Option<usize>,
    /// The value as the student wrote it.
    pub text: String,
    pub value: Cost,
    /// Whether the row is worded like the others. If not, a mismatch may be our misreading.
    pub is_sure: bool,
}

impl Cell {
    pub fn quoted(&self) -> String {
        let text = shortened(&format!("{}: {}", self.state, self.text), 60);
        format!("line {}: \"{text}\"", self.line)
    }
}

impl Table {
    /// Builds a table from one column of a block. `longest` bounds any finite value.
    pub(super) fn of(column: &[Said], form: &Form, longest: f64) -> Self {
        let numbered = column.iter().filter(|said| number_of(said).is_some());
        let usual = commonest(numbered.map(outline)).unwrap_or_default();
        let is_plain = |row: &Row| {
            let is_alone = row.rest.len() == 1 && row.line.items.len() == 2;
            is_alone && row.form.link == ":" && row.form.lead.is_empty()
        };
        let mut table = Self {
            cells: column.iter().map(|said| cell(said, &usual)).collect(),
            version: None,
            doubts: Vec::from_iter(column.iter().filter_map(|said| doubt(said, &usual, form))),
            quotation: None,
            unread: Rc::default(),
            odd_infinity: None,
            is_plain: column.iter().all(|(row, _)| is_plain(row)),
            form: form.clone(),
            file: String::new(),
        };
        table.settle_infinity(column, longest);
        table.doubt_repeats();
        table
    }

    /// Decides how the table writes infinity: one word, or one number outside `0..=longest`.
    fn settle_infinity(&mut self, column: &[Said], longest: f64) {
        let (mut phrases, mut impossible) = (BTreeMap::<String, &Line>::new(), Vec::new());
        let mut odd_phrase = None;
        for (cell, (row, item)) in self.cells.iter().zip(column) {
            match cell.value.finite() {
                Some(value) if (0.0..=longest).contains(&value) => {}
                Some(_) => impossible.push(cell.text.clone()),
                None => drop(phrases.entry(cell.text.to_lowercase()).or_insert(row.line)),
            }
            if item.is_none() {
                odd_phrase.get_or_insert_with(|| cell.text.clone());
            }
        }
        let negatives = BTreeSet::from_iter(impossible.iter().filter(|text| text.starts_with('-')));
        if phrases.len() > 1 || (odd_phrase.is_some() && !impossible.is_empty()) {
            let fault = "has no number, and infinity is written in more than one way";
            self.doubts
                .extend(phrases.values().map(|line| line.doubt(fault)));
        } else if negatives.len() > 1 {
            let fault = "begins a table in which a dash may not be a minus";
            self.doubts.push(column[0].0.line.doubt(fault));
        } else if !phrases.is_empty() {
            self.odd_infinity = odd_phrase;
        } else if let Some(infinity) = stand_in_for_infinity(
            self.cells.iter().filter_map(|cell| cell.value.finite()),
            longest,
        ) {
            for cell in self
                .cells
                .iter_mut()
                .filter(|cell| cell.value == Cost::Finite(infinity))
            {
                cell.value = Cost::Infinite;
                self.odd_infinity =
                    Some(cell.text.clone()).filter(|_| !is_usual_infinity(infinity));
            }
        }
    }

    fn doubt_repeats(&mut self) {
        let mut earlier = HashMap::new();
        for cell in &self.cells {
            let fault = match earlier.insert(&cell.state, cell) {
                Some(first) if first.value != cell.value => {
                    format!("disagrees with {}", first.quoted())
                }
                Some(first) if first.line == cell.line => {
                    "may be of a second table, beside the first".into()
                }
                _ => continue,
            };
            self.doubts.push(format!("{} {fault}", cell.quoted()));
        }
    }

    pub fn values(&self) -> BTreeMap<usize, Cost> {
        let known = self
            .cells
            .iter()
            .filter_map(|cell| Some((cell.rank?, cell.value)));
        known.collect()
    }

    pub fn says_the_same_as(&self, other: &Self) -> bool {
        let strays = |table: &Self| {
            table
                .cells
                .iter()
                .filter(|cell| cell.rank.is_none())
                .count()
        };
        self.values() == other.values() && strays(self) == strays(other)
    }

    /// Where the table begins, for a message: `line 3`, or `line 3 of a.txt`.
    pub fn place(&self) -> String {
        format!("line {}{}", self.cells[0].line, self.file)
    }

    /// Adds the file's name to the table's messages. It is empty for a one-file submission.
    pub fn in_file(mut self, file: &str) -> Self {
        if !file.is_empty() {
            self.file = format!(" of {file}");
            for doubt in self.doubts.iter_mut().chain(&mut self.quotation) {
                *doubt = format!("{file}: {doubt}");
            }
        }
        self
    }

    pub fn descends(&self) -> bool {
        self.cells.iter().filter_map(|cell| cell.rank).is_sorted()
    }
}

fn commonest(texts: impl Iterator<Item = String>) -> Option<String> {
    let mut counts = BTreeMap::new();
    for text in texts {
        *counts.entry(text).or_insert(0) += 1;
    }
    let (text, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    Some(text)
}

/// Whether a number is a common sentinel for infinity, such as -1, 9999, 1e9 or 2147483647.
fn is_usual_infinity(value: f64) -> bool {
    let is_round = |whole: u64| whole.is_power_of_two() || 10_u64.pow(whole.ilog10()) == whole;
    value == -1.0
        || value > 1e15
        || (value >= 999.0 && (is_round(value as u64) || is_round(value as u64 + 1)))
}

fn number_of((_, value): &Said) -> Option<f64> {
    number((*value)?.text)
}

/// The words and marks between a row's state and its value, or the end of the row.
fn wording((row, value): &Said) -> String {
    let last = row.rest.last().unwrap_or(row.state);
    let end = value.map_or(last.start + last.text.len() + last.gap.len(), |value| {
        value.start
    });
    row.line.text[row.state.start + row.state.text.len()..end].to_owned()
}

/// A row's `wording` without spaces and numbers, for comparing it with the other rows.
fn outline(said: &Said) -> String {
    squeezed(&wording(said)).replace(|c: char| c.is_ascii_digit() || c == '.', "")
}

fn cell(said @ (row, item): &Said, usual_outline: &str) -> Cell {
    let is_mark = |c: char| c.is_whitespace() || ":=>,;|)]}\"'".contains(c);
    let phrase = || wording(said).trim_matches(is_mark).to_owned();
    Cell {
        line: row.line.number,
        state: row.state.text.into(),
        rank: row.state.rank,
        text: item.map_or_else(phrase, |item| item.text.to_owned()),
        value: number_of(said).map_or(Cost::Infinite, Cost::Finite),
        is_sure: match number_of(said) {
            Some(_) => outline(said) == usual_outline,
            None => item.is_some(),
        },
    }
}

fn doubt(said @ (row, _): &Said, usual_outline: &str, form: &Form) -> Option<String> {
    let compares = |mark| wording(said).contains(mark) && !usual_outline.contains(mark);
    if number_of(said).is_some() && ['<', '>', '!', '~', '?'].into_iter().any(compares) {
        return Some(
            row.line
                .doubt("has a sign before its value, which may change it"),
        );
    }
    // An unknown state may be no row at all: `11 13` may be a count, and `Total: 11` a summary.
    let is_named_by_digits = row.state.text.contains(|c: char| c.is_ascii_digit());
    let is_a_row = row.form.is_firm() && row.form.lead == form.lead && is_named_by_digits;
    let fault = "may be a row, but is not about a state of this puzzle";
    (row.state.rank.is_none() && !is_a_row).then(|| row.line.doubt(fault))
}
