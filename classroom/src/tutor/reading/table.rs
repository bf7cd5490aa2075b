//! The tables in a student's output: a value for each state, and what stands for infinity.

use super::headings::{Heading, Titles, headings};
use super::lines::{Item, Line, not_understood, quoted, read_lines};
use super::names::Names;
use super::runs::{Row, Run, find_runs, is_of_moves, states};
use super::words::{NO_WAY, is_among, number, says, squeezed};
use crate::shortest::cost::{Cost, stand_in_for_infinity};
use homefun::Result;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;

const STRAY: &str = "may be a row, but is not about a state of this puzzle";

/// The states that are named outside every whole table and list, each with a doubt.
type Unread = Rc<BTreeMap<usize, String>>;

pub struct Tables {
    pub tables: Vec<Table>,
    pub lists_moves: bool,
    pub unread: Unread,
}

#[derive(Clone)]
pub struct Table {
    pub cells: Vec<Cell>,
    pub heading: Heading,
    /// Why it cannot be marked.
    pub doubts: Vec<String>,
    pub unread: Unread,
    /// What was taken for infinity, unless that is a word such as `inf`.
    pub odd_infinity: Option<String>,
    /// Whether it is laid out as `node: remoteness`.
    pub is_plain: bool,
    /// Where it begins, for a message: `line 3`, or `line 3 of a.txt`.
    pub place: String,
}

#[derive(Clone)]
pub struct Cell {
    /// The row as the student wrote it, with its line's number.
    pub quoted: String,
    pub state: String,
    pub rank: Option<usize>,
    /// The value as the student wrote it.
    pub text: String,
    pub value: Cost,
    /// Whether that is some phrase, which is only presumed to mean infinity.
    pub is_a_phrase: bool,
}

/// `size` is the number of states, and `longest` bounds any finite value.
pub fn read_tables(
    text: &str,
    names: &Names,
    titles: &Titles,
    size: usize,
    longest: f64,
) -> Result<Tables> {
    let lines = read_lines(text, names, size)?;
    let runs = find_runs(&lines, names).into_iter();
    let (moves, mut runs): (Vec<_>, Vec<_>) = runs.partition(|run| is_of_moves(run, names));
    let has_value = |row: &Row| row.rest.iter().any(Item::is_value);
    runs.retain(|run| run.iter().any(Row::has_a_number) || run.iter().all(has_value));

    let whole = runs.iter().filter(|run| names.is_most(states(run).len()));
    let read: HashSet<usize> = whole.chain(&moves).flatten().map(|row| row.place).collect();
    let others = (0..lines.len()).filter(|place| !read.contains(place));
    let unread = Rc::new(not_understood(others.map(|place| &lines[place])));
    let firsts = Vec::from_iter(runs.iter().map(|run| run[0].place));
    let mut tables = Vec::new();
    for (run, heading) in runs.iter().zip(headings(&lines, &firsts, titles)) {
        let mut table = Table::of(run, heading, longest, unread.clone());
        for at in [run[0].place.wrapping_sub(1), run[run.len() - 1].place + 1] {
            let stray = lines.get(at).filter(|line| table.could_hold(line, names));
            table.doubts.extend(stray.map(|line| line.doubt(STRAY)));
        }
        tables.push(table);
    }
    Ok(Tables {
        tables,
        lists_moves: !moves.is_empty(),
        unread,
    })
}

/// The marks and words between a row's state and its value, and that value if it has one.
fn split<'a>(row: &Row<'a>) -> (&'a str, Option<&'a Item<'a>>) {
    let value = row.said().iter().find(|item| item.is_value());
    let last = row.said().last().unwrap_or(row.state);
    let end = value.map_or(last.end() + last.gap.len(), |value| value.start);
    (&row.line.text[row.state.end()..end], value)
}

fn cell(row: &Row) -> Cell {
    let ((wording, value), last) = (split(row), row.rest.last().unwrap_or(row.state));
    let states = row.line.items.iter().filter(|item| item.is_state).count();
    let is_alone = row.line.text.len() <= 60 && states < 4;
    let own_part = &row.line.text[row.state.start..last.end()];
    let shown = if is_alone { row.line.text } else { own_part };
    let phrase = wording.trim_matches(|c: char| c.is_whitespace() || ":=>,;|)]}\"'".contains(c));
    let finite = value.and_then(|value| number(value.text));
    Cell {
        quoted: quoted(row.line.number, shown),
        state: row.state.text.into(),
        rank: row.state.rank,
        text: value.map_or(phrase, |value| value.text).into(),
        value: finite.map_or(Cost::Infinite, Cost::Finite),
        is_a_phrase: value.is_none(),
    }
}

