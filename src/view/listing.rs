//! Tables as lines of text. A line is made when it is wanted, so a long table costs no memory.

use super::cell::{abridged, show};
use super::escaped;
use crate::support::text::{joined, printable};
use crate::{Cheapest, Solution, State, StateGraph, query::named::Named};
use petgraph::graph::NodeIndex;
use std::fmt::{self, Write};
use std::{ops::Range, rc::Rc};

/// How many lines are written at once.
pub(super) const PAGE: usize = 4096;

type WriteLines = dyn Fn(Range<usize>, &mut dyn Write) -> fmt::Result;

/// A line for each state, in descending order of state, with numbers compared as numbers.
///
/// `println!` prints every line. A notebook shows only the two ends of a long one.
#[derive(Clone)]
pub struct Listing {
    pub(super) line_count: usize,
    pub(super) write_lines: Rc<WriteLines>,
}

impl Listing {
    /// Each node's name, and then what `rest` says about it.
    fn of(graph: Rc<dyn Named>, rest: impl Fn(&dyn Named, NodeIndex) -> String + 'static) -> Self {
        let order = graph.table_order();
        Self {
            line_count: order.len(),
            write_lines: Rc::new(move |rows, out| {
                // A page at a time, as `println!` would otherwise flush after every line.
                order[rows].chunks(PAGE).try_for_each(|nodes| {
                    let mut page = String::new();
                    for &node in nodes {
                        writeln!(page, "{}{}", graph.name(node), rest(&*graph, node))?;
                    }
                    out.write_str(&page)
                })
            }),
        }
    }

    #[doc(hidden)]
    pub fn evcxr_display(&self) {
        show("text/plain", &format!("{self:?}"));
    }
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.write_lines)(0..self.line_count, f)
    }
}

impl fmt::Debug for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&abridged(self.line_count, |row| {
            let mut line = String::new();
            let _ = (self.write_lines)(row..row + 1, &mut line);
            line.trim_end_matches('\n').to_owned()
        }))
    }
}

impl<S: State> StateGraph<S> {
    /// Every state with the states one move on, as `state -> next, next`.
    pub fn adjacency(&self) -> Listing {
        Listing::of(Rc::new(self.clone()), |graph, node| {
            let moves = graph.shape().moves(node).into_iter();
            format!(
                " ->{}",
                joined(moves.map(|(_, to)| format!(" {}", graph.name(to))), ",")
            )
        })
    }
}

impl<S: State> Solution<S> {
    /// The table of `state: remoteness`.
    ///
    /// ```
    /// use homefun::*;
    /// let table = StateGraph::of(&Countdown::new(Rules::LoopFree, 3))?.solve().table();
    /// assert_eq!(table.to_string(), "3: inf\n2: 1\n1: 1\n0: 0\n");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn table(&self) -> Listing {
        let remoteness = self.remoteness.clone();
        Listing::of(Rc::new(self.graph()), move |_, node| {
            format!(": {}", remoteness[node.index()])
        })
    }
}

impl<S: State> Cheapest<S> {
    /// The table of `state: cost`.
    pub fn table(&self) -> Listing {
        let costs = self.costs.clone();
        Listing::of(Rc::new(self.graph.clone()), move |_, node| {
            format!(": {}", costs[node.index()])
        })
    }
}

/// Listings under headings: side by side in a notebook, one after another as text.
#[derive(Clone, Debug)]
pub struct Columns(Vec<(String, Listing)>);

/// Sets listings side by side, each under its heading.
pub fn columns(listings: impl IntoIterator<Item = (impl ToString, Listing)>) -> Columns {
    Columns(
        listings
            .into_iter()
            .map(|(title, rows)| (printable(title.to_string()), rows))
            .collect(),
    )
}

impl Columns {
    #[doc(hidden)]
    pub fn evcxr_display(&self) {
        let texts = self
            .0
            .iter()
            .map(|(title, rows)| (title, format!("{rows:?}")));
        let cells = texts.clone().map(|(title, rows)| {
            let style = "display:inline-block;vertical-align:top;margin-right:4em";
            let (title, rows) = (escaped(title), escaped(&rows));
            format!(
                "<div style=\"{style}\"><b>{title}</b><pre style=\"margin:0\">{rows}</pre></div>"
            )
        });
        show(
            "text/html",
            &format!(
                "<div class=\"tex2jax_ignore mathjax_ignore\">{}</div>",
                joined(cells, "")
            ),
        );
        show(
            "text/plain",
            &joined(
                texts.map(|(title, rows)| format!("{title}\n{rows}")),
                "\n\n",
            ),
        );
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (title, rows)) in self.0.iter().enumerate() {
            write!(f, "{}{title}\n{rows}", if index > 0 { "\n" } else { "" })?;
        }
        Ok(())
    }
}
