//! A priority queue with decrease-key: it holds a state once, and moves it up when it gets cheaper.

use super::queue::{BACK, Queue, WatchedQueue, logged, taken};
use super::run::{Act, List, Order};
use std::collections::VecDeque;
use std::fmt::Debug;

/// Nodes with their costs, cheapest first. A tie goes to the node that got its cost first.
#[derive(Default)]
pub struct PriorityQueue(VecDeque<(usize, f64)>);

/// Whether `cost` is less than `other` by more than rounding explains: 0.3 is not less than
/// 0.1 + 0.2.
pub fn is_cheaper(cost: f64, other: f64) -> bool {
    let are_exact = cost.fract() == 0.0 && other.fract() == 0.0;
    cost < if are_exact {
        other
    } else {
        other * (1.0 - 1e-13)
    }
}

impl Queue for PriorityQueue {
    const KIND: (List, Order) = (List::PriorityQueue, Order::Ranked);

    fn entries(&self) -> Vec<&dyn Debug> {
        self.0.iter().map(|(node, _)| node as _).collect()
    }
}

impl WatchedQueue<PriorityQueue> {
    #[track_caller]
    pub(super) fn add_or_move_up(&mut self, node: usize, cost: f64) {
        logged(Act::Add, BACK, node);
        let PriorityQueue(waiting) = &mut self.0;
        waiting.retain(|&(other, _)| other != node);
        let place = waiting.partition_point(|&(_, other)| !is_cheaper(cost, other));
        waiting.insert(place, (node, cost));
    }

    #[track_caller]
    pub(super) fn pop_cheapest(&mut self) -> Option<usize> {
        let PriorityQueue(waiting) = &mut self.0;
        taken(BACK, waiting.pop_front().map(|(node, _)| node))
    }
}
