//! A graph as the lecture builds it, with no crate, brought in to be drawn and checked.

use homefun::{Limits, StateGraph, explore_within};

/// The graph in which `lists[x]` holds the nodes one move on from `x`. As in the countdown, the
/// last node is the start and 0 is the goal. A node past the end of the lists has no moves.
/// ```
/// # use homefun_classroom::*;
/// let graph = from_lists(&[vec![], vec![0], vec![1, 0]]);
/// assert_eq!(graph.solve().table().to_string(), "2: 1\n1: 1\n0: 0\n");
/// ```
pub fn from_lists(lists: &[Vec<usize>]) -> StateGraph<usize> {
    let moves = |&x: &usize| lists.get(x).cloned().unwrap_or_default();
    let nodes = (0..lists.len()).rev();
    explore_within(Limits::states(usize::MAX), nodes, moves, |&x| x == 0)
        .expect("lists that fit in memory have fewer than four billion moves")
}
