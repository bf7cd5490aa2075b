//! The table of remoteness, and the adjacency list, as lines of text.

use crate::text::{grouped, joined, printable, sort_key};
use crate::{Solution, State, StateGraph};
use petgraph::graph::NodeIndex;
use std::cmp::Reverse;
use std::fmt::{self, Write};
use std::ops::Range;
use std::rc::Rc;

impl<S: State> Solution<S> {
    /// The table of `state: remoteness`, in descending order of state.
    pub fn table(&self) -> Listing {
        let (solution, order) = (self.clone(), self.graph.table_order());
        Listing::new(order.len(), move |row| {
            let node = order[row];
            let remoteness = solution.remoteness[node.index()];
            format!("{}: {remoteness}", solution.graph.name(node))
        })
    }
}

impl<S: State> StateGraph<S> {
    /// The adjacency list: each state and its successors, as `state -> next, next`.
    pub fn adjacency(&self) -> Listing {
        let (graph, order) = (self.clone(), self.table_order());
        Listing::new(order.len(), move |row| {
            let moves = graph.shape.moves(order[row]);
            let targets = moves.iter().map(|&(_, to)| format!(" {}", graph.name(to)));
            format!("{} ->{}", graph.name(order[row]), joined(targets, ","))
        })
    }

    /// The nodes in descending order of label, with numbers compared as numbers.
    pub fn table_order(&self) -> Vec<NodeIndex> {
        let mut nodes = self.shape.nodes();
        nodes.sort_by_cached_key(|&node| {
            let label = self.looks.label_or_error(self.state(node));
            Reverse((sort_key(&label), label))
        });
        nodes
    }

    /// The label of the state at `node`, on one line, as a table has it.
    pub fn name(&self, node: NodeIndex) -> String {
        printable(self.looks.label_or_error(self.state(node)))
    }
}

/// Lines of text, made as they are printed, so that a long table is never held whole.
///
/// `{}` prints them all. `{:?}`, and so a notebook, shows only the two ends of a long one.
#[derive(Clone)]
pub struct Listing {
    line_count: usize,
    write_lines: Rc<WriteLines>,
}

type WriteLines = dyn Fn(Range<usize>, &mut dyn Write) -> fmt::Result;

impl Listing {
    /// The lines `line(0)`, `line(1)` and so on.
    pub fn new(line_count: usize, line: impl Fn(usize) -> String + 'static) -> Self {
        Self::in_ranges(line_count, move |rows, out| {
            // A page at a time, as `println!` would otherwise flush after every line.
            const PAGE: usize = 4096;
            for first in rows.clone().step_by(PAGE) {
                let mut page = String::new();
                for row in first..rows.end.min(first + PAGE) {
                    page += &line(row);
                    page.push('\n');
                }
                out.write_str(&page)?;
            }
            Ok(())
        })
    }

    /// For lines that are quicker to make many at once. `write_lines` ends each with a newline.
    pub fn in_ranges(
        line_count: usize,
        write_lines: impl Fn(Range<usize>, &mut dyn Write) -> fmt::Result + 'static,
    ) -> Self {
        Self {
            line_count,
            write_lines: Rc::new(write_lines),
        }
    }

    /// All the lines if they are few, or else both ends, with `advice` on how to see the rest.
    pub fn abridged(&self, advice: &str) -> String {
        const MOST: usize = 40;
        const AT_EACH_END: usize = 7;
        let lines = |rows: Range<usize>| {
            let mut text = fmt::from_fn(|f| (self.write_lines)(rows.clone(), f)).to_string();
            text.pop(); // The last newline.
            text
        };
        let count = self.line_count;
        if count <= MOST {
            return lines(0..count);
        }
        let (head, tail) = (lines(0..AT_EACH_END), lines(count - AT_EACH_END..count));
        let left_out = grouped(count - 2 * AT_EACH_END);
        format!("{head}\n… {left_out} lines left out ({advice}) …\n{tail}")
    }
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.write_lines)(0..self.line_count, f)
    }
}

impl fmt::Debug for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.abridged("`println!` prints them all"))
    }
}
