//! A puzzle is its rules: where you start, where each state lets you go, and when you have won.
//!
//! Only forward moves are written down. Reversing them is our job. Next, read `countdown.rs`.

use crate::Boards;
use crate::text::{decimal, plain_label, printable};
use std::borrow::Cow;
use std::fmt::Debug;
use std::hash::Hash;

/// Rules kept in a type, such as [`Countdown`](crate::Countdown). For a puzzle of your own,
/// closures will do: see [`explore`](crate::explore()).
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
    /// The state that it leads to.
    pub target: S,
    /// Its name. A `Cow` holds either a literal or a `String`, so a literal is never copied.
    pub name: Option<Cow<'static, str>>,
    /// Its cost.
    pub cost: Option<f64>,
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
    pub fn named(mut self, name: impl Into<Cow<'static, str>>) -> Self {
        self.name = Some(name.into());
        self
    }

    /// Gives the move a cost, finite and zero or more. Give one to every move, or to none.
    pub fn costing(mut self, cost: impl Into<f64>) -> Self {
        self.cost = Some(cost.into());
        self
    }

    /// A copy of the state that it leads to.
    pub fn target(&self) -> S
    where
        S: Clone,
    {
        self.target.clone()
    }

    /// A copy of its name, if it has one.
    pub fn name(&self) -> Option<String> {
        self.name.as_ref().map(|name| name.to_string())
    }

    /// Its cost, if it has one.
    pub fn cost(&self) -> Option<f64> {
        self.cost
    }

    /// The label of its `target`, and then any name and cost, as in `8  take 2, cost 1`.
    pub fn described(&self, target: &str) -> String {
        match (self.name().map(printable), self.cost.map(decimal)) {
            (Some(name), Some(cost)) => format!("{target}  {name}, cost {cost}"),
            (Some(name), None) => format!("{target}  {name}"),
            (None, Some(cost)) => format!("{target}  cost {cost}"),
            (None, None) => target.to_owned(),
        }
    }
}

/// A bare state will do for a move that has no name and no cost.
impl<S> From<S> for Move<S> {
    fn from(target: S) -> Self {
        Self::to(target)
    }
}

/// Anything that can be a state: whole numbers, strings, tuples, arrays, vectors, and your own
/// types with `#[derive(Clone, PartialEq, Eq, Hash, Debug)]`. There is nothing to implement.
// This is what the compiler says of any other type. A notebook would not show a separate note.
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be a state: a type of your own needs \
               #[derive(Clone, PartialEq, Eq, Hash, Debug)]. For floats, use whole numbers; for a \
               `HashSet` or a `HashMap`, a `BTreeSet` or a `BTreeMap`")]
pub trait State: Clone + Eq + Hash + Debug + 'static {}

#[diagnostic::do_not_recommend]
impl<S: Clone + Eq + Hash + Debug + 'static> State for S {}
