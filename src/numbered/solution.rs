//! The finished table answers as a stored graph does, with the rules standing in for the edges.

use super::Numbered;
use super::search::{Cell, Table};
use crate::{Error, ErrorKind, Layers, Path, RatedMoves, Remoteness, Stuck};
use crate::{error::Result, explore, text::grouped, text::printable};
use std::{fmt, sync::Arc};

/// A path is held in memory, at some hundred bytes a move.
const MAX_PATH_MOVES: u32 = 10_000_000;

/// A [`Numbered`] puzzle with the remoteness of every state. Clones share their data.
pub struct NumberedSolution<P> {
    pub(crate) puzzle: Arc<P>,
    pub(super) table: Arc<Table>,
    pub(super) layer_count: u32,
}

fn unmarked(cell: &impl Cell) -> Remoteness {
    cell.get()
        .checked_sub(1)
        .map_or(Remoteness::Infinite, Remoteness::Finite)
}

impl<P: Numbered> NumberedSolution<P> {
    /// How many moves `state` is from a goal. A state that has no number is an error.
    #[inline]
    pub fn remoteness(&self, state: &P::State) -> Result<Remoteness> {
        let found = self
            .puzzle
            .number(state)
            .and_then(|number| match &*self.table {
                Table::Narrow(cells) => cells.get(number).map(unmarked),
                Table::Wide(cells) => cells.get(number).map(unmarked),
            });
        found.ok_or_else(|| {
            Error::new(
                ErrorKind::UnknownState,
                format!("{state:?} is not a state of this puzzle"),
            )
        })
    }

    /// How many states there are at each remoteness.
    pub fn layers(&self) -> Layers {
        let layer_count = self.layer_count as usize;
        match &*self.table {
            Table::Narrow(cells) => Layers::count(layer_count, cells.iter().map(unmarked)),
            Table::Wide(cells) => Layers::count(layer_count, cells.iter().map(unmarked)),
        }
    }

    /// Each move from `state`, rated closer, level, farther or fatal.
    pub fn rated_moves(&self, state: &P::State) -> Result<RatedMoves<P::State>> {
        let (remoteness, mut moves) = (self.remoteness(state)?, Vec::new());
        for step in self.puzzle.moves(state) {
            let (label, after) = (Self::label(&step.target), self.remoteness(&step.target)?);
            moves.push((step, label, after));
        }
        Ok(RatedMoves {
            label: Self::label(state),
            remoteness,
            moves,
        })
    }

    /// A way from `state` to a goal in the fewest moves, or `None` if there is no way.
    /// One of more than 10,000,000 moves is refused.
    pub fn best_path(&self, state: &P::State) -> Result<Option<Path<P::State>>> {
        let Some(length) = self.remoteness(state)?.finite() else {
            return Ok(None);
        };
        if length > MAX_PATH_MOVES {
            let [length, limit] = [length, MAX_PATH_MOVES].map(grouped);
            return Err(Error::limit(format!(
                "a path of {length} moves passes the limit of {limit}"
            )));
        }
        let (mut moves, mut here) = (Vec::with_capacity(length as usize), state.clone());
        for left in (0..length).rev() {
            let mut options = self.puzzle.moves(&here).into_iter();
            let step = options.find(|step| self.remoteness(&step.target).is_ok_and(|r| r == left));
            let step = step.ok_or_else(|| {
                Error::bad_input("the moves and the predecessors disagree; try verify_numbering")
            })?;
            here = step.target();
            moves.push(step);
        }
        let has_costs = self
            .puzzle
            .moves(state)
            .iter()
            .any(|step| step.cost.is_some());
        Ok(Some(Path::new(
            state.clone(),
            moves,
            has_costs,
            Self::label,
        )))
    }

    /// Why `state` is `inf`, or `None` if it is not. This stores the states that it leads to,
    /// within the default [`Limits`](crate::Limits).
    pub fn why_stuck(&self, state: &P::State) -> Result<Option<Stuck>> {
        Ok(match self.remoteness(state)? {
            Remoteness::Finite(_) => None,
            Remoteness::Infinite if self.layer_count == 0 => Some(Stuck::NoGoal),
            Remoteness::Infinite => {
                let ahead = explore([state.clone()], |s| self.puzzle.moves(s), |_| false)?;
                Some(Stuck::facing(&ahead.petgraph()))
            }
        })
    }

    pub(crate) fn label(state: &P::State) -> String {
        printable(P::label(state))
    }
}

impl<P> Clone for NumberedSolution<P> {
    fn clone(&self) -> Self {
        Self {
            puzzle: self.puzzle.clone(),
            table: self.table.clone(),
            ..*self
        }
    }
}

impl<P: Numbered> fmt::Debug for NumberedSolution<P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "solved: {} numbered states",
            grouped(self.puzzle.state_count())
        )
    }
}
