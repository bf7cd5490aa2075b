//! Breadth-first, a whole layer at a time, each by the cheapest of three ways.
//!
//! A thin layer is a short list, like the lecture's queue. A wide one is not listed at all:
//! threads find it by scanning the table. And once few states are left, it is less work to ask
//! each of those whether it has a move into the layer.

use super::{Numbered, NumberedSolution};
use crate::{Error, error::Result, text::grouped};
use rayon::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, Ordering::Relaxed};

/// One state's place in the table. It holds the remoteness plus one, and 0 until it is reached.
///
/// Relaxed order is enough: threads that race for a cell write the same value, and all are
/// joined before the next layer.
pub(super) trait Cell: Default + Send + Sync + 'static {
    fn get(&self) -> u32;
    fn set(&self, mark: u32);
}

macro_rules! cell {
    ($atomic:ty) => {
        impl Cell for $atomic {
            #[inline]
            fn get(&self) -> u32 {
                self.load(Relaxed) as _
            }
            #[inline]
            fn set(&self, mark: u32) {
                self.store(mark as _, Relaxed);
            }
        }
    };
}
cell!(AtomicU8);
cell!(AtomicU32);

pub(super) enum Table {
    Narrow(Vec<AtomicU8>),
    Wide(Vec<AtomicU32>),
}

/// A layer is thin while it holds at most one state in this many.
const THIN: usize = 256;
/// How many cells a thread scans in one go.
const CHUNK: usize = 4096;

/// Solves [`Numbered`] puzzles, on every core unless `RAYON_NUM_THREADS` says otherwise.
#[derive(Clone)]
pub struct NumberedSolver {
    max_memory: usize,
    progress: Arc<dyn Fn(usize) + Send + Sync>,
}

impl Default for NumberedSolver {
    fn default() -> Self {
        Self {
            max_memory: 2 << 30,
            progress: Arc::new(|_| ()),
        }
    }
}

impl NumberedSolver {
    /// A silent solver that may use 2 GiB.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same solver with another limit, in bytes.
    pub fn with_max_memory(&self, max_memory: usize) -> Self {
        Self {
            max_memory,
            ..self.clone()
        }
    }

    /// The same solver, telling `report` now and then about how many states it has reached.
    pub fn with_progress(&self, report: impl Fn(usize) + Send + Sync + 'static) -> Self {
        Self {
            progress: Arc::new(report),
            ..self.clone()
        }
    }

    /// Finds every state's remoteness. What would pass the limit on memory is refused at once.
    pub fn solve<P: Numbered>(&self, puzzle: P) -> Result<NumberedSolution<P>> {
        // The search must be able to write one layer past the bound, to see that there is one.
        let bound = puzzle.max_remoteness().min(u32::MAX as usize - 2);
        let (count, is_narrow) = (puzzle.state_count(), bound + 2 <= u8::MAX as usize);
        let table_bytes = count as u128 * if is_narrow { 1 } else { 4 };
        let list_entries = 2 * (count / THIN) as u128 + bound.min(count) as u128;
        self.admit(count, table_bytes + 8 * list_entries)?;
        let mut layer_count = 0;
        let table = if is_narrow {
            Table::Narrow(self.search(&puzzle, bound as u32, &mut layer_count)?)
        } else {
            Table::Wide(self.search(&puzzle, bound as u32, &mut layer_count)?)
        };
        Ok(NumberedSolution {
            puzzle: Arc::new(puzzle),
            table: Arc::new(table),
            layer_count,
        })
    }

    fn admit(&self, count: usize, bytes: u128) -> Result<()> {
        if bytes <= self.max_memory as u128 {
            return Ok(());
        }
        let size = |bytes: u128| match bytes {
            ..0x100_0000 => format!("{} bytes", grouped(bytes)),
            _ => format!("{} MiB", grouped(bytes.div_ceil(1 << 20))),
        };
        Err(Error::limit(format!(
            "{} states need {}, past the limit of {}. \
             Raise it with with_max_memory, or --max-memory on the command line",
            grouped(count),
            size(bytes),
            size(self.max_memory as u128)
        )))
    }

