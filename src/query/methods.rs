//! The public query methods of `StateGraph` and `Solution`.

use super::cycle::{cycle, node_on_a_cycle};
use super::layers::Layers;
use super::named::find;
use super::path::{Path, best_path};
use super::path_count::{PathCount, count_paths};
use super::rating::{RatedMoves, rated_moves};
use super::stuck::{Stuck, why_stuck};
use super::undo::with_undo;
use super::winnable::without_inf;
use crate::graph::StateGraph;
use crate::remoteness::Remoteness;
use crate::solution::Solution;
use crate::store::states::guarded;
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::state::State;
use crate::support::text::counted;
use petgraph::graph::DiGraph;
use std::fmt;
use std::sync::Arc;

/// Asking about a graph, and making another from it.
impl<S: State> StateGraph<S> {
    /// How many states there are.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.state_count(), 4);
    /// ```
    pub fn state_count(&self) -> usize {
        self.shape.arrows.node_count()
    }

    /// How many moves there are.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.move_count(), 4);
    /// ```
    pub fn move_count(&self) -> usize {
        self.shape.arrows.edge_count()
    }

    /// Whether the moves have costs.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(!halving.has_costs());
    /// ```
    pub fn has_costs(&self) -> bool {
        !self.shape.details.costs.is_empty()
    }

    /// The graph itself, for petgraph's algorithms. Its node `i` is the state at index `i`.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(homefun::petgraph::algo::kosaraju_scc(&*halving.petgraph()).len(), 4);
    /// ```
    pub fn petgraph(&self) -> Arc<DiGraph<(), ()>> {
        self.shape.arrows.clone()
    }

    /// The state that is printed as `text`, ignoring outer brackets and spaces around commas.
    /// The error suggests the nearest name.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.find("2"), Ok(2));
    /// ```
    pub fn find(&self, text: &str) -> Result<S> {
        Ok(self.state(find(self, text)?))
    }

    /// Whether the graph has a cycle: some state can be left and reached again.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.is_loopy()); // Half of 0 is 0.
    /// ```
    pub fn is_loopy(&self) -> bool {
        node_on_a_cycle(&self.shape).is_some()
    }

    /// A path that ends where it began, or `None` if the graph is loop-free.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.cycle().unwrap().states(), [0, 0]);
    /// ```
    pub fn cycle(&self) -> Option<Path<S>> {
        cycle(self)
    }

    /// The same graph with other goals.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.with_goals(&[2]).unwrap().goals(), [2]);
    /// ```
    pub fn with_goals(&self, goals: &[S]) -> Result<Self> {
        let nodes: Result<_> = goals.iter().map(|goal| self.node(goal)).collect();
        let mut graph = self.clone();
        graph.shape.set_goals(nodes?);
        Ok(graph)
    }

    /// The same graph with another start.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.with_start(&2).unwrap().start(), Some(2));
    /// ```
    pub fn with_start(&self, start: &S) -> Result<Self> {
        let mut graph = self.clone();
        graph.shape.start = Some(self.node(start)?);
        Ok(graph)
    }

    /// The same graph, with an undo, at the same cost, for each move that has no opposite yet.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.with_undo().unwrap().moves(&2).unwrap().len(), 2);
    /// ```
    pub fn with_undo(&self) -> Result<Self> {
        with_undo(self)
    }

    /// The same graph, with its states written by `label` in every table and picture.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.labelled(|x| format!("{x} left")).find("2 left"), Ok(2));
    /// ```
    pub fn labelled(&self, label: impl Fn(&S) -> String + Send + Sync + 'static) -> Self {
        let mut graph = self.clone();
        graph.states.looks.label = guarded("label", label);
        graph.states.looks.saved_labels = None;
        graph.states.looks.puzzle_board = None;
        graph
    }
}

/// Asking about a solution.
impl<S: State> Solution<S> {
    /// The solution of the same graph without its `inf` states, which can crowd a step-through.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 2).unwrap();
    /// assert_eq!(halving.solve().without_inf().unwrap().graph().states(), [4, 2]);
    /// ```
    pub fn without_inf(&self) -> Result<Self> {
        Ok(without_inf(self)?.solve())
    }

    /// The states that have this remoteness, in the order found.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().states_at(homefun::Remoteness::Finite(3)), [4]);
    /// ```
    pub fn states_at(&self, remoteness: Remoteness) -> Vec<S> {
        let mut states = Vec::new();
        for node in self.graph.shape.arrows.node_indices() {
            if self.remoteness[node.index()] == remoteness {
                states.push(self.graph.state(node));
            }
        }
        states
    }

    /// How many states there are at each remoteness.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().layers().counts(), [1, 1, 1, 1]);
    /// ```
    pub fn layers(&self) -> Layers {
        let deepest = self.remoteness.iter().filter_map(|r| r.finite()).max();
        let layer_count = deepest.map_or(0, |deepest| deepest as usize + 1);
        Layers::count(layer_count, self.remoteness.iter().copied())
    }

    /// A shortest path from `state` to a goal, or `None` if no goal can be reached.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().best_path(&4).unwrap().unwrap().states(), [4, 2, 1, 0]);
    /// ```
    pub fn best_path(&self, state: &S) -> Result<Option<Path<S>>> {
        best_path(self, state, u32::MAX)
    }

    /// How many shortest paths lead from `state` to a goal.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().count_best_paths(&4), Ok(homefun::PathCount::Exactly(1)));
    /// ```
    pub fn count_best_paths(&self, state: &S) -> Result<PathCount> {
        let node = self.graph.node(state)?;
        Ok(count_paths(&self.graph.shape, &self.remoteness, node))
    }

    /// Each move from `state`, rated closer, level, farther or fatal.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().rated_moves(&4).unwrap().to_vec()[0].1, homefun::Rating::Closer);
    /// ```
    pub fn rated_moves(&self, state: &S) -> Result<RatedMoves<S>> {
        rated_moves(self, state)
    }

    /// Why `state` is `inf`, or `None` if it is not.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let too_late = halving.with_goals(&[4]).unwrap().solve();
    /// assert_eq!(too_late.why_stuck(&2), Ok(Some(homefun::Stuck::Circles)));
    /// ```
    pub fn why_stuck(&self, state: &S) -> Result<Option<Stuck>> {
        why_stuck(self, state, Limits::states(usize::MAX))
    }
}

impl<S> fmt::Display for StateGraph<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let states = counted(self.shape.arrows.node_count(), "state");
        let moves = counted(self.shape.arrows.edge_count(), "move");
        write!(
            f,
            "{states}, {moves}, {}",
            counted(self.shape.goals.len(), "goal")
        )?;
        if self.shape.goals.is_empty() {
            write!(
                f,
                ". No state passed the goal test: compare it with the states in `adjacency()`"
            )?;
        }
        Ok(())
    }
}

impl<S> fmt::Debug for StateGraph<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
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
