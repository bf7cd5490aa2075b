//! A wrong predecessor gives a wrong table and no complaint. So hold everything written by hand
//! against the forward rules, which are much harder to get wrong.

use super::numbering::Numbered;
use super::search::search;
use homefun::text::{grouped, printable};
use homefun::{Error, Limits, Move, Result};
use std::collections::BTreeSet;
use std::sync::atomic::AtomicU32;

/// Tests the numbering, the predecessors, `max_remoteness` and every shortcut, at every state, and
/// names the first counter-example.
///
/// It is slow, so use a small size; more states than the default [`Limits`] allow are refused.
/// ```
/// # use homefun_classroom::*;
/// assert!(verify_numbering(&Pancakes::new(5).unwrap()).is_ok());
/// ```
pub fn verify_numbering<P: Numbered>(puzzle: &P) -> Result<()> {
    let (count, limit) = (puzzle.state_count(), Limits::default().states);
    if count > limit {
        return Err(Error::limit(format!(
            "verify a smaller size: the limit is {} states",
            grouped(limit)
        )));
    }
    numbers(puzzle, puzzle.start().as_slice())?;
    let goals = numbers(puzzle, &puzzle.goals())?;
    let mut has_place = vec![false; count];
    for number in 0..count {
        let state = puzzle.state(number);
        let back = puzzle.number(&state);
        if back != Some(number) {
            return Err(Error::bad_input(format!(
                "state({number}) is {state:?}, but its number is {back:?}"
            )));
        }
        let afters = numbers(puzzle, &targets(puzzle, &state))?;
        let befores = numbers(puzzle, &puzzle.predecessors(&state))?;
        verify_predecessors(puzzle, &state)?;

        let in_order = number_of(puzzle, &puzzle.state_in_order(number))?;
        let mut label = String::new();
        P::write_label(&state, &mut label);
        let mut visited = BTreeSet::new();
        puzzle.each_before(number, |before| {
            visited.insert(before);
        });
        for (holds, fault) in [
            (
                goals.contains(&number) == puzzle.is_goal(&state),
                "goals and is_goal disagree",
            ),
            (visited == befores, "each_before and predecessors disagree"),
            (
                tests_just(puzzle, number, &afters),
                "any_after and moves disagree",
            ),
            (
                label == printable(P::label(&state)),
                "write_label and label disagree",
            ),
            (!has_place[in_order], "state_in_order repeats a state"),
        ] {
            if !holds {
                return Err(Error::bad_input(format!(
                    "{fault} at number {number}, which is {state:?}"
                )));
            }
        }
        has_place[in_order] = true;
    }
    // Only the search can tell whether `max_remoteness` is high enough.
    search::<AtomicU32>(puzzle, &|_| ())?;
    Ok(())
}

fn verify_predecessors<P: Numbered>(puzzle: &P, state: &P::State) -> Result<()> {
    for next in targets(puzzle, state) {
        if !puzzle.predecessors(&next).contains(state) {
            return Err(Error::bad_input(format!(
                "{state:?} has a move to {next:?}, but is not among its predecessors"
            )));
        }
    }
    for before in puzzle.predecessors(state) {
        if !targets(puzzle, &before).contains(state) {
            return Err(Error::bad_input(format!(
                "{before:?} is among the predecessors of {state:?}, but has no move to it"
            )));
        }
    }
    Ok(())
}

/// Whether `any_after` tries exactly `afters`, and reports what it finds.
fn tests_just(puzzle: &impl Numbered, number: usize, afters: &BTreeSet<usize>) -> bool {
    let mut tested = BTreeSet::new();
    let passed = puzzle.any_after(number, |next| {
        tested.insert(next);
        false
    });
    let finds = |&after: &usize| puzzle.any_after(number, |next| next == after);
    tested == *afters && !passed && afters.iter().all(finds)
}

fn targets<P: Numbered>(puzzle: &P, state: &P::State) -> Vec<P::State> {
    puzzle.moves(state).iter().map(Move::target).collect()
}

fn numbers<P: Numbered>(puzzle: &P, states: &[P::State]) -> Result<BTreeSet<usize>> {
    states
        .iter()
        .map(|state| number_of(puzzle, state))
        .collect()
}

fn number_of<P: Numbered>(puzzle: &P, state: &P::State) -> Result<usize> {
    match puzzle.number(state) {
        Some(number) if number < puzzle.state_count() && puzzle.state(number) == *state => {
            Ok(number)
        }
        found => Err(Error::bad_input(format!(
            "number({state:?}) is {found:?}, which does not lead back to that state"
        ))),
    }
}
