//! Sliding tiles: the 8-puzzle and its relatives.
//!
//! Read the tiles by rows, skipping the blank. A sideways slide keeps that order, and an upright
//! one carries a tile past the width less one others. So the blank's row fixes whether the order
//! is odd or even, and only half of all boards can reach the goal. We number that half.

use super::permutation::{self, FACTORIAL, MOST_ITEMS, Word, first, item, rank, unrank};
use super::reversible::{each_after, every_state};
use crate::numbered::numbering::Numbered;
use homefun::text::joined;
use homefun::{Board, Boards, Error, Move, Puzzle, Result};

/// A board of sliding tiles. A state lists them by rows, with 0 for the blank; the goal has them
/// in order and the blank last. Its states are the half of all boards that can reach the goal.
///
/// ```
/// use homefun_classroom::*;
/// let solution = NumberedSolver::new().solve(Tiles::new(2, 3)?)?;
/// assert_eq!(solution.remoteness(&vec![4, 5, 0, 1, 2, 3])?, 21);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    columns: usize,
    cells: usize,
    start: Option<Vec<u8>>,
    goals: Vec<Vec<u8>>,
    /// Bit b says whether the tiles are in odd order when the blank is in cell b.
    odd_at: u32,
}

impl Tiles {
    /// A board of at least 2 rows and 2 columns, and at most 16 cells.
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        let cells = rows.saturating_mul(columns);
        if rows < 2 || columns < 2 {
            let fault = format!("{rows}x{columns} tiles cannot pass each other; the least is 2x2");
            return Err(Error::bad_input(fault));
        }
        if cells > MOST_ITEMS {
            let fault = format!("{rows}x{columns} tiles pass the limit of {MOST_ITEMS} cells");
            return Err(Error::limit(fault));
        }
        let in_order = (1..cells as u8).chain([0]).collect();
        Self {
            columns,
            cells,
            start: None,
            goals: Vec::new(),
            odd_at: 0,
        }
        .with_goals(&[in_order])
    }

    /// The same board with other goals, which must all lie in one half, and with no start.
    pub fn with_goals(&self, goals: &[Vec<u8>]) -> Result<Self> {
        let mut tiles = Self {
            start: None,
            goals: goals.to_vec(),
            ..self.clone()
        };
        for goal in goals {
            self.parse_state(&Self::label(goal))?;
        }
        if let Some((order, blank)) = goals.first().and_then(|goal| self.split(goal)) {
            let is_odd = unrank(rank(order, self.cells - 1), self.cells - 1).1;
            tiles.odd_at = 0;
            for cell in 0..self.cells {
                let passes = (cell / self.columns + blank / self.columns) * (self.columns - 1);
                if is_odd != (passes % 2 == 1) {
                    tiles.odd_at |= 1 << cell;
                }
            }
        }
        for goal in goals {
            tiles.check_half(goal)?;
        }
        Ok(tiles)
    }

    /// The same board with a start, which must lie in the goal's half.
    pub fn with_start(&self, start: &[u8]) -> Result<Self> {
        let start = self.parse_state(&joined(start, ","))?;
        self.check_half(&start)?;
        Ok(Self {
            start: Some(start),
            ..self.clone()
        })
    }

    /// The board that is written `text`, such as `1,2,3,4,5,0`. It may lie in either half.
    pub fn parse_state(&self, text: &str) -> Result<Vec<u8>> {
        permutation::parse(text, 0, self.cells)
    }

    fn check_half(&self, board: &Vec<u8>) -> Result<()> {
        if self.number(board).is_some() {
            return Ok(());
        }
        Err(Error::bad_input(format!(
            "{} lies in the other half of the boards, which no slides join to the goal's",
            Self::label(board)
        )))
    }

    /// The order of the tiles, and the blank's cell.
    fn split(&self, board: &[u8]) -> Option<(Word, usize)> {
        let tiles: Vec<_> = board.iter().copied().filter(|&tile| tile != 0).collect();
        let blank = board
            .iter()
            .position(|&tile| tile == 0)
            .filter(|_| board.len() == self.cells)?;
        Some((permutation::pack(&tiles, 1, self.cells - 1)?, blank))
    }

    /// Orders 2k and 2k + 1 differ by one swap, so just one of them is in our half.
    #[inline]
    fn encode(&self, order: Word, blank: usize) -> usize {
        rank(order, self.cells - 1) as usize / 2 * self.cells + blank
    }

    #[inline]
    fn decode(&self, number: usize) -> (Word, usize) {
        let blank = number % self.cells;
        let (order, is_odd) = unrank((number / self.cells * 2) as u64, self.cells - 1);
        if is_odd == ((self.odd_at >> blank) & 1 == 1) {
            return (order, blank);
        }
        let swapped = (order & !first(2)) | (item(order, 0) << 4) | item(order, 1);
        (swapped, blank)
    }

    /// The cells above, left of, right of and below the blank, where the board has them.
    #[inline]
    fn beside(&self, blank: usize) -> [Option<usize>; 4] {
        let column = blank % self.columns;
        [
            blank.checked_sub(self.columns),
            (column > 0).then(|| blank - 1),
            (column + 1 < self.columns).then_some(blank + 1),
            Some(blank + self.columns).filter(|&below| below < self.cells),
        ]
    }
}

