//! The tables in a student's output. Rows of each form are read across the page and down each
//! column; where two readings claim the same words, the one more like a table of remoteness wins.

use super::key::Key;
use super::rows::{HANDOUT, Row, find_rows, most_items};
use super::runs::runs;
use super::words::number;
use crate::format::decode::lines;
use crate::puzzles::countdown::Rules;
use crate::remoteness::Remoteness::{self, Finite, Infinite};
use crate::support::error::{Error, Result};
use petgraph::graph::NodeIndex;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

const MOST_FORMS: usize = 40;

pub struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    /// For each row. `None` for something that is no remoteness.
    pub values: Vec<Option<Remoteness>>,
    /// Whether it is laid out as `node: remoteness`.
    pub is_plain: bool,
    /// The rule set that the text above it names.
    pub heading: Option<Rules>,
}

/// In the order of the file. To find none is an error, which says what was found instead.
pub fn find_tables<'a>(text: &'a str, key: &Key) -> Result<Vec<Table<'a>>> {
    let found = find_rows(text, &key.names, most_items(key.order.len()))?;
    let mut forms: Vec<_> = found.by_form.iter().collect();
    forms.sort_by_cached_key(|(form, rows)| (Reverse(state_count(rows)), form.len()));
    let mut candidates = Vec::new();
    for (form, rows) in forms.into_iter().take(MOST_FORMS) {
        for reading in readings(rows, &found.loose) {
            for run in runs(&reading, |row| row.entry) {
                candidates.push(Table::new(run, form == HANDOUT, key));
            }
        }
    }
    candidates.retain(|table| table.could_be_a_table(key));
    let has_adjacency = candidates.iter().any(|table| table.lists_moves(key));
    candidates.retain(|table| !table.lists_moves(key));
    candidates.sort_by_cached_key(|table| Reverse(table.likeness(key)));

    let mut tables = without_rivals(candidates);
    let most_states = tables.iter().map(|table| state_count(&table.rows)).max();
    match most_states {
        Some(most) if !has_adjacency || 2 * most > key.order.len() => {
            tables.retain(|table| 2 * state_count(&table.rows) > most.min(4))
        }
        _ if has_adjacency => {
            return Err(Error::bad_input(
                "this is not a table of remoteness: it lists moves. Check those with `check_edges`",
            ));
        }
        _ => {
            return Err(Error::bad_input(
                "this is not a table of remoteness: no lines give the states a value, as `10: 6` does",
            ));
        }
    }
    tables.sort_by_key(|table| (table.rows[0].entry.line, table.rows[0].value_place));
    read_headings(text, &mut tables);
    Ok(tables)
}

fn state_count(rows: &[Row]) -> usize {
    let nodes: HashSet<usize> = rows.iter().filter_map(|row| row.entry.node).collect();
    nodes.len()
}

