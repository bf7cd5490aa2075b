//! All that a class adds to [`homefun`]: pictures, step-throughs, games, costs, large puzzles, files
//! and marking.
//!
//! One import brings in both crates, and the traits that add this one's methods to the other's types.
//!
//! ```
//! use homefun_classroom::*;
//!
//! let solution = StateGraph::of(&Countdown::new(Rules::LoopFree, 10))?.solve();
//! // A picture shows itself in a notebook, and can be saved anywhere.
//! let picture = solution.draw()?;
//! # let folder = tempfile::tempdir().unwrap();
//! # let path = folder.path().join("coins.svg");
//! picture.save(path)?;
//! # Ok::<(), Error>(())
//! ```
//!
//! | To | A graph has | A solution has |
//! | --- | --- | --- |
//! | Ask | [`Inspect`], [`FindCheapest`] | [`Analyse`] |
//! | Show | [`Draw`], [`StepThrough`], [`ChooseDirection`] | [`DrawSolved`], [`Export`] |
//! | Check and play | [`CheckEdges`] | [`Tutor`] |

mod format;
mod numbered;
mod puzzles;
mod query;
mod shortest;
mod support;
mod tutor;
mod view;
mod watch;

pub use homefun::{self, *};

pub use format::choices::{Format, Separator};
pub use format::decode::{MAX_FILE_BYTES, read_input};
pub use format::methods::Export;
pub use format::reader::{GraphReader, Reading};
pub use numbered::numbering::Numbered;
pub use numbered::solution::NumberedSolution;
pub use numbered::solver::NumberedSolver;
pub use numbered::verify::verify_numbering;
pub use puzzles::lists::from_lists;
pub use puzzles::pancakes::Pancakes;
pub use puzzles::tiles::Tiles;
pub use query::layers::Layers;
pub use query::methods::{Analyse, Inspect};
pub use query::path_count::PathCount;
pub use query::rating::{RatedMoves, Rating};
pub use query::stuck::Stuck;
pub use shortest::all_pairs::{AllPairs, MAX_PAIRS_STATES};
pub use shortest::cost::{By, Cost};
pub use shortest::dijkstra::Cheapest;
pub use shortest::methods::FindCheapest;
pub use support::message::{Call, Message};
pub use support::save::{save, save_printed};
pub use support::text::parts as state_parts;
pub use tutor::check_page::MAX_CHECKED_STATES;
pub use tutor::game::Game;
pub use tutor::grades::Grades;
pub use tutor::homework::{Homework, grade};
pub use tutor::methods::{CheckCountdown, CheckEdges, Tutor};
pub use tutor::mistake::Mistake;
pub use tutor::verdict::Verdict;
pub use view::charts::plot::plot;
pub use view::drawings::scene::MAX_DRAWN_STATES;
pub use view::methods::{Draw, DrawSolved, StepThrough};
pub use view::pages::algorithm::Algorithm;
pub use view::pages::page::Page;
pub use view::pages::steps::Steps;
pub use view::picture::Picture;
pub use view::shown::Shown;
pub use view::text::columns::{Columns, columns};
pub use watch::queue::WatchedQueue;
pub use watch::search::{ChooseDirection, Search};
pub use watch::table::WatchedTable;

// A user's own `enum Draw` would hide our trait of that name, but it cannot hide one that has none.
pub use {Analyse as _, ChooseDirection as _, Draw as _, DrawSolved as _, Export as _};
pub use {CheckCountdown as _, CheckEdges as _, FindCheapest as _, Inspect as _};
pub use {Shown as _, StepThrough as _, Tutor as _};