/// `order` with the item at `from` taken out and put back in at `to`.
#[inline]
fn carried(order: Word, from: usize, to: usize) -> Word {
    let without = (order & first(from)) | ((order >> 4) & !first(from));
    (without & first(to)) | (item(order, from) << (4 * to)) | ((without & !first(to)) << 4)
}

impl Puzzle for Tiles {
    type State = Vec<u8>;

    fn start(&self) -> Option<Vec<u8>> {
        self.start.clone()
    }

    fn moves(&self, board: &Vec<u8>) -> Vec<Move<Vec<u8>>> {
        let Some((_, blank)) = self.split(board) else {
            return Vec::new();
        };
        let mut moves = Vec::new();
        for (cell, way) in self
            .beside(blank)
            .into_iter()
            .zip(["down", "right", "left", "up"])
        {
            let Some(cell) = cell else { continue };
            let mut after = board.clone();
            after.swap(cell, blank);
            moves.push(Move::to(after).named(format!("slide {} {way}", board[cell])));
        }
        moves
    }

    fn is_goal(&self, board: &Vec<u8>) -> bool {
        self.goals.contains(board)
    }

    fn listed(&self) -> Box<dyn Iterator<Item = Vec<u8>>> {
        every_state(self.clone())
    }

    fn label(board: &Vec<u8>) -> String {
        joined(board, ",")
    }

    fn boards(&self) -> Option<Boards<Vec<u8>>> {
        let columns = self.columns;
        let face = |tile: &u8| match tile {
            0 => String::new(),
            _ => tile.to_string(),
        };
        Some(Box::new(move |tiles| {
            let rows = tiles
                .chunks(columns)
                .map(|row| row.iter().map(face).collect());
            Board::from(rows.collect::<Vec<Vec<String>>>())
        }))
    }
}

impl Numbered for Tiles {
    fn state_count(&self) -> usize {
        (FACTORIAL[self.cells] / 2).try_into().unwrap_or(usize::MAX)
    }

    fn number(&self, board: &Vec<u8>) -> Option<usize> {
        let (order, blank) = self.split(board)?;
        Some(self.encode(order, blank)).filter(|&number| self.decode(number).0 == order)
    }

    fn state(&self, number: usize) -> Vec<u8> {
        let (order, blank) = self.decode(number);
        let mut board = permutation::unpack(order, 1, self.cells - 1);
        board.insert(blank, 0);
        board
    }

    fn predecessors(&self, board: &Vec<u8>) -> Vec<Vec<u8>> {
        self.moves(board).iter().map(Move::target).collect()
    }

    /// The most that a byte allows. The solver would say so if a board went deeper.
    fn max_remoteness(&self) -> usize {
        253
    }

    fn goals(&self) -> Vec<Vec<u8>> {
        self.goals.clone()
    }

    /// Six boards in a row differ only in their last three cells, and three of them are ours.
    fn state_in_order(&self, place: usize) -> Vec<u8> {
        let six = (0..6).map(|k| permutation::in_dictionary(place / 3 * 6 + k, 0, self.cells));
        six.filter(|board| self.number(board).is_some())
            .nth(place % 3)
            .unwrap_or_default()
    }

    #[inline]
    fn each_before(&self, number: usize, visit: impl FnMut(usize)) {
        each_after(self, number, visit);
    }

    #[inline]
    fn any_after(&self, number: usize, mut test: impl FnMut(usize) -> bool) -> bool {
        let (order, blank) = self.decode(number);
        let [above, left, right, below] = self.beside(blank);
        [left, right]
            .into_iter()
            .flatten()
            .any(|cell| test(number - blank + cell))
            || above.is_some_and(|cell| test(self.encode(carried(order, cell, blank - 1), cell)))
            || below.is_some_and(|cell| test(self.encode(carried(order, cell - 1, blank), cell)))
    }
}
