//! Breadth-first, a whole layer at a time, each by the cheapest of three ways.
//!
//! A thin layer is a short list, like the lecture's queue. A wide one is not listed at all:
//! threads find it by scanning the table. And once few states are left, it is less work to ask
//! each of those whether it has a move into the layer.

use super::numbering::Numbered;
use super::table::Cell;
use homefun::text::grouped;
use homefun::{Error, Result};
use rayon::prelude::*;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// A layer is thin while it holds at most one state in this many.
pub const THIN: usize = 256;
/// How many cells a thread scans in one go.
const CHUNK: usize = 4096;

/// The search must be able to mark one layer past the bound, to see that there is one.
pub fn depth_bound(puzzle: &impl Numbered) -> u32 {
    puzzle.max_remoteness().min(u32::MAX as usize - 2) as u32
}

/// Every state's cell, and how many layers there are.
pub fn search<C: Cell>(puzzle: &impl Numbered, report: &dyn Fn(usize)) -> Result<(Vec<C>, u32)> {
    let (count, bound) = (puzzle.state_count(), depth_bound(puzzle));
    let search = Search {
        puzzle,
        table: empty_table(count)?,
        most_listed: (count / THIN).max(16),
        strayed: AtomicBool::new(false),
    };
    let (mut layer, mut next) = (Vec::new(), Vec::new());
    for goal in puzzle.goals() {
        let number = puzzle.number(&goal).unwrap_or(usize::MAX);
        if search.reach(number, 1) {
            layer.push(number);
        }
    }
    let mut size = layer.len();
    let mut mark = 0;
    let (mut reached, mut report_at) = (0, 0);
    while size > 0 && mark <= bound {
        mark += 1;
        reached += size;
        if reached >= report_at {
            report(reached.min(count));
            report_at = reached + count / 256;
        }
        if size <= search.most_listed {
            size = search.follow_list(&layer, mark, &mut next);
        } else {
            let few_are_left = count.saturating_sub(reached) < 2 * size;
            size = search.scan(mark, few_are_left);
            if size <= search.most_listed {
                next = search.list(mark + 1);
            }
        }
        std::mem::swap(&mut layer, &mut next);
    }
    if search.strayed.into_inner() {
        return Err(Error::bad_input(
            "a state has no number below state_count; try `verify_numbering`",
        ));
    }
    if size > 0 {
        return Err(Error::bad_input(format!(
            "a remoteness is greater than max_remoteness, which is {bound}"
        )));
    }
    Ok((search.table, mark))
}

fn empty_table<C: Cell>(count: usize) -> Result<Vec<C>> {
    let mut table = Vec::new();
    if table.try_reserve_exact(count).is_err() {
        return Err(Error::limit(format!(
            "{} states pass the limit of this machine",
            grouped(count)
        )));
    }
    let numbers = (0..count).into_par_iter().with_min_len(1 << 16);
    table.par_extend(numbers.map(|_| C::default()));
    Ok(table)
}

struct Search<'a, P, C> {
    puzzle: &'a P,
    table: Vec<C>,
    most_listed: usize,
    /// Whether the puzzle ever gave a number outside the table.
    strayed: AtomicBool,
}

impl<P: Numbered, C: Cell> Search<'_, P, C> {
    #[inline]
    fn has_mark(&self, number: usize, mark: u32) -> bool {
        let Some(cell) = self.table.get(number) else {
            self.strayed.store(true, Relaxed);
            return false;
        };
        cell.get() == mark
    }

    /// Marks a state if this is the first visit to it, and says whether it was.
    #[inline]
    fn reach(&self, number: usize, mark: u32) -> bool {
        let is_first = self.has_mark(number, 0);
        if is_first {
            self.table[number].set(mark);
        }
        is_first
    }

    /// Marks the next layer and returns its size. While it is thin, it is listed in `next`.
    fn follow_list(&self, layer: &[usize], mark: u32, next: &mut Vec<usize>) -> usize {
        let mut found = 0;
        next.clear();
        for &number in layer {
            self.puzzle.each_before(number, |before| {
                if self.reach(before, mark + 1) {
                    found += 1;
                    if found <= self.most_listed {
                        next.push(before);
                    }
                }
            });
        }
        found
    }

    /// Marks the next layer and returns its size. Two threads may both count a state, which is
    /// harmless: the size only chooses the way, and is zero only if the layer is empty.
    fn scan(&self, mark: u32, few_are_left: bool) -> usize {
        let scan_chunk = |(chunk, cells): (usize, &[C])| {
            if few_are_left {
                self.ask_the_unreached(chunk * CHUNK, cells, mark)
            } else {
                self.follow_marked(chunk * CHUNK, cells, mark)
            }
        };
        self.table
            .par_chunks(CHUNK)
            .enumerate()
            .map(scan_chunk)
            .sum()
    }

    fn ask_the_unreached(&self, first: usize, cells: &[C], mark: u32) -> usize {
        let mut found = 0;
        each_marked(cells, 0, |at| {
            if self
                .puzzle
                .any_after(first + at, |after| self.has_mark(after, mark))
            {
                cells[at].set(mark + 1);
                found += 1;
            }
        });
        found
    }

    /// Predecessors are all over the table. In a batch, the waits for memory overlap.
    fn follow_marked(&self, first: usize, cells: &[C], mark: u32) -> usize {
        let mut batch = Vec::new();
        let mut found = 0;
        each_marked(cells, mark, |at| {
            self.puzzle
                .each_before(first + at, |before| batch.push(before));
            if batch.len() >= CHUNK {
                found += self.reach_all(&mut batch, mark + 1);
            }
        });
        found + self.reach_all(&mut batch, mark + 1)
    }

    fn reach_all(&self, batch: &mut Vec<usize>, mark: u32) -> usize {
        let mut found = 0;
        for number in batch.drain(..) {
            if self.reach(number, mark) {
                found += 1;
            }
        }
        found
    }

    fn list(&self, mark: u32) -> Vec<usize> {
        let numbers = (0..self.table.len()).into_par_iter();
        numbers.filter(|&n| self.table[n].get() == mark).collect()
    }
}

/// Visits the places that hold `mark`. Gathering them first needs no branch, which the processor
/// would guess wrong much of the time.
#[inline]
fn each_marked(cells: &[impl Cell], mark: u32, mut visit: impl FnMut(usize)) {
    let mut places = [0_u16; CHUNK];
    let mut count = 0;
    for (at, cell) in cells.iter().enumerate() {
        places[count % CHUNK] = at as u16;
        count += usize::from(cell.get() == mark);
    }
    for &at in &places[..count] {
        visit(at.into());
    }
}
