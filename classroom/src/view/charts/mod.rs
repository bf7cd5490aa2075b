//! Charts, drawn by plotters.

pub mod bars;
mod chart;
pub mod plot;
mod series;
