//! How a file is laid out. This one value is what is guessed, what the options overrule, what is
//! printed, and all that the parsers look at.

use super::columns::Columns;
use super::decode::{Row, lines};
use super::fields::Separator;
use std::fmt;

/// What a row of a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One edge.
    Edges,
    /// A node, and then all that it leads to.
    Adjacency,
}

/// What the user has said. The rest is guessed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    pub format: Option<Format>,
    pub separator: Option<Separator>,
    pub header: Option<bool>,
    pub columns: Option<&'static str>,
}

pub struct Layout<'a> {
    /// The marks that open a comment.
    pub comments: Vec<&'static str>,
    pub separator: Separator,
    /// The last row before the data. If it comes again, as in joined files, it is passed over.
    pub header: Option<Row<'a>>,
    pub shape: RowShape,
}

pub enum RowShape {
    Edge(Columns),
    /// With the mark after the node, if there is one.
    List(Option<&'static str>),
}

impl<'a> Layout<'a> {
    pub fn data(&self, rows: &[Row<'a>]) -> impl Iterator<Item = Row<'a>> {
        let (last_line, header) = self.header.unwrap_or_default();
        rows.iter()
            .copied()
            .filter(move |&(number, line)| number > last_line && line != header)
    }
}

impl fmt::Display for Layout<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.shape {
            RowShape::Edge(columns) => write!(f, "{columns}")?,
            RowShape::List(_) => write!(f, "an adjacency list; no costs")?,
        }
        write!(
            f,
            "; {}-separated",
            format!("{:?}", self.separator).to_lowercase()
        )?;
        if let Some((number, _)) = self.header {
            write!(f, ", below line {number}")?;
        }
        if !self.comments.is_empty() {
            write!(f, "; comments after {}", self.comments.join(" and "))?;
        }
        Ok(())
    }
}

/// The marks that open some line. `%` and `//` are not among them if a second name opens so too.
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
    let is_comment =
        |&mark: &&'static str| opens_a_line(mark) && (mark == "#" || !opens_a_name(mark));
    ["#", "%", "//"].into_iter().filter(is_comment).collect()
}

/// Without empty rows, comments, code fences and Excel's `sep=;`.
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
