//! A graph being built from a file: nodes are looked up by name, and an edge may be undirected.

use crate::store::builder::Builder;
use crate::support::error::{Error, ErrorKind, Result};
use crate::support::limits::Limits;
use petgraph::graph::NodeIndex;

pub struct Draft {
    pub built: Builder<String>,
    all_go_both_ways: bool,
    /// How many of the file's edges go one way, and how many both.
    pub one_way: usize,
    pub both_ways: usize,
}

impl Draft {
    pub fn new(limits: Limits, all_go_both_ways: bool) -> Self {
        Self {
            built: Builder::new(limits),
            all_go_both_ways,
            one_way: 0,
            both_ways: 0,
        }
    }

    /// The node with this name, which is added if new. Looking it up first avoids copying the name.
    pub fn node_named(&mut self, name: &str) -> Result<NodeIndex> {
        match self.built.states.index_of(name) {
            Some(index) => Ok(NodeIndex::new(index)),
            None => self.built.add_state(name.into()).map_err(with_way_out),
        }
    }

    pub fn add_edge(
        &mut self,
        from: NodeIndex,
        to: NodeIndex,
        name: Option<&str>,
        cost: Option<f64>,
        is_two_way: bool,
    ) -> Result<()> {
        let mut link = |from, to| {
            let name = name.map(|name| name.to_owned().into());
            self.built.link(from, to, name, cost).map_err(with_way_out)
        };
        link(from, to)?;
        if !(is_two_way || self.all_go_both_ways) {
            self.one_way += 1;
            return Ok(());
        }
        self.both_ways += 1;
        if from == to { Ok(()) } else { link(to, from) }
    }

    pub fn costs_in_words<'a>(&self, if_any: &'a str) -> &'a str {
        if self.built.has_costs() {
            if_any
        } else {
            "no costs"
        }
    }
}

pub fn with_way_out(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Limit => Error::limit(format!("{error}. Raise it with `with_limits`")),
        _ => error,
    }
}
