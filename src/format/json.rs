//! Our own JSON files, in which each state is just its label.

use super::decode::check_length;
use super::draft::{Draft, with_way_out};
use super::schema::{FORMAT, File, check_version};
use crate::graph::StateGraph;
use crate::query::named::Named;
use crate::remoteness::Remoteness;
use crate::support::error::{Error, Result};
use crate::support::limits::Limits;
use serde::Deserialize;
use serde::de::IgnoredAny;

/// Whether the text looks like node-link JSON. Its keys tell it from a dictionary of lists.
pub fn is_json(text: &str) -> bool {
    let keys = ["\"format\"", "\"nodes\"", "\"edges\"", "\"links\""];
    let has_key = keys.iter().any(|key| text.contains(key));
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    has_key && marks.next() == Some('{') && marks.next() == Some('"')
}

pub fn unreadable(text: &str, error: &serde_json::Error) -> Error {
    if error.is_eof() || text.trim_end().ends_with(['.', 'e', '-', '+']) {
        return Error::bad_input(format!("the JSON is cut short: {error}"));
    }
    Error::bad_input(format!(
        "the JSON is not a graph in the node-link format: {error}"
    ))
}

/// Whether homefun wrote this JSON. An unknown version fails here, as its layout may differ.
pub fn is_ours(text: &str) -> Result<bool> {
    #[derive(Deserialize)]
    struct Heading {
        format: Option<serde_json::Value>,
        version: Option<serde_json::Value>,
    }
    let heading: Heading = serde_json::from_str(text).map_err(|error| unreadable(text, &error))?;
    if heading.format.is_none_or(|format| format != FORMAT) {
        return Ok(false);
    }
    if let Some(version) = heading.version.and_then(|version| version.as_u64()) {
        check_version(version)?;
    }
    Ok(true)
}

pub fn read_ours(text: &str, limits: Limits) -> Result<StateGraph<String>> {
    let file: File<IgnoredAny> =
        serde_json::from_str(text).map_err(|error| unreadable(text, &error))?;
    let graph = file.into_graph(limits, |id, _| Ok(id.to_owned()));
    graph.map_err(with_way_out)
}

/// Copies a graph that was read into `draft`, which may make its edges go both ways.
pub fn copy_into(draft: &mut Draft, saved: &StateGraph<String>) -> Result<()> {
    let shape = &saved.shape;
    for name in saved.states.values.iter() {
        draft.node_named(name)?;
    }
    for edge in shape.arrows.edge_indices() {
        let ((from, to), name) = (shape.ends(edge), shape.details.name(edge));
        draft.add_edge(
            from,
            to,
            name.map(|name| &**name),
            shape.details.cost(edge),
            false,
        )?;
    }
    draft.built.start = shape.start;
    draft.built.goals = shape.goals.clone();
    Ok(())
}

pub fn to_json(graph: &dyn Named, remoteness: &[Remoteness]) -> Result<String> {
    // Never write what could not be read back. No node or edge takes under 26 bytes.
    let check = |bytes: usize| check_length(bytes as u64).map_err(|error| error.at("the JSON"));
    check(26 * (remoteness.len() + graph.shape().arrows.edge_count()))?;
    let file = File::<()>::of(graph, Some(remoteness), |_| None)?;
    let json =
        serde_json::to_string(&file).map_err(|error| Error::bad_input(error.to_string()))? + "\n";
    check(json.len())?;
    Ok(json)
}
