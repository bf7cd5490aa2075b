//! A puzzle is a graph: each state is a node, and each move is an edge.
//!
//! The states are numbered as they are found, and the edges join those numbers. So the search
//! never looks at a state, and one search serves every puzzle. Next, read `explore.rs`.

use crate::support::unique::Unique;
use crate::text::counted;
use crate::{Error, Looks, Move, Result, Shape, State};
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use std::fmt;
use std::sync::Arc;

/// A puzzle's states and the moves between them. Clones share their data, so they are cheap.
///
/// Make one with [`crate::explore()`] or [`StateGraph::of`], then [`solve`](Self::solve) it.
#[derive(Clone)]
pub struct StateGraph<S> {
    /// The state at each node: a list with a hash table. An `Arc` lets clones share it.
    pub(crate) states: Arc<Unique<S>>,
    /// The start, the goals, and `arrows`: the petgraph graph of the nodes and edges.
    pub(crate) shape: Shape,
    /// How a state is written and drawn.
    pub looks: Looks<S>,
}

/// Asking by state. A state that is not in the graph is an error.
impl<S: State> StateGraph<S> {
    /// Every state, in the order found.
    pub fn states(&self) -> Vec<S> {
        self.states.to_vec()
    }

    /// Where play begins, if the graph has such a state.
    pub fn start(&self) -> Option<S> {
        self.shape.start.map(|node| self.state(node).clone())
    }

    /// The goals, in the order found.
    pub fn goals(&self) -> Vec<S> {
        let goals = self.shape.goals.iter();
        goals.map(|&node| self.state(node).clone()).collect()
    }

    /// The moves from `state`, in the order that the rules gave them.
    pub fn moves(&self, state: &S) -> Result<Vec<Move<S>>> {
        let mut moves = Vec::new();
        for (edge, _) in self.shape.moves(self.node(state)?) {
            moves.push(self.move_along(edge));
        }
        Ok(moves)
    }

    /// How many states there are.
    pub fn state_count(&self) -> usize {
        self.shape.arrows.node_count()
    }

    /// How many moves there are.
    pub fn move_count(&self) -> usize {
        self.shape.arrows.edge_count()
    }

    /// Whether the moves have costs.
    pub fn has_costs(&self) -> bool {
        !self.shape.costs.is_empty()
    }

    /// The same graph with every move turned round.
    pub fn reversed(&self) -> Self {
        let mut graph = self.clone();
        graph.shape = self.shape.reversed();
        graph
    }

    /// The same graph with other goals.
    pub fn with_goals(&self, goals: &[S]) -> Result<Self> {
        let mut nodes = Vec::new();
        for goal in goals {
            nodes.push(self.node(goal)?);
        }
        let mut graph = self.clone();
        graph.shape = self.shape.with_goals(nodes);
        Ok(graph)
    }

    /// The same graph with another start.
    pub fn with_start(&self, start: &S) -> Result<Self> {
        let mut graph = self.clone();
        graph.shape.start = Some(self.node(start)?);
        Ok(graph)
    }

    /// The same graph, with its states written by `label` in every table and picture.
    pub fn labelled(&self, label: impl Fn(&S) -> String + Send + Sync + 'static) -> Self {
        let mut graph = self.clone();
        graph.looks.relabel(label);
        graph
    }
}

/// Asking by node. A node or an edge is an index into this graph, so one past its end panics.
impl<S: State> StateGraph<S> {
    /// The node of `state`.
    pub fn node(&self, state: &S) -> Result<NodeIndex> {
        let Some(index) = self.states.index_of(state) else {
            let name = self.looks.label_if_able(state);
            let fault = format!("{name} is not a state of this graph");
            return Err(Error::unknown_state(fault));
        };
        Ok(NodeIndex::new(index))
    }

    /// The state at `node`.
    pub fn state(&self, node: NodeIndex) -> &S {
        &self.states[node.index()]
    }

    /// The move that `edge` stands for.
    pub fn move_along(&self, edge: EdgeIndex) -> Move<S> {
        let (_, to) = self.shape.ends(edge);
        Move {
            target: self.state(to).clone(),
            name: self.shape.name(edge),
            cost: self.shape.cost(edge),
        }
    }

    /// All of the graph but its states.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The nodes and edges alone, for petgraph's algorithms.
    pub fn petgraph(&self) -> Arc<DiGraph<(), ()>> {
        self.shape.arrows.clone()
    }
}

impl<S> fmt::Display for StateGraph<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let states = counted(self.shape.arrows.node_count(), "state");
        let moves = counted(self.shape.arrows.edge_count(), "move");
        let goals = counted(self.shape.goals.len(), "goal");
        write!(f, "{states}, {moves}, {goals}")?;
        if self.shape.goals.is_empty() {
            let advice = "compare it with the states in `adjacency()`";
            write!(f, ". No state passed the goal test: {advice}")?;
        }
        Ok(())
    }
}

impl<S> fmt::Debug for StateGraph<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}
