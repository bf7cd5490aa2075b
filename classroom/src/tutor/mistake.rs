//! The mistakes that we know by name.

use homefun::Rules;
use std::fmt;

/// A known way to get the table wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// The table holds distances from the start.
    SearchedForward,
    /// The search began at the goal, but followed the moves forwards.
    DidNotReverse,
    /// Every finite value is one too high.
    CountedNodes,
    /// The table is for this other rule set of the countdown.
    OtherRules(Rules),
    /// The `inf` lines are missing.
    LeftOutUnreachable,
    /// The lines are in ascending order instead of descending.
    AscendingOrder,
    /// The search took the newest state first, and not the oldest.
    UsedStack,
    /// Moves into the countdown's dead ends were barred.
    BlockedMovesIntoDeadEnds,
    /// Memoised recursion, which answers `inf` for a state whose call is still in progress.
    MemoisedRecursion,
    /// No move reaches the goal, as when `x - k > 0` stands for `x - k >= 0`.
    NoMovesIntoGoal,
    /// A state was marked when dequeued, not when enqueued, so its value was overwritten.
    MarkedWhenTaken,
    /// The table holds the fewest moves, and not the least cost.
    IgnoredCosts,
    /// A state kept its first cost, though a cheaper way turned up.
    KeptFirstCost,
}

impl Mistake {
    /// A sort key: where several mistakes give the same table, the simplest is named first.
    pub(super) fn rank(&self) -> u8 {
        match self {
            Self::DidNotReverse
            | Self::SearchedForward
            | Self::CountedNodes
            | Self::LeftOutUnreachable => 0,
            Self::OtherRules(_) => 1,
            _ => 2,
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SearchedForward => f.write_str("searched forward from the start"),
            Self::DidNotReverse => f.write_str("did not reverse the edges"),
            Self::CountedNodes => f.write_str("counted nodes rather than moves"),
            Self::OtherRules(rules) => write!(f, "used another rule set: {rules}"),
            Self::LeftOutUnreachable => f.write_str("left out the unreachable nodes"),
            Self::AscendingOrder => f.write_str("printed in ascending order"),
            Self::UsedStack => f.write_str("used a stack for the queue"),
            Self::BlockedMovesIntoDeadEnds => f.write_str("blocked the moves into the dead ends"),
            Self::MemoisedRecursion => f.write_str("used recursion with a memo on a loopy graph"),
            Self::MarkedWhenTaken => f.write_str("marked a state only when it was taken"),
            Self::IgnoredCosts => f.write_str("counted the moves and not their costs"),
            Self::KeptFirstCost => f.write_str("never lowered a cost once it was set"),
            Self::NoMovesIntoGoal => {
                f.write_str("left out the moves into the goal, as `x - k > 0` does")
            }
        }
    }
}
