//! The public methods that export to JSON, DOT and CSV. For import, see `GraphReader`.

use super::csv::pairs_csv;
use super::dot::dot_lines;
use super::json::to_json;
use crate::shortest::all_pairs::AllPairs;
use homefun::{Listing, Result, Solution, State};

/// Writing a [`Solution`] for other programs.
pub trait Export {
    /// The solved graph as node-link JSON, with each state as its label. [`crate::GraphReader`]
    /// reads it back. To keep the states' own type as well, use serde on the solution.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().to_json().unwrap().contains(r#"{"id":"4","remoteness":3}"#));
    /// ```
    fn to_json(&self) -> Result<String>;

    /// The solved graph in Graphviz's DOT language.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().to_dot().starts_with("digraph {"));
    /// ```
    fn to_dot(&self) -> String;

    /// As [`to_dot`](Self::to_dot), but made a line at a time, for [`crate::save_printed`].
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().dot_lines().to_string().lines().count(), 10);
    /// ```
    fn dot_lines(&self) -> Listing;
}

impl<S: State> Export for Solution<S> {
    fn to_json(&self) -> Result<String> {
        to_json(self)
    }

    fn to_dot(&self) -> String {
        self.dot_lines().to_string()
    }

    fn dot_lines(&self) -> Listing {
        dot_lines(Box::new(self.graph()), self.by_node().to_vec())
    }
}

impl<S: State> AllPairs<S> {
    /// The distance matrix as CSV, from each row's state to each column's, in table order.
    /// A name that a spreadsheet would run as a formula gets a `'` in front.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.all_pairs(By::Moves).unwrap().to_csv().contains("4,0,1,2,3"));
    /// ```
    pub fn to_csv(&self) -> String {
        pairs_csv(&self.graph, &self.rows)
    }
}
