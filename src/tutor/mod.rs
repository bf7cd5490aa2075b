//! For the student: checking a table, and playing a puzzle.

mod answer;
mod check;
mod game;
mod mistake;

pub use check::Verdict;
pub use game::Game;
pub use mistake::Mistake;

crate::view::shown!("{}": Game<S>, Mistake, Verdict);
