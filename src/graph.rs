//! A puzzle is a graph: each state is a node, and each move is an edge.
//!
//! The states are numbered as they are found, and the edges join those numbers. So the search
//! never looks at a state, and one search serves every puzzle. Next, read `explore.rs`.

use crate::puzzle::Move;
use crate::store::shape::Shape;
use crate::store::states::States;
use crate::support::error::Result; // `Result<T>` is short for `Result<T, homefun::Error>`.
use crate::support::state::State;
use petgraph::graph::{EdgeIndex, NodeIndex};

/// A puzzle's states and the moves between them. Clones share their data, so they are cheap.
///
/// Make one with [`crate::explore()`] or [`StateGraph::of`], then [`solve`](Self::solve) it.
#[derive(Clone)]
pub struct StateGraph<S> {
    /// The state at each node, and how to show it.
    pub(crate) states: States<S>,
    /// The edges, the start and the goals, all by node.
    pub(crate) shape: Shape,
}

impl<S: State> StateGraph<S> {
    /// Every state, in the order found.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.states(), [4, 2, 1, 0]);
    /// ```
    pub fn states(&self) -> Vec<S> {
        self.states.to_vec()
    }

    /// Where play begins, if the graph has such a state.
    /// ```
    /// # let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.start(), Some(4));
    /// ```
    pub fn start(&self) -> Option<S> {
        self.shape.start.map(|node| self.state(node))
    }

    /// The goals, in the order found.
    /// ```
    /// # let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.goals(), [0]);
    /// ```
    pub fn goals(&self) -> Vec<S> {
        let goals = &self.shape.goals;
        goals.iter().map(|&node| self.state(node)).collect()
    }

    /// The moves from `state`, in the order that the rules gave them.
    /// ```
    /// # let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.moves(&4).unwrap(), [homefun::Move::to(2)]);
    /// ```
    pub fn moves(&self, state: &S) -> Result<Vec<Move<S>>> {
        let mut moves = Vec::new();
        for (edge, _) in self.shape.moves(self.node(state)?) {
            moves.push(self.move_along(edge));
        }
        Ok(moves)
    }

    /// The node of `state`. A state that is not in the graph is an error.
    /// ```
    /// # let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.node(&2).unwrap().index(), 1);
    /// assert!(halving.node(&3).is_err());
    /// ```
    pub fn node(&self, state: &S) -> Result<NodeIndex> {
        self.states.node(state)
    }

    /// The same graph with every move turned round.
    /// ```
    /// # let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.reversed().moves(&2).unwrap(), [homefun::Move::to(4)]);
    /// ```
    pub fn reversed(&self) -> Self {
        Self {
            states: self.states.clone(),
            shape: self.shape.turned_round(),
        }
    }

    pub(crate) fn state(&self, node: NodeIndex) -> S {
        self.states.at(node).clone()
    }

    pub(crate) fn move_along(&self, edge: EdgeIndex) -> Move<S> {
        let (_, to) = self.shape.ends(edge);
        Move {
            target: self.state(to),
            name: self.shape.details.name(edge).cloned(),
            cost: self.shape.details.cost(edge),
        }
    }
}
