//! Drawings of a graph. What differs between them is how each node gets its column.

use super::layout::Edge;
use super::scene::{Look, MAX_DRAWN_STATES, Paint, Pen, Scene, TYPE_SIZE, check_size, label};
use super::{Picture, widest};
use crate::query::named::Named;
use crate::store::shape::Shape;

use crate::support::text::{counted, joined};
use crate::{Path, Rating, Remoteness, Solution, State, StateGraph, support::error::Result};
use petgraph::graph::{EdgeIndex, NodeIndex};
use std::collections::{BTreeMap, BTreeSet};

impl<S: State> StateGraph<S> {
    /// The graph as it is before solving, for up to [`MAX_DRAWN_STATES`]. Columns follow the
    /// states' names, so they give nothing away. Its reverse has its nodes in the same places.
    pub fn draw(&self) -> Result<Picture> {
        draw_unsolved(self)
    }
}

impl<S: State> Solution<S> {
    /// The graph in layers by remoteness, with its moves rated, for up to [`MAX_DRAWN_STATES`].
    pub fn draw(&self) -> Result<Picture> {
        draw_layers(
            &self.graph,
            &self.remoteness,
            &all_nodes(&self.graph.shape),
            &[],
            &[],
        )
    }

    /// As [`draw`](Self::draw), with `path` highlighted.
    pub fn draw_path(&self, path: &Path<S>) -> Result<Picture> {
        let graph = &self.graph;
        let nodes = path
            .states()
            .iter()
            .map(|state| graph.node(state))
            .collect::<Result<Vec<_>>>()?;
        let edges = nodes.iter().zip(path.moves()).filter_map(|(&from, step)| {
            graph
                .shape
                .moves(from)
                .into_iter()
                .map(|(edge, _)| edge)
                .find(|&e| graph.move_along(e) == step)
        });
        draw_layers(
            graph,
            &self.remoteness,
            &all_nodes(&graph.shape),
            &nodes,
            &edges.collect::<Vec<_>>(),
        )
    }

    /// As [`draw`](Self::draw), but only the states within `radius` moves of `state`, counting
    /// moves in either direction. The graph itself may be of any size.
    pub fn draw_around(&self, state: &S, radius: usize) -> Result<Picture> {
        let centre = self.graph.node(state)?;
        let nodes = neighbourhood(&self.graph.shape, centre, radius);
        draw_layers(&self.graph, &self.remoteness, &nodes, &[centre], &[])
    }
}

pub(super) fn all_nodes(shape: &Shape) -> Vec<NodeIndex> {
    shape.arrows.as_ref().node_indices().collect()
}

fn neighbourhood(shape: &Shape, centre: NodeIndex, radius: usize) -> Vec<NodeIndex> {
    let (mut seen, mut rim) = (BTreeSet::from([centre]), vec![centre]);
    for _ in 0..radius.min(MAX_DRAWN_STATES) {
        if seen.len() <= MAX_DRAWN_STATES {
            let beyond = rim
                .into_iter()
                .flat_map(|node| shape.arrows.as_ref().neighbors_undirected(node));
            rim = beyond.filter(|&node| seen.insert(node)).collect();
        }
    }
    seen.into_iter().collect()
}

/// Every edge, unrated, and turned round if `backwards`.
pub(super) fn plain_edges(shape: &Shape, backwards: bool) -> Vec<Edge> {
    let ends = shape
        .arrows
        .as_ref()
        .edge_indices()
        .map(|edge| shape.ends(edge));
    let ends = ends.map(|(from, to)| if backwards { (to, from) } else { (from, to) });
    ends.map(|(from, to)| Edge {
        from: from.index(),
        to: to.index(),
        rating: None,
    })
    .collect()
}

/// Columns filled in table order, as many as fit a page.
pub(super) fn columns_by_name(graph: &dyn Named) -> Vec<usize> {
    let order = graph.table_order();
    let width = widest(order.iter().map(|&node| label(graph, node)), TYPE_SIZE);
    let across = (1400 / (80 + width) as usize)
        .max(order.len().isqrt())
        .max(1);
    let mut columns = vec![0; order.len()];
    for (place, node) in order.iter().enumerate() {
        columns[node.index()] = place / order.len().div_ceil(across);
    }
    columns
}

