//! The layout of an edge list. A first row is titles if it is unlike the rows below it, and an
//! edge if its names come again. Where the data cannot tell, it is an edge, and a note says so.

use super::columns::{COSTS, Columns, gist, titled, titled_ends};
use super::decode::Row;
use super::edge_list::weight_in;
use super::fields::{Separator, guess_separator, is_number, split, texts};
use super::layout::{Choices, Layout, RowShape};
use crate::support::error::{Error, Result};
use crate::support::text::joined;

/// How far down a header may stand.
const TITLE_LINES: usize = 12;

/// What stands above the data.
#[derive(Clone, Copy)]
enum Top {
    Nothing,
    /// The last of this many rows holds the columns' titles.
    Titles(usize),
    /// This many rows are passed over.
    Skipped(usize),
}

pub fn guess_table<'a>(
    rows: &[Row<'a>],
    choices: Choices,
    notes: &mut Vec<String>,
) -> Result<Layout<'a>> {
    let known = known_header(rows, choices.separator).filter(|_| choices.header != Some(false));
    let separator = match (choices.separator, known) {
        (Some(separator), _) | (None, Some((_, separator))) => separator,
        (None, None) => guess_separator(rows),
    };
    let names_a_title = choices
        .columns
        .is_some_and(|chosen| !chosen.split(',').all(is_number));
    let top = match (known, choices.header) {
        _ if rows.is_empty() => Top::Nothing,
        (Some((place, _)), _) => Top::Titles(place + 1),
        (None, Some(false)) => Top::Nothing,
        (None, Some(true))
            if texts(rows[0].1, separator)
                .iter()
                .all(|cell| is_number(cell)) =>
        {
            Top::Skipped(1)
        }
        (None, Some(true)) => Top::Titles(1),
        (None, None) if names_a_title => Top::Titles(1),
        (None, None) => guess_top(rows, separator, notes)?,
    };
    let (above, titles) = match top {
        Top::Nothing => (0, Vec::new()),
        Top::Skipped(count) => (count, Vec::new()),
        Top::Titles(count) => (count, texts(rows[count - 1].1, separator)),
    };
    let header = rows[..above].last().copied();
    let mut layout = Layout {
        comments: Vec::new(),
        separator,
        header,
        shape: RowShape::List(None),
    };
    let below = Below::of(layout.data(rows), separator);
    let columns = match choices.columns {
        Some(chosen) => Columns::chosen(chosen, titles, below.widest)?,
        None if titles.len() < 2 => Columns::by_place(below.has_weights),
        None if ["id", "name"].contains(&gist(&titles[0]).as_str())
            && titled_ends(&titles).is_none() =>
        {
            return Err(Error::bad_input(
                "this looks like a table of nodes, not of edges. If it has edges, name their ends with `with_columns`",
            ));
        }
        None => Columns::by_titles(titles, |column| below.holds_amounts(column)),
    };
    if let (Some((number, _)), Top::Titles(count), None) = (header, top, choices.columns) {
        let unused = joined(
            columns
                .passed_over()
                .map(|at| format!("'{}'", columns.titles[at])),
            ", ",
        );
        if count > 1 {
            notes.push(format!(
                "line {number}: took it as the header, and what is above it as a title"
            ));
        }
        if !unused.is_empty() {
            notes.push(format!(
                "passed over {unused}; choose otherwise with `with_columns`"
            ));
        }
    }
    // A line of counts may be the same as an edge, and only titles come again.
    if matches!(top, Top::Skipped(_)) {
        layout.header = header.map(|(number, _)| (number, ""));
    }
    layout.shape = RowShape::Edge(columns);
    Ok(layout)
}

