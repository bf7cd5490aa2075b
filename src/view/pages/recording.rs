//! A run of an algorithm: one drawing, and what each step changes in it.

use crate::support::text::listed;
use crate::view::drawings::arrows::Way;
use crate::view::drawings::face::{Face, LARGEST_BOARD};
use crate::view::drawings::paint::{Extras, Frame, Part, paint};
use crate::view::drawings::scene::{Detail, Scene};
use crate::view::labels::isolated;
use crate::view::picture::Picture;
use petgraph::graph::NodeIndex;
use serde::Serialize;

#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Recording {
    #[serde(flatten)]
    pub about: About,
    /// Each node at its best, whatever the drawing has room for.
    pub faces: Vec<Face>,
    /// The nodes that the table lists.
    pub table: Vec<usize>,
    pub steps: Vec<Step>,
    #[serde(skip)]
    pub first_frame: Picture,
    #[serde(skip)]
    pub last_frame: Picture,
}

impl Recording {
    /// What a node's value is after the first `step_count` steps.
    pub fn value(&self, node: usize, step_count: usize) -> &str {
        let key = Part::Value(node).to_string();
        let mut changes = self.steps[..step_count]
            .iter()
            .flat_map(|step| &step.changes);
        changes
            .rfind(|(part, _)| *part == key)
            .map_or("", |(_, value)| value)
    }
}

/// What is the same in every run of an algorithm.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub struct About {
    pub title: &'static str,
    pub code: &'static [&'static str],
    /// What the waiting states are in. Empty if there is no such thing.
    pub list: &'static str,
    /// Whether they leave it by their values, which are then shown with them.
    pub is_by_value: bool,
    /// The worksheet's headings for what a turn takes, and for what it finds.
    #[serde(skip)]
    pub headings: [&'static str; 2],
}

#[derive(Clone, Default, PartialEq, Eq, Serialize)]
pub struct Step {
    pub sentence: String,
    /// The lines of the code that it runs.
    pub lines: Vec<usize>,
    /// The list afterwards, the next to be taken first.
    pub waiting: Vec<usize>,
    pub in_hand: Option<usize>,
    /// The key of each part that changes, and its new class or text.
    pub changes: Vec<(String, String)>,
    pub ends_layer: bool,
    /// Asked before the step, of a reader who wants to predict it.
    pub question: Option<Question>,
    #[serde(skip)]
    pub taken: String,
    #[serde(skip)]
    pub found: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Question {
    pub text: String,
    pub choices: Vec<Choice>,
    /// Why any other node is wrong. It follows the node's name.
    pub otherwise: String,
}

#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Choice {
    pub node: usize,
    pub is_right: bool,
    pub reason: String,
}

/// Change `frame` as the algorithm runs, and `push` a step after each turn.
#[derive(Default)]
pub struct Recorder {
    pub frame: Frame,
    /// What looks otherwise for this step alone.
    pub lit: Frame,
    shown: Frame,
    first: Frame,
    steps: Vec<Step>,
}

impl Recorder {
    /// Before a search over the reversed graph.
    pub fn on_reversed(scene: &Scene) -> Self {
        let mut recorder = Self::default();
        for node in 0..scene.nodes.len() {
            recorder.frame.set(Part::Node(node), "unreached");
            recorder.frame.set(Part::Value(node), "?");
        }
        for &way in scene.way_of.values() {
            recorder.rest(way.turned_round());
        }
        recorder
    }

    pub fn take(&mut self, node: usize) {
        self.frame.set(Part::Node(node), "done");
        self.lit.set(Part::Node(node), "in-hand");
    }

    pub fn rest(&mut self, way: Way) {
        self.frame
            .set(Part::Arrow(way.arrow), way.at_rest("untried"));
    }

    /// Shows a move being followed. One that finds something stays marked.
    pub fn follow(&mut self, way: Option<Way>, finds: bool) {
        let Some(way) = way else { return };
        let arrow = Part::Arrow(way.arrow);
        if finds {
            self.frame.set(arrow, way.followed("found"));
        }
        self.lit
            .set(arrow, way.followed(if finds { "finds" } else { "skipped" }));
    }

    pub fn push(&mut self, mut step: Step) {
        let mut now = self.frame.clone();
        now.0.append(&mut self.lit.0);
        for (part, look) in &now.0 {
            if self.shown.0.get(part) != Some(look) {
                step.changes.push((part.to_string(), look.clone()));
            }
        }
        if self.steps.is_empty() {
            self.first = now.clone();
        }
        self.steps.push(step);
        self.shown = now;
    }

    pub fn finish(self, about: About, paint: impl Fn(&Frame, String) -> Picture) -> Recording {
        Recording {
            first_frame: paint(&self.first, format!("{}, at its start.", about.title)),
            last_frame: paint(&self.shown, format!("{}, at its end.", about.title)),
            about,
            faces: Vec::new(),
            table: Vec::new(),
            steps: self.steps,
        }
    }

    /// As `finish`, where the drawing is a graph.
    pub fn finish_on(
        self,
        scene: &Scene,
        about: About,
        table: &[NodeIndex],
        mut extras: Extras,
    ) -> Recording {
        match scene.detail {
            Detail::Dots => extras.explain("", "Blue states wait, and black ones were taken."),
            Detail::Values if !scene.is_maze => extras.explain("", "A state shows only its value."),
            _ => {}
        }
        let painted = |frame: &Frame, alt| {
            let mut extras = extras.clone();
            extras.alt = alt;
            paint(scene, frame, &extras)
        };
        Recording {
            faces: Face::of_each(&scene.looks, LARGEST_BOARD),
            table: table.iter().map(|node| node.index()).collect(),
            ..self.finish(about, painted)
        }
    }
}

/// What to call each node in a sentence.
pub fn names(scene: &Scene) -> Vec<String> {
    scene
        .faces
        .iter()
        .map(|face| isolated(&face.label))
        .collect()
}

/// The names, followed by the words that agree with them. Nothing, if there are none.
pub fn clause(names: &[String], of_one: &str, of_several: &str) -> Option<String> {
    match names.len() {
        0 => None,
        1 => Some(format!("{} {of_one}", names[0])),
        2..=12 => Some(format!("{} {of_several}", listed(names))),
        count => {
            let first = [&names[..8], &[format!("{} others", count - 8)]].concat();
            Some(format!("{} {of_several}", listed(&first)))
        }
    }
}

/// The clauses that there are, or else `otherwise`.
pub fn news(clauses: impl IntoIterator<Item = Option<String>>, otherwise: &str) -> String {
    let clauses: Vec<String> = clauses.into_iter().flatten().collect();
    if clauses.is_empty() {
        return otherwise.into();
    }
    clauses.join(". ")
}
