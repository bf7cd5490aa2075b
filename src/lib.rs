//! How far is every state of a puzzle from the goal? Search once, from the goal, over the
//! reversed graph.
//!
//! ```
//! use homefun::*;
//!
//! let graph = explore(
//!     [10_u32],                                             // where play starts
//!     |&x| (1..=2).filter_map(move |k| x.checked_sub(k)),   // the forward moves
//!     |&x| x == 0,                                          // the goal
//! )?;
//! let solution = graph.solve();
//! assert_eq!(solution.remoteness(&10)?, 5);
//! # Ok::<(), Error>(())
//! ```
//!
//! To read the source, begin with `remoteness.rs`, which is the search, and then
//! `graph/explore.rs`, which builds the graph that it runs on.

mod error;
mod file;
mod format;
mod graph;
mod numbered;
mod puzzle;
mod puzzles;
mod remoteness;
mod shortest;
mod solution;
mod text;
mod tutor;
mod view;

pub use error::{Error, ErrorKind};
pub use file::save;
pub use format::{GraphReader, MAX_FILE_BYTES, read_input};
pub use graph::{Limits, StateGraph, explore, explore_within};
pub use numbered::{Numbered, NumberedSolution, NumberedSolver, verify_numbering};
pub use petgraph;
pub use puzzle::{Move, Puzzle, State};
pub use puzzles::{Countdown, Jugs, Pancakes, Rules, Tiles};
pub use remoteness::Remoteness;
pub use shortest::{AllPairs, By, Cheapest, Cost, MAX_PAIRS_STATES};
pub use solution::{Layers, Path, PathCount, RatedMoves, Rating, Solution, Stuck};
pub use tutor::{Game, Mistake, Verdict};
pub use view::{
    Columns, Listing, MAX_DRAWN_STATES, MAX_STEPPED_STATES, Picture, Shown, Steps, columns, plot,
};
