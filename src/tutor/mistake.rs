//! Naming a mistake without guessing: make it on purpose, and see if the same table comes out.

use super::answer::Row;
use crate::Remoteness::{self, Infinite};
use crate::{Rules, remoteness::search, store::shape::Shape};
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
    /// The table is for this other reading of the countdown.
    OtherRules(Rules),
    /// The `inf` lines are missing.
    LeftOutUnreachable,
    /// The lines are upside down.
    AscendingOrder,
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
        }
    }
}

/// The remoteness that a program would find, with the mistakes that it made in finding it.
pub(super) type Attempt = (Vec<Mistake>, Vec<Remoteness>);

/// The right search of `shape` and the wrong ones, after the mistakes already `made`.
pub(super) fn attempts(shape: &Shape, made: &[Mistake]) -> Vec<Attempt> {
    let mut reversed = shape.arrows.as_ref().clone();
    reversed.reverse();
    let forward_from =
        |mistake, nodes: &[_]| ([made, &[mistake]].concat(), search(&reversed, nodes));
    let mut attempts = vec![
        (made.to_vec(), search(&shape.arrows, &shape.goals)),
        forward_from(Mistake::DidNotReverse, &shape.goals),
    ];
    attempts.extend(
        shape
            .start
            .map(|start| forward_from(Mistake::SearchedForward, &[start])),
    );
    attempts
}

/// The smallest sets of mistakes that give exactly these rows. A right table has one: the empty set.
pub(super) fn explanations(
    rows: &[Row],
    order: &[usize],
    attempts: &[Attempt],
) -> Vec<Vec<Mistake>> {
    const SLIPS: [Mistake; 3] = [
        Mistake::CountedNodes,
        Mistake::LeftOutUnreachable,
        Mistake::AscendingOrder,
    ];
    let mut found = Vec::new();
    for ((made, remoteness), choice) in attempts
        .iter()
        .flat_map(|a| (0..8).map(move |choice| (a, choice)))
    {
        let slips @ [counts_nodes, leaves_out, ascends] =
            [0, 1, 2].map(|bit| (choice >> bit) & 1 == 1);
        let nodes = (0..order.len()).map(|place| {
            order[if ascends {
                order.len() - 1 - place
            } else {
                place
            }]
        });
        let printed = nodes
            .filter(|&node| !leaves_out || remoteness[node] != Infinite)
            .map(|node| {
                (
                    Some(node),
                    Some(if counts_nodes {
                        remoteness[node].plus_one()
                    } else {
                        remoteness[node]
                    }),
                )
            });
        if printed.eq(rows.iter().map(|row| (row.node, row.value))) {
            let slips = SLIPS
                .into_iter()
                .zip(slips)
                .filter_map(|(slip, is_made)| is_made.then_some(slip));
            found.push(made.iter().copied().chain(slips).collect::<Vec<_>>());
        }
    }
    let fewest = found.iter().map(Vec::len).min();
    found.retain(|mistakes| Some(mistakes.len()) == fewest);
    found
}
