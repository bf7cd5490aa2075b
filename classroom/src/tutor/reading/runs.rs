//! From lines to rows, and from rows to runs. One loop prints a whole table or a whole adjacency
//! list, so its rows have the same shape and follow each other.

use super::lines::{Item, Line, is_firm};
use super::names::Names;
use super::words::{is_among, number, squeezed};
use homefun::text::joined;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

/// What follows one of these is not the state's value: `10: 6 (via 8)`.
const ASIDES: &str = "via path next parent prev pred";

/// A state, and what follows it as far as the next row.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: &'a Line<'a>,
    /// The index of its line, among those that have a word.
    pub place: usize,
    pub state: &'a Item<'a>,
    pub rest: &'a [Item<'a>],
    pub shape: Rc<Shape>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Shape {
    /// The words before the line's first state.
    pub lead: String,
    /// The mark or the word after each state.
    pub link: String,
}

pub type Run<'a> = Vec<Row<'a>>;

impl<'a> Row<'a> {
    /// The items after its state, up to any aside that follows a value.
    pub fn said(&self) -> &'a [Item<'a>] {
        let mut has_value = false;
        let aside = self.rest.iter().position(|item| {
            has_value |= item.is_value();
            has_value && is_among(ASIDES, item.text)
        });
        &self.rest[..aside.unwrap_or(self.rest.len())]
    }

    pub fn targets(&self) -> impl Iterator<Item = &'a Item<'a>> + use<'a> {
        self.said().iter().filter(|item| item.is_state)
    }

    pub fn has_a_number(&self) -> bool {
        self.rest.iter().any(|item| number(item.text).is_some())
    }
}

/// What joins the first item to the next: the `:` in `10: 6`, `->` in `10 -> -1`, `is` in `10 is 6`.
fn link(items: &[Item]) -> String {
    let gap = squeezed(items[0].gap);
    let mark = gap.trim_start_matches([')', ']', '}', '"', '\'']);
    let arrow = mark.trim_start_matches(['<', '-', '=', '>']);
    match (items.get(1), mark.chars().next()) {
        (Some(word), None) if gap.is_empty() && !word.is_state && !word.is_value() => {
            word.text.to_lowercase()
        }
        (_, Some(first)) if arrow == mark => {
            gap[..gap.len() - mark.len() + first.len_utf8()].into()
        }
        _ => gap[..gap.len() - arrow.len()].trim_end_matches('-').into(),
    }
}

fn rows_of<'a>(line: &'a Line<'a>, place: usize) -> Vec<Row<'a>> {
    let items = &line.items[..];
    // What stands before a printed dictionary is no row: `Part 1: {10: 6, …}`.
    let opens = |&at: &usize| {
        items[at - 1].gap.contains('{') && items[at].is_state && items[at].gap.contains([':', '='])
    };
    let has_a_label = !line.text.trim_start().starts_with('{');
    let first = (1..items.len()).find(opens).filter(|_| has_a_label);
    let Some(first) = first.or(items.iter().position(|item| item.is_state)) else {
        return Vec::new();
    };
    let lead = items[..first].iter().map(|item| item.text);
    let lead = joined(lead.filter(|word| !word.contains(char::is_numeric)), " ");
    let link_of = |at: usize| link(&items[at..]);
    let link = link_of(first);
    let shape = Rc::new(Shape { lead, link });
    if shape.link == "." && !items.get(first + 1).is_some_and(Item::is_value) {
        return Vec::new(); // As in `1. Run it with Python`.
    }
    let mut starts = vec![first];
    for at in first + 1..items.len() {
        // A path or a list, such as `10 -> 8 -> 7`, has the same marks on both sides of a state.
        let stands_out = || squeezed(items[at - 1].gap) != squeezed(items[at].gap);
        let has_value = at > starts[starts.len() - 1] + 1 && at + 1 < items.len();
        let may_begin = items[at].is_state && (has_value || is_firm(&shape.link));
        if may_begin && link_of(at) == shape.link && stands_out() {
            starts.push(at);
        }
    }
    let ends = starts.iter().skip(1).copied().chain([items.len()]);
    let row = |(&start, end): (&usize, usize)| Row {
        line,
        place,
        state: &items[start],
        rest: &items[start + 1..end],
        shape: shape.clone(),
    };
    // `9: ` has an empty value, but `Total: 11` is no row.
    let is_a_row =
        |row: &Row| !row.rest.is_empty() || row.state.gap.contains([':', '=', '>', '|', ',', '-']);
    starts.iter().zip(ends).map(row).filter(is_a_row).collect()
}

