//! A finished SVG. A notebook gets it inside an `<img>`, the one form shown while it is untrusted.

use super::{FONT, cell::show, escaped};
use crate::support::error::Result;
use base64::{Engine, engine::general_purpose::STANDARD};
use std::{fmt, path::Path};

/// A chart or a drawing, with words for those who cannot see it.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    svg: String,
    alt: String,
}

impl Picture {
    /// Frames `body` on white paper of its own, so that it reads on a dark theme too.
    pub(super) fn new((width, height): (i32, i32), alt: String, body: &str) -> Self {
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONT}\">\n\
             <title>{}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"#fff\"/>\n{body}</svg>\n",
            escaped(&alt)
        );
        Self { svg, alt }
    }

    /// The picture as an SVG document.
    pub fn svg(&self) -> String {
        self.svg.clone()
    }

    /// What the picture shows, in words.
    pub fn alt_text(&self) -> String {
        self.alt.clone()
    }

    /// Saves the SVG, all or nothing.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        crate::save(path, &self.svg)
    }

    pub(super) fn html(&self) -> String {
        format!(
            "<img alt=\"{}\" style=\"max-width:100%\" src=\"data:image/svg+xml;base64,{}\">",
            escaped(&self.alt),
            STANDARD.encode(&self.svg)
        )
    }

    #[doc(hidden)]
    pub fn evcxr_display(&self) {
        show("text/html", &self.html());
        show("text/plain", &self.alt);
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.alt)
    }
}
