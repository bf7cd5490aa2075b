//! For the student, and whoever marks: checking a table or a graph, and playing a puzzle.

mod attempts;
mod bugs;
pub mod check_page;
mod edges;
pub mod game;
pub mod grades;
mod handout;
pub mod homework;
mod judge;
mod key;
mod marker;
pub mod methods;
pub mod mistake;
mod reading;
mod reason;
mod submissions;
mod trace;
pub mod verdict;
