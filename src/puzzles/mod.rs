//! Rule sets, one to a file. Nothing here searches or draws.

mod countdown;
mod jugs;
mod pancakes;
mod permutation;
mod tiles;

pub use countdown::{Countdown, Rules};
pub use jugs::Jugs;
pub use pancakes::Pancakes;
pub use tiles::Tiles;
