//! Rating each move by how it changes the remoteness.

use super::solved::Solved;
use homefun::text::printable;
use homefun::{Move, Remoteness, Result, State};
use std::cmp::Ordering;
use std::fmt;

/// What a move does to the remoteness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rating {
    /// The remoteness falls, always by exactly one.
    Closer,
    /// The remoteness stays the same. This includes a move from one `inf` state to another.
    Level,
    /// The remoteness rises, but a goal can still be reached.
    Farther,
    /// The remoteness becomes `inf`: no goal can be reached any more.
    Fatal,
}

impl Rating {
    pub(crate) fn of(before: Remoteness, after: Remoteness) -> Self {
        match after.cmp(&before) {
            Ordering::Less => Self::Closer,
            Ordering::Equal => Self::Level,
            Ordering::Greater if after == Remoteness::Infinite => Self::Fatal,
            Ordering::Greater => Self::Farther,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// The moves from one state, each with its [`Rating`]. It prints as a numbered list.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedMoves<S> {
    pub(crate) label: String,
    pub(crate) remoteness: Remoteness,
    pub(crate) moves: Vec<RatedMove<S>>,
}

/// A move, with the label and the remoteness of its target.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedMove<S> {
    pub step: Move<S>,
    pub label: String,
    pub remoteness: Remoteness,
    pub rating: Rating,
}

pub fn rated_moves<S: State>(solved: &dyn Solved<S>, state: &S) -> Result<RatedMoves<S>> {
    let before = solved.remoteness_of(state)?;
    let mut moves = Vec::new();
    for step in solved.moves_from(state)? {
        let after = solved.remoteness_of(&step.target)?;
        moves.push(RatedMove {
            label: printable(solved.label_of(&step.target)),
            remoteness: after,
            rating: Rating::of(before, after),
            step,
        });
    }
    Ok(RatedMoves {
        label: printable(solved.label_of(state)),
        remoteness: before,
        moves,
    })
}

impl<S: State> RatedMoves<S> {
    /// Each move with its rating, in the order that the rules gave them.
    pub fn to_vec(&self) -> Vec<(Move<S>, Rating)> {
        let pair = |rated: &RatedMove<S>| (rated.step.clone(), rated.rating);
        self.moves.iter().map(pair).collect()
    }
}

impl<S> fmt::Display for RatedMoves<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} has remoteness {}", self.label, self.remoteness)?;
        if self.moves.is_empty() {
            write!(f, ", and no moves")?;
        }
        for (number, rated) in (1..).zip(&self.moves) {
            write!(
                f,
                "\n{number:>3}) {:<7} {:>3}",
                rated.rating, rated.remoteness
            )?;
            write!(f, "  -> {}", rated.step.described(&rated.label))?;
        }
        Ok(())
    }
}
