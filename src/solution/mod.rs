//! Search once, then ask. With every remoteness known, each question is a short walk.

mod cycle;
mod layers;
mod path;
mod rating;
mod stuck;

pub use layers::Layers;
pub(crate) use path::descend;
pub use path::{Path, PathCount};
pub use rating::{RatedMoves, Rating};
pub use stuck::Stuck;

use crate::{Remoteness, State, StateGraph, error::Result, remoteness::search};
use std::{fmt, sync::Arc};

/// A graph with the remoteness of every state. Clones share their data, so they are cheap.
///
/// ```
/// use homefun::*;
/// let solution = StateGraph::of(&Countdown::new(Rules::LoopFree, 10))?.solve();
/// assert_eq!(solution.remoteness(&10)?, 6);
/// assert_eq!(solution.remoteness(&9)?, Remoteness::Infinite);
/// assert!(solution.remoteness(&11).is_err());
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Solution<S> {
    pub(crate) graph: StateGraph<S>,
    pub(crate) remoteness: Arc<Vec<Remoteness>>,
}

impl<S: State> StateGraph<S> {
    /// Finds every state's remoteness, by one search from the goals over the reversed graph.
    pub fn solve(&self) -> Solution<S> {
        Solution {
            graph: self.clone(),
            remoteness: Arc::new(self.shape.remoteness()),
        }
    }
}

impl crate::graph::Shape {
    pub fn remoteness(&self) -> Vec<Remoteness> {
        search(self.arrows(), &self.goals, |_, _, _| ())
    }
}

impl<S: State> Solution<S> {
    /// The graph that was solved.
    pub fn graph(&self) -> StateGraph<S> {
        self.graph.clone()
    }

    /// How many moves `state` is from a goal. A state that is not in the graph is an error.
    pub fn remoteness(&self, state: &S) -> Result<Remoteness> {
        Ok(self.remoteness[self.graph.node(state)?.index()])
    }

    /// The states that have this remoteness, in the order found.
    pub fn states_at(&self, remoteness: Remoteness) -> Vec<S> {
        let all = self.graph.states.iter().zip(self.remoteness.iter());
        all.filter(|&(_, &its)| its == remoteness)
            .map(|(state, _)| state.clone())
            .collect()
    }

    /// How many states there are at each remoteness.
    pub fn layers(&self) -> Layers {
        let deepest = self.remoteness.iter().filter_map(|r| r.finite()).max();
        Layers::count(
            deepest.map_or(0, |d| d as usize + 1),
            self.remoteness.iter().copied(),
        )
    }
}

impl<S> fmt::Debug for Solution<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "solved: {:?}", self.graph)
    }
}
