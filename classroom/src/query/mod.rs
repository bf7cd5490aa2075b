//! Questions about a graph or its solution. With every remoteness known, each is a short walk.

pub mod cycle;
pub mod derived;
pub mod layers;
pub mod methods;
pub mod named;
pub mod path;
pub mod path_count;
pub mod rating;
pub mod solved;
pub mod stuck;
