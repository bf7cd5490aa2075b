//! Listings side by side.

use crate::support::text::escaped;
use crate::view::cell::{abridged, show};
use crate::view::shown::Shown;
use homefun::Listing;
use homefun::text::printable;
use std::fmt;

/// Listings under headings: side by side in a notebook, one after another as text.
#[derive(Clone, Debug)]
pub struct Columns(Vec<(String, Listing)>);

/// Sets listings side by side, each under its heading.
/// ```
/// # use homefun_classroom::*;
/// let graph = explore([1], |_| [0], |&x| x == 0).unwrap();
/// let both = columns([("moves", graph.adjacency()), ("remoteness", graph.solve().table())]);
/// assert_eq!(both.to_string(), "moves\n1 -> 0\n0 -> 0\n\nremoteness\n1: 1\n0: 0\n");
/// ```
pub fn columns(listings: impl IntoIterator<Item = (impl ToString, Listing)>) -> Columns {
    let mut titled = Vec::new();
    for (title, rows) in listings {
        titled.push((printable(title.to_string()), rows));
    }
    Columns(titled)
}

impl Shown for Columns {
    fn evcxr_display(&self) {
        let style = "display:inline-block;vertical-align:top;margin-right:3em";
        let mut html = String::new();
        let mut texts = Vec::new();
        for (title, rows) in &self.0 {
            let rows = abridged(rows);
            html += &format!(
                "<div style=\"{style}\"><b>{}</b><pre style=\"margin:0\">{}</pre></div>",
                escaped(title),
                escaped(&rows)
            );
            texts.push(format!("{title}\n{rows}"));
        }
        show(
            "text/html",
            &format!("<div class=\"tex2jax_ignore mathjax_ignore\">{html}</div>"),
        );
        show("text/plain", &texts.join("\n\n"));
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (title, rows)) in self.0.iter().enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            write!(f, "{title}\n{rows}")?;
        }
        Ok(())
    }
}