fn draw_unsolved(graph: &dyn Named) -> Result<Picture> {
    let shape = graph.shape();
    let (states, moves) = (
        shape.arrows.as_ref().node_count(),
        shape.arrows.as_ref().edge_count(),
    );
    check_size("draw", states, moves, MAX_DRAWN_STATES)?;
    let edges = plain_edges(shape, shape.reversed);
    Ok(
        Scene::new(graph, &all_nodes(shape), &columns_by_name(graph), &edges).paint(Paint {
            alt: format!(
                "Graph of {} and {}, {}.",
                counted(states, "state"),
                counted(moves, "move"),
                if shape.reversed {
                    "with every move turned round"
                } else {
                    "not yet solved"
                }
            ),
            looks: vec![Look::Plain; states],
            strokes: (0..moves).map(|edge| (Pen::Plain, edge)).collect(),
            backwards: shape.reversed,
            headings: Vec::new(),
            legend: Vec::new(),
        }),
    )
}

/// Some of a solved graph, with a column for each remoteness and the goals on the right.
pub(super) struct Layered {
    pub scene: Scene,
    /// The remoteness of each column.
    pub layers: Vec<Remoteness>,
    /// The scene's edges, in the graph's order.
    edges: BTreeMap<EdgeIndex, Rating>,
}

impl Layered {
    /// `nodes` are in ascending order.
    pub fn new(graph: &dyn Named, remoteness: &[Remoteness], nodes: &[NodeIndex]) -> Result<Self> {
        let (shape, of) = (graph.shape(), |node: &NodeIndex| remoteness[node.index()]);
        if nodes.len() == remoteness.len() {
            check_size(
                "draw",
                nodes.len(),
                shape.arrows.as_ref().edge_count(),
                MAX_DRAWN_STATES,
            )?;
        }
        let mut inside = BTreeMap::new();
        for (from, node) in nodes.iter().enumerate() {
            for (edge, next) in shape.moves(*node) {
                let rating = Some(Rating::of(of(node), of(&next)));
                inside.extend(
                    nodes
                        .binary_search(&next)
                        .map(|to| (edge, Edge { from, to, rating })),
                );
            }
        }
        check_size("draw", nodes.len(), inside.len(), MAX_DRAWN_STATES)?;
        let layers: Vec<_> = nodes
            .iter()
            .map(of)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .rev()
            .collect();
        let columns: Vec<_> = nodes
            .iter()
            .map(|node| layers.partition_point(|&r| r > of(node)))
            .collect();
        let edges = inside
            .iter()
            .filter_map(|(&id, edge)| Some((id, edge.rating?)))
            .collect();
        let scene = Scene::new(
            graph,
            nodes,
            &columns,
            &inside.into_values().collect::<Vec<_>>(),
        );
        Ok(Self {
            scene,
            layers,
            edges,
        })
    }
}

fn draw_layers(
    graph: &dyn Named,
    remoteness: &[Remoteness],
    nodes: &[NodeIndex],
    marked: &[NodeIndex],
    path: &[EdgeIndex],
) -> Result<Picture> {
    const PENS: [(Rating, Pen, &str); 4] = [
        (Rating::Closer, Pen::Closer, "closer"),
        (Rating::Level, Pen::Level, "level"),
        (Rating::Farther, Pen::Farther, "farther"),
        (Rating::Fatal, Pen::Fatal, "fatal"),
    ];
    let Layered {
        scene,
        layers,
        edges,
    } = Layered::new(graph, remoteness, nodes)?;
    let (mut strokes, mut legend, mut tallies) = (Vec::new(), Vec::new(), Vec::new());
    for (rating, pen, word) in PENS {
        let rated: Vec<_> = edges
            .values()
            .zip(0..)
            .filter(|(r, _)| **r == rating)
            .collect();
        tallies.push(format!("{} {word}", rated.len()));
        legend.extend(rated.first().map(|_| (pen, word)));
        strokes.extend(rated.iter().map(|&(_, edge)| (pen, edge)));
    }
    let on_path = edges
        .keys()
        .zip(0..)
        .filter(|(edge, _)| path.contains(edge));
    strokes.extend(on_path.map(|(_, edge)| (Pen::Highlight, edge)));
    legend.extend(path.first().map(|_| (Pen::Highlight, "path")));
    let mut alt = format!(
        "{} in layers by remoteness. Moves: {}.",
        counted(nodes.len(), "state"),
        joined(tallies, ", ")
    );
    if !marked.is_empty() {
        alt += &format!(
            " Highlighted: {}.",
            joined(marked.iter().map(|&node| graph.name(node)), " to ")
        );
    }
    let look = |node| {
        if marked.contains(node) {
            Look::Marked
        } else {
            Look::Plain
        }
    };
    let (looks, headings) = (
        nodes.iter().map(look).collect(),
        layers.iter().map(Remoteness::to_string).collect(),
    );
    Ok(scene.paint(Paint {
        alt,
        looks,
        strokes,
        backwards: false,
        headings,
        legend,
    }))
}
