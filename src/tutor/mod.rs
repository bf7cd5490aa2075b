//! For the student, and whoever marks: checking a table or a graph, and playing a puzzle.

mod attempts;
mod check;
mod edges;
pub mod game;
pub mod grade;
mod key;
mod methods;
pub mod mistake;
mod rows;
mod runs;
mod tables;
mod trace;
pub mod verdict;
mod words;
