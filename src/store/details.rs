//! The names and costs of moves. They stand beside the graph, so a puzzle without them pays nothing.

use super::unique::Unique;
use petgraph::graph::EdgeIndex;
use std::borrow::Cow;

type Name = Cow<'static, str>;

const NO_NAME: u32 = u32::MAX;

#[derive(Default)]
pub struct Details {
    pub costs: Vec<f64>,
    names: Unique<Name>,
    name_of_edge: Vec<u32>,
}

impl Details {
    pub fn name(&self, edge: EdgeIndex) -> Option<&Name> {
        let index = *self.name_of_edge.get(edge.index())?;
        self.names.get(index as usize)
    }

    pub fn cost(&self, edge: EdgeIndex) -> Option<f64> {
        self.costs.get(edge.index()).copied()
    }

    /// The memory that the names take, counted in moves: about four for each different name.
    #[inline]
    pub fn room_for_names(&self) -> usize {
        4 * self.names.len()
    }

    /// Names the newest edge.
    pub fn add_name(&mut self, edge: EdgeIndex, name: Name) {
        let (index, _) = self.names.insert(name);
        self.name_of_edge.resize(edge.index(), NO_NAME);
        self.name_of_edge.push(index as u32);
    }

    /// Records the cost of the newest edge, or says what is wrong with it.
    #[inline]
    pub fn add_cost(&mut self, edge: EdgeIndex, cost: Option<f64>) -> Result<(), String> {
        let Some(cost) = cost else {
            if self.costs.is_empty() {
                return Ok(());
            }
            return Err("has no cost, but earlier ones do; give all a cost, or none".into());
        };
        if !cost.is_finite() || cost < 0.0 {
            return Err(format!(
                "costs {cost}, but a cost must be finite, and zero or more"
            ));
        }
        if self.costs.len() < edge.index() {
            return Err("has a cost, but earlier ones do not; give all a cost, or none".into());
        }
        self.costs.push(cost.abs()); // -0 is 0
        Ok(())
    }
}
