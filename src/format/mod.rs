//! Graphs into files and out of them.

mod columns;
mod csv;
mod decode;
mod dot;
mod doubts;
mod edge_list;
mod fields;
mod json;
mod schema;
mod typed;

pub use decode::{MAX_FILE_BYTES, read_input};
pub(crate) use decode::{decode, lines};

use crate::{Error, Limits, StateGraph, support::error::Result};

/// Reads an edge list, or JSON that homefun wrote, into a graph whose states are its names.
///
/// ```
/// use homefun::*;
/// let (graph, notes) = GraphReader::new().read("a b 2\nb c 0.5\n")?;
/// let cheapest = graph.with_goals(&[graph.find("c")?])?.cheapest_to_goals()?;
/// assert_eq!(cheapest.table().to_string(), "c: 0\nb: 0.5\na: 2.5\n");
/// assert!(notes.is_empty());
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct GraphReader {
    undirected: bool,
    limits: Limits,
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

    /// The graph in a file's `contents`, and a note on each thing that had to be guessed or
    /// passed over. Show the notes to whoever owns the file.
    pub fn read(self, contents: impl AsRef<[u8]>) -> Result<(StateGraph<String>, Vec<String>)> {
        self.read_bytes(contents.as_ref())
    }

    /// Whether `contents` would be read as JSON, which records its goals, and not as an edge list, which cannot.
    pub fn is_json(contents: impl AsRef<[u8]>) -> bool {
        decode(contents.as_ref(), &mut Vec::new()).is_ok_and(|text| json::is_json(&text))
    }

    fn read_bytes(self, bytes: &[u8]) -> Result<(StateGraph<String>, Vec<String>)> {
        let mut notes = Vec::new();
        let text = decode(bytes, &mut notes)?;
        if let Some(format) = foreign_format(&text) {
            let advice = "save it as an edge list, with `from to` and perhaps a cost on each line";
            return Err(Error::bad_input(format!(
                "this is {format}, which is not read; {advice}"
            )));
        }
        let graph = if json::is_json(&text) {
            json::read(&text, self)?
        } else {
            edge_list::read(&text, self, &mut notes)?
        };
        Ok((
            graph,
            notes
                .into_iter()
                .map(crate::support::text::printable)
                .collect(),
        ))
    }
}

/// The numbered lines that say something: no empty rows, comments, code fences or Excel's `sep=;`.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines(text).filter(|(_, line)| {
        let is_empty = line
            .chars()
            .all(|c| c.is_whitespace() || ",;\"".contains(c));
        let is_aside = ["#", "```"]
            .iter()
            .any(|mark| line.trim_start().starts_with(mark));
        !(is_empty || is_aside || line.len() == 5 && line.starts_with("sep="))
    })
}

/// Formats that could pass for an edge list, and give a wrong graph.
fn foreign_format(text: &str) -> Option<&'static str> {
    let opening = rows(text).map(|(_, line)| line.trim()).take(1000);
    let is_dimacs_problem = |line: &str| match line.split_whitespace().take(5).collect::<Vec<_>>()[..]
    {
        ["p", kind, nodes, edges] => {
            kind.parse::<f64>().is_err() && [nodes, edges].iter().all(|n| n.parse::<u64>().is_ok())
        }
        _ => false,
    };
    if opening.clone().any(is_dimacs_problem) {
        return Some("DIMACS");
    }
    let mut in_comment = false;
    let code = opening.filter(|line| {
        let was_in_comment = in_comment || line.starts_with("/*");
        in_comment = was_in_comment && !line.contains("*/");
        !was_in_comment && !line.starts_with("//")
    });
    let start = crate::support::text::joined(
        code.take(3)
            .map(|line| crate::support::text::shortened(line, 300)),
        "\n",
    )
    .to_lowercase();
    let first_word = start
        .split(|c: char| c.is_whitespace() || "{[".contains(c))
        .next()?;
    let opens_block = start
        .match_indices('{')
        .any(|(at, _)| !start[at + 1..].starts_with(['\'', '}']));
    Some(match first_word {
        "" if start.starts_with('[')
            && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok() =>
        {
            "a JSON list"
        }
        "%%matrixmarket" => "Matrix Market",
        "*vertices" | "*network" => "Pajek",
        "digraph" | "graph" | "strict" if opens_block => "DOT",
        "graph" | "creator" if start.contains('[') && !start.contains(']') => "GML",
        "<?xml" | "<!doctype" | "<!--" | "<graphml" | "<graphml>" | "<gexf" => {
            "GraphML or other XML"
        }
        _ => return None,
    })
}
