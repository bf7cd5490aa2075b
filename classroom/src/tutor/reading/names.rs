//! All that the parser may know of the puzzles: their states' names and their moves.

use super::words::{number, words};
use crate::query::named::Named;
use homefun::Shape;
use homefun::text::{printable, sort_key};
use petgraph::graph::NodeIndex;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

/// The names of one or more puzzles. A name's *rank* is its place in descending order.
#[derive(Default)]
pub struct Names {
    exact: HashMap<String, usize>,
    /// Ranks by `spelling`, which ignores punctuation and spacing. `None` where two names collide.
    by_words: HashMap<String, Option<usize>>,
    outlines: HashSet<String>,
    /// Whether some name has no digit.
    pub has_words: bool,
    word_counts: BTreeSet<usize>,
    /// Each puzzle's moves, and its node for each rank.
    puzzles: Vec<(Shape, Vec<Option<usize>>)>,
}

impl Names {
    pub fn of(graphs: &[&dyn Named]) -> Self {
        let mut all = Vec::new();
        for (puzzle, graph) in graphs.iter().enumerate() {
            let nodes = graph.shape().nodes().into_iter();
            all.extend(nodes.map(|node| (graph.exact_name(node), puzzle, node.index())));
        }
        all.sort_by_cached_key(|(name, ..)| Reverse((sort_key(name), name.clone())));
        let mut names = Self::default();
        let mut nodes = vec![Vec::new(); graphs.len()];
        for (rank, namesakes) in all.chunk_by(|a, b| a.0 == b.0).enumerate() {
            names.add(printable(namesakes[0].0.clone()), rank);
            for list in &mut nodes {
                list.push(None);
            }
            for &(_, puzzle, node) in namesakes {
                nodes[puzzle][rank] = Some(node);
            }
        }
        let shapes = graphs.iter().map(|graph| graph.shape().clone());
        names.puzzles = shapes.zip(nodes).collect();
        names
    }

    fn add(&mut self, name: String, rank: usize) {
        let words: Vec<_> = words(&name).collect();
        if !words.is_empty() {
            let spelling = spelling(&name, &words);
            self.word_counts.insert(words.len());
            self.outlines.insert(outline(&spelling));
            let is_unique = !self.by_words.contains_key(&spelling);
            self.by_words.insert(spelling, is_unique.then_some(rank));
        }
        self.has_words |= !name.contains(char::is_numeric);
        self.exact.insert(name, rank);
    }

    pub fn exactly(&self, name: &str) -> Option<usize> {
        self.exact.get(name).copied()
    }

    /// How many of `words` make the longest name that they begin with, and its rank. A name that is
    /// only shaped like ours, as `11` is among numbers, has no rank.
    pub fn opening(&self, line: &str, words: &[Range<usize>]) -> Option<(usize, Option<usize>)> {
        let mut alike = None;
        for &count in self.word_counts.range(..=words.len()).rev() {
            let name = spelling(line, &words[..count]);
            let unpadded = || self.exactly(&name.parse::<i64>().ok()?.to_string());
            let known = self.by_words.get(&name).copied().flatten();
            if let Some(rank) = known.or_else(unpadded) {
                return Some((count, Some(rank)));
            } else if name.contains(char::is_numeric) && self.outlines.contains(&outline(&name)) {
                alike.get_or_insert((count, None));
            }
        }
        alike
    }

    /// Whether `count` is more than half the states of some puzzle.
    pub fn is_most(&self, count: usize) -> bool {
        let mut shapes = self.puzzles.iter().map(|(shape, _)| shape);
        shapes.any(|shape| 2 * count > shape.arrows.node_count())
    }

    pub fn node(&self, puzzle: usize, rank: usize) -> Option<usize> {
        self.puzzles[puzzle].1[rank]
    }

    /// Whether a move joins these two, in either direction.
    pub fn are_neighbours(&self, one: Option<usize>, other: Option<usize>) -> bool {
        self.puzzles.iter().any(|(shape, nodes)| {
            let [one, other] = [one, other].map(|rank| nodes[rank?].map(NodeIndex::new));
            let edge = |(one, other)| shape.arrows.find_edge_undirected(one, other);
            one.zip(other).and_then(edge).is_some()
        })
    }
}

/// A name's lookup key: its words without punctuation. A bracket after a leading number is kept,
/// or the row `3, (5, 0, 3)` would seem to begin with the state `(3, 5, 0)`.
fn spelling(line: &str, words: &[Range<usize>]) -> String {
    let mut parts: Vec<&str> = words.iter().map(|word| &line[word.clone()]).collect();
    if let [first, second, ..] = words
        && number(parts[0]).is_some()
        && line[first.end..second.start].contains(['(', '[', '{'])
    {
        parts.insert(1, "(");
    }
    parts.join(" ")
}

/// A name's pattern of capitals, small letters and digits: `Rome 12` gives `Aaa 0`.
fn outline(name: &str) -> String {
    let mut outline = String::new();
    for c in name.chars().filter(|&c| c != '-') {
        let (kind, is_full) = match c {
            _ if c.is_ascii_digit() => ('0', outline.ends_with('0')),
            _ if c.is_uppercase() => ('A', outline.ends_with("AA")),
            _ if c.is_alphabetic() => ('a', outline.ends_with("aa")),
            _ => (c, false),
        };
        if !is_full {
            outline.push(kind);
        }
    }
    outline
}
