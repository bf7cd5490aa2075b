//! Rules that never end are the usual first bug. A limit turns a frozen machine into a message.

use crate::{Error, error::Result, text::grouped};

/// How large a stored graph may grow: by default, 12,000,000 states and 48,000,000 moves.
///
/// ```
/// use homefun::*;
/// let endless = explore_within(Limits::states(1000), [0_u64], |&x| [x + 1], |_| false);
/// assert_eq!(endless.unwrap_err().kind(), ErrorKind::Limit);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    states: usize,
    moves: usize,
}

/// petgraph numbers nodes and edges in 32 bits, and keeps the last number for itself.
const MOST_INDICES: usize = u32::MAX as usize - 1;

impl Limits {
    /// At most `states` states, and four times as many moves (but a million at least).
    pub fn states(states: usize) -> Self {
        let states = states.min(MOST_INDICES);
        Self { states, moves: 0 }.with_moves(states.saturating_mul(4).max(1_000_000))
    }

    /// The same limit on states, and at most `moves` moves.
    pub fn with_moves(self, moves: usize) -> Self {
        Self {
            moves: moves.min(MOST_INDICES),
            ..self
        }
    }

    /// The limit on states.
    pub fn max_states(self) -> usize {
        self.states
    }

    #[inline]
    pub(crate) fn admit_states(self, count: usize) -> Result<()> {
        if count > self.states {
            Err(passed(self.states, "states", "states"))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(crate) fn admit_moves(self, count: usize) -> Result<()> {
        if count > self.moves {
            Err(passed(self.moves, "moves", "with_moves"))
        } else {
            Ok(())
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::states(12_000_000)
    }
}

#[cold]
fn passed(limit: usize, things: &str, method: &str) -> Error {
    Error::limit(format!(
        "the graph passes the limit of {} {things}; the puzzle is too large, or endless. \
         Raise the limit with Limits::{method}, or --max-states on the command line",
        grouped(limit)
    ))
}
