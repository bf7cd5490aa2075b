//! One schema for serde and for export: the node-link form that networkx and D3 load.
//!
//! Nothing loaded is trusted: the graph is rebuilt, and any saved remoteness is checked by BFS.

use crate::graph::StateGraph;
use crate::query::named::Named;
use crate::remoteness::{Remoteness, search};
use crate::store::builder::Builder;
use crate::store::unique::Unique;
use crate::support::error::{Error, Result};
use crate::support::limits::Limits;
use crate::support::state::State;
use petgraph::graph::NodeIndex;
use serde::{Deserialize, Deserializer, Serialize, de};
use std::sync::Arc;

pub(super) const FORMAT: &str = "homefun";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "S: Deserialize<'de>"))]
pub(super) struct File<S> {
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
    #[serde(
        default,
        deserialize_with = "present",
        skip_serializing_if = "Option::is_none"
    )]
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

/// Deserialises a present field as `Some`, so that a `null` state differs from a missing one.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

fn known_version<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    check_version(u64::deserialize(from)?).map_err(de::Error::custom)
}

pub(super) fn check_version(version: u64) -> Result<u64> {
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
    pub fn of(
        graph: &dyn Named,
        remoteness: Option<&[Remoteness]>,
        state: impl Fn(usize) -> Option<S>,
    ) -> Result<Self> {
        let (shape, mut ids) = (graph.shape(), Unique::default());
        for node in shape.arrows.node_indices() {
            let (_, is_new) = ids.insert(graph.label(node)?);
            if !is_new {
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
            edges: shape.arrows.edge_indices().map(edge).collect(),
        })
    }

    /// The graph, with each state made by `state` from a node's id and what was saved with it.
    pub fn into_graph<T: State>(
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
        for Node {
            id,
            state: saved,
            remoteness,
        } in self.nodes
        {
            let node = builder.add_state(state(&id, saved)?)?;
            if node.index() < ids.len() || ids.index_of(&id).is_some() {
                return Err(inconsistent(format!("node {id} repeats an earlier one")));
            }
            ids.insert(id);
            claims.push(remoteness);
        }
        let node = |id: &String| {
            ids.index_of(id)
                .map(NodeIndex::new)
                .ok_or_else(|| inconsistent(format!("{id} is not among its nodes")))
        };
        for Edge {
            source,
            target,
            name,
            cost,
        } in self.edges
        {
            builder.link(node(&source)?, node(&target)?, name.map(Into::into), cost)?;
        }
        builder.start = self.graph.start.as_ref().map(node).transpose()?;
        let (states, mut shape) = builder.finish();
        shape.set_goals(self.graph.goals.iter().map(node).collect::<Result<_>>()?);
        let mut graph = StateGraph { states, shape };
        let remoteness = search(&graph.shape.arrows, &graph.shape.goals);
        for ((id, claim), found) in ids.iter().zip(claims).zip(remoteness) {
            if let Some(claim) = claim.filter(|&claim| claim != found) {
                return Err(inconsistent(format!(
                    "it gives {id} remoteness {claim}, but its edges make that {found}"
                )));
            }
        }
        graph.states.looks.saved_labels = Some(Arc::new(ids));
        Ok(graph)
    }
}
