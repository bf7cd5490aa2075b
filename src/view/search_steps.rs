//! The reverse search, frame by frame. The frames are recorded from the search that really runs.

use super::drawing::{Layered, all_nodes};
use super::scene::{Look, Paint, Pen, check_size};
use super::steps::{Frame, MAX_STEPPED_STATES, Steps, clause};
use crate::Remoteness::{self, Finite, Infinite};
use crate::{
    Solution, State, query::named::Named, remoteness::Search, support::error::Result,
    support::text::joined,
};
use petgraph::{Direction::Incoming, graph::EdgeIndex, graph::NodeIndex, visit::EdgeRef};
use std::ops::Range;

impl<S: State> Solution<S> {
    /// The search, a dequeue or a layer at a time, for up to [`MAX_STEPPED_STATES`].
    pub fn steps(&self) -> Result<Steps> {
        record(&self.graph)
    }
}

/// One dequeue, and how it left things.
struct Turn {
    node: NodeIndex,
    queue: Vec<NodeIndex>,
    table: Vec<Remoteness>,
}

struct Recording<'a> {
    graph: &'a dyn Named,
    layered: Layered,
    turns: Vec<Turn>,
    /// The edge by which each node was first reached.
    found_by: Vec<Option<EdgeIndex>>,
}

fn record(graph: &dyn Named) -> Result<Steps> {
    let (shape, arrows) = (graph.shape(), graph.shape().arrows.as_ref());
    check_size(
        "step through",
        arrows.node_count(),
        arrows.edge_count(),
        MAX_STEPPED_STATES,
    )?;
    let (mut turns, mut found_by) = (Vec::new(), vec![None; arrows.node_count()]);
    let mut search = Search::begin(arrows, &shape.goals);
    while let Some(node) = search.take_turn(arrows) {
        let (queue, table) = (&search.queue, &search.remoteness);
        for edge in arrows
            .edges_directed(node, Incoming)
            .filter(|edge| !shape.is_goal(edge.source()))
        {
            found_by[edge.source().index()].get_or_insert(edge.id());
        }
        turns.push(Turn {
            node,
            queue: queue.iter().copied().collect(),
            table: table.to_vec(),
        });
    }
    let remoteness = search.remoteness;
    let layered = Layered::new(graph, &remoteness, &all_nodes(shape))?;
    let film = Recording {
        graph,
        layered,
        turns,
        found_by,
    };

    let (count, mut done) = (film.turns.len(), 0);
    let mut frames = vec![film.frame(0..0, false, "Start".into(), film.opening())];
    for layer in film
        .turns
        .chunk_by(|a, b| remoteness[a.node.index()] == remoteness[b.node.index()])
    {
        let turns = done..done + layer.len();
        for turn in turns.clone() {
            let caption = format!("Step {} of {count}", turn + 1);
            let frame = film.frame(turn..turn + 1, false, caption, film.telling(turn..turn + 1));
            frames.push(Frame {
                is_layer: layer.len() == 1,
                ..frame
            });
        }
        if layer.len() > 1 {
            let caption = format!("Layer {}", remoteness[layer[0].node.index()]);
            frames.push(Frame {
                is_step: false,
                ..film.frame(turns.clone(), false, caption, film.telling(turns.clone()))
            });
        }
        done = turns.end;
    }
    let lost = film.names(
        arrows
            .node_indices()
            .filter(|node| remoteness[node.index()] == Infinite),
    );
    let verdict = clause(
        &lost,
        "was never reached, so it is inf",
        "were never reached, so they are inf",
    );
    let verdict = verdict.unwrap_or("every state was reached, so none is inf".into());
    frames.push(film.frame(
        count..count,
        true,
        "End".into(),
        format!("The queue is empty: {verdict}."),
    ));
    Ok(Steps::new("The reverse search, step by step", &frames))
}

