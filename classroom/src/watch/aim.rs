//! What a search is judged against: its sources, its adjacency lists and the right answers.

use crate::shortest::cost::{By, Cost, longest};
use crate::shortest::dijkstra::least_to_goals;
use homefun::{Result, Shape};
use petgraph::graph::{EdgeIndex, NodeIndex};
use std::collections::HashMap;

/// An edge as the search follows it: a move or, in a backward search, a move reversed.
#[derive(Clone, Copy)]
pub struct Hop {
    pub to: usize,
    pub cost: f64,
    pub edge: EdgeIndex,
}

pub struct Aim {
    pub is_forward: bool,
    pub by: By,
    /// The start, or the goals. They ascend.
    pub sources: Vec<usize>,
    /// The goals at which a forward search may stop. They ascend too.
    pub stops: Vec<usize>,
    /// Each node's adjacency list, in the order of the rules.
    pub hops: Vec<Vec<Hop>>,
    pub right: Vec<Cost>,
    /// No value that a search could rightly find is greater.
    pub longest: f64,
    cheapest: HashMap<(usize, usize), Hop>,
}

impl Aim {
    /// A search from `sources`, along the moves if it `is_forward`, and otherwise against them.
    pub fn new(shape: &Shape, sources: &[NodeIndex], is_forward: bool, by: By) -> Result<Self> {
        let searched = if is_forward {
            shape.reversed()
        } else {
            shape.clone()
        };
        let searched = searched.with_goals(sources.to_vec());
        let (mut hops, mut cheapest) =
            (vec![Vec::new(); shape.arrows.node_count()], HashMap::new());
        for edge in shape.arrows.edge_indices() {
            let (to, from) = searched.ends(edge);
            let hop = Hop {
                to: to.index(),
                cost: by.price(shape, edge),
                edge,
            };
            hops[from.index()].push(hop);
            let least = cheapest.entry((from.index(), hop.to)).or_insert(hop);
            *least = if hop.cost < least.cost { hop } else { *least };
        }
        let indices = |nodes: &[NodeIndex]| nodes.iter().map(|node| node.index()).collect();
        Ok(Self {
            is_forward,
            by,
            sources: indices(&searched.goals),
            stops: indices(if is_forward { &shape.goals } else { &[] }),
            hops,
            right: least_to_goals(&searched, by)?,
            longest: longest(&searched, by),
            cheapest,
        })
    }

    /// The cheapest hop from one node to another.
    pub fn hop(&self, from: usize, to: usize) -> Option<Hop> {
        self.cheapest.get(&(from, to)).copied()
    }

    /// What a state's value is called.
    pub fn measure(&self) -> &'static str {
        self.by.measure(self.is_forward)
    }

    /// What its right value is called.
    pub fn least(&self) -> &'static str {
        if self.by == By::Cost {
            "least cost"
        } else {
            self.measure()
        }
    }

    pub fn source_word(&self) -> &'static str {
        if self.is_forward { "start" } else { "goal" }
    }

    /// What to say after the name of a state that is no neighbour of the one called `name`.
    pub fn is_no_neighbour(&self, name: &str) -> String {
        match self.is_forward {
            true => format!("is not one move on from {name}"),
            false => format!("has no move to {name}"),
        }
    }
}
