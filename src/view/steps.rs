//! A step-through as HTML that needs no kernel and no network.
//!
//! Every frame is in the page, folded away, and a click copies one onto the stage. An untrusted
//! notebook drops the script and the styles, which leaves the first frame and the fold.
//! Nothing has an id, so two of them cannot disturb each other.

use super::{Picture, cell::show, escaped};
use crate::{support::error::Result, support::text::joined};
use std::{fmt, path::Path};

/// The most states in a step-through. It may have eight times as many moves.
pub const MAX_STEPPED_STATES: usize = 64;

pub(super) struct Frame {
    /// Its alt text is the sentence on what just happened.
    pub picture: Picture,
    pub caption: String,
    /// Titled rows of short items, such as the queue. An item is marked if it has just changed.
    pub rows: Vec<(&'static str, Vec<(String, bool)>)>,
    /// Whether Next stops here.
    pub is_step: bool,
    /// Whether Next layer stops here.
    pub is_layer: bool,
}

impl Frame {
    fn html(&self) -> String {
        let row = |(title, items): &(&str, Vec<(String, bool)>)| {
            let item = |(text, is_new): &(String, bool)| {
                format!(
                    "<{0}>{1}</{0}>",
                    if *is_new { "strong" } else { "span" },
                    escaped(text)
                )
            };
            let items = if items.is_empty() {
                "empty".into()
            } else {
                joined(items.iter().map(item), "<i> · </i>")
            };
            format!("<div class=\"items\"><b>{title}:</b> {items}</div>")
        };
        format!(
            "{}<p><b>{}.</b> {}</p>{}",
            self.picture.html(),
            self.caption,
            escaped(&self.picture.alt_text()),
            joined(self.rows.iter().map(row), "")
        )
    }
}

/// A search, frame by frame, to click through in a notebook or on a page of its own.
#[derive(Clone, PartialEq, Eq)]
pub struct Steps {
    title: &'static str,
    html: String,
    sentences: Vec<String>,
}

impl Steps {
    pub(super) fn new(title: &'static str, frames: &[Frame]) -> Self {
        let by_layers = frames.iter().any(|frame| frame.is_layer);
        let buttons = [
            ("first", "Start"),
            ("back layer", "« Layer"),
            ("back step", "‹ Back"),
            ("next step", "Next ›"),
            ("next layer", "Layer »"),
            ("last", "End"),
        ];
        let buttons = buttons
            .iter()
            .filter(|(go, _)| by_layers || !go.ends_with("layer"));
        let folded = frames.iter().map(|frame| {
            let stops = [(frame.is_step, "step"), (frame.is_layer, "layer")];
            let classes = joined(stops.iter().filter(|stop| stop.0).map(|stop| stop.1), " ");
            format!("<div class=\"{classes}\">{}</div>\n", frame.html())
        });
        let html = format!(
            "<div class=\"homefun-steps tex2jax_ignore mathjax_ignore\" onclick=\"{} turn(this, event)\">\n\
             <style>{}</style>\n\
             <div class=\"turners\" style=\"display:none\">{}</div>\n\
             <div class=\"stage\" aria-live=\"polite\">{}</div>\n\
             <details><summary>Show every step (a trusted notebook has buttons instead)</summary>\n{}</details></div>",
            escaped(include_str!("steps.js")),
            include_str!("steps.css"),
            joined(
                buttons.map(|(go, word)| format!(
                    "<button type=\"button\" data-go=\"{go}\">{word}</button>"
                )),
                ""
            ),
            frames.first().map(Frame::html).unwrap_or_default(),
            joined(folded, "")
        );
        let steps = frames.iter().filter(|frame| frame.is_step);
        Self {
            title,
            html,
            sentences: steps.map(|frame| frame.picture.alt_text()).collect(),
        }
    }

    /// What happens at each step, in a sentence.
    pub fn sentences(&self) -> Vec<String> {
        self.sentences.clone()
    }

    /// A whole HTML page, which also takes the arrow keys and a presenter's clicker.
    pub fn page(&self) -> String {
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta name=\"color-scheme\" content=\"light dark\"><title>{}</title></head>\n\
             <body class=\"homefun-page\">{}\n\
             <footer>Arrow keys or a clicker: a step. With Shift: a layer. Home and End: either end.</footer>\n\
             <script>{}</script></body></html>\n",
            self.title,
            self.html,
            include_str!("keys.js")
        )
    }

    /// Saves the [`page`](Self::page), all or nothing.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        crate::save(path, &self.page())
    }

    #[doc(hidden)]
    pub fn evcxr_display(&self) {
        show("text/html", &self.html);
        show("text/plain", &format!("{self:?}"));
    }
}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.sentences.join("\n"))
    }
}

/// `a`, `a and b`, or `a, b and c`, followed by the words that agree with it.
pub(super) fn clause(names: &[String], of_one: &str, of_several: &str) -> Option<String> {
    Some(match names.split_last()? {
        (only, []) => format!("{only} {of_one}"),
        (last, others) => format!("{} and {last} {of_several}", others.join(", ")),
    })
}
