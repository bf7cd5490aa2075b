//! The right answers for one version of a homework.

use crate::query::named::Named;
use crate::shortest::cost::{By, Cost, longest};
use crate::shortest::dijkstra::least_to_goals;
use crate::watch::search::{ChooseDirection, Search};
use homefun::{Countdown, Limits, Result, Rules, Shape, State, StateGraph};
use petgraph::graph::NodeIndex;
use std::rc::Rc;

#[derive(Clone)]
pub struct Key {
    pub name: String,
    /// For a search forwards this is the reversed graph, whose goal is the start.
    pub graph: Rc<dyn Named>,
    pub is_forward: bool,
    pub by: By,
    pub right: Vec<Cost>,
    /// The nodes in the order that a table lists them: by name, descending.
    pub order: Vec<usize>,
    pub countdown: Option<Countdown>,
    /// Keys for the same countdown under the other rule sets, with the same node numbers.
    pub others: Vec<Key>,
}

impl Key {
    pub fn of<S: State>(name: &str, search: &Search<S>) -> Result<Self> {
        let (graph, by) = (search.towards_sources()?, search.by.unwrap_or(By::Moves));
        Ok(Self {
            name: name.into(),
            is_forward: search.start.is_some(),
            by,
            right: least_to_goals(graph.shape(), by)?,
            order: graph
                .table_order()
                .iter()
                .map(|node| node.index())
                .collect(),
            graph: Rc::new(graph),
            countdown: None,
            others: Vec::new(),
        })
    }

    pub fn of_countdown(name: &str, countdown: &Countdown, limits: Limits) -> Result<Self> {
        let mut key = Self::of(name, &StateGraph::within(limits, countdown)?.backward())?;
        key.countdown = Some(countdown.clone());
        for rules in Rules::ALL
            .into_iter()
            .filter(|&rules| rules != countdown.rules)
        {
            let mut countdown = countdown.clone();
            countdown.rules = rules;
            let graph = StateGraph::within(limits, &countdown)?;
            key.others.push(Self {
                countdown: Some(countdown),
                ..Self::of(&rules.to_string(), &graph.backward())?
            });
        }
        Ok(key)
    }

    pub fn rules(&self) -> Option<Rules> {
        self.countdown.as_ref().map(|countdown| countdown.rules)
    }

    pub fn under(&self, rules: Rules) -> Option<&Key> {
        self.others
            .iter()
            .chain([self])
            .find(|key| key.rules() == Some(rules))
    }

    /// For the handout's loopy countdown, the key for a literal reading of it: no-dead-ends.
    pub fn literal(&self) -> Option<&Key> {
        let is_handouts = self.rules() == Some(Rules::Loopy) && self.is_stock();
        self.under(Rules::NoDeadEnds).filter(|_| is_handouts)
    }

    /// Whether it is a countdown with the handout's own amounts and dead ends.
    pub fn is_stock(&self) -> bool {
        self.countdown.as_ref().is_some_and(|countdown| {
            let stock = Countdown::new(countdown.rules, countdown.n());
            (&countdown.takes, countdown.dead_every) == (&stock.takes, stock.dead_every)
        })
    }

    pub fn shape(&self) -> &Shape {
        self.graph.shape()
    }

    pub fn state(&self, node: usize) -> String {
        self.graph.name(NodeIndex::new(node))
    }

    /// The successors of `node`, each with the cost of the move (1 when counting moves).
    pub fn moves(&self, node: usize) -> Vec<(usize, f64)> {
        let moves = self.shape().moves(NodeIndex::new(node)).into_iter();
        moves
            .map(|(edge, next)| (next.index(), self.by.price(self.shape(), edge)))
            .collect()
    }

    /// An upper bound on the length, or cost, of any path that repeats no state.
    pub fn longest(&self) -> f64 {
        longest(self.shape(), self.by)
    }

    /// What a state's value is called.
    pub fn measure(&self) -> &'static str {
        self.by.measure(self.is_forward)
    }
}
