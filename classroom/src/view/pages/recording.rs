//! A run of an algorithm: one drawing, and what each step changes in it.

use crate::view::drawings::face::Face;
use crate::view::drawings::matrix::Matrix;
use crate::view::drawings::paint::{Extras, Frame, Part, paint};
use crate::view::drawings::scene::Scene;
use crate::view::picture::Picture;
use crate::watch::judge::Fault;
use serde::Serialize;
use std::sync::{Arc, LazyLock};

type Later<T> = Arc<LazyLock<T, Box<dyn FnOnce() -> T + Send>>>;

#[derive(Clone, Serialize)]
pub struct Recording {
    pub title: String,
    pub code: Vec<String>,
    /// The name of what holds the waiting states, such as "queue". Empty if the algorithm has none.
    pub list: String,
    /// Whether that is a priority queue, whose states are shown with their values.
    pub is_by_value: bool,
    /// Each node's board or name in full, even if the drawing has room for less.
    pub faces: Vec<Face>,
    /// The nodes that the table lists.
    pub table: Vec<usize>,
    /// What is wrong with the first wrong step, if there is one.
    pub why: Option<String>,
    #[serde(skip)]
    pub fault: Option<Fault>,
    /// The verdict, if there is no fault.
    #[serde(skip)]
    pub praise: String,
    pub steps: Vec<Step>,
    /// The same run, with a step for each edge, if it has edges. It is told only when it is wanted.
    #[serde(skip)]
    pub edge_steps: Option<Later<Vec<Step>>>,
    #[serde(skip)]
    pub sheet: Sheet,
    #[serde(skip)]
    pub stage: Stage,
}

/// What is needed to repeat the run by hand.
#[derive(Clone)]
pub struct Sheet {
    /// What to do in a turn, in words. If `None`, the worksheet prints the search's code instead.
    pub rule: Option<String>,
    /// A line for each state, with its neighbours.
    pub lists: Vec<String>,
}

/// What the frames are painted on.
#[derive(Clone)]
pub enum Stage {
    Graph(Extras, Box<Scene>),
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
            0 => format!("{}, at its start.", self.title),
            _ if step == self.last_step() => format!("{}, at its end.", self.title),
            _ => format!("{}, after step {step}.", self.title),
        };
        match &self.stage {
            Stage::Matrix(matrix) => matrix.paint(&self.frame(step), alt),
            Stage::Graph(extras, scene) => paint(
                scene,
                &self.frame(step),
                &Extras {
                    alt,
                    ..extras.clone()
                },
            ),
        }
    }

    /// The recording for print: nodes get their names back, and the legend keeps only plain arrows.
    pub fn for_paper(&self) -> Self {
        let mut recording = self.clone();
        if let Stage::Graph(extras, scene) = &mut recording.stage {
            **scene = scene.for_paper();
            extras
                .legend
                .retain(|(class, _)| class.starts_with("untried"));
        }
        recording
    }
}

#[derive(Clone, Default, Serialize)]
pub struct Step {
    pub sentence: String,
    /// The lines of the code that it runs.
    pub lines: Vec<usize>,
    /// The queue after this step, with the next state to be taken first. A very long one is cut.
    pub waiting: Vec<usize>,
    /// The number that each of those entries holds or is worth. Empty if the table has them all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub numbers: Vec<String>,
    pub waiting_count: usize,
    pub in_hand: Option<usize>,
    /// The key of each part that changes, and its new class or text.
    pub changes: Vec<(Part, String)>,
    /// The changes to show while the question is asked: the state is taken, and nothing more.
    pub asking: Vec<(Part, String)>,
    pub ends_layer: bool,
    /// Asked before the step, of a reader who wants to predict it.
    pub question: Option<Question>,
    /// Whether it is the first wrong step, and the state that shows it.
    pub is_wrong: bool,
    pub wrong_node: Option<usize>,
    /// How many stale queue entries were popped and skipped before this step's state was taken.
    #[serde(skip)]
    pub passed_over: usize,
    /// For the worksheet: each new value, or new state.
    #[serde(skip)]
    pub found: Vec<String>,
}

impl Step {
    /// The number to show beside the waiting entry at `place`, if the table's is not the one.
    pub fn number(&self, place: usize) -> Option<&str> {
        self.numbers.get(place).map(String::as_str)
    }

    /// Adds what happens next to the sentence.
    pub fn go_on(&mut self, told: &str) {
        if !self.sentence.is_empty() {
            self.sentence += ": ";
        }
        self.sentence += told;
    }
}

#[derive(Clone, Serialize)]
pub struct Question {
    pub text: String,
    pub choices: Vec<Choice>,
    /// The feedback for clicking a node that is not among `choices`. It follows the node's name.
    pub otherwise: String,
}

#[derive(Clone, Serialize)]
pub struct Choice {
    pub node: usize,
    pub is_right: bool,
    pub reason: String,
}

/// Records each step as its changes to the drawing. `set` or `light` parts, then `push` the step.
#[derive(Default)]
pub struct Recorder {
    pub steps: Vec<Step>,
    lasting: Frame,
    shown: Frame,
    /// The looks that the next step will have, where they may differ from those shown.
    next: Frame,
    lit: Frame,
}

impl Recorder {
    pub fn set(&mut self, part: Part, look: impl ToString) {
        self.lasting.set(part, look.to_string());
        self.next.set(part, look);
    }

    /// Like `set`, but for the next step only. The part then goes back to how it was set.
    pub fn light(&mut self, part: Part, look: impl ToString) {
        self.lit.set(part, look);
    }

    pub fn changes(&self) -> Vec<(Part, String)> {
        let mut next = self.next.0.clone();
        next.extend(self.lit.0.clone());
        next.retain(|part, look| self.shown.0.get(part) != Some(look));
        next.into_iter().collect()
    }

    pub fn push(&mut self, mut step: Step) {
        step.changes = self.changes();
        self.shown.0.extend(step.changes.clone());
        self.steps.push(step);
        self.next.0.clear();
        for part in std::mem::take(&mut self.lit.0).into_keys() {
            self.next.set(part, self.lasting.get(part));
        }
    }
}
