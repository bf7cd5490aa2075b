//! Rule sets, each with its board. Nothing here searches or draws.

pub mod countdown;
mod countdown_numbering;
pub mod jugs;
pub mod lists;
pub mod pancakes;
mod permutation;
mod reversible;
pub mod tiles;
