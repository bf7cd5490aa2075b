//! What any part may use: errors, limits, text, saving a file, and a board as plain data.

pub mod board;
pub mod brackets;
pub mod error;
pub mod limits;
pub mod save;
pub mod state;
pub mod text;
