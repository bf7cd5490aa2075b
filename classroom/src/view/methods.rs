//! The public methods that make tables, charts, drawings and step-throughs.

use super::charts::bars::bar_chart;
use super::charts::plot::{plot, plot_numbered};
use super::drawings::by_cost::draw_by_cost;
use super::drawings::drawing::{Focus, draw_solved, draw_unsolved};
use super::drawings::filmstrip::{filmstrip, filmstrip_from};
use super::drawings::heat_map::heat_map;
use super::pages::algorithm::{Algorithm, steps};
use super::pages::own_run::watch;
use super::pages::page::Page;
use super::pages::sandbox::sandbox_page;
use super::pages::steps::Steps;
use super::picture::Picture;
use super::text::numbered::numbered_table;
use crate::numbered::numbering::Numbered;
use crate::numbered::solution::NumberedSolution;
use crate::query::layers::Layers;
use crate::query::path::edges_of;
use crate::shortest::all_pairs::AllPairs;
use crate::shortest::cost::By;
use crate::shortest::dijkstra::Cheapest;
use crate::shortest::methods::FindCheapest;
use crate::support::text::shortened;
use crate::watch::search::{ChooseDirection, Search};
use homefun::text::printable;
use homefun::{Board, Listing, Looks, Path, Result, Solution, State, StateGraph};
use std::fmt::Debug;

