//! A puzzle being played, with its solution at hand to rate each move.

use crate::query::rating::{RatedMove, RatedMoves, rated_moves};
use crate::query::solved::Solved;
use crate::query::stuck::{Stuck, why_stuck};
use crate::support::text::{parts, shortened};
use crate::view::cell::show_text;
use crate::view::pages::page::Page;
use crate::view::pages::play::play_page;
use crate::view::shown::Shown;
use homefun::Remoteness::{Finite, Infinite};
use homefun::text::counted;
use homefun::{Error, Limits, Result, State};
use std::fmt;
use std::rc::Rc;

/// A game in progress. It prints as the state, and then its numbered moves or the result.
///
/// ```
/// use homefun_classroom::*;
/// let mut game = StateGraph::of(&Countdown::new(Rules::LoopFree, 4))?.solve().play(&4)?;
/// game.choose("take 1")?;
/// assert!(game.is_lost());
/// game.undo();
/// game.choose("take 2")?;
/// game.choose("take 2")?;
/// assert!(game.is_won());
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Game<S> {
    solved: Rc<dyn Solved<S>>,
    earlier: Vec<Position<S>>,
    now: Position<S>,
}

#[derive(Clone)]
struct Position<S> {
    state: S,
    rated: RatedMoves<S>,
    /// Why no goal can be reached, if that is so and a short search finds the reason.
    stuck: Option<Stuck>,
}

impl<S: State> Position<S> {
    fn new(solved: &dyn Solved<S>, state: S) -> Result<Self> {
        Ok(Self {
            rated: rated_moves(solved, &state)?,
            stuck: why_stuck(solved, &state, Limits::states(10_000)).unwrap_or(None),
            state,
        })
    }
}

impl<S: State> Game<S> {
    pub(super) fn new(solved: Rc<dyn Solved<S>>, start: &S) -> Result<Self> {
        let now = Position::new(&*solved, start.clone())?;
        Ok(Self {
            solved,
            earlier: Vec::new(),
            now,
        })
    }

    /// Where the player is.
    pub fn state(&self) -> S {
        self.now.state.clone()
    }

    /// Whether the player is at a goal.
    pub fn is_won(&self) -> bool {
        self.now.rated.remoteness == 0
    }

    /// Whether the goal has gone out of reach.
    pub fn is_lost(&self) -> bool {
        self.now.rated.remoteness == Infinite
    }

    /// The moves from here, rated.
    pub fn hint(&self) -> RatedMoves<S> {
        self.now.rated.clone()
    }

    /// Makes a move, given by its number in the list, by its name, or by the state it leads to.
    pub fn choose(&mut self, choice: &str) -> Result<()> {
        let (moves, choice) = (&self.now.rated.moves, choice.trim());
        let by_number = match choice.parse::<usize>() {
            Ok(number @ 1..) => moves.get(number - 1),
            _ => None,
        };
        let is_described = |rated: &&RatedMove<S>| {
            let is_named = rated
                .step
                .name()
                .is_some_and(|name| name.eq_ignore_ascii_case(choice));
            is_named || parts(&rated.label).eq(parts(choice))
        };
        let Some(chosen) = by_number.or(moves.iter().find(is_described)) else {
            let choice = shortened(choice, 40);
            return Err(Error::bad_input(format!(
                "'{choice}' is not one of the moves from here"
            )));
        };
        let next = Position::new(&*self.solved, chosen.step.target())?;
        self.earlier.push(std::mem::replace(&mut self.now, next));
        Ok(())
    }

    /// Takes the last move back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(before) = self.earlier.pop() else {
            return false;
        };
        self.now = before;
        true
    }

    /// The puzzle from here, to click through with no kernel. Play may reach up to 6,000 states.
    pub fn page(&self) -> Result<Page> {
        play_page(&*self.solved, &self.now.state)
    }

    /// The moves made so far, against the best there is.
    pub fn summary(&self) -> String {
        let moves = counted(self.earlier.len(), "move");
        match (self.now.rated.remoteness, self.first().remoteness) {
            (Finite(0), best) if best == self.earlier.len() as u32 => {
                format!("Solved in {moves}: that is the best possible.")
            }
            (Finite(0), best) => format!("Solved in {moves}; the best possible is {best}."),
            (_, Finite(best)) => format!("Not solved after {moves}; the best possible is {best}."),
            (_, Infinite) => format!("Not solved after {moves}; there was never a way."),
        }
    }

    fn first(&self) -> &RatedMoves<S> {
        &self.earlier.first().unwrap_or(&self.now).rated
    }
}

/// A page before the first move, and text after it.
impl<S: State> Shown for Game<S> {
    fn evcxr_display(&self) {
        if !self.earlier.is_empty() {
            return show_text(&self.to_string());
        }
        match self.page() {
            Ok(mut page) => {
                page.text = self.to_string();
                page.evcxr_display();
            }
            Err(error) => show_text(&format!("{self}\nPlay with `choose`, as {error}.")),
        }
    }
}

impl<S: State> fmt::Display for Game<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let here = &self.now.rated;
        write!(f, "You are at {}.", here.label)?;
        let why = self
            .now
            .stuck
            .map(|why| format!(", as {why}"))
            .unwrap_or_default();
        match (here.remoteness, self.first().remoteness) {
            (Finite(0), _) => return write!(f, " {}", self.summary()),
            (Finite(_), _) => {}
            (Infinite, Finite(_)) => {
                write!(f, " The goal has gone out of reach{why}: undo to go back.")?
            }
            (Infinite, Infinite) => write!(f, " The goal is out of reach from here{why}.")?,
        }
        for (number, rated) in (1..).zip(&here.moves) {
            write!(
                f,
                "\n{number:>3}) -> {}",
                rated.step.described(&rated.label)
            )?;
        }
        Ok(())
    }
}

impl<S: State> fmt::Debug for Game<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
