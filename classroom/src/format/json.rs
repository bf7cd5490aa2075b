//! Our own JSON files, in which each state is just its label.

use super::decode::check_length;
use super::draft::{Draft, Fit, with_way_out};
use crate::support::message::Context;
use homefun::{Error, Result, SavedGraph, Solution, State};
use serde::Deserialize;

/// Whether the text looks like node-link JSON. Its keys tell it from a dictionary of lists.
pub fn is_json(text: &str) -> bool {
    let keys = ["\"format\"", "\"nodes\"", "\"edges\"", "\"links\""];
    let has_key = keys.iter().any(|key| text.contains(key));
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    has_key && marks.next() == Some('{') && marks.next() == Some('"')
}

pub fn unreadable(text: &str, error: &serde_json::Error) -> Error {
    let line = text
        .split('\n')
        .nth(error.line().saturating_sub(1))
        .unwrap_or_default();
    let rest = line
        .get(error.column().saturating_sub(1)..)
        .unwrap_or_default();
    if let Some(word) = ["NaN", "Infinity"]
        .iter()
        .find(|&word| rest.starts_with(word))
    {
        return Error::bad_input(format!(
            "line {}: JSON has no {word}, though Python writes it; leave that value or that edge out",
            error.line()
        ));
    } else if error.is_eof() || text.trim_end().ends_with(['.', 'e', '-', '+']) {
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

/// Checks the saved graph as it is, and then copies it into `draft`, which may make it undirected.
pub fn read_ours(text: &str, mut draft: Draft) -> Result<Fit> {
    let file: SavedGraph = serde_json::from_str(text).map_err(|error| unreadable(text, &error))?;
    let saved = file
        .into_graph(draft.choices.limits, |id, _| Ok(id.to_owned()))
        .map_err(with_way_out)?;
    let shape = saved.shape();
    for node in shape.nodes() {
        draft.named(saved.state(node))?;
    }
    for edge in shape.arrows.edge_indices() {
        let ((from, to), name) = (shape.ends(edge), shape.name(edge));
        draft.add_edge([from, to], name.as_deref(), shape.cost(edge), false)?;
    }
    let layout = format!("homefun's JSON; {}", draft.costs_in_words());
    draft
        .finish(&layout)
        .with_ends(saved.start(), &saved.goals())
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
