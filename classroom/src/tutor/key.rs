//! The right answers for one version of a homework.

use super::mistake::Mistake;
use super::reading::table::Table;
use crate::query::named::Named;
use crate::shortest::cost::{By, Cost, longest};
use crate::shortest::dijkstra::least_to_goals;
use crate::watch::search::Search;
use homefun::{Result, Shape, State};
use petgraph::graph::NodeIndex;
use std::rc::Rc;

/// Some known mistakes, and the table that they give.
pub type WrongTable = (Vec<Mistake>, Vec<Cost>);

/// What a course's own homework adds to a key.
pub trait Handout {
    /// The versions that were assigned, with `key` among them, and its place.
    fn assigned<'a>(&'a self, key: &'a Key) -> (Vec<&'a Key>, usize);
    /// The key for a misreading that the course excuses, and the name of that mistake.
    fn literal(&self) -> Option<(&Key, Mistake)>;
    fn wrong_tables(&self) -> Vec<WrongTable>;
    /// The size of puzzle that `table` is for, if it is not the one that was asked for.
    fn other_n(&self, table: &Table) -> Option<usize>;
    /// What to say of a table that is right for `n`.
    fn right_for(&self, n: usize, table: &Table) -> Option<String>;
}

#[derive(Clone)]
pub struct Key {
    pub name: String,
    /// For a search forwards this is the reversed graph, whose goal is the start.
    pub graph: Rc<dyn Named>,
    pub is_forward: bool,
    pub by: By,
    pub right: Vec<Cost>,
    /// The nodes in the order that a table lists them: by name, descending.
    pub order: Vec<usize>,
    /// What the course adds, if this is its countdown.
    pub handout: Option<Rc<dyn Handout>>,
}

impl Key {
    pub fn of<S: State>(name: &str, search: &Search<S>) -> Result<Self> {
        let (graph, by) = (search.towards_sources()?, search.by.unwrap_or(By::Moves));
        Ok(Self {
            name: name.into(),
            is_forward: search.start.is_some(),
            by,
            right: least_to_goals(graph.shape(), by)?,
            order: graph
                .table_order()
                .iter()
                .map(|node| node.index())
                .collect(),
            graph: Rc::new(graph),
            handout: None,
        })
    }

    /// The key of a misreading that the course excuses.
    pub fn literal(&self) -> Option<&Key> {
        Some(self.handout.as_ref()?.literal()?.0)
    }

    pub fn shape(&self) -> &Shape {
        self.graph.shape()
    }

    pub fn state(&self, node: usize) -> String {
        self.graph.name(NodeIndex::new(node))
    }

    /// The successors of `node`, each with the cost of the move (1 when counting moves).
    pub fn moves(&self, node: usize) -> Vec<(usize, f64)> {
        let moves = self.shape().moves(NodeIndex::new(node)).into_iter();
        moves
            .map(|(edge, next)| (next.index(), self.by.price(self.shape(), edge)))
            .collect()
    }

    /// An upper bound on the length, or cost, of any path that repeats no state.
    pub fn longest(&self) -> f64 {
        longest(self.shape(), self.by)
    }

    /// What a state's value is called.
    pub fn measure(&self) -> &'static str {
        self.by.measure(self.is_forward)
    }
}
