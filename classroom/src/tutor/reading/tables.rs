//! Reads the tables of values in a student's output.

use super::blocks::{Block, find_blocks, unread};
use super::columns::columns;
use super::headings::{Titles, headings};
use super::lines::{Item, Line, drop_numbering, read_lines};
use super::names::Names;
use super::rows::Row;
use super::table::Table;
use super::words::{number, says};
use homefun::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// The tables of one file.
pub struct Tables {
    pub tables: Vec<Table>,
    /// Whether the file has an adjacency list.
    pub lists_moves: bool,
    /// The states named on lines that were not understood, each with its doubt.
    pub unread: Rc<BTreeMap<usize, String>>,
}

/// Finds every table. `size` is the number of states, and `longest` bounds any finite value.
pub fn read_tables(
    text: &str,
    names: &Names,
    titles: &Titles,
    size: usize,
    longest: f64,
) -> Result<Tables> {
    let mut lines = read_lines(text, names, size)?;
    drop_numbering(&mut lines, names);
    let blocks = find_blocks(&lines, names);
    let is_moves = |block: &&Block| {
        let is_part = block.rows.len() > 2 && block.states().len() * 4 < size * 3;
        block.follows_moves(names) && (block.has_lists() || !block.is_one_to_one() || is_part)
    };
    let (moves, mut blocks): (Vec<_>, Vec<_>) = blocks.iter().partition(is_moves);
    let lists: Vec<_> = blocks
        .iter()
        .copied()
        .filter(|block| block.has_lists())
        .collect();
    blocks.retain(|block| !block.has_lists() && has_values(block));
    let rival = unread_table(
        &unread(&lines, &[&moves[..], &lists[..], &blocks[..]].concat()),
        size,
    );
    let unread = unread(&lines, &[&moves[..], &blocks[..]].concat());
    let firsts: Vec<_> = blocks.iter().map(|block| block.rows[0].place).collect();

    let all_unread = Rc::new(states_on(&unread));
    let mut tables = Vec::new();
    for (block, heading) in blocks.iter().zip(headings(text, &lines, &firsts, titles)) {
        let above = lines[..block.rows[0].place].last();
        let (columns, doubts) = columns(block, &heading, above, names);
        let unread = if names.is_most(all_unread.len()) {
            all_unread.clone()
        } else {
            Rc::new(states_on(close_by(block, &unread, size)))
        };
        let is_headed = heading.versions.len() == columns.len();
        for (index, column) in columns.iter().enumerate() {
            let mut table = Table::of(column, &block.form, longest);
            table.version = is_headed.then(|| heading.versions[index]);
            table.quotation = heading.quotation.clone();
            table.unread = unread.clone();
            table.doubts.splice(..0, doubts.clone());
            table.doubts.extend(rival.clone().filter(|_| !is_headed));
            tables.push(table);
        }
    }
    Ok(Tables {
        tables,
        lists_moves: moves.iter().any(|block| block.rows.len() > 1),
        unread: all_unread,
    })
}

/// Those of `lines` that are near enough to be the rows that `block` lacks.
fn close_by<'a>(block: &Block, lines: &'a [&'a Line<'a>], size: usize) -> &'a [&'a Line<'a>] {
    let (first, last) = (block.rows[0].line, block.rows[block.rows.len() - 1].line);
    let reach = size.saturating_sub(block.rows.len()).min(1000) + 2;
    let from = lines.partition_point(|line| line.number + reach < first.number);
    &lines[from..lines.partition_point(|line| line.number <= last.number + reach)]
}

/// Whether a block gives numbers or infinities, unlike a table of `WIN` and `LOSE`.
fn has_values(block: &Block) -> bool {
    let has_number = |row: &Row| row.rest.iter().any(|item| number(item.text).is_some());
    let has_value = |row: &Row| row.rest.iter().any(Item::is_value);
    block.rows.iter().any(has_number) || block.rows.iter().all(has_value)
}

/// A doubt, if unparsed `lines` may be a table: they name most states, with numbers for values.
fn unread_table(lines: &[&Line], size: usize) -> Option<String> {
    let items = || lines.iter().flat_map(|line| &line.items);
    let states: BTreeSet<_> = items().filter_map(|item| item.rank).collect();
    let count = items()
        .filter(|item| item.is_state || item.is_value())
        .count();
    (states.len() > (size * 2 / 3).max(3) && count > states.len() * 8 / 5)
        .then(|| lines[0].doubt("may begin another table, which was not understood"))
}

fn states_on(lines: &[&Line]) -> BTreeMap<usize, String> {
    let mut states = BTreeMap::new();
    // The 10 of `N = 10` is the puzzle's size, not a state.
    for line in lines {
        let items = line.items.iter().skip(says(line.lead(), "n").into());
        for rank in items.filter_map(|item| item.rank) {
            states
                .entry(rank)
                .or_insert_with(|| line.doubt("was not understood"));
        }
    }
    states
}
