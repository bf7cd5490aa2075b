//! How far is every state of a puzzle from the goal? Search once, from the goal, over the
//! reversed graph.
//!
//! Ten coins lie on a table. A move takes one or two, and you win when none is left.
//!
//! ```
//! // The rules: which states are one move on?
//! fn moves(&coins: &u32) -> Vec<u32> {
//!     match coins {
//!         0 => vec![],
//!         1 => vec![0],
//!         _ => vec![coins - 1, coins - 2],
//!     }
//! }
//!
//! fn main() -> homefun::Result<()> {
//!     // The graph: a start, the moves, and a test for the goal.
//!     let graph = homefun::explore([10], moves, |&coins| coins == 0)?;
//!
//!     // One search answers for every state.
//!     let solution = graph.solve();
//!     assert_eq!(solution.remoteness(&10)?, 5);
//!     println!("{}", solution.table());
//!     Ok(())
//! }
//! ```
//!
//! Pictures, step-throughs, costs, files and marking are in the crate `homefun-classroom`.
//!
//! # Reading the source
//!
//! Read `puzzle.rs`, `countdown.rs`, `graph.rs`, `explore.rs`, `remoteness.rs` and `solution.rs`, in
//! that order. `jugs.rs` is a second puzzle, and the other three files put a solution to use. The
//! folder `support` is bookkeeping.

mod countdown;
mod explore;
mod graph;
mod jugs;
mod path;
mod puzzle;
mod remoteness;
mod saved;
mod solution;
mod support;
mod table;

pub use countdown::{Countdown, Rules};
pub use explore::{explore, explore_within};
pub use graph::StateGraph;
pub use jugs::Jugs;
pub use path::Path;
pub use petgraph;
pub use puzzle::{Move, Puzzle, State};
pub use remoteness::{Remoteness, search_from_goals};
pub use saved::SavedGraph;
pub use solution::Solution;
pub use support::board::{Board, Boards};
pub use support::builder::GraphBuilder;
pub use support::error::{Error, ErrorKind, Remedy, Result};
pub use support::limits::Limits;
pub use support::looks::Looks;
pub use support::panics::catch_panic;
pub use support::shape::Shape;
pub use support::text;
pub use table::Listing;
