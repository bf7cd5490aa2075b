//! The countdown of GamesCrafters' HomeFun 1: from N, take away one or two until nothing is left.

use crate::{Error, ErrorKind, Move, Numbered, Puzzle, error::Result};
use std::{fmt, str::FromStr};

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

/// The countdown from N. Every number from 0 to N is a state; N is the start and 0 the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub(crate) rules: Rules,
    n: usize,
    start: usize,
    goals: Vec<usize>,
}

impl Countdown {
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
        if x <= self.n {
            Ok(x)
        } else {
            Err(self.unknown(x))
        }
    }

    fn unknown(&self, state: impl fmt::Display) -> Error {
        let message = format!(
            "'{state}' is not a state: they are the numbers 0 to {}",
            self.n
        );
        Error::new(ErrorKind::UnknownState, message)
    }

    /// Whether `amount` may be taken from `x`.
    #[inline]
    fn may_take(&self, x: usize, amount: usize) -> bool {
        amount <= x && x <= self.n && (self.rules == Rules::NoDeadEnds || !x.is_multiple_of(3))
    }

    /// The number from which taking `amount` leaves `x`, if that is a move.
    #[inline]
    fn above(&self, x: usize, amount: usize) -> Option<usize> {
        x.checked_add(amount)
            .filter(|&above| self.may_take(above, amount))
    }
}

impl Puzzle for Countdown {
    type State = usize;

    fn start(&self) -> Option<usize> {
        Some(self.start)
    }

    fn moves(&self, &x: &usize) -> Vec<Move<usize>> {
        let mut moves = Vec::new();
        for (amount, name) in [(1, "take 1"), (2, "take 2")] {
            moves.extend(
                self.may_take(x, amount)
                    .then(|| Move::to(x - amount).named(name)),
            );
        }
        if self.rules == Rules::Loopy {
            for (amount, name) in [(1, "put back 1"), (2, "put back 2")] {
                moves.extend(
                    self.above(x, amount)
                        .map(|above| Move::to(above).named(name)),
                );
            }
        }
        moves
    }

    fn is_goal(&self, x: &usize) -> bool {
        self.goals.contains(x)
    }

    fn listed(&self) -> Box<dyn Iterator<Item = usize>> {
        Box::new((0..=self.n).rev())
    }

    fn label(x: &usize) -> String {
        x.to_string()
    }
}

/// A number is its own number.
impl Numbered for Countdown {
    fn state_count(&self) -> usize {
        self.n.saturating_add(1)
    }

    fn number(&self, &x: &usize) -> Option<usize> {
        (x <= self.n).then_some(x)
    }

    fn state(&self, number: usize) -> usize {
        number
    }

    fn predecessors(&self, &x: &usize) -> Vec<usize> {
        let mut befores = Vec::new();
        self.each_before(x, |before| befores.push(before));
        befores
    }

    fn goals(&self) -> Vec<usize> {
        self.goals.clone()
    }

    #[inline]
    fn write_label(&x: &usize, line: &mut String) {
        line.push_str(itoa::Buffer::new().format(x));
    }

    #[inline]
    fn each_before(&self, x: usize, mut visit: impl FnMut(usize)) {
        for amount in [1, 2] {
            if let Some(above) = self.above(x, amount) {
                visit(above);
            }
            if self.rules == Rules::Loopy && self.may_take(x, amount) {
                visit(x - amount);
            }
        }
    }
}
