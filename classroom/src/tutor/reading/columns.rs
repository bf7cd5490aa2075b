//! Which word of each row is its value.

use super::blocks::Block;
use super::headings::{EXPECTED, Heading};
use super::lines::{Item, Line};
use super::names::Names;
use super::rows::Row;
use super::words::{is_among, number, says};

/// Words that introduce an aside, which is not the state's value: `10: 6 (via 8)`.
const ASIDES: &str = "via path next parent previous prev predecessor pred through best neighbours neighbors children";
/// Words that change the meaning of a number beside them, as in `at least 6`.
const HEDGES: &str = "not no cannot or plus minus least most about wrong fail failed mismatch";

/// A row, and the item that is its value. A row with none has a phrase, such as `no way`.
pub type Said<'a> = (&'a Row<'a>, Option<&'a Item<'a>>);

/// A block's columns of values, and any doubts. There is one column, unless tables stand side
/// by side or the heading names a version for each value.
pub fn columns<'a>(
    block: &'a Block<'a>,
    heading: &Heading,
    above: Option<&Line>,
    names: &Names,
) -> (Vec<Vec<Said<'a>>>, Vec<String>) {
    let (abreast, versions) = (tables_abreast(block), heading.versions.len());
    let has_value_each = |row: &Row| values(row, names).len() == versions;
    if abreast == 1 && versions > 1 && block.rows.iter().all(has_value_each) {
        let column = |index: usize| {
            let said = |row| (row, Some(values(row, names)[index]));
            block.rows.iter().map(said).collect()
        };
        return ((0..versions).map(column).collect(), Vec::new());
    }

    // Under a header row such as `node  moves  next`, the last column is an aside, not a value.
    let mut titles = above
        .map_or("", |line| line.text)
        .split(|c: char| !c.is_alphabetic());
    let last_title = titles.rfind(|word| !word.is_empty());
    let ends_in_aside = last_title.is_some_and(|title| is_among(ASIDES, title));
    let (mut columns, mut doubts) = (vec![Vec::new(); abreast], Vec::new());
    for (at, row) in block.rows.iter().enumerate() {
        let values = values(row, names);
        doubts.extend(doubt_of(row, &values, ends_in_aside));
        columns[at % abreast].push((row, values.first().copied()));
    }
    (columns, doubts)
}

/// How many tables stand side by side, judged by how often each line repeats its state.
fn tables_abreast(block: &Block) -> usize {
    let lines: Vec<_> = block.rows.chunk_by(|a, b| a.place == b.place).collect();
    let abreast = lines[0].len();
    let is_abreast = |rows: &&[Row]| {
        rows.len() == abreast && rows.iter().all(|row| row.state.text == rows[0].state.text)
    };
    if lines.iter().all(is_abreast) {
        abreast
    } else {
        1
    }
}

/// Why the first of a row's values may not be what the student means.
fn doubt_of(row: &Row, values: &[&Item], ends_in_aside: bool) -> Option<String> {
    // Several values do not conflict if all mean infinity, as in `-1 (unreachable)`.
    let is_infinite = |item: &&Item| number(item.text).is_none_or(|number| number < 0.0);
    let is_hedged = |item: &Item| {
        says(item.text, HEDGES)
            || says(item.text, EXPECTED)
            || item.gap.trim_start().starts_with(['?', '+'])
    };
    if values.iter().all(is_infinite) {
        None
    } else if values.len() > 1 && !ends_in_aside {
        let fault = format!("has more than one value for {}", row.state.text);
        Some(row.line.doubt(&fault))
    } else {
        let fault = "has more beside its value, which may change it";
        row.rest
            .iter()
            .any(is_hedged)
            .then(|| row.line.doubt(fault))
    }
}

/// The numbers and infinities in a row, excluding any aside and any mention of the goal.
fn values<'a>(row: &Row<'a>, names: &Names) -> Vec<&'a Item<'a>> {
    let mut values = Vec::new();
    let mut before = row.state;
    for (at, item) in row.rest.iter().enumerate() {
        let opens_a_clause = at > 0 && !before.gap.trim().is_empty();
        if is_among(ASIDES, item.text) && (opens_a_clause || !values.is_empty()) {
            break;
        }
        // A goal is not a value in `10 to 0 takes 6`, `10: 6 moves from 0` or `d(10, 0) = 6`.
        let is_alone = values.is_empty() && at + 1 == row.rest.len() && before.text != "reach";
        let follows_to =
            is_among("to from goal reach", before.text) && before.gap.trim().is_empty();
        let is_second_end =
            at == 0 && item.gap.contains([':', '=']) && !before.gap.contains([':', '=']);
        let is_the_goal = item.rank.is_some_and(|rank| names.is_goal(rank))
            && !is_alone
            && (follows_to || is_second_end);
        if item.is_value() && !is_the_goal {
            values.push(item);
        }
        before = item;
    }
    values
}
