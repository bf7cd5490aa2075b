//! Every graph is filled through here, so limits and costs are checked in one place.

use super::details::Details;
use super::guard::{caught, rules_panicked};
use super::room::room;
use super::shape::Shape;
use super::states::{Looks, States, guarded};
use super::unique::{Unique, short_hash};
use crate::puzzle::{Move, Puzzle};
use crate::support::error::{Error, Result};
use crate::support::limits::Limits;
use crate::support::state::State;
use crate::support::text::{grouped, joined, memory, without_its_middle};
use petgraph::graph::{DiGraph, NodeIndex};
use std::borrow::Cow;
use std::sync::Arc;

const RAISE_STATES: &str = "`explore_within(Limits::states(n), …)`";
const RAISE_MOVES: &str = "`explore_within(Limits::default().with_moves(n), …)`";
const RAISE_BYTES: &str = "`explore_within(Limits::default().with_state_bytes(n), …)`";

/// How many moves are looked up together, so that their waits for memory overlap.
const BATCH: usize = 128;

pub struct Builder<S> {
    pub states: Unique<S>,
    pub start: Option<NodeIndex>,
    /// In ascending order.
    pub goals: Vec<NodeIndex>,
    pub looks: Looks<S>,
    pub arrows: DiGraph<(), ()>,
    details: Details,
    limits: Limits,
    state_bytes: usize,
    /// Moves whose targets have not been looked up yet.
    batch: Vec<Waiting<S>>,
    /// The state that the rules were last asked about.
    in_hand: Option<NodeIndex>,
    /// The call that raises the limit which was passed, if one was.
    raise_with: Option<&'static str>,
}

struct Waiting<S> {
    from: NodeIndex,
    step: Move<S>,
    target_hash: u32,
}

impl<S: State> Builder<S> {
    pub fn new(limits: Limits) -> Self {
        Self {
            states: Unique::default(),
            start: None,
            goals: Vec::new(),
            looks: Looks::default(),
            arrows: DiGraph::new(),
            details: Details::default(),
            limits,
            state_bytes: 0,
            batch: Vec::new(),
            in_hand: None,
            raise_with: None,
        }
    }

    /// A graph that holds only the puzzle's start, and shows states as the puzzle does.
    pub fn for_puzzle<P: Puzzle<State = S>>(limits: Limits, puzzle: &P) -> Result<Self> {
        let mut graph = Self::new(limits);
        let label: fn(&S) -> String = P::label;
        graph.looks.label = guarded("label", label);
        graph.looks.puzzle_board = puzzle.boards().map(|board| guarded("board", board));
        if let Some(start) = puzzle.start() {
            graph.start = Some(
                graph
                    .add_state(start)
                    .map_err(|error| graph.with_cure(error))?,
            );
        }
        Ok(graph)
    }

