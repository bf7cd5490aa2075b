//! The questions that this crate adds to `StateGraph` and `Solution`.

use super::cycle::{cycle, node_on_a_cycle};
use super::derived::{with_undo, without_inf};
use super::layers::Layers;
use super::named::find;
use super::path_count::{PathCount, count_paths};
use super::rating::{RatedMoves, rated_moves};
use super::stuck::{Stuck, why_stuck};
use homefun::{Limits, Path, Remoteness, Result, Solution, State, StateGraph};

/// Asking about a [`StateGraph`], and making another from it.
pub trait Inspect<S: State>: Sized {
    /// The state that is printed as `text`, ignoring outer brackets and spaces around commas.
    /// The error suggests the nearest name.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.find("2"), Ok(2));
    /// ```
    fn find(&self, text: &str) -> Result<S>;

    /// Whether the graph has a cycle: some state can be left and reached again.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.is_loopy()); // Half of 0 is 0.
    /// ```
    fn is_loopy(&self) -> bool;

    /// A path that ends where it began, or `None` if the graph is loop-free.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.cycle().unwrap().states(), [0, 0]);
    /// ```
    fn cycle(&self) -> Option<Path<S>>;

    /// The same graph, with an undo, at the same cost, for each move that has no opposite yet.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.with_undo().unwrap().moves(&2).unwrap().len(), 2);
    /// ```
    fn with_undo(&self) -> Result<Self>;
}

impl<S: State> Inspect<S> for StateGraph<S> {
    fn find(&self, text: &str) -> Result<S> {
        Ok(self.state(find(self, text)?).clone())
    }

    fn is_loopy(&self) -> bool {
        node_on_a_cycle(self.shape()).is_some()
    }

    fn cycle(&self) -> Option<Path<S>> {
        cycle(self)
    }

    fn with_undo(&self) -> Result<Self> {
        with_undo(self)
    }
}

/// Asking about a [`Solution`].
pub trait Analyse<S: State>: Sized {
    /// The solution of the same graph without its `inf` states, which can crowd a step-through.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 2).unwrap();
    /// assert_eq!(halving.solve().without_inf().unwrap().graph().states(), [4, 2]);
    /// ```
    fn without_inf(&self) -> Result<Self>;

    /// The states that have this remoteness, in the order found.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().states_at(Remoteness::Finite(3)), [4]);
    /// ```
    fn states_at(&self, remoteness: Remoteness) -> Vec<S>;

    /// How many states there are at each remoteness.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().layers().counts(), [1, 1, 1, 1]);
    /// ```
    fn layers(&self) -> Layers;

    /// How many shortest paths lead from `state` to a goal.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().count_best_paths(&4), Ok(PathCount::Exactly(1)));
    /// ```
    fn count_best_paths(&self, state: &S) -> Result<PathCount>;

    /// Each move from `state`, rated closer, level, farther or fatal.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().rated_moves(&4).unwrap().to_vec()[0].1, Rating::Closer);
    /// ```
    fn rated_moves(&self, state: &S) -> Result<RatedMoves<S>>;

    /// Why `state` is `inf`, or `None` if it is not.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let too_late = halving.with_goals(&[4]).unwrap().solve();
    /// assert_eq!(too_late.why_stuck(&2), Ok(Some(Stuck::Circles)));
    /// ```
    fn why_stuck(&self, state: &S) -> Result<Option<Stuck>>;
}

impl<S: State> Analyse<S> for Solution<S> {
    fn without_inf(&self) -> Result<Self> {
        Ok(without_inf(self)?.solve())
    }

    fn states_at(&self, remoteness: Remoteness) -> Vec<S> {
        let found = self.iter().filter(|&(_, other)| other == remoteness);
        found.map(|(state, _)| state.clone()).collect()
    }

    fn layers(&self) -> Layers {
        let deepest = self.by_node().iter().filter_map(|r| r.finite()).max();
        let layer_count = deepest.map_or(0, |deepest| deepest as usize + 1);
        Layers::count(layer_count, self.by_node().iter().copied())
    }

    fn count_best_paths(&self, state: &S) -> Result<PathCount> {
        let graph = self.graph();
        Ok(count_paths(
            graph.shape(),
            self.by_node(),
            graph.node(state)?,
        ))
    }

    fn rated_moves(&self, state: &S) -> Result<RatedMoves<S>> {
        rated_moves(self, state)
    }

    fn why_stuck(&self, state: &S) -> Result<Option<Stuck>> {
        why_stuck(self, state, Limits::states(usize::MAX))
    }
}
