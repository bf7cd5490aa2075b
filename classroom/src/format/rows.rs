//! The lines that hold a graph: those that are not blank, and no comment.

use super::decode::{Row, lines};
use super::fields::ARROWS;
use crate::support::brackets::items;
use crate::support::text::shortened;
use homefun::{Error, Result, StateGraph};

const COMMENTS: [&str; 3] = ["#", "%", "//"];

/// The rows of the graph, and the comments.
pub fn rows(text: &str) -> (Vec<Row<'_>>, Vec<Row<'_>>) {
    let is_filled = |(_, line): &Row| {
        let is_empty = line
            .chars()
            .all(|c| c.is_whitespace() || ",;\"".contains(c));
        let is_for_excel = line.len() == 5 && line.starts_with("sep=");
        !(is_empty || is_for_excel || line.trim_start().starts_with("```"))
    };
    lines(text)
        .filter(is_filled)
        .partition(|(_, line)| mark_of(line).is_none())
}

fn mark_of(line: &str) -> Option<&'static str> {
    // `#` is also the title of a column of row numbers.
    let titles = line.strip_prefix("#,").or(line.strip_prefix("#;"));
    if titles.is_some_and(|titles| titles.starts_with(char::is_alphabetic)) {
        return None;
    }
    COMMENTS
        .into_iter()
        .find(|mark| line.trim_start().starts_with(mark))
}

/// Refuses a comment that could be an edge of `graph`. Otherwise it says which marks were used.
pub fn check_comments(comments: &[Row], graph: &StateGraph<String>) -> Result<String> {
    let is_node = |name: &str| {
        graph
            .node(&name.trim_matches(['"', '\'', '[', ']']).to_owned())
            .is_ok()
    };
    for &(number, line) in comments {
        let (mark, line) = (mark_of(line).unwrap_or_default(), line.trim());
        let is_edge = |blanks: &[&str]| match items(
            line,
            &[ARROWS, &[",", ";", "\t", ": "], blanks].concat(),
        )[..]
        {
            [from, to, ..] => is_node(from) || is_node(to) || (from != to && to.starts_with(mark)),
            _ => false,
        };
        let has_a_gap = line
            .trim_start_matches(mark)
            .starts_with(char::is_whitespace);
        if !has_a_gap && (is_edge(&[]) || is_edge(&[" "])) {
            return Err(Error::bad_input(format!(
                "line {number}: '{}' could be a comment or an edge. Put a space after the {mark}, or quote the name",
                shortened(line, 40)
            )));
        }
    }
    let is_used = |&mark: &&str| comments.iter().any(|(_, line)| mark_of(line) == Some(mark));
    let marks = Vec::from_iter(COMMENTS.into_iter().filter(is_used)).join(" and ");
    Ok(if marks.is_empty() {
        marks
    } else {
        format!("; comments after {marks}")
    })
}