    /// Lets `work` fill the graph by a student's rules, which may panic.
    pub fn fill(
        mut self,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<(States<S>, Shape)> {
        match caught(|| work(&mut self)) {
            Ok(Ok(())) => Ok(self.finish()),
            Ok(Err(error)) => Err(self.with_cure(error)),
            Err(message) => {
                let state = self.in_hand.map(|node| self.name(node.index()));
                Err(rules_panicked(state, &message))
            }
        }
    }

    #[inline]
    pub fn pick_up(&mut self, node: NodeIndex) -> &S {
        self.in_hand = Some(node);
        &self.states[node.index()]
    }

    /// Adds states from an iterator that may never end.
    pub fn add_starts(&mut self, starts: impl IntoIterator<Item = S>) -> Result<()> {
        let starts = starts.into_iter();
        self.admit_states(starts.size_hint().0)?;
        for (before, state) in starts.enumerate() {
            self.admit_states(before + 1)?;
            self.add_state(state)?;
        }
        Ok(())
    }

    /// The node at `index` in the list of states, or `None` if the moves so far have found too few.
    #[inline]
    pub fn node_at(&mut self, index: usize) -> Result<Option<NodeIndex>> {
        if index == self.states.len() {
            self.look_up_batch()?;
        }
        Ok((index < self.states.len()).then(|| NodeIndex::new(index)))
    }

    pub fn add_state(&mut self, state: S) -> Result<NodeIndex> {
        self.add_hashed(short_hash(&state), state)
    }

    #[inline]
    fn add_hashed(&mut self, hash: u32, state: S) -> Result<NodeIndex> {
        let (index, is_new) = self.states.insert_hashed(hash, state);
        if is_new {
            self.admit_states(index + 1)?;
            self.state_bytes += room(&self.states[index]);
            if self.state_bytes > self.limits.state_bytes {
                let limit = memory(self.limits.state_bytes as u128) + " for its states";
                return Err(self.passed(&limit, RAISE_BYTES));
            }
            self.arrows.add_node(());
        }
        Ok(NodeIndex::new(index))
    }

    /// The move may wait in a batch, until `node_at` runs out of states.
    #[inline]
    pub fn add_move(&mut self, from: NodeIndex, step: Move<S>) -> Result<()> {
        let target_hash = short_hash(&step.target);
        self.batch.push(Waiting {
            from,
            step,
            target_hash,
        });
        if self.batch.len() == BATCH {
            self.look_up_batch()?;
        }
        Ok(())
    }

    fn look_up_batch(&mut self) -> Result<()> {
        let (mut batch, in_hand) = (std::mem::take(&mut self.batch), self.in_hand);
        self.states
            .fetch(batch.iter().map(|waiting| waiting.target_hash));
        for Waiting {
            from,
            step,
            target_hash,
        } in batch.drain(..)
        {
            self.in_hand = Some(from); // A hand-written `Eq` may panic.
            let to = self.add_hashed(target_hash, step.target)?;
            self.link(from, to, step.name, step.cost)?;
        }
        self.batch = batch; // Empty, but with its room.
        self.in_hand = in_hand;
        Ok(())
    }

    #[inline]
    pub fn link(
        &mut self,
        from: NodeIndex,
        to: NodeIndex,
        name: Option<Cow<'static, str>>,
        cost: Option<f64>,
    ) -> Result<()> {
        if self.arrows.edge_count() + self.details.room_for_names() >= self.limits.moves {
            return Err(self.passed(&(grouped(self.limits.moves) + " moves"), RAISE_MOVES));
        }
        let edge = self.arrows.add_edge(from, to, ());
        if let Some(name) = name {
            self.details.add_name(edge, name);
        }
        if let Err(fault) = self.details.add_cost(edge, cost) {
            let (from, to) = (self.name(from.index()), self.name(to.index()));
            return Err(Error::bad_input(format!(
                "the move from {from} to {to} {fault}"
            )));
        }
        Ok(())
    }

    pub fn has_costs(&self) -> bool {
        !self.details.costs.is_empty()
    }

    pub fn finish(self) -> (States<S>, Shape) {
        let shape = Shape {
            arrows: Arc::new(self.arrows),
            details: Arc::new(self.details),
            start: self.start,
            goals: self.goals,
            reversed: false,
        };
        let states = States {
            values: Arc::new(self.states),
            looks: self.looks,
        };
        (states, shape)
    }

    #[inline]
    fn admit_states(&mut self, count: usize) -> Result<()> {
        if count > self.limits.states {
            return Err(self.passed(&(grouped(self.limits.states) + " states"), RAISE_STATES));
        }
        Ok(())
    }

    fn name(&self, index: usize) -> String {
        without_its_middle(&self.looks.label_if_able(&self.states[index]), 60)
    }

    #[cold]
    fn passed(&mut self, limit: &str, raise_with: &'static str) -> Error {
        self.raise_with = Some(raise_with);
        Error::limit(format!("the graph passes the limit of {limit}"))
    }

    /// If rules passed a limit, the cure is seldom a higher one, so the likelier cures come first.
    fn with_cure(&self, fault: Error) -> Error {
        let Some(raise) = self.raise_with else {
            return fault;
        };
        if self.in_hand.is_none() {
            return Error::limit(format!("{fault}. Raise it with {raise}"));
        }
        let count = self.states.len();
        let newest = joined(
            (count.saturating_sub(3)..count).map(|index| self.name(index)),
            "; ",
        );
        let (first, last) = (room(&self.states[0]), room(&self.states[count - 1]));
        let cure = if last > first + 16 {
            "The states keep growing: bound their length, and keep the moves so far out of them"
        } else {
            "If the rules never end, bound the moves"
        };
        Error::limit(format!(
            "{fault}. {cure}. The last states found were {newest}. \
             If the puzzle really is that large, raise the limit with {raise}"
        ))
    }
}
