//! The classroom's tests: one program, with a module for each topic.

#[path = "../../../tests/homefun/known.rs"]
mod known;
#[path = "../../../tests/homefun/samples.rs"]
mod samples;

mod common;
mod drawn;
mod floors;
mod formats;
mod homework;
mod maps;
mod names;
mod notations;
mod numbered;
mod one_reading;
mod pictures;
mod questions;
mod reading;
mod shortest;
mod steps;
mod styles;
mod tutor;
mod verdicts;
mod watch;
mod worksheets;
