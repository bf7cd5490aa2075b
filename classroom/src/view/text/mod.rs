//! Tables as lines of text.

pub mod columns;
pub mod numbered;
