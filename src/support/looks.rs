//! How a state is shown: its label, its board and its place. The user's closures say, and may panic.

use crate::text::{plain_label, without_its_middle};
use crate::{Board, Error, Puzzle, Result, State, catch_panic};
use std::collections::HashMap;
use std::sync::Arc;

type Shows<S, T> = Arc<dyn Fn(&S) -> Result<T> + Send + Sync>;

/// How a graph's states are written and drawn.
#[derive(Clone)]
pub struct Looks<S> {
    label: Shows<S, String>,
    /// A saved graph has its labels, but not the closure that made them.
    saved_labels: Arc<HashMap<S, String>>,
    /// The boards that came with the rules. They give way to any label or board given later.
    pub puzzle_board: Option<Shows<S, Board>>,
    /// Each state's board.
    pub board: Option<Shows<S, Board>>,
    /// Each state's (x, y).
    pub place: Option<Shows<S, (f64, f64)>>,
}

impl<S: State> Looks<S> {
    /// The labels and boards of `puzzle`.
    pub fn of<P: Puzzle<State = S>>(puzzle: &P) -> Self {
        let label: fn(&S) -> String = P::label;
        Self {
            label: Self::guarded("label", label),
            puzzle_board: puzzle.boards().map(|board| Self::guarded("board", board)),
            ..Self::default()
        }
    }

    /// `show`, but a panic in it is an error that names the state. `what` is what it makes.
    pub fn guarded<T>(
        what: &'static str,
        show: impl Fn(&S) -> T + Send + Sync + 'static,
    ) -> Shows<S, T> {
        Arc::new(move |state| {
            catch_panic(|| show(state)).map_err(|message| {
                let state = without_its_middle(&plain_label(state), 60);
                let fault = format!("making the {what} of the state {state} panicked: {message}");
                Error::bad_input(fault)
            })
        })
    }

    /// The label of `state`, which may have several lines.
    pub fn label(&self, state: &S) -> Result<String> {
        match self.saved_labels.get(state) {
            Some(label) => Ok(label.clone()),
            None => (self.label)(state),
        }
    }

    /// The label or else the error, so that a table can always be printed.
    pub fn label_or_error(&self, state: &S) -> String {
        let label = self.label(state);
        label.unwrap_or_else(|error| format!("error: {error}"))
    }

    /// The label for an error about a state. It may be one that `label` was never written for.
    pub fn label_if_able(&self, state: &S) -> String {
        self.label(state).unwrap_or_else(|_| plain_label(state))
    }

    pub(crate) fn relabel(&mut self, label: impl Fn(&S) -> String + Send + Sync + 'static) {
        self.label = Self::guarded("label", label);
        (self.saved_labels, self.puzzle_board) = (Arc::default(), None);
    }

    pub(crate) fn keep_label(&mut self, state: &S, label: &str) {
        if plain_label(state) != label {
            Arc::make_mut(&mut self.saved_labels).insert(state.clone(), label.to_owned());
        }
    }
}

impl<S: State> Default for Looks<S> {
    fn default() -> Self {
        Self {
            label: Arc::new(|state| Ok(plain_label(state))),
            saved_labels: Arc::default(),
            puzzle_board: None,
            board: None,
            place: None,
        }
    }
}
