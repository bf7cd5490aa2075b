//! Talking to the evcxr kernel, which takes a cell's results from between two marker lines.

use crate::support::error::Error;
use crate::support::text::{escaped, grouped, joined};
use std::ops::Range;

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

/// All the lines if they are few, or else both ends and a word on what is left out.
pub fn abridged(count: usize, line: impl Fn(usize) -> String) -> String {
    const MOST: usize = 40;
    const AT_EACH_END: usize = 7;
    let lines = |range: Range<usize>| joined(range.map(&line), "\n");
    if count <= MOST {
        return lines(0..count);
    }
    let (head, tail) = (lines(0..AT_EACH_END), lines(count - AT_EACH_END..count));
    let left_out = grouped(count - 2 * AT_EACH_END);
    format!("{head}\n… {left_out} lines left out (save_printed writes all to a file) …\n{tail}")
}

pub fn show_text(text: &str) {
    let lines: Vec<&str> = text.lines().collect();
    show(
        "text/plain",
        &abridged(lines.len(), |row| lines[row].to_owned()),
    );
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
