//! The worklist, frame by frame. The graph is its own recording: nodes are numbered as they
//! were found, and took their turns in that order.

use super::drawing::{all_nodes, columns_by_name, plain_edges};
use super::scene::{Look, Paint, Pen, Scene, check_size};
use super::steps::{Frame, MAX_STEPPED_STATES, Steps, clause};
use crate::{
    State, StateGraph, query::named::Named, support::error::Result, support::text::counted,
};
use petgraph::graph::NodeIndex;
use std::ops::Range;

impl<S: State> StateGraph<S> {
    /// How the worklist found this graph, a state at a time, for up to [`MAX_STEPPED_STATES`].
    pub fn worklist_steps(&self) -> Result<Steps> {
        replay(self)
    }
}

/// A column for each distance from the starts, so that the picture grows from the left.
fn columns(graph: &dyn Named) -> Vec<usize> {
    let shape = graph.shape();
    if shape.listed == shape.arrows.as_ref().node_count() {
        return columns_by_name(graph);
    }
    let mut columns = vec![0; shape.listed];
    for node in shape.arrows.as_ref().node_indices() {
        for (_, next) in shape.moves(node) {
            if next.index() == columns.len() {
                columns.push(columns[node.index()] + 1);
            }
        }
    }
    columns
}

fn replay(graph: &dyn Named) -> Result<Steps> {
    let shape = graph.shape();
    let (states, moves) = (
        shape.arrows.as_ref().node_count(),
        shape.arrows.as_ref().edge_count(),
    );
    check_size("step through", states, moves, MAX_STEPPED_STATES)?;
    let scene = Scene::new(
        graph,
        &all_nodes(shape),
        &columns(graph),
        &plain_edges(shape, false),
    );
    let names =
        |nodes: Range<usize>| -> Vec<_> { nodes.map(|n| graph.name(NodeIndex::new(n))).collect() };
    // `taken` states have had their turn, and `new` were found by the last of them.
    let frame = |caption, alt, in_hand, taken: usize, new: Range<usize>, strokes| {
        let look = |node| match node {
            _ if Some(node) == in_hand => Look::InHand,
            _ if node < taken => Look::Plain,
            _ if node < new.end => Look::Marked,
            _ => Look::Hidden,
        };
        let looks = (0..states).map(look).collect();
        let legend = vec![
            (Pen::Followed, "finds a new state"),
            (Pen::Skipped, "leads to a known one"),
            (Pen::Faint, "added earlier"),
        ];
        let picture = scene.paint(Paint {
            alt,
            looks,
            strokes,
            backwards: false,
            headings: Vec::new(),
            legend,
        });
        let waiting = names(taken..new.end)
            .into_iter()
            .zip(taken..)
            .map(|(name, n)| (name, new.contains(&n)));
        Frame {
            picture,
            caption,
            rows: vec![("Worklist", waiting.collect())],
            is_step: true,
            is_layer: false,
        }
    };

    let (mut found, mut earlier) = (shape.listed, Vec::new());
    let opening = clause(&names(0..found), "is the only state", "are the only states");
    let opening = opening.map_or("Nothing is known.".into(), |known| {
        format!("At first {known} known.")
    });
    let mut frames = vec![frame(
        "Start".into(),
        opening,
        None,
        0,
        0..found,
        Vec::new(),
    )];
    for node in shape.arrows.as_ref().node_indices() {
        let (before, mut strokes, mut known) = (found, earlier.clone(), Vec::new());
        for (edge, next) in shape.moves(node) {
            let is_new = next.index() == found;
            found += usize::from(is_new);
            known.extend((!is_new).then(|| graph.name(next)));
            strokes.push((
                if is_new { Pen::Followed } else { Pen::Skipped },
                edge.index(),
            ));
            earlier.push((Pen::Faint, edge.index()));
        }
        let news = [
            clause(
                &names(before..found),
                "is new and joins the worklist",
                "are new and join the worklist",
            ),
            clause(
                &known,
                "is known already, so only the move is added",
                "are known already, so only the moves are added",
            ),
        ];
        let news = news.into_iter().flatten().reduce(|a, b| a + "; " + &b);
        let alt = format!(
            "Try every move from {}: {}.",
            graph.name(node),
            news.unwrap_or("there is none".into())
        );
        let turn = node.index() + 1;
        frames.push(frame(
            format!("Step {turn} of {states}"),
            alt,
            Some(node.index()),
            turn,
            before..found,
            strokes,
        ));
    }
    let alt = format!(
        "The worklist is empty, so the graph is whole: {} and {}.",
        counted(states, "state"),
        counted(moves, "move")
    );
    frames.push(frame(
        "End".into(),
        alt,
        None,
        states,
        states..states,
        earlier,
    ));
    Ok(Steps::new("The worklist, step by step", &frames))
}
