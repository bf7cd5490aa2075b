//! Drawings of the graph and of the puzzle itself.

pub mod arrows;
mod boards;
pub mod by_cost;
pub mod drawing;
pub mod face;
pub mod filmstrip;
mod geometry;
pub mod heat_map;
mod layout;
mod lines;
mod map;
pub mod matrix;
pub mod paint;
mod placed;
mod plane;
mod routes;
pub mod scene;
mod settle;
mod stress;
mod untangle;
