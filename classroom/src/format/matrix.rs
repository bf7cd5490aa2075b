//! The grammar of an adjacency matrix. The cell in row i and column j is the edge from i to j.

use super::attempt::Attempt;
use super::choices::{Format, Separator};
use super::columns::titled_ends;
use super::costs::cost_reader;
use super::draft::{Draft, Standing, refuse};
use super::fields::{Field, is_number, split, texts};
use super::header::TOP_ROWS;
use crate::support::message::{Call, message};
use homefun::Result;
use homefun::text::decimal;
use std::collections::BTreeSet;

struct Matrix {
    /// The names above the columns, and before the rows. Either may be empty.
    titles: Vec<String>,
    labels: Vec<String>,
    cells: Vec<Vec<String>>,
}

/// A row, a column and the number there.
type Entry = (usize, usize, f64);

/// Whether a cell means "no edge": empty, a dash, or a word such as `None` or `float('inf')`.
pub fn is_gap(cell: &str) -> bool {
    let mut words = cell
        .trim_end_matches(['\'', '"', ')'])
        .rsplit(['.', '\'', '"', '+']);
    let (word, gaps) = (
        words.next().unwrap_or(cell),
        ["inf", "infinity", "∞", "none", "null", "nan"],
    );
    cell.chars().all(|c| "-–—".contains(c)) || gaps.iter().any(|gap| gap.eq_ignore_ascii_case(word))
}

fn is_cell(text: &impl AsRef<str>) -> bool {
    is_number(text.as_ref()) || is_gap(text.as_ref())
}

/// The matrix that begins after `above` rows, if those that are left are square.
fn square(
    &Attempt {
        all,
        separator,
        choices,
        ..
    }: &Attempt,
    above: usize,
) -> Option<Matrix> {
    let (top, body) = all.split_at_checked(above)?;
    let (size, mut titles) = (
        body.len(),
        texts(top.last().map_or("", |row| row.1), separator),
    );
    let has_corner = titles.len() == size + 1 && (titles[0].is_empty() || !is_cell(&titles[0]));
    let is_counted = above == 1 && titles == [size.to_string()];
    titles.drain(..usize::from(has_corner));
    if titles.len() != size {
        titles.clear();
    }
    if size < 2 || (titles.is_empty() && split(body[0].1, separator).ok()?.len() < size) {
        return None;
    }
    let mut cells = Vec::<Vec<String>>::new();
    for (_, line) in body {
        cells.push(
            split(line, separator)
                .ok()?
                .into_iter()
                .map(|cell| cell.text.into())
                .collect(),
        );
    }
    // `A:` is a label, but `0: 1 2` is an adjacency list.
    let label = |row: &Vec<String>| {
        let name = row.first()?.strip_suffix(':').filter(|name| !is_cell(name));
        Some(name.unwrap_or(&row[0]).to_owned())
    };
    let mut labels = Vec::from_iter(cells.iter().filter_map(label));
    let has_room = has_corner || cells.iter().any(|row| row.len() > size);
    let has_empty_corner = has_corner && top[above - 1].1.starts_with(separator.text());
    let is_plain = has_empty_corner && !labels.iter().any(is_cell);
    let are_same = BTreeSet::from_iter(&titles) == BTreeSet::from_iter(&labels);
    let is_named_twice = is_plain || (has_room && are_same);
    if !is_named_twice {
        if labels.iter().any(is_cell) {
            &mut labels
        } else {
            &mut titles
        }
        .clear();
    }
    for row in &mut cells {
        row.drain(..labels.len().min(row.len()).min(1));
        while row.len() > size && row.pop_if(|cell| cell.is_empty()).is_some() {}
    }
    let has_words = !cells.iter().flatten().all(is_cell);
    let is_full = !has_words && cells.iter().all(|row| row.len() == size);
    // Without names on both sides, a row above could be one that spoils the square.
    let are_places = titles
        .iter()
        .enumerate()
        .all(|(at, title)| *title == at.to_string());
    let are_names = are_places || !titles.iter().any(is_cell);
    let is_said = choices.format == Some(Format::Matrix) && choices.header == Some(true);
    let is_alone = is_said || is_counted || (above == usize::from(!titles.is_empty()) && are_names);
    let is_full = is_full && (are_places || titled_ends(&titles).is_none());
    let is_a_matrix = if is_named_twice {
        is_plain || size > 3 || !has_words
    } else {
        is_full && is_alone
    };
    is_a_matrix.then_some(Matrix {
        titles,
        labels,
        cells,
    })
}

