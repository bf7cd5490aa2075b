//! For the student: checking a table, and playing a puzzle.

mod answer;
mod check;
mod game;
mod methods;
mod mistake;

pub use check::Verdict;
pub use game::Game;
pub use mistake::Mistake;

use crate::view::cell::show_text;
use crate::view::shown::{Shown, shown};
shown!("{}": Mistake, Verdict);
