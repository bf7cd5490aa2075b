//! The public interface for reading a graph from a file.

use super::choices::{Choices, Format, Separator};
use super::decode::{decode, lines};
use super::draft::{Draft, Fit, refuse};
use super::json::{is_json, is_ours, read_ours};
use super::lookalikes::lookalikes;
use super::node_link::read_node_link;
use super::readings::read_text;
use crate::support::message::Message;
use crate::view::cell::show_text;
use crate::view::shown::{Shown, shown};
use homefun::text::printable;
use homefun::{Limits, Result, StateGraph};
use std::fmt;

/// Reads an edge list, an adjacency list, a dictionary, a matrix or node-link JSON into a graph
/// whose states are the node names. A file that could be read in two ways is refused, and the
/// error names the option for each.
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
    choices: Choices,
}

impl GraphReader {
    /// A reader for which edges go one way, within the default [`Limits`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether each edge goes both ways.
    pub fn undirected(&self, undirected: bool) -> Self {
        self.changed(|reader| reader.choices.undirected = Some(undirected))
    }

    /// The same reader within other limits.
    pub fn with_limits(&self, limits: Limits) -> Self {
        self.changed(|reader| reader.choices.limits = limits)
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

    /// Sets the number that stands for "no edge" in a matrix. With infinity, every number is a cost.
    pub fn with_no_edge(&self, number: f64) -> Self {
        self.changed(|reader| reader.choices.no_edge = Some(number))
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
        let (text, is_damaged) = decode(bytes)?;
        if is_damaged
            && let Some((number, _)) = lines(&text).find(|(_, line)| line.contains('\u{fffd}'))
        {
            return refuse(format!(
                "line {number} is not UTF-8. Save the file as that: in Excel, choose CSV UTF-8"
            ));
        }
        let (mut fit, records_goals) = if self.choices.format.is_some() || !is_json(&text) {
            (read_text(&text, &self.choices)?, false)
        } else if is_ours(&text)? {
            (read_ours(&text, Draft::new(&self.choices))?, true)
        } else {
            read_node_link(&text, Draft::new(&self.choices))?
        };
        if !records_goals {
            fit.notes.extend(lookalikes(&fit.graph));
        }
        Ok(Reading { fit, records_goals })
    }
}

/// A graph from a file. It prints as one line that says how the file was read.
#[derive(Clone, Debug)]
pub struct Reading {
    fit: Fit,
    records_goals: bool,
}

impl Reading {
    /// The graph, whose states are the file's names.
    pub fn graph(&self) -> StateGraph<String> {
        self.fit.graph.clone()
    }

    /// Any column that was passed over, and names that look alike. Show them to whoever owns the file.
    pub fn notes(&self) -> Vec<Message> {
        self.fit.notes.clone()
    }

    /// Whether the file says which states are goals, as only JSON that came from homefun does.
    pub fn records_goals(&self) -> bool {
        self.records_goals
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(self.fit.summary.clone()))
    }
}

shown!("{}": Reading);
