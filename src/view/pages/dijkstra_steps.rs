//! Dijkstra's algorithm, recorded from a plain version: petgraph's cannot be watched. The tests
//! hold the two together.

use super::recording::{About, Choice, Question, Recorder, Recording, Step, clause, names, news};
use crate::query::named::Named;
use crate::shortest::cost::{By, Cost, rounding};
use crate::shortest::dijkstra::costs_to_goals;
use crate::store::shape::Shape;
use crate::support::error::Result;
use crate::view::drawings::arrows::Way;
use crate::view::drawings::drawing::{all_nodes, stepped_scene};
use crate::view::drawings::paint::{Extras, Part};
use crate::view::drawings::scene::Scene;
use petgraph::Direction::Incoming;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;
use std::collections::BTreeMap;

const ABOUT: About = About {
    title: "Dijkstra's algorithm",
    code: &[
        "table[goal] = 0.0; queue.push(goal);",
        "while let Some(x) = cheapest(&mut queue) {",
        "  for &(before, cost) in &reversed[x] {",
        "    if table[x] + cost < table[before] {",
        "      if table[before] == INF {",
        "        queue.push(before); }",
        "      table[before] = table[x] + cost;",
        "} } }",
    ],
    list: "priority queue",
    is_by_value: true,
    headings: ["Taken", "Costs lowered"],
};

struct Dijkstra<'a> {
    shape: &'a Shape,
    scene: &'a Scene,
    names: Vec<String>,
    table: Vec<Cost>,
    /// Cheapest first. Of equal costs, the one that has waited longest.
    queue: Vec<usize>,
    /// The arrow by which each node got its present cost.
    best_arrow: BTreeMap<usize, Way>,
    recorder: Recorder,
}

pub fn record(graph: &dyn Named) -> Result<Recording> {
    let shape = graph.shape();
    let nodes = all_nodes(shape)?;
    // A cost on the way may be a digit longer than any at the end.
    let final_costs = costs_to_goals(shape)?;
    let longest = final_costs.iter().map(|cost| cost.to_string().len()).max();
    let widest = "0".repeat(longest.unwrap_or(0) + 1);
    let scene = &stepped_scene(graph, Some(&widest), true)?;
    let mut run = Dijkstra {
        shape,
        scene,
        names: names(scene),
        table: vec![Cost::Infinite; nodes.len()],
        queue: Vec::new(),
        best_arrow: BTreeMap::new(),
        recorder: Recorder::on_reversed(scene),
    };
    run.begin();
    while !run.queue.is_empty() {
        let cheapest = run.queue.remove(0);
        run.take_turn(cheapest);
    }
    run.end();

    let mut extras = Extras::default();
    extras.explain("untried on", "reversed move");
    extras.explain_two_way(scene, "untried");
    extras.explain("finds on", "lowers");
    extras.explain("skipped on", "no cheaper");
    extras.explain("found on", "best so far");
    let table = graph.table_order();
    Ok(run.recorder.finish_on(scene, ABOUT, &table, extras))
}

impl Dijkstra<'_> {
    fn begin(&mut self) {
        let mut goals = Vec::new();
        for goal in &self.shape.goals {
            self.lower(goal.index(), Cost::Finite(0.0));
            goals.push(self.names[goal.index()].clone());
        }
        let told = clause(
            &goals,
            "is the goal: it costs 0 and joins",
            "are the goals: they cost 0 and join",
        );
        let told = news([told], "there is no goal to put in");
        let step = Step {
            sentence: format!("Every move is turned round, and {told} the queue."),
            lines: vec![0],
            waiting: self.queue.clone(),
            ..Step::default()
        };
        self.recorder.push(step);
    }

    fn take_turn(&mut self, node: usize) {
        let (name, here) = (self.names[node].clone(), self.table[node]);
        let (mut lines, mut told) = (vec![1, 2], Vec::new());
        let (mut kept, mut found, mut choices) = (Vec::new(), Vec::new(), Vec::new());
        self.recorder.take(node);
        for (before, (arrow, price)) in self.cheapest_moves_into(node) {
            let (other, had) = (self.names[before].clone(), self.table[before]);
            let offer = here.plus(price);
            let sum = format!("{here} + {price} = {offer}");
            let is_right = offer.undercuts(had, rounding(self.shape));
            let verb = if is_right { "beats" } else { "does not beat" };
            let reason = format!("had {had}, and {sum} {verb} that");
            choices.push(Choice {
                node: before,
                is_right,
                reason,
            });
            lines.push(3);
            if !is_right {
                self.recorder.follow(arrow, false);
                kept.push(other);
                continue;
            }
            if let Some(dearer) = arrow.and_then(|way| self.best_arrow.insert(before, way)) {
                self.recorder.rest(dearer);
                told.push(Some(format!("{other} is lowered from {had} to {sum}")));
                lines.extend([4, 6]);
            } else {
                told.push(Some(format!("{other} joins at {sum}")));
                lines.extend([4, 5, 6]);
            }
            self.recorder.follow(arrow, true);
            self.lower(before, offer);
            found.push(format!("{other}: {offer}"));
        }
        told.push(clause(
            &kept,
            "is no cheaper this way",
            "are no cheaper this way",
        ));
        let told = news(told, "no move leads there, so nothing changes");
        let step = Step {
            sentence: format!("Take the cheapest, {name}, at cost {here}: {told}."),
            lines,
            waiting: self.queue.clone(),
            in_hand: Some(node),
            question: Some(Question {
                text: format!(
                    "{name} is the cheapest. Click the states that will get a lower cost, or their first"
                ),
                choices,
                otherwise: format!("has no move to {name}"),
            }),
            taken: name,
            found,
            ..Step::default()
        };
        self.recorder.push(step);
    }

    /// For each node that has a move to `node`: its arrow, and the least that such a move costs.
    fn cheapest_moves_into(&self, node: usize) -> BTreeMap<usize, (Option<Way>, Cost)> {
        let mut moves = BTreeMap::new();
        for edge in self
            .shape
            .arrows
            .edges_directed(NodeIndex::new(node), Incoming)
        {
            let price = Cost::Finite(By::Cost.price(self.shape, edge.id()));
            let arrow = self
                .scene
                .way_of
                .get(&edge.id())
                .map(|way| way.turned_round());
            let (_, least) = moves.entry(edge.source().index()).or_insert((arrow, price));
            if price < *least {
                *least = price;
            }
        }
        moves
    }

    fn lower(&mut self, node: usize, cost: Cost) {
        self.table[node] = cost;
        self.queue.retain(|&other| other != node);
        let place = self
            .queue
            .partition_point(|&other| self.table[other] <= cost);
        self.queue.insert(place, node);
        self.recorder.frame.set(Part::Node(node), "waiting");
        self.recorder.frame.set(Part::Value(node), cost);
    }

    fn end(&mut self) {
        for (node, cost) in self.table.iter().enumerate() {
            if *cost == Cost::Infinite {
                self.recorder.frame.set(Part::Node(node), "stuck");
                self.recorder.frame.set(Part::Value(node), cost);
            }
        }
        self.recorder.push(Step {
            sentence: "The queue is empty, so every cost is the least there is.".into(),
            lines: vec![1],
            ..Step::default()
        });
    }
}
