//! Answers that are known without a search. The other crates' tests use this file too.
#![allow(dead_code, reason = "each test program uses its own part")]

use homefun::{Remoteness, Rules};

/// The countdown's remoteness, without a search.
pub fn closed_form(rules: Rules, n: usize, x: usize) -> Remoteness {
    let moves = match (x / 3, x % 3) {
        _ if rules == Rules::NoDeadEnds || x < 2 => x.div_ceil(2),
        (k, 0) if rules == Rules::Loopy && x < n => 2 * k + 1,
        (_, 0) => return Remoteness::Infinite,
        (k, rest) => 2 * k + rest - 1,
    };
    Remoteness::Finite(moves as u32)
}

pub fn closed_form_table(rules: Rules, n: usize) -> String {
    (0..=n)
        .rev()
        .map(|x| format!("{x}: {}\n", closed_form(rules, n, x)))
        .collect()
}

/// Counts of states per remoteness that others have published.
pub fn published(puzzle: &str) -> Vec<usize> {
    let table = include_str!("../data/published_layers.txt");
    let row = table
        .lines()
        .find(|row| row.starts_with(&format!("{puzzle} |")))
        .expect(puzzle);
    row.rsplit('|')
        .next()
        .unwrap()
        .split_whitespace()
        .map(|count| count.parse().unwrap())
        .collect()
}
