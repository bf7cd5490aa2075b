//! A run of an algorithm: one drawing, and what each step changes in it.

use crate::support::text::listed;
use crate::view::drawings::arrows::Way;
use crate::view::drawings::face::{Face, LARGEST_BOARD};
use crate::view::drawings::matrix::Matrix;
use crate::view::drawings::paint::{Extras, Frame, Part, paint};
use crate::view::drawings::scene::{Detail, Scene};
use crate::view::labels::isolated;
use crate::view::picture::Picture;
use petgraph::graph::NodeIndex;
use serde::Serialize;

#[derive(Clone, PartialEq, Serialize)]
pub struct Recording {
    #[serde(flatten)]
    pub about: About,
    /// Each node at its best, whatever the drawing has room for.
    pub faces: Vec<Face>,
    /// The nodes that the table lists.
    pub table: Vec<usize>,
    pub steps: Vec<Step>,
    #[serde(skip)]
    pub stage: Stage,
}

// Its only floats are places, which are finite.
impl Eq for Recording {}

/// What the frames are painted on.
#[derive(Clone, PartialEq)]
pub enum Stage {
    Graph(Box<Scene>, Extras),
    Matrix(Matrix),
}

impl Recording {
    /// How everything looks after `step`.
    pub fn frame(&self, step: usize) -> Frame {
        let changes = self.steps[..=step].iter().flat_map(|step| &step.changes);
        Frame(changes.cloned().collect())
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn picture(&self, step: usize) -> Picture {
        let alt = match step {
            0 => format!("{}, at its start.", self.about.title),
            _ if step == self.last_step() => format!("{}, at its end.", self.about.title),
            _ => format!("{}, after step {step}.", self.about.title),
        };
        match &self.stage {
            Stage::Matrix(matrix) => matrix.paint(&self.frame(step), alt),
            Stage::Graph(scene, extras) => paint(
                scene,
                &self.frame(step),
                &Extras {
                    alt,
                    ..extras.clone()
                },
            ),
        }
    }

    /// With its names, which a screen may lack room for, and no legend for what only a step lights.
    pub fn for_paper(&self) -> Self {
        let mut recording = self.clone();
        if let Stage::Graph(scene, extras) = &mut recording.stage {
            **scene = scene.for_paper();
            extras
                .legend
                .retain(|(class, _)| class.starts_with("untried"));
        }
        recording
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
    pub changes: Vec<(Part, String)>,
    /// The same, from the last step to the moment at which the question is asked.
    pub asking: Vec<(Part, String)>,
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
    asking: Vec<(Part, String)>,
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
        self.asking = self.changes();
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

    fn changes(&self) -> Vec<(Part, String)> {
        let mut changes = Vec::new();
        for (part, look) in &self.frame.0 {
            let look = self.lit.0.get(part).unwrap_or(look);
            if self.shown.0.get(part) != Some(look) {
                changes.push((*part, look.clone()));
            }
        }
        changes
    }

    pub fn push(&mut self, mut step: Step) {
        (step.changes, step.asking) = (self.changes(), std::mem::take(&mut self.asking));
        self.shown.0.extend(step.changes.clone());
        self.lit.0.clear();
        self.steps.push(step);
    }

    pub fn finish(self, about: About, stage: Stage) -> Recording {
        Recording {
            about,
            faces: Vec::new(),
            table: Vec::new(),
            steps: self.steps,
            stage,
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
        Recording {
            faces: Face::of_each(&scene.looks, LARGEST_BOARD),
            table: table.iter().map(|node| node.index()).collect(),
            ..self.finish(about, Stage::Graph(Box::new(scene.clone()), extras))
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
