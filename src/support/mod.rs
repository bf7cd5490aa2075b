//! The bookkeeping that would clutter the files above: how a graph is kept, limits, errors and text.

pub mod board;
pub mod builder;
pub mod error;
pub mod explorer;
pub mod limits;
pub mod looks;
pub mod panics;
mod room;
pub mod shape;
pub mod text;
pub mod unique;
