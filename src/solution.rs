//! Search once, then ask. A solution is a graph with the remoteness of every state beside it.
//!
//! That is the whole idea. `path.rs` reads a best path off a solution, and `table.rs` prints it.

use crate::{Remoteness, Result, State, StateGraph, search_from_goals};
use std::sync::Arc;
use std::{fmt, iter, slice};

/// A graph with the remoteness of every state. Clones share their data, so they are cheap.
#[derive(Clone)]
pub struct Solution<S> {
    pub(crate) graph: StateGraph<S>,
    /// By node.
    pub(crate) remoteness: Arc<Vec<Remoteness>>,
}

impl<S: State> StateGraph<S> {
    /// Finds every state's remoteness, by one search from the goals over the reversed graph.
    pub fn solve(&self) -> Solution<S> {
        let remoteness = search_from_goals(&self.shape.arrows, &self.shape.goals);
        Solution {
            graph: self.clone(),
            remoteness: Arc::new(remoteness),
        }
    }
}

impl<S: State> Solution<S> {
    /// How many moves `state` is from a goal. A state that is not in the graph is an error.
    pub fn remoteness(&self, state: &S) -> Result<Remoteness> {
        let node = self.graph.node(state)?;
        Ok(self.remoteness[node.index()])
    }

    /// Each state with its remoteness, in the order in which the states were found.
    pub fn iter(&self) -> Entries<'_, S> {
        iter::zip(self.graph.states.iter(), self.remoteness.iter().copied())
    }

    /// Each node's remoteness, at the node's index.
    pub fn by_node(&self) -> &[Remoteness] {
        &self.remoteness
    }

    /// The graph that was solved.
    pub fn graph(&self) -> StateGraph<S> {
        self.graph.clone()
    }
}

/// The states zipped with their values. `for` needs this type to have a name.
type Entries<'a, S> = iter::Zip<slice::Iter<'a, S>, iter::Copied<slice::Iter<'a, Remoteness>>>;

/// This is what allows `for (state, remoteness) in &solution`.
impl<'a, S: State> IntoIterator for &'a Solution<S> {
    type Item = (&'a S, Remoteness);
    type IntoIter = Entries<'a, S>;

    fn into_iter(self) -> Entries<'a, S> {
        self.iter()
    }
}

impl<S> fmt::Display for Solution<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "solved: {}", self.graph)
    }
}

impl<S> fmt::Debug for Solution<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}
