//! The worklist, a state at a time. Unlike a search it has no values, and the graph grows as it goes.

use super::phrases::{agreeing, clause};
use super::record::{Captions, recording};
use super::recording::{Choice, Question, Recorder, Recording, Step};
use super::story::Story;
use super::turns::{Visit, Waiting, each_edge, turns, visits};
use crate::query::named::Named;
use crate::shortest::cost::Cost::Infinite;
use crate::view::drawings::drawing::stepped_scene;
use crate::view::drawings::paint::Part;
use crate::watch::aim::Aim;
use crate::watch::run::{List, Run};
use homefun::Result;
use homefun::text::{counted, joined};
use std::ops::Range;

const RULE: &str = "In each turn, take the state that joined the worklist first. Go through its list from left to \
                    right. Each state there that is not known yet is new, and joins the worklist at the back. Write \
                    the worklist with its front on the left.";
const NEW: &str = "[is|are] new and [joins|join] the worklist.";
const KNOWN: &str = "[is|are] known already, so only the [move is|moves are] added";

pub fn record_discovery(graph: &dyn Named, aim: Aim, run: Run) -> Result<Recording> {
    let story = Story::new(run, aim, stepped_scene(graph, None, false)?);
    let captions = Captions {
        title: "The worklist".into(),
        list: "worklist".into(),
        rule: Some(RULE.into()),
        arrows: ["finds a new state", "leads to a known one", "found earlier"],
    };
    Ok(recording(graph, story, captions, tell))
}

struct Discovery<'a> {
    story: &'a Story,
    waiting: Waiting,
    found_by: Vec<Option<usize>>,
    /// In order, so the last is in hand.
    taken: Vec<usize>,
    recorder: Recorder,
}

fn tell(story: &Story, is_by_edge: bool) -> Vec<Step> {
    let (events, count) = (&story.run.events, story.names.len());
    let mut discovery = Discovery {
        story,
        waiting: Waiting::new(List::Queue),
        found_by: vec![None; count],
        taken: Vec::new(),
        recorder: Recorder::default(),
    };
    for node in 0..count {
        discovery.recorder.set(Part::Node(node), "unseen");
        discovery.recorder.set(Part::Value(node), "?");
    }
    for way in story.scene.way_of.values() {
        discovery.recorder.set(Part::Arrow(way.arrow), "unseen");
    }
    for turn in turns(events, count) {
        let Some(node) = turn.taken else {
            discovery.go_on(Step::default(), turn.rest);
            continue;
        };
        let mut step = discovery.take(node, turn.rest.clone());
        if !is_by_edge {
            discovery.go_on(step, turn.opening.start..turn.rest.end);
            continue;
        }
        (step.sentence, step.question) = (step.sentence + ".", None);
        discovery.push(step, turn.opening);
        for edge in each_edge(events, turn.rest) {
            discovery.go_on(Step::default(), edge);
        }
    }
    discovery.end()
}

