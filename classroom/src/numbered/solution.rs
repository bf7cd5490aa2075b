//! The finished table answers as a stored graph does, with the rules standing in for the edges.

use super::numbering::Numbered;
use super::table::Table;
use crate::query::layers::Layers;
use crate::query::named::Look;
use crate::query::path::best_path;
use crate::query::rating::{RatedMoves, rated_moves};
use crate::query::solved::Solved;
use crate::query::stuck::{Stuck, why_stuck};
use crate::support::message::{Call, message};
use homefun::text::{grouped, memory, plain_label};
use homefun::{Error, ErrorKind, Limits, Looks, Move, Path, Remoteness, Result, catch_panic};
use std::fmt;
use std::sync::Arc;

/// A path is held in memory, at some hundred bytes a move.
const MAX_PATH_MOVES: u32 = 10_000_000;

/// About what a stored state takes, with its moves and the test for a cycle.
const STORED_STATE_BYTES: usize = 160;

/// A [`Numbered`] puzzle with the remoteness of every state. Clones share their data.
pub struct NumberedSolution<P> {
    pub(crate) puzzle: Arc<P>,
    pub(super) table: Arc<Table>,
    pub(super) layer_count: u32,
    /// What the table left of the solver's limit on memory.
    pub(super) spare_bytes: usize,
}

impl<P: Numbered> NumberedSolution<P> {
    /// How many moves `state` is from a goal. A state that has no number is an error.
    #[inline]
    pub fn remoteness(&self, state: &P::State) -> Result<Remoteness> {
        match self.puzzle.number(state).and_then(|n| self.table.get(n)) {
            Some(remoteness) => Ok(remoteness),
            None => Err(Self::not_a_state(state)),
        }
    }

    #[cold]
    fn not_a_state(state: &P::State) -> Error {
        let name = catch_panic(|| P::label(state)).unwrap_or_else(|_| plain_label(state));
        Error::unknown_state(format!("{name} is not a state of this puzzle"))
    }

    /// How many states there are at each remoteness.
    pub fn layers(&self) -> Layers {
        self.table.layers(self.layer_count as usize)
    }

    /// Each move from `state`, rated closer, level, farther or fatal.
    pub fn rated_moves(&self, state: &P::State) -> Result<RatedMoves<P::State>> {
        rated_moves(self, state)
    }

    /// A way from `state` to a goal in the fewest moves, or `None` if there is no way.
    /// One of more than 10,000,000 moves is refused.
    pub fn best_path(&self, state: &P::State) -> Result<Option<Path<P::State>>> {
        best_path(self, state, MAX_PATH_MOVES)
    }

    /// Why `state` is `inf`, or `None` if it is not. This stores the states that it leads to,
    /// within the solver's limit on memory.
    pub fn why_stuck(&self, state: &P::State) -> Result<Option<Stuck>> {
        let limits = Limits::states((self.spare_bytes / STORED_STATE_BYTES).max(100));
        let spare = memory(self.spare_bytes as u128);
        why_stuck(self, state, limits).map_err(|error| match error.kind() {
            ErrorKind::Limit => Error::limit(message![
                format!(
                    "finding the reason needs more than the {spare} left under the limit on memory"
                ),
                ". Raise it with ",
                Call::WithMaxMemory
            ]),
            _ => error,
        })
    }
}

impl<P: Numbered> Solved<P::State> for NumberedSolution<P> {
    fn remoteness_of(&self, state: &P::State) -> Result<Remoteness> {
        self.remoteness(state)
    }

    fn moves_from(&self, state: &P::State) -> Result<Vec<Move<P::State>>> {
        Ok(self.puzzle.moves(state))
    }

    fn label_of(&self, state: &P::State) -> String {
        P::label(state)
    }

    fn look_of(&self, state: &P::State) -> Result<Look> {
        let boards = self.puzzle.boards();
        let board = boards.map(|board| Looks::guarded("board", board)(state));
        Ok((P::label(state), board.transpose()?))
    }

    fn has_goal(&self) -> bool {
        self.layer_count > 0
    }

    fn has_costs_at(&self, state: &P::State) -> bool {
        self.puzzle
            .moves(state)
            .iter()
            .any(|step| step.cost.is_some())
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
