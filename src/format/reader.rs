//! The public interface for reading a graph from a file.

use super::decode::decode;
use super::draft::Draft;
use super::fields::Separator;
use super::json::{copy_into, is_json, is_ours, read_ours};
use super::layout::{Choices, Format};
use super::node_link::read_node_link;
use super::notation::read_text;
use crate::graph::StateGraph;
use crate::support::error::Result;
use crate::support::limits::Limits;
use crate::support::text::{counted, printable};
use crate::view::cell::show_text;
use crate::view::shown::{Shown, shown};
use std::fmt;

/// Reads an edge list, an adjacency list, a dictionary, a matrix or node-link JSON into a graph
/// whose states are the node names. Any option that is not set is guessed.
///
/// ```
/// use homefun::*;
/// let reading = GraphReader::new().with_columns("a,b,km").open("km,b,a\n2,Bay,Ash\n")?;
/// assert!(reading.to_string().starts_with("2 nodes, 1 edge, directed; from a, to b; costs from km"));
/// let graph = reading.graph().with_goals(&["Bay".into()])?;
/// assert_eq!(graph.cheapest_to_goals()?.table().to_string(), "Bay: 0\nAsh: 2\n");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct GraphReader {
    undirected: bool,
    limits: Limits,
    choices: Choices,
}

impl GraphReader {
    /// A reader for which edges go one way, within the default [`Limits`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether each edge goes both ways.
    pub fn undirected(self, undirected: bool) -> Self {
        Self { undirected, ..self }
    }

    /// The same reader within other limits.
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets whether the file is an edge list, an adjacency list or a matrix.
    pub fn with_format(mut self, format: Format) -> Self {
        self.choices.format = Some(format);
        self
    }

    /// Sets the delimiter between the fields of a row.
    pub fn with_separator(mut self, separator: Separator) -> Self {
        self.choices.separator = Some(separator);
        self
    }

    /// Sets whether the first row is a header row.
    pub fn with_header(mut self, has_header: bool) -> Self {
        self.choices.header = Some(has_header);
        self
    }

    /// The columns to read, as `"FROM,TO"` or `"FROM,TO,COST"`: each a title, or a number from 1.
    pub fn with_columns(mut self, columns: &'static str) -> Self {
        self.choices.columns = Some(columns);
        self
    }

    /// The graph in a file's `contents`, and its [notes](Reading::notes).
    pub fn read(self, contents: impl AsRef<[u8]>) -> Result<(StateGraph<String>, Vec<String>)> {
        let reading = self.open(contents)?;
        Ok((reading.graph, reading.notes))
    }

    /// The graph in a file's `contents`, and how it was read.
    pub fn open(self, contents: impl AsRef<[u8]>) -> Result<Reading> {
        self.open_bytes(contents.as_ref())
    }

    /// Whether `contents` would be read as JSON.
    pub fn is_json(contents: impl AsRef<[u8]>) -> bool {
        decode(contents.as_ref(), &mut Vec::new()).is_ok_and(|text| is_json(&text))
    }

    fn open_bytes(self, bytes: &[u8]) -> Result<Reading> {
        let mut notes = Vec::new();
        let text = decode(bytes, &mut notes)?;
        let mut draft = Draft::new(self.limits, self.undirected);
        let (layout, records_goals) = if self.choices.format.is_some() || !is_json(&text) {
            let layout = read_text(&text, self.choices, &mut draft, &mut notes)?;
            (layout, false)
        } else if is_ours(&text)? {
            // Validate the saved remoteness on the directed graph, even when reading it undirected.
            let saved = read_ours(&text, self.limits)?;
            if !self.undirected {
                return Ok(Reading::of_saved(saved));
            }
            copy_into(&mut draft, &saved)?;
            (
                format!("homefun's JSON; {}", draft.costs_in_words("costs")),
                true,
            )
        } else {
            read_node_link(&text, &mut draft)?
        };
        let size = size_in_words(draft.built.states.len(), draft.one_way, draft.both_ways);
        let (states, shape) = draft.built.finish();
        Ok(Reading {
            graph: StateGraph { states, shape },
            summary: printable(format!("{size}; {layout}")),
            notes: notes.into_iter().map(printable).collect(),
            records_goals,
        })
    }
}

fn size_in_words(nodes: usize, one_way: usize, both_ways: usize) -> String {
    let direction = match (one_way, both_ways) {
        (_, 0) => "directed",
        (0, _) => "undirected",
        _ => "some undirected",
    };
    let edges = counted(one_way + both_ways, "edge");
    format!("{}, {edges}, {direction}", counted(nodes, "node"))
}

/// A graph from a file. It prints as one line that says how the file was read.
#[derive(Clone, Debug)]
pub struct Reading {
    graph: StateGraph<String>,
    summary: String,
    notes: Vec<String>,
    records_goals: bool,
}

impl Reading {
    fn of_saved(graph: StateGraph<String>) -> Self {
        let size = size_in_words(graph.state_count(), graph.move_count(), 0);
        let costs = if graph.has_costs() {
            "costs"
        } else {
            "no costs"
        };
        Self {
            graph,
            summary: format!("{size}; homefun's JSON; {costs}"),
            notes: Vec::new(),
            records_goals: true,
        }
    }

    /// The graph, whose states are the file's names.
    pub fn graph(&self) -> StateGraph<String> {
        self.graph.clone()
    }

    /// Warnings about ambiguous or skipped input. Show them to whoever owns the file.
    pub fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }

    /// Whether the file says which states are goals, as only JSON that came from homefun does.
    pub fn records_goals(&self) -> bool {
        self.records_goals
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.summary)
    }
}

shown!("{}": Reading);
