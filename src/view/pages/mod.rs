//! Pages that need no kernel and no network. An algorithm adds a recording; one player shows all.

pub mod algorithm;
mod dijkstra_steps;
mod floyd_warshall_steps;
pub mod page;
pub mod play;
mod recording;
mod search_steps;
pub mod steps;
mod worklist_steps;
mod worksheet;
