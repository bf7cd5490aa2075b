//! The public methods that make tables, charts, drawings and step-throughs.

use super::cell::show_text;
use super::charts::bars::bar_chart;
use super::charts::plot::{plot, plot_numbered};
use super::drawings::by_cost::draw_by_cost;
use super::drawings::drawing::{Focus, draw_solved, draw_unsolved};
use super::drawings::filmstrip::{filmstrip, filmstrip_from};
use super::drawings::heat_map::heat_map;
use super::pages::algorithm::{Algorithm, steps, watch};
use super::pages::steps::Steps;
use super::picture::Picture;
use super::text::listing::{Listing, adjacency, table};
use super::text::numbered::numbered_table;
use crate::graph::StateGraph;
use crate::numbered::numbering::Numbered;
use crate::numbered::solution::NumberedSolution;
use crate::query::layers::Layers;
use crate::query::path::{Path, edges_of};
use crate::shortest::all_pairs::AllPairs;
use crate::shortest::cost::By;
use crate::shortest::dijkstra::Cheapest;
use crate::solution::Solution;
use crate::store::states::guarded;
use crate::support::board::Board;
use crate::support::error::Result;
use crate::support::state::State;
use crate::support::text::{printable, shortened};
use crate::watch::search::Search;

/// Showing a graph. Drawings and step-throughs hold up to [`crate::MAX_DRAWN_STATES`].
impl<S: State> StateGraph<S> {
    /// The same graph, with each state pictured as its [`Board`]: rows of text, or a grid of cells.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let stars = halving.with_boards(|&x| "*".repeat(x as usize));
    /// assert!(stars.draw().unwrap().svg().contains("****"));
    /// ```
    pub fn with_boards<B: Into<Board>>(
        &self,
        board: impl Fn(&S) -> B + Send + Sync + 'static,
    ) -> Self {
        let mut graph = self.clone();
        graph.states.looks.board = Some(guarded("board", move |state| board(state).into()));
        graph
    }

    /// The same graph, with each state drawn at its (x, y); y grows downwards. If every move is
    /// one square across or down, it is drawn as a maze.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let across = halving.placed(|&x| (x as f64, 0.0)).draw().unwrap();
    /// let down = halving.placed(|&x| (0.0, x as f64)).draw().unwrap();
    /// assert_ne!(across.svg(), down.svg());
    /// ```
    pub fn placed(&self, place: impl Fn(&S) -> (f64, f64) + Send + Sync + 'static) -> Self {
        let mut graph = self.clone();
        graph.states.looks.place = Some(guarded("place", place));
        graph
    }

    /// The adjacency list: each state and its successors, as `state -> next, next`.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.adjacency().to_string().starts_with("4 -> 2\n2 -> 1\n"));
    /// ```
    pub fn adjacency(&self) -> Listing {
        adjacency(Box::new(self.clone()))
    }

    /// A drawing of the unsolved graph, in which states that are few moves apart are close
    /// together. The reversed graph is drawn with its nodes in the same places.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.draw().unwrap().alt_text().contains("not yet solved"));
    /// ```
    pub fn draw(&self) -> Result<Picture> {
        draw_unsolved(self)
    }

    /// A drawing of each move's cost and each state's least cost to a goal. It highlights two
    /// paths from the start: the cheapest, and the one with the fewest moves.
    /// ```
    /// # use homefun::*;
    /// let drawing = StateGraph::of(&Jugs::halving([10, 7, 3])?)?.draw_by_cost()?;
    /// assert!(drawing.alt_text().contains("cheapest: 10 moves, cost 31"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn draw_by_cost(&self) -> Result<Picture> {
        draw_by_cost(self)
    }

    /// A step-through of `algorithm` on this graph, one turn of its main loop at a time.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.steps(homefun::Algorithm::Dijkstra).unwrap().sentences().len(), 6);
    /// ```
    pub fn steps(&self, algorithm: Algorithm) -> Result<Steps> {
        self.backward().steps(algorithm)
    }

    /// A step-through of your own search from the goals. The search makes its table with
    /// [`watched_table!`](crate::watched_table) and its queue with
    /// [`watched_queue!`](crate::watched_queue). For one from the start, see [`Search::watch`].
    /// ```
    /// use homefun::*;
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
    /// let why = "2 already had 1, and is now given 2.";
    /// assert_eq!(steps.first_wrong_step(), Some((2, why.into())));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn watch<T>(&self, search: impl FnOnce() -> T) -> Result<Steps> {
        self.backward().watch(search)
    }

    /// A step-through of how the worklist discovers this graph, one state at a time.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.worklist_steps().unwrap().sentences()[1].contains("2 is new"));
    /// ```
    pub fn worklist_steps(&self) -> Result<Steps> {
        self.steps(Algorithm::Worklist)
    }
}

/// Showing a solution. Drawings and step-throughs hold up to [`crate::MAX_DRAWN_STATES`].
impl<S: State> Solution<S> {
    /// The table of `state: remoteness`.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert_eq!(halving.solve().table().to_string(), "4: 3\n2: 2\n1: 1\n0: 0\n");
    /// ```
    pub fn table(&self) -> Listing {
        table(Box::new(self.graph()), self.remoteness.clone())
    }

