//! Counts of states per remoteness that others have published.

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
