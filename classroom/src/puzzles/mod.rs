//! Rule sets, each with its board. Nothing here searches or draws.

mod countdown_numbering;
pub mod lists;
pub mod pancakes;
mod permutation;
mod reversible;
pub mod tiles;
