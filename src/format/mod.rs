//! Graphs into files and out of them.

mod adjacency;
mod columns;
pub mod csv;
pub mod decode;
mod dot;
mod doubts;
mod edge_list;
pub mod fields;
mod foreign;
mod header;
mod json;
pub mod layout;
mod methods;
mod node_link;
pub mod reader;
mod schema;
mod typed;
