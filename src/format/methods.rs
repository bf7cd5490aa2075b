//! The public methods that export to JSON, DOT and CSV. For import, see `GraphReader`.

use super::csv::pairs_csv;
use super::dot::dot_lines;
use super::json::to_json;
use crate::shortest::all_pairs::AllPairs;
use crate::solution::Solution;
use crate::support::error::Result;
use crate::support::state::State;
use crate::view::text::listing::Listing;

/// Export to other programs.
impl<S: State> Solution<S> {
    /// The solved graph as node-link JSON, with each state as its label. [`crate::GraphReader`]
    /// reads it back. To keep the states' own type as well, use serde on the solution.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().to_json().unwrap().contains(r#"{"id":"4","remoteness":3}"#));
    /// ```
    pub fn to_json(&self) -> Result<String> {
        to_json(&self.graph, &self.remoteness)
    }

    /// The solved graph in Graphviz's DOT language.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().to_dot().starts_with("digraph {"));
    /// ```
    pub fn to_dot(&self) -> String {
        self.dot_lines().to_string()
    }

    /// As [`to_dot`](Self::to_dot), but made a line at a time, for [`crate::save_printed`].
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().dot_lines().to_string().lines().count(), 10);
    /// ```
    pub fn dot_lines(&self) -> Listing {
        dot_lines(Box::new(self.graph()), self.remoteness.clone())
    }
}

impl<S: State> AllPairs<S> {
    /// The distance matrix as CSV, from each row's state to each column's, in table order.
    /// A name that a spreadsheet would run as a formula gets a `'` in front.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.all_pairs(homefun::By::Moves).unwrap().to_csv().contains("4,0,1,2,3"));
    /// ```
    pub fn to_csv(&self) -> String {
        pairs_csv(&self.graph, &self.rows)
    }
}
