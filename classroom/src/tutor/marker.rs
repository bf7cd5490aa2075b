//! Matches a student's tables to versions: the only step of reading that may use the right values.

use super::judge::{judge, note_infinity, right};
use super::key::Key;
use super::reading::headings::Titles;
use super::reading::names::Names;
use super::reading::table::{Table, Tables, read_tables};
use super::verdict::{Grade, Verdict};
use crate::format::decode::text_of;
use crate::shortest::cost::agree;
use crate::support::message::{Call, Context, message};
use homefun::text::counted;
use homefun::{Error, Result};

const MOST_TABLES: usize = 100;

pub struct Marker<'a> {
    pub keys: Vec<&'a Key>,
    pub names: Names,
    /// The keys' names. After them may come that of a literal reading, which is not marked.
    pub titles: Titles,
}

impl<'a> Marker<'a> {
    pub fn new(keys: Vec<&'a Key>) -> Self {
        let graphs: Vec<_> = keys.iter().map(|key| &*key.graph).collect();
        let literal = keys.iter().filter_map(|key| key.literal()).take(1);
        let titles: Vec<_> = keys
            .iter()
            .copied()
            .chain(literal)
            .map(|key| &key.name[..])
            .collect();
        Self {
            names: Names::of(&graphs),
            titles: Titles::of(&titles),
            keys,
        }
    }

    /// A marker for `key` and any version that was assigned with it, and the index of `key`.
    pub fn checking(key: &'a Key) -> (Self, usize) {
        let handout = key.handout.as_ref();
        let (keys, place) = handout.map_or((vec![key], 0), |handout| handout.assigned(key));
        (Self::new(keys), place)
    }

    pub fn read(&self, text: &str) -> Result<Tables> {
        let size = self
            .keys
            .iter()
            .map(|key| key.order.len())
            .max()
            .unwrap_or(0);
        let longest = self
            .keys
            .iter()
            .map(|key| key.longest())
            .fold(0.0, f64::max);
        read_tables(text, &self.names, &self.titles, size, longest)
    }

    /// For each key, the indices of the tables that answer it. Scratch work is left out.
    pub fn sort_out(&self, tables: &[Table]) -> Result<Vec<Vec<usize>>> {
        let mut answers: Vec<usize> = (0..tables.len()).collect();
        set_aside(&mut answers, |at| self.is_for_another_n(&tables[at]));
        if answers.len() > MOST_TABLES {
            return Err(Error::limit(format!(
                "this output passes the limit of {MOST_TABLES} tables; did the program print in an endless loop?"
            )));
        }
        let all = answers.clone();
        set_aside(&mut answers, |at| {
            all.iter()
                .any(|&other| is_a_trace_of(&tables[at], &tables[other]))
        });
        if answers.len() > self.keys.len() {
            set_aside(&mut answers, |at| {
                tables[at].heading.version == Some(self.keys.len())
            });
        }

        // Beside `Part 2: loopy`, a table under `Part 1: loop-free` is for a key that we lack.
        let is_for_us = |table: &&Table| self.keys.len() == 1 && table.heading.version == Some(0);
        if let Some(ours) = tables.iter().find(is_for_us) {
            let name = &self.keys[0].name;
            set_aside(&mut answers, |at| {
                tables[at].heading.is_twin_of(&ours.heading, name)
            });
        }

        let mut meant = vec![Vec::new(); self.keys.len()];
        for &at in &answers {
            // An ambiguous or partial table counts as equally near to every key.
            let table = &tables[at];
            let is_whole = table.doubts.is_empty() && self.names.is_most(table.cells.len());
            let distance = |key| {
                if is_whole {
                    self.distance(key, table)
                } else {
                    0
                }
            };
            for key in self.meant_for(table.heading.version, distance) {
                meant[key].push(at);
            }
        }
        // A wrong table may be nearer to the other key. So if each key can have one, they go in order.
        let is_some_keys =
            |&at: &usize| (0..self.keys.len()).any(|key| self.distance(key, &tables[at]) == 0);
        let is_as_the_first = |&at: &usize| say_the_same(&tables[at], &tables[answers[0]]);
        let is_unheaded = |&at: &usize| {
            tables[at].heading.version.is_none() && tables[at].heading.quotation.is_none()
        };
        if answers.len() == self.keys.len()
            && answers.iter().all(is_unheaded)
            && answers
                .iter()
                .all(|&at| self.names.is_most(tables[at].cells.len()))
            && meant.iter().any(|tables| tables.len() != 1)
            && (!answers.iter().any(is_some_keys) || answers.iter().all(is_as_the_first))
        {
            return Ok(answers.into_iter().map(|at| vec![at]).collect());
        }
        Ok(meant)
    }

    /// The key that a heading names or, failing that, those at the least `distance`.
    pub fn meant_for(
        &self,
        heading: Option<usize>,
        distance: impl Fn(usize) -> usize,
    ) -> Vec<usize> {
        if let Some(key) = heading.filter(|&key| key < self.keys.len()) {
            return vec![key];
        }
        let distances: Vec<usize> = (0..self.keys.len()).map(distance).collect();
        let least = distances.iter().min();
        (0..self.keys.len())
            .filter(|&key| Some(&distances[key]) == least)
            .collect()
    }

