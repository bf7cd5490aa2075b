//! One schema for serde and for export: the node-link form that networkx and D3 load.
//!
//! Nothing loaded is trusted. The graph is built again, and any remoteness is searched for again.

use super::{GraphReader, decode::check_length};
use crate::graph::{Builder, Named, Unique};
use crate::{Error, Limits, Move, Remoteness, Solution, State, StateGraph, error::Result};
use petgraph::graph::NodeIndex;
use serde::de::{self, DeserializeOwned, IgnoredAny, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use std::sync::Arc;

const FORMAT: &str = "homefun";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "S: Deserialize<'de>"))]
struct File<S> {
    format: String,
    #[serde(deserialize_with = "known_version")]
    version: u64,
    directed: bool,
    multigraph: bool,
    graph: Ends,
    nodes: Vec<Node<S>>,
    edges: Vec<Edge>,
}

#[derive(Serialize, Deserialize)]
struct Ends {
    start: Option<String>,
    goals: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "S: Deserialize<'de>"))]
struct Node<S> {
    id: String,
    #[serde(
        default = "Option::default",
        deserialize_with = "present",
        skip_serializing_if = "Option::is_none"
    )]
    state: Option<S>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    remoteness: Option<Remoteness>,
}

#[derive(Serialize, Deserialize)]
struct Edge {
    source: String,
    target: String,
    #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cost: Option<f64>,
}

/// Tells a state that is itself `null` from one that is left out.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

fn known_version<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    check_version(u64::deserialize(from)?).map_err(de::Error::custom)
}

fn check_version(version: u64) -> Result<u64> {
    let fault = match version {
        VERSION => return Ok(version),
        0 => "there is no format version 0".into(),
        _ => format!(
            "format version {version} is newer than this homefun, which reads {VERSION}; upgrade it"
        ),
    };
    Err(Error::bad_input(fault))
}

impl<S> File<S> {
    fn of(
        graph: &dyn Named,
        remoteness: Option<&[Remoteness]>,
        state: impl Fn(usize) -> Option<S>,
    ) -> Result<Self> {
        let (shape, mut ids) = (graph.shape(), Unique::default());
        for node in shape.arrows().node_indices() {
            if !ids.insert(graph.exact_name(node)) {
                return Err(Error::bad_input(format!(
                    "two states are labelled {}; a file needs different labels",
                    graph.name(node)
                )));
            }
        }
        let id = |node: NodeIndex| ids[node.index()].clone();
        let node = |n: usize| Node {
            id: ids[n].clone(),
            state: state(n),
            remoteness: remoteness.map(|all| all[n]),
        };
        let edge = |edge| {
            let ((from, to), details) = (shape.ends(edge), &shape.details);
            Edge {
                source: id(from),
                target: id(to),
                name: details.name(edge).map(|n| n.to_string()),
                cost: details.cost(edge),
            }
        };
        Ok(Self {
            format: FORMAT.into(),
            version: VERSION,
            directed: true,
            multigraph: true,
            graph: Ends {
                start: shape.start.map(id),
                goals: shape.goals.iter().copied().map(id).collect(),
            },
            nodes: (0..ids.len()).map(node).collect(),
            edges: shape.arrows().edge_indices().map(edge).collect(),
        })
    }

