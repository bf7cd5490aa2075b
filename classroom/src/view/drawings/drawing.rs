//! Drawings of a graph: as a map before it is solved, and in layers by remoteness after.

use super::paint::{Extras, Frame, Part, paint};
use super::scene::{MAX_DRAWN_STATES, Plan, Scene, check_size};
use crate::query::named::Named;
use crate::view::palette::RATINGS;
use crate::view::picture::Picture;
use homefun::text::{counted, joined};
use homefun::{Remoteness, Result, Shape};
use petgraph::graph::{EdgeIndex, NodeIndex};
use std::collections::BTreeSet;

/// Every node, unless they are too many to draw.
pub fn all_nodes(shape: &Shape) -> Result<Vec<NodeIndex>> {
    check_size(shape.arrows.node_count(), shape.arrows.edge_count())?;
    Ok(shape.nodes())
}

/// The layout for a step-through. It gives up detail to fit the screen.
pub fn stepped_scene(
    graph: &dyn Named,
    widest_value: Option<&str>,
    shows_costs: bool,
) -> Result<Scene> {
    let plan = Plan {
        nodes: &all_nodes(graph.shape())?,
        widest_value,
        shows_costs,
        must_fit: true,
        ..Plan::default()
    };
    Scene::new(graph, plan)
}

pub fn draw_unsolved(graph: &dyn Named) -> Result<Picture> {
    let shape = graph.shape();
    let plan = Plan {
        nodes: &all_nodes(shape)?,
        widest_value: Some("inf"),
        ..Plan::default()
    };
    let scene = Scene::new(graph, plan)?;
    let (mut frame, mut extras) = (Frame::default(), Extras::default());
    for node in 0..scene.nodes.len() {
        frame.set(Part::Value(node), "?");
    }
    for way in scene.way_of.values() {
        frame.set(Part::Arrow(way.arrow), way.at_rest("plain"));
    }
    extras.explain_two_way(&scene, "plain");
    extras.alt = format!(
        "Graph of {} and {}, {}.",
        counted(scene.nodes.len(), "state"),
        counted(shape.arrows.edge_count(), "move"),
        if shape.is_reversed {
            "with every move turned round"
        } else {
            "not yet solved"
        }
    );
    Ok(paint(&scene, &frame, &extras))
}

/// Which part of a solved graph to draw, and what to point out in it.
pub enum Focus<'a> {
    Whole,
    Path(NodeIndex, &'a [EdgeIndex]),
    Around(NodeIndex, usize),
    WithoutInf,
}

pub fn draw_solved(graph: &dyn Named, remoteness: &[Remoteness], focus: Focus) -> Result<Picture> {
    let shape = graph.shape();
    let is_finite = |node: &NodeIndex| remoteness[node.index()] != Remoteness::Infinite;
    let nodes = match focus {
        Focus::Whole | Focus::Path(..) => all_nodes(shape)?,
        Focus::Around(centre, radius) => neighbourhood(shape, centre, radius),
        Focus::WithoutInf => shape.arrows.node_indices().filter(is_finite).collect(),
    };
    let plan = Plan {
        nodes: &nodes,
        remoteness: Some(remoteness),
        ..Plan::default()
    };
    let scene = Scene::new(graph, plan)?;
    let (mut frame, mut extras) = (Frame::default(), Extras::default());
    let tallies = rate_arrows(&scene, &mut frame, &mut extras);
    extras.alt = format!(
        "{} in layers by remoteness. Moves: {tallies}.",
        counted(nodes.len(), "state")
    );

    let mut chosen = Vec::new();
    match focus {
        Focus::Whole => {}
        Focus::Around(centre, _) => chosen.push(centre),
        Focus::Path(start, edges) => {
            chosen.push(start);
            for &edge in edges {
                chosen.push(shape.ends(edge).1);
                let way = scene.way_of.get(&edge);
                extras
                    .highlights
                    .extend(way.map(|way| ("shortest", way.arrow)));
            }
            extras.explain("shortest", "path");
        }
        Focus::WithoutInf => {
            let left_out = counted(remoteness.len() - nodes.len(), "inf state") + " left out";
            extras.alt += &format!(" {left_out}.");
            extras.explain("", left_out);
        }
    }
    if !chosen.is_empty() {
        let names = chosen.iter().map(|&node| graph.name(node));
        extras.alt += &format!(" Highlighted: {}.", joined(names, " to "));
    }
    for (place, node) in nodes.iter().enumerate() {
        frame.set(Part::Value(place), remoteness[node.index()]);
        if chosen.contains(node) {
            frame.set(Part::Node(place), "chosen");
        } else if !is_finite(node) {
            frame.set(Part::Node(place), "stuck");
        }
    }
    Ok(paint(&scene, &frame, &extras))
}

/// Styles each arrow by its rating, and returns the counts as text: `3 closer, 1 level, …`.
fn rate_arrows(scene: &Scene, frame: &mut Frame, extras: &mut Extras) -> String {
    let mut tallies = Vec::new();
    for rating in RATINGS {
        let mut count = 0;
        for way in scene.way_of.values() {
            if scene.arrows[way.arrow].rating == Some(rating) {
                frame.set(Part::Arrow(way.arrow), way.at_rest(&rating.to_string()));
                count += 1;
            }
        }
        tallies.push(format!("{count} {rating}"));
        if count > 0 {
            extras.explain(format!("{rating} on"), rating);
        }
    }
    extras.explain_two_way(scene, "level");
    tallies.join(", ")
}

/// The nodes within `radius` moves of `centre`, either way. The BFS stops once they are too many.
fn neighbourhood(shape: &Shape, centre: NodeIndex, radius: usize) -> Vec<NodeIndex> {
    let mut seen = BTreeSet::from([centre]);
    let mut rim = vec![centre];
    for _ in 0..radius {
        if rim.is_empty() || seen.len() > MAX_DRAWN_STATES {
            break;
        }
        for node in std::mem::take(&mut rim) {
            for neighbour in shape.arrows.neighbors_undirected(node) {
                if seen.insert(neighbour) {
                    rim.push(neighbour);
                }
            }
        }
    }
    seen.into_iter().collect()
}
