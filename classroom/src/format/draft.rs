//! One reading of a file, as a grammar builds it up.

use super::choices::Choices;
use super::decode::Row;
use super::fields::{Field, check_bare};
use crate::support::message::{Call, Message, message};
use foldhash::fast::FixedState;
use homefun::text::counted;
use homefun::{Error, ErrorKind, GraphBuilder, Result, StateGraph};
use petgraph::graph::NodeIndex;
use std::collections::HashMap;

/// Only readings of the same standing are rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It has no edge, or leaves a delimiter in a name.
    Poor,
    Fair,
    /// It is a matrix, and too regular to be one by chance.
    Sure,
}

pub struct Draft {
    built: GraphBuilder<String>,
    /// A `String` keeps its text behind a pointer, which is slow to follow in a large graph. These
    /// keys hold the text themselves.
    short_names: HashMap<[u8; 16], NodeIndex, FixedState>,
    pub node_count: usize,
    pub has_costs: bool,
    pub start: Option<NodeIndex>,
    pub goals: Vec<NodeIndex>,
    /// The line that is being read, or 0.
    pub line: usize,
    pub layout: String,
    pub notes: Vec<Message>,
    pub standing: Standing,
    question: Option<Message>,
    all_go_both_ways: bool,
    /// How many of the file's edges go one way, and how many both.
    counts: [usize; 2],
}

/// A reading that took the whole file.
pub struct Fit {
    pub graph: StateGraph<String>,
    pub summary: String,
    pub notes: Vec<Message>,
    pub standing: Standing,
    /// What its grammar could not settle. Until the user does, the file is refused.
    pub question: Option<Message>,
}

pub fn refuse<T>(why: impl Into<Message>) -> Result<T> {
    Err(Error::bad_input(why.into()))
}

impl Draft {
    pub fn new(choices: &Choices) -> Self {
        Self {
            built: GraphBuilder::new(choices.limits),
            short_names: HashMap::default(),
            node_count: 0,
            has_costs: false,
            start: None,
            goals: Vec::new(),
            line: 0,
            layout: String::new(),
            notes: Vec::new(),
            standing: Standing::Fair,
            question: None,
            all_go_both_ways: choices.undirected == Some(true),
            counts: [0, 0],
        }
    }

    /// Goes on to `row`, and returns its text.
    pub fn begin<'a>(&mut self, &(number, line): &Row<'a>) -> Result<&'a str> {
        self.line = number;
        let too_long = || Error::limit("it is longer than the limit of 10,000 bytes");
        (line.len() <= 10_000).then_some(line).ok_or_else(too_long)
    }

    pub fn ask(&mut self, question: Message) {
        self.question
            .get_or_insert(message![format!("line {}: ", self.line), question]);
    }

    pub fn find(&self, name: &str) -> Option<NodeIndex> {
        match as_key(name) {
            Some(key) => self.short_names.get(&key).copied(),
            None => self.built.node(name),
        }
    }

    /// The node that `field` names, which is added if it is new.
    pub fn node(&mut self, field: &Field) -> Result<NodeIndex> {
        let name = &*field.text;
        if let Some(node) = self.find(name) {
            return Ok(node);
        } else if field.is_bare && !name.chars().all(char::is_alphanumeric) {
            check_bare(name)?;
            // `B C` and `n1 n2` are likelier to be two names than one.
            let is_a_symbol = |word: &str| word.matches(char::is_alphabetic).count() < 2;
            let are_symbols = name.contains(' ') && name.split(' ').all(is_a_symbol);
            if are_symbols || name.contains([',', ';', '\t']) {
                self.standing = Standing::Poor;
            }
        }
        self.node_count += 1;
        let node = self.built.add_state(name.into()).map_err(with_way_out)?;
        self.short_names.extend(as_key(name).map(|key| (key, node)));
        Ok(node)
    }

    pub fn add_edge(
        &mut self,
        [from, to]: [NodeIndex; 2],
        name: Option<&str>,
        cost: Option<f64>,
        is_two_way: bool,
    ) -> Result<()> {
        let is_two_way = is_two_way || self.all_go_both_ways;
        let mut link = |from, to| {
            let name = name.map(|name| name.to_owned().into());
            self.built
                .add_move(from, to, name, cost)
                .map_err(with_way_out)
        };
        link(from, to)?;
        if is_two_way && from != to {
            link(to, from)?;
        }
        self.has_costs = cost.is_some();
        self.counts[usize::from(is_two_way)] += 1;
        Ok(())
    }

    pub fn edge_count(&self) -> usize {
        self.counts.iter().sum()
    }

    /// `source` follows the word "costs".
    pub fn costs_in_words(&self, source: &str) -> String {
        match self.has_costs {
            true => format!("costs{source}"),
            false => "no costs".into(),
        }
    }

    pub fn finish(self) -> Result<Fit> {
        let mut graph = self.built.finish();
        let goals = self.goals.iter().map(|&goal| graph.state(goal).clone());
        graph = graph.with_goals(&Vec::from_iter(goals))?;
        if let Some(start) = self.start {
            graph = graph.with_start(graph.state(start))?;
        }
        let direction = match self.counts {
            [_, 0] => "directed",
            [0, _] => "undirected",
            _ => "some undirected",
        };
        let (nodes, edges) = (
            counted(self.node_count, "node"),
            counted(self.counts.iter().sum(), "edge"),
        );
        Ok(Fit {
            standing: if graph.move_count() == 0 && self.question.is_none() {
                Standing::Poor
            } else {
                self.standing
            },
            graph,
            summary: format!("{nodes}, {edges}, {direction}; {}", self.layout),
            notes: self.notes,
            question: self.question,
        })
    }
}

/// A short name, padded with a byte that UTF-8 never has.
fn as_key(name: &str) -> Option<[u8; 16]> {
    let mut key = [0xff; 16];
    key.get_mut(..name.len())?.copy_from_slice(name.as_bytes());
    Some(key)
}

pub fn with_way_out(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Limit => Error::limit(message![error, ". Raise it with ", Call::WithLimits]),
        _ => error,
    }
}
