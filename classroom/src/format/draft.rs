//! A graph being built from a file: nodes are looked up by name, and an edge may be undirected.

use crate::support::message::{Call, message};
use homefun::text::counted;
use homefun::{Error, ErrorKind, GraphBuilder, Limits, Result, StateGraph};
use petgraph::graph::NodeIndex;

pub struct Draft {
    built: GraphBuilder<String>,
    pub node_count: usize,
    pub has_costs: bool,
    pub start: Option<NodeIndex>,
    pub goals: Vec<NodeIndex>,
    all_go_both_ways: bool,
    /// How many of the file's edges go one way, and how many both.
    one_way: usize,
    both_ways: usize,
}

impl Draft {
    pub fn new(limits: Limits, all_go_both_ways: bool) -> Self {
        Self {
            built: GraphBuilder::new(limits),
            node_count: 0,
            has_costs: false,
            start: None,
            goals: Vec::new(),
            all_go_both_ways,
            one_way: 0,
            both_ways: 0,
        }
    }

    pub fn find(&self, name: &str) -> Option<NodeIndex> {
        self.built.node(name)
    }

    /// The node with this name, which is added if new. Looking it up first avoids copying the name.
    pub fn node_named(&mut self, name: &str) -> Result<NodeIndex> {
        if let Some(node) = self.find(name) {
            return Ok(node);
        }
        self.node_count += 1;
        self.built.add_state(name.into()).map_err(with_way_out)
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
            self.built
                .add_move(from, to, name, cost)
                .map_err(with_way_out)
        };
        link(from, to)?;
        self.has_costs = cost.is_some();
        if !(is_two_way || self.all_go_both_ways) {
            self.one_way += 1;
            return Ok(());
        }
        self.both_ways += 1;
        if from == to { Ok(()) } else { link(to, from) }
    }

    pub fn costs_in_words<'a>(&self, if_any: &'a str) -> &'a str {
        if self.has_costs { if_any } else { "no costs" }
    }

    /// The graph, and its size in words.
    pub fn finish(self) -> Result<(StateGraph<String>, String)> {
        let mut graph = self.built.finish();
        let goals = self.goals.iter().map(|&goal| graph.state(goal).clone());
        graph = graph.with_goals(&Vec::from_iter(goals))?;
        if let Some(start) = self.start {
            graph = graph.with_start(graph.state(start))?;
        }
        Ok((
            graph,
            size_in_words(self.node_count, self.one_way, self.both_ways),
        ))
    }
}

pub fn size_in_words(nodes: usize, one_way: usize, both_ways: usize) -> String {
    let direction = match (one_way, both_ways) {
        (_, 0) => "directed",
        (0, _) => "undirected",
        _ => "some undirected",
    };
    let edges = counted(one_way + both_ways, "edge");
    format!("{}, {edges}, {direction}", counted(nodes, "node"))
}

pub fn with_way_out(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Limit => Error::limit(message![error, ". Raise it with ", Call::WithLimits]),
        _ => error,
    }
}
