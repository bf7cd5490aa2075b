//! What any part may use: messages, text, and saving a file.

pub mod brackets;
pub mod message;
pub mod save;
pub mod text;
