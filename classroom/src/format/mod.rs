//! Reading graphs from files, and writing them as JSON, DOT and CSV.

pub mod choices;
mod columns;
mod costs;
pub mod csv;
pub mod decode;
mod dot;
mod draft;
mod edge_list;
mod fields;
mod foreign;
mod header;
mod json;
mod lists;
mod literal;
mod lookalikes;
mod matrix;
pub mod methods;
mod node_link;
pub mod reader;
mod readings;
mod rows;
mod square;
mod targets;
