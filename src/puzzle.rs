//! A puzzle is its rules: where you start, where each state lets you go, and when you have won.
//!
//! Only forward moves are written down. Reversing them is our job. Next, read `graph.rs`.

use crate::support::board::Boards;
use crate::support::state::{State, plain_label};
use std::borrow::Cow;

/// Rules kept in a type. For a puzzle of your own, closures will do: see [`crate::explore()`].
///
/// ```
/// # use homefun::*;
/// struct Halving;
/// impl Puzzle for Halving {
///     type State = u32;
///     fn start(&self) -> Option<u32> { Some(9) }
///     fn moves(&self, x: &u32) -> Vec<Move<u32>> { vec![Move::to(x / 2)] }
///     fn is_goal(&self, x: &u32) -> bool { *x == 0 }
///     // The rest are optional.
///     fn listed(&self) -> Box<dyn Iterator<Item = u32>> { Box::new(0..10) }
///     fn label(x: &u32) -> String { format!("{x} left") }
///     fn boards(&self) -> Option<Boards<u32>> { Some(Box::new(|x| format!("{x:b}").into())) }
/// }
/// assert_eq!(StateGraph::of(&Halving).unwrap().state_count(), 10);
/// ```
pub trait Puzzle {
    /// A position of the puzzle: any type that can be cloned, compared, hashed and printed.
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

    /// How `state` is written in tables.
    fn label(state: &Self::State) -> String {
        plain_label(state)
    }

    /// How a state looks in pictures, if it is to be more than its label.
    fn boards(&self) -> Option<Boards<Self::State>> {
        None
    }
}

/// A move: the state that it leads to and, if you like, a name and a cost.
#[derive(Clone, Debug, PartialEq)]
pub struct Move<S> {
    pub(crate) target: S,
    // A `Cow` holds either a literal or a `String`, so a literal is never copied.
    pub(crate) name: Option<Cow<'static, str>>,
    pub(crate) cost: Option<f64>,
}

impl<S> Move<S> {
    /// The move to `target`.
    /// ```
    /// let take_one = homefun::Move::to(10 - 1);
    /// ```
    pub fn to(target: S) -> Self {
        Self {
            target,
            name: None,
            cost: None,
        }
    }

    /// Names the move.
    /// ```
    /// let take_one = homefun::Move::to(9).named("take 1");
    /// ```
    pub fn named(mut self, name: impl Into<Cow<'static, str>>) -> Self {
        self.name = Some(name.into());
        self
    }

    /// Gives the move a cost, finite and zero or more. Give one to every move, or to none.
    /// ```
    /// let pour = homefun::Move::to((3, 5, 0)).costing(5);
    /// ```
    pub fn costing(mut self, cost: impl Into<f64>) -> Self {
        self.cost = Some(cost.into());
        self
    }

    /// The state that it leads to.
    /// ```
    /// assert_eq!(homefun::Move::to(9).target(), 9);
    /// ```
    pub fn target(&self) -> S
    where
        S: Clone,
    {
        self.target.clone()
    }

    /// Its name, if it has one.
    /// ```
    /// assert_eq!(homefun::Move::to(9).named("take 1").name().unwrap(), "take 1");
    /// ```
    pub fn name(&self) -> Option<String> {
        self.name.as_ref().map(|name| name.to_string())
    }

    /// Its cost, if it has one.
    /// ```
    /// assert_eq!(homefun::Move::to(9).costing(5).cost(), Some(5.0));
    /// ```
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
