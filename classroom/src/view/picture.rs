//! A finished SVG. A notebook gets it inside an `<img>`, which even an untrusted notebook shows.

use super::cell::show;
use super::lettering::{FONT, Point, text, wrapped};
use super::shown::Shown;
use crate::support::save::save;
use crate::support::text::escaped;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use homefun::Result;
use std::fmt;
use std::path::Path;

/// A picture shrinks to fit until its smallest font is this many pixels. After that it scrolls.
const SMALLEST_TYPE: f64 = 11.1;

/// A chart or a drawing as SVG, with alt text for those who cannot see it.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    svg: String,
    alt: String,
    /// The full name for each shortened label, all in one text, as an `<img>` has only one tooltip.
    tooltip: String,
    /// Whether scrolling starts at the right edge, where a solved drawing has its goals.
    pub(super) begins_at_the_right: bool,
    pub(super) size: Point,
    /// The size below which its text could not be read.
    pub(super) least_size: Point,
}

impl Picture {
    /// An SVG of your own, such as a chart by plotters, in the form that even an untrusted notebook
    /// shows. `size` is its width and height, and `alt` says in words what it shows. Type of 20
    /// pixels or more stays readable on a small screen.
    /// ```
    /// # use homefun_classroom::*;
    /// let dot = r#"<svg><circle cx="20" cy="20" r="10"/></svg>"#;
    /// assert!(Picture::from_svg(dot, (40, 40), "A dot.").svg().contains("<circle"));
    /// ```
    pub fn from_svg(svg: &str, size: (u32, u32), alt: &str) -> Self {
        let pixels = |length: u32| length.min(i32::MAX as u32) as i32;
        // An XML declaration may stand only at the top of a file.
        let body = &svg[svg.find("<svg").unwrap_or(0)..];
        Self::new((pixels(size.0), pixels(size.1)), 20, alt.into(), body)
    }

    /// Wraps `body` in an `<svg>` with a white background, so that it reads on a dark theme too.
    pub(super) fn new(size: Point, smallest_type: i32, alt: String, body: &str) -> Self {
        let (width, height) = size;
        // Opened by itself it fits the window. But a desktop's zoom shrinks that, so there is a floor.
        let (least_width, least_height) = (width.min(1200), height.min(560));
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONT}\">\n\
             <title>{}</title>\n\
             <style>svg:root{{width:100vw;height:100vh}}\
             @media screen and (pointer:fine){{svg:root{{min-width:{least_width}px;min-height:{least_height}px}}}}</style>\n\
             <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"#fff\"/>\n{body}</svg>\n",
            escaped(&alt)
        );
        let scale = SMALLEST_TYPE / f64::from(smallest_type);
        let shrunk = |length: i32| (f64::from(length) * scale).ceil() as i32;
        let least_size = (shrunk(width), shrunk(height));
        Self {
            svg,
            alt,
            tooltip: String::new(),
            begins_at_the_right: false,
            size,
            least_size,
        }
    }

    /// Adds a tooltip with the full name for each label that was shortened.
    pub(super) fn with_whole_names(mut self, labels: &[String], names: &[String]) -> Self {
        for (label, name) in labels.iter().zip(names) {
            if label != name {
                self.tooltip += &format!("{label} is {name}\n");
                // Match the text as plotters writes it. A drawing's nodes have a `<title>` already.
                let (label, name) = (escaped(label).replace('\'', "&apos;"), escaped(name));
                let titled = format!("\n{label}\n<title>{name}</title></text>");
                self.svg = self.svg.replace(&format!("\n{label}\n</text>"), &titled);
            }
        }
        self
    }

    /// The same picture with `caption` beneath it, wrapped to fit.
    pub(super) fn captioned(&self, caption: &str) -> Self {
        const TYPE: i32 = 22;
        let (width, mut height) = self.size;
        let mut body = self.svg.clone();
        for line in wrapped(caption, TYPE, width - 32) {
            body += &text((16, height + TYPE), TYPE, &line);
            height += TYPE + 6;
        }
        Self {
            tooltip: self.tooltip.clone(),
            ..Self::new(
                (width, height + 12),
                20,
                format!("{} {caption}", self.alt),
                &body,
            )
        }
    }

    /// The picture as an SVG document.
    pub fn svg(&self) -> String {
        self.svg.clone()
    }

    /// What the picture shows, in words.
    pub fn alt_text(&self) -> String {
        self.alt.clone()
    }

    /// Saves the SVG atomically: a failure leaves no partial file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        save(path, &self.svg)
    }

    /// The image, with any other `attributes`, in a box that scrolls.
    pub(super) fn html(&self, attributes: &str) -> String {
        let (least_width, least_height) = self.least_size;
        // Our CSS shows the scroll hint when needed. An untrusted notebook drops it, so guess too.
        let hint = if least_width > 900 { "block" } else { "none" };
        let direction = if self.begins_at_the_right {
            "rtl"
        } else {
            "ltr"
        };
        format!(
            "<div class=\"homefun-picture\" style=\"--width:{};--least:{least_width}px\">\
             <div class=\"hint\" aria-hidden=\"true\" style=\"display:{hint}\">\
             There is more: scroll sideways.</div>\
             <div dir=\"{direction}\" tabindex=\"0\" style=\"overflow:auto;text-align:left\">\
             <img {attributes} alt=\"{}\" title=\"{}\" dir=\"ltr\" \
             style=\"max-width:100%;min-width:{least_width}px;min-height:{least_height}px\" \
             src=\"data:image/svg+xml;base64,{}\"></div></div>",
            self.size.0,
            escaped(&self.alt),
            escaped(&self.tooltip),
            STANDARD.encode(&self.svg)
        )
    }
}

impl Shown for Picture {
    fn evcxr_display(&self) {
        let style = include_str!("picture.css");
        show(
            "text/html",
            &format!("<style>{style}</style>{}", self.html("")),
        );
        show("text/plain", &self.alt);
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.alt)
    }
}
