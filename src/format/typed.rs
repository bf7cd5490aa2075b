//! serde's traits, which save each state's own value beside its label.

use super::schema::File;
use crate::graph::StateGraph;
use crate::remoteness::Remoteness;
use crate::solution::Solution;
use crate::support::error::Error;
use crate::support::limits::Limits;
use crate::support::state::State;
use serde::de::{self, DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

fn write<S: State + Serialize, W: Serializer>(
    graph: &StateGraph<S>,
    remoteness: Option<&[Remoteness]>,
    to: W,
) -> Result<W::Ok, W::Error> {
    File::of(graph, remoteness, |n| Some(&graph.states.values[n]))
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
                Error::bad_input(format!(
                    "node {id} has only a label; load the states as strings"
                ))
            };
            S::deserialize(id.into_deserializer()).map_err(no_state)
        };
        // No state limit: the data is in memory already, and whatever was saved must load.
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
        match value.as_u64().map(u32::try_from) {
            Some(Ok(moves)) => Ok(Self::Finite(moves)),
            _ if value == "inf" => Ok(Self::Infinite),
            _ => Err(de::Error::custom(
                "a remoteness must be a whole number or \"inf\"",
            )),
        }
    }
}
