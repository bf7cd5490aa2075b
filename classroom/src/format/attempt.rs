//! One way to read a file: a notation, and the delimiters that go with it.

use super::choices::{Choices, Format, Separator};
use super::decode::Row;

pub type Marks = &'static [&'static str];

pub const ARROWS: Marks = &[
    "<-->", "<->", "<=>", "↔", "--->", "-->", "==>", "->", "=>", "→", "⟶", "<--", "<-", "←", " -- ",
];
pub const COLON: Marks = &[":"];
pub const DASHES: Marks = &[" - ", " – ", " — "];
/// What may stand between a dictionary's key and its value.
pub const LINKS: Marks = &[":", "=>", "="];

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// Where there are `marks`, `Edges` means that each target has a cost, and `Adjacency` none.
    pub format: Format,
    pub separator: Separator,
    /// What stands between a node and its list. Empty if the rows are in columns.
    pub marks: Marks,
    /// The rows to read, which at first may be only the head of `all`.
    pub rows: &'a [Row<'a>],
    pub all: &'a [Row<'a>],
    pub choices: &'a Choices,
}
