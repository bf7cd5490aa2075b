//! Our own JSON files, in which each state is just its label.

use super::decode::check_length;
use super::draft::{Draft, with_way_out};
use crate::support::message::Context;
use homefun::{Error, Limits, Result, SavedGraph, Solution, State, StateGraph};
use serde::Deserialize;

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
    if heading.format.is_none_or(|format| format != "homefun") {
        return Ok(false);
    }
    if let Some(version) = heading.version.and_then(|version| version.as_u64()) {
        SavedGraph::check_version(version)?;
    }
    Ok(true)
}

pub fn read_ours(text: &str, limits: Limits) -> Result<StateGraph<String>> {
    let file: SavedGraph = serde_json::from_str(text).map_err(|error| unreadable(text, &error))?;
    let graph = file.into_graph(limits, |id, _| Ok(id.to_owned()));
    graph.map_err(with_way_out)
}

/// Copies a graph that was read into `draft`, which may make its edges go both ways.
pub fn copy_into(draft: &mut Draft, saved: &StateGraph<String>) -> Result<()> {
    let shape = saved.shape();
    for node in shape.nodes() {
        draft.node_named(saved.state(node))?;
    }
    for edge in shape.arrows.edge_indices() {
        let ((from, to), name) = (shape.ends(edge), shape.name(edge));
        draft.add_edge(from, to, name.as_deref(), shape.cost(edge), false)?;
    }
    (draft.start, draft.goals) = (shape.start, shape.goals.to_vec());
    Ok(())
}

pub fn to_json<S: State>(solution: &Solution<S>) -> Result<String> {
    // Never write what could not be read back. No node or edge takes under 26 bytes.
    let check = |bytes: usize| check_length(bytes as u64).map_err(|error| error.at("the JSON"));
    let graph = solution.graph();
    check(26 * (graph.state_count() + graph.move_count()))?;
    let file = SavedGraph::<()>::of(&graph, Some(solution.by_node()), |_| None)?;
    let json = serde_json::to_string(&file).map_err(Error::bad_input)? + "\n";
    check(json.len())?;
    Ok(json)
}
