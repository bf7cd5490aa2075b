//! Parses a student's output without looking at the right values.
//!
//! ```text
//! text ──> lines of words ──> rows: a state, and what follows it ──> blocks ──> tables, or lists of moves
//! ```
//!
//! Nothing here imports a key. An ambiguity becomes a *doubt*: a message that quotes the line.

mod blocks;
mod columns;
pub mod headings;
mod lines;
pub mod lists;
pub mod names;
mod rows;
pub mod table;
pub mod tables;
pub mod words;
