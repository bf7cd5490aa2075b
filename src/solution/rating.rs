//! A move is as good as what it does to the remoteness.

use crate::{Move, Remoteness, Solution, State, error::Result, graph::Named};
use std::{cmp::Ordering, fmt};

/// What a move does to the remoteness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rating {
    /// It falls, always by exactly one.
    Closer,
    /// It stays, as it does from one `inf` state to another.
    Level,
    /// It rises, but a goal can still be reached.
    Farther,
    /// It becomes `inf`.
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
    /// Each move, with the label and the remoteness of its target.
    pub(crate) moves: Vec<(Move<S>, String, Remoteness)>,
}

impl<S: State> RatedMoves<S> {
    /// Each move with its rating, in the order that the rules gave them.
    pub fn to_vec(&self) -> Vec<(Move<S>, Rating)> {
        let rating = |&after| Rating::of(self.remoteness, after);
        self.moves
            .iter()
            .map(|(step, _, after)| (step.clone(), rating(after)))
            .collect()
    }
}

impl<S> fmt::Display for RatedMoves<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ending = if self.moves.is_empty() {
            ", and no moves"
        } else {
            ""
        };
        write!(
            f,
            "{} has remoteness {}{ending}",
            self.label, self.remoteness
        )?;
        for (index, (step, label, after)) in self.moves.iter().enumerate() {
            let rating = Rating::of(self.remoteness, *after);
            write!(
                f,
                "\n{:>3}) {rating:<7} {after:>3}  -> {label}{}",
                index + 1,
                step.remark()
            )?;
        }
        Ok(())
    }
}

impl<S: State> Solution<S> {
    /// Each move from `state`, rated closer, level, farther or fatal.
    pub fn rated_moves(&self, state: &S) -> Result<RatedMoves<S>> {
        let (graph, node) = (&self.graph, self.graph.node(state)?);
        let moves = graph.shape.moves(node).into_iter();
        let moves = moves
            .map(|(edge, to)| {
                (
                    graph.move_along(edge),
                    graph.name(to),
                    self.remoteness[to.index()],
                )
            })
            .collect();
        Ok(RatedMoves {
            label: graph.name(node),
            remoteness: self.remoteness[node.index()],
            moves,
        })
    }
}
