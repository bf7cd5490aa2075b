//! A search at work, as a list of events: ours, a notebook cell's, or one that a program printed.

pub mod aim;
mod cause;
pub mod entries;
pub mod judge;
pub mod log;
pub mod loops;
pub mod priority;
pub mod queue;
pub mod run;
pub mod search;
pub mod slips;
pub mod source;
pub mod table;
mod values;
