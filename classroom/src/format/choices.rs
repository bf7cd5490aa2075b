//! What the user has said about a file.

use homefun::Limits;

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

/// The delimiter between the fields of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Separator {
    /// Any run of spaces and tabs.
    Space,
    /// One tab.
    Tab,
    /// One comma.
    Comma,
    /// One semicolon.
    Semicolon,
}

impl Separator {
    pub(super) fn text(self) -> &'static str {
        [" ", "\t", ",", ";"][self as usize]
    }

    pub(super) fn is(self, c: char) -> bool {
        c == [' ', '\t', ',', ';'][self as usize] || (self == Self::Space && c.is_whitespace())
    }

    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// Where one is `None`, the file must settle it.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub format: Option<Format>,
    pub separator: Option<Separator>,
    pub header: Option<bool>,
    pub columns: Option<String>,
    pub undirected: Option<bool>,
    pub no_edge: Option<f64>,
    pub limits: Limits,
}
