//! What stands for a state in a picture: its board if it has one, and otherwise its name.

use super::boards::{LINE, TYPE, draw_board};
use crate::query::named::Look;
use crate::view::labels::distinct_labels;
use crate::view::lettering::{Point, text, widest, wrapped};
use homefun::Board;
use homefun::text::printable;
use serde::Serialize;

pub const MOST_LETTERS: usize = 64;
const WIDEST_LINE: i32 = 210;

/// The size limit, in pixels, for a board that is shown on its own and not as a graph's node.
pub const LARGEST_BOARD: Point = (900, 600);

#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Face {
    pub name: String,
    /// The name, cut short if need be.
    pub label: String,
    pub is_board: bool,
    pub size: Point,
    /// The board or the label as SVG, with its top left corner at the origin.
    pub svg: String,
}

impl Face {
    /// A face for each state: its board or, if any face is larger than `room`, names for all.
    pub fn of_each(looks: &[Look], room: Point) -> Vec<Self> {
        let faces = Self::cut_to(looks, MOST_LETTERS);
        let is_too_large = |face: &Self| face.size.0 > room.0 || face.size.1 > room.1;
        if faces.iter().any(is_too_large) {
            return Self::named(looks, MOST_LETTERS);
        }
        faces
    }

    /// A face for each state, without its board.
    pub fn named(looks: &[Look], most_letters: usize) -> Vec<Self> {
        let bare: Vec<Look> = looks.iter().map(|(name, _)| (name.clone(), None)).collect();
        Self::cut_to(&bare, most_letters)
    }

    fn cut_to(looks: &[Look], most_letters: usize) -> Vec<Self> {
        let names: Vec<String> = looks
            .iter()
            .map(|(name, _)| printable(name.clone()))
            .collect();
        let mut faces = Vec::new();
        let labels = distinct_labels(&names, most_letters);
        for (((exact_name, board), name), label) in looks.iter().zip(names).zip(labels) {
            let drawn = match board {
                Some(board) => with_board(board, &label),
                // A label of several lines is drawn as a board of text rows.
                None if exact_name.trim_end().contains('\n') => {
                    with_board(&exact_name.as_str().into(), &label)
                }
                None => None,
            };
            let is_board = drawn.is_some();
            let (size, svg) = drawn.unwrap_or_else(|| lettered(&label));
            faces.push(Self {
                name,
                label,
                is_board,
                size,
                svg,
            });
        }
        faces
    }

    pub fn centred_at(&self, (x, y): Point) -> String {
        moved(&self.svg, (x - self.size.0 / 2, y - self.size.1 / 2))
    }
}

fn lettered(label: &str) -> (Point, String) {
    let lines = wrapped(label, TYPE, WIDEST_LINE);
    let width = widest(&lines, TYPE);
    let mut svg = String::new();
    for (row, line) in (0..).zip(&lines) {
        svg += &text((width / 2, row * LINE + 21), TYPE, line);
    }
    ((width, lines.len() as i32 * LINE), svg)
}

fn with_board(board: &Board, label: &str) -> Option<(Point, String)> {
    let (size, svg) = draw_board(board)?;
    if !matches!(board, Board::Pancakes(_)) {
        return Some((size, svg));
    }
    // Sizes are hard to read off pancakes, so their numbers stand beneath.
    let (label_size, label) = lettered(label);
    let width = size.0.max(label_size.0);
    let upper = moved(&svg, ((width - size.0) / 2, 0));
    let lower = moved(&label, ((width - label_size.0) / 2, size.1));
    Some(((width, size.1 + label_size.1), upper + &lower))
}

fn moved(svg: &str, (x, y): Point) -> String {
    format!("<g transform=\"translate({x} {y})\">{svg}</g>")
}
