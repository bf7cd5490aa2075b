//! What a puzzle must add to its rules to be solved without a graph.

use homefun::Puzzle;
use homefun::text::printable;
use rayon::prelude::*;

/// A puzzle whose states are numbered 0, 1, 2 and so on, with no gaps.
///
/// Four methods are required; the others only make it faster or tidier. They are easy to get
/// wrong, so try [`verify_numbering`](crate::verify_numbering) on a small size first.
///
/// ```
/// use homefun_classroom::*;
///
/// /// A clock whose hand moves five hours at a time, and should point at 0.
/// struct Clock;
/// impl Puzzle for Clock {
///     type State = usize;
///     fn start(&self) -> Option<usize> { Some(1) }
///     fn moves(&self, hour: &usize) -> Vec<Move<usize>> { vec![Move::to((hour + 5) % 12)] }
///     fn is_goal(&self, hour: &usize) -> bool { *hour == 0 }
/// }
/// impl Numbered for Clock {
///     fn state_count(&self) -> usize { 12 }
///     fn number(&self, &hour: &usize) -> Option<usize> { (hour < 12).then_some(hour) }
///     fn state(&self, number: usize) -> usize { number }
///     fn predecessors(&self, hour: &usize) -> Vec<usize> { vec![(hour + 7) % 12] }
/// }
///
/// verify_numbering(&Clock)?;
/// assert_eq!(NumberedSolver::new().solve(Clock)?.remoteness(&1)?, 7);
/// # Ok::<(), Error>(())
/// ```
pub trait Numbered: Puzzle + Send + Sync + 'static {
    /// How many states there are.
    fn state_count(&self) -> usize;

    /// The number of `state`, or `None` if it is not a state of this puzzle.
    fn number(&self, state: &Self::State) -> Option<usize>;

    /// The state that has this number, which is below the count.
    fn state(&self, number: usize) -> Self::State;

    /// The states that have a move to `state`.
    fn predecessors(&self, state: &Self::State) -> Vec<Self::State>;

    /// No finite remoteness is greater than this. Up to 253, a state takes one byte; above, four.
    /// A bound that proves too low is an error, never a wrong answer.
    fn max_remoteness(&self) -> usize {
        self.state_count().saturating_sub(1)
    }

    /// Every goal. By default they are found by testing every state.
    fn goals(&self) -> Vec<Self::State> {
        let numbers = (0..self.state_count()).into_par_iter();
        let goals: Vec<usize> = numbers.filter(|&n| self.is_goal(&self.state(n))).collect();
        goals.into_iter().map(|n| self.state(n)).collect()
    }

    /// The state at `place` in ascending order, for tables. By default, the order of the numbers.
    fn state_in_order(&self, place: usize) -> Self::State {
        self.state(place)
    }

    /// Appends the state's label to `line`. Override it to print long tables faster.
    fn write_label(state: &Self::State, line: &mut String) {
        line.push_str(&printable(Self::label(state)));
    }

    /// Visits the number of each predecessor. Override it to skip building the states.
    fn each_before(&self, number: usize, mut visit: impl FnMut(usize)) {
        for before in self.predecessors(&self.state(number)) {
            visit(self.number(&before).unwrap_or(usize::MAX));
        }
    }

    /// Whether the number of some state one move on passes `test`. Override it likewise.
    fn any_after(&self, number: usize, mut test: impl FnMut(usize) -> bool) -> bool {
        let moves = self.moves(&self.state(number));
        moves
            .iter()
            .any(|step| test(self.number(&step.target).unwrap_or(usize::MAX)))
    }
}
