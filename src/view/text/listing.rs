//! Tables and adjacency lists as text. Lines are made on demand, so the text is never held whole.

use crate::query::named::Named;
use crate::support::text::joined;
use crate::view::cell::{abridged, show};
use petgraph::graph::NodeIndex;
use std::fmt::{self, Display, Write};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

/// How many lines are written at once.
pub const PAGE: usize = 4096;

type WriteLines = dyn Fn(Range<usize>, &mut dyn Write) -> fmt::Result;

/// Lines of text. A table has one for each state, in descending order of state, with numbers
/// compared as numbers.
///
/// A notebook shows only the two ends of a long one; [`save_printed`](crate::save_printed) writes
/// it all to a file.
#[derive(Clone)]
pub struct Listing {
    pub(super) line_count: usize,
    pub(super) write_lines: Rc<WriteLines>,
}

impl Listing {
    pub(crate) fn new(line_count: usize, line: impl Fn(usize) -> String + 'static) -> Self {
        let write_lines = move |rows: Range<usize>, out: &mut dyn Write| {
            // A page at a time, as `println!` would otherwise flush after every line.
            for first in rows.clone().step_by(PAGE) {
                let mut page = String::new();
                for row in first..rows.end.min(first + PAGE) {
                    page += &line(row);
                    page.push('\n');
                }
                out.write_str(&page)?;
            }
            Ok(())
        };
        Self {
            line_count,
            write_lines: Rc::new(write_lines),
        }
    }

    #[doc(hidden)]
    pub fn evcxr_display(&self) {
        show("text/plain", &format!("{self:?}"));
    }
}

/// A `state: value` line for each state. `values` is indexed by node.
pub fn table(graph: Box<dyn Named>, values: Arc<Vec<impl Display + 'static>>) -> Listing {
    let order = graph.table_order();
    Listing::new(order.len(), move |row| {
        let node = order[row];
        format!("{}: {}", graph.name(node), values[node.index()])
    })
}

/// The adjacency list: a `state -> next, next` line for each state.
pub fn adjacency(graph: Box<dyn Named>) -> Listing {
    let order = graph.table_order();
    Listing::new(order.len(), move |row| {
        let spaced = |(_, to): (_, NodeIndex)| format!(" {}", graph.name(to));
        let targets = graph.shape().moves(order[row]).into_iter().map(spaced);
        format!("{} ->{}", graph.name(order[row]), joined(targets, ","))
    })
}

impl Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.write_lines)(0..self.line_count, f)
    }
}

impl fmt::Debug for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = |row| {
            let line = fmt::from_fn(|f| (self.write_lines)(row..row + 1, f)).to_string();
            line.trim_end_matches('\n').to_owned()
        };
        f.write_str(&abridged(self.line_count, line))
    }
}
