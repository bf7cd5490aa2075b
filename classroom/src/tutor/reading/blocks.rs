//! Groups rows into blocks. A block is one pass over the states: a table or an adjacency list.

use super::lines::{Item, Line};
use super::names::Names;
use super::rows::{Form, Row, find_rows};
use super::words::{means_infinity, number};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// Only this many of the largest runs gather rows of another form, which keeps the time linear.
const MOST_GATHERING: usize = 100;

/// The rows of one table or adjacency list, in file order. There is at least one.
pub struct Block<'a> {
    pub rows: Vec<Row<'a>>,
    pub form: Form,
}

/// The blocks, in file order. Headings and totals that happen to name a state are left out.
pub fn find_blocks<'a>(lines: &'a [Line<'a>], names: &Names) -> Vec<Block<'a>> {
    let rows = find_rows(lines, names);
    let mut by_form = BTreeMap::<&Form, Vec<usize>>::new();
    for (at, row) in rows.iter().enumerate() {
        by_form.entry(&row.form).or_default().push(at);
    }
    let mut runs: Vec<_> = by_form
        .values()
        .flat_map(|alike| runs(alike, &rows))
        .collect();
    let has_value = |&&at: &&usize| {
        rows[at]
            .rest
            .iter()
            .any(|item| item.is_value() || item.is_state)
    };
    runs.sort_by_cached_key(|run| (Reverse(run.iter().filter(has_value).count()), run[0]));

    let (mut blocks, mut is_taken) = (Vec::new(), vec![false; rows.len()]);
    for (size_rank, mut run) in runs.into_iter().enumerate() {
        run.retain(|&at| !is_taken[at]);
        let Some(&first) = run.first() else { continue };
        // A total that is printed twice is no table, and must not swallow what lies between.
        let is_varied = run
            .iter()
            .any(|&at| rows[at].state.text != rows[first].state.text);
        if size_rank < MOST_GATHERING && is_varied {
            gather_odd_rows(&mut run, &rows, &is_taken);
        }
        for &at in &run {
            is_taken[at] = true;
        }
        blocks.push(Block {
            form: Form::clone(&rows[first].form),
            rows: run.iter().map(|&at| rows[at].clone()).collect(),
        });
    }
    let is_large = |block: &Block| block.states().len() > 2 || names.is_most(block.states().len());
    let large = blocks.iter().filter(|block| is_large(block));
    let forms: Vec<Form> = large
        .take(MOST_GATHERING)
        .map(|block| block.form.clone())
        .collect();
    // Keep a small block in a large one's form, but not a path `[10, 8, 7, 5, 4]` beside `(10, 6)`.
    let is_like_a_large_one = |block: &Block| {
        forms.contains(&block.form) && (block.form.is_firm() || block.rows[0].rest.len() < 4)
    };
    blocks.retain(|block| {
        is_large(block) || is_like_a_large_one(block) || block.rows.iter().all(is_bare)
    });
    blocks.sort_by_key(|block| block.rows[0].place);
    blocks
}

/// Whether a row is unmistakable even on its own, as `7: 5` and `9 -> 8, 7` are.
fn is_bare(row: &Row) -> bool {
    let is_chain = row.rest.iter().any(|item| item.gap.contains(['>', '→']));
    let is_prose = |item: &Item| !item.is_state && !item.is_value();
    let is_pair = row.rest.len() == 1 && !row.form.link.contains(char::is_alphabetic);
    let is_list = row.form.is_firm() && !row.rest.is_empty() && !is_chain;
    row.form.lead.is_empty() && (is_pair || is_list) && !row.rest.iter().any(is_prose)
}

/// Splits rows of one form into runs. A new run begins where the states start to repeat.
fn runs(alike: &[usize], rows: &[Row]) -> Vec<Vec<usize>> {
    let step = |a: usize, b: usize| rows[b].line.number - rows[a].line.number;
    let steps = alike.windows(2).map(|pair| step(pair[0], pair[1]));
    let usual_step = steps.filter(|&step| step > 0).min().unwrap_or(1);
    let is_dictionary = |at: usize| rows[at].line.items.len() > 2 * (rows[at].rest.len() + 1);
    let are_together =
        |&a: &usize, &b: &usize| step(a, b) == 0 || (step(a, b) == usual_step && !is_dictionary(a));
    let mut runs: Vec<Vec<usize>> = Vec::new();
    let mut seen = HashSet::new();
    for paragraph in alike.chunk_by(are_together) {
        // The previous run may continue here, if only rows of another form lie between.
        let goes_on = |run: &&Vec<usize>| {
            let (end, next) = (run[run.len() - 1], paragraph[0]);
            let ranks = [run[0], end, next].map(|at| rows[at].state.rank);
            let keeps_its_order = ranks.is_sorted() || ranks.iter().rev().is_sorted();
            next > end + 1 && rows[next].place - rows[end].place == next - end && keeps_its_order
        };
        let first_of_run = runs
            .last()
            .filter(goes_on)
            .map_or(paragraph[0], |run| run[0]);
        for piece in cut_at_first_state(paragraph, rows[first_of_run].state.text, rows) {
            let states: HashSet<_> = piece.iter().map(|&at| rows[at].state.text).collect();
            // Rows of unknown states join the previous run only if no other line lies between.
            let is_known = piece.iter().any(|&at| rows[at].state.rank.is_some());
            let is_next =
                |run: &[usize]| rows[piece[0]].place <= rows[run[run.len() - 1]].place + 1;
            let takes_it =
                |run: &&mut Vec<usize>| states.is_disjoint(&seen) && (is_known || is_next(run));
            if let Some(run) = runs.last_mut().filter(takes_it) {
                run.extend(piece);
                seen.extend(states);
            } else {
                runs.push(piece.to_vec());
                seen = states;
            }
        }
    }
    runs
}

/// Splits back-to-back tables where the first state recurs. On the last row it is only a repeat.
fn cut_at_first_state<'a>(
    paragraph: &'a [usize],
    first_so_far: &str,
    rows: &[Row],
) -> Vec<&'a [usize]> {
    let state = |at: usize| rows[paragraph[at]].state.text;
    let (mut pieces, mut first) = (Vec::new(), 0);
    for at in 1..paragraph.len() - 1 {
        if [state(first), first_so_far].contains(&state(at)) && state(at) != state(at - 1) {
            pieces.push(&paragraph[first..at]);
            first = at;
        }
    }
    pieces.push(&paragraph[first..]);
    pieces
}

