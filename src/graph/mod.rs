//! The state graph: a petgraph graph of indices, with the states kept beside it.

mod builder;
mod details;
mod explore;
mod limits;
mod shape;

pub(crate) use builder::Builder;
use details::Details;
pub use explore::{explore, explore_within};
pub use limits::Limits;
pub(crate) use shape::{Named, Shape};

use crate::text::{counted, nearest, parts, shortened};
use crate::{Error, ErrorKind, Move, State, error::Result, puzzle::plain_label};
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use std::{fmt, sync::Arc};

/// Values numbered in order of arrival. The hasher's seed is fixed because each notebook cell
/// is a library of its own: a random seed would differ from one cell to the next.
pub(crate) type Unique<T> = indexmap::IndexSet<T, foldhash::fast::FixedState>;

type Label<S> = Arc<dyn Fn(NodeIndex, &S) -> String + Send + Sync>;

/// A puzzle's states and the moves between them. Clones share their data, so they are cheap.
///
/// Make one with [`explore`] or [`StateGraph::of`], then [`solve`](Self::solve) it.
#[derive(Clone)]
pub struct StateGraph<S> {
    pub(crate) states: Arc<Unique<S>>,
    pub(crate) label: Label<S>,
    pub(crate) shape: Shape,
}

impl<S: State> StateGraph<S> {
    /// How many states there are.
    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    /// How many moves there are.
    pub fn move_count(&self) -> usize {
        self.shape.arrows.edge_count()
    }

    /// Whether the moves have costs.
    pub fn has_costs(&self) -> bool {
        !self.shape.details.costs.is_empty()
    }

    /// Every state, in the order found. The state at index `i` is petgraph's node `i`.
    pub fn states(&self) -> Vec<S> {
        self.states.iter().cloned().collect()
    }

    /// Where play begins, if the graph has such a state.
    pub fn start(&self) -> Option<S> {
        self.shape.start.map(|node| self.state(node))
    }

    /// The goals, in the order found.
    pub fn goals(&self) -> Vec<S> {
        self.shape
            .goals
            .iter()
            .map(|&node| self.state(node))
            .collect()
    }

    /// The moves from `state`, in the order that the rules gave them.
    pub fn moves(&self, state: &S) -> Result<Vec<Move<S>>> {
        let moves = self.shape.moves(self.node(state)?);
        Ok(moves
            .into_iter()
            .map(|(edge, _)| self.move_along(edge))
            .collect())
    }

    /// The graph itself, for petgraph's algorithms. It is shared, not copied.
    ///
    /// ```
    /// use homefun::*;
    /// let graph = StateGraph::of(&Jugs::halving([8, 5, 3])?)?.petgraph();
    /// assert_eq!(petgraph::algo::kosaraju_scc(&*graph).len(), 1);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn petgraph(&self) -> Arc<DiGraph<(), ()>> {
        self.shape.arrows.clone()
    }

    /// petgraph's node for `state`.
    pub fn node(&self, state: &S) -> Result<NodeIndex> {
        self.states
            .get_index_of(state)
            .map(NodeIndex::new)
            .ok_or_else(|| {
                let message = format!("{} is not a state of this graph", plain_label(state));
                Error::new(ErrorKind::UnknownState, message)
            })
    }

    /// The state that is printed as `text`, give or take brackets and the spaces round commas.
    /// The error suggests the nearest name.
    pub fn find(&self, text: &str) -> Result<S> {
        find(self, text).map(|node| self.state(node))
    }

    /// The same graph with every move turned round.
    pub fn reversed(&self) -> Self {
        let mut graph = self.clone();
        Arc::make_mut(&mut graph.shape.arrows).reverse();
        graph.shape.reversed = !self.shape.reversed;
        graph.shape.listed = self.state_count();
        graph
    }

    /// The same graph with other goals.
    pub fn with_goals(&self, goals: &[S]) -> Result<Self> {
        let mut graph = self.clone();
        graph.shape.goals = goals
            .iter()
            .map(|goal| self.node(goal))
            .collect::<Result<_>>()?;
        graph.shape.goals.sort();
        graph.shape.goals.dedup();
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
        Self {
            label: Arc::new(move |_, state| label(state)),
            ..self.clone()
        }
    }

    pub(crate) fn state(&self, node: NodeIndex) -> S {
        self.states[node.index()].clone()
    }

    pub(crate) fn move_along(&self, edge: EdgeIndex) -> Move<S> {
        let (target, details) = (self.state(self.shape.ends(edge).1), &self.shape.details);
        Move {
            target,
            name: details.name(edge).cloned(),
            cost: details.cost(edge),
        }
    }
}

fn find(graph: &dyn Named, text: &str) -> Result<NodeIndex> {
    let nodes = graph.shape().arrows().node_indices();
    if let Some(node) = nodes.clone().find(|&node| graph.exact_name(node) == text) {
        return Ok(node);
    }
    let mut alike = nodes
        .clone()
        .filter(|&node| parts(&graph.name(node)).eq(parts(text)));
    if let (Some(node), None) = (alike.next(), alike.next()) {
        return Ok(node);
    }
    let advice = nearest(text, nodes.map(|node| graph.name(node))).map_or(String::new(), |name| {
        format!("; the nearest name is '{}'", shortened(&name, 80))
    });
    let message = format!(
        "'{}' is not a state of this graph{advice}",
        shortened(text, 80)
    );
    Err(Error::new(ErrorKind::UnknownState, message))
}

impl<S> Named for StateGraph<S> {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn exact_name(&self, node: NodeIndex) -> String {
        (self.label)(node, &self.states[node.index()])
    }
}

impl<S> fmt::Debug for StateGraph<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let states = counted(self.states.len(), "state");
        let moves = counted(self.shape.arrows().edge_count(), "move");
        write!(
            f,
            "{states}, {moves}, {}",
            counted(self.shape.goals.len(), "goal")
        )
    }
}
