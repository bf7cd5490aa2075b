//! Charts, drawn by plotters.

pub mod bars;
mod chart;
pub mod heat_map;
pub mod plot;
mod series;
