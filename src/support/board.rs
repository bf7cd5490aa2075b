//! What a state looks like, as plain data. The rules say what is there; the classroom draws it.

/// The way to make each state's board.
pub type Boards<S> = Box<dyn Fn(&S) -> Board + Send + Sync>;

/// A state as it would lie on the table. Rows of text and grids convert to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// Rows of text, for fixed-width type.
    Rows(Vec<String>),
    /// A grid of tiles. A cell whose text is empty is a hole.
    Cells(Vec<Vec<String>>),
    /// This many coins.
    Coins(usize),
    /// Jugs of water.
    Jugs {
        /// What each can hold.
        capacities: Vec<u32>,
        /// What each does hold.
        amounts: Vec<u32>,
    },
    /// A stack of pancakes: their sizes, from the top. The smallest is 1.
    Pancakes(Vec<u8>),
}

impl From<Vec<String>> for Board {
    fn from(rows: Vec<String>) -> Self {
        Self::Rows(rows)
    }
}

impl From<Vec<&str>> for Board {
    fn from(rows: Vec<&str>) -> Self {
        Self::Rows(rows.into_iter().map(String::from).collect())
    }
}

impl From<&str> for Board {
    fn from(text: &str) -> Self {
        Self::Rows(text.lines().map(String::from).collect())
    }
}

impl From<String> for Board {
    fn from(text: String) -> Self {
        Self::from(text.as_str())
    }
}

impl<T: ToString> From<Vec<Vec<T>>> for Board {
    fn from(grid: Vec<Vec<T>>) -> Self {
        let texts = |row: &Vec<T>| row.iter().map(T::to_string).collect();
        Self::Cells(grid.iter().map(texts).collect())
    }
}

impl<T: ToString, const ROWS: usize, const COLUMNS: usize> From<[[T; COLUMNS]; ROWS]> for Board {
    fn from(grid: [[T; COLUMNS]; ROWS]) -> Self {
        Self::from(Vec::from(grid.map(Vec::from)))
    }
}
