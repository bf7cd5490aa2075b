//! The table and the plot of a numbered solution, apart so that no other view need know of it.

use super::listing::PAGE;
use super::plot::{Axis, Series, plot_series};
use crate::{Listing, Numbered, NumberedSolution, Picture, Remoteness, support::error::Result};
use rayon::prelude::*;
use std::fmt::{self, Write};
use std::{ops::Range, rc::Rc};

impl<P: Numbered> NumberedSolution<P> {
    /// The table of `state: remoteness`.
    pub fn table(&self) -> Listing {
        let solution = self.clone();
        let write_lines = Rc::new(move |rows, out: &mut dyn Write| solution.write_lines(rows, out));
        Listing {
            line_count: self.puzzle.state_count(),
            write_lines,
        }
    }

    /// Printing takes longer than solving, so threads each fill a page, and the pages go out in order.
    fn write_lines(&self, mut rows: Range<usize>, out: &mut dyn Write) -> fmt::Result {
        let mut pages = vec![String::new(); 16];
        while !rows.is_empty() {
            pages.par_iter_mut().enumerate().for_each(|(index, page)| {
                let mut text = std::mem::take(page); // in place, threads would fight over a cache line
                text.clear();
                rows.clone()
                    .skip(index * PAGE)
                    .take(PAGE)
                    .for_each(|row| self.write_line(row, &mut text));
                *page = text;
            });
            pages.iter().try_for_each(|page| out.write_str(page))?;
            rows.start += pages.len() * PAGE;
        }
        Ok(())
    }

    #[inline]
    fn write_line(&self, row: usize, text: &mut String) {
        let (state, remoteness) = self.row(self.puzzle.state_count() - 1 - row);
        // Twice as fast as `write!`, and there may be a hundred million lines.
        let mut digits = itoa::Buffer::new();
        let remoteness = remoteness
            .finite()
            .map_or("inf", |moves| digits.format(moves));
        P::write_label(&state, text);
        text.extend([": ", remoteness, "\n"]);
    }

    /// A chart of remoteness against each state's place in ascending order, called `name`.
    pub fn plot(&self, name: &str) -> Result<Picture> {
        let count = self.puzzle.state_count();
        let is_its_place = |place: usize| P::label(&self.row(place).0) == place.to_string();
        let axis = match count.checked_sub(1) {
            Some(last) if is_its_place(0) && is_its_place(last) => Axis::nodes(0, last as i64),
            _ => Axis::places(count, &|place| P::label(&self.row(place).0)),
        };
        let points = Box::new((0..count).map(|place| (place as i64, self.row(place).1)));
        plot_series(
            &axis,
            vec![Series {
                name: name.to_owned(),
                count,
                points,
            }],
        )
    }

    #[inline]
    fn row(&self, place: usize) -> (P::State, Remoteness) {
        let state = self.puzzle.state_in_order(place);
        let remoteness = self.remoteness(&state).unwrap_or(Remoteness::Infinite);
        (state, remoteness)
    }

    #[doc(hidden)]
    pub fn evcxr_display(&self) {
        super::show_text(&format!("{self:?}"));
    }
}