impl Recording<'_> {
    fn names(&self, nodes: impl Iterator<Item = NodeIndex>) -> Vec<String> {
        let mut names = Vec::new();
        for name in nodes.map(|node| self.graph.name(node)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    fn opening(&self) -> String {
        let goals = self.names(self.graph.shape().goals.iter().copied());
        let goals = clause(
            &goals,
            "is the goal: it gets 0 and joins",
            "are the goals: they get 0 and join",
        );
        let news = goals.unwrap_or("there is no goal to put in".into());
        format!("Every move is turned round, and {news} the queue.")
    }

    /// The reversed edges followed in `turns`: each with its far end, and whether that was new.
    fn followed(&self, turns: Range<usize>) -> Vec<(EdgeIndex, NodeIndex, bool)> {
        let arrows = self.graph.shape().arrows.as_ref();
        let edges = self.turns[turns]
            .iter()
            .flat_map(|turn| arrows.edges_directed(turn.node, Incoming));
        edges
            .map(|e| {
                (
                    e.id(),
                    e.source(),
                    self.found_by[e.source().index()] == Some(e.id()),
                )
            })
            .collect()
    }

    fn telling(&self, turns: Range<usize>) -> String {
        let Turn { node, table, .. } = &self.turns[turns.start];
        let (here, followed) = (table[node.index()], self.followed(turns.clone()));
        let met = |new| self.names(followed.iter().filter(|f| f.2 == new).map(|f| f.1));
        let (new, mut seen, next) = (met(true), met(false), here.plus_one());
        seen.retain(|name| !new.contains(name));
        let news = [
            clause(
                &new,
                &format!("is new, so it gets {next} and joins the queue"),
                &format!("are new, so they get {next} and join the queue"),
            ),
            clause(
                &seen,
                "is skipped, as it was already reached by a way at least as short",
                "are skipped, as they were already reached by ways at least as short",
            ),
            followed
                .is_empty()
                .then(|| "no move leads there, so nothing changes".into()),
        ];
        let taken = self.names(self.turns[turns].iter().map(|turn| turn.node));
        let taken = clause(&taken, "off the queue", "off the queue").unwrap_or_default();
        format!(
            "Take {taken}, at remoteness {here}: {}.",
            joined(news.into_iter().flatten(), "; ")
        )
    }

    /// The frame in which `turns` have just been taken.
    fn frame(
        &self,
        turns: Range<usize>,
        is_last: bool,
        caption: String,
        sentence: String,
    ) -> Frame {
        let shape = self.graph.shape();
        let at_first = |node| {
            if shape.is_goal(node) {
                Finite(0)
            } else {
                Infinite
            }
        };
        let (queue, table) = match self.turns[..turns.end].last() {
            Some(turn) => (turn.queue.clone(), turn.table.clone()),
            None => (
                shape.goals.clone(),
                shape.arrows.as_ref().node_indices().map(at_first).collect(),
            ),
        };
        let look = |node: NodeIndex| match table[node.index()] {
            _ if self.turns[turns.clone()]
                .iter()
                .any(|turn| turn.node == node) =>
            {
                Look::InHand
            }
            _ if queue.contains(&node) => Look::Marked,
            Infinite if !is_last => Look::Unreached,
            _ => Look::Plain,
        };
        let followed = self.followed(turns.clone());
        let mut pens = vec![Pen::Faint; shape.arrows.as_ref().edge_count()];
        for (edge, ..) in self.followed(0..turns.start).into_iter().filter(|f| f.2) {
            pens[edge.index()] = Pen::Closer;
        }
        for &(edge, _, is_new) in &followed {
            pens[edge.index()] = if is_new { Pen::Followed } else { Pen::Skipped };
        }
        let known = |layer: Remoteness| {
            (is_last || layer != Infinite && table.contains(&layer)).then(|| layer.to_string())
        };
        let picture = self.layered.scene.paint(Paint {
            alt: sentence,
            looks: shape.arrows.as_ref().node_indices().map(look).collect(),
            strokes: pens.into_iter().zip(0..).collect(),
            backwards: true,
            headings: self
                .layered
                .layers
                .iter()
                .map(|&layer| known(layer).unwrap_or_default())
                .collect(),
            legend: vec![
                (Pen::Faint, "reversed move"),
                (Pen::Followed, "finds a new state"),
                (Pen::Skipped, "skipped"),
                (Pen::Closer, "found one earlier"),
            ],
        });
        let is_new = |node| followed.iter().any(|f| f.1 == node && f.2);
        let entry = |node: NodeIndex| {
            let value = known(table[node.index()]).unwrap_or("?".into());
            (
                format!("{}: {value}", self.graph.name(node)),
                is_new(node) || is_last && table[node.index()] == Infinite,
            )
        };
        let rows = vec![
            (
                "Queue",
                queue
                    .iter()
                    .map(|&node| (self.graph.name(node), is_new(node)))
                    .collect(),
            ),
            (
                "Table",
                self.graph.table_order().into_iter().map(entry).collect(),
            ),
        ];
        Frame {
            picture,
            caption,
            rows,
            is_step: true,
            is_layer: true,
        }
    }
}