    /// The graph, with each state made by `state` from a node's id and what was saved with it.
    fn into_graph<T: State>(
        self,
        limits: Limits,
        state: impl Fn(&str, Option<S>) -> Result<T>,
    ) -> Result<StateGraph<T>> {
        let inconsistent =
            |fault: String| Error::bad_input(format!("the file is inconsistent: {fault}"));
        if self.format != FORMAT || !self.directed {
            return Err(inconsistent(format!(
                "its format must be \"{FORMAT}\", and it must be directed"
            )));
        }
        let (mut builder, mut ids, mut claims) =
            (Builder::new(limits), Unique::default(), Vec::new());
        for Node { id, state: saved, remoteness } in self.nodes {
            if builder.add_state(state(&id, saved)?)?.index() < ids.len() || ids.contains(&id) {
                return Err(inconsistent(format!("node {id} repeats an earlier one")));
            }
            ids.insert(id);
            claims.push(remoteness);
        }
        let node = |id: &String| {
            ids.get_index_of(id)
                .map(NodeIndex::new)
                .ok_or_else(|| inconsistent(format!("{id} is not among its nodes")))
        };
        for Edge { source, target, name, cost } in self.edges {
            let target = builder.states[node(&target)?.index()].clone();
            builder.add_move(node(&source)?, Move { target, name: name.map(Into::into), cost })?;
        }
        let goals =
            self.graph.goals.iter().map(node).collect::<Result<std::collections::BTreeSet<_>>>()?;
        let mut graph =
            builder.finish(self.graph.start.as_ref().map(node).transpose()?, Vec::from_iter(goals));
        for ((id, claim), found) in ids.iter().zip(claims).zip(graph.shape.remoteness()) {
            if let Some(claim) = claim.filter(|&claim| claim != found) {
                return Err(inconsistent(format!(
                    "it gives {id} remoteness {claim}, but its edges make that {found}"
                )));
            }
        }
        graph.label = Arc::new(move |node, _| ids[node.index()].clone());
        Ok(graph)
    }
}

pub(super) fn is_json(text: &str) -> bool {
    let mut marks =
        super::rows(text).flat_map(|(_, line)| line.chars()).filter(|c| !c.is_whitespace());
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
        Heading { format: Some(format), version: Some(version) } if format == FORMAT => {
            check_version(version)?
        }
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
    both_ways.add_states(graph.states.iter().cloned())?;
    for edge in graph.shape.arrows().edge_indices() {
        both_ways.add_edge(graph.shape.ends(edge).0, graph.move_along(edge), true)?;
    }
    Ok(both_ways.finish(graph.shape.start, graph.shape.goals))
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
    check(26 * (remoteness.len() + graph.shape().arrows().edge_count()))?;
    let file = File::<()>::of(graph, Some(remoteness), |_| None)?;
    let json =
        serde_json::to_string(&file).map_err(|error| Error::bad_input(error.to_string()))? + "\n";
    check(json.len()).map(|()| json)
}

fn write<S: State + Serialize, W: Serializer>(
    graph: &StateGraph<S>,
    remoteness: Option<&[Remoteness]>,
    to: W,
) -> Result<W::Ok, W::Error> {
    File::of(graph, remoteness, |n| Some(&graph.states[n]))
        .map_err(ser::Error::custom)?
        .serialize(to)
}

impl<S: State + Serialize> Serialize for StateGraph<S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        write(self, None, to)
    }
}

impl<S: State + Serialize> Serialize for Solution<S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        write(&self.graph, Some(&self.remoteness), to)
    }
}

impl<'de, S: State + DeserializeOwned> Deserialize<'de> for StateGraph<S> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let from_id = |id: &str| {
            let no_state = |_: de::value::Error| {
                Error::bad_input(format!("node {id} has only a label; load the states as strings"))
            };
            S::deserialize(id.into_deserializer()).map_err(no_state)
        };
        // The data is in memory already, and whatever was saved must load.
        let limits = Limits::states(usize::MAX);
        let graph = File::deserialize(from)?
            .into_graph(limits, |id, saved| saved.map_or_else(|| from_id(id), Ok));
        graph.map_err(de::Error::custom)
    }
}

impl<'de, S: State + DeserializeOwned> Deserialize<'de> for Solution<S> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        StateGraph::deserialize(from).map(|graph| graph.solve())
    }
}

/// A number, or the string `"inf"`. Not `null`, which JavaScript would take for 0.
impl Serialize for Remoteness {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        match self {
            Self::Finite(moves) => to.serialize_u32(*moves),
            Self::Infinite => to.serialize_str("inf"),
        }
    }
}

impl<'de> Deserialize<'de> for Remoteness {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(from)?;
        let finite = value.as_u64().and_then(|moves| moves.try_into().ok()).map(Self::Finite);
        let remoteness = finite.or((value == "inf").then_some(Self::Infinite));
        remoteness
            .ok_or_else(|| de::Error::custom("a remoteness must be a whole number or \"inf\""))
    }
}
