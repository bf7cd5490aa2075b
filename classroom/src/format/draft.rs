//! One reading of a file, as a grammar builds it up.

use super::choices::Choices;
use super::decode::Row;
use super::fields::{check_bare, is_bare, is_symbol, unquoted};
use crate::support::message::{Call, Context, Message, message};
use foldhash::fast::FixedState;
use homefun::text::counted;
use homefun::{Error, ErrorKind, GraphBuilder, Result, StateGraph};
use petgraph::graph::NodeIndex;
use std::collections::HashMap;

/// Only readings of the same standing are rivals.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// It has no edge, or leaves a delimiter in a name.
    Poor,
    Fair,
    /// It is a matrix, and too regular to be one by chance.
    Sure,
}

pub struct Draft<'a> {
    pub choices: &'a Choices,
    built: GraphBuilder<String>,
    /// A `String` keeps its text behind a pointer, which is slow to follow in a large graph. These
    /// keys hold the text themselves.
    short_names: HashMap<(u64, u64), NodeIndex, FixedState>,
    /// How many of the file's edges go one way, and how many both.
    counts: [usize; 2],
    pub has_costs: bool,
    /// The line that is being read, or 0.
    pub line: usize,
    /// The last line that was begun. A grammar may go back from it.
    pub farthest: usize,
    pub standing: Standing,
    /// What the grammar could not settle. Until the user does, the file is refused.
    pub question: Option<Message>,
    pub notes: Vec<Message>,
}

pub fn refuse<T>(why: impl Into<Message>) -> Result<T> {
    Err(Error::bad_input(why.into()))
}

impl<'a> Draft<'a> {
    pub fn new(choices: &'a Choices) -> Self {
        Self {
            choices,
            built: GraphBuilder::new(choices.limits),
            short_names: HashMap::default(),
            counts: [0, 0],
            has_costs: false,
            line: 0,
            farthest: 0,
            standing: Standing::Fair,
            question: None,
            notes: Vec::new(),
        }
    }

    /// Goes on to `row`, and returns its text.
    pub fn begin<'b>(&mut self, &(number, line): &Row<'b>) -> Result<&'b str> {
        (self.line, self.farthest) = (number, number);
        let too_long = || Error::limit("it is longer than the limit of 10,000 bytes");
        (line.len() <= 10_000).then_some(line).ok_or_else(too_long)
    }

    pub fn ask(&mut self, question: Message) {
        let question = message![format!("line {}: ", self.line), question];
        self.question.get_or_insert(question);
    }

    /// Asks which of two readings is meant.
    pub fn ask_which(&mut self, doubt: impl Into<Message>, one: Call, other: Call) {
        self.ask(message![doubt, ". Say which, with ", one, " or ", other]);
    }

    /// What to tell the user. If the notation is sure, the answer to an open question may be the cure.
    pub fn stopped_by(&mut self, error: Error) -> Error {
        match (self.question.take(), self.line) {
            (Some(question), _) if self.standing == Standing::Sure => Error::bad_input(question),
            (_, 0) => error,
            (_, line) => error.at(format!("line {line}")),
        }
    }

    pub fn find(&self, name: &str) -> Option<NodeIndex> {
        match as_key(name) {
            Some(key) => self.short_names.get(&key).copied(),
            None => self.built.node(name),
        }
    }

    /// The node with exactly this name, which is added if it is new.
    pub fn named(&mut self, name: &str) -> Result<NodeIndex> {
        if let Some(node) = self.find(name) {
            return Ok(node);
        }
        let node = self.built.add_state(name.into()).map_err(with_way_out)?;
        self.short_names.extend(as_key(name).map(|key| (key, node)));
        Ok(node)
    }

    /// The node that a field names.
    pub fn node(&mut self, field: &str) -> Result<NodeIndex> {
        let name = unquoted(field);
        if let Some(node) = self.find(&name) {
            return Ok(node);
        } else if !field.chars().all(char::is_alphanumeric) && is_bare(field) {
            check_bare(field)?;
            let are_symbols = field.contains(' ') && field.split(' ').all(is_symbol);
            if are_symbols || field.contains([',', ';', '\t']) || field.contains(": ") {
                self.standing = Standing::Poor;
            }
        }
        self.named(&name)
    }

    pub fn add_edge(
        &mut self,
        [from, to]: [NodeIndex; 2],
        name: Option<&str>,
        cost: Option<f64>,
        is_two_way: bool,
    ) -> Result<()> {
        let is_two_way = is_two_way || self.choices.undirected == Some(true);
        let ways = 1 + usize::from(is_two_way && from != to);
        for &(from, to) in &[(from, to), (to, from)][..ways] {
            let name = name.map(|name| name.to_owned().into());
            let added = self.built.add_move(from, to, name, cost);
            added.map_err(with_way_out)?;
        }
        self.has_costs = cost.is_some();
        self.counts[usize::from(is_two_way)] += 1;
        Ok(())
    }

    pub fn edge_count(&self) -> usize {
        self.counts.iter().sum()
    }

    pub fn costs_in_words(&self) -> &'static str {
        if self.has_costs { "costs" } else { "no costs" }
    }

    /// `layout` is the grammar's own account of the file.
    pub fn finish(self, layout: &str) -> Fit {
        let (edges, graph) = (counted(self.edge_count(), "edge"), self.built.finish());
        let nodes = counted(graph.state_count(), "node");
        let direction = match self.counts {
            [_, 0] => "directed",
            [0, _] => "undirected",
            _ => "some undirected",
        };
        let summary = format!("{nodes}, {edges}, {direction}; {layout}");
        Fit {
            graph,
            summary,
            notes: self.notes,
        }
    }
}

/// A reading that took the whole file.
#[derive(Clone, Debug)]
pub struct Fit {
    pub graph: StateGraph<String>,
    pub summary: String,
    pub notes: Vec<Message>,
}

impl Fit {
    pub fn with_ends(mut self, start: Option<String>, goals: &[String]) -> Result<Self> {
        self.graph = self.graph.with_goals(goals)?;
        if let Some(start) = start {
            self.graph = self.graph.with_start(&start)?;
        }
        Ok(self)
    }
}

/// The bytes of a short name, after some that UTF-8 never has.
fn as_key(name: &str) -> Option<(u64, u64)> {
    let packed = |bytes: &[u8]| {
        bytes
            .iter()
            .fold(u64::MAX, |all, &byte| all << 8 | u64::from(byte))
    };
    let (first, rest) = name.as_bytes().split_at(name.len().min(8));
    (rest.len() <= 8).then(|| (packed(first), packed(rest)))
}

pub fn with_way_out(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Limit => Error::limit(message![error, ". Raise it with ", Call::WithLimits]),
        _ => error,
    }
}