/// What keeps a row from being read, if the table's numbers mostly follow the `usual` wording.
fn doubt(row: &Row, cell: &Cell, usual: &str) -> Option<String> {
    let (wording, value) = split(row);
    let marks = wording.replacen(&row.shape.link, "", 1);
    let is_hedged = says(wording, "not least most") || marks.contains(['<', '>', '~', '!']);
    let is_a_stray = !cell.state.contains(char::is_alphabetic) && wording.contains([':', '>', '=']);
    let is_odd = squeezed(wording) != usual
        || is_hedged
        || value.is_some_and(|value| value.gap.starts_with(['?', '+']));
    if row.said().iter().filter(|item| item.is_value()).count() > 1 {
        Some(format!("has more than one value for {}", cell.state))
    } else if cell.value != Cost::Infinite && is_odd {
        Some("has more beside its value, which may change it".into())
    } else if cell.is_a_phrase && cell.text.starts_with(char::is_numeric) {
        Some("has a value that is no plain number".into())
    } else if cell.rank.is_none() && !(is_a_stray && row.rest.len() == 1) {
        Some(STRAY.into())
    } else {
        None
    }
}

impl Table {
    fn of(run: &Run, heading: Heading, longest: f64, unread: Unread) -> Self {
        let finite = run.iter().filter(|row| row.has_a_number());
        let mut wordings = Vec::from_iter(finite.map(|row| squeezed(split(row).0)));
        wordings.sort();
        let usual = wordings.get(wordings.len() / 2).map_or("", |middle| middle);
        let (mut cells, mut doubts, mut earlier) = (Vec::<Cell>::new(), Vec::new(), HashMap::new());
        for (at, row) in run.iter().enumerate() {
            cells.push(cell(row));
            let first = *earlier.entry(row.state.text).or_insert(at);
            let again = (cells[first].value != cells[at].value)
                .then(|| format!("disagrees with {}", cells[first].quoted));
            let fault = doubt(row, &cells[at], usual).or(again);
            doubts.extend(fault.map(|fault| format!("{} {fault}", cells[at].quoted)));
        }
        let is_plain = |row: &Row| row.line.items.len() == 2 && row.shape.link == ":";
        let mut table = Self {
            cells,
            heading,
            doubts,
            unread,
            odd_infinity: None,
            is_plain: run.iter().all(is_plain),
            place: format!("line {}", run[0].line.number),
        };
        table.settle_infinity(longest);
        table
    }

    /// Whether `line`, which names no state, ends in a value that this table could have.
    fn could_hold(&self, line: &Line, names: &Names) -> bool {
        let (_, value) = line.text.rsplit_once([':', '=', '>']).unwrap_or_default();
        let (value, own) = (value.trim(), self.odd_infinity.as_deref());
        let is_infinite = is_among(NO_WAY, value) || (!value.is_empty() && own == Some(value));
        let is_a_value = is_infinite || (names.has_words && number(value).is_some());
        is_a_value && line.items.iter().all(|item| item.rank.is_none())
    }

    /// Infinity is one word or phrase or, failing that, one number outside `0..=longest`.
    fn settle_infinity(&mut self, longest: f64) {
        let is_impossible = |cell: &&Cell| !(0.0..=longest).contains(&cell.value.as_float());
        let mut odd = Vec::from_iter(self.cells.iter().filter(is_impossible));
        let phrase = odd.iter().find(|cell| cell.is_a_phrase);
        let phrase = phrase.map(|cell| cell.text.clone());
        // A large number beside `inf` is simply wrong, but a dash may not be a minus.
        odd.retain(|cell| {
            phrase.is_some() || cell.value == Cost::Infinite || cell.text.starts_with('-')
        });
        let spellings = BTreeSet::from_iter(odd.iter().map(|cell| cell.text.to_lowercase()));
        let numbers = self.cells.iter().filter_map(|cell| cell.value.finite());
        if spellings.len() > 1 {
            let fault = "may mean infinity, which is then written in more than one way";
            self.doubts
                .extend(odd.iter().map(|cell| format!("{} {fault}", cell.quoted)));
        } else if numbers.clone().count() < self.cells.len() {
            self.odd_infinity = phrase;
        } else if let Some(infinity) = stand_in_for_infinity(numbers, longest) {
            let stands_in = |cell: &&mut Cell| cell.value == Cost::Finite(infinity);
            for cell in self.cells.iter_mut().filter(stands_in) {
                cell.value = Cost::Infinite;
                self.odd_infinity = Some(cell.text.clone());
            }
        }
    }

    pub fn values(&self) -> BTreeMap<usize, Cost> {
        let entry = |cell: &Cell| Some((cell.rank?, cell.value));
        self.cells.iter().filter_map(entry).collect()
    }

    pub fn descends(&self) -> bool {
        self.cells.iter().filter_map(|cell| cell.rank).is_sorted()
    }
}
