//! Rules that never end are the usual first bug. A limit turns a frozen machine into a message.

/// How large a stored graph may grow: by default 12,000,000 states, which may take 1 GiB between
/// them, and 48,000,000 moves.
///
/// ```
/// use homefun::*;
/// let endless = explore_within(Limits::states(1000), [0_u64], |&x| [x + 1], |_| false);
/// assert_eq!(endless.unwrap_err().kind(), ErrorKind::Limit);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(crate) states: usize,
    pub(crate) moves: usize,
    pub(crate) state_bytes: usize,
}

/// petgraph numbers nodes and edges in 32 bits, and keeps the last number for itself.
const MOST_INDICES: usize = u32::MAX as usize - 1;

impl Limits {
    /// At most `states` states. It allows four moves and 89 bytes for each of them, but never
    /// less than a million moves and 1 GiB in all.
    pub fn states(states: usize) -> Self {
        Self {
            states: states.min(MOST_INDICES),
            moves: states.saturating_mul(4).clamp(1_000_000, MOST_INDICES),
            state_bytes: states.saturating_mul(89).max(1 << 30),
        }
    }

    /// The same limits, but at most `moves` moves.
    pub fn with_moves(mut self, moves: usize) -> Self {
        self.moves = moves.min(MOST_INDICES);
        self
    }

    /// The same limits, but the states may take `bytes` between them.
    pub fn with_state_bytes(mut self, bytes: usize) -> Self {
        self.state_bytes = bytes;
        self
    }

    /// The limit on states.
    pub fn max_states(self) -> usize {
        self.states
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::states(12_000_000)
    }
}
