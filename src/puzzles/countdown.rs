//! The countdown of GamesCrafters' HomeFun 1: from N, take away one or two until nothing is left.

use crate::puzzle::{Move, Puzzle};
use crate::support::board::{Board, Boards, Pieces};
use crate::support::error::{Error, Result};
use std::fmt;
use std::str::FromStr;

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

impl Puzzle for Countdown {
    type State = usize;

    fn moves(&self, &x: &usize) -> Vec<Move<usize>> {
        let mut moves = Vec::new();
        if self.may_take(1, x) {
            moves.push(Move::to(x - 1).named("take 1"));
        }
        if self.may_take(2, x) {
            moves.push(Move::to(x - 2).named("take 2"));
        }
        if self.rules == Rules::Loopy {
            if self.could_have_taken(1, x) {
                moves.push(Move::to(x + 1).named("put back 1"));
            }
            if self.could_have_taken(2, x) {
                moves.push(Move::to(x + 2).named("put back 2"));
            }
        }
        moves
    }

    fn start(&self) -> Option<usize> {
        Some(self.start)
    }

    fn is_goal(&self, x: &usize) -> bool {
        self.goals.contains(x)
    }

    /// Every number is a state, whether or not N leads to it.
    fn listed(&self) -> Box<dyn Iterator<Item = usize>> {
        Box::new((0..=self.n).rev())
    }

    fn boards(&self) -> Option<Boards<usize>> {
        Some(Box::new(|&coins| Board(Pieces::Coins(coins))))
    }
}

/// The countdown from N. Every number from 0 to N is a state; N is the start and 0 the goal.
///
/// ```
/// use homefun::*;
/// let solution = StateGraph::of(&Countdown::new(Rules::LoopFree, 10))?.solve();
/// assert_eq!(solution.remoteness(&10)?, 6);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub(crate) rules: Rules,
    pub(crate) n: usize,
    start: usize,
    pub(crate) goals: Vec<usize>,
}

impl Countdown {
    /// Whether `amount` may be taken from `x`.
    #[inline]
    pub(super) fn may_take(&self, amount: usize, x: usize) -> bool {
        let is_dead_end = x.is_multiple_of(3) && self.rules != Rules::NoDeadEnds;
        amount <= x && x <= self.n && !is_dead_end
    }

    /// Whether some move takes `amount` and leaves `x`.
    #[inline]
    pub(super) fn could_have_taken(&self, amount: usize, x: usize) -> bool {
        amount <= self.n.saturating_sub(x) && self.may_take(amount, x + amount)
    }

    /// The countdown from `n` under `rules`.
    pub fn new(rules: Rules, n: usize) -> Self {
        Self {
            rules,
            n,
            start: n,
            goals: vec![0],
        }
    }

    /// The same numbers and moves, with other goals.
    pub fn with_goals(&self, goals: &[usize]) -> Result<Self> {
        let goals = goals
            .iter()
            .map(|&goal| self.within(goal))
            .collect::<Result<_>>()?;
        Ok(Self {
            goals,
            ..self.clone()
        })
    }

    /// The same numbers and moves, with another start.
    pub fn with_start(&self, start: &usize) -> Result<Self> {
        Ok(Self {
            start: self.within(*start)?,
            ..self.clone()
        })
    }

    /// The state that is written `text`.
    pub fn parse_state(&self, text: &str) -> Result<usize> {
        self.within(text.trim().parse().map_err(|_| self.unknown(text))?)
    }

    pub(crate) fn under(&self, rules: Rules) -> Self {
        Self {
            rules,
            ..self.clone()
        }
    }

    fn within(&self, x: usize) -> Result<usize> {
        if x > self.n {
            return Err(self.unknown(x));
        }
        Ok(x)
    }

    fn unknown(&self, state: impl fmt::Display) -> Error {
        let n = self.n;
        Error::unknown_state(format!(
            "'{state}' is not a state: they are the numbers 0 to {n}"
        ))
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

impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL
            .into_iter()
            .find(|rules| rules.to_string() == name)
            .ok_or_else(|| {
                Error::bad_input(format!("'{name}' is not loop-free, loopy or no-dead-ends"))
            })
    }
}
