//! Reading graphs from files, and writing them as JSON, DOT and CSV.

mod columns;
mod costs;
pub mod csv;
mod cuts;
pub mod decode;
mod dot;
mod doubts;
mod draft;
mod edge_list;
pub mod fields;
mod foreign;
mod header;
mod json;
pub mod layout;
mod lists;
mod literal;
mod matrix;
pub mod methods;
mod node_link;
mod notation;
pub mod reader;
mod targets;
