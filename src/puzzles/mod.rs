//! Rule sets, one to a file. Nothing here searches or draws.

mod countdown;
mod jugs;

pub use countdown::{Countdown, Rules};
pub use jugs::Jugs;
