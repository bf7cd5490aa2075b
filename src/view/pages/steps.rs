//! A step-through: recordings, and the one player that shows them.

use super::page::{Page, data, starting_image};
use super::recording::Recording;
use super::worksheet::worksheet;
use crate::support::error::Result;
use crate::view::drawings::scene::MAX_DRAWN_STATES;
use crate::view::labels::{sentence_html, sentence_text};
use serde_json::json;
use std::fmt;
use std::path::Path;

/// The most states in a step-through. It may have eight times as many moves.
pub const MAX_STEPPED_STATES: usize = MAX_DRAWN_STATES;

/// An algorithm, step by step, to click through in a notebook or on a page of its own.
///
/// ```
/// use homefun::*;
/// let graph = StateGraph::of(&Countdown::new(Rules::NoDeadEnds, 4))?;
/// let both = graph.steps(Algorithm::Queue)?.beside(&graph.steps(Algorithm::Stack)?);
/// assert!(both.titled("Four coins").page().contains("<h1>Four coins"));
/// assert!(both.worksheet().html().contains("Answer key"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Steps {
    puzzle: Option<String>,
    /// Never empty.
    recordings: Vec<Recording>,
}

impl Steps {
    pub(super) fn new(recording: Recording) -> Self {
        Self {
            puzzle: None,
            recordings: vec![recording],
        }
    }

    /// The same steps, on a page that is titled with the name of their puzzle.
    pub fn titled(&self, puzzle: &str) -> Self {
        Self {
            puzzle: Some(puzzle.to_owned()),
            ..self.clone()
        }
    }

    /// These steps and the `other` side by side, moving together.
    pub fn beside(&self, other: &Self) -> Self {
        let mut both = self.clone();
        both.recordings.extend(other.recordings.iter().cloned());
        both
    }

    /// What happens at each step, in a sentence.
    pub fn sentences(&self) -> Vec<String> {
        let steps = self
            .recordings
            .iter()
            .flat_map(|recording| &recording.steps);
        steps.map(|step| sentence_text(&step.sentence)).collect()
    }

    /// A whole HTML page, which also takes the arrow keys.
    pub fn page(&self) -> String {
        self.player().html()
    }

    /// Saves the [`page`](Self::page), all or nothing.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.player().save(path)
    }

    /// A sheet on which to take these steps by hand, and its answer key.
    pub fn worksheet(&self) -> Page {
        self.named(worksheet(&self.recordings))
    }

    fn player(&self) -> Page {
        let mut still = String::new();
        for (index, recording) in self.recordings.iter().enumerate() {
            still += &match index {
                0 => starting_image(
                    &recording.picture(recording.last_step()),
                    &[include_str!("panel.js"), include_str!("player.js")],
                ),
                _ => recording.picture(recording.last_step()).html(""),
            };
            still += "<ol start=\"0\">";
            for step in &recording.steps {
                still += &format!("<li>{}</li>", sentence_html(&step.sentence));
            }
            still += "</ol>";
        }
        self.named(Page {
            title: format!("{}, step by step", self.recordings[0].about.title),
            body: format!(
                "<div class=\"still\">{still}</div>{}",
                data(&json!(self.recordings))
            ),
            text: self.sentences().join("\n"),
        })
    }

    fn named(&self, page: Page) -> Page {
        match &self.puzzle {
            Some(puzzle) => page.titled(puzzle),
            None => page,
        }
    }

    #[doc(hidden)]
    pub fn evcxr_display(&self) {
        self.player().evcxr_display();
    }
}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.sentences().join("\n"))
    }
}