pub fn read_matrix(attempt: &Attempt, draft: &mut Draft) -> Result<()> {
    let choices = attempt.choices;
    let is_allowed = |&above: &usize| choices.header.is_none_or(|has_one| has_one == (above > 0));
    let mut tops = (1..=TOP_ROWS).chain([0]).filter(is_allowed);
    let Some(matrix) = tops.find_map(|above| square(attempt, above)) else {
        return refuse("this is not a square matrix, with a number, a dash or inf in each cell");
    };
    let Matrix {
        titles,
        labels,
        cells,
    } = &matrix;
    let is_loop = |(at, row): (usize, &Vec<String>)| {
        row.get(at)
            .is_some_and(|cell| !is_gap(cell) && cell.parse() != Ok(0.0))
    };
    let is_bits = cells
        .iter()
        .flatten()
        .all(|cell| cell == "0" || cell == "1");
    let is_usual = is_bits || !cells.iter().enumerate().any(is_loop);
    let is_wide = cells.len() + labels.len().min(1) > 3;
    let is_said =
        choices.format == Some(Format::Matrix) || !(titles.is_empty() || labels.is_empty());
    if !is_said && !is_usual && !is_wide {
        return refuse("this is not a matrix, as its diagonal is not 0");
    }
    draft.line = attempt.all[0].0;
    let has_words_above = labels.is_empty() && titles.iter().any(|name| name.len() > 3);
    if !is_said && !is_usual {
        draft.standing = Standing::Poor;
        let question = "this is square, but its diagonal is not 0. For a matrix say ";
        draft.ask(message![
            question,
            Call::AsMatrix,
            ", and for edges use ",
            Call::WithColumns
        ]);
    } else if is_said || is_wide {
        draft.standing = Standing::Sure;
    }
    if has_words_above && attempt.separator == Separator::Space && choices.header.is_none() {
        draft.ask(message![
            "if this is a title, make it a comment. If these are names, say ",
            Call::WithHeader
        ]);
    }
    match matrix.read(attempt, draft) {
        // It is surely a matrix, so a bad row must not let another reading win.
        Err(error) if draft.standing == Standing::Sure => draft.ask(error.into()),
        result => result?,
    }
    Ok(())
}

