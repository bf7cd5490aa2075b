//! What a state looks like, as plain data. The rules say what is there; `view/` draws it.

/// The way to make each state's board.
pub type Boards<S> = Box<dyn Fn(&S) -> Board + Send + Sync>;

/// A state's label, and its board if it has one.
pub type Look = (String, Option<Board>);

/// A state as it would lie on the table: rows of text, or a grid of cells.
///
/// ```
/// use homefun::Board;
/// assert_eq!(Board::from("#.#\n..#"), Board::from(vec!["#.#", "..#"]));
/// assert_eq!(Board::from([[1, 2], [3, 4]]), Board::from(vec![vec!["1", "2"], vec!["3", "4"]]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(pub(crate) Pieces);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pieces {
    Rows(Vec<String>),
    Cells(Vec<Vec<String>>),
    Coins(usize),
    Jugs {
        capacities: Vec<u32>,
        amounts: Vec<u32>,
    },
    /// Their sizes, from the top.
    Pancakes(Vec<u8>),
}

impl From<Vec<String>> for Board {
    fn from(rows: Vec<String>) -> Self {
        Self(Pieces::Rows(rows))
    }
}

impl From<Vec<&str>> for Board {
    fn from(rows: Vec<&str>) -> Self {
        Self(Pieces::Rows(rows.into_iter().map(String::from).collect()))
    }
}

impl From<&str> for Board {
    fn from(text: &str) -> Self {
        Self(Pieces::Rows(text.lines().map(String::from).collect()))
    }
}

impl From<String> for Board {
    fn from(text: String) -> Self {
        Self::from(text.as_str())
    }
}

/// A cell whose text is empty is a hole.
impl<T: ToString> From<Vec<Vec<T>>> for Board {
    fn from(grid: Vec<Vec<T>>) -> Self {
        let texts = |row: &Vec<T>| row.iter().map(T::to_string).collect();
        Self(Pieces::Cells(grid.iter().map(texts).collect()))
    }
}

impl<T: ToString, const ROWS: usize, const COLUMNS: usize> From<[[T; COLUMNS]; ROWS]> for Board {
    fn from(grid: [[T; COLUMNS]; ROWS]) -> Self {
        Self::from(Vec::from(grid.map(Vec::from)))
    }
}
