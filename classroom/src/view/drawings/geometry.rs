//! The input and output of a graph layout: arrows go in, and boxes and routes come out.

use crate::query::rating::Rating;
use crate::view::lettering::Point;

/// The length of an arrowhead.
pub const HEAD: i32 = 12;
/// A line stops this far short of a node, so that a thick one does not blunt its head.
pub const CLEARANCE: i32 = 3;
pub const LABEL_TYPE: i32 = 20;

/// All the moves from one node to another, which are drawn as one.
#[derive(Clone, PartialEq)]
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    /// Whether it stands for the opposite moves too. Then it has no head.
    pub is_two_way: bool,
    pub rating: Option<Rating>,
    /// Its costs, or how many moves it stands for. Often empty.
    pub label: String,
}

#[derive(Clone, Default, PartialEq)]
pub struct Layout {
    pub size: Point,
    pub nodes: Vec<Rectangle>,
    pub routes: Vec<Route>,
    /// The box around each column. Empty, unless the nodes are laid out in columns.
    pub columns: Vec<Rectangle>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Rectangle {
    pub middle: Point,
    pub size: Point,
}

/// The line drawn for one arrow, with the position of an arrowhead at each end.
#[derive(Clone, PartialEq)]
pub struct Route {
    /// SVG path data, from the source's end to the target's.
    pub line: String,
    pub source: End,
    pub target: End,
    pub label_at: Point,
}

#[derive(Clone, Copy, PartialEq)]
pub struct End {
    pub tip: Point,
    pub base: Point,
}

impl Rectangle {
    pub fn svg(self, attributes: &str) -> String {
        let ((x, y), (width, height)) = (self.middle, self.size);
        let (left, top) = (x - width / 2, y - height / 2);
        format!(
            "<rect {attributes} x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"8\"/>"
        )
    }
}