impl Matrix {
    fn read(&self, attempt: &Attempt, draft: &mut Draft) -> Result<()> {
        let (size, mut nodes) = (self.cells.len(), Vec::new());
        for at in 0..size {
            let name = self.labels.get(at).or(self.titles.get(at)).cloned();
            nodes.push(draft.node(&Field::exactly(name.unwrap_or(at.to_string())))?);
        }
        let mut pairs = self.titles.iter().zip(&self.labels);
        if draft.node_count < size
            || pairs.any(|(one, other)| one.to_lowercase() != other.to_lowercase())
        {
            return refuse(
                "a matrix needs the same names down as across, once each and in the same order",
            );
        }
        let (rows, mut entries) = (&attempt.all[attempt.all.len() - size..], Vec::new());
        let mut read_cost = cost_reader(attempt.separator);
        for (from, cells) in self.cells.iter().enumerate() {
            draft.line = rows[from].0;
            // Between spaces, any cell of a short row could be the one that is missing.
            if cells.len() > size || (cells.len() < size && attempt.separator == Separator::Space) {
                let advice = "write a dash for no edge";
                return refuse(format!(
                    "this row of the matrix has {} cells for {size} columns; {advice}",
                    cells.len()
                ));
            }
            for (to, cell) in cells.iter().enumerate().filter(|(_, cell)| !is_gap(cell)) {
                entries.push((from, to, read_cost(cell)?));
            }
        }
        draft.line = rows[0].0;
        entries.retain(|&(from, to, cost)| from != to || cost != 0.0);
        let choices = attempt.choices;
        // A few edges may all lie on one side by chance.
        let is_dense = 4 * entries.len() > size * (size - 1);
        let is_half = size > 2 && is_dense && self.has_a_blank_half();
        if is_half && choices.undirected.is_none() {
            let question = "only half of this matrix is filled in. Say whether it is ";
            draft.ask(message![question, Call::Undirected, " or ", Call::Directed]);
        }
        let is_mirrored = is_half && choices.undirected == Some(true);
        let room = size * (size - 1) / if is_mirrored { 2 } else { 1 };
        let no_edge = choices
            .no_edge
            .unwrap_or_else(|| self.no_edge(&entries, room, draft));
        entries.retain(|&(.., cost)| cost != no_edge);
        let has_costs = entries.iter().any(|&(.., cost)| cost != 1.0);
        for (from, to, cost) in entries {
            draft.line = rows[from].0;
            draft.add_edge(
                [nodes[from], nodes[to]],
                None,
                has_costs.then_some(cost),
                false,
            )?;
        }
        let no_edge = if no_edge.is_finite() {
            decimal(no_edge)
        } else {
            "a gap or inf".into()
        };
        draft.layout = format!(
            "a matrix, in which {no_edge} is no edge; {}",
            draft.costs_in_words("")
        );
        Ok(())
    }

    fn has_a_blank_half(&self) -> bool {
        let is_blank = |(row, column): (usize, usize)| {
            self.cells[row].get(column).is_none_or(String::is_empty)
        };
        let mut below =
            (0..self.cells.len()).flat_map(|row| (0..row).map(move |column| (row, column)));
        below.clone().all(is_blank) || below.all(|(row, column)| is_blank((column, row)))
    }

    /// The number that stands for no edge: 0, or infinity if the matrix has gaps for that. It has
    /// `room` for so many edges.
    fn no_edge(&self, entries: &[Entry], room: usize, draft: &mut Draft) -> f64 {
        let costs = entries.iter().map(|&(.., cost)| cost);
        if costs.clone().any(|cost| cost == -1.0) {
            draft.ask(message![
                "a cost cannot be negative. If -1 stands for no edge, say ",
                Call::WithNoEdge,
                " -1"
            ]);
            return -1.0;
        }
        let is_infinite = |cell: &String| cell.contains(['∞', 'i', 'I']);
        let between = entries.iter().filter(|(from, to, _)| from != to);
        if between.count() < room || self.cells.iter().flatten().any(is_infinite) {
            return f64::INFINITY;
        }
        let largest = costs.clone().fold(0.0, f64::max);
        let (most, rest): (Vec<f64>, Vec<f64>) = costs.partition(|&cost| cost == largest);
        let is_unusual = largest >= 99.0 || !(rest.is_empty() || rest.contains(&0.0));
        let stands_out = most.len() > 1 && largest > rest.iter().sum() && is_unusual;
        let is_all_nines = largest >= 99.0 && decimal(largest).chars().all(|digit| digit == '9');
        let is_far_above = largest >= 1000.0 && rest.iter().all(|cost| 10.0 * cost <= largest);
        if stands_out || is_all_nines || is_far_above {
            let other = if rest.contains(&0.0) { " 0" } else { " inf" };
            let question = format!("if {0} stands for no edge, say ", decimal(largest));
            let flag = message![Call::WithNoEdge, " ", decimal(largest)];
            draft.ask(message![
                question,
                flag,
                ", and if it is a cost, ",
                Call::WithNoEdge,
                other
            ]);
        }
        0.0
    }
}
