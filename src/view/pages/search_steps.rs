//! The reverse search, recorded a turn at a time from the search that really runs.

use super::recording::{About, Choice, Question, Recorder, Recording, Step, clause, names, news};
use crate::query::named::Named;
use crate::query::stack::put_newest_first;
use crate::remoteness::Remoteness::{self, Infinite};
use crate::remoteness::{Search, search};
use crate::store::shape::Shape;
use crate::support::error::Result;
use crate::view::drawings::drawing::stepped_scene;
use crate::view::drawings::paint::{Extras, Part};
use crate::view::drawings::scene::Scene;
use petgraph::Direction::Incoming;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;

const WITH_A_QUEUE: About = About {
    title: "The search from the goal",
    code: &[
        "table[goal] = 0.0;",
        "queue.push_back(goal);",
        "while let Some(x) = queue.pop_front() {",
        "  for &before in &reversed[x] {",
        "    if table[before] == INF {",
        "      table[before] = table[x] + 1.0;",
        "      queue.push_back(before);",
        "} } }",
    ],
    list: "queue",
    is_by_value: false,
    headings: ["Taken", "Numbered"],
};

const WITH_A_STACK: About = About {
    title: "The same search with a stack",
    code: &[
        "table[goal] = 0.0;",
        "stack.push(goal);",
        "while let Some(x) = stack.pop() {",
        "  for &before in &reversed[x] {",
        "    if table[before] == INF {",
        "      table[before] = table[x] + 1.0;",
        "      stack.push(before);",
        "} } }",
    ],
    list: "stack",
    is_by_value: false,
    headings: ["Taken", "Numbered"],
};

struct Watcher<'a> {
    shape: &'a Shape,
    scene: &'a Scene,
    names: Vec<String>,
    is_stack: bool,
    list: &'static str,
    search: Search,
    recorder: Recorder,
}

pub fn record(graph: &dyn Named, is_stack: bool) -> Result<Recording> {
    let (shape, scene) = (graph.shape(), &stepped_scene(graph, Some("inf"), false)?);
    let about = if is_stack { WITH_A_STACK } else { WITH_A_QUEUE };
    let mut watcher = Watcher {
        shape,
        scene,
        names: names(scene),
        is_stack,
        list: about.list,
        search: Search::begin(&shape.arrows, &shape.goals),
        recorder: Recorder::on_reversed(scene),
    };
    watcher.begin();
    loop {
        if is_stack {
            put_newest_first(&mut watcher.search);
        }
        let before = watcher.search.remoteness.clone();
        let Some(node) = watcher.search.take_turn(&shape.arrows) else {
            break;
        };
        watcher.note_turn(node, &before);
    }
    watcher.end();

    let mut extras = Extras::default();
    extras.explain("untried on", "reversed move");
    extras.explain_two_way(scene, "untried");
    extras.explain("finds on", "finds");
    extras.explain("skipped on", "skipped");
    extras.explain("found on", "found earlier");
    let table = graph.table_order();
    Ok(watcher.recorder.finish_on(scene, about, &table, extras))
}

