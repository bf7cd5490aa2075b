//! The numbered solver's settings: how much memory it may take, and whom it tells of its progress.

use super::numbering::Numbered;
use super::search::{THIN, depth_bound, search};
use super::solution::NumberedSolution;
use super::table::Table;
use crate::support::message::{Call, message};
use homefun::text::{grouped, memory};
use homefun::{Error, Limits, Result};
use std::sync::Arc;

/// Solves [`Numbered`] puzzles, on every core unless `RAYON_NUM_THREADS` says otherwise.
///
/// ```
/// use homefun_classroom::*;
/// let solver = NumberedSolver::new().with_max_memory(1 << 20);
/// assert_eq!(solver.solve(Pancakes::new(8)?)?.layers().deepest(), Some(9));
/// assert!(solver.admit(&Pancakes::new(10)?).is_err());
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct NumberedSolver {
    max_memory: usize,
    progress: Arc<dyn Fn(usize) + Send + Sync>,
}

impl Default for NumberedSolver {
    fn default() -> Self {
        Self {
            max_memory: Limits::default().state_bytes.saturating_mul(2),
            progress: Arc::new(|_| ()),
        }
    }
}

impl NumberedSolver {
    /// A silent solver that may use 2 GiB, unless the default [`Limits`] were changed.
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

    /// Refuses a puzzle that would pass the limit on memory, without solving it.
    pub fn admit(&self, puzzle: &impl Numbered) -> Result<()> {
        let count = puzzle.state_count();
        let list_entries =
            2 * (count / THIN) as u128 + count.min(depth_bound(puzzle) as usize) as u128;
        let bytes = table_bytes(puzzle) + 8 * list_entries;
        if bytes <= self.max_memory as u128 {
            return Ok(());
        }
        let (needed, limit) = (memory(bytes), memory(self.max_memory as u128));
        let fault = format!(
            "{} states need {needed}, past the limit of {limit}",
            grouped(count)
        );
        Err(Error::limit(message![
            fault,
            ". Raise it with ",
            Call::WithMaxMemory
        ]))
    }

    /// Finds every state's remoteness. What would pass the limit on memory is refused at once.
    pub fn solve<P: Numbered>(&self, puzzle: P) -> Result<NumberedSolution<P>> {
        self.admit(&puzzle)?;
        let (table, layer_count) = if fits_a_byte(&puzzle) {
            let (cells, layer_count) = search(&puzzle, &*self.progress)?;
            (Table::Narrow(cells), layer_count)
        } else {
            let (cells, layer_count) = search(&puzzle, &*self.progress)?;
            (Table::Wide(cells), layer_count)
        };
        Ok(NumberedSolution {
            spare_bytes: self.max_memory - table_bytes(&puzzle) as usize,
            puzzle: Arc::new(puzzle),
            table: Arc::new(table),
            layer_count,
        })
    }
}

fn fits_a_byte(puzzle: &impl Numbered) -> bool {
    depth_bound(puzzle) + 2 <= u8::MAX.into()
}

fn table_bytes(puzzle: &impl Numbered) -> u128 {
    let cell_bytes = if fits_a_byte(puzzle) { 1 } else { 4 };
    puzzle.state_count() as u128 * cell_bytes
}