/// The runs, in the order of the file. Tables that stand side by side come from left to right.
pub fn find_runs<'a>(lines: &'a [Line<'a>], names: &Names) -> Vec<Run<'a>> {
    let mut columns = BTreeMap::<usize, Vec<Row>>::new();
    for (place, line) in lines.iter().enumerate() {
        let rows = rows_of(line, place);
        let is_abreast = rows.iter().all(|row| row.state.text == rows[0].state.text);
        for (column, row) in rows.into_iter().enumerate() {
            let column = if is_abreast { column } else { 0 };
            columns.entry(column).or_default().push(row);
        }
    }
    let mut runs = Vec::from_iter(columns.into_values().flat_map(runs_down));
    // A heading or a total may happen to name a state, but it is not shaped like a long run.
    let is_long = |run: &&Run| states(run).len() > 2 || names.is_most(states(run).len());
    let long = runs.iter().filter(is_long).take(100);
    let shapes = Vec::from_iter(long.map(|run| run[0].shape.clone()));
    let is_bare = |row: &Row| {
        let is_a_row = shapes.is_empty() || is_firm(&row.shape.link);
        is_a_row && row.shape.lead.is_empty() && row.rest.iter().all(|item| item.is_state)
    };
    runs.retain(|run| !states(run).is_empty() || run[0].state.text.contains(char::is_numeric));
    runs.retain(|run| is_long(&run) || shapes.contains(&run[0].shape) || run.iter().all(is_bare));
    runs.sort_by_key(|run| run[0].place);
    runs
}

fn runs_down(mut rows: Vec<Row>) -> Vec<Run> {
    for at in (1..rows.len()).rev() {
        let (row, next) = (&rows[at - 1], &rows[at]);
        // A prompt may stand before the first row, and `9 has no way` between two others.
        let is_prompted = row.shape.lead.ends_with(&next.shape.lead)
            && row.shape.link == next.shape.link
            && row.rest.len() == next.rest.len();
        let is_between =
            at > 1 && rows[at - 2].shape == next.shape && rows[at - 2].place + 2 == next.place;
        let ranks = row.state.rank.zip(next.state.rank);
        let is_next = row.place + 1 == next.place && ranks.is_some_and(|(a, b)| a.abs_diff(b) == 1);
        if is_next && (is_prompted || (is_between && !row.has_a_number())) {
            rows[at - 1].shape = rows[at].shape.clone();
        }
    }
    let (mut runs, mut seen) = (Vec::<Run>::new(), HashSet::new());
    let follows = |row: &Row, next: &Row| row.shape == next.shape && next.place <= row.place + 1;
    let has_no_gap =
        |row: &Row, next: &Row| next.line.number <= row.line.number + row.line.text.lines().count();
    for mut paragraph in rows.chunk_by(|row, next| follows(row, next) && has_no_gap(row, next)) {
        while let [first, ..] = paragraph {
            // Another table begins where the first state comes again, unless that row is all of it.
            let is_again = |pair: &[Row]| {
                pair[1].state.text == first.state.text && pair[0].state.text != first.state.text
            };
            let end = paragraph.windows(2).position(is_again).map(|at| at + 1);
            let end = end.filter(|end| end + 1 < paragraph.len());
            let piece;
            (piece, paragraph) = paragraph.split_at(end.unwrap_or(paragraph.len()));
            let names = HashSet::from_iter(piece.iter().map(|row| row.state.text));
            match runs.last_mut() {
                Some(run) if follows(&run[run.len() - 1], first) && names.is_disjoint(&seen) => {
                    run.extend_from_slice(piece)
                }
                _ => {
                    runs.push(piece.to_vec());
                    seen.clear();
                }
            }
            seen.extend(names);
        }
    }
    runs
}

pub fn states(run: &Run) -> HashSet<usize> {
    run.iter().filter_map(|row| row.state.rank).collect()
}

/// Whether a row opens a list that is empty or has several states, as `10: [9, 8]` does.
pub fn has_brackets(run: &Run) -> bool {
    let is_a_list = |row: &Row| row.said().is_empty() || row.targets().count() > 1;
    let opens = |row: &Row| row.state.gap.contains(['[', '{']);
    run.iter().any(|row| opens(row) && is_a_list(row))
}

/// Whether each state has one row, with at most one more state in it, as in a table of values.
pub fn is_one_to_one(run: &Run) -> bool {
    let states: HashSet<_> = run.iter().map(|row| row.state.text).collect();
    states.len() == run.len() && run.iter().all(|row| row.targets().count() < 2)
}

/// Whether over three in four of the states that its rows name first are one move away.
pub fn follows_moves(run: &Run, names: &Names) -> bool {
    let pair = |row: &Row| Some((row.state.rank, row.targets().next()?.rank));
    let pairs = Vec::from_iter(run.iter().filter_map(pair).take(1000));
    let moves = pairs.iter().filter(|&&(a, b)| names.are_neighbours(a, b));
    4 * moves.count() > 3 * pairs.len()
}

pub fn is_of_moves(run: &Run, names: &Names) -> bool {
    has_brackets(run) || (follows_moves(run, names) && !is_one_to_one(run))
}
