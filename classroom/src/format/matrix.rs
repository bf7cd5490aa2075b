//! Reads an adjacency matrix. The cell in row i and column j is the edge from i to j.

use super::columns::has_plain_title;
use super::costs::Costs;
use super::decode::Row;
use super::draft::Draft;
use super::fields::{Separator, is_number, split, texts};
use super::layout::{Choices, Format};
use crate::support::message::{Call, Context, Message, message};
use homefun::{Error, Result};
use std::collections::BTreeSet;

pub struct Matrix {
    separator: Separator,
    /// The names above the columns, and before the rows. Either may be empty.
    titles: Vec<String>,
    labels: Vec<String>,
    /// The line number of each row, and its cells.
    lines: Vec<usize>,
    cells: Vec<Vec<String>>,
    /// The number of the matrix's first line, counting any header row.
    pub first_line: usize,
    /// Whether it is certainly a matrix, and not a short edge list that happens to be square.
    pub is_sure: bool,
    /// Whether nothing but 0 or a gap is on its diagonal.
    pub has_no_loops: bool,
}

/// Whether a cell means "no edge": empty, a dash, or a word such as `None` or `float('inf')`.
fn is_gap(cell: &str) -> bool {
    let end = cell.trim_end_matches(['\'', '"', ')']);
    let word = end.rsplit(['.', '\'', '"', '+']).next().unwrap_or(end);
    let is_word = |known: &&str| known.eq_ignore_ascii_case(word);
    let words = ["inf", "infinity", "∞", "none", "null", "nan"];
    cell.chars().all(|c| "-–—".contains(c)) || words.iter().any(is_word)
}

fn is_zero(cell: &str) -> bool {
    cell.replace(',', ".").parse() == Ok(0.0)
}

fn is_cell(text: &str) -> bool {
    is_number(text) || is_gap(text)
}

/// Finds a square matrix, trying each delimiter. A caption and a header row may precede it.
pub fn find_matrix(rows: &[Row], choices: &Choices) -> Option<Matrix> {
    let is_chosen = choices.format == Some(Format::Matrix);
    if !is_chosen && (choices.format.is_some() || choices.columns.is_some()) {
        return None;
    }
    let mut found = Vec::new();
    for separator in Separator::ALL {
        if choices.separator.is_none_or(|chosen| chosen == separator) {
            found.extend([1, 2, 0].map(|above| square(rows, separator, above)));
        }
    }
    found.into_iter().flatten().min_by_key(|one| !one.is_sure)
}

/// The matrix that is left after skipping `above` rows, if it is square.
fn square(rows: &[Row], separator: Separator, above: usize) -> Option<Matrix> {
    let (top, body) = rows.split_at_checked(above)?;
    let size = body.len();
    let header = texts(top.last().map_or("", |(_, line)| line), separator);
    let mut titles = match header.len().checked_sub(size) {
        Some(corner @ (0 | 1)) => header[corner..].to_vec(),
        _ => Vec::new(),
    };
    if size < 2 || (titles.is_empty() && split(body[0].1, separator).ok()?.len() < size) {
        return None;
    }
    let (mut cells, mut labels, mut widest) = (Vec::new(), Vec::new(), 0);
    for (_, line) in body {
        let fields = split(line, separator).ok()?.into_iter();
        let row: Vec<String> = fields.map(|field| field.text.into_owned()).collect();
        widest = widest.max(texts(line, separator).len());
        labels.push(row.first()?.clone());
        cells.push(row);
    }
    // A header like `from,to`, or an empty last column, suggests an edge list.
    let are_edges =
        has_plain_title(&header) || (widest < size && size > 2 && !labels.contains(&String::new()));
    // A header may match the row labels by chance, as `2 3` does above the edges `2 1 5`, `3 1 7`.
    let has_corner = header.len() > size;
    let is_chance = match has_corner {
        true => is_number(&header[0]),
        false => widest <= size || (size == 2 && is_cell(&labels[0])),
    };
    let is_named_twice = BTreeSet::from_iter(&titles) == BTreeSet::from_iter(&labels) && !is_chance;
    if !is_named_twice && labels.iter().any(|label| is_cell(label)) {
        labels.clear();
    } else if !is_named_twice {
        titles.clear();
    }
    for row in &mut cells {
        row.drain(..labels.len().min(1));
        while row.len() > size && row.pop_if(|cell| cell.is_empty()).is_some() {}
    }

    let has = |test: fn(&str) -> bool| cells.iter().flatten().any(|cell| test(cell));
    let has_words = has(|text| !is_cell(text));
    let is_full = !has_words && cells.iter().all(|row| row.len() == size);
    // If row and column names match, accept even a malformed matrix: `read` reports the bad row.
    if !((is_full && !are_edges) || (is_named_twice && (size > 3 || !has_words))) {
        return None;
    }
    let is_no_loop = |at: usize| is_zero(&cells[at][at]) || is_gap(&cells[at][at]);
    let has_no_loops = is_full && (0..size).all(is_no_loop);
    let is_unlike_edges = size + labels.len().min(1) > 3 || (has(is_gap) && has(is_number));
    Some(Matrix {
        separator,
        first_line: rows[above - titles.len().min(1)].0,
        is_sure: is_named_twice || (has_no_loops && is_unlike_edges) || (size > 3 && above == 0),
        has_no_loops,
        titles,
        labels,
        lines: body.iter().map(|&(number, _)| number).collect(),
        cells,
    })
}

