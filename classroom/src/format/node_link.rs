//! Node-link JSON as networkx and D3 write it.

use super::costs::COSTS;
use super::draft::{Draft, Fit, refuse};
use super::json::unreadable;
use crate::support::message::{Call, Message, message};
use homefun::text::joined;
use homefun::{Error, Result};
use petgraph::graph::NodeIndex;
use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Deserialize)]
struct File {
    directed: Option<bool>,
    /// networkx keeps our start and goals here.
    #[serde(default)]
    graph: Value,
    nodes: Vec<Node>,
    #[serde(alias = "links")]
    edges: Vec<Edge>,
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
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// The ways out, for other node-link data and for a dictionary that is mistaken for it.
pub fn advice() -> Message {
    message![
        r#"Write it as {"nodes": [{"id": "a"}, …], "edges": [{"source": "a", "target": "b"}, …]}. "#,
        "But if one of your nodes is itself called nodes, edges, links or the like, say ",
        Call::AsAdjacency
    ]
}

/// The graph, and whether the file lists its goals.
pub fn read_node_link(text: &str, mut graph: Draft) -> Result<(Fit, bool)> {
    let file: File = serde_json::from_str(text)
        .map_err(|error| Error::bad_input(message![unreadable(text, &error), ". ", advice()]))?;
    for (place, node) in file.nodes.iter().enumerate() {
        let name = node.id.as_ref().or(node.name.as_ref());
        let name = name.map_or(place.to_string(), name_of);
        if graph.named(&name)?.index() < place {
            return refuse(format!("two nodes are called {name}"));
        }
    }
    // In older D3, links give the places of nodes, and not their names.
    let mut ends = file
        .edges
        .iter()
        .flat_map(|edge| [&edge.source, &edge.target]);
    let is_text = |name: &Option<Value>| name.as_ref().is_none_or(Value::is_string);
    let has_no_id = |node: &Node| node.id.is_none() && is_text(&node.name);
    let by_place = file.nodes.iter().all(has_no_id)
        || (file.nodes.iter().all(|node| is_text(&node.id))
            && ends.any(|end| graph.find(&name_of(end)).is_none()));
    let node = |graph: &Draft, end: &Value| {
        let place = end.as_u64().map(|place| place as usize);
        let place = place.filter(|&place| by_place && place < file.nodes.len());
        let name = name_of(end.get("id").unwrap_or(end));
        let found = place.map(NodeIndex::new).or(graph.find(&name));
        found.ok_or_else(|| Error::bad_input(format!("{name} is not among the nodes")))
    };
    let mut costs = "no costs".to_owned();
    for edge in &file.edges {
        let (rest, mut cost) = (&edge.rest, None);
        if let Some((title, value)) = COSTS.iter().find_map(|&title| {
            rest.iter()
                .find(|(key, value)| key.eq_ignore_ascii_case(title) && !value.is_null())
        }) {
            // A cost that is not a number is an error, except for `time`, which may be a date.
            cost = value.as_f64();
            if cost.is_some() {
                costs = format!("costs from {title}");
            } else if !title.eq_ignore_ascii_case("time") {
                return refuse(format!("the {title} {value} is not a number"));
            }
        }
        let (from, to) = (node(&graph, &edge.source)?, node(&graph, &edge.target)?);
        let name = rest.get("move").and_then(Value::as_str);
        graph.add_edge([from, to], name, cost, file.directed == Some(false))?;
    }
    // Skip a goal or a start that is not a node: it may have been removed in networkx.
    let known = |end: &Value| {
        Some(name_of(end)).filter(|name| !end.is_null() && graph.find(name).is_some())
    };
    let (start, listed) = (known(&file.graph["start"]), file.graph["goals"].as_array());
    let goals = Vec::from_iter(listed.into_iter().flatten().filter_map(known));
    let fit = graph.finish(&format!("node-link JSON; {costs}"));
    let records_goals = listed.is_some_and(|listed| listed.len() == goals.len());
    Ok((fit.with_ends(start, &goals)?, records_goals))
}

/// A node's name from its JSON id. An array, which is how networkx writes a tuple, gives `(a, b)`.
fn name_of(id: &Value) -> String {
    match id {
        Value::String(name) => name.clone(),
        Value::Array(parts) => format!("({})", joined(parts.iter().map(name_of), ", ")),
        other => other.to_string(),
    }
}
