//! The state at each node, and how it is shown: its label, its board and its place.

use super::guard::caught;
use super::unique::Unique;
use crate::support::board::Board;
use crate::support::error::{Error, Result};
use crate::support::state::{State, plain_label};
use crate::support::text::without_its_middle;
use petgraph::graph::NodeIndex;
use std::sync::Arc;

type Shows<S, T> = Arc<dyn Fn(&S) -> Result<T> + Send + Sync>;

/// `show`, but a panic in it is an error that names the state. `what` is what it makes.
pub fn guarded<S: State, T>(
    what: &'static str,
    show: impl Fn(&S) -> T + Send + Sync + 'static,
) -> Shows<S, T> {
    Arc::new(move |state| {
        caught(|| show(state)).map_err(|message| {
            let state = without_its_middle(&plain_label(state), 60);
            Error::bad_input(format!(
                "making the {what} of the state {state} panicked: {message}"
            ))
        })
    })
}

#[derive(Clone)]
pub struct Looks<S> {
    pub label: Shows<S, String>,
    /// Each node's label, where a file gave the labels but cannot give the closure.
    pub saved_labels: Option<Arc<Unique<String>>>,
    pub board: Option<Shows<S, Board>>,
    /// The board that came with the rules. It gives way to any label or board given later.
    pub puzzle_board: Option<Shows<S, Board>>,
    pub place: Option<Shows<S, (f64, f64)>>,
}

impl<S: State> Default for Looks<S> {
    fn default() -> Self {
        Self {
            label: Arc::new(|state| Ok(plain_label(state))),
            saved_labels: None,
            board: None,
            puzzle_board: None,
            place: None,
        }
    }
}

impl<S: State> Looks<S> {
    /// For an error about a state. It may be one that `label` was never written for.
    pub fn label_if_able(&self, state: &S) -> String {
        (self.label)(state).unwrap_or_else(|_| plain_label(state))
    }
}

#[derive(Clone)]
pub struct States<S> {
    pub values: Arc<Unique<S>>,
    pub looks: Looks<S>,
}

impl<S> States<S> {
    pub fn at(&self, node: NodeIndex) -> &S {
        &self.values[node.index()]
    }

    pub fn label(&self, node: NodeIndex) -> Result<String> {
        match &self.looks.saved_labels {
            Some(labels) => Ok(labels[node.index()].clone()),
            None => (self.looks.label)(self.at(node)),
        }
    }
}

impl<S: State> States<S> {
    pub fn to_vec(&self) -> Vec<S> {
        self.values.to_vec()
    }

    pub fn node(&self, state: &S) -> Result<NodeIndex> {
        let Some(index) = self.values.index_of(state) else {
            let name = self.looks.label_if_able(state);
            return Err(Error::unknown_state(format!(
                "{name} is not a state of this graph"
            )));
        };
        Ok(NodeIndex::new(index))
    }
}
