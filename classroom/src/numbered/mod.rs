//! The same search without a stored graph.
//!
//! Give each state a number (the course says *hash*, and *unhash* for the way back), and its
//! remoteness can live at that place in one array: a byte for a state, and nothing for a move.
//! The price is that the rules must now say how to step backwards.

pub mod numbering;
mod search;
pub mod solution;
pub mod solver;
mod table;
pub mod verify;
