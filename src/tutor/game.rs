//! A puzzle being played. The solution looks over the player's shoulder.

use crate::query::rating::RatedMove;
use crate::support::text::counted;
use crate::{
    Error, Numbered, NumberedSolution, RatedMoves, Remoteness, Solution, State,
    support::error::Result,
};
use std::{fmt, rc::Rc};

type Rate<S> = dyn Fn(&S) -> Result<RatedMoves<S>>;

/// A game in progress. It prints as the state, and then its numbered moves or the result.
///
/// ```
/// use homefun::*;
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
    rate: Rc<Rate<S>>,
    earlier: Vec<(S, RatedMoves<S>)>,
    now: (S, RatedMoves<S>),
}

impl<S: State> Solution<S> {
    /// A game that begins at `start`.
    pub fn play(&self, start: &S) -> Result<Game<S>> {
        let solution = self.clone();
        Game::new(start, Rc::new(move |state| solution.rated_moves(state)))
    }
}

impl<P: Numbered> NumberedSolution<P> {
    /// A game that begins at `start`.
    pub fn play(&self, start: &P::State) -> Result<Game<P::State>> {
        let solution = self.clone();
        Game::new(start, Rc::new(move |state| solution.rated_moves(state)))
    }
}

impl<S: State> Game<S> {
    fn new(start: &S, rate: Rc<Rate<S>>) -> Result<Self> {
        Ok(Self {
            now: (start.clone(), rate(start)?),
            earlier: Vec::new(),
            rate,
        })
    }

    /// Where the player is.
    pub fn state(&self) -> S {
        self.now.0.clone()
    }

    /// Whether the player is at a goal.
    pub fn is_won(&self) -> bool {
        self.now.1.remoteness == 0
    }

    /// Whether the goal has gone out of reach.
    pub fn is_lost(&self) -> bool {
        self.now.1.remoteness == Remoteness::Infinite
    }

    /// The moves from here, rated.
    pub fn hint(&self) -> RatedMoves<S> {
        self.now.1.clone()
    }

    /// Makes a move, given by its number in the list, by its name, or by the state it leads to.
    pub fn choose(&mut self, choice: &str) -> Result<()> {
        let (moves, choice) = (&self.now.1.moves, choice.trim());
        let by_number = choice
            .parse::<usize>()
            .ok()
            .and_then(|number| moves.get(number.checked_sub(1)?));
        let by_words = moves.iter().find(|RatedMove { step, label, .. }| {
            step.name()
                .is_some_and(|name| name.eq_ignore_ascii_case(choice))
                || crate::support::text::parts(label).eq(crate::support::text::parts(choice))
        });
        let Some(RatedMove { step, .. }) = by_number.or(by_words) else {
            let choice = crate::support::text::shortened(choice, 40);
            return Err(Error::bad_input(format!(
                "'{choice}' is not one of the moves from here"
            )));
        };
        let next = (step.target(), (self.rate)(&step.target)?);
        self.earlier.push(std::mem::replace(&mut self.now, next));
        Ok(())
    }

    /// Takes the last move back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|before| self.now = before).is_some()
    }
}

impl<S> Game<S> {
    /// The moves made so far, against the best there is.
    pub fn summary(&self) -> String {
        let (made, start) = (
            self.earlier.len(),
            &self.earlier.first().unwrap_or(&self.now).1,
        );
        let (moves, best) = (counted(made, "move"), start.remoteness);
        match (self.now.1.remoteness == 0, best.finite()) {
            (true, _) if best == made as u32 => {
                format!("Solved in {moves}: that is the best possible.")
            }
            (true, _) => format!("Solved in {moves}; the best possible is {best}."),
            (false, Some(_)) => format!("Not solved after {moves}; the best possible is {best}."),
            (false, None) => format!("Not solved after {moves}; there was never a way."),
        }
    }
}

impl<S> fmt::Display for Game<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let RatedMoves {
            label,
            remoteness,
            moves,
        } = &self.now.1;
        write!(f, "You are at {label}.")?;
        let could_win = self
            .earlier
            .first()
            .is_some_and(|(_, start)| start.remoteness.finite().is_some());
        match remoteness {
            Remoteness::Finite(0) => return write!(f, " {}", self.summary()),
            Remoteness::Infinite if could_win => {
                write!(f, " The goal has gone out of reach: undo to go back.")?
            }
            Remoteness::Infinite => write!(f, " The goal is out of reach from here.")?,
            Remoteness::Finite(_) => {}
        }
        for (index, RatedMove { step, label, .. }) in moves.iter().enumerate() {
            write!(
                f,
                "\n{:>3}) -> {label}{}",
                index + 1,
                crate::query::path::remark(step)
            )?;
        }
        if moves.is_empty() {
            write!(f, " There are no moves.")
        } else {
            Ok(())
        }
    }
}

impl<S> fmt::Debug for Game<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
