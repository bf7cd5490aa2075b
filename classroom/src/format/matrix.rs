//! The grammar of an adjacency matrix. The cell in row i and column j is the edge from i to j.

use super::choices::{Format, Separator};
use super::costs::cost_reader;
use super::decode::Row;
use super::draft::{Draft, Standing, refuse};
use super::fields::{are_places, texts};
use super::header::TOP_ROWS;
use super::square::{Square, is_cell, is_gap, square};
use crate::support::message::{Call, message};
use homefun::Result;
use homefun::text::decimal;

/// A row, a column and the number there.
type Entry = (usize, usize, f64);

pub fn read_matrix(rows: &[Row], separator: Separator, draft: &mut Draft) -> Result<String> {
    let header = draft.choices.header;
    let is_allowed = |&above: &usize| header != Some(above == 0);
    let mut tops = (1..=TOP_ROWS).chain([0]).filter(is_allowed);
    let Some(square) = tops.find_map(|above| square(rows, separator, above)) else {
        // Rows of about as many cells as there are rows were hardly meant as edges.
        let cells = |row: &Row| texts(row.1, separator).into_iter().filter(is_cell).count();
        let is_near = |cells: usize| cells > 3 && cells.abs_diff(rows.len()) < 3;
        if rows.len() > 3 && rows[1..].iter().map(cells).all(is_near) {
            draft.farthest = usize::MAX;
        }
        return refuse("this is not a square matrix, with a number, a dash or inf in each cell");
    };
    let (titles, labels, cells) = (&square.titles, &square.labels, &square.cells);
    let is_zero = |cell: &String| is_gap(cell) || cell.parse() == Ok(0.0);
    let is_bit = |cell: &String| cell == "0" || cell == "1";
    let is_usual = (0..cells.len()).all(|at| cells[at].get(at).is_none_or(is_zero))
        || cells.iter().flatten().all(is_bit);
    let is_chosen = draft.choices.format == Some(Format::Matrix);
    let is_said = is_chosen || square.is_named_twice;
    let is_wide = cells.len() + labels.len().min(1) > 3;
    if !is_said && !is_usual && !is_wide {
        return refuse("this is not a matrix, as its diagonal is not 0");
    }
    draft.line = rows[0].0;
    if is_said || (is_usual && is_wide) {
        draft.standing = Standing::Sure;
    } else if !is_usual {
        draft.standing = Standing::Poor;
    }
    // pandas numbers the rows and columns of two or three edges just as it does a matrix's.
    let may_be_edges = !is_said || (cells.len() < 4 && are_places(titles, 0));
    if may_be_edges && !is_usual && !is_chosen {
        let doubt = "this is square, but its diagonal is not 0, so it could be a matrix or edges";
        draft.ask_which(doubt, Call::AsMatrix, Call::WithColumns);
    }
    let (top, side) = (cells[0].iter(), cells.iter().flat_map(|row| row.first()));
    let is_a_border = |from| are_places(top.clone().skip(1), from) && top.clone().eq(side.clone());
    if !is_chosen && titles.is_empty() && cells.len() > 3 && (0..2).any(is_a_border) {
        let advice = "if the first row and column are names, put a word in the corner. If they are costs, say ";
        draft.ask(message![advice, Call::AsMatrix]);
    }
    let may_be_prose = separator == Separator::Space && titles.iter().any(|name| name.len() > 3);
    if may_be_prose && labels.is_empty() && header.is_none() {
        let advice = "if this is a title, make it a comment. If these are names, say ";
        draft.ask(message![advice, Call::WithHeader]);
    }
    read_cells(&square, &rows[rows.len() - cells.len()..], separator, draft)
}

