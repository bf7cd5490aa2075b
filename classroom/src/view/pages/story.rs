//! The inputs for narrating a run: its events, the right answers, the drawing and the first fault.

use super::excerpt::Shown;
use super::phrases::Phrases;
use crate::view::drawings::arrows::Way;
use crate::view::drawings::face::{Face, LARGEST_BOARD};
use crate::view::drawings::scene::Scene;
use crate::view::labels::isolated;
use crate::watch::aim::Aim;
use crate::watch::judge::{Fault, Verdict};
use crate::watch::run::{Act, Run};
use crate::watch::source::with_its_blocks;
use petgraph::graph::NodeIndex;
use std::collections::BTreeSet;
use std::ops::Range;

/// A verdict, and how it is to be told.
#[derive(Default)]
pub struct Judged {
    pub verdict: Verdict,
    /// What a search found, if it stopped at a goal.
    pub found: Option<String>,
    /// What was odd about its order.
    pub remark: Option<String>,
    /// What else to know about a verdict of "Right".
    pub notes: Vec<String>,
    /// Whether the run is a user's own search, which may follow any rule.
    pub is_foreign: bool,
    pub shown: Shown,
}

pub struct Story {
    pub run: Run,
    pub aim: Aim,
    pub scene: Scene,
    pub faces: Vec<Face>,
    /// Each node's name, as a sentence has it.
    pub names: Vec<String>,
    pub judged: Judged,
    pub goals: Vec<NodeIndex>,
}

impl Story {
    pub fn new(run: Run, aim: Aim, scene: Scene) -> Self {
        let faces = Face::of_each(&scene.looks, LARGEST_BOARD);
        Self {
            names: faces.iter().map(|face| isolated(&face.label)).collect(),
            run,
            aim,
            scene,
            faces,
            judged: Judged::default(),
            goals: Vec::new(),
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.judged.verdict.fault.as_ref()
    }

    pub fn phrases(&self) -> Phrases<'_> {
        Phrases {
            aim: &self.aim,
            list: self.run.list,
            names: &self.names,
            is_whole: self.judged.shown == Shown::Whole,
        }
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

    /// The lines of the code that `events` ran, in order.
    pub fn lines_run(&self, events: Range<usize>) -> Vec<usize> {
        let lines = BTreeSet::from_iter(
            self.run.events[events]
                .iter()
                .filter_map(|event| event.line),
        );
        let blocks = lines
            .into_iter()
            .flat_map(|line| with_its_blocks(&self.run.code, line));
        BTreeSet::from_iter(blocks).into_iter().collect()
    }

    /// The line that a run's last step points at, if it is known.
    pub fn last_line_that_takes(&self) -> Vec<usize> {
        let last_take = self.run.events.iter().rfind(|event| event.act == Act::Take);
        Vec::from_iter(last_take.and_then(|event| event.line))
    }
}