/// Drawing a [`StateGraph`], of up to [`crate::MAX_DRAWN_STATES`].
pub trait Draw<S: State> {
    /// The same graph, with each state pictured as its [`Board`]: rows of text, or a grid of cells.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let stars = halving.with_boards(|&x| "*".repeat(x as usize));
    /// assert!(stars.draw().unwrap().svg().contains("****"));
    /// ```
    fn with_boards<B: Into<Board>>(&self, board: impl Fn(&S) -> B + Send + Sync + 'static) -> Self;

    /// The same graph, with each state drawn at its (x, y); y grows downwards. If every move is
    /// one square across or down, it is drawn as a maze.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let across = halving.placed(|&x| (x as f64, 0.0)).draw().unwrap();
    /// let down = halving.placed(|&x| (0.0, x as f64)).draw().unwrap();
    /// assert_ne!(across.svg(), down.svg());
    /// ```
    fn placed(&self, place: impl Fn(&S) -> (f64, f64) + Send + Sync + 'static) -> Self;

    /// A drawing of the unsolved graph, in which states that are few moves apart are close
    /// together. The reversed graph is drawn with its nodes in the same places.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.draw().unwrap().alt_text().contains("not yet solved"));
    /// ```
    fn draw(&self) -> Result<Picture>;

    /// A drawing of each move's cost and each state's least cost to a goal. It highlights two
    /// paths from the start: the cheapest, and the one with the fewest moves.
    /// ```
    /// # use homefun_classroom::*;
    /// let drawing = StateGraph::of(&Jugs::halving([10, 7, 3])?)?.draw_by_cost()?;
    /// assert!(drawing.alt_text().contains("cheapest: 10 moves, cost 31"));
    /// # Ok::<(), Error>(())
    /// ```
    fn draw_by_cost(&self) -> Result<Picture>;

    /// A page on which the reader closes a state, opens it or makes it the goal, and sees every
    /// remoteness and best move change. The states in `closed` begin so.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.sandbox(&[2]).unwrap().html().contains("1 closed"));
    /// ```
    fn sandbox(&self, closed: &[S]) -> Result<Page>;
}

impl<S: State> Draw<S> for StateGraph<S> {
    fn with_boards<B: Into<Board>>(&self, board: impl Fn(&S) -> B + Send + Sync + 'static) -> Self {
        let mut graph = self.clone();
        graph.looks.board = Some(Looks::guarded("board", move |state| board(state).into()));
        graph
    }

    fn placed(&self, place: impl Fn(&S) -> (f64, f64) + Send + Sync + 'static) -> Self {
        let mut graph = self.clone();
        graph.looks.place = Some(Looks::guarded("place", place));
        graph
    }

    fn draw(&self) -> Result<Picture> {
        draw_unsolved(self)
    }

    fn draw_by_cost(&self) -> Result<Picture> {
        draw_by_cost(self)
    }

    fn sandbox(&self, closed: &[S]) -> Result<Page> {
        let closed = closed.iter().map(|state| self.node(state));
        sandbox_page(self, &closed.collect::<Result<Vec<_>>>()?)
    }
}

/// Stepping through a search of a [`StateGraph`], of up to [`crate::MAX_DRAWN_STATES`].
pub trait StepThrough {
    /// A step-through of `algorithm` on this graph, one turn of its main loop at a time.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.steps(Algorithm::Dijkstra).unwrap().sentences().len(), 6);
    /// ```
    fn steps(&self, algorithm: Algorithm) -> Result<Steps>;

    /// A step-through of your own search from the goals. The search makes its queue with
    /// [`watched_queue!`](crate::watched_queue), and may make its table with
    /// [`watched_table!`](crate::watched_table). For one from the start, see [`Search::watch`].
    /// ```
    /// use homefun_classroom::*;
    /// use std::collections::VecDeque;
    ///
    /// let reversed = [vec![1, 2], vec![2], vec![]];
    /// let steps = from_lists(&[vec![], vec![0], vec![0, 1]]).watch(|| {
    ///     let mut table = watched_table!(vec![Some(0), None, None]);
    ///     let mut queue = watched_queue!(VecDeque::from([0]));
    ///     while let Some(x) = queue.pop_front() {
    ///         for &before in &reversed[x] {
    ///             table[before] = table[x].map(|moves| moves + 1); // It forgets to check.
    ///             queue.push_back(before);
    ///         }
    ///     }
    /// })?;
    /// let why = "2 ends with 2, but its remoteness is 1. Here 2 already had 1, and is now given 2.";
    /// assert_eq!(steps.first_wrong_step(), Some((2, why.into())));
    /// # Ok::<(), Error>(())
    /// ```
    fn watch<T: Debug>(&self, search: impl FnOnce() -> T) -> Result<Steps>;

    /// A step-through of how the worklist discovers this graph, one state at a time.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.worklist_steps().unwrap().sentences()[1].contains("2 is new"));
    /// ```
    fn worklist_steps(&self) -> Result<Steps>;
}

impl<S: State> StepThrough for StateGraph<S> {
    fn steps(&self, algorithm: Algorithm) -> Result<Steps> {
        self.backward().steps(algorithm)
    }

    fn watch<T: Debug>(&self, search: impl FnOnce() -> T) -> Result<Steps> {
        self.backward().watch(search)
    }

    fn worklist_steps(&self) -> Result<Steps> {
        self.steps(Algorithm::Worklist)
    }
}

/// Showing a [`Solution`]. Drawings and step-throughs hold up to [`crate::MAX_DRAWN_STATES`].
pub trait DrawSolved<S: State> {
    /// A chart of remoteness against node, called `name` in its legend. See also [`plot`].
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().plot("halving").unwrap().alt_text().contains("from 0 to 3"));
    /// ```
    fn plot(&self, name: &str) -> Result<Picture>;

    /// The graph in layers by remoteness, with its moves rated.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().draw().unwrap().alt_text().contains("3 closer"));
    /// ```
    fn draw(&self) -> Result<Picture>;

    /// As [`draw`](Self::draw), with `path` highlighted.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let solution = halving.solve();
    /// let path = solution.best_path(&2).unwrap().unwrap();
    /// assert!(solution.draw_path(&path).unwrap().alt_text().ends_with("2 to 1 to 0."));
    /// ```
    fn draw_path(&self, path: &Path<S>) -> Result<Picture>;

    /// As [`draw`](Self::draw), but only the states within `radius` moves of `state`, counting
    /// moves in either direction. The graph itself may be of any size.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().draw_around(&4, 1).unwrap().alt_text().starts_with("2 states"));
    /// ```
    fn draw_around(&self, state: &S, radius: usize) -> Result<Picture>;

    /// As [`draw`](Self::draw), with only a count of the states that are `inf`.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let drawing = halving.with_goals(&[2]).unwrap().solve().draw_without_inf().unwrap();
    /// assert!(drawing.alt_text().ends_with("2 inf states left out."));
    /// ```
    fn draw_without_inf(&self) -> Result<Picture>;

    /// `path` as its boards, with the moves named between them. The graph may be of any size.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let solution = halving.solve();
    /// let path = solution.best_path(&4).unwrap().unwrap();
    /// assert!(solution.filmstrip(&path).unwrap().alt_text().contains("3 moves"));
    /// ```
    fn filmstrip(&self, path: &Path<S>) -> Result<Picture>;

    /// A filmstrip of a shortest path from `state` to a goal. If there is none, the error says why.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 3).unwrap();
    /// assert!(halving.solve().filmstrip_from(&4).unwrap_err().to_string().contains("no goal"));
    /// ```
    fn filmstrip_from(&self, state: &S) -> Result<Picture>;

    /// A step-through of the BFS from the goals, a turn or a layer at a time.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().steps().unwrap().sentences()[1].starts_with("Take 0 off the queue"));
    /// ```
    fn steps(&self) -> Result<Steps>;
}

impl<S: State> DrawSolved<S> for Solution<S> {
    fn plot(&self, name: &str) -> Result<Picture> {
        plot([(name, self)])
    }

