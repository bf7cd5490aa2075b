//! Saving and loading through serde, in the node-link form that networkx and D3 read too.
//!
//! Nothing loaded is trusted: the graph is built again, and any saved remoteness is checked.

use crate::support::unique::Unique;
use crate::{Error, GraphBuilder, Limits, Remoteness, Result, Solution, State, StateGraph};
use petgraph::graph::NodeIndex;
use serde::de::{self, DeserializeOwned, IgnoredAny, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

const FORMAT: &str = "homefun";
const VERSION: u64 = 1;

/// The form in which a [`StateGraph`] or a [`Solution`] is saved. Use serde on those to keep the
/// states' own type, and on this to choose what is kept of them.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "S: Deserialize<'de>"))]
pub struct SavedGraph<S = IgnoredAny> {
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
    #[serde(default = "Option::default", deserialize_with = "present")]
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<S>,
    #[serde(default, deserialize_with = "present")]
    #[serde(skip_serializing_if = "Option::is_none")]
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

/// Reads a field that is there as `Some`, so that a `null` state differs from a missing one.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

fn known_version<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    SavedGraph::check_version(u64::deserialize(from)?).map_err(de::Error::custom)
}

fn inconsistent(fault: String) -> Error {
    Error::bad_input(format!("the file is inconsistent: {fault}"))
}

impl SavedGraph {
    /// Refuses a version of the format that this release cannot read.
    pub fn check_version(version: u64) -> Result<u64> {
        match version {
            VERSION => Ok(version),
            0 => Err(Error::bad_input("there is no format version 0")),
            _ => Err(Error::bad_input(format!(
                "format version {version} is newer than this homefun, which reads {VERSION}; upgrade it"
            ))),
        }
    }
}

impl<Kept> SavedGraph<Kept> {
    /// `graph`, with any `remoteness` by node. `keep` says what is saved of a state beside its label.
    pub fn of<'a, S: State>(
        graph: &'a StateGraph<S>,
        remoteness: Option<&[Remoteness]>,
        keep: impl Fn(&'a S) -> Option<Kept>,
    ) -> Result<Self> {
        let (shape, mut ids, mut nodes) = (graph.shape(), Unique::default(), Vec::new());
        for node in shape.nodes() {
            let id = graph.looks.label(graph.state(node))?;
            let (_, is_new) = ids.insert(id.clone());
            if !is_new {
                let fault = format!("two states are labelled {id}; a file needs different labels");
                return Err(Error::bad_input(fault));
            }
            nodes.push(Node {
                id,
                state: keep(graph.state(node)),
                remoteness: remoteness.map(|all| all[node.index()]),
            });
        }
        let id = |node: NodeIndex| ids[node.index()].clone();
        let mut edges = Vec::new();
        for edge in shape.arrows.edge_indices() {
            let (from, to) = shape.ends(edge);
            edges.push(Edge {
                source: id(from),
                target: id(to),
                name: shape.name(edge).map(String::from),
                cost: shape.cost(edge),
            });
        }
        Ok(Self {
            format: FORMAT.into(),
            version: VERSION,
            directed: true,
            multigraph: true,
            graph: Ends {
                start: shape.start.map(id),
                goals: shape.goals.iter().copied().map(id).collect(),
            },
            nodes,
            edges,
        })
    }

    /// The graph, in which `state` makes each state from its label and what was kept beside that.
    pub fn into_graph<S: State>(
        self,
        limits: Limits,
        state: impl Fn(&str, Option<Kept>) -> Result<S>,
    ) -> Result<StateGraph<S>> {
        if self.format != FORMAT || !self.directed {
            let fault = "its format must be \"homefun\", and it must be directed";
            return Err(inconsistent(fault.into()));
        }
        let mut builder = GraphBuilder::new(limits);
        let (mut ids, mut claims) = (Unique::default(), Vec::new());
        for saved in self.nodes {
            let id = saved.id;
            let node = builder.add_state(state(&id, saved.state)?)?;
            if node.index() < ids.len() || ids.index_of(&id).is_some() {
                return Err(inconsistent(format!("node {id} repeats an earlier one")));
            }
            ids.insert(id);
            claims.push(saved.remoteness);
        }
        let node = |id: &String| match ids.index_of(id) {
            Some(index) => Ok(NodeIndex::new(index)),
            None => Err(inconsistent(format!("{id} is not among its nodes"))),
        };
        for edge in self.edges {
            let (from, to) = (node(&edge.source)?, node(&edge.target)?);
            builder.add_move(from, to, edge.name.map(Into::into), edge.cost)?;
        }
        let mut graph = builder.finish();
        graph.shape.start = self.graph.start.as_ref().map(node).transpose()?;
        let goals = self.graph.goals.iter().map(node).collect::<Result<_>>()?;
        graph.shape = graph.shape.with_goals(goals);
        for (index, &found) in graph.solve().by_node().iter().enumerate() {
            let id = &ids[index];
            if let Some(claim) = claims[index].filter(|&claim| claim != found) {
                let fault =
                    format!("it gives {id} remoteness {claim}, but its edges make that {found}");
                return Err(inconsistent(fault));
            }
            graph.looks.keep_label(&graph.states[index], id);
        }
        Ok(graph)
    }
}

impl<S: State + Serialize> Serialize for StateGraph<S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let saved = SavedGraph::of(self, None, Some);
        saved.map_err(ser::Error::custom)?.serialize(to)
    }
}

impl<S: State + Serialize> Serialize for Solution<S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let saved = SavedGraph::of(&self.graph, Some(self.by_node()), Some);
        saved.map_err(ser::Error::custom)?.serialize(to)
    }
}

impl<'de, S: State + DeserializeOwned> Deserialize<'de> for StateGraph<S> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let state = |id: &str, saved: Option<S>| match saved {
            Some(state) => Ok(state),
            None => S::deserialize(id.into_deserializer()).map_err(|_: de::value::Error| {
                Error::bad_input(format!(
                    "node {id} has only a label; load the states as strings"
                ))
            }),
        };
        // The data is in memory already, and whatever was saved must load.
        let graph = SavedGraph::deserialize(from)?.into_graph(Limits::states(usize::MAX), state);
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
        const FAULT: &str = "a remoteness must be a whole number or \"inf\"";
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Number(u32),
            Word(String),
            Other(IgnoredAny),
        }
        match Written::deserialize(from)? {
            Written::Number(moves) => Ok(Self::Finite(moves)),
            Written::Word(word) if word == "inf" => Ok(Self::Infinite),
            _ => Err(de::Error::custom(FAULT)),
        }
    }
}
