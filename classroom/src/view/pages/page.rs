//! HTML that works inside a notebook and as a file of its own.
//!
//! Each page has a static form, an image and some text, for print and for untrusted notebooks,
//! which drop every script. Elsewhere the image's `onload` runs a script that builds the
//! interactive form. No element has an id, so two pages in one notebook cannot disturb each other.

use crate::support::save::save;
use crate::support::text::escaped;
use crate::view::cell::show;
use crate::view::palette::{IN_HAND, INF, INK, RATINGS, WAITING, rating_colour};
use crate::view::picture::Picture;
use crate::view::shown::Shown;
use homefun::Result;
use homefun::text::printable;
use std::fmt;
use std::path::Path;

/// A puzzle to play, or a worksheet: one HTML page that fetches nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Page {
    pub(super) title: String,
    pub(super) body: String,
    /// The plain-text form, for a viewer that shows no HTML.
    pub(crate) text: String,
}

impl Page {
    /// A page of `markup` and `script`, whose `start` function is called with the page and `json`.
    pub(crate) fn scripted(
        title: &str,
        text: String,
        markup: &str,
        json: &serde_json::Value,
        script: &str,
    ) -> Self {
        // VS Code runs a `<script>` away from its output, but an image's `onload` where it stands.
        // The image has no size, since an untrusted notebook would drop `hidden`.
        let code =
            format!("{script}start(this.closest('.homefun'), JSON.parse(this.dataset.json));");
        let (code, json) = (escaped(&code), escaped(&json.to_string()));
        Self {
            title: title.into(),
            body: format!(
                "{markup}<img width=\"0\" height=\"0\" alt=\"\" data-json=\"{json}\" onload=\"{code}\" \
                 src=\"data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E\">"
            ),
            text,
        }
    }

    /// The same page, with the name of its puzzle before its title.
    pub fn titled(&self, puzzle: &str) -> Self {
        let title = format!("{}: {}", printable(puzzle.to_owned()), self.title);
        Self {
            title,
            ..self.clone()
        }
    }

    /// The whole page.
    pub fn html(&self) -> String {
        let title = escaped(&self.title);
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta name=\"color-scheme\" content=\"light dark\"><title>{title}</title></head>\n\
             <body class=\"homefun-page\"><h1>{title}</h1>\n{}</body></html>\n",
            self.fragment()
        )
    }

    /// Saves the whole page atomically: a failure leaves no partial file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        save(path, &self.html())
    }

    fn fragment(&self) -> String {
        let mut colours =
            format!("--ink:{INK};--in-hand:{IN_HAND};--waiting:{WAITING};--inf:{INF}");
        for rating in RATINGS {
            colours += &format!(";--{rating}:{}", rating_colour(rating));
        }
        format!(
            "<div class=\"homefun tex2jax_ignore mathjax_ignore\">\
             <style>.homefun{{{colours}}}{}{}</style>\n{}</div>",
            include_str!("../picture.css"),
            include_str!("player.css"),
            self.body
        )
    }
}

impl Shown for Page {
    fn evcxr_display(&self) {
        show("text/html", &self.fragment());
        show("text/plain", &self.text);
    }
}

impl fmt::Debug for Page {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// `picture` as an `<img>` whose `onload` runs `scripts`, and calls the `start` that they define.
pub(super) fn starting_image(picture: &Picture, scripts: &[&str]) -> String {
    let shared = [include_str!("parts.js"), include_str!("begin.js")].concat();
    let code = shared + &scripts.concat() + "begin(this, start);";
    picture.html(&format!("onload=\"{}\"", escaped(&code)))
}

pub(super) fn data(json: &serde_json::Value) -> String {
    // Escape `</` and `<!`, which could make the browser misplace the end of the `<script>`.
    let json = json
        .to_string()
        .replace("</", "<\\/")
        .replace("<!", "\\u003c!");
    format!("<script type=\"application/json\">{json}</script>")
}
