//! The graph that the worklist of `explore.rs` fills. It looks moves up in batches, which is
//! faster, and says what went wrong if the rules panic or never end.

use super::builder::GraphBuilder;
use super::room::room;
use super::unique::short_hash;
use crate::text::joined;
use crate::{Error, Limits, Looks, Move, Result, State, StateGraph, catch_panic};
use petgraph::graph::NodeIndex;

/// How many moves are looked up together, so that their waits for memory overlap.
const BATCH: usize = 128;

pub struct Explorer<S> {
    pub goals: Vec<NodeIndex>,
    builder: GraphBuilder<S>,
    /// Moves whose targets have not been looked up yet: from where, the move, and its target's hash.
    batch: Vec<(NodeIndex, Move<S>, u32)>,
    /// The state that the rules were last asked about.
    in_hand: Option<NodeIndex>,
}

impl<S: State> Explorer<S> {
    pub fn new(limits: Limits, looks: Looks<S>) -> Self {
        let mut builder = GraphBuilder::new(limits);
        builder.looks = looks;
        Self {
            goals: Vec::new(),
            builder,
            batch: Vec::new(),
            in_hand: None,
        }
    }

    /// Lets `work` fill the graph by a student's rules, which may panic.
    pub fn fill(mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<StateGraph<S>> {
        match catch_panic(|| work(&mut self)) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => return Err(self.with_cure(error)),
            Err(message) => return Err(self.rules_panicked(&message)),
        }
        let mut graph = self.builder.finish();
        graph.shape = graph.shape.with_goals(self.goals);
        Ok(graph)
    }

    /// Adds states from an iterator that may never end.
    pub fn add_starts(&mut self, starts: impl IntoIterator<Item = S>) -> Result<()> {
        let starts = starts.into_iter();
        self.builder.admit_states(starts.size_hint().0)?;
        for (before, state) in starts.enumerate() {
            self.builder.admit_states(before + 1)?;
            self.builder.add_state(state)?;
        }
        Ok(())
    }

    /// The node at `index` in the list of states, or `None` if the moves so far have found too few.
    #[inline]
    pub fn node_at(&mut self, index: usize) -> Result<Option<NodeIndex>> {
        if index == self.builder.states.len() {
            self.look_up_batch()?;
        }
        Ok((index < self.builder.states.len()).then(|| NodeIndex::new(index)))
    }

    #[inline]
    pub fn pick_up(&mut self, node: NodeIndex) -> &S {
        self.in_hand = Some(node);
        &self.builder.states[node.index()]
    }

    /// The move may wait in a batch, until `node_at` runs out of states.
    #[inline]
    pub fn add_move(&mut self, from: NodeIndex, step: Move<S>) -> Result<()> {
        let target_hash = short_hash(&step.target);
        self.batch.push((from, step, target_hash));
        if self.batch.len() == BATCH {
            self.look_up_batch()?;
        }
        Ok(())
    }

    fn look_up_batch(&mut self) -> Result<()> {
        let (builder, in_hand) = (&mut self.builder, self.in_hand);
        let hashes = self.batch.iter().map(|&(_, _, hash)| hash);
        builder.states.fetch(hashes);
        for (from, step, target_hash) in self.batch.drain(..) {
            self.in_hand = Some(from); // A hand-written `Eq` may panic.
            let to = builder.add_hashed(target_hash, step.target)?;
            builder.add_move(from, to, step.name, step.cost)?;
        }
        self.in_hand = in_hand;
        Ok(())
    }

    /// If rules passed a limit, the cure is seldom a higher one, so the likelier cures come first.
    fn with_cure(&self, fault: Error) -> Error {
        let Some(remedy) = self.builder.remedy else {
            return fault;
        };
        if self.in_hand.is_none() {
            return Error::limit(format!("{fault}. Raise it with")).ending_in(remedy);
        }
        let (states, count) = (&self.builder.states, self.builder.states.len());
        let newest = (count.saturating_sub(3)..count).map(|index| self.builder.name(index));
        let cure = if room(&states[count - 1]) > room(&states[0]) + 16 {
            "The states keep growing: bound their length, and keep the moves so far out of them"
        } else {
            "If the rules never end, bound the moves"
        };
        let advice = format!(
            "{fault}. {cure}. The last states found were {}. \
             If the puzzle really is that large, raise the limit with",
            joined(newest, "; ")
        );
        Error::limit(advice).ending_in(remedy)
    }

    fn rules_panicked(&self, message: &str) -> Error {
        let place = match self.in_hand {
            Some(node) => format!("at the state {}", self.builder.name(node.index())),
            None => "while listing the starts".into(),
        };
        let cure = if message.contains("subtract with overflow") {
            "Offer a move only where it is legal, as in `if x >= 1 { moves.push(x - 1) }`"
        } else if message.contains("overflow") {
            "Bound the moves, as in `if x <= 100 { moves.push(2 * x) }`"
        } else {
            "Try the moves and the goal test on it by hand"
        };
        Error::bad_input(format!("the rules panicked {place}: {message}. {cure}"))
    }
}
