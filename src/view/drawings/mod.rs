//! Drawings of the graph and of the puzzle itself.

mod boards;
pub mod by_cost;
pub mod drawing;
pub mod face;
pub mod filmstrip;
mod geometry;
mod layout;
pub mod paint;
mod placed;
mod routes;
pub mod scene;
mod untangle;
