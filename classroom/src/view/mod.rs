//! Ways to look at a graph or a solution. Each shows itself as the last value of a notebook cell.

pub mod cell;
pub mod charts;
pub mod drawings;
mod labels;
mod lettering;
pub mod methods;
pub mod pages;
pub mod palette;
pub mod picture;
pub mod shown;
pub mod text;
