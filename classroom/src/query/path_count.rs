//! Counting shortest paths, layer by layer: each state adds its count to those one move closer.

use homefun::text::grouped;
use homefun::{Remoteness, Shape};
use petgraph::graph::NodeIndex;
use std::collections::BTreeMap;
use std::fmt;

/// How many shortest paths there are. Two moves between the same states make different paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathCount {
    /// Just this many.
    Exactly(u64),
    /// Too many to count: more than this.
    MoreThan(u64),
}

pub fn count_paths(shape: &Shape, remoteness: &[Remoteness], start: NodeIndex) -> PathCount {
    let Some(depth) = remoteness[start.index()].finite() else {
        return PathCount::Exactly(0);
    };
    let mut layer = BTreeMap::from([(start, 1_u128)]);
    for left in (0..depth).rev() {
        let mut closer = BTreeMap::new();
        for (node, ways) in layer {
            for next in shape.arrows.neighbors(node) {
                if remoteness[next.index()] == left {
                    let total = closer.entry(next).or_insert(0);
                    *total = ways.saturating_add(*total);
                }
            }
        }
        layer = closer;
    }
    let total = layer.into_values().fold(0, u128::saturating_add);
    match u64::try_from(total) {
        Ok(total) => PathCount::Exactly(total),
        Err(_) => PathCount::MoreThan(u64::MAX),
    }
}

impl fmt::Display for PathCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exactly(count) => f.pad(&grouped(count)),
            Self::MoreThan(count) => f.pad(&format!("more than {}", grouped(count))),
        }
    }
}
