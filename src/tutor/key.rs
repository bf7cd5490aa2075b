//! The right answers, worked out once however many files are checked against them.

use super::words::Names;
use crate::graph::StateGraph;
use crate::puzzles::countdown::{Countdown, Rules};
use crate::query::named::Named;
use crate::remoteness::Remoteness;
use crate::solution::Solution;
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::state::State;
use std::sync::Arc;

pub struct Key {
    /// The one puzzle, or the countdown under each rule set. They number their nodes alike.
    pub versions: Vec<Version>,
    pub countdown: Option<Countdown>,
    /// Whether the values are distances from the start. The graph is then the reversed one.
    pub is_forward: bool,
    pub names: Names,
    /// The nodes in descending order.
    pub order: Vec<usize>,
}

pub struct Version {
    pub rules: Option<Rules>,
    pub graph: Box<dyn Named>,
    pub right: Arc<Vec<Remoteness>>,
}

impl Version {
    fn of<S: State>(solution: &Solution<S>, rules: Option<Rules>) -> Self {
        Self {
            rules,
            graph: Box::new(solution.graph()),
            right: solution.remoteness.clone(),
        }
    }
}

impl Key {
    pub fn of<S: State>(solution: &Solution<S>) -> Self {
        Self::new(vec![Version::of(solution, None)], None)
    }

    pub fn of_countdown(countdown: &Countdown, limits: Limits) -> Result<Self> {
        let mut versions = Vec::new();
        for rules in Rules::ALL {
            let graph = StateGraph::within(limits, &countdown.under(rules))?;
            versions.push(Version::of(&graph.solve(), Some(rules)));
        }
        Ok(Self::new(versions, Some(countdown.clone())))
    }

    fn new(versions: Vec<Version>, countdown: Option<Countdown>) -> Self {
        let graph = &*versions[0].graph;
        let order = graph
            .table_order()
            .iter()
            .map(|node| node.index())
            .collect();
        Self {
            names: Names::of(graph),
            order,
            versions,
            countdown,
            is_forward: false,
        }
    }

    /// What a state's value is called.
    pub fn measure(&self) -> &'static str {
        if self.is_forward {
            "distance"
        } else {
            "remoteness"
        }
    }

    /// A puzzle other than the countdown has only the one.
    pub fn version(&self, rules: Option<Rules>) -> &Version {
        let version = self.versions.iter().find(|version| version.rules == rules);
        version.unwrap_or(&self.versions[0])
    }
}
