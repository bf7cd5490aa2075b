//! The user's options for reading a file, and the removal of comments and blank lines.

use super::decode::{Row, lines};
use super::fields::Separator;

/// How a text file represents a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// An edge list: each row is one edge.
    Edges,
    /// An adjacency list: each row is a node and then its successors.
    Adjacency,
    /// An adjacency matrix: each row has a cell for every node.
    Matrix,
}

/// The options that the user set. Any that is `None` is guessed.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub format: Option<Format>,
    pub separator: Option<Separator>,
    pub header: Option<bool>,
    pub columns: Option<String>,
}

/// The comment markers that begin some line. `%` and `//` do not count if they also begin a
/// row's second field, since they are then part of names.
pub fn guess_comments(text: &str) -> Vec<&'static str> {
    let opens_a_line = |mark| lines(text).any(|(_, line)| line.trim_start().starts_with(mark));
    let opens_a_name = |mark| {
        lines(text).any(|(_, line)| {
            let mut words = line
                .split([' ', '\t', ',', ';'])
                .filter(|word| !word.is_empty());
            let (first, second) = (words.next(), words.next());
            first != second && second.is_some_and(|word| word.starts_with(mark))
        })
    };
    let is_comment = |&mark: &&'static str| {
        text.contains(mark) && opens_a_line(mark) && (mark == "#" || !opens_a_name(mark))
    };
    ["#", "%", "//"].into_iter().filter(is_comment).collect()
}

/// The numbered lines, without blank rows, comments, code fences and Excel's `sep=;`.
pub fn rows<'a>(text: &'a str, comments: &[&str]) -> impl Iterator<Item = Row<'a>> {
    lines(text).filter(|(_, line)| {
        let is_empty = line
            .chars()
            .all(|c| c.is_whitespace() || ",;\"".contains(c));
        let opens_with = |mark: &&str| line.trim_start().starts_with(mark);
        let is_for_excel = line.len() == 5 && line.starts_with("sep=");
        !(is_empty || comments.iter().any(opens_with) || opens_with(&"```") || is_for_excel)
    })
}
