//! A graph laid out: a face for each node, and a route for each arrow. It is painted afterwards.

use super::face::Face;
use super::geometry::{Arrow, Layout};
use super::layout::lay_out;
use super::placed::{Place, is_maze, lay_out_placed};
use crate::query::named::Named;
use crate::query::rating::Rating;
use crate::remoteness::Remoteness;
use crate::shortest::cost::By;
use crate::support::error::{Error, Result};
use crate::support::text::{counted, decimal, grouped, joined};
use crate::view::lettering::{Point, text_width};
use petgraph::graph::{EdgeIndex, NodeIndex};
use std::collections::BTreeMap;

/// The most states in a drawing. It may have eight times as many moves.
pub const MAX_DRAWN_STATES: usize = 150;

/// The strip at the foot of a node that holds its value.
pub const VALUE_HEIGHT: i32 = 26;
const MAZE_SQUARE: i32 = 60;
/// Past this many states, names take less room and say enough.
const MOST_BOARDS: usize = 64;
const ROOM_FOR_A_BOARD: Point = (230, 190);

/// Refuses a picture that nobody could read.
pub fn check_size(states: usize, moves: usize) -> Result<()> {
    if states <= MAX_DRAWN_STATES && moves <= 8 * MAX_DRAWN_STATES {
        return Ok(());
    }
    Err(Error::limit(format!(
        "{} and {} are too many to draw: the limit is {MAX_DRAWN_STATES} and {}. Try a small \
         neighbourhood of a state (`draw_around`) or the bar chart of states per remoteness \
         (`layers().chart()`)",
        counted(states, "state"),
        counted(moves, "move"),
        grouped(8 * MAX_DRAWN_STATES)
    )))
}

/// How nodes get their columns, unless the user has placed them.
#[derive(Clone, Copy)]
pub enum Columns<'a> {
    /// In the order of their names, which gives nothing away.
    ByName,
    /// One for each remoteness, with the goals on the right. This also rates the arrows.
    ByRemoteness(&'a [Remoteness]),
    /// By node.
    Given(&'a [usize]),
}

pub struct Plan<'a> {
    /// The nodes to draw, in ascending order.
    pub nodes: &'a [NodeIndex],
    pub columns: Columns<'a>,
    /// The widest value that a node will hold, if they hold any.
    pub widest_value: Option<&'a str>,
    pub shows_costs: bool,
}

pub struct Scene {
    pub nodes: Vec<NodeIndex>,
    pub faces: Vec<Face>,
    /// `start`, `goal`, both or nothing, for each node.
    pub tags: Vec<&'static str>,
    pub arrows: Vec<Arrow>,
    pub arrow_of: BTreeMap<EdgeIndex, usize>,
    pub layout: Layout,
    /// The remoteness of each column, if that is what the columns are.
    pub headings: Vec<Remoteness>,
    pub has_values: bool,
    pub is_maze: bool,
    /// A graph and its reverse share a layout, so a reversed one is laid out as it was before.
    pub is_backwards: bool,
}

impl Scene {
    pub fn new(graph: &dyn Named, plan: Plan) -> Result<Self> {
        let (shape, nodes) = (graph.shape(), plan.nodes);
        let edges = edges_among(graph, nodes);
        check_size(nodes.len(), edges.len())?;
        let is_backwards = shape.reversed && matches!(plan.columns, Columns::ByName);
        let (arrows, arrow_of) = arrows(graph, &plan, &edges, is_backwards);
        let (mut looks, mut places) = (Vec::new(), Vec::new());
        for &node in nodes {
            let board = graph.board(node)?.filter(|_| nodes.len() <= MOST_BOARDS);
            looks.push((graph.label(node)?, board));
            places.push(graph.place(node)?);
        }
        let faces = Face::of_each(&looks, ROOM_FOR_A_BOARD);
        let tag_of = |&node: &NodeIndex| tag(shape.start == Some(node), shape.is_goal(node));
        let tags: Vec<_> = nodes.iter().map(tag_of).collect();

        let places: Option<Vec<Place>> = places.into_iter().collect();
        let is_maze = places
            .as_ref()
            .is_some_and(|places| is_maze(places, &arrows));
        let names: Vec<&str> = faces.iter().map(|face| face.label.as_str()).collect();
        let mut headings = Vec::new();
        let layout = match places {
            Some(places) if is_maze => {
                let squares = vec![(MAZE_SQUARE, MAZE_SQUARE); nodes.len()];
                lay_out_placed(&places, &names, &squares, 26, &arrows)?
            }
            Some(places) => {
                let sizes = sizes(&faces, &tags, plan.widest_value.or(Some("inf")));
                lay_out_placed(&places, &names, &sizes, 80, &arrows)?
            }
            None => {
                let sizes = sizes(&faces, &tags, plan.widest_value);
                let columns = match plan.columns {
                    Columns::ByName => columns_by_name(graph, &faces),
                    Columns::Given(columns) => columns.to_vec(),
                    Columns::ByRemoteness(remoteness) => {
                        let layers: Vec<_> =
                            nodes.iter().map(|node| remoteness[node.index()]).collect();
                        headings = layers.clone();
                        headings.sort_by(|a, b| b.cmp(a));
                        headings.dedup();
                        let column = |layer| headings.partition_point(|other| other > layer);
                        layers.iter().map(column).collect()
                    }
                };
                let tagged: Vec<bool> = tags.iter().map(|tag| !tag.is_empty()).collect();
                lay_out(&columns, &sizes, &tagged, &arrows)
            }
        };
        Ok(Self {
            nodes: nodes.to_vec(),
            has_values: plan.widest_value.is_some() || layout.columns.is_empty(),
            faces,
            tags,
            arrows,
            arrow_of,
            layout,
            headings,
            is_maze,
            is_backwards,
        })
    }
}

