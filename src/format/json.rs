//! JSON files, in which each state is just its label.

use super::schema::{FORMAT, File, check_version};
use super::{GraphReader, decode::check_length};
use crate::query::named::Named;
use crate::store::builder::Builder;

use crate::{Error, Remoteness, Solution, State, StateGraph, support::error::Result};
use serde::{Deserialize, de::IgnoredAny};

pub(super) fn is_json(text: &str) -> bool {
    let mut marks = super::rows(text)
        .flat_map(|(_, line)| line.chars())
        .filter(|c| !c.is_whitespace());
    marks.next() == Some('{') && matches!(marks.next(), None | Some('"' | '}'))
}

pub(super) fn read(text: &str, options: GraphReader) -> Result<StateGraph<String>> {
    #[derive(Deserialize)]
    struct Heading {
        format: Option<String>,
        version: Option<u64>,
    }
    let unreadable = |error: serde_json::Error| {
        let fault = if error.is_eof() || text.trim_end().ends_with(['.', 'e', '-', '+']) {
            "the JSON is cut short"
        } else {
            "the JSON is not as homefun writes it"
        };
        Error::bad_input(format!("{fault}: {error}"))
    };
    // The version comes first: the rest of a newer file may be laid out in any way.
    match serde_json::from_str(text).map_err(unreadable)? {
        Heading {
            format: Some(format),
            version: Some(version),
        } if format == FORMAT => check_version(version)?,
        _ => {
            return Err(Error::bad_input(
                "this JSON has no homefun format and version; only what export wrote is read",
            ));
        }
    };
    let file: File<IgnoredAny> = serde_json::from_str(text).map_err(unreadable)?;
    let graph = file.into_graph(options.limits, |id, _| Ok(id.to_owned()))?;
    if !options.undirected {
        return Ok(graph);
    }
    let mut both_ways = Builder::new(options.limits);
    both_ways.add_starts(graph.states())?;
    for edge in graph.shape.arrows.as_ref().edge_indices() {
        both_ways.add_edge(graph.shape.ends(edge).0, graph.move_along(edge), true)?;
    }
    both_ways.start = graph.shape.start;
    both_ways.goals = graph.shape.goals;
    let (states, shape) = both_ways.finish();
    Ok(StateGraph { states, shape })
}

impl<S: State> Solution<S> {
    /// The solved graph as node-link JSON, with each state as its label. [`GraphReader`] reads
    /// it back. To keep the states' own type as well, use serde on the solution.
    pub fn to_json(&self) -> Result<String> {
        to_json(&self.graph, &self.remoteness)
    }
}

fn to_json(graph: &dyn Named, remoteness: &[Remoteness]) -> Result<String> {
    // Never write what could not be read back. No node or edge takes under 26 bytes.
    let check = |bytes| check_length(bytes).map_err(|error| error.at("the JSON"));
    check(26 * (remoteness.len() + graph.shape().arrows.as_ref().edge_count()))?;
    let file = File::<()>::of(graph, Some(remoteness), |_| None)?;
    let json =
        serde_json::to_string(&file).map_err(|error| Error::bad_input(error.to_string()))? + "\n";
    check(json.len()).map(|()| json)
}
