//! The inputs for narrating a run: its events, the right answers, the drawing and the first fault.

use super::phrases::Phrases;
use crate::view::drawings::arrows::Way;
use crate::view::drawings::scene::Scene;
use crate::watch::aim::Aim;
use crate::watch::judge::Fault;
use crate::watch::run::{List, Run};
use petgraph::graph::NodeIndex;

#[derive(Clone, Copy)]
pub struct Story<'a> {
    pub run: &'a Run,
    pub aim: &'a Aim,
    pub scene: &'a Scene,
    pub phrases: &'a Phrases<'a>,
    pub fault: Option<&'a Fault>,
    pub goals: &'a [NodeIndex],
    pub is_foreign: bool,
}

impl Story<'_> {
    pub fn is_worklist(&self) -> bool {
        self.run.list == List::Worklist
    }

    /// The arrow that the search follows from one node to another, if there is one and it is drawn.
    pub fn way(&self, from: usize, to: usize) -> Option<Way> {
        let way = self.scene.way_of.get(&self.aim.hop(from, to)?.edge)?;
        Some(self.as_searched(*way))
    }

    pub fn as_searched(&self, way: Way) -> Way {
        if self.aim.is_forward {
            way
        } else {
            way.turned_round()
        }
    }
}
