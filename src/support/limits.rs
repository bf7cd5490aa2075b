//! Rules that never end are the usual first bug. A limit turns a frozen machine into a message.

use std::env;
use std::num::NonZeroU32;
use std::sync::LazyLock;

/// How large a stored graph may grow: by default 12,000,000 states, which may take 1 GiB between
/// them, and 48,000,000 moves. The environment variable `HOMEFUN_MAX_STATES` gives another default
/// for the states, and the rest follow in proportion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most states.
    pub states: usize,
    /// The most moves.
    pub moves: usize,
    /// The memory that the states may take between them.
    pub state_bytes: usize,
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
}

impl Default for Limits {
    fn default() -> Self {
        let proportion = *DEFAULT_STATES as f64 / USUAL_STATES as f64;
        Self::states(*DEFAULT_STATES).with_state_bytes((proportion * f64::from(1 << 30)) as usize)
    }
}

const USUAL_STATES: usize = 12_000_000;

static DEFAULT_STATES: LazyLock<usize> = LazyLock::new(|| {
    let Some(text) = env::var_os("HOMEFUN_MAX_STATES").filter(|text| !text.is_empty()) else {
        return USUAL_STATES;
    };
    match text.to_string_lossy().parse::<NonZeroU32>() {
        Ok(states) => states.get() as usize,
        Err(_) => {
            eprintln!("ignoring HOMEFUN_MAX_STATES: {text:?} is not a count such as 1500000");
            USUAL_STATES
        }
    }
});
