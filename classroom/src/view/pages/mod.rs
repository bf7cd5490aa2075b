//! HTML pages that need no kernel and no network: step-throughs, worksheets and playable puzzles.

pub mod algorithm;
mod discovery;
mod ending;
mod excerpt;
mod narrator;
pub mod own_run;
pub mod page;
mod phrases;
pub mod play;
mod record;
mod recording;
pub mod sandbox;
pub mod steps;
mod stopovers;
mod story;
mod turns;
mod worksheet;
