//! What a search is judged against: its sources, its adjacency lists and the right answers.

use crate::shortest::cost::{By, Cost};
use crate::shortest::dijkstra::{least_to_goals, towards};
use homefun::{Result, Shape};
use petgraph::graph::{EdgeIndex, NodeIndex};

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
    /// The start, or the goals.
    pub sources: Vec<usize>,
    /// Each node's adjacency list, in the order in which the built-in searches go through it.
    pub hops: Vec<Vec<Hop>>,
    pub right: Vec<Cost>,
    /// The tables that common mistakes would produce, each with a description of the mistake.
    pub mistaken: Vec<(Vec<Cost>, &'static str)>,
}

impl Aim {
    /// Forwards from `start` if there is one, and otherwise backwards from the goals. `numbers`
    /// are the states, if they are whole numbers.
    pub fn new(
        shape: &Shape,
        start: Option<NodeIndex>,
        by: By,
        numbers: Option<Vec<i128>>,
    ) -> Result<Self> {
        let searched = start.map_or_else(|| shape.clone(), |start| towards(shape, start));
        let mut hops = vec![Vec::new(); shape.arrows.node_count()];
        for edge in shape.arrows.edge_indices() {
            let (to, from) = searched.ends(edge);
            let (to, cost) = (to.index(), by.price(shape, edge));
            hops[from.index()].push(Hop { to, cost, edge });
        }
        if let (None, Some(numbers)) = (start, numbers) {
            // The puzzle gives predecessors no order, so list them ascending, as the lecture does.
            for list in &mut hops {
                list.sort_by_key(|hop| numbers[hop.to]);
            }
        }
        let wrong_way = match start {
            Some(_) => "following every move backwards",
            None => "not reversing the moves",
        };
        let mut mistaken = vec![(least_to_goals(&searched.reversed(), by)?, wrong_way)];
        if let (By::Moves, Ok(costs)) = (by, least_to_goals(&searched, By::Cost)) {
            mistaken.push((
                costs,
                "adding up costs, but this run was judged by its number of moves",
            ));
        }
        Ok(Self {
            is_forward: start.is_some(),
            by,
            sources: searched.goals.iter().map(|goal| goal.index()).collect(),
            hops,
            right: least_to_goals(&searched, by)?,
            mistaken,
        })
    }

    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        let targets = |list: &Vec<Hop>| list.iter().map(|hop| hop.to).collect();
        self.hops.iter().map(targets).collect()
    }

    /// The cheapest hop from one node to another.
    pub fn hop(&self, from: usize, to: usize) -> Option<Hop> {
        let hops = self.hops[from].iter().filter(|hop| hop.to == to);
        hops.min_by(|a, b| a.cost.total_cmp(&b.cost)).copied()
    }

    /// What a state's value is called.
    pub fn measure(&self) -> &'static str {
        match (self.by, self.is_forward) {
            (By::Cost, _) => "cost",
            (By::Moves, true) => "distance",
            (By::Moves, false) => "remoteness",
        }
    }

    pub fn source_word(&self) -> &'static str {
        if self.is_forward { "start" } else { "goal" }
    }
}
