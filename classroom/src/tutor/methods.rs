//! The public methods for checking an answer, replaying a trace and playing a puzzle.

use super::check_page::{check_page, check_size};
use super::edges::check_edges;
use super::game::Game;
use super::handout::countdown_key;
use super::key::Key;
use super::marker::check;
use super::trace::read_trace;
use super::verdict::Verdict;
use crate::numbered::numbering::Numbered;
use crate::numbered::solution::NumberedSolution;
use crate::shortest::cost::By;
use crate::view::pages::own_run::steps_of_run;
use crate::view::pages::page::Page;
use crate::view::pages::steps::Steps;
use crate::watch::search::{ChooseDirection, Search};
use homefun::{Countdown, Limits, Result, Solution, State, StateGraph};
use std::rc::Rc;

/// Checking a student's [`StateGraph`].
pub trait CheckEdges {
    /// Checks an adjacency list, given as text or as the bytes of a file.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([2], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let verdict = halving.check_edges("2: [1]\n1: [0]\n0: []").unwrap();
    /// assert!(verdict.to_string().contains("missing: 0 -> 0"));
    /// ```
    fn check_edges(&self, answer: impl AsRef<[u8]>) -> Result<Verdict>;
}

impl<S: State> CheckEdges for StateGraph<S> {
    fn check_edges(&self, answer: impl AsRef<[u8]>) -> Result<Verdict> {
        check_edges(&Key::of("", &self.backward())?, answer.as_ref())
    }
}

/// Checking a student's table against a [`Solution`], and playing its puzzle.
pub trait Tutor<S: State> {
    /// Checks a table of remoteness in any layout, given as text or as the bytes of a file.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([2], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().check("{2: 2, 1: 1, 0: 0}").unwrap().is_right());
    /// ```
    fn check(&self, answer: impl AsRef<[u8]>) -> Result<Verdict>;

    /// A page to post with a homework, on which a student checks a table. It holds the moves, and
    /// no answers.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([2], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().check_page().unwrap().html().contains("<textarea"));
    /// ```
    fn check_page(&self) -> Result<Page>;

    /// A game that begins at `start`. A notebook shows it as a puzzle to click through.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().play(&4).unwrap().page().is_ok());
    /// ```
    fn play(&self, start: &S) -> Result<Game<S>>;
}

impl<S: State> Tutor<S> for Solution<S> {
    fn check(&self, answer: impl AsRef<[u8]>) -> Result<Verdict> {
        self.graph().backward().check(answer)
    }

    fn check_page(&self) -> Result<Page> {
        self.graph().backward().check_page()
    }

    fn play(&self, start: &S) -> Result<Game<S>> {
        Game::new(Rc::new(self.clone()), start)
    }
}

impl<S: State> Search<S> {
    /// The step-through of a run that a program printed, in any language, as lines of `add STATE`
    /// and `take STATE`, with `set STATE VALUE` if it has a table. Other lines are passed over.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([1], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let steps = halving.backward().replay("set 0 0\nadd 0\ntake 0\n").unwrap();
    /// assert!(steps.first_wrong_step().unwrap().1.starts_with("1 ends with no value"));
    /// ```
    pub fn replay(&self, printed: impl AsRef<[u8]>) -> Result<Steps> {
        let aim = self.aim(self.by.unwrap_or(By::Moves))?;
        let run = read_trace(&self.graph, &aim, printed.as_ref())?;
        steps_of_run(self, aim, run)
    }

    /// As [`Tutor::check`], for the table that this search should find.
    pub fn check(&self, answer: impl AsRef<[u8]>) -> Result<Verdict> {
        check(&Key::of(&self.name, self)?, answer.as_ref())
    }

    /// As [`Tutor::check_page`], for the table that this search should find.
    pub fn check_page(&self) -> Result<Page> {
        check_page(&Key::of(&self.name, self)?)
    }
}

impl<P: Numbered> NumberedSolution<P> {
    /// A game that begins at `start`.
    pub fn play(&self, start: &P::State) -> Result<Game<P::State>> {
        Game::new(Rc::new(self.clone()), start)
    }
}

/// Checking a student's work on a [`Countdown`], whose other rule sets give more mistakes to name.
pub trait CheckCountdown {
    /// As [`Tutor::check`], but this also knows the other rule sets and their tables.
    /// ```
    /// use homefun_classroom::*;
    /// let verdict = Countdown::new(Rules::Loopy, 3).check("3: 2\n2: 1\n1: 1\n0: 0\n")?;
    /// assert_eq!(verdict.mistakes(), [Mistake::OtherRules(Rules::NoDeadEnds)]);
    /// # Ok::<(), Error>(())
    /// ```
    fn check(&self, answer: impl AsRef<[u8]>) -> Result<Verdict>;

    /// As [`check`](Self::check), within other limits.
    fn check_within(&self, limits: Limits, answer: impl AsRef<[u8]>) -> Result<Verdict>;

    /// As [`CheckEdges::check_edges`], in a file that may list the moves of the other rule sets too.
    fn check_edges(&self, answer: impl AsRef<[u8]>) -> Result<Verdict>;

    /// As [`Tutor::check_page`], but this page asks for the handout's order too.
    fn check_page(&self) -> Result<Page>;
}

impl CheckCountdown for Countdown {
    fn check_page(&self) -> Result<Page> {
        check_size(self.n().saturating_add(1), 0)?;
        check_page(&countdown_key(
            &self.rules.to_string(),
            self,
            Limits::default(),
        )?)
    }

    fn check(&self, answer: impl AsRef<[u8]>) -> Result<Verdict> {
        self.check_within(Limits::default(), answer)
    }

    fn check_within(&self, limits: Limits, answer: impl AsRef<[u8]>) -> Result<Verdict> {
        let key = countdown_key(&self.rules.to_string(), self, limits)?;
        check(&key, answer.as_ref())
    }

    fn check_edges(&self, answer: impl AsRef<[u8]>) -> Result<Verdict> {
        let key = countdown_key(&self.rules.to_string(), self, Limits::default())?;
        check_edges(&key, answer.as_ref())
    }
}
