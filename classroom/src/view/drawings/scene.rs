//! A graph laid out: a box for each node and a route for each arrow. `paint` turns it into SVG.

use super::arrows::{Way, arrows, edges_among};
use super::face::{Face, MOST_LETTERS};
use super::geometry::{Arrow, LABEL_TYPE, Layout};
use super::layout::lay_out;
use super::lines::join;
use super::map::lay_out_map;
use super::placed::{is_maze, spread};
use super::plane::{Spot, spot};
use crate::query::named::Look;
use crate::query::named::Named;
use crate::support::message::{Call, message};
use crate::support::text::letters;
use crate::view::lettering::{Point, text_width, widest};
use homefun::text::{counted, grouped};
use homefun::{Error, Remoteness, Result};
use petgraph::graph::{EdgeIndex, NodeIndex};
use std::collections::BTreeMap;

/// The most states in a drawing. It may have eight times as many moves.
pub const MAX_DRAWN_STATES: usize = 600;

/// The height of the strip at the bottom of a node that holds its value.
pub const VALUE_HEIGHT: i32 = 26;
/// The height of the strip at the top of a node that says `start` or `goal`.
pub const TAG_HEIGHT: i32 = 20;
const FEW_LETTERS: usize = 16;
const ROOM_FOR_A_BOARD: Point = (230, 190);
/// The largest layouts that are readable on a 1280×720 page: with the notes below, or beside.
const ROOMS: [Point; 2] = [(2200, 750), (1450, 1060)];

/// Refuses a picture that nobody could read.
pub fn check_size(states: usize, moves: usize) -> Result<()> {
    if states <= MAX_DRAWN_STATES && moves <= 8 * MAX_DRAWN_STATES {
        return Ok(());
    }
    let (states, moves) = (counted(states, "state"), counted(moves, "move"));
    let limit = format!("{MAX_DRAWN_STATES} and {}", grouped(8 * MAX_DRAWN_STATES));
    Err(Error::limit(message![
        format!("{states} and {moves} are too many to draw: the limit is {limit}. "),
        message!["Try a small neighbourhood of a state (", Call::DrawAround],
        message![
            ") or the bar chart of states per remoteness (",
            Call::LayersChart,
            ")"
        ],
    ]))
}

/// How much is drawn of each state, from most to least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Boards,
    Names,
    ShortNames,
    Values,
    Dots,
}

#[derive(Default)]
pub struct Plan<'a> {
    /// The nodes to draw, in ascending order.
    pub nodes: &'a [NodeIndex],
    /// If given, arrows are rated, and nodes go in columns by remoteness unless they are placed.
    pub remoteness: Option<&'a [Remoteness]>,
    /// The widest text that a node will show as its value, or `None` if nodes show no values.
    pub widest_value: Option<&'a str>,
    pub shows_costs: bool,
    /// Whether to give up detail until the whole graph fits a screen.
    pub must_fit: bool,
}

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub nodes: Vec<NodeIndex>,
    pub looks: Vec<Look>,
    pub faces: Vec<Face>,
    pub detail: Detail,
    /// `start`, `goal`, both or nothing, for each node.
    pub tags: Vec<&'static str>,
    pub arrows: Vec<Arrow>,
    /// The arrow that draws each edge. A self-loop in a maze is not drawn, and has no entry.
    pub way_of: BTreeMap<EdgeIndex, Way>,
    pub layout: Layout,
    /// The remoteness of each column, if there are columns.
    pub headings: Vec<Remoteness>,
    pub has_values: bool,
    pub is_maze: bool,
    /// Empty, unless the user placed the nodes.
    places: Vec<Spot>,
    value_width: i32,
}

impl Scene {
    pub fn new(graph: &dyn Named, plan: Plan) -> Result<Self> {
        let (shape, nodes) = (graph.shape(), plan.nodes);
        let mut edges = edges_among(shape, nodes);
        check_size(nodes.len(), edges.len())?;
        let (mut looks, mut places) = (Vec::new(), Vec::new());
        for &node in nodes {
            looks.push((graph.label(node)?, graph.board(node)?));
            places.extend(graph.place(node)?.map(|(x, y)| spot(x, y)));
        }
        let arrows_of =
            |edges: &[_]| arrows(shape, nodes, edges, plan.remoteness, plan.shows_costs);
        let is_maze = !places.is_empty() && is_maze(&places, &arrows_of(&edges).0);
        if is_maze {
            // A self-loop in a maze is a walk into a wall, and the wall is drawn instead.
            edges.retain(|&edge| shape.ends(edge).0 != shape.ends(edge).1);
        }
        let (arrows, way_of) = arrows_of(&edges);
        let tag = |&node: &NodeIndex| match (shape.start == Some(node), shape.is_goal(node)) {
            (true, true) if !is_maze => "start, goal",
            (_, true) => "goal",
            (true, _) => "start",
            _ => "",
        };
        let mut scene = Self {
            nodes: nodes.to_vec(),
            looks,
            faces: Vec::new(),
            detail: Detail::Dots,
            tags: nodes.iter().map(tag).collect(),
            arrows,
            way_of,
            layout: Layout::default(),
            headings: Vec::new(),
            has_values: plan.widest_value.is_some()
                || plan.remoteness.is_some() && !places.is_empty(),
            is_maze,
            places,
            value_width: text_width(plan.widest_value.unwrap_or("inf"), 24),
        };
        scene.arrange(plan.remoteness, plan.must_fit)?;
        Ok(scene)
    }

    /// The scene for printing: laid out again with its names if they were dropped to fit a screen.
    pub fn for_paper(&self) -> Self {
        let mut scene = self.clone();
        let is_done = self.detail <= Detail::Names || scene.arrange(None, false).is_err();
        if is_done { self.clone() } else { scene }
    }

