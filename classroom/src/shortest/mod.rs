//! When moves have costs, the fewest moves need not be the cheapest. petgraph finds the costs.

pub mod all_pairs;
pub mod cost;
pub mod dijkstra;
pub mod methods;
pub mod thrifty;
