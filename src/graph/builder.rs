//! Every graph is filled through here, so limits and costs are checked in one place.

use super::{Details, Limits, Shape, StateGraph, Unique};
use crate::{Error, Move, State, error::Result, puzzle::plain_label};
use petgraph::graph::{DiGraph, NodeIndex};
use std::sync::Arc;

pub(crate) struct Builder<S> {
    pub states: Unique<S>,
    arrows: DiGraph<(), ()>,
    details: Details,
    limits: Limits,
    waiting: Vec<(NodeIndex, Move<S>)>,
}

impl<S: State> Builder<S> {
    pub fn new(limits: Limits) -> Self {
        Self {
            states: Unique::default(),
            arrows: DiGraph::new(),
            details: Details::default(),
            limits,
            waiting: Vec::new(),
        }
    }

    /// The node of `state`, which is new unless the state was seen before.
    pub fn add_state(&mut self, state: S) -> Result<NodeIndex> {
        let (index, is_new) = self.states.insert_full(state);
        if is_new {
            self.limits.admit_states(index + 1)?;
            self.arrows.add_node(());
        }
        Ok(NodeIndex::new(index))
    }

    /// Adds states from an iterator that may never end, and says how many the graph now has.
    pub fn add_states(&mut self, states: impl Iterator<Item = S>) -> Result<usize> {
        self.limits.admit_states(states.size_hint().0)?;
        for (before, state) in states.enumerate() {
            self.limits.admit_states(before + 1)?;
            self.add_state(state)?;
        }
        Ok(self.states.len())
    }

    /// Adds a move, and returns the node that it leads to.
    pub fn add_move(&mut self, from: NodeIndex, step: Move<S>) -> Result<NodeIndex> {
        self.add_move_to(from, step, None)
    }

    /// `known` is the node of the move's target, if that has been looked up and found already.
    fn add_move_to(
        &mut self,
        from: NodeIndex,
        step: Move<S>,
        known: Option<usize>,
    ) -> Result<NodeIndex> {
        let to = known.map_or_else(|| self.add_state(step.target), |to| Ok(NodeIndex::new(to)))?;
        self.limits
            .admit_moves(self.arrows.edge_count() + 1 + self.details.room_for_names())?;
        let edge = self.arrows.add_edge(from, to, ());
        self.details
            .add(edge, step.name, step.cost)
            .map(|()| to)
            .map_err(|fault| {
                let [from, to] = [from, to].map(|node| plain_label(&self.states[node.index()]));
                Error::bad_input(format!("the move from {from} to {to} {fault}"))
            })
    }

    /// As `add_move`, but in batches. Looking a state up is mostly waiting for memory, and the
    /// processor can wait for many at once only if nothing comes between them.
    pub fn add_move_soon(&mut self, from: NodeIndex, step: Move<S>) -> Result<()> {
        self.waiting.push((from, step));
        if self.waiting.len() < 64 {
            Ok(())
        } else {
            self.add_waiting_moves()
        }
    }

    pub fn add_waiting_moves(&mut self) -> Result<()> {
        let mut waiting = std::mem::take(&mut self.waiting);
        let known: Vec<_> = waiting
            .iter()
            .map(|(_, step)| self.states.get_index_of(&step.target))
            .collect();
        for ((from, step), known) in waiting.drain(..).zip(known) {
            self.add_move_to(from, step, known)?;
        }
        self.waiting = waiting;
        Ok(())
    }

    /// Adds an edge from a file, and its reverse too if it goes `both_ways`.
    pub fn add_edge(&mut self, from: NodeIndex, step: Move<S>, both_ways: bool) -> Result<()> {
        let source = &self.states[from.index()];
        let back = (both_ways && *source != step.target).then(|| Move {
            target: source.clone(),
            ..step.clone()
        });
        let to = self.add_move(from, step)?;
        back.map_or(Ok(()), |back| self.add_move(to, back).map(drop))
    }

    pub fn finish(self, start: Option<NodeIndex>, goals: Vec<NodeIndex>) -> StateGraph<S> {
        let (arrows, details) = (Arc::new(self.arrows), Arc::new(self.details));
        let listed = self.states.len();
        StateGraph {
            states: Arc::new(self.states),
            label: Arc::new(|_, state| plain_label(state)),
            shape: Shape {
                arrows,
                details,
                start,
                goals,
                listed,
                reversed: false,
            },
        }
    }
}
