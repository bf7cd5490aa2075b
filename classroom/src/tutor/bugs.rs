//! Deliberately faulty searches that reproduce students' common bugs.

use crate::shortest::cost::Cost::{self, Finite, Infinite};
use std::collections::{BTreeSet, VecDeque};

/// An adjacency list: for each node, the neighbours that a search visits, with each move's cost.
pub type Lists = Vec<Vec<(usize, f64)>>;

fn beginning(lists: &Lists, goals: &[usize]) -> Vec<Cost> {
    let mut table = vec![Infinite; lists.len()];
    for &goal in goals {
        table[goal] = Finite(0.0);
    }
    table
}

/// BFS if `take` pops the front. If it pops the back, the bug of using a stack for the queue.
pub fn search(
    lists: &Lists,
    goals: &[usize],
    take: fn(&mut VecDeque<usize>) -> Option<usize>,
) -> Vec<Cost> {
    let mut table = beginning(lists, goals);
    let mut waiting = VecDeque::from(goals.to_vec());
    while let Some(node) = take(&mut waiting) {
        for &(next, cost) in &lists[node] {
            if table[next] == Infinite {
                table[next] = table[node].plus(Finite(cost));
                waiting.push_back(next);
            }
        }
    }
    table
}

/// BFS that marks a state when dequeued, not when enqueued, so its value can be overwritten.
/// Yields a table per variant: when the value is written, and whether a repeat is expanded again.
pub fn marking_when_taken(lists: &Lists, goals: &[usize]) -> impl Iterator<Item = Vec<Cost>> {
    let run = move |(writes_when_taken, takes_again): (bool, bool)| {
        let (mut table, mut is_marked) = (beginning(lists, goals), vec![false; lists.len()]);
        let mut queue: VecDeque<_> = goals.iter().map(|&goal| (goal, Finite(0.0))).collect();
        // Duplicates in the queue may double with each layer, so the work is capped.
        let mut patience = 100_000 + 10 * lists.iter().map(Vec::len).sum::<usize>();
        while let Some((node, carried)) = queue.pop_front() {
            if std::mem::replace(&mut is_marked[node], true) && !takes_again {
                continue;
            }
            patience = patience.checked_sub(lists[node].len())?;
            if writes_when_taken {
                table[node] = carried;
            }
            for &(next, cost) in lists[node].iter().filter(|&&(next, _)| !is_marked[next]) {
                table[next] = table[node].plus(Finite(cost));
                queue.push_back((next, table[next]));
            }
        }
        Some(table)
    };
    [(false, false), (false, true), (true, true)]
        .into_iter()
        .filter_map(run)
}

/// Dijkstra's algorithm, but a state keeps the first cost that it is given.
pub fn never_lowering(lists: &Lists, goals: &[usize]) -> Vec<Cost> {
    let mut table = beginning(lists, goals);
    // Non-negative floats sort in the same order as their bits, so the bits serve as the priority.
    let mut queue: BTreeSet<_> = goals.iter().map(|&goal| (0, goal)).collect();
    while let Some((_, node)) = queue.pop_first() {
        for &(next, cost) in &lists[node] {
            if table[next] == Infinite {
                table[next] = table[node].plus(Finite(cost));
                queue.insert((table[next].as_float().to_bits(), next));
            }
        }
    }
    table
}

/// Memoised recursion: 1 + the least successor's value, with `inf` for a call still in progress.
/// It keeps an explicit stack, since a long chain would overflow the call stack.
pub fn with_a_memo(onward: &Lists, goals: &[usize], order: &[usize]) -> Vec<Cost> {
    let mut memo = beginning(onward, goals);
    let mut is_begun: Vec<bool> = memo.iter().map(|&value| value != Infinite).collect();
    for &asked in order {
        let mut calls = vec![(asked, false)];
        while let Some((node, is_returning)) = calls.pop() {
            if is_returning {
                let least = onward[node]
                    .iter()
                    .filter_map(|&(next, _)| memo[next].finite());
                memo[node] = least
                    .reduce(f64::min)
                    .map_or(Infinite, |least| Finite(least + 1.0));
            } else if !is_begun[node] {
                is_begun[node] = true;
                calls.push((node, true));
                calls.extend(onward[node].iter().rev().map(|&(next, _)| (next, false)));
            }
        }
    }
    memo
}
