//! Finds a square of cells at the end of a file, and any names along its top and its side.

use super::choices::Separator;
use super::columns::{surely_titled_ends, titled_ends};
use super::decode::Row;
use super::fields::{are_places, is_number, split, texts, unquoted};
use std::collections::BTreeSet;

pub struct Square {
    /// The names above the columns, and before the rows. Either may be empty.
    pub titles: Vec<String>,
    pub labels: Vec<String>,
    pub cells: Vec<Vec<String>>,
    pub is_named_twice: bool,
}

/// Whether a cell means "no edge": empty, a dash, or a word such as `None` or `float('inf')`.
pub fn is_gap(cell: &str) -> bool {
    let word = cell.trim_end_matches(['\'', '"', ')']).to_lowercase();
    let word = word.rsplit(['.', '\'', '"', '+']).next().unwrap_or(cell);
    let gaps = ["inf", "infinity", "∞", "none", "null", "nan"];
    cell.chars().all(|c| "-–—".contains(c)) || gaps.contains(&word)
}

pub fn is_cell(text: &impl AsRef<str>) -> bool {
    is_number(text.as_ref()) || is_gap(text.as_ref())
}

/// The square that begins after `above` rows, if those that are left make one.
pub fn square(rows: &[Row], separator: Separator, above: usize) -> Option<Square> {
    let (mut top, body) = rows.split_at_checked(above)?;
    let (size, top_line) = (body.len(), top.last().map_or("", |row| row.1));
    let mut titles = texts(top_line, separator);
    if size < 2 || titles.len().max(split(body[0].1, separator).ok()?.len()) < size {
        return None;
    }
    let mut cells = Vec::<Vec<String>>::new();
    for (_, line) in body {
        let fields = split(line, separator).ok()?;
        cells.push(fields.iter().map(|cell| unquoted(cell).into()).collect());
    }
    let label = |row: &Vec<String>| row[0].trim_end_matches(':').to_owned();
    let mut labels = Vec::from_iter(cells.iter().map(label));

    let has_corner = titles.len() == size + 1
        && (titles[0].is_empty() || !is_cell(&titles[0]))
        && !titles[0].ends_with(':');
    let has_empty_corner =
        has_corner && (titles[0].is_empty() || top_line.starts_with(separator.text()));
    titles.drain(..usize::from(has_corner));
    let has_room = has_corner || (titles.len() == size && cells.iter().any(|row| row.len() > size));
    let is_named_twice = has_room && BTreeSet::from_iter(&titles) == BTreeSet::from_iter(&labels);
    // pandas and R number the rows below named columns.
    let is_indexed = has_corner
        && !is_named_twice
        && surely_titled_ends(&titles).is_none()
        && (are_places(&labels, 0) || are_places(&labels, 1));
    // On one side only, a number is no name. But pandas numbers its columns.
    let is_numbered = titles.len() == size && are_places(&titles, 0);
    if is_named_twice
        || is_indexed
        || is_numbered
        || (titles.len() == size && !titles.iter().any(is_cell))
    {
        top = &top[..above - 1];
    } else {
        titles.clear();
    }
    let are_missing = has_corner && labels.concat().is_empty();
    if !is_named_twice && !are_missing && cells.iter().any(|row| is_cell(&row[0])) {
        labels.clear();
    }
    let has_first_column = is_indexed || !labels.is_empty();
    for row in &mut cells {
        row.drain(..usize::from(has_first_column));
        while row.len() > size && row.pop_if(|cell| cell.is_empty()).is_some() {}
    }

    // Names on both sides show a matrix even if a cell is bad. Otherwise all must fit.
    let has_words = !cells.iter().flatten().all(is_cell);
    let is_plain =
        (has_empty_corner && has_first_column) || (is_named_twice && (size > 3 || !has_words));
    let numbers = |words: Vec<&str>| words.into_iter().filter(|word| is_number(word)).count();
    let is_prose = |row: &Row| split(row.1, separator).is_ok_and(|words| numbers(words) < 2);
    let is_full = !has_words && cells.iter().all(|row| row.len() == size);
    let is_alone =
        top.iter().all(is_prose) && (is_numbered || is_indexed || titled_ends(&titles).is_none());
    (is_plain || (is_full && is_alone)).then_some(Square {
        titles,
        labels,
        cells,
        is_named_twice,
    })
}