/// Adds to `run` the differently worded rows for states that it lacks, such as `9 cannot be solved`
/// among rows like `8 takes 5 moves`, or a first row that follows a prompt.
fn gather_odd_rows(run: &mut Vec<usize>, rows: &[Row], is_taken: &[bool]) {
    let (first, last) = (run[0], run[run.len() - 1]);
    let form = &rows[first].form;
    let mut states: HashSet<&str> = run.iter().map(|&at| rows[at].state.text).collect();
    let mut fills_a_hole =
        |at: usize| !is_taken[at] && rows[at].form != *form && states.insert(rows[at].state.text);
    run.extend((first..last).filter(|&at| rows[at].state.rank.is_some() && fills_a_hole(at)));
    let odd_forms: BTreeSet<&Form> = run.iter().map(|&at| &*rows[at].form).collect();
    for (mut end, step) in [(first, -1), (last, 1)] {
        while let Some(at) = end.checked_add_signed(step).filter(|&at| at < rows.len()) {
            let (row, neighbour) = (&rows[at], &rows[end]);
            let ranks = row.state.rank.zip(neighbour.state.rank);
            let is_next_state = ranks.is_some_and(|(a, b)| a.abs_diff(b) == 1);
            // Wording tells a row from a heading that names a state, such as `Loopy, for 25 coins`.
            let is_worded_alike = row.form.link == form.link
                && row.rest.len() == neighbour.rest.len()
                && row.rest.first().is_some_and(Item::is_value);
            let is_known_form = odd_forms.contains(&*row.form);
            let says_infinity = row
                .rest
                .last()
                .is_some_and(|last| means_infinity(last.text))
                && !row.rest.iter().any(|item| number(item.text).is_some());
            let belongs = is_worded_alike
                || (is_next_state && (is_known_form || says_infinity))
                || (row.state.rank.is_none() && is_known_form);
            // This row starts another table if the row beyond it repeats a state of this run.
            let beyond = at
                .checked_add_signed(step)
                .and_then(|beyond| rows.get(beyond));
            let opens_a_table = beyond.is_some_and(|beyond| {
                beyond.form == row.form
                    && run
                        .iter()
                        .take(99)
                        .any(|&own| rows[own].state.text == beyond.state.text)
            });
            let is_beside = row.place.abs_diff(neighbour.place) <= 1;
            if !is_beside || !belongs || opens_a_table || !fills_a_hole(at) {
                break;
            }
            run.push(at);
            end = at;
        }
    }
    run.sort();
}

impl Block<'_> {
    pub fn states(&self) -> HashSet<usize> {
        self.rows.iter().filter_map(|row| row.state.rank).collect()
    }

    /// Whether a row opens a list that is empty or has several items, as `10: [9, 8]` does.
    pub fn has_lists(&self) -> bool {
        self.rows.iter().any(|row| {
            let first = row
                .rest
                .iter()
                .position(|item| item.is_state || item.is_value());
            let (before, from_first) = row.rest.split_at(first.unwrap_or(row.rest.len()));
            let mut gaps = before.iter().chain([row.state]).map(|item| item.gap);
            let states = from_first.iter().filter(|item| item.is_state).count();
            gaps.any(|gap| gap.contains(['[', '{'])) && (from_first.is_empty() || states > 1)
        })
    }

    /// Whether each state has one row, naming at most one more state, as in a table of values.
    pub fn is_one_to_one(&self) -> bool {
        let is_single = |row: &Row| row.rest.iter().filter(|item| item.is_state).count() < 2;
        let states: HashSet<_> = self.rows.iter().map(|row| row.state.text).collect();
        states.len() == self.rows.len() && self.rows.iter().all(is_single)
    }

    /// Whether the block lists moves: over 3/4 of the states listed are their row's neighbours.
    /// The first of each row is also tested alone, since in `20: 4  moves: [18, 17]` it is a value.
    pub fn follows_moves(&self, names: &Names) -> bool {
        [1, 100].into_iter().all(|most_from_a_row| {
            let mut pairs = Vec::new();
            for row in self.rows.iter().take(1000) {
                let others = row
                    .rest
                    .iter()
                    .filter(|item| item.is_state)
                    .take(most_from_a_row);
                pairs.extend(others.map(|other| row.state.rank.zip(other.rank)));
            }
            let moves = pairs
                .iter()
                .flatten()
                .filter(|&&(a, b)| names.are_neighbours(a, b));
            4 * moves.count() > 3 * pairs.len()
        })
    }
}

/// The lines that name a state and are in none of the `blocks`.
pub fn unread<'a>(lines: &'a [Line<'a>], blocks: &[&Block]) -> Vec<&'a Line<'a>> {
    let rows = blocks.iter().flat_map(|block| &block.rows);
    let read: HashSet<usize> = rows.map(|row| row.line.number).collect();
    let is_unread = |line: &&Line| !line.items.is_empty() && !read.contains(&line.number);
    lines.iter().filter(is_unread).collect()
}
