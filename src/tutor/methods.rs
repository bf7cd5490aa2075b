//! The ways in to this folder.

use super::game::Game;
use crate::numbered::numbering::Numbered;
use crate::numbered::solution::NumberedSolution;
use crate::solution::Solution;
use crate::support::error::Result;
use crate::support::state::State;
use std::rc::Rc;

/// For the student.
impl<S: State> Solution<S> {
    /// A game that begins at `start`. A notebook shows it as a puzzle to click through.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().play(&4).unwrap().page().is_ok());
    /// ```
    pub fn play(&self, start: &S) -> Result<Game<S>> {
        Game::new(Rc::new(self.clone()), start)
    }
}

impl<P: Numbered> NumberedSolution<P> {
    /// A game that begins at `start`.
    pub fn play(&self, start: &P::State) -> Result<Game<P::State>> {
        Game::new(Rc::new(self.clone()), start)
    }
}
