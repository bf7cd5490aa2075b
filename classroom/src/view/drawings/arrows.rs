//! Merging edges into arrows: moves between two states share one, unless rating or cost differs.

use super::geometry::Arrow;
use crate::query::rating::Rating;
use crate::shortest::cost::By;
use homefun::text::{decimal, joined};
use homefun::{Remoteness, Shape};
use petgraph::graph::{EdgeIndex, NodeIndex};
use std::collections::BTreeMap;

/// A move's arrow, and which way along it the move goes.
#[derive(Clone, Copy, PartialEq)]
pub struct Way {
    pub arrow: usize,
    is_back: bool,
    is_two_way: bool,
}

impl Way {
    pub fn turned_round(self) -> Self {
        let is_back = !self.is_back;
        Self { is_back, ..self }
    }

    /// The arrow's CSS classes: `look`, and the one that shows a head in this move's direction.
    pub fn followed(self, look: &str) -> String {
        format!("{look} {}", if self.is_back { "back" } else { "on" })
    }

    /// Like `followed`, but a two-way arrow gets no head.
    pub fn at_rest(self, look: &str) -> String {
        if self.is_two_way {
            return look.to_owned();
        }
        self.followed(look)
    }
}

/// The edges that have both ends in `nodes`, which must be sorted.
pub fn edges_among(shape: &Shape, nodes: &[NodeIndex]) -> Vec<EdgeIndex> {
    let mut edges = Vec::new();
    for &node in nodes {
        for (edge, next) in shape.moves(node) {
            if nodes.binary_search(&next).is_ok() {
                edges.push(edge);
            }
        }
    }
    edges.sort();
    edges
}

/// The arrows that draw `edges`, and which arrow each edge got. With `remoteness`, they are rated.
pub fn arrows(
    shape: &Shape,
    nodes: &[NodeIndex],
    edges: &[EdgeIndex],
    remoteness: Option<&[Remoteness]>,
    shows_costs: bool,
) -> (Vec<Arrow>, BTreeMap<EdgeIndex, Way>) {
    let mut parallel = BTreeMap::<_, Vec<EdgeIndex>>::new();
    for &edge in edges {
        parallel.entry(shape.ends(edge)).or_default().push(edge);
    }
    let rating = |from: NodeIndex, to: NodeIndex| {
        remoteness.map(|of| Rating::of(of[from.index()], of[to.index()]))
    };
    let place = |node| nodes.partition_point(|&other| other < node);
    let (mut arrows, mut way_of) = (Vec::new(), BTreeMap::new());
    for (&(from, to), there) in &parallel {
        let mut back = parallel.get(&(to, from)).filter(|_| from != to);
        if shows_costs {
            back = back.filter(|back| costs(shape, back) == costs(shape, there));
        } else if rating(from, to) != rating(to, from) {
            back = None;
        }
        // A two-way arrow is made only once, in the direction of the better-rated move.
        if back.is_some() && (rating(to, from), to) < (rating(from, to), from) {
            continue;
        }
        for (edges, is_back) in [(Some(there), false), (back, true)] {
            let way = Way {
                arrow: arrows.len(),
                is_back,
                is_two_way: back.is_some(),
            };
            way_of.extend(edges.into_iter().flatten().map(|&edge| (edge, way)));
        }
        let label = match (there.len(), back.map_or(there.len(), Vec::len)) {
            _ if shows_costs => costs(shape, there),
            (1, 1) => String::new(),
            (there, back) if there == back => format!("×{there}"),
            (there, back) => format!("{} moves", there + back),
        };
        arrows.push(Arrow {
            from: place(from),
            to: place(to),
            is_two_way: back.is_some(),
            rating: rating(from, to),
            label,
        });
    }
    (arrows, way_of)
}

fn costs(shape: &Shape, edges: &[EdgeIndex]) -> String {
    let mut costs: Vec<f64> = edges
        .iter()
        .map(|&edge| By::Cost.price(shape, edge))
        .collect();
    costs.sort_by(f64::total_cmp);
    if costs.len() > 3 {
        return decimal(costs[0]) + " or more";
    }
    joined(costs.into_iter().map(decimal), ", ")
}
