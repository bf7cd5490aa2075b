//! The built-in algorithms. A step-through shows this very source, and lights its lines as they run.

use super::priority::{PriorityQueue, is_cheaper};
use super::queue::watched_queue;
use super::table::watched_table;
use std::collections::{HashMap, VecDeque};

pub const SOURCE: &str = include_str!("loops.rs");

const INF: f64 = f64::INFINITY;

/// The sources are the goals, and the lists are reversed; or else there is one source, the start.
pub fn with_a_queue(neighbours: &[Vec<usize>], sources: &[usize]) {
    let mut table = watched_table!(HashMap::new());
    let mut queue = watched_queue!(VecDeque::new());
    for &source in sources {
        table.insert(source, 0);
        queue.push_back(source);
    }
    while let Some(x) = queue.pop_front() {
        for &y in &neighbours[x] {
            if !table.contains_key(&y) {
                table.insert(y, table[&x] + 1);
                queue.push_back(y);
            }
        }
    }
}

pub fn with_a_stack(neighbours: &[Vec<usize>], sources: &[usize]) {
    let mut table = watched_table!(HashMap::new());
    let mut stack = watched_queue!(Vec::new());
    for &source in sources {
        table.insert(source, 0);
        stack.push(source);
    }
    while let Some(x) = stack.pop() {
        for &y in &neighbours[x] {
            if !table.contains_key(&y) {
                table.insert(y, table[&x] + 1);
                stack.push(y);
            }
        }
    }
}

/// The states are numbered as they are found.
pub fn worklist(moves: &[Vec<usize>], starts: &[usize]) {
    let mut known = watched_table!(HashMap::new());
    let mut worklist = watched_queue!(VecDeque::new());
    for &start in starts {
        known.insert(start, known.len());
        worklist.push_back(start);
    }
    while let Some(x) = worklist.pop_front() {
        for &next in &moves[x] {
            if !known.contains_key(&next) {
                known.insert(next, known.len());
                worklist.push_back(next);
            }
        }
    }
}

pub fn dijkstra(neighbours: &[Vec<(usize, f64)>], sources: &[usize]) {
    let mut table = watched_table!(vec![INF; neighbours.len()]);
    let mut queue = watched_queue!(PriorityQueue::default());
    for &source in sources {
        table[source] = 0.0;
        queue.add_or_move_up(source, 0.0);
    }
    while let Some(x) = queue.pop_cheapest() {
        for &(y, cost) in &neighbours[x] {
            if is_cheaper(table[x] + cost, table[y]) {
                table[y] = table[x] + cost;
                queue.add_or_move_up(y, table[y]);
            }
        }
    }
}

/// From the `table` of direct moves, the table after each stopover.
pub fn floyd_warshall(mut table: Vec<Vec<f64>>) -> Vec<Vec<Vec<f64>>> {
    let (n, mut tables) = (table.len(), Vec::new());
    for k in 0..n {
        for i in 0..n {
            for j in 0..n {
                let via = table[i][k] + table[k][j];
                if is_cheaper(via, table[i][j]) {
                    table[i][j] = via;
                }
            }
        }
        tables.push(table.clone());
    }
    tables
}