/// The rows of one form as one sequence, and then a column at a time.
fn readings<'a>(rows: &[Row<'a>], loose: &[Row<'a>]) -> Vec<Vec<Row<'a>>> {
    let mut across: Vec<Row> = Vec::new();
    let mut columns = BTreeMap::<usize, Vec<Row>>::new();
    for &row in rows {
        let overlaps =
            |last: &Row| last.entry.line == row.entry.line && last.value_place >= row.state_place;
        if !across.last().is_some_and(overlaps) {
            across.push(row);
        }
        columns.entry(row.state_place).or_default().push(row);
    }
    columns.retain(|_, column| column.len() > 1);
    for &row in loose {
        if let Some(column) = columns.get_mut(&row.state_place) {
            column.push(row);
        }
    }
    for column in columns.values_mut() {
        column.sort_by_key(|row| row.entry.line);
        column.dedup_by_key(|row| row.entry.line);
    }
    let mut readings = vec![across];
    readings.extend(columns.into_values());
    readings
}

/// Keeps each table unless a better one has used its words. Columns of values may share their states.
fn without_rivals(best_first: Vec<Table>) -> Vec<Table> {
    let (mut states, mut values) = (HashSet::new(), HashSet::new());
    let mut tables = Vec::new();
    for table in best_first {
        let is_taken = |row: &Row| {
            let (state, value) = (
                (row.entry.line, row.state_place),
                (row.entry.line, row.value_place),
            );
            !row.is_loose
                && (values.contains(&state) || values.contains(&value) || states.contains(&value))
        };
        if !table.rows.iter().any(is_taken) {
            states.extend(
                table
                    .rows
                    .iter()
                    .map(|row| (row.entry.line, row.state_place)),
            );
            values.extend(
                table
                    .rows
                    .iter()
                    .map(|row| (row.entry.line, row.value_place)),
            );
            tables.push(table);
        }
    }
    tables
}

/// A line that names two rule sets heads tables that stand side by side, or else says nothing.
fn read_headings(text: &str, tables: &mut [Table]) {
    let mut lines = lines(text).peekable();
    for abreast in tables.chunk_by_mut(|a, b| a.rows[0].entry.line == b.rows[0].entry.line) {
        let mut named = Vec::new();
        while let Some((_, line)) =
            lines.next_if(|(number, _)| *number <= abreast[0].rows[0].entry.line)
        {
            let in_line = rules_named(line);
            if !in_line.is_empty() {
                named = in_line;
            }
        }
        if named.len() == abreast.len() {
            for (table, rules) in abreast.iter_mut().zip(named) {
                table.heading = Some(rules);
            }
        }
    }
}

fn rules_named(line: &str) -> Vec<Rules> {
    const PHRASES: [(Rules, &str); 3] = [
        (Rules::NoDeadEnds, "nodeadend"),
        (
            Rules::LoopFree,
            "loopfree nonloop notloop noloop withoutloop loopless acyclic",
        ),
        (Rules::Loopy, "loopy withloop cyclic"),
    ];
    let letters: String = line
        .chars()
        .filter(char::is_ascii_alphabetic)
        .take(200)
        .collect();
    let mut letters = letters.to_lowercase();
    let mut named = BTreeMap::new();
    for (rules, phrases) in PHRASES {
        for phrase in phrases.split(' ') {
            if let Some(at) = letters.find(phrase) {
                named.insert(at, rules);
                // So that `nonloopy` is not `loopy` too.
                letters = letters.replace(phrase, &" ".repeat(phrase.len()));
            }
        }
    }
    named.into_values().collect()
}

impl<'a> Table<'a> {
    fn new(mut rows: Vec<Row<'a>>, has_colons: bool, key: &Key) -> Self {
        let formed = rows.iter().filter(|row| !row.is_loose);
        let has_a_row: HashSet<_> = formed.map(|row| row.entry.node).collect();
        rows.retain(|row| !(row.is_loose && has_a_row.contains(&row.entry.node)));
        // `Total: 11` or `11 states`, above or below, is no row for a state that should not be there.
        let known = rows.iter().filter(|row| row.entry.node.is_some());
        let used: HashSet<&str> = known.map(|row| row.value).collect();
        let is_remark = |row: &Row| {
            let is_value =
                number(row.value).is_some() || used.contains(row.value) || row.value == "inf";
            row.entry.node.is_none() && (row.entry.state.contains(char::is_alphabetic) || !is_value)
        };
        while rows.pop_if(|row| is_remark(row)).is_some() {}
        rows.drain(..rows.iter().take_while(|row| is_remark(row)).count());

        let infinity = infinity(&rows, key);
        let value = |row: &Row| match infinity {
            Some(token) if token.eq_ignore_ascii_case(row.value) => Some(Infinite),
            _ => whole_number(row.value).map(Finite),
        };
        Self {
            values: rows.iter().map(value).collect(),
            is_plain: has_colons && rows.iter().all(|row| row.is_whole_line),
            heading: None,
            rows,
        }
    }

    /// A lone row must look just as the handout's do, and some value must be a number.
    fn could_be_a_table(&self, key: &Key) -> bool {
        let has_number = self
            .values
            .iter()
            .any(|value| matches!(value, Some(Finite(_))));
        let is_enough =
            state_count(&self.rows) > usize::from(!self.is_plain && key.order.len() > 1);
        is_enough && (has_number || self.is_plain)
    }

    /// Whether its values are mostly the states one move on, as in an adjacency list.
    fn lists_moves(&self, key: &Key) -> bool {
        let is_a_move = |row: &&Row| {
            let (Some(from), Some(to)) = (row.entry.node, key.names.exactly(row.value)) else {
                return false;
            };
            let has_it = |arrows: &petgraph::graph::DiGraph<(), ()>| {
                arrows.contains_edge(NodeIndex::new(from), NodeIndex::new(to))
            };
            key.versions
                .iter()
                .any(|version| has_it(&version.graph.shape().arrows))
        };
        let moves = self.rows.iter().filter(is_a_move).count();
        let numbers = self
            .rows
            .iter()
            .filter(|row| number(row.value).is_some())
            .count();
        moves > 1 && 4 * moves > 3 * numbers && moves > self.most_agreeing(key)
    }

    /// How many rows agree with these remotenesses.
    pub fn agreeing(&self, right: &[Remoteness]) -> usize {
        let agrees = |(row, value): &(&Row, &Option<Remoteness>)| {
            row.entry
                .node
                .is_some_and(|node| **value == Some(right[node]))
        };
        self.rows.iter().zip(&self.values).filter(agrees).count()
    }

    fn most_agreeing(&self, key: &Key) -> usize {
        let counts = key
            .versions
            .iter()
            .map(|version| self.agreeing(&version.right));
        counts.max().unwrap_or(0)
    }

    /// Many states, each once, with numbers, and those right.
    fn likeness(&self, key: &Key) -> i64 {
        let known = self
            .rows
            .iter()
            .filter(|row| row.entry.node.is_some())
            .count();
        let (states, numbers) = (
            state_count(&self.rows),
            self.rows
                .iter()
                .filter(|row| number(row.value).is_some())
                .count(),
        );
        (states + numbers + self.most_agreeing(key)) as i64 - 3 * (known - states) as i64
    }

    /// How many rows would have to change, come or go for it to be `right`.
    pub fn distance(&self, right: &[Remoteness]) -> usize {
        self.rows.len().max(right.len()) - self.agreeing(right)
    }
}

fn whole_number(token: &str) -> Option<u32> {
    let number = number(token)?;
    (number >= 0.0 && number.fract() == 0.0 && number <= u32::MAX.into()).then_some(number as u32)
}

/// The token that stands for infinity: of those that could not be a remoteness, the commonest
/// where one belongs.
fn infinity<'a>(rows: &[Row<'a>], key: &Key) -> Option<&'a str> {
    let mut counts = BTreeMap::<&str, (usize, usize)>::new();
    for row in rows {
        let is_in_range = |number| (0.0..key.order.len().max(rows.len()) as f64).contains(&number);
        if !number(row.value).is_some_and(is_in_range) {
            let is_inf = |node: usize| {
                key.versions
                    .iter()
                    .any(|version| version.right[node] == Infinite)
            };
            let (where_it_belongs, in_all) = counts.entry(row.value).or_default();
            *where_it_belongs += usize::from(row.entry.node.is_some_and(is_inf));
            *in_all += 1;
        }
    }
    let (token, _) = counts.into_iter().max_by_key(|&(_, counts)| counts)?;
    Some(token)
}
