//! Whether a student's table is right and, if not, where and why it is wrong.

use super::answer::{Row, Table, tables};
use super::mistake::{Attempt, Mistake, attempts, explanations};
use crate::support::text::{counted, joined, printable, shortened};
use crate::{Countdown, Error, Limits, Remoteness, Rules, Solution, State, StateGraph};
use crate::{format::decode, query::named::Named, support::error::Result};
use petgraph::graph::NodeIndex;
use std::{cmp::Reverse, fmt};

const FAULTS_SHOWN: usize = 5;
/// Nobody prints more, and each costs a pass over the puzzle.
const MOST_TABLES: usize = 100;

/// What checking a table found. Print it for the student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    explanations: Vec<Vec<Mistake>>,
    report: String,
}

impl Verdict {
    /// Whether every state is there, once, in descending order, with its remoteness.
    pub fn is_right(&self) -> bool {
        self.explanations.contains(&Vec::new())
    }

    /// Known mistakes that together give exactly this table; empty if none do.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.explanations.first().cloned().unwrap_or_default()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.report)
    }
}

impl<S: State> Solution<S> {
    /// Checks a table of `state: remoteness` lines, given as text or as the bytes of a file.
    pub fn check(&self, answer: impl AsRef<[u8]>) -> Result<Verdict> {
        check(
            &self.graph,
            &attempts(&self.graph.shape, &[]),
            None,
            answer.as_ref(),
        )
    }
}

impl Countdown {
    /// As [`Solution::check`], but this also knows the other rule sets and their tables.
    ///
    /// ```
    /// use homefun::*;
    /// let verdict = Countdown::new(Rules::Loopy, 3).check("3: 2\n2: 1\n1: 1\n0: 0\n")?;
    /// assert_eq!(verdict.mistakes(), [Mistake::OtherRules(Rules::NoDeadEnds)]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn check(&self, answer: impl AsRef<[u8]>) -> Result<Verdict> {
        self.check_within(Limits::default(), answer)
    }

    /// As [`check`](Self::check), within other limits.
    pub fn check_within(&self, limits: Limits, answer: impl AsRef<[u8]>) -> Result<Verdict> {
        let graph = StateGraph::within(limits, self)?;
        let mut all = attempts(&graph.shape, &[]);
        for rules in Rules::ALL.into_iter().filter(|&rules| rules != self.rules) {
            let other = StateGraph::within(limits, &self.under(rules))?;
            all.extend(attempts(&other.shape, &[Mistake::OtherRules(rules)]));
        }
        check(&graph, &all, Some(self.rules), answer.as_ref())
    }
}

/// The rule set that the nearest line of a heading names.
fn rules_named(heading: &[&str]) -> Option<Rules> {
    heading.iter().rev().find_map(|line| {
        let words = line
            .to_lowercase()
            .replace(|c: char| !c.is_alphabetic(), "");
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(phrase));
        match () {
            () if says(&["nodeadend"]) => Some(Rules::NoDeadEnds),
            () if says(&[
                "loopfree",
                "nonloop",
                "notloop",
                "noloop",
                "withoutloop",
                "loopless",
                "acyclic",
            ]) =>
            {
                Some(Rules::LoopFree)
            }
            () => says(&["loopy", "withloop", "cyclic"]).then_some(Rules::Loopy),
        }
    })
}

