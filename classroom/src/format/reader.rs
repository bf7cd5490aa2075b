//! The public interface for reading a graph from a file.

use super::decode::decode;
use super::draft::{Draft, size_in_words};
use super::fields::Separator;
use super::json::{copy_into, is_json, is_ours, read_ours};
use super::layout::{Choices, Format};
use super::node_link::read_node_link;
use super::notation::read_text;
use crate::support::message::Message;
use crate::view::cell::show_text;
use crate::view::shown::{Shown, shown};
use homefun::text::printable;
use homefun::{Limits, Result, StateGraph};
use std::fmt;

/// Reads an edge list, an adjacency list, a dictionary, a matrix or node-link JSON into a graph
/// whose states are the node names. Any option that is not set is guessed.
///
/// ```
/// use homefun_classroom::*;
/// let reading = GraphReader::new().with_columns("a,b,km").open("km,b,a\n2,Bay,Ash\n")?;
/// assert!(reading.to_string().starts_with("2 nodes, 1 edge, directed; from a, to b; costs from km"));
/// let graph = reading.graph().with_goals(&["Bay".into()])?;
/// assert_eq!(graph.cheapest_to_goals()?.table().to_string(), "Bay: 0\nAsh: 2\n");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default)]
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
    pub fn undirected(&self, undirected: bool) -> Self {
        self.changed(|reader| reader.undirected = undirected)
    }

    /// The same reader within other limits.
    pub fn with_limits(&self, limits: Limits) -> Self {
        self.changed(|reader| reader.limits = limits)
    }

    /// Sets whether the file is an edge list, an adjacency list or a matrix.
    pub fn with_format(&self, format: Format) -> Self {
        self.changed(|reader| reader.choices.format = Some(format))
    }

    /// Sets the delimiter between the fields of a row.
    pub fn with_separator(&self, separator: Separator) -> Self {
        self.changed(|reader| reader.choices.separator = Some(separator))
    }

    /// Sets whether the first row is a header row.
    pub fn with_header(&self, has_header: bool) -> Self {
        self.changed(|reader| reader.choices.header = Some(has_header))
    }

    /// The columns to read, as `"FROM,TO"` or `"FROM,TO,COST"`: each a title, or a number from 1.
    pub fn with_columns(&self, columns: &str) -> Self {
        self.changed(|reader| reader.choices.columns = Some(columns.into()))
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut reader = self.clone();
        change(&mut reader);
        reader
    }

    /// The graph in a file's `contents`, and how it was read.
    pub fn open(&self, contents: impl AsRef<[u8]>) -> Result<Reading> {
        self.open_bytes(contents.as_ref())
    }

    fn open_bytes(&self, bytes: &[u8]) -> Result<Reading> {
        let mut notes = Vec::new();
        let text = decode(bytes, &mut notes)?;
        let mut draft = Draft::new(self.limits, self.undirected);
        let ((graph, size), layout, records_goals) =
            if self.choices.format.is_some() || !is_json(&text) {
                let (finished, layout) = read_text(&text, &self.choices, draft, &mut notes)?;
                (finished, layout, false)
            } else if is_ours(&text)? {
                // Validate the saved remoteness on the directed graph, even when reading it undirected.
                let saved = read_ours(&text, self.limits)?;
                if !self.undirected {
                    return Ok(Reading::of_saved(saved));
                }
                copy_into(&mut draft, &saved)?;
                let layout = format!("homefun's JSON; {}", draft.costs_in_words("costs"));
                (draft.finish()?, layout, true)
            } else {
                let (layout, records_goals) = read_node_link(&text, &mut draft)?;
                (draft.finish()?, layout, records_goals)
            };
        Ok(Reading {
            graph,
            summary: printable(format!("{size}; {layout}")),
            notes,
            records_goals,
        })
    }
}

/// A graph from a file. It prints as one line that says how the file was read.
#[derive(Clone, Debug)]
pub struct Reading {
    graph: StateGraph<String>,
    summary: String,
    notes: Vec<Message>,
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
    pub fn notes(&self) -> Vec<Message> {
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