fn read_cells(
    square: &Square,
    rows: &[Row],
    separator: Separator,
    draft: &mut Draft,
) -> Result<String> {
    let (titles, labels, cells) = (&square.titles, &square.labels, &square.cells);
    let (size, mut nodes, mut entries) = (cells.len(), Vec::new(), Vec::new());
    for at in 0..size {
        let name = labels.get(at).or(titles.get(at));
        let name = name.cloned().unwrap_or(at.to_string());
        nodes.push(draft.named(&name)?);
        let differs = |title: &String| title.to_lowercase() != name.to_lowercase();
        if nodes[at].index() < at || titles.get(at).is_some_and(differs) {
            return refuse(
                "a matrix needs the same names down as across, once each and in the same order",
            );
        }
    }
    let mut read_cost = cost_reader(separator);
    for (from, row) in cells.iter().enumerate() {
        draft.line = rows[from].0;
        // Between spaces, any cell of a short row could be the one that is missing.
        if row.len() > size || (row.len() < size && separator == Separator::Space) {
            let fault = format!("this row of the matrix has {} cells", row.len());
            return refuse(format!(
                "{fault} for {size} columns; write a dash for no edge"
            ));
        }
        for (to, cell) in row.iter().enumerate().filter(|(_, cell)| !is_gap(cell)) {
            entries.push((from, to, read_cost(cell)?));
        }
    }
    draft.line = rows[0].0;
    entries.retain(|&(from, to, cost)| from != to || cost != 0.0);
    let is_blank = |row: usize, column: usize| cells[row].get(column).is_none_or(String::is_empty);
    let mut below = (0..size).flat_map(|row| (0..row).map(move |column| (row, column)));
    // A few edges may all lie on one side by chance.
    let is_half = (size > 2 && 4 * entries.len() > size * (size - 1))
        && (below.clone().all(|(i, j)| is_blank(i, j)) || below.all(|(i, j)| is_blank(j, i)));
    if is_half && draft.choices.undirected.is_none() {
        let doubt = "only half of this matrix is filled in, so it may go both ways or one";
        draft.ask_which(doubt, Call::Undirected, Call::Directed);
    }
    let room = size * (size - 1) / if is_half { 2 } else { 1 };
    let is_infinite = |cell: &String| cell.contains(['∞', 'i', 'I']);
    let between = entries.iter().filter(|(from, to, _)| from != to);
    let gaps = room.saturating_sub(between.count());
    let has_inf = cells.iter().flatten().any(is_infinite);
    let usual = if gaps == 0 && !has_inf {
        0.0
    } else {
        f64::INFINITY
    };
    let chosen = draft.choices.no_edge;
    let are_bits = entries.iter().all(|&(.., cost)| cost == 0.0 || cost == 1.0);
    // A stray empty cell does not show that every 0 is a cost.
    let zeros = entries.iter().filter(|&&(.., cost)| cost == 0.0).count();
    if chosen.is_none() && !has_inf && (gaps > 0 || (is_half && !are_bits)) && zeros > gaps {
        ask_if_no_edge("0", "inf", draft);
    }
    let no_edge = chosen.unwrap_or_else(|| ask_for_no_edge(&entries, usual, gaps == 0, draft));
    entries.retain(|&(.., cost)| cost != no_edge);
    let has_costs = entries.iter().any(|&(.., cost)| cost != 1.0);
    for (from, to, cost) in entries {
        draft.line = rows[from].0;
        let cost = has_costs.then_some(cost);
        draft.add_edge([nodes[from], nodes[to]], None, cost, false)?;
    }
    let no_edge = if no_edge.is_finite() {
        decimal(no_edge)
    } else {
        "a gap or inf".into()
    };
    let costs = draft.costs_in_words();
    Ok(format!("a matrix, in which {no_edge} is no edge; {costs}"))
}

/// The number that stands for no edge. Unless that is the `usual` one, the user is asked.
fn ask_for_no_edge(entries: &[Entry], usual: f64, is_full: bool, draft: &mut Draft) -> f64 {
    let costs = entries.iter().map(|&(.., cost)| cost);
    let largest = costs.clone().fold(0.0, f64::max);
    let (most, rest): (Vec<f64>, Vec<f64>) = costs.partition(|&cost| cost == largest);
    let is_unusual = largest >= 99.0 || !(rest.is_empty() || rest.contains(&0.0));
    let stands_out = (is_unusual && most.len() > 1 && largest > rest.iter().sum())
        || (largest >= 1000.0 && rest.iter().all(|cost| 10.0 * cost <= largest));
    let is_nines = largest >= 99.0 && decimal(largest).chars().all(|digit| digit == '9');
    if rest.contains(&-1.0) {
        let doubt = "a cost cannot be negative. If -1 stands for no edge, say ";
        draft.ask(message![doubt, Call::WithNoEdge, " -1"]);
        return -1.0;
    } else if is_nines || (stands_out && is_full) {
        let other = if usual == 0.0 && rest.contains(&0.0) {
            "0"
        } else {
            "inf"
        };
        ask_if_no_edge(&decimal(largest), other, draft);
    }
    usual
}

fn ask_if_no_edge(number: &str, otherwise: &str, draft: &mut Draft) {
    let say = |number: &str| message![", say ", Call::WithNoEdge, " ", number];
    let doubt = format!("if {number} stands for no edge");
    draft.ask(message![
        doubt,
        say(number),
        ", and if it is a cost",
        say(otherwise)
    ]);
}