    fn search<C: Cell>(
        &self,
        puzzle: &impl Numbered,
        bound: u32,
        mark: &mut u32,
    ) -> Result<Vec<C>> {
        let (count, mut table) = (puzzle.state_count(), Vec::new());
        table.try_reserve_exact(count).map_err(|_| {
            Error::limit(format!(
                "{} states pass the limit of this machine",
                grouped(count)
            ))
        })?;
        table.par_extend(
            (0..count)
                .into_par_iter()
                .with_min_len(1 << 16)
                .map(|_| C::default()),
        );
        let search = Search {
            puzzle,
            table,
            strayed: AtomicBool::new(false),
        };
        let most_listed = (count / THIN).max(16);

        let (mut layer, mut next) = (Vec::new(), Vec::new());
        layer.extend(
            puzzle
                .goals()
                .iter()
                .map(|goal| puzzle.number(goal).unwrap_or(usize::MAX)),
        );
        layer.retain(|&goal| search.reach(goal, 1));
        let (mut size, mut reached, mut report_at) = (layer.len(), 0, 0);
        while size > 0 && *mark <= bound {
            *mark += 1;
            reached += size;
            if reached >= report_at {
                (self.progress)(reached.min(count));
                report_at = reached + count / 256;
            }
            size = if size <= most_listed {
                search.follow_list(&layer, *mark, &mut next, most_listed)
            } else {
                let found = search.scan(*mark, count.saturating_sub(reached) < 2 * size);
                next = if found <= most_listed {
                    search.list(*mark + 1)
                } else {
                    Vec::new()
                };
                found
            };
            std::mem::swap(&mut layer, &mut next);
        }
        let fault = match (search.strayed.into_inner(), size) {
            (false, 0) => return Ok(search.table),
            (false, _) => format!("a remoteness is greater than max_remoteness, which is {bound}"),
            (true, _) => "a state has no number below state_count; try verify_numbering".into(),
        };
        Err(Error::bad_input(fault))
    }
}

struct Search<'a, P, C> {
    puzzle: &'a P,
    table: Vec<C>,
    /// Whether the puzzle ever gave a number outside the table.
    strayed: AtomicBool,
}

impl<P: Numbered, C: Cell> Search<'_, P, C> {
    #[inline]
    fn cell(&self, number: usize) -> Option<&C> {
        self.table.get(number).or_else(|| {
            self.strayed.store(true, Relaxed);
            None
        })
    }

    /// Marks a state if this is the first visit to it, and says whether it was.
    #[inline]
    fn reach(&self, number: usize, mark: u32) -> bool {
        self.cell(number)
            .filter(|cell| cell.get() == 0)
            .map(|cell| cell.set(mark))
            .is_some()
    }

    /// Marks the next layer and returns its size. It is listed in `next`, as far as `room` allows.
    fn follow_list(&self, layer: &[usize], mark: u32, next: &mut Vec<usize>, room: usize) -> usize {
        let mut found = 0;
        next.clear();
        for &number in layer {
            self.puzzle.each_before(number, |before| {
                if self.reach(before, mark + 1) {
                    found += 1;
                    next.extend((found <= room).then_some(before));
                }
            });
        }
        found
    }

    /// Marks the next layer and returns its size. Two threads may both count a state, which is
    /// harmless: the size only chooses the way, and is zero only if the layer is empty.
    fn scan(&self, mark: u32, ask_the_unreached: bool) -> usize {
        let scan_chunk = |(chunk, cells): (usize, &[C])| {
            let mut found = 0;
            if ask_the_unreached {
                let in_layer = |after| self.cell(after).is_some_and(|cell| cell.get() == mark);
                each_marked(cells, 0, |at| {
                    let joins = self.puzzle.any_after(chunk * CHUNK + at, in_layer);
                    cells[at].set(if joins { mark + 1 } else { 0 });
                    found += usize::from(joins);
                });
            } else {
                // Predecessors are all over the table. In a batch, the waits for memory overlap.
                let mut batch = Vec::new();
                let reach_all = |batch: &mut Vec<_>| {
                    batch.drain(..).filter(|&n| self.reach(n, mark + 1)).count()
                };
                each_marked(cells, mark, |at| {
                    self.puzzle
                        .each_before(chunk * CHUNK + at, |before| batch.push(before));
                    if batch.len() >= CHUNK {
                        found += reach_all(&mut batch);
                    }
                });
                found += reach_all(&mut batch);
            }
            found
        };
        self.table
            .par_chunks(CHUNK)
            .enumerate()
            .map(scan_chunk)
            .sum()
    }

    fn list(&self, mark: u32) -> Vec<usize> {
        (0..self.table.len())
            .into_par_iter()
            .filter(|&n| self.table[n].get() == mark)
            .collect()
    }
}

/// Visits the places that hold `mark`. Gathering them first needs no branch, which the processor
/// would guess wrong much of the time.
#[inline]
fn each_marked(cells: &[impl Cell], mark: u32, visit: impl FnMut(usize)) {
    let (mut places, mut count) = ([0_u16; CHUNK], 0);
    for (at, cell) in cells.iter().enumerate() {
        places[count % CHUNK] = at as u16;
        count += usize::from(cell.get() == mark);
    }
    places[..count]
        .iter()
        .map(|&at| usize::from(at))
        .for_each(visit);
}
