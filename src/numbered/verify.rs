//! A wrong predecessor gives a wrong table and no complaint. So hold everything written by hand
//! against the forward rules, which are much harder to get wrong.

use super::{Numbered, NumberedSolution};
use crate::{Error, Limits, error::Result};
use std::collections::BTreeSet;

/// Tests the numbering, the predecessors and every shortcut at every state, and names the first counter-example.
///
/// It is slow, so use a small size; more than 12,000,000 states are refused.
pub fn verify_numbering<P: Numbered>(puzzle: &P) -> Result<()> {
    let (count, limit) = (puzzle.state_count(), Limits::default().max_states());
    if count > limit {
        return Err(Error::limit(format!(
            "verify a smaller size: the limit is {limit} states"
        )));
    }
    let require = |holds: bool, fault: &dyn Fn() -> String| {
        if holds {
            Ok(())
        } else {
            Err(Error::bad_input(fault()))
        }
    };
    let number_of = |state: &P::State| match puzzle.number(state) {
        Some(number) if number < count && puzzle.state(number) == *state => Ok(number),
        found => Err(Error::bad_input(format!(
            "number({state:?}) is {found:?}, which does not lead back to that state"
        ))),
    };
    let numbers = |states: &[P::State]| {
        states
            .iter()
            .map(number_of)
            .collect::<Result<BTreeSet<_>>>()
    };
    let after =
        |state: &P::State| -> Vec<_> { puzzle.moves(state).iter().map(|m| m.target()).collect() };

    numbers(puzzle.start().as_slice())?;
    let (goals, mut has_place) = (numbers(&puzzle.goals())?, vec![false; count]);
    for number in 0..count {
        let state = puzzle.state(number);
        let back = puzzle.number(&state);
        require(back == Some(number), &|| {
            format!("state({number}) is {state:?}, but its number is {back:?}")
        })?;
        let (nexts, befores) = (after(&state), puzzle.predecessors(&state));
        let (next_numbers, before_numbers) = (numbers(&nexts)?, numbers(&befores)?);
        for next in &nexts {
            require(puzzle.predecessors(next).contains(&state), &|| {
                format!("{state:?} has a move to {next:?}, but is not among its predecessors")
            })?;
        }
        for before in &befores {
            require(after(before).contains(&state), &|| {
                format!("{before:?} is among the predecessors of {state:?}, but has no move to it")
            })?;
        }

        let (mut visited, mut tested) = (BTreeSet::new(), BTreeSet::new());
        puzzle.each_before(number, |before| _ = visited.insert(before));
        let passed = puzzle.any_after(number, |next| {
            tested.insert(next);
            false
        });
        let finds_each = next_numbers
            .iter()
            .all(|&n| puzzle.any_after(number, |next| next == n));
        let is_new = !std::mem::replace(
            &mut has_place[number_of(&puzzle.state_in_order(number))?],
            true,
        );
        let mut label = String::new();
        P::write_label(&state, &mut label);
        for (holds, fault) in [
            (
                goals.contains(&number) == puzzle.is_goal(&state),
                "goals and is_goal disagree",
            ),
            (
                visited == before_numbers,
                "each_before and predecessors disagree",
            ),
            (
                tested == next_numbers && finds_each && !passed,
                "any_after and moves disagree",
            ),
            (
                label == NumberedSolution::<P>::label(&state),
                "write_label and label disagree",
            ),
            (is_new, "state_in_order repeats a state"),
        ] {
            require(holds, &|| {
                format!("{fault} at number {number}, which is {state:?}")
            })?;
        }
    }
    Ok(())
}