impl Discovery<'_> {
    /// Begins a turn's step. The new states cannot be seen yet, so it asks for the others.
    fn take(&mut self, node: usize, events: Range<usize>) -> Step {
        let (story, name) = (self.story, &self.story.names[node]);
        self.taken.push(node);
        self.recorder.set(Part::Node(node), "done");
        self.recorder.light(Part::Node(node), "in-hand");
        let asking = self.recorder.changes();
        if let Some(way) = story.way(node, node) {
            self.recorder
                .set(Part::Arrow(way.arrow), way.at_rest("untried"));
        }
        let choice = |node, reason| Choice {
            node,
            is_right: true,
            reason,
        };
        let known = self.met(events).into_iter().filter(|visit| !visit.joins);
        let mut choices = Vec::from_iter(known.map(|known| choice(known.node, agreeing(KNOWN, 1))));
        let loops = story.aim.hops[node].iter().filter(|hop| hop.to == node);
        choices.extend(loops.map(|_| choice(node, "is left as it is".into())));
        let question = Question {
            text: format!("{name} is taken. Click the known states that it has a move to."),
            choices,
            otherwise: story.phrases().is_no_neighbour(node),
        };
        Step {
            sentence: format!("Take {name} off the worklist"),
            question: Some(question),
            asking,
            ..Step::default()
        }
    }

    /// The states that `events` meet, but for the one in hand. Those that join are new.
    fn met(&self, events: Range<usize>) -> Vec<Visit> {
        let no_values = vec![Infinite; self.found_by.len()];
        let mut visits = visits(&self.story.run.events[events], &no_values);
        visits.retain(|visit| Some(&visit.node) != self.taken.last());
        visits
    }

    /// Describes `events` after any words that `step` already has, and records the step.
    fn go_on(&mut self, mut step: Step, events: Range<usize>) {
        let (story, in_hand) = (self.story, self.taken.last().copied());
        let (mut new, mut known) = (Vec::new(), Vec::new());
        for Visit {
            node, gets, joins, ..
        } in self.met(events.clone())
        {
            if let Some(number) = gets {
                self.recorder.set(Part::Value(node), number);
                self.recorder.set(Part::Node(node), "waiting");
                self.found_by[node] = in_hand;
                step.found.push(story.names[node].clone());
                new.push(node);
            } else {
                known.push(node);
            }
            if let Some(from) = in_hand {
                self.add_arrow(from, node, joins);
            }
        }
        let told = match in_hand {
            None if new.is_empty() => "Nothing joins the worklist.".into(),
            None => clause(
                &story.names,
                &new,
                "is the only state known, and joins the worklist.",
            ),
            Some(node) if new.is_empty() && known.is_empty() => {
                story.phrases().nothing_happens(node).into()
            }
            Some(_) => {
                let groups = [(new, NEW.to_owned()), (known, format!("{KNOWN}."))];
                let groups = groups.iter().filter(|(nodes, _)| !nodes.is_empty());
                joined(
                    groups.map(|(nodes, words)| clause(&story.names, nodes, words)),
                    " ",
                )
            }
        };
        step.go_on(&told);
        self.push(step, events);
    }

    fn add_arrow(&mut self, from: usize, to: usize, is_new: bool) {
        let Some(way) = self.story.way(from, to) else {
            return;
        };
        let arrow = Part::Arrow(way.arrow);
        if is_new {
            self.recorder.set(arrow, way.followed("found"));
        } else if self.found_by[from] != Some(to) {
            // A line loses its head only once the opposite move is known too.
            let look = match self.taken.contains(&to) {
                true => way.at_rest("untried"),
                false => way.followed("untried"),
            };
            self.recorder.set(arrow, look);
        }
        let look = way.followed(if is_new { "finds" } else { "skipped" });
        self.recorder.light(arrow, look);
    }

    fn push(&mut self, mut step: Step, events: Range<usize>) {
        self.waiting.follow(&self.story.run.events[events.clone()]);
        step.lines = self.story.lines_run(events);
        step.in_hand = self.taken.last().copied();
        if let Some(node) = step.in_hand {
            self.recorder.light(Part::Node(node), "in-hand");
        }
        self.waiting
            .show(&mut step, &vec![Infinite; self.found_by.len()], false);
        self.recorder.push(step);
    }

    fn end(mut self) -> Vec<Step> {
        let story = self.story;
        let lost = Vec::from_iter((0..story.names.len()).filter(|node| !self.taken.contains(node)));
        let moves = self
            .taken
            .iter()
            .map(|&node| story.aim.hops[node].len())
            .sum();
        let (states, moves) = (counted(self.taken.len(), "state"), counted(moves, "move"));
        let mut sentence = format!("The worklist is empty. It found {states} and {moves}.");
        if !lost.is_empty() {
            sentence += &format!(
                " {}",
                clause(&story.names, &lost, "[was|were] never reached.")
            );
        }
        for node in lost {
            self.recorder.set(Part::Node(node), "stuck");
            self.recorder.set(Part::Value(node), Infinite);
        }
        self.recorder.push(Step {
            sentence,
            lines: story.last_line_that_takes(),
            ..Step::default()
        });
        self.recorder.steps
    }
}