    /// The edit distance to a key's table: how many rows must be changed, added or removed.
    fn distance(&self, key: usize, table: &Table) -> usize {
        let values = table.values();
        let to = |version: &Key| {
            let agrees = |&(&rank, &value): &(&usize, &_)| {
                self.names
                    .node(key, rank)
                    .is_some_and(|node| agree(value, version.right[node]))
            };
            values.len().max(version.right.len()) - values.iter().filter(agrees).count()
        };
        let own = to(self.keys[key]);
        self.keys[key]
            .literal()
            .map_or(own, |literal| own.min(to(literal)))
    }

    /// Whether `table` is scratch work, for a size that is more than one off every key's.
    fn is_for_another_n(&self, table: &Table) -> bool {
        let is_far = |key: &&Key| key.order.len().abs_diff(table.cells.len()) > 1;
        let other_n = |key: &&Key| key.handout.as_ref()?.other_n(table);
        self.keys.iter().all(is_far) && self.keys.iter().find_map(other_n).is_some()
    }

    /// The verdict on one key's `tables`, and the index of the one marked. `None` if it has none.
    pub fn mark(&self, key: usize, tables: &[&Table]) -> Option<(Verdict, usize)> {
        let mut doubts: Vec<String> = tables
            .iter()
            .flat_map(|table| table.doubts.clone())
            .collect();
        let first = tables.first()?;
        for other in tables.iter().filter(|other| !say_the_same(other, first)) {
            doubts.push(format!(
                "the tables from {} and from {} disagree, and it is not known which of them to mark",
                first.place,
                other.place
            ));
        }
        if tables.iter().all(|table| table.heading.quotation.is_some()) {
            doubts.extend(first.heading.quotation.clone());
        }
        if !doubts.is_empty() {
            return Some((Verdict::unclear(&doubts), 0));
        }
        let own = (0..tables.len()).filter(|&at| tables[at].heading.quotation.is_none());
        let taken = own.min_by_key(|&at| (!tables[at].descends(), !tables[at].is_plain))?;
        let node_of = |rank| self.names.node(key, rank);
        Some((judge(self.keys[key], tables[taken], &node_of), taken))
    }
}

/// Removes the tables for which `is_aside` holds, unless that would remove them all.
fn set_aside(answers: &mut Vec<usize>, is_aside: impl Fn(usize) -> bool) {
    if !answers.iter().all(|&at| is_aside(at)) {
        answers.retain(|&at| !is_aside(at));
    }
}

fn say_the_same(one: &Table, other: &Table) -> bool {
    let strays = |table: &Table| {
        table
            .cells
            .iter()
            .filter(|cell| cell.rank.is_none())
            .count()
    };
    one.values() == other.values() && strays(one) == strays(other)
}

/// Whether `part` looks like a search's log: some rows of `whole`, not in descending order.
fn is_a_trace_of(part: &Table, whole: &Table) -> bool {
    let could_be =
        !part.descends() && part.cells.len() < whole.cells.len() && part.doubts.is_empty();
    could_be && {
        let values = whole.values();
        part.values()
            .iter()
            .all(|(rank, value)| values.get(rank) == Some(value))
    }
}

pub fn no_table(found: &Tables) -> Error {
    Error::bad_input(if found.lists_moves {
        "this is not a table of remoteness: it lists moves"
    } else {
        "this is not a table of remoteness: no lines give this puzzle's states a value, as `state: value` does"
    })
}

pub fn check(key: &Key, answer: &[u8]) -> Result<Verdict> {
    let text = text_of(answer)?;
    // Accept our own output without parsing: states that share a label differ only by position.
    let our_line = |&node: &usize| format!("{}: {}", key.state(node), key.right[node]);
    if text.lines().eq(key.order.iter().map(our_line)) {
        return Ok(right(key));
    }
    let (marker, asked) = Marker::checking(key);
    let found = marker.read(&text)?;
    let mut meant = marker.sort_out(&found.tables)?;
    let mut places = std::mem::take(&mut meant[asked]);
    if places.is_empty() {
        // No table matched this key, so mark an unheaded one that was nearer to another key.
        places.extend(
            meant
                .concat()
                .into_iter()
                .find(|&at| found.tables[at].heading.version.is_none()),
        );
    }
    let tables: Vec<&Table> = places.iter().map(|&at| &found.tables[at]).collect();
    let Some((mut verdict, taken)) = marker.mark(asked, &tables) else {
        let Some(other) = found.tables.first() else {
            let error = no_table(&found);
            return Err(if found.lists_moves {
                error.and(message!["check those with ", Call::CheckEdges])
            } else {
                error
            });
        };
        let doubt = format!(
            "the table from {} is headed as another version than {}",
            other.place, key.name
        );
        return Ok(Verdict::unclear(&[doubt]));
    };
    if verdict.grade == Grade::Order && key.handout.is_none() {
        let (states, measure) = (counted(key.order.len(), "state"), key.measure());
        verdict = Verdict::new(
            Grade::Right,
            format!("Right: {states}, and every {measure} agrees."),
        );
        note_infinity(&mut verdict, tables[taken]);
    }
    if found.tables.len() > 1 && verdict.grade != Grade::Unclear {
        let (number, count) = (places[taken] + 1, found.tables.len());
        let took = format!(
            "Took table {number} of {count}, from {}.",
            tables[taken].place
        );
        verdict.preface = Some(took);
    }
    Ok(verdict)
}
