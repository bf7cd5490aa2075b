//! The worklist, recorded by letting it explore the graph's own nodes once more.

use super::recording::{About, Choice, Question, Recorder, Recording, Step, clause, names, news};
use crate::explore::explore;
use crate::query::named::Named;
use crate::support::error::Result;
use crate::support::text::counted;
use crate::view::drawings::drawing::{all_nodes, stepped_scene};
use crate::view::drawings::paint::{Extras, Part};
use petgraph::graph::NodeIndex;

const ABOUT: About = About {
    title: "The worklist",
    code: &[
        "worklist.push_back(start);",
        "while let Some(x) = worklist.pop_front() {",
        "  for next in moves(x) {",
        "    edges.push((x, next));",
        "    if !states.contains(&next) {",
        "      states.push(next);",
        "      worklist.push_back(next);",
        "} } }",
    ],
    list: "worklist",
    is_by_value: false,
    headings: ["Taken", "New states"],
};

pub fn record(graph: &dyn Named) -> Result<Recording> {
    let shape = graph.shape();
    let nodes = all_nodes(shape)?;
    let starts = &nodes[..shape.listed];
    let mut turns = Vec::new();
    let moves = |&node: &NodeIndex| {
        turns.push(node);
        shape.moves(node).into_iter().map(|(_, next)| next)
    };
    explore(starts.iter().copied(), moves, |_| false)?;

    let scene = stepped_scene(graph, None, false)?;
    let names = names(&scene);
    let named = |nodes: &[NodeIndex]| -> Vec<String> {
        nodes
            .iter()
            .map(|node| names[node.index()].clone())
            .collect()
    };
    let indices = |nodes: &[NodeIndex]| nodes.iter().map(|node| node.index()).collect();
    let mut recorder = Recorder::default();
    let parts = (0..nodes.len()).map(Part::Node);
    for part in parts.chain((0..scene.arrows.len()).map(Part::Arrow)) {
        recorder.frame.set(part, "unseen");
    }
    let mut known = starts.to_vec();
    for start in starts {
        recorder.frame.set(Part::Node(start.index()), "waiting");
    }
    let opening = clause(&named(starts), "is the only state", "are the only states");
    recorder.push(Step {
        sentence: format!("At first {} known.", news([opening], "no state is")),
        lines: vec![0],
        waiting: indices(starts),
        ..Step::default()
    });

    for (turn, &node) in turns.iter().enumerate() {
        let (name, known_before) = (&names[node.index()], known.len());
        let mut met = Vec::new();
        recorder.take(node.index());
        for (edge, next) in shape.moves(node) {
            if !known.contains(&next) {
                known.push(next);
                recorder.frame.set(Part::Node(next.index()), "waiting");
            } else if !met.contains(&next) && !known[known_before..].contains(&next) {
                met.push(next);
            }
            let Some(&way) = scene.way_of.get(&edge) else {
                continue;
            };
            recorder.follow(Some(way), !met.contains(&next));
            // A line loses its head only once the opposite move is known too.
            if turns[..turn].contains(&next) {
                recorder.rest(way);
            } else {
                recorder
                    .frame
                    .set(Part::Arrow(way.arrow), way.followed("untried"));
            }
        }
        let new = named(&known[known_before..]);
        let clauses = [
            clause(
                &new,
                "is new and joins the worklist",
                "are new and join the worklist",
            ),
            clause(
                &named(&met),
                "is known already, so only the move is added",
                "are known already, so only the moves are added",
            ),
        ];
        let last_line = if !new.is_empty() {
            6
        } else if !met.is_empty() {
            4
        } else {
            2
        };
        recorder.push(Step {
            sentence: format!(
                "Try every move from {name}: {}.",
                news(clauses, "there is none")
            ),
            lines: (1..=last_line).collect(),
            waiting: indices(&known[turn + 1..]),
            in_hand: Some(node.index()),
            question: Some(question(name, &met)),
            taken: name.clone(),
            found: new,
            ..Step::default()
        });
    }
    let (states, moves) = (
        counted(nodes.len(), "state"),
        counted(shape.arrows.edge_count(), "move"),
    );
    recorder.push(Step {
        sentence: format!("The worklist is empty, so the graph is whole: {states} and {moves}."),
        lines: vec![1],
        ..Step::default()
    });

    let mut extras = Extras::default();
    extras.explain("finds on", "finds a new state");
    extras.explain("skipped on", "leads to a known one");
    extras.explain_two_way(&scene, "untried");
    Ok(recorder.finish_on(&scene, ABOUT, &[], extras))
}

/// The new states cannot be seen yet, so ask for the others.
fn question(name: &str, met: &[NodeIndex]) -> Question {
    let choice = |node: &NodeIndex| Choice {
        node: node.index(),
        is_right: true,
        reason: format!("is one move from {name}"),
    };
    Question {
        text: format!("{name} is next. Click the known states that it has a move to"),
        choices: met.iter().map(choice).collect(),
        otherwise: format!("cannot be reached from {name} in one move"),
    }
}