/// The place and the separator of a row near the top whose titles we know.
fn known_header(rows: &[Row], chosen: Option<Separator>) -> Option<(usize, Separator)> {
    let mut found = Vec::new();
    for (place, &(_, line)) in rows.iter().enumerate().take(TITLE_LINES) {
        for separator in Separator::ALL
            .into_iter()
            .filter(|&one| chosen.is_none_or(|chosen| chosen == one))
        {
            let titles = texts(line, separator);
            let cost = titled(&titles, &COSTS);
            // `u v` and `start end` are likelier edges than titles, unless a cost is named too.
            let is_weak = |from: usize| {
                cost.is_none() && ["u", "start"].contains(&titles[from].to_lowercase().as_str())
            };
            let ends = titled_ends(&titles).filter(|&(from, _)| !is_weak(from));
            let Some((from, to)) =
                ends.or((cost == Some(2) && titles.len() == 3).then_some((0, 1)))
            else {
                continue;
            };
            // "Roads from A to B" is a sentence. A flow network may well go from `source` to `target`.
            let is_sentence = separator == Separator::Space && from.abs_diff(to) > 1;
            let could_be_edge = titles.len() == 2 || titles[2].starts_with('{');
            let is_edge = titles.iter().any(|title| is_number(title))
                || (could_be_edge && comes_again(line, rows, separator));
            if !is_sentence && !is_edge {
                // "Roads by length" can pass for titles, so plain ones below it win.
                let is_plain = ["source", "from"].contains(&gist(&titles[from]).as_str());
                found.push((!is_plain, (place, separator)));
            }
        }
    }
    let (_, best) = found.into_iter().min_by_key(|&(is_odd, _)| is_odd)?;
    Some(best)
}

/// Whether one of the first two fields of `line` is a field of another row.
fn comes_again(line: &str, rows: &[Row], separator: Separator) -> bool {
    let has = |name: &String, other: &str| {
        other != line && other.contains(name) && texts(other, separator).contains(name)
    };
    let is_in_a_row =
        |name: &String| !name.is_empty() && rows.iter().any(|(_, other)| has(name, other));
    texts(line, separator).iter().take(2).any(is_in_a_row)
}

/// Judges the first row by its shape.
fn guess_top(rows: &[Row], separator: Separator, notes: &mut Vec<String>) -> Result<Top> {
    let (number, line) = rows[0];
    let first = texts(line, separator);
    let below = Below::of(rows[1..].iter().copied(), separator);
    if below.count == 0 || first.is_empty() {
        return Ok(Top::Nothing);
    }
    refuse_matrix(rows, separator, notes)?;
    let mut skip = |top, what: &str| {
        notes.push(format!(
            "line {number}: took it as {what}; if it is data, say so with `with_header(false)`"
        ));
        Ok(top)
    };
    let is_another_width = first.len() > 1
        && below.narrowest > 1
        && !(below.narrowest..=below.widest).contains(&first.len());
    let counts: Option<Vec<usize>> = first.iter().map(|cell| cell.parse().ok()).collect();
    let mut doubt = None;
    if let Some(counts) = counts {
        // An exercise's last line may be its question, and no edge.
        let counts_edges = |count: usize| count == below.count || count + 1 == below.count;
        let covers_nodes = below.greatest_name <= counts[0] as f64;
        let is_over_words = counts[0] > 1 && !below.has_numbered_names;
        match counts[..] {
            [_] if below.count > 1 && rows[1].1.trim().parse() == Ok(below.count - 1) => {
                return skip(
                    Top::Skipped(2),
                    "the count of nodes, and the next as that of edges",
                );
            }
            [_, edges] | [_, edges, _]
                if counts_edges(edges) && (is_another_width || is_over_words) =>
            {
                return skip(Top::Skipped(1), "the counts of nodes and edges");
            }
            [_, edges] | [_, edges, _] if counts_edges(edges) && covers_nodes => {
                doubt = Some("an edge, but it could count the nodes and edges")
            }
            [count] if counts_edges(count) || covers_nodes => {
                doubt = Some("a node, but it could be a count")
            }
            _ => {}
        }
    } else if first.len() > 1 && !comes_again(line, rows, separator) {
        let are_words = !first.iter().any(|cell| is_number(cell));
        let stem = |cell: &str| {
            cell.trim_end_matches(|c: char| c.is_ascii_digit())
                .to_owned()
        };
        let are_numbered =
            stem(&first[0]) == stem(&first[1]) && first[0] != first[1] && !below.has_numbered_names;
        let is_unlike = first[0].is_empty()
            || are_numbered
            || (0..first.len())
                .any(|column| below.is_numeric(column) && !first[column].starts_with('{'));
        if is_another_width && are_words && first[1..].iter().all(|cell| !cell.starts_with('{')) {
            return skip(Top::Skipped(1), "a title");
        } else if are_words && is_unlike && (below.count > 1 || first.len() > 2) {
            return skip(Top::Titles(1), "titles");
        } else if are_words || below.count > 2 {
            doubt = Some("an edge, but its names do not come again, so it could be titles");
        }
    }
    if let Some(doubt) = doubt {
        notes.push(format!(
            "line {number}: took it as {doubt}; pass it over with `with_header(true)`"
        ));
    }
    Ok(Top::Nothing)
}

