//! A drawing of all the costs, which shows why the cheapest path and the shortest can differ.

use super::drawing::all_nodes;
use super::paint::{Extras, Frame, Part, paint};
use super::scene::{Plan, Scene};
use crate::query::named::Named;
use crate::shortest::cost::{By, Cost};
use crate::shortest::dijkstra::costs_to_goals;
use crate::shortest::thrifty::cheapest_edges;
use crate::view::picture::Picture;
use homefun::text::{counted, totals};
use homefun::{Result, search_from_goals};

pub fn draw_by_cost(graph: &dyn Named) -> Result<Picture> {
    let shape = graph.shape();
    let nodes = all_nodes(shape)?;
    let costs = costs_to_goals(shape)?;
    let remoteness = search_from_goals(&shape.arrows, &shape.goals);
    let widest = costs.iter().map(Cost::to_string).max_by_key(String::len);
    let plan = Plan {
        nodes: &nodes,
        remoteness: Some(&remoteness),
        widest_value: widest.as_deref(),
        shows_costs: true,
        must_fit: false,
    };
    let scene = Scene::new(graph, plan)?;

    let mut frame = Frame::default();
    for (node, cost) in costs.iter().enumerate() {
        frame.set(Part::Value(node), cost);
    }
    for way in scene.way_of.values() {
        frame.set(Part::Arrow(way.arrow), way.at_rest("untried"));
    }
    let alt = format!(
        "{}, each with its least cost to a goal, and the cost of every move.",
        counted(nodes.len(), "state")
    );
    let mut extras = Extras {
        alt,
        ..Extras::default()
    };
    let moves: Vec<Cost> = remoteness.iter().copied().map(Cost::of_moves).collect();
    for (class, by, distances) in [
        ("shortest", By::Moves, &moves),
        ("cheapest", By::Cost, &costs),
    ] {
        let way = shape
            .start
            .and_then(|start| cheapest_edges(shape, by, distances, start, &shape.goals));
        let Some(edges) = way else { continue };
        let mut cost = 0.0;
        for &edge in &edges {
            let way = scene.way_of[&edge];
            extras.highlights.push((class, way.arrow));
            frame.set(Part::Arrow(way.arrow), way.at_rest("found"));
            cost += By::Cost.price(shape, edge);
        }
        let meaning = format!("{class}: {}", totals(edges.len(), Some(cost)));
        extras.alt += &format!(" The {meaning}.");
        extras.explain(class, meaning);
    }
    extras.explain_two_way(&scene, "untried");
    extras.explain("", "under each state, its least cost to a goal");
    Ok(paint(&scene, &frame, &extras))
}
