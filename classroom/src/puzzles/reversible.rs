//! What pancakes and tiles have in common.

use crate::numbered::numbering::Numbered;

/// Every state, in the order of the numbers.
pub fn every_state<P: Numbered>(puzzle: P) -> Box<dyn Iterator<Item = P::State>> {
    Box::new((0..puzzle.state_count()).map(move |number| puzzle.state(number)))
}

/// Visits the number of each state one move on. Where every move can be undone, those are the
/// predecessors too.
#[inline]
pub fn each_after(puzzle: &impl Numbered, number: usize, mut visit: impl FnMut(usize)) {
    puzzle.any_after(number, |next| {
        visit(next);
        false
    });
}