impl Matrix {
    /// Fills `graph`, and returns a description of the layout for the user.
    pub fn read(&self, graph: &mut Draft, notes: &mut Vec<Message>) -> Result<String> {
        let size = self.cells.len();
        let mut node = |names: [&[String]; 2], at: usize| {
            let name = names[0].get(at).or(names[1].get(at));
            graph.node_named(name.unwrap_or(&at.to_string()))
        };
        let (titles, labels) = (&self.titles[..], &self.labels[..]);
        let columns: Vec<_> = (0..size)
            .map(|at| node([titles, labels], at))
            .collect::<Result<_>>()?;
        let rows: Vec<_> = (0..size)
            .map(|at| node([labels, titles], at))
            .collect::<Result<_>>()?;
        if graph.node_count < size {
            return Err(Error::bad_input("this matrix has one name twice"));
        }
        let (mut has_gaps, mut has_zeros, mut has_costs) = (false, false, false);
        for (from, cells) in rows.iter().zip(&self.cells) {
            for (to, cell) in columns.iter().zip(cells) {
                has_gaps |= is_gap(cell) && from != to;
                has_zeros |= is_zero(cell) && from != to;
                has_costs |= !is_gap(cell) && !is_zero(cell) && cell.parse() != Ok(1.0);
            }
            has_gaps |= cells.len() < size;
        }
        notes.extend(self.doubt(has_gaps && has_zeros));

        let mut costs = Costs::new(self.separator);
        let mut add_row = |from, cells: &[String]| {
            // A short space-separated row is an error: any cell could be the missing one.
            if cells.len() > size || (cells.len() < size && self.separator == Separator::Space) {
                return Err(Error::bad_input(format!(
                    "this row of the matrix has {} cells for {size} columns; write a dash for no edge",
                    cells.len()
                )));
            }
            for (&to, cell) in columns.iter().zip(cells) {
                if !(is_gap(cell) || (is_zero(cell) && (from == to || !has_gaps))) {
                    let cost = has_costs.then_some(costs.read(cell)?);
                    graph.add_edge(from, to, None, cost, false)?;
                }
            }
            Ok(())
        };
        for ((number, from), cells) in self.lines.iter().zip(rows).zip(&self.cells) {
            add_row(from, cells).map_err(|error| error.at(format!("line {number}")))?;
        }
        let no_edge = if has_gaps { "a gap or inf" } else { "0" };
        let costs = graph.costs_in_words("costs");
        Ok(format!("a matrix, in which {no_edge} is no edge; {costs}"))
    }

    fn doubt(&self, has_edges_of_0: bool) -> Option<Message> {
        let has_words_above =
            self.labels.is_empty() && self.titles.iter().any(|name| name.len() > 3);
        if !self.has_no_loops && (self.titles.is_empty() || self.labels.is_empty()) {
            Some(message![
                "took it as a matrix, though its diagonal is not 0; if it is edges, name their ends with ",
                Call::WithColumns
            ])
        } else if has_words_above && self.separator == Separator::Space {
            Some("took the words above the matrix as the nodes' names; if they are a title, remove it".into())
        } else {
            let doubt =
                "took each 0 off the diagonal as an edge, since the matrix has gaps for none";
            has_edges_of_0.then(|| doubt.into())
        }
    }
}
