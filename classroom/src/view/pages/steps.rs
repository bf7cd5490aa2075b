//! A step-through: recordings, and the one player that shows them.

use super::page::{Page, data, starting_image};
use super::recording::{Recording, Step};
use super::worksheet::worksheet;
use crate::support::message::Call;
use crate::view::drawings::paint::Part;
use crate::view::labels::{isolated, sentence_html, sentence_text};
use crate::view::picture::Picture;
use crate::view::shown::Shown;
use homefun::text::joined;
use homefun::{Error, Result};
use serde_json::json;
use std::borrow::Cow;
use std::fmt;
use std::path::Path;

/// An algorithm, step by step, to click through in a notebook or on a page of its own.
///
/// ```
/// use homefun_classroom::*;
/// let graph = StateGraph::of(&Countdown::new(Rules::NoDeadEnds, 4))?;
/// let both = graph.steps(Algorithm::Queue)?.beside(&graph.steps(Algorithm::Stack)?);
/// assert!(both.titled("Four coins").page().contains("<h1>Four coins"));
/// assert!(both.worksheet_with_answers().html().contains("Answer key"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Steps {
    puzzle: Option<String>,
    /// Never empty.
    recordings: Vec<Recording>,
    is_by_edge: bool,
}

impl Steps {
    pub(super) fn new(recording: Recording) -> Self {
        Self {
            puzzle: None,
            recordings: vec![recording],
            is_by_edge: false,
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

    /// The same run with a step for each edge, and not for each turn, to follow the inner loop.
    pub fn by_edge(&self) -> Self {
        Self {
            is_by_edge: true,
            ..self.clone()
        }
    }

    /// What happens at each step, in a sentence.
    pub fn sentences(&self) -> Vec<String> {
        let recordings = self.shown();
        let steps = recordings.iter().flat_map(|recording| &recording.steps);
        steps.map(|step| sentence_text(&step.sentence)).collect()
    }

    /// The number of the first wrong step, and what is wrong with it. `None` for a right run.
    pub fn first_wrong_step(&self) -> Option<(usize, String)> {
        self.shown().iter().find_map(|recording| {
            let step = recording.steps.iter().position(|step| step.is_wrong)?;
            Some((step, sentence_text(recording.why.as_ref()?)))
        })
    }

    /// `Right` and what was found, or else `Wrong`, the first wrong step and a line that begins `Why`.
    pub fn verdict(&self) -> String {
        match self.first_wrong_step() {
            Some((step, why)) => format!("Wrong, first at step {step}.\nWhy: {why}"),
            None => sentence_text(&self.recordings[0].praise),
        }
    }

    /// The same steps, with any call that their reason names as `word` puts it.
    pub fn worded(&self, word: impl Fn(Call) -> String) -> Self {
        let mut steps = self.clone();
        for Recording { why, fault, .. } in &mut steps.recordings {
            *why = fault
                .as_ref()
                .map(|fault| fault.why.clone() + &fault.slip.worded(&word));
        }
        steps
    }

    /// The drawing after `step`, with the queue and its values beneath it. Step 0 is the first.
    pub fn picture(&self, step: usize) -> Result<Picture> {
        let recording = &self.shown()[0];
        let Some(shown @ Step { waiting, .. }) = recording.steps.get(step) else {
            let last = recording.last_step();
            return Err(Error::bad_input(format!(
                "there is no step {step}: they go from 0 to {last}"
            )));
        };
        let picture = recording.picture(step);
        if recording.list.is_empty() {
            return Ok(picture);
        }
        let frame = recording.frame(step);
        let entries = waiting.iter().enumerate().map(|(place, &node)| {
            let name = isolated(&recording.faces[node].label);
            match shown.number(place).unwrap_or(frame.get(Part::Value(node))) {
                "" | "?" => name,
                value => format!("{name} at {value}"),
            }
        });
        let names = match waiting.is_empty() {
            true => "empty".into(),
            false => joined(entries, "; "),
        };
        Ok(picture.captioned(&sentence_text(&format!("{}: {names}", recording.list))))
    }

    /// A standalone HTML page, on which the arrow keys also move between steps.
    pub fn page(&self) -> String {
        self.player().html()
    }

    /// Saves the [`page`](Self::page) atomically: a failure leaves no partial file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.player().save(path)
    }

    /// A sheet on which to take these steps by hand. It holds no answers, so it can be posted.
    pub fn worksheet(&self) -> Page {
        self.named(worksheet(&self.recordings, false))
    }

    /// The [`worksheet`](Self::worksheet), and then its answer key.
    pub fn worksheet_with_answers(&self) -> Page {
        self.named(worksheet(&self.recordings, true))
    }

    fn shown(&self) -> Cow<'_, [Recording]> {
        if !self.is_by_edge {
            return Cow::Borrowed(&self.recordings);
        }
        let mut recordings = self.recordings.clone();
        for recording in &mut recordings {
            if let Some(steps) = &recording.edge_steps {
                recording.steps = steps.to_vec();
            }
        }
        Cow::Owned(recordings)
    }

    /// Every step's sentence and then, if the run goes wrong, the reason.
    fn text(&self) -> String {
        let why = self
            .first_wrong_step()
            .map(|(_, why)| format!("Why: {why}"));
        joined(self.sentences().into_iter().chain(why), "\n")
    }

    fn player(&self) -> Page {
        let recordings = self.shown();
        let mut still = String::new();
        for (index, recording) in recordings.iter().enumerate() {
            still += &match index {
                0 => starting_image(
                    &recording.picture(recording.last_step()),
                    &[
                        include_str!("guess.js"),
                        include_str!("notes.js"),
                        include_str!("panel.js"),
                        include_str!("player.js"),
                    ],
                ),
                _ => recording.picture(recording.last_step()).html(""),
            };
            if let Some(why) = &recording.why {
                still += &format!("<p><b>This run goes wrong.</b> {}</p>", sentence_html(why));
            }
            still += "<ol start=\"0\">";
            for step in &recording.steps {
                still += &format!("<li>{}</li>", sentence_html(&step.sentence));
            }
            still += "</ol>";
        }
        self.named(Page {
            title: format!("{}, step by step", self.recordings[0].title),
            body: format!(
                "<div class=\"still\">{still}</div>{}",
                data(&json!(recordings))
            ),
            text: self.text(),
        })
    }

    fn named(&self, page: Page) -> Page {
        match &self.puzzle {
            Some(puzzle) => page.titled(puzzle),
            None => page,
        }
    }
}

impl Shown for Steps {
    fn evcxr_display(&self) {
        self.player().evcxr_display();
    }
}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text())
    }
}
