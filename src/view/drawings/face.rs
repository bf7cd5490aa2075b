//! What stands for a state in a picture: its board if it has one, and otherwise its name.

use super::boards::{LINE, TYPE, draw_board};
use crate::support::board::{Board, Pieces};
use crate::support::text::printable;
use crate::view::labels::distinct_labels;
use crate::view::lettering::{Point, text, widest, wrapped};

const MOST_LETTERS: usize = 64;
const WIDEST_LINE: i32 = 210;

pub struct Face {
    /// The state's name, cut short if need be.
    pub label: String,
    pub size: Point,
    /// With the top left corner at the origin.
    pub svg: String,
}

/// A state's exact name, and its board if it has one.
pub type Look = (String, Option<Board>);

impl Face {
    /// A face for each state. They are boards only if every board is within `room`.
    pub fn of_each(looks: &[Look], room: Point) -> Vec<Self> {
        let names: Vec<String> = looks
            .iter()
            .map(|(name, _)| printable(name.clone()))
            .collect();
        let mut faces = Vec::new();
        for ((name, board), label) in looks.iter().zip(distinct_labels(&names, MOST_LETTERS)) {
            faces.push(match board {
                Some(board) => Self::of_board(board, label),
                // A label of several lines is a board already.
                None if name.trim_end().contains('\n') => {
                    Self::of_board(&name.as_str().into(), label)
                }
                None => Self::of_label(label),
            });
        }
        let is_too_large = |face: &Self| face.size.0 > room.0 || face.size.1 > room.1;
        let has_own_boards = looks.iter().any(|(_, board)| board.is_some());
        if has_own_boards && faces.iter().any(is_too_large) {
            let bare: Vec<Look> = looks.iter().map(|(name, _)| (name.clone(), None)).collect();
            return Self::of_each(&bare, room);
        }
        faces
    }

    pub fn of_label(label: String) -> Self {
        let lines = wrapped(&label, TYPE, WIDEST_LINE);
        let width = widest(&lines, TYPE);
        let mut svg = String::new();
        for (row, line) in (0..).zip(&lines) {
            svg += &text((width / 2, row * LINE + 21), TYPE, line);
        }
        let size = (width, lines.len() as i32 * LINE);
        Self { label, size, svg }
    }

    fn of_board(board: &Board, label: String) -> Self {
        let Some((size, svg)) = draw_board(board) else {
            return Self::of_label(label);
        };
        let face = Self {
            label: label.clone(),
            size,
            svg,
        };
        // Sizes are hard to read off pancakes, so their numbers stand beneath.
        if matches!(board.0, Pieces::Pancakes(_)) {
            return face.above(&Self::of_label(label));
        }
        face
    }

    fn above(self, other: &Self) -> Self {
        let size = (self.size.0.max(other.size.0), self.size.1 + other.size.1);
        let upper = self.centred_at((size.0 / 2, self.size.1 / 2));
        let lower = other.centred_at((size.0 / 2, self.size.1 + other.size.1 / 2));
        Self {
            label: self.label,
            size,
            svg: upper + &lower,
        }
    }

    pub fn centred_at(&self, (x, y): Point) -> String {
        let (left, top) = (x - self.size.0 / 2, y - self.size.1 / 2);
        format!("<g transform=\"translate({left} {top})\">{}</g>", self.svg)
    }
}