fn tag(is_start: bool, is_goal: bool) -> &'static str {
    match (is_start, is_goal) {
        (true, true) => "start, goal",
        (true, false) => "start",
        (false, true) => "goal",
        (false, false) => "",
    }
}

fn edges_among(graph: &dyn Named, nodes: &[NodeIndex]) -> Vec<EdgeIndex> {
    let mut edges = Vec::new();
    for &node in nodes {
        for (edge, next) in graph.shape().moves(node) {
            if nodes.binary_search(&next).is_ok() {
                edges.push(edge);
            }
        }
    }
    edges.sort();
    edges
}

/// One arrow for all the edges from a node to a node, and which arrow each edge has.
fn arrows(
    graph: &dyn Named,
    plan: &Plan,
    edges: &[EdgeIndex],
    is_backwards: bool,
) -> (Vec<Arrow>, BTreeMap<EdgeIndex, usize>) {
    let shape = graph.shape();
    let mut parallel = BTreeMap::<_, Vec<EdgeIndex>>::new();
    for &edge in edges {
        let (from, to) = shape.ends(edge);
        let ends = if is_backwards { (to, from) } else { (from, to) };
        parallel.entry(ends).or_default().push(edge);
    }
    let place = |node| plan.nodes.partition_point(|&other| other < node);
    let (mut arrows, mut arrow_of) = (Vec::new(), BTreeMap::new());
    for ((from, to), edges) in parallel {
        let costs = edges.iter().map(|&edge| By::Cost.price(shape, edge));
        let label = match (plan.shows_costs, edges.len()) {
            (true, ..=3) => joined(costs.map(decimal), ", "),
            (true, _) => decimal(costs.fold(f64::INFINITY, f64::min)) + " or more",
            (false, 1) => String::new(),
            (false, count) => format!("×{count}"),
        };
        let rating = match plan.columns {
            Columns::ByRemoteness(of) => Some(Rating::of(of[from.index()], of[to.index()])),
            _ => None,
        };
        arrow_of.extend(edges.iter().map(|&edge| (edge, arrows.len())));
        arrows.push(Arrow {
            from: place(from),
            to: place(to),
            rating,
            label,
        });
    }
    (arrows, arrow_of)
}

/// Each node is as large as its own face needs, and even in both directions.
fn sizes(faces: &[Face], tags: &[&str], widest_value: Option<&str>) -> Vec<Point> {
    let value_size = widest_value.map_or((0, 0), |value| (text_width(value, 24), VALUE_HEIGHT));
    let mut sizes = Vec::new();
    for (face, tag) in faces.iter().zip(tags) {
        let inside = face.size.0.max(value_size.0).max(text_width(tag, 20) - 16);
        let (width, height) = (
            (inside + 12).max(46),
            face.size.1.max(30) + value_size.1 + 10,
        );
        sizes.push((width + width % 2, height + height % 2));
    }
    sizes
}

/// Columns filled in table order, as many as fit a page.
fn columns_by_name(graph: &dyn Named, faces: &[Face]) -> Vec<usize> {
    let total_width: i32 = faces.iter().map(|face| face.size.0 + 80).sum();
    let fitting = 1500 * faces.len() / total_width.max(1) as usize;
    // Where arrows are many, gutters are wide, and fewer columns fit.
    let is_dense = graph.shape().arrows.edge_count() > 3 * faces.len();
    let across = if is_dense { fitting * 3 / 4 } else { fitting };
    let per_column = faces.len().div_ceil(across.max(faces.len().isqrt()).max(1));
    let mut columns = vec![0; faces.len()];
    for (place, node) in graph.table_order().iter().enumerate() {
        columns[node.index()] = place / per_column;
    }
    columns
}
