//! Search once, then ask. A solution is a graph with the remoteness of every state beside it.
//!
//! That is the whole idea. The folders build on it: `query/` reads best paths off a solution,
//! and `view/` draws it.

use crate::graph::StateGraph;
use crate::remoteness::{Remoteness, search};
use crate::support::error::Result;
use crate::support::state::State;
use std::sync::Arc;

/// A graph with the remoteness of every state. Clones share their data, so they are cheap.
#[derive(Clone)]
pub struct Solution<S> {
    pub(crate) graph: StateGraph<S>,
    /// By node. An `Arc` lets clones share the one vector.
    pub(crate) remoteness: Arc<Vec<Remoteness>>,
}

impl<S: State> StateGraph<S> {
    /// Finds every state's remoteness, by one search from the goals over the reversed graph.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().table().to_string(), "4: 3\n2: 2\n1: 1\n0: 0\n");
    /// ```
    pub fn solve(&self) -> Solution<S> {
        let remoteness = search(&self.shape.arrows, &self.shape.goals);
        Solution {
            graph: self.clone(),
            remoteness: Arc::new(remoteness),
        }
    }
}

impl<S: State> Solution<S> {
    /// How many moves `state` is from a goal. A state that is not in the graph is an error.
    /// ```
    /// # let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().remoteness(&4).unwrap(), 3);
    /// ```
    pub fn remoteness(&self, state: &S) -> Result<Remoteness> {
        let node = self.graph.node(state)?;
        Ok(self.remoteness[node.index()])
    }

    /// The graph that was solved.
    /// ```
    /// # let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().graph().states(), halving.states());
    /// ```
    pub fn graph(&self) -> StateGraph<S> {
        self.graph.clone()
    }
}
