//! A run of an algorithm: one drawing, and what each step changes in it.

use crate::support::text::listed;
use crate::view::drawings::paint::{Extras, Frame, Part, paint};
use crate::view::drawings::scene::Scene;
use crate::view::labels::isolated;
use crate::view::picture::Picture;
use serde::Serialize;

#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Recording {
    #[serde(flatten)]
    pub about: About,
    /// The nodes that the table lists, each with its name.
    pub table: Vec<(usize, String)>,
    pub steps: Vec<Step>,
    #[serde(skip)]
    pub first_frame: Picture,
    #[serde(skip)]
    pub last_frame: Picture,
}

impl Recording {
    /// What a node's value is at the end.
    pub fn last_value(&self, node: usize) -> &str {
        let key = Part::Value(node).to_string();
        let mut changes = self.steps.iter().flat_map(|step| &step.changes);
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
    pub waiting: Vec<String>,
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
    shown: Frame,
    first: Frame,
    steps: Vec<Step>,
}

impl Recorder {
    /// With every node and every arrow of `scene` in these classes.
    pub fn on(scene: &Scene, node_class: &str, arrow_class: &str) -> Self {
        let mut recorder = Self::default();
        for node in 0..scene.nodes.len() {
            recorder.frame.set(Part::Node(node), node_class);
            recorder.frame.set(Part::Value(node), "?");
        }
        for arrow in 0..scene.arrows.len() {
            recorder.frame.set(Part::Arrow(arrow), arrow_class);
        }
        recorder
    }

    /// Records `step`, and then lets what was lit only for that step fade.
    pub fn push(&mut self, mut step: Step) {
        for (part, look) in &self.frame.0 {
            if self.shown.0.get(part) != Some(look) {
                step.changes.push((part.to_string(), look.clone()));
            }
        }
        if self.steps.is_empty() {
            self.first = self.frame.clone();
        }
        self.steps.push(step);
        self.shown = self.frame.clone();
        for look in self.frame.0.values_mut() {
            match look.as_str() {
                "in-hand" | "improved" => look.clear(),
                "finds" => *look = "found".into(),
                "skipped" => *look = "untried".into(),
                _ => {}
            }
        }
    }

    pub fn finish(
        self,
        about: About,
        table: Vec<(usize, String)>,
        paint: impl Fn(&Frame, String) -> Picture,
    ) -> Recording {
        Recording {
            first_frame: paint(&self.first, format!("{}, at its start.", about.title)),
            last_frame: paint(&self.shown, format!("{}, at its end.", about.title)),
            about,
            table,
            steps: self.steps,
        }
    }

    /// As `finish`, where the drawing is a graph.
    pub fn finish_on(
        self,
        scene: &Scene,
        about: About,
        table: Vec<(usize, String)>,
        extras: Extras,
    ) -> Recording {
        self.finish(about, table, |frame, alt| {
            paint(
                scene,
                frame,
                &Extras {
                    alt,
                    ..extras.clone()
                },
            )
        })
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
        _ => Some(format!("{} {of_several}", listed(names))),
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
