//! What a check found.

use super::mistake::Mistake;
use crate::view::cell::show_text;
use crate::view::shown::{Shown, shown};
use homefun::text::{joined, printable};
use std::fmt;

const FAULTS_SHOWN: usize = 5;
const UNCLEAR: &str = "Unclear: this was not marked, because";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Right,
    /// Right for a literal reading of the handout's loopy version, which is no-dead-ends.
    Literal,
    /// The values are right, but a row is repeated or out of descending order.
    Order,
    Wrong,
    Missing,
    Unreadable,
    /// The answer is ambiguous, and needs human review.
    Unclear,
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
    /// Which of several tables was marked.
    pub(super) preface: Option<String>,
    /// `None` for a wrong answer whose faults say it all.
    headline: Option<String>,
    /// The wrong lines or, if the answer is unclear, the doubts.
    faults: Vec<String>,
    pub(super) remarks: Vec<String>,
}

impl Verdict {
    pub(super) fn wrong() -> Self {
        Self {
            grade: Grade::Wrong,
            explanations: Vec::new(),
            preface: None,
            headline: None,
            faults: Vec::new(),
            remarks: Vec::new(),
        }
    }

    pub(super) fn new(grade: Grade, headline: String) -> Self {
        Self {
            grade,
            headline: Some(headline),
            ..Self::wrong()
        }
    }

    pub(super) fn unclear(doubts: &[String]) -> Self {
        let mut doubts = doubts.to_vec();
        let mut seen = std::collections::HashSet::new();
        doubts.retain(|doubt| seen.insert(doubt.clone()));
        Self::new(Grade::Unclear, UNCLEAR.into()).listing(&doubts)
    }

    pub(super) fn listing(self, faults: &[String]) -> Self {
        self.listing_up_to(FAULTS_SHOWN, faults)
    }

    pub(super) fn listing_up_to(mut self, most: usize, faults: &[String]) -> Self {
        self.faults = faults.iter().take(most).cloned().collect();
        if faults.len() > most {
            self.faults
                .push(format!("and {} more", faults.len() - most));
        }
        self
    }

    pub(super) fn note(&mut self, note: &str) {
        self.remarks.push(format!("Note: {note}."));
    }

    /// A one-line note to go with the grade. It omits the list of faults, but keeps any doubts.
    pub(super) fn gist(&self) -> String {
        match self.grade {
            Grade::Unclear => joined(&self.faults, "; ") + ".",
            Grade::Right => joined(&self.remarks, " "),
            _ => joined(self.headline.iter().chain(&self.remarks), " "),
        }
    }

    /// Whether the answer was too ambiguous to mark. The verdict is then neither right nor wrong,
    /// and prints the lines in question.
    pub fn is_unclear(&self) -> bool {
        self.grade == Grade::Unclear
    }

    /// Whether every state is there with its remoteness and, for a countdown, once and in
    /// descending order. For a list of moves, whether it has every move and no other.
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
        let mut lines = Vec::from_iter(self.preface.clone());
        lines.push(self.headline.clone().unwrap_or("Wrong.".into()));
        lines.extend(self.faults.iter().map(|fault| format!("  {fault}")));
        lines.extend(self.remarks.clone());
        f.write_str(&joined(lines.into_iter().map(printable), "\n"))
    }
}

shown!("{}": Mistake, Verdict);