    fn draw(&self) -> Result<Picture> {
        draw_solved(&self.graph(), self.by_node(), Focus::Whole)
    }

    fn draw_path(&self, path: &Path<S>) -> Result<Picture> {
        let graph = self.graph();
        let (start, edges) = (graph.node(&path.states()[0])?, edges_of(&graph, path)?);
        draw_solved(&graph, self.by_node(), Focus::Path(start, &edges))
    }

    fn draw_around(&self, state: &S, radius: usize) -> Result<Picture> {
        let centre = self.graph().node(state)?;
        draw_solved(&self.graph(), self.by_node(), Focus::Around(centre, radius))
    }

    fn draw_without_inf(&self) -> Result<Picture> {
        draw_solved(&self.graph(), self.by_node(), Focus::WithoutInf)
    }

    fn filmstrip(&self, path: &Path<S>) -> Result<Picture> {
        filmstrip(self, path)
    }

    fn filmstrip_from(&self, state: &S) -> Result<Picture> {
        filmstrip_from(self, state)
    }

    fn steps(&self) -> Result<Steps> {
        self.graph().steps(Algorithm::Queue)
    }
}

impl<S: State> Search<S> {
    /// The table of `state: value` that this search should find.
    pub fn table(&self) -> Result<Listing> {
        let graph = self.towards_sources()?;
        match self.by {
            Some(By::Cost) => Ok(graph.cheapest_to_goals()?.table()),
            _ => Ok(graph.solve().table()),
        }
    }

    /// A step-through in this search's direction. Whether costs count depends on `algorithm`.
    pub fn steps(&self, algorithm: Algorithm) -> Result<Steps> {
        steps(self, algorithm)
    }

    /// As [`StepThrough::watch`], but checked against this search's direction and measure.
    pub fn watch<T: Debug>(&self, search: impl FnOnce() -> T) -> Result<Steps> {
        let mut search = Some(search);
        watch(self, &mut || {
            // Only its text can tell, of a value of any type, that it is an `Err`.
            let returned = format!("{:?}", search.take()?());
            Some(returned.strip_prefix("Err(")?.strip_suffix(')')?.to_owned())
        })
    }
}

impl<P: Numbered> NumberedSolution<P> {
    /// The table of `state: remoteness`.
    pub fn table(&self) -> Listing {
        numbered_table(self.clone())
    }

    /// A chart of remoteness against each state's place in ascending order, called `name`.
    pub fn plot(&self, name: &str) -> Result<Picture> {
        plot_numbered(self, name)
    }

    /// `path` as its boards, with the moves named between them.
    pub fn filmstrip(&self, path: &Path<P::State>) -> Result<Picture> {
        filmstrip(self, path)
    }
}

impl Layers {
    /// A bar chart of states per remoteness. Past 200 layers, a bar shows the largest of several.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().layers().chart().unwrap().alt_text().contains("4 layers"));
    /// ```
    pub fn chart(&self) -> Result<Picture> {
        bar_chart(self, None)
    }

    /// The same chart, with other `counts` beside ours as hollow bars called `name`.
    pub fn chart_beside(&self, name: &str, counts: &[usize]) -> Result<Picture> {
        let name = shortened(&printable(name.to_owned()), 30);
        bar_chart(self, Some((&name, counts)))
    }
}

impl<S: State> Cheapest<S> {
    /// The table of `state: cost`.
    pub fn table(&self) -> Listing {
        let (Self { graph, costs, .. }, order) = (self.clone(), self.graph.table_order());
        Listing::new(order.len(), move |row| {
            let node = order[row];
            format!("{}: {}", graph.name(node), costs[node.index()])
        })
    }
}

impl<S: State> AllPairs<S> {
    /// The distances as a heat map, from each row to each column, for up to 40 states.
    /// ```
    /// # use homefun_classroom::*;
    /// let halving = explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let map = halving.all_pairs(By::Moves).unwrap().heat_map().unwrap();
    /// // Halving never leads back up, so 6 of the 16 pairs have no way.
    /// assert_eq!(map.svg().matches(">inf<").count(), 6);
    /// ```
    pub fn heat_map(&self) -> Result<Picture> {
        heat_map(&self.graph, &self.rows, self.by)
    }
}
