//! Talking to the evcxr kernel, which takes a cell's results from between two marker lines.

use crate::support::text::escaped;
use homefun::{Error, Listing};

/// Sends `content` to the notebook as the cell's output of this MIME type.
pub fn show(mime_type: &str, content: &str) {
    println!("EVCXR_BEGIN_CONTENT {mime_type}");
    for line in content.lines() {
        // A trailing space stops the kernel from taking a state's name for one of its markers.
        let padding = if line.starts_with("EVCXR_") { " " } else { "" };
        println!("{line}{padding}");
    }
    println!("EVCXR_END_CONTENT");
}

/// All the lines if they are few, or else both ends.
pub fn abridged(listing: &Listing) -> String {
    listing.abridged("save_printed writes all to a file")
}

pub fn show_text(text: &str) {
    let lines: Vec<String> = text.lines().map(String::from).collect();
    let listing = Listing::new(lines.len(), move |row| lines[row].clone());
    show("text/plain", &abridged(&listing));
}

/// Shows an error as the cell's result, since standard error can appear under the next cell.
pub fn show_error(error: &Error) {
    let message = format!("error: {error}");
    let style = "white-space:pre-wrap;word-break:normal;padding:8px;border:3px solid";
    let html = format!(
        "<pre class=\"homefun-error\" style=\"{style}\">{}</pre>",
        escaped(&message)
    );
    show("text/html", &html);
    show("text/plain", &message);
}