    /// A chart of remoteness against node, called `name` in its legend. See also [`plot`].
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().plot("halving").unwrap().alt_text().contains("from 0 to 3"));
    /// ```
    pub fn plot(&self, name: &str) -> Result<Picture> {
        plot([(name, self)])
    }

    /// The graph in layers by remoteness, with its moves rated.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().draw().unwrap().alt_text().contains("3 closer"));
    /// ```
    pub fn draw(&self) -> Result<Picture> {
        draw_solved(&self.graph, &self.remoteness, Focus::Whole)
    }

    /// As [`draw`](Self::draw), with `path` highlighted.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let solution = halving.solve();
    /// let path = solution.best_path(&2).unwrap().unwrap();
    /// assert!(solution.draw_path(&path).unwrap().alt_text().ends_with("2 to 1 to 0."));
    /// ```
    pub fn draw_path(&self, path: &Path<S>) -> Result<Picture> {
        let start = self.graph.node(&path.states()[0])?;
        let edges = edges_of(&self.graph, path)?;
        draw_solved(&self.graph, &self.remoteness, Focus::Path(start, &edges))
    }

    /// As [`draw`](Self::draw), but only the states within `radius` moves of `state`, counting
    /// moves in either direction. The graph itself may be of any size.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().draw_around(&4, 1).unwrap().alt_text().starts_with("2 states"));
    /// ```
    pub fn draw_around(&self, state: &S, radius: usize) -> Result<Picture> {
        let centre = self.graph.node(state)?;
        draw_solved(&self.graph, &self.remoteness, Focus::Around(centre, radius))
    }

    /// As [`draw`](Self::draw), with only a count of the states that are `inf`.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let drawing = halving.with_goals(&[2]).unwrap().solve().draw_without_inf().unwrap();
    /// assert!(drawing.alt_text().ends_with("2 inf states left out."));
    /// ```
    pub fn draw_without_inf(&self) -> Result<Picture> {
        draw_solved(&self.graph, &self.remoteness, Focus::WithoutInf)
    }

    /// `path` as its boards, with the moves named between them. The graph may be of any size.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let solution = halving.solve();
    /// let path = solution.best_path(&4).unwrap().unwrap();
    /// assert!(solution.filmstrip(&path).unwrap().alt_text().contains("3 moves"));
    /// ```
    pub fn filmstrip(&self, path: &Path<S>) -> Result<Picture> {
        filmstrip(self, path)
    }

    /// A filmstrip of a shortest path from `state` to a goal. If there is none, the error says why.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 3).unwrap();
    /// assert!(halving.solve().filmstrip_from(&4).unwrap_err().to_string().contains("no goal"));
    /// ```
    pub fn filmstrip_from(&self, state: &S) -> Result<Picture> {
        filmstrip_from(self, state)
    }

    /// A step-through of the BFS from the goals, a turn or a layer at a time.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// assert!(halving.solve().steps().unwrap().sentences()[1].starts_with("Take 0 off the queue"));
    /// ```
    pub fn steps(&self) -> Result<Steps> {
        self.graph.steps(Algorithm::Queue)
    }
}

impl<S: State> Search<S> {
    /// The table of `state: value` that this search should find.
    pub fn table(&self) -> Result<Listing> {
        let graph = self.towards_sources();
        match self.by {
            Some(By::Cost) => Ok(graph.cheapest_to_goals()?.table()),
            _ => Ok(graph.solve().table()),
        }
    }

    /// A step-through in this search's direction. Whether costs count depends on `algorithm`.
    pub fn steps(&self, algorithm: Algorithm) -> Result<Steps> {
        steps(self, algorithm)
    }

    /// As [`StateGraph::watch`], but checked against this search's direction and measure.
    pub fn watch<T>(&self, search: impl FnOnce() -> T) -> Result<Steps> {
        let mut search = Some(search);
        watch(self, &mut || drop(search.take().map(|search| search())))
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

    #[doc(hidden)]
    pub fn evcxr_display(&self) {
        show_text(&format!("{self:?}"));
    }
}

impl Layers {
    /// A bar chart of states per remoteness. Past 200 layers, a bar shows the largest of several.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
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
        table(Box::new(self.graph.clone()), self.costs.clone())
    }
}

impl<S: State> AllPairs<S> {
    /// The distances as a heat map, from each row to each column, for up to 40 states.
    /// ```
    /// let halving = homefun::explore([4], |&x| [x / 2], |&x| x == 0).unwrap();
    /// let map = halving.all_pairs(homefun::By::Moves).unwrap().heat_map().unwrap();
    /// // Halving never leads back up, so 6 of the 16 pairs have no way.
    /// assert_eq!(map.svg().matches(">inf<").count(), 6);
    /// ```
    pub fn heat_map(&self) -> Result<Picture> {
        heat_map(&self.graph, &self.rows, self.by)
    }
}
