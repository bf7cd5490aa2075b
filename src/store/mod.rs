//! How a graph is kept and filled: the bookkeeping that would clutter the five files above.

pub mod builder;
pub mod details;
pub mod guard;
pub mod room;
pub mod shape;
pub mod states;
pub mod unique;
