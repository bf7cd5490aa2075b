//! Reads a student's output, with no look at the right values. A table is a run of rows of the same
//! shape, in which one place holds a state and a later one its value.
//!
//! ```text
//! text ──> lines of words ──> rows: a state, and what follows it ──> runs ──> tables, or lists of moves
//! ```
//!
//! Whatever could mean two things becomes a *doubt*: a message that quotes the line.

pub mod headings;
mod lines;
pub mod lists;
pub mod names;
mod runs;
pub mod table;
pub mod words;