impl Watcher<'_> {
    fn begin(&mut self) {
        for goal in &self.shape.goals {
            self.recorder.frame.set(Part::Node(goal.index()), "waiting");
            self.recorder.frame.set(Part::Value(goal.index()), 0);
        }
        let goals = self.named(&self.shape.goals);
        let told = clause(
            &goals,
            "is the goal: it gets 0 and joins",
            "are the goals: they get 0 and join",
        );
        let told = news([told], "there is no goal to put in");
        self.recorder.push(Step {
            sentence: format!("Every move is turned round, and {told} the {}.", self.list),
            lines: vec![0, 1],
            waiting: self.waiting(),
            ..Step::default()
        });
    }

    /// `before` is the table as it was before this turn.
    fn note_turn(&mut self, node: NodeIndex, before: &[Remoteness]) {
        let (name, list) = (&self.names[node.index()], self.list);
        let table = &self.search.remoteness;
        let recorder = &mut self.recorder;
        let (mut new, mut seen, mut choices) = (Vec::new(), Vec::new(), Vec::new());
        recorder.take(node.index());
        for edge in self.shape.arrows.edges_directed(node, Incoming) {
            let (other, way) = (edge.source(), self.scene.way_of.get(&edge.id()));
            if other == node || new.contains(&other) || seen.contains(&other) {
                continue;
            }
            let (at, had) = (other.index(), before[other.index()]);
            let is_right = table[at] != had;
            recorder.follow(way.map(|way| way.turned_round()), is_right);
            let reason = if is_right {
                new.push(other);
                recorder.frame.set(Part::Node(at), "waiting");
                recorder.frame.set(Part::Value(at), table[at]);
                format!("has a move to {name} and had no number, so it joins")
            } else {
                seen.push(other);
                format!("has a move to {name}, but has its number already: {had}")
            };
            choices.push(Choice {
                node: at,
                is_right,
                reason,
            });
        }

        let here = table[node.index()];
        let next = here.plus_one();
        let (new, seen) = (self.named(&new), self.named(&seen));
        let clauses = [
            clause(
                &new,
                &format!("is new, so it gets {next} and joins the {list}"),
                &format!("are new, so they get {next} and join the {list}"),
            ),
            clause(
                &seen,
                "is skipped, as it was already reached",
                "are skipped, as they were already reached",
            ),
        ];
        let told = news(
            clauses,
            "no other state has a move there, so nothing changes",
        );
        let last_line = if !new.is_empty() {
            6
        } else if !seen.is_empty() {
            4
        } else {
            3
        };
        let is_level = |other: &NodeIndex| table[other.index()] == here;
        let at = if self.is_stack {
            "numbered"
        } else {
            "at remoteness"
        };
        let step = Step {
            sentence: format!("Take {name} off the {list}, {at} {here}: {told}."),
            lines: (2..=last_line).collect(),
            waiting: self.waiting(),
            in_hand: Some(node.index()),
            ends_layer: !self.is_stack && !self.search.queue.front().is_some_and(is_level),
            question: Some(Question {
                text: format!("{name} is next off the {list}. Click the states that will join it"),
                choices,
                otherwise: format!("has no move to {name}"),
            }),
            taken: name.clone(),
            found: new.iter().map(|name| format!("{name}: {next}")).collect(),
            ..Step::default()
        };
        self.recorder.push(step);
    }

    fn end(&mut self) {
        let table = &self.search.remoteness;
        let mut lost = Vec::new();
        for node in self.shape.nodes() {
            if table[node.index()] == Infinite {
                self.recorder.frame.set(Part::Node(node.index()), "stuck");
                self.recorder.frame.set(Part::Value(node.index()), Infinite);
                lost.push(node);
            }
        }
        let told = clause(
            &self.named(&lost),
            "was never reached, so it is inf",
            "were never reached, so they are inf",
        );
        let mut sentence = format!(
            "The {} is empty: {}.",
            self.list,
            news([told], "every state was reached")
        );
        if self.is_stack {
            let right = search(&self.shape.arrows, &self.shape.goals);
            let wrong = (0..table.len()).filter(|&node| table[node] != right[node]);
            sentence += &match wrong.min_by_key(|&node| right[node]) {
                Some(node) => format!(
                    " But {} has {}, and its remoteness is {}.",
                    self.names[node], table[node], right[node]
                ),
                None => " Every number is right, but only by luck.".into(),
            };
        }
        self.recorder.push(Step {
            sentence,
            lines: vec![2],
            ..Step::default()
        });
    }

    fn waiting(&self) -> Vec<usize> {
        let mut waiting: Vec<usize> = self.search.queue.iter().map(|node| node.index()).collect();
        if self.is_stack {
            waiting.reverse();
        }
        waiting
    }

    fn named<'a>(&self, nodes: impl IntoIterator<Item = &'a NodeIndex>) -> Vec<String> {
        nodes
            .into_iter()
            .map(|node| self.names[node.index()].clone())
            .collect()
    }
}
