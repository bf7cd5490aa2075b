//! Pancakes: sort a stack by sliding a spatula under some of them and flipping those over.
//!
//! A flip undoes itself, so the predecessors are the moves. And what a short flip does to the
//! number depends only on the order of the top few, so it can be looked up.

use super::permutation::{self, FACTORIAL, MOST_ITEMS, Word, rank, unrank};
use super::reversible::{each_after, every_state};
use crate::numbered::numbering::Numbered;
use homefun::text::joined;
use homefun::{Board, Boards, Error, Move, Puzzle, Result};
use std::sync::LazyLock;

/// Flips of up to this many pancakes are looked up.
const TOP: usize = 7;
const TOP_ORDERS: usize = FACTORIAL[TOP] as usize;

/// For each order of the top pancakes, its number after flipping 2, 3 and so on.
static SHORT_FLIPS: LazyLock<Vec<[u16; TOP - 1]>> = LazyLock::new(|| {
    let flips = |word| std::array::from_fn(|k| rank(flipped(word, k + 2), TOP) as u16);
    (0..FACTORIAL[TOP])
        .map(|order| flips(unrank(order, TOP).0))
        .collect()
});

#[inline]
fn flipped(stack: Word, count: usize) -> Word {
    const LOW: Word = 0x0f0f_0f0f_0f0f_0f0f;
    let (bytes, below) = (stack.swap_bytes(), 4 * (MOST_ITEMS - count));
    let upside_down = ((bytes & LOW) << 4) | ((bytes >> 4) & LOW);
    (upside_down >> below) | (stack & !(Word::MAX >> below))
}

/// A stack of pancakes of sizes 1 to N. A state lists them from the top; the goal is `1,2,3…`.
///
/// ```
/// use homefun_classroom::*;
/// let solution = NumberedSolver::new().solve(Pancakes::new(4)?)?;
/// assert_eq!(solution.layers().counts(), [1, 3, 6, 11, 3]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pancakes {
    height: usize,
    start: Option<Vec<u8>>,
    goals: Vec<Vec<u8>>,
}

impl Pancakes {
    /// A stack of `height` pancakes, from 1 to 16.
    pub fn new(height: usize) -> Result<Self> {
        match height {
            0 => Err(Error::bad_input(
                "0 pancakes are no stack; there must be at least one",
            )),
            1..=MOST_ITEMS => Ok(Self {
                height,
                start: None,
                goals: vec![(1..=height as u8).collect()],
            }),
            _ => Err(Error::limit(format!(
                "{height} pancakes pass the limit of {MOST_ITEMS}"
            ))),
        }
    }

    /// The same pancakes with other goals.
    pub fn with_goals(&self, goals: &[Vec<u8>]) -> Result<Self> {
        let goals = goals
            .iter()
            .map(|goal| self.parse_state(&Self::label(goal)));
        Ok(Self {
            goals: goals.collect::<Result<_>>()?,
            ..self.clone()
        })
    }

    /// The same pancakes with a start.
    pub fn with_start(&self, start: &[u8]) -> Result<Self> {
        Ok(Self {
            start: Some(self.parse_state(&joined(start, ","))?),
            ..self.clone()
        })
    }

    /// The state that is written `text`, such as `3,1,2`.
    pub fn parse_state(&self, text: &str) -> Result<Vec<u8>> {
        permutation::parse(text, 1, self.height)
    }
}

impl Puzzle for Pancakes {
    type State = Vec<u8>;

    fn start(&self) -> Option<Vec<u8>> {
        self.start.clone()
    }

    fn moves(&self, stack: &Vec<u8>) -> Vec<Move<Vec<u8>>> {
        let mut moves = Vec::new();
        for count in 2..=stack.len() {
            let mut after = stack.clone();
            after[..count].reverse();
            moves.push(Move::to(after).named(format!("flip {count}")));
        }
        moves
    }

    fn is_goal(&self, stack: &Vec<u8>) -> bool {
        self.goals.contains(stack)
    }

    fn listed(&self) -> Box<dyn Iterator<Item = Vec<u8>>> {
        every_state(self.clone())
    }

    fn label(stack: &Vec<u8>) -> String {
        joined(stack, ",")
    }

    fn boards(&self) -> Option<Boards<Vec<u8>>> {
        Some(Box::new(|stack| Board::Pancakes(stack.clone())))
    }
}

impl Numbered for Pancakes {
    fn state_count(&self) -> usize {
        FACTORIAL[self.height].try_into().unwrap_or(usize::MAX)
    }

    fn number(&self, stack: &Vec<u8>) -> Option<usize> {
        permutation::pack(stack, 1, self.height).map(|word| rank(word, self.height) as usize)
    }

    fn state(&self, number: usize) -> Vec<u8> {
        permutation::unpack(unrank(number as u64, self.height).0, 1, self.height)
    }

    fn predecessors(&self, stack: &Vec<u8>) -> Vec<Vec<u8>> {
        self.moves(stack).iter().map(Move::target).collect()
    }

    /// Two flips put any one pancake in its place.
    fn max_remoteness(&self) -> usize {
        2 * self.height
    }

    fn goals(&self) -> Vec<Vec<u8>> {
        self.goals.clone()
    }

    fn state_in_order(&self, place: usize) -> Vec<u8> {
        permutation::in_dictionary(place, 1, self.height)
    }

    #[inline]
    fn each_before(&self, number: usize, visit: impl FnMut(usize)) {
        each_after(self, number, visit);
    }

    #[inline]
    fn any_after(&self, number: usize, mut test: impl FnMut(usize) -> bool) -> bool {
        let top = number % TOP_ORDERS;
        for &new_top in SHORT_FLIPS[top].iter().take(self.height - 1) {
            if test(number - top + usize::from(new_top)) {
                return true;
            }
        }
        let (stack, _) = unrank(number as u64, self.height);
        let after_flip = |count| rank(flipped(stack, count), self.height) as usize;
        (TOP + 1..self.height + 1).map(after_flip).any(test)
    }
}
