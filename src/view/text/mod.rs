//! Tables as lines of text.

pub mod columns;
pub mod listing;
pub mod numbered;