    fn arrange(&mut self, remoteness: Option<&[Remoteness]>, must_fit: bool) -> Result<()> {
        let details = self.details();
        for (index, &detail) in details.iter().enumerate() {
            self.show(detail);
            let sizes = self.sizes();
            let may_give_way = must_fit && index + 1 < details.len();
            if may_give_way && !self.could_fit(&sizes) {
                continue;
            }
            match remoteness {
                Some(remoteness) if self.places.is_empty() => {
                    self.stand_in_columns(&sizes, remoteness)
                }
                _ => self.stand_freely(&sizes, must_fit)?,
            }
            if !may_give_way || fits(self.layout.size) {
                break;
            }
        }
        Ok(())
    }

    /// The levels of detail to try for this graph, the most detailed first.
    fn details(&self) -> Vec<Detail> {
        let count = self.nodes.len();
        if self.is_maze {
            // A maze needs no names, as a square is known by its position.
            return if self.has_values {
                vec![Detail::Values, Detail::Dots]
            } else {
                vec![Detail::Dots]
            };
        }
        let has_boards = self.looks.iter().any(|(_, board)| board.is_some());
        let has_long_names = self
            .looks
            .iter()
            .any(|(name, _)| letters(name).count() > FEW_LETTERS);
        // A small graph keeps its names, even if the picture must then scroll.
        let is_large = count > 40;
        let is_sparse = count <= 150 && self.arrows.len() <= 600;
        let choices = [
            (Detail::Boards, count <= 64 && has_boards),
            (Detail::Names, count <= 150),
            (Detail::ShortNames, !is_large && has_long_names),
            (Detail::Values, is_large && is_sparse && self.has_values),
            (Detail::Dots, is_large),
        ];
        let possible = choices.into_iter().filter(|&(_, is_possible)| is_possible);
        possible.map(|(detail, _)| detail).collect()
    }

    fn show(&mut self, detail: Detail) {
        self.detail = detail;
        self.faces = match detail {
            Detail::Boards => Face::of_each(&self.looks, ROOM_FOR_A_BOARD),
            Detail::ShortNames => Face::named(&self.looks, FEW_LETTERS),
            _ => Face::named(&self.looks, MOST_LETTERS),
        };
    }

    /// Each node's width and height: enough for its contents, rounded up to even numbers.
    fn sizes(&self) -> Vec<Point> {
        let value = if self.has_values {
            (self.value_width, VALUE_HEIGHT)
        } else {
            (0, 0)
        };
        let mut sizes = Vec::new();
        for (face, tag) in self.faces.iter().zip(&self.tags) {
            let least_width = value.0.max(text_width(tag, 20) - 4).max(34) + 12;
            let top = if tag.is_empty() { 0 } else { TAG_HEIGHT };
            let (width, height) = match self.detail {
                Detail::Dots => (16, 16),
                Detail::Values if self.is_maze => (least_width.max(60), 56),
                Detail::Values => (least_width, top + value.1 + 8),
                _ => (
                    least_width.max(face.size.0 + 12),
                    top + face.size.1.max(28) + value.1 + 8,
                ),
            };
            sizes.push((width + width % 2, height + height % 2));
        }
        sizes
    }

    /// The least room between two nodes that do not stand in columns.
    fn gap(&self) -> f64 {
        let between = self.arrows.iter().filter(|arrow| arrow.from != arrow.to);
        let label = widest(between.map(|arrow| &arrow.label), LABEL_TYPE);
        f64::from(match self.detail {
            Detail::Dots => 14,
            _ if self.is_maze => 24,
            Detail::Values => 22 + label,
            _ if self.nodes.len() <= 12 => 34 + label + label.min(26),
            _ => (22 + label).max(34),
        })
    }

    fn could_fit(&self, sizes: &[Point]) -> bool {
        let gap = self.gap();
        let area = |&size: &Point| (Spot::of(size).x + gap) * (Spot::of(size).y + gap);
        sizes.iter().map(area).sum::<f64>() < f64::from(ROOMS[0].0 * ROOMS[0].1)
    }

    /// Lays the nodes out in one column for each remoteness, with the goals on the right.
    fn stand_in_columns(&mut self, sizes: &[Point], remoteness: &[Remoteness]) {
        let layers: Vec<_> = self
            .nodes
            .iter()
            .map(|node| remoteness[node.index()])
            .collect();
        self.headings = layers.clone();
        self.headings.sort_by(|a, b| b.cmp(a));
        self.headings.dedup();
        let column = |layer| self.headings.partition_point(|other| other > layer);
        let columns: Vec<usize> = layers.iter().map(column).collect();
        self.layout = lay_out(&columns, sizes, &self.arrows);
    }

    /// Lays the nodes out where the user placed them or, failing that, by their graph distances.
    fn stand_freely(&mut self, sizes: &[Point], must_fit: bool) -> Result<()> {
        let sizes: Vec<Spot> = sizes.iter().copied().map(Spot::of).collect();
        let gap = self.gap();
        let areas = if self.places.is_empty() {
            let links: Vec<_> = self
                .arrows
                .iter()
                .map(|arrow| (arrow.from, arrow.to))
                .collect();
            lay_out_map(&sizes, &links, gap, must_fit)
        } else {
            let names: Vec<&str> = self.faces.iter().map(|face| face.label.as_str()).collect();
            spread(&self.places, &names, &sizes, gap)?
        };
        self.layout = join(&areas, &self.arrows, gap, self.detail != Detail::Dots);
        Ok(())
    }
}

fn fits(size: Point) -> bool {
    ROOMS
        .iter()
        .any(|room| size.0 <= room.0 && size.1 <= room.1)
}
