//! Pages that need no kernel and no network. One narrator tells every run, and one player shows it.

pub mod algorithm;
mod ending;
mod narrator;
pub mod page;
mod phrases;
pub mod play;
mod record;
mod recording;
pub mod steps;
mod stopovers;
mod story;
mod turns;
mod worksheet;