/// `attempts` begins with the right one.
fn check(
    graph: &dyn Named,
    attempts: &[Attempt],
    asked: Option<Rules>,
    answer: &[u8],
) -> Result<Verdict> {
    let text = decode(answer, &mut Vec::new())?;
    let (tables, right) = (tables(&text, graph), &attempts[0].1);
    if tables.len() > MOST_TABLES {
        return Err(Error::limit(format!(
            "{} pass the limit of {MOST_TABLES}",
            counted(tables.len(), "table")
        )));
    }
    let order: Vec<_> = graph
        .table_order()
        .into_iter()
        .map(NodeIndex::index)
        .collect();

    // The table asked about: by its heading; else the right one; else not the other version's;
    // else the one in the handout's place for it; else the nearest.
    let sibling = if asked == Some(Rules::LoopFree) {
        Rules::Loopy
    } else {
        Rules::LoopFree
    };
    let likeness = |((place, table), fits): &((usize, &Table), Vec<Vec<Mistake>>)| {
        let named = rules_named(&table.heading);
        let agreeing = table
            .rows
            .iter()
            .filter(|row| row.node.is_some_and(|n| row.value == Some(right[n])));
        (
            asked
                .zip(named)
                .map_or(0, |(asked, named)| if asked == named { 1 } else { -1 }),
            fits.contains(&Vec::new()),
            !fits
                .iter()
                .any(|mistakes| mistakes.contains(&Mistake::OtherRules(sibling))),
            asked.is_some() && Rules::ALL.get(*place) == asked.as_ref(),
            agreeing.count(),
            Reverse(*place),
        )
    };
    let explained = tables
        .iter()
        .map(|table| explanations(&table.rows, &order, attempts));
    let Some(((place, table), explanations)) = tables
        .iter()
        .enumerate()
        .zip(explained)
        .max_by_key(likeness)
    else {
        return Err(Error::bad_input(
            "found no table: no line reads `state: remoteness`",
        ));
    };

    let mut report = Vec::new();
    if tables.len() > 1 {
        let under = table.heading.last().map_or(String::new(), |h| {
            format!(", under \"{}\"", shortened(h, 60))
        });
        report.push(format!(
            "Took table {} of {}, from line {}{under}.",
            place + 1,
            tables.len(),
            table.rows[0].line
        ));
    }
    if explanations.contains(&Vec::new()) {
        report.push(format!(
            "Right: {}, in order, and every remoteness agrees.",
            counted(order.len(), "state")
        ));
    } else {
        let faults = faults(graph, &table.rows, &order, right);
        report.push("Wrong.".into());
        report.extend(
            faults
                .iter()
                .take(FAULTS_SHOWN)
                .map(|fault| format!("  {fault}")),
        );
        report.extend(
            faults
                .get(FAULTS_SHOWN)
                .map(|_| format!("  and {} more", faults.len() - FAULTS_SHOWN)),
        );
        let stories = explanations
            .iter()
            .map(|mistakes| joined(mistakes, " and "));
        report.extend(explanations.first().map(|_| {
            format!(
                "This is just the table you would get if you {}.",
                joined(stories, ", or if you ")
            )
        }));
    }
    Ok(Verdict {
        explanations,
        report: joined(report.into_iter().map(printable), "\n"),
    })
}

fn faults(graph: &dyn Named, rows: &[Row], order: &[usize], right: &[Remoteness]) -> Vec<String> {
    let (mut faults, mut seen) = (Vec::new(), vec![false; order.len()]);
    let name = |node| graph.name(NodeIndex::new(node));
    let at =
        |row: &Row, fault| format!("line {}: \"{}\" {fault}", row.line, shortened(row.text, 60));
    for row in rows {
        faults.extend(match row.node {
            None => Some(at(row, "is not about a state of this puzzle".into())),
            Some(node) if std::mem::replace(&mut seen[node], true) => {
                Some(at(row, "repeats a state".into()))
            }
            Some(node) => (row.value != Some(right[node])).then(|| {
                at(
                    row,
                    format!("should be \"{}: {}\"", name(node), right[node]),
                )
            }),
        });
    }
    faults.extend(
        order
            .iter()
            .filter(|&&node| !seen[node])
            .map(|&node| format!("missing: \"{}: {}\"", name(node), right[node])),
    );
    let misplaced = rows
        .iter()
        .zip(order)
        .find(|(row, node)| row.node != Some(**node));
    if let Some((row, &node)) = misplaced.filter(|_| faults.is_empty()) {
        faults.push(at(
            row,
            format!(
                "is out of order: every value is right, but in descending order {} comes here",
                name(node)
            ),
        ));
    }
    faults
}
