//! Ways to look at a graph or a solution. Each shows itself as the last value of a notebook cell.

mod bars;
mod cell;
mod chart;
mod drawing;
mod heat_map;
mod layout;
mod listing;
mod numbered;
mod picture;
mod plot;
mod scene;
mod search_steps;
mod steps;
mod untangle;
mod worklist_steps;

pub use cell::Shown;
pub(crate) use cell::{show_text, shown};
pub use listing::{Columns, Listing, columns};
pub use picture::Picture;
pub use plot::plot;
pub use scene::MAX_DRAWN_STATES;
pub use steps::{MAX_STEPPED_STATES, Steps};

/// Text that stays text in SVG and HTML, in an element or in a quoted attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

const FONT: &str = "Arial, Helvetica, sans-serif";

/// The width of the widest of `texts`, or 0 if there is none.
fn widest(texts: impl IntoIterator<Item: AsRef<str>>, size: i32) -> i32 {
    texts
        .into_iter()
        .map(|text| text_width(text.as_ref(), size))
        .max()
        .unwrap_or(0)
}

/// How wide `text` is at font size `size`. The reader's font is unknown, so this errs wide.
fn text_width(text: &str, size: i32) -> i32 {
    let hundredths = |c| match c {
        ' ' | ',' | '.' | 'i' | 'j' | 'l' | '\'' => 32,
        '(' | ')' | '[' | ']' | ':' | ';' | '-' | 'f' | 'r' | 't' => 41,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 102,
        '0'..='9' | 'a'..='z' => 64,
        '\0'..='\u{7f}' => 84,
        '\u{80}'..='\u{1fff}' => 105,
        _ => 130,
    };
    text.chars().map(hundredths).sum::<i32>() * size / 100 + 1
}
