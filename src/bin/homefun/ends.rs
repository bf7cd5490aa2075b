//! `--goal` and `--from`, which the countdown, pancakes and tiles take alike.

use crate::args::Options;
use homefun::{Countdown, Error, Pancakes, Puzzle, Tiles};

pub trait Ends: Puzzle + Sized {
    fn parse(&self, text: &str) -> Result<Self::State, Error>;
    fn ending_at(&self, goals: &[Self::State]) -> Result<Self, Error>;
    fn starting_at(&self, start: &Self::State) -> Result<Self, Error>;

    fn with_ends(self, options: &Options) -> Result<Self, Error> {
        let puzzle = self.with_goals_of(options)?;
        match &options.from {
            Some(start) => puzzle.starting_at(&puzzle.parse(start)?),
            None => Ok(puzzle),
        }
    }

    fn with_goals_of(self, options: &Options) -> Result<Self, Error> {
        if options.goal.is_empty() {
            return Ok(self);
        }
        let goals: Result<Vec<_>, _> = options.goal.iter().map(|goal| self.parse(goal)).collect();
        self.ending_at(&goals?)
    }
}

impl Ends for Countdown {
    fn parse(&self, text: &str) -> Result<Self::State, Error> {
        self.parse_state(text)
    }
    fn ending_at(&self, goals: &[Self::State]) -> Result<Self, Error> {
        self.with_goals(goals)
    }
    fn starting_at(&self, start: &Self::State) -> Result<Self, Error> {
        self.with_start(start)
    }
}

impl Ends for Pancakes {
    fn parse(&self, text: &str) -> Result<Self::State, Error> {
        self.parse_state(text)
    }
    fn ending_at(&self, goals: &[Self::State]) -> Result<Self, Error> {
        self.with_goals(goals)
    }
    fn starting_at(&self, start: &Self::State) -> Result<Self, Error> {
        self.with_start(start)
    }
}

impl Ends for Tiles {
    fn parse(&self, text: &str) -> Result<Self::State, Error> {
        self.parse_state(text)
    }
    fn ending_at(&self, goals: &[Self::State]) -> Result<Self, Error> {
        self.with_goals(goals)
    }
    fn starting_at(&self, start: &Self::State) -> Result<Self, Error> {
        self.with_start(start)
    }
}
