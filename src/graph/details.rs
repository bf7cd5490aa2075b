//! The names and costs of moves. They stand beside the graph, so a puzzle without them pays nothing.

use super::Unique;
use petgraph::graph::EdgeIndex;
use std::borrow::Cow;

#[derive(Default)]
pub(crate) struct Details {
    pub costs: Vec<f64>,
    names: Unique<Cow<'static, str>>,
    name_of_edge: Vec<u32>,
}

impl Details {
    pub fn name(&self, edge: EdgeIndex) -> Option<&Cow<'static, str>> {
        self.names
            .get_index(*self.name_of_edge.get(edge.index())? as usize)
    }

    pub fn cost(&self, edge: EdgeIndex) -> Option<f64> {
        self.costs.get(edge.index()).copied()
    }

    /// The memory that the names take, counted in moves: about four for each different name.
    #[inline]
    pub fn room_for_names(&self) -> usize {
        4 * self.names.len()
    }

    /// Records the newest edge, or says what is wrong with its cost.
    #[inline]
    pub fn add(
        &mut self,
        edge: EdgeIndex,
        name: Option<Cow<'static, str>>,
        cost: Option<f64>,
    ) -> Result<(), String> {
        match cost {
            None if self.costs.is_empty() => {}
            None => return Err("has no cost, but earlier ones do; give all a cost, or none".into()),
            Some(cost) if !(cost.is_finite() && cost >= 0.0) => {
                return Err(format!(
                    "costs {cost}, but a cost must be finite, and zero or more"
                ));
            }
            Some(_) if self.costs.len() < edge.index() => {
                return Err("has a cost, but earlier ones do not; give all a cost, or none".into());
            }
            Some(cost) => self.costs.push(cost.abs()), // -0 is 0
        }
        if let Some(name) = name {
            self.name_of_edge.resize(edge.index(), u32::MAX);
            self.name_of_edge
                .push(self.names.insert_full(name).0 as u32);
        }
        Ok(())
    }
}
