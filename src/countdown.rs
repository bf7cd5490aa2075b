//! The countdown of GamesCrafters' HomeFun 1: from N, take away one or two until nothing is left.
//!
//! The assignment's two graphs are these rules, as `Rules::LoopFree` and as `Rules::Loopy`.
//! Next, read `graph.rs`.

use crate::{Board, Boards, Error, Move, Puzzle, Result};
use std::borrow::Cow;
use std::fmt;

/// The three readings of the countdown's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// A multiple of 3 is a dead end: moves lead into it, but none leads out.
    LoopFree,
    /// The loop-free moves, and any of them can be taken back.
    Loopy,
    /// Take one or two from any number: the handout's loopy version, read word for word.
    NoDeadEnds,
}

/// The countdown from N. Every number from 0 to N is a state; N is the start and 0 the goal.
/// ```
/// use homefun::*;
/// let stock = Countdown::new(Rules::LoopFree, 10);
/// assert_eq!(StateGraph::of(&stock)?.solve().remoteness(&10)?, 6);
///
/// let variant = Countdown { takes: vec![1, 3, 4], dead_every: 5, n: 16, ..stock };
/// assert_eq!(StateGraph::of(&variant)?.solve().remoteness(&16)?, 4);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Countdown {
    /// Which of the three graphs it is.
    pub rules: Rules,
    /// The highest number.
    pub n: usize,
    /// The amounts that a move may take.
    pub takes: Vec<usize>,
    /// The multiples of this number are the dead ends.
    pub dead_every: usize,
    /// Where play begins, if not at N.
    pub start: Option<usize>,
    /// The numbers that win.
    pub goals: Vec<usize>,
}

impl Puzzle for Countdown {
    type State = usize;

    fn moves(&self, &x: &usize) -> Vec<Move<usize>> {
        let mut moves = Vec::new();
        for &amount in &self.takes {
            if amount <= x && x <= self.n && !self.is_dead_end(x) {
                moves.push(Move::to(x - amount).named(name(x, x - amount)));
            }
        }
        if self.rules == Rules::Loopy {
            // Undo each move that leads here.
            let room = self.n.saturating_sub(x);
            for &amount in &self.takes {
                if amount <= room && !self.is_dead_end(x + amount) {
                    moves.push(Move::to(x + amount).named(name(x, x + amount)));
                }
            }
        }
        moves
    }

    fn start(&self) -> Option<usize> {
        Some(self.start.unwrap_or(self.n))
    }

    fn is_goal(&self, x: &usize) -> bool {
        self.goals.contains(x)
    }

    /// Every number is a state, whether or not N leads to it.
    fn listed(&self) -> Box<dyn Iterator<Item = usize>> {
        Box::new((0..=self.n).rev())
    }

    fn boards(&self) -> Option<Boards<usize>> {
        Some(Box::new(|&coins| Board::Coins(coins)))
    }
}

impl Countdown {
    /// The countdown from `n` under `rules`. It takes 1 or 2, and its dead ends are multiples of 3.
    pub fn new(rules: Rules, n: usize) -> Self {
        Self {
            rules,
            n,
            takes: vec![1, 2],
            dead_every: 3,
            start: None,
            goals: vec![0],
        }
    }

    /// Whether nothing may be taken from `x`.
    #[inline]
    pub fn is_dead_end(&self, x: usize) -> bool {
        self.rules != Rules::NoDeadEnds && x.is_multiple_of(self.dead_every)
    }

    /// The same numbers and moves, with other goals.
    pub fn with_goals(&self, goals: &[usize]) -> Result<Self> {
        for &goal in goals {
            self.check_is_state(goal)?;
        }
        let mut variant = self.clone();
        variant.goals = goals.to_vec();
        Ok(variant)
    }

    /// The same numbers and moves, with another start.
    pub fn with_start(&self, &start: &usize) -> Result<Self> {
        self.check_is_state(start)?;
        let mut variant = self.clone();
        variant.start = Some(start);
        Ok(variant)
    }

    fn check_is_state(&self, x: usize) -> Result<()> {
        if x > self.n {
            let fault = format!("'{x}' is not a state: they are the numbers 0 to {}", self.n);
            return Err(Error::unknown_state(fault));
        }
        Ok(())
    }
}

/// The usual names are literals, since making a `String` for every move would be slow.
fn name(from: usize, to: usize) -> Cow<'static, str> {
    match (from >= to, from.abs_diff(to)) {
        (true, 1) => "take 1".into(),
        (true, 2) => "take 2".into(),
        (true, amount) => format!("take {amount}").into(),
        (false, 1) => "put back 1".into(),
        (false, 2) => "put back 2".into(),
        (false, amount) => format!("put back {amount}").into(),
    }
}

impl Rules {
    /// All three, in the handout's order.
    pub const ALL: [Self; 3] = [Self::LoopFree, Self::Loopy, Self::NoDeadEnds];
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::LoopFree => "loop-free",
            Self::Loopy => "loopy",
            Self::NoDeadEnds => "no-dead-ends",
        })
    }
}
