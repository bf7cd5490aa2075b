//! The table and the plot of a numbered solution, apart so that no other view need know of it.

use super::plot::{Axis, Series, plot_series};
use crate::{Listing, Numbered, NumberedSolution, Picture, Remoteness, error::Result};
use std::fmt::Write;

impl<P: Numbered> NumberedSolution<P> {
    /// The table of `state: remoteness`.
    pub fn table(&self) -> Listing {
        let (solution, count) = (self.clone(), self.puzzle.state_count());
        Listing::new(count, move |row, line| {
            let (state, remoteness) = solution.row(count - 1 - row);
            P::write_label(&state, line);
            line.push_str(": ");
            // Twice as fast as `write!`, and there may be a hundred million lines.
            let mut digits = itoa::Buffer::new();
            line.write_str(remoteness.finite().map_or("inf", |moves| digits.format(moves)))
        })
    }

    /// A chart of remoteness against each state's place in ascending order, called `name`.
    pub fn plot(&self, name: &str) -> Result<Picture> {
        let count = self.puzzle.state_count();
        let is_its_place = |place: usize| Self::label(&self.row(place).0) == place.to_string();
        let axis = match count.checked_sub(1) {
            Some(last) if is_its_place(0) && is_its_place(last) => Axis::nodes(0, last as i64),
            _ => Axis::places(count, &|place| Self::label(&self.row(place).0)),
        };
        let points = Box::new((0..count).map(|place| (place as i64, self.row(place).1)));
        plot_series(&axis, vec![Series { name: name.to_owned(), count, points }])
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
