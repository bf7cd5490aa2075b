//! What a check found.

use super::mistake::Mistake;
use crate::support::text::{joined, printable};
use crate::view::cell::show_text;
use crate::view::shown::{Shown, shown};
use std::fmt;

const FAULTS_SHOWN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Right,
    /// The loopy version, read word for word.
    Literal,
    /// Right values that do not descend.
    Order,
    Wrong,
    Missing,
    Unreadable,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// What checking a table or a list of moves found. Print it for the student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub(super) grade: Grade,
    /// Each is a set of mistakes that would give this table.
    pub(super) explanations: Vec<Vec<Mistake>>,
    pub(super) lines: Vec<String>,
}

impl Verdict {
    pub(super) fn new(grade: Grade, headline: String) -> Self {
        Self {
            grade,
            explanations: Vec::new(),
            lines: vec![headline],
        }
    }

    pub(super) fn list(&mut self, faults: &[String], most: Option<usize>) {
        let most = most.unwrap_or(FAULTS_SHOWN);
        for fault in faults.iter().take(most) {
            self.lines.push(format!("  {fault}"));
        }
        if faults.len() > most {
            self.lines
                .push(format!("  and {} more", faults.len() - most));
        }
    }

    /// Whether every state is there, once, in descending order, with its remoteness. For a list
    /// of moves, whether it has every move and no other.
    pub fn is_right(&self) -> bool {
        self.grade == Grade::Right
    }

    /// Known mistakes that together give exactly this table; empty if none do.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.explanations.first().cloned().unwrap_or_default()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(self.lines.iter().cloned().map(printable), "\n"))
    }
}

shown!("{}": Mistake, Verdict);
