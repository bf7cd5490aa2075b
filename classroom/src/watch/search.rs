//! A graph, and which way it is to be searched.

use super::aim::Aim;
use crate::shortest::cost::By;
use crate::support::message::{Call, message};
use homefun::{Error, Result, State, StateGraph};
use petgraph::graph::NodeIndex;
use std::fmt;

/// What a search is to find. [`ChooseDirection`] makes one.
///
/// ```
/// use homefun_classroom::*;
/// let from_the_start = StateGraph::of(&Jugs::halving([8, 5, 3])?)?.forward()?;
/// assert!(from_the_start.table()?.to_string().contains("(4, 4, 0): 7"));
/// assert!(from_the_start.by(By::Cost).table()?.to_string().contains("(4, 4, 0): 22"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Search<S> {
    pub(crate) graph: StateGraph<S>,
    /// Where a forward search begins. `None` for a backward search, which begins at the goals.
    pub(crate) start: Option<NodeIndex>,
    pub(crate) by: Option<By>,
    pub(crate) name: String,
}

/// Choosing which way a [`StateGraph`] is searched.
pub trait ChooseDirection<S: State> {
    /// The search from the goals, over the reversed graph. It finds each state's remoteness.
    fn backward(&self) -> Search<S>;

    /// The search from the start, along the moves. It finds each state's distance from the start.
    fn forward(&self) -> Result<Search<S>>;
}

impl<S: State> ChooseDirection<S> for StateGraph<S> {
    fn backward(&self) -> Search<S> {
        Search {
            graph: self.clone(),
            start: None,
            by: None,
            name: String::new(),
        }
    }

    fn forward(&self) -> Result<Search<S>> {
        let no_start = message![
            "a search forwards needs a start; name one with ",
            Call::WithStart
        ];
        let start = self.shape().start.ok_or(Error::bad_input(no_start))?;
        Ok(Search {
            start: Some(start),
            ..self.backward()
        })
    }
}

impl<S: State> Search<S> {
    /// The same search, for the fewest moves or for the least cost. The default is the fewest
    /// moves, except that a watched search that uses a `BinaryHeap`, or sorts its list, is for the least cost.
    pub fn by(&self, by: By) -> Self {
        Self {
            by: Some(by),
            ..self.clone()
        }
    }

    /// The same search. Of several tables, its checks take the one whose heading holds `name`.
    pub fn named(&self, name: &str) -> Self {
        let mut search = self.clone();
        search.name = name.into();
        search
    }

    /// The graph whose remoteness is this search's answer: if forwards, reversed towards the start.
    pub(crate) fn towards_sources(&self) -> Result<StateGraph<S>> {
        match self.start {
            Some(start) => self
                .graph
                .reversed()
                .with_goals(&[self.graph.state(start).clone()]),
            None => Ok(self.graph.clone()),
        }
    }

    /// Each state as `{:?}` writes it. A watched search's states are matched by this text, so that
    /// `&3`, `3_u8` and `3_usize` all name the same state.
    pub(crate) fn keys(&self) -> Vec<String> {
        let states = self.graph.states().into_iter();
        states.map(|state| format!("{state:?}")).collect()
    }

    pub(crate) fn aim(&self, by: By) -> Result<Aim> {
        let shape = self.graph.shape();
        let sources = self
            .start
            .as_ref()
            .map_or(&shape.goals[..], std::slice::from_ref);
        let mut aim = Aim::new(shape, sources, self.start.is_some(), by)?;
        let numbers: Option<Vec<i128>> = self.keys().iter().map(|key| key.parse().ok()).collect();
        if let (None, Some(numbers)) = (self.start, numbers) {
            // The puzzle gives predecessors no order, so list them ascending, as the lecture does.
            for list in &mut aim.hops {
                list.sort_by_key(|hop| numbers[hop.to]);
            }
        }
        Ok(aim)
    }
}

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let way = if self.start.is_some() {
            "forwards"
        } else {
            "backwards"
        };
        write!(f, "a search {way} over {:?}", self.graph)
    }
}
