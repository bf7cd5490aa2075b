//! Node-link JSON as networkx and D3 write it.

use super::json::unreadable;
use crate::puzzle::Move;
use crate::store::builder::Builder;
use crate::support::error::{Error, Result};
use crate::support::text::joined;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct File {
    directed: Option<bool>,
    nodes: Option<Vec<Node>>,
    #[serde(alias = "links")]
    edges: Option<Vec<Edge>>,
}

#[derive(Deserialize)]
struct Node {
    id: Option<Value>,
    name: Option<Value>,
}

#[derive(Deserialize)]
struct Edge {
    source: Value,
    target: Value,
    cost: Option<Value>,
    weight: Option<Value>,
    value: Option<Value>,
}

/// Fills `graph`, and returns the layout in words.
pub fn read_node_link(text: &str, graph: &mut Builder<String>) -> Result<String> {
    let file: File = serde_json::from_str(text).map_err(|error| unreadable(text, &error))?;
    let (Some(nodes), Some(edges)) = (file.nodes, file.edges) else {
        return Err(Error::bad_input(
            "this JSON is not in the node-link format, with \"nodes\" and \"edges\" or \"links\"",
        ));
    };
    // Older D3 gives nodes no id, and its links count them.
    let mut by_place = nodes.iter().all(|node| node.id.is_none());
    for (place, node) in nodes.iter().enumerate() {
        let name = node
            .id
            .as_ref()
            .or(node.name.as_ref())
            .map_or(place.to_string(), name_of);
        if !graph.add_state(name.clone())?.is_new {
            return Err(Error::bad_input(format!("two nodes are called {name}")));
        }
    }
    by_place |= nodes
        .iter()
        .all(|node| node.id.as_ref().is_some_and(Value::is_string));
    let mut costs = "no costs".to_owned();
    for edge in edges {
        let node = |end: &Value| {
            let place = end
                .as_u64()
                .map(|place| place as usize)
                .filter(|&place| by_place && place < nodes.len());
            let name = name_of(end.get("id").unwrap_or(end));
            let missing = || {
                Error::bad_input(format!(
                    "an edge has the end {name}, which is not among the nodes"
                ))
            };
            place.or(graph.states.index_of(&name)).ok_or_else(missing)
        };
        let (from, to) = (node(&edge.source)?, node(&edge.target)?);
        let mut step = Move::to(graph.states[to].clone());
        let titled = [
            ("cost", edge.cost),
            ("weight", edge.weight),
            ("value", edge.value),
        ];
        if let Some((title, cost)) = titled
            .into_iter()
            .find_map(|(title, cost)| Some((title, cost?)))
        {
            let fault = || Error::bad_input(format!("the {title} {cost} is not a number"));
            step = step.costing(cost.as_f64().ok_or_else(fault)?);
            costs = format!("costs from {title}");
        }
        graph.add_edge(
            petgraph::graph::NodeIndex::new(from),
            step,
            file.directed == Some(false),
        )?;
    }
    Ok(format!("node-link JSON; {costs}"))
}

/// networkx writes a tuple as an array.
fn name_of(id: &Value) -> String {
    match id {
        Value::String(name) => name.clone(),
        Value::Array(parts) => format!("({})", joined(parts.iter().map(name_of), ", ")),
        other => other.to_string(),
    }
}
