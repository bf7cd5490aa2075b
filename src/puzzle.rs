//! A puzzle is its rules: where you start, where each state lets you go, and when you have won.
//!
//! Only forward moves are written down. Reversing them is our job.

use std::{any::Any, borrow::Cow, fmt::Debug, hash::Hash};

/// Anything that can be a state: numbers, strings, tuples, arrays, vectors, and your own types
/// with `#[derive(Clone, PartialEq, Eq, Hash, Debug)]`. There is nothing to implement.
pub trait State: Clone + Eq + Hash + Debug + 'static {}

impl<S: Clone + Eq + Hash + Debug + 'static> State for S {}

/// A state as people read it: its `Debug` form, but a string without the quotes.
pub(crate) fn plain_label<S: State>(state: &S) -> String {
    let any: &dyn Any = state;
    let text = any.downcast_ref::<String>().map(String::as_str);
    text.or(any.downcast_ref::<&str>().copied())
        .map_or_else(|| format!("{state:?}"), str::to_owned)
}

/// A move: the state that it leads to and, if you like, a name and a cost.
///
/// ```
/// let step = homefun::Move::to((3, 5, 0)).named("fill the middle jug").costing(5);
/// assert_eq!(step.cost(), Some(5.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Move<S> {
    pub(crate) target: S,
    pub(crate) name: Option<Cow<'static, str>>,
    pub(crate) cost: Option<f64>,
}

impl<S> Move<S> {
    /// The move to `target`.
    pub fn to(target: S) -> Self {
        Self {
            target,
            name: None,
            cost: None,
        }
    }

    /// Names the move.
    pub fn named(self, name: impl Into<Cow<'static, str>>) -> Self {
        Self {
            name: Some(name.into()),
            ..self
        }
    }

    /// Gives the move a cost, finite and zero or more. Give one to every move, or to none.
    pub fn costing(self, cost: impl Into<f64>) -> Self {
        Self {
            cost: Some(cost.into()),
            ..self
        }
    }

    /// The state that it leads to.
    pub fn target(&self) -> S
    where
        S: Clone,
    {
        self.target.clone()
    }

    /// Its name, if it has one.
    pub fn name(&self) -> Option<String> {
        self.name.as_deref().map(str::to_owned)
    }

    /// Its cost, if it has one.
    pub fn cost(&self) -> Option<f64> {
        self.cost
    }
}

/// A bare state will do for a move that has no name and no cost.
impl<S> From<S> for Move<S> {
    fn from(target: S) -> Self {
        Self::to(target)
    }
}

/// Rules kept in a type, as the built-in puzzles keep theirs.
///
/// A puzzle of your own needs only closures: see [`explore`](crate::explore).
pub trait Puzzle {
    /// A position of the puzzle.
    type State: State;

    /// Where play begins, if the puzzle says.
    fn start(&self) -> Option<Self::State>;

    /// The legal moves from `state`. Where two are equally good, the earlier is chosen.
    fn moves(&self, state: &Self::State) -> Vec<Move<Self::State>>;

    /// Whether `state` is a goal.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// States that belong in the graph whether or not the start leads to them.
    fn listed(&self) -> Box<dyn Iterator<Item = Self::State>> {
        Box::new(std::iter::empty())
    }

    /// How `state` is written in tables and pictures.
    fn label(state: &Self::State) -> String {
        plain_label(state)
    }
}
