//! Every graph is filled through here, so limits and costs are checked in one place.

use super::room::room;
use super::shape::{Names, Shape};
use super::unique::{Unique, short_hash};
use crate::text::{grouped, memory, without_its_middle};
use crate::{Error, Limits, Looks, Remedy, Result, State, StateGraph};
use petgraph::EdgeType;
use petgraph::graph::{DiGraph, Graph, NodeIndex};
use std::borrow::{Borrow, Cow};
use std::hash::Hash;
use std::sync::Arc;

/// Makes a [`StateGraph`] from a list of states and moves, where there are no rules to explore.
pub struct GraphBuilder<S> {
    pub(super) states: Unique<S>,
    pub(super) looks: Looks<S>,
    /// How to raise the limit that was passed, if one was.
    pub(super) remedy: Option<Remedy>,
    arrows: DiGraph<(), ()>,
    names: Names,
    costs: Vec<f64>,
    limits: Limits,
    state_bytes: usize,
}

impl<S: State> GraphBuilder<S> {
    /// An empty graph, which may grow to these limits.
    pub fn new(limits: Limits) -> Self {
        Self {
            states: Unique::default(),
            looks: Looks::default(),
            remedy: None,
            arrows: DiGraph::new(),
            names: Names::default(),
            costs: Vec::new(),
            limits,
            state_bytes: 0,
        }
    }

    /// The node of `state`, if it has been added. A `&str` will do for a `String`.
    pub fn node<Q: Hash + Eq + ?Sized>(&self, state: &Q) -> Option<NodeIndex>
    where
        S: Borrow<Q>,
    {
        self.states.index_of(state).map(NodeIndex::new)
    }

    /// The node of `state`, which is added if it is new.
    pub fn add_state(&mut self, state: S) -> Result<NodeIndex> {
        self.add_hashed(short_hash(&state), state)
    }

    /// Adds a move between two nodes. Give a cost to every move, or to none.
    #[inline]
    pub fn add_move(
        &mut self,
        from: NodeIndex,
        to: NodeIndex,
        name: Option<Cow<'static, str>>,
        cost: Option<f64>,
    ) -> Result<()> {
        let edge = self.arrows.edge_count();
        // A different name takes about as much memory as four moves.
        if edge + 4 * self.names.different.len() >= self.limits.moves {
            let limit = grouped(self.limits.moves) + " moves";
            return Err(self.passed(limit, Remedy::MoreMoves));
        }
        if let Some(fault) = self.fault_in(cost) {
            let (from, to) = (self.name(from.index()), self.name(to.index()));
            let fault = format!("the move from {from} to {to} {fault}");
            return Err(Error::bad_input(fault));
        }
        self.arrows.add_edge(from, to, ());
        self.costs.extend(cost.map(f64::abs)); // -0 is 0.
        if let Some(name) = name {
            let (index, _) = self.names.different.insert(name);
            self.names.of_edge.resize(edge, u32::MAX);
            self.names.of_edge.push(index as u32);
        }
        Ok(())
    }

    /// The graph. [`StateGraph::with_start`] and [`StateGraph::with_goals`] give it its ends.
    pub fn finish(self) -> StateGraph<S> {
        StateGraph {
            states: Arc::new(self.states),
            shape: Shape {
                arrows: Arc::new(self.arrows),
                start: None,
                goals: Arc::new([]),
                costs: Arc::new(self.costs),
                is_reversed: false,
                names: Arc::new(self.names),
            },
            looks: self.looks,
        }
    }

    #[inline]
    pub(super) fn add_hashed(&mut self, hash: u32, state: S) -> Result<NodeIndex> {
        let (index, is_new) = self.states.insert_hashed(hash, state);
        if is_new {
            self.admit_states(index + 1)?;
            self.state_bytes += room(&self.states[index]);
            if self.state_bytes > self.limits.state_bytes {
                let limit = memory(self.limits.state_bytes as u128) + " for its states";
                return Err(self.passed(limit, Remedy::MoreStateBytes));
            }
            self.arrows.add_node(());
        }
        Ok(NodeIndex::new(index))
    }

    #[inline]
    pub(super) fn admit_states(&mut self, count: usize) -> Result<()> {
        if count > self.limits.states {
            let limit = grouped(self.limits.states) + " states";
            return Err(self.passed(limit, Remedy::MoreStates));
        }
        Ok(())
    }

    /// What is wrong with giving the next move this cost, if anything.
    #[inline]
    fn fault_in(&self, cost: Option<f64>) -> Option<String> {
        match cost {
            Some(cost) if !cost.is_finite() || cost < 0.0 => Some(format!(
                "costs {cost}, but a cost must be finite, and zero or more"
            )),
            Some(_) if self.costs.len() < self.arrows.edge_count() => {
                Some("has a cost, but earlier ones do not; give all a cost, or none".into())
            }
            None if !self.costs.is_empty() => {
                Some("has no cost, but earlier ones do; give all a cost, or none".into())
            }
            _ => None,
        }
    }

    /// A state's label, short enough for an error.
    pub(super) fn name(&self, index: usize) -> String {
        without_its_middle(&self.looks.label_if_able(&self.states[index]), 60)
    }

    #[cold]
    fn passed(&mut self, limit: String, remedy: Remedy) -> Error {
        self.remedy = Some(remedy);
        Error::limit(format!("the graph passes the limit of {limit}"))
    }
}

impl<S: State> StateGraph<S> {
    /// The graph whose states are a petgraph graph's node weights, at the same indices. `cost` turns
    /// an edge's weight into `Some` cost, or `None`. An undirected edge is a move each way. The
    /// graph has no start until [`with_start`](Self::with_start) gives it one.
    pub fn from_petgraph<Weight, Direction: EdgeType>(
        graph: &Graph<S, Weight, Direction>,
        cost: impl Fn(&Weight) -> Option<f64>,
        is_goal: impl Fn(&S) -> bool,
    ) -> Result<Self> {
        let mut builder = GraphBuilder::new(Limits::states(usize::MAX));
        for node in graph.node_indices() {
            let first = builder.add_state(graph[node].clone())?;
            if first != node {
                return Err(Error::bad_input(format!(
                    "two nodes hold the state {}; to number them instead, pass \
                     `graph.map(|node, _| node.index(), |_, weight| weight)`",
                    builder.name(first.index())
                )));
            }
        }
        for edge in graph.raw_edges() {
            let (from, to, cost) = (edge.source(), edge.target(), cost(&edge.weight));
            builder.add_move(from, to, None, cost)?;
            if !graph.is_directed() && from != to {
                builder.add_move(to, from, None, cost)?;
            }
        }
        let goals = graph.node_weights().filter(|state| is_goal(state));
        builder.finish().with_goals(&Vec::from_iter(goals.cloned()))
    }
}
