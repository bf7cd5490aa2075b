//! The small crate's tests: one program, with a module for each topic.

mod countdown;
mod from_petgraph;
mod host;
mod jugs;
mod known;
mod own_puzzle;
mod samples;
mod saving;
mod search;
mod tables;