/// A matrix is square and all numbers, but for its labels. Three rows of three could be edges too.
fn refuse_matrix(rows: &[Row], separator: Separator, notes: &mut Vec<String>) -> Result<()> {
    let (first, last) = (
        texts(rows[0].1, separator),
        texts(rows[rows.len() - 1].1, separator),
    );
    let is_square = rows.len() > 2 && last.len() == rows.len();
    let holds_numbers = |(_, line): &Row| {
        texts(line, separator)
            .iter()
            .skip(1)
            .all(|cell| is_number(cell))
    };
    if !is_square || !rows[1..].iter().all(holds_numbers) {
        return Ok(());
    }
    let row_labels = rows[1..]
        .iter()
        .filter_map(|(_, line)| texts(line, separator).into_iter().next());
    let has_labels = first.ends_with(&row_labels.collect::<Vec<_>>())
        && (first.len() < last.len() || !is_number(&first[0]));
    let has_no_loops = rows.iter().enumerate().all(|(place, (_, line))| {
        texts(line, separator)
            .get(place)
            .is_some_and(|cell| cell == "0")
    });
    if has_labels
        || (rows.len() > 3 && first.iter().all(|cell| is_number(cell)) && first.len() == last.len())
    {
        return Err(Error::bad_input(
            "this looks like a matrix, which is not read. Write an edge to a line, or name the ends of these with `with_columns` and `with_header(false)`",
        ));
    }
    if has_no_loops {
        notes.push("took the rows as edges, but they could be a matrix, which is not read".into());
    }
    Ok(())
}

/// The shape of some rows.
#[derive(Default)]
struct Below {
    count: usize,
    narrowest: usize,
    widest: usize,
    /// For each column: how many cells it has, how many are numbers, and how many of those are negative.
    cells: Vec<usize>,
    numbers: Vec<usize>,
    negatives: Vec<usize>,
    greatest_name: f64,
    has_numbered_names: bool,
    has_weights: bool,
}

impl Below {
    fn of<'a>(rows: impl Iterator<Item = Row<'a>>, separator: Separator) -> Self {
        let mut below = Self {
            narrowest: usize::MAX,
            ..Self::default()
        };
        for (_, line) in rows {
            let mut cells = split(line, separator).unwrap_or_default();
            while cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
            below.count += 1;
            below.narrowest = below.narrowest.min(cells.len());
            below.widest = below.widest.max(cells.len());
            below.has_weights |= cells
                .get(2)
                .is_some_and(|cell| weight_in(&cell.text).is_some());
            for tally in [&mut below.cells, &mut below.numbers, &mut below.negatives] {
                tally.resize(below.widest, 0);
            }
            for (column, cell) in cells
                .iter()
                .map(|cell| &*cell.text)
                .enumerate()
                .filter(|(_, cell)| !cell.is_empty())
            {
                below.cells[column] += 1;
                below.numbers[column] += usize::from(is_number(cell));
                below.negatives[column] += usize::from(cell.starts_with('-'));
                if column < 2 {
                    below.greatest_name = below.greatest_name.max(cell.parse().unwrap_or(0.0));
                    below.has_numbered_names |= cell.ends_with(|c: char| c.is_ascii_digit());
                }
            }
        }
        below
    }

    fn is_numeric(&self, column: usize) -> bool {
        column < self.widest && self.cells[column] > 0 && self.numbers[column] == self.cells[column]
    }

    fn holds_amounts(&self, column: usize) -> bool {
        column < self.widest && self.numbers[column] == self.count && self.negatives[column] == 0
    }
}
