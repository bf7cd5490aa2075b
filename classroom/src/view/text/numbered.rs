//! The table of a numbered solution. Printing it takes longer than solving, so threads each fill
//! a page, and the pages go out in order.

use crate::numbered::numbering::Numbered;
use crate::numbered::solution::NumberedSolution;
use homefun::{Listing, Remoteness};
use rayon::prelude::*;
use std::fmt::{self, Write};
use std::ops::Range;

/// How many lines a thread writes at once.
const PAGE: usize = 4096;

pub fn numbered_table<P: Numbered>(solution: NumberedSolution<P>) -> Listing {
    Listing::in_ranges(solution.puzzle.state_count(), move |rows, out| {
        write_lines(&solution, rows, out)
    })
}

/// The state at `place` in ascending order, and its remoteness.
#[inline]
pub fn entry<P: Numbered>(solution: &NumberedSolution<P>, place: usize) -> (P::State, Remoteness) {
    let state = solution.puzzle.state_in_order(place);
    let remoteness = solution.remoteness(&state).unwrap_or(Remoteness::Infinite);
    (state, remoteness)
}

fn write_lines<P: Numbered>(
    solution: &NumberedSolution<P>,
    mut rows: Range<usize>,
    out: &mut dyn Write,
) -> fmt::Result {
    let mut pages = vec![String::new(); 16];
    while !rows.is_empty() {
        pages.par_iter_mut().enumerate().for_each(|(index, page)| {
            // Write to a local `String`: those in `pages` share cache lines, which slows threads.
            let mut text = std::mem::take(page);
            text.clear();
            for row in rows.clone().skip(index * PAGE).take(PAGE) {
                write_line(solution, row, &mut text);
            }
            *page = text;
        });
        for page in &pages {
            out.write_str(page)?;
        }
        rows.start += pages.len() * PAGE;
    }
    Ok(())
}

/// Appends `state: remoteness`. Avoiding `write!` halves the time, over up to 100 million lines.
#[inline]
fn write_line<P: Numbered>(solution: &NumberedSolution<P>, row: usize, text: &mut String) {
    let (state, remoteness) = entry(solution, solution.puzzle.state_count() - 1 - row);
    P::write_label(&state, text);
    text.push_str(": ");
    match remoteness {
        Remoteness::Finite(moves) => text.push_str(itoa::Buffer::new().format(moves)),
        Remoteness::Infinite => text.push_str("inf"),
    }
    text.push('\n');
}
