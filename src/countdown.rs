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
/// let mut variant = Countdown::new(Rules::LoopFree, 16);
/// variant.takes = vec![1, 3, 4];
/// variant.dead_every = 5;
/// assert_eq!(StateGraph::of(&variant)?.solve().remoteness(&16)?, 4);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Countdown {
    /// Which of the three graphs it is.
    pub rules: Rules,
    /// The amounts that a move may take: 1 and 2 unless you change them. Each entry is one move.
    pub takes: Vec<usize>,
    /// The multiples of this number are the dead ends: 3 unless you change it.
    pub dead_every: usize,
    n: usize,
    start: usize,
    goals: Vec<usize>,
}

impl Puzzle for Countdown {
    type State = usize;

    fn moves(&self, &x: &usize) -> Vec<Move<usize>> {
        let mut moves = Vec::new();
        for &amount in &self.takes {
            // Nothing leads out of a dead end, and a move stays among the numbers from 0 to N.
            if !self.is_dead_end(x) && amount <= x && x <= self.n {
                moves.push(Move::to(x - amount).named(name("take", amount)));
            }
        }
        for &amount in &self.takes {
            // If it is loopy, each move that leads here can be undone. None comes from above N.
            let fits = amount <= self.n.saturating_sub(x);
            if self.rules == Rules::Loopy && fits && !self.is_dead_end(x + amount) {
                moves.push(Move::to(x + amount).named(name("put back", amount)));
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
        Some(Box::new(|&coins| Board::Coins(coins)))
    }
}

impl Countdown {
    /// Whether nothing may be taken from `x`.
    #[inline]
    pub fn is_dead_end(&self, x: usize) -> bool {
        self.rules != Rules::NoDeadEnds && x.is_multiple_of(self.dead_every)
    }

    /// The countdown from `n` under `rules`.
    pub fn new(rules: Rules, n: usize) -> Self {
        Self {
            rules,
            takes: vec![1, 2],
            dead_every: 3,
            n,
            start: n,
            goals: vec![0],
        }
    }

    /// Its highest number.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The numbers that win.
    pub fn goals(&self) -> Vec<usize> {
        self.goals.clone()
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
        variant.start = start;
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
#[inline]
fn name(verb: &str, amount: usize) -> Cow<'static, str> {
    match (verb, amount) {
        ("take", 1) => "take 1".into(),
        ("take", 2) => "take 2".into(),
        ("put back", 1) => "put back 1".into(),
        ("put back", 2) => "put back 2".into(),
        _ => format!("{verb} {amount}").into(),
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

impl std::str::FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let is_named = |rules: &Self| rules.to_string() == name;
        let fault = Error::bad_input(format!("'{name}' is not loop-free, loopy or no-dead-ends"));
        Self::ALL.into_iter().find(is_named).ok_or(fault)
    }
}
