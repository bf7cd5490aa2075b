//! A graph whose states the reader closes, opens or makes the goal. The page searches it again.

use super::page::{Page, data, starting_image};
use crate::query::named::Named;
use crate::view::drawings::drawing::stepped_scene;
use crate::view::drawings::paint::{Extras, Frame, Part, paint};
use homefun::text::{counted, joined};
use homefun::{Result, search_from_goals};
use petgraph::graph::NodeIndex;
use serde_json::json;

pub fn sandbox_page(graph: &dyn Named, closed: &[NodeIndex]) -> Result<Page> {
    let shape = graph.shape();
    let mut scene = stepped_scene(graph, Some("inf"), false)?;
    scene.tags.fill(""); // The goal can move, so it is known by its colour.
    let is_open = |node: &NodeIndex| !closed.contains(node);
    let mut open = (*shape.arrows).clone();
    open.retain_edges(|open, edge| {
        open.edge_endpoints(edge)
            .is_some_and(|(from, to)| is_open(&from) && is_open(&to))
    });
    let goals = Vec::from_iter(shape.goals.iter().copied().filter(is_open));
    let remoteness = search_from_goals(&open, &goals);

    scene.is_maze = false; // A maze's walls are painted once, and these must come and go.
    // The still form is what the script first shows.
    let (mut frame, mut best_ways, mut states) = (Frame::default(), Vec::new(), Vec::new());
    for node in shape.nodes() {
        let (place, value) = (node.index(), remoteness[node.index()]);
        let (mut moves, mut best) = (Vec::new(), None);
        for (edge, to) in shape.moves(node) {
            let Some(&way) = scene.way_of.get(&edge) else {
                continue;
            };
            let arrow = Part::Arrow(way.arrow);
            let is_passable = is_open(&node) && is_open(&to);
            let look = if is_passable { "plain" } else { "unseen" };
            frame.set(arrow, way.at_rest(look));
            if is_open(&node) && remoteness[to.index()] < value {
                best.get_or_insert(way);
            }
            moves.push(json!({
                "to": to.index(), "arrow": arrow, "at_rest": way.at_rest("plain"), "as_best": way.followed("closer"),
            }));
        }
        best_ways.extend(best);
        let (look, shown) = match value.finite() {
            _ if !is_open(&node) => ("closed", String::new()),
            Some(0) => ("chosen", value.to_string()),
            Some(_) => ("", value.to_string()),
            None => ("stuck", value.to_string()),
        };
        frame.set(Part::Node(place), look);
        frame.set(Part::Value(place), shown);
        states.push(json!({
            "name": scene.faces[place].name, "moves": moves, "is_closed": !is_open(&node), "is_goal": shape.is_goal(node),
        }));
    }
    for way in best_ways {
        frame.set(Part::Arrow(way.arrow), way.followed("closer"));
    }
    let mut extras = Extras::default();
    extras.explain("closer on", "best move");
    extras.alt = format!(
        "A graph of {} to change, of which {} closed. Goal: {}.",
        counted(states.len(), "state"),
        shape.nodes().iter().filter(|node| !is_open(node)).count(),
        joined(goals.iter().map(|&goal| graph.name(goal)), "; ")
    );
    let image = starting_image(
        &paint(&scene, &frame, &extras),
        &[include_str!("sandbox.js")],
    );
    Ok(Page {
        title: "Change the graph".into(),
        body: format!(
            "<div class=\"still\">{image}</div>{}",
            data(&json!({ "states": states }))
        ),
        text: extras.alt,
    })
}
