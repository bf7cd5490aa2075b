//! Turns a run's events into steps, each with a sentence, changes to the drawing and a question.

use super::ending::Ending;
use super::excerpt::Shown;
use super::phrases::{InHand, agreeing};
use super::recording::{Choice, Question, Recorder, Step};
use super::story::Story;
use super::turns::{Turn, Visit, Waiting, each_edge, turns, visits};
use crate::shortest::cost::By;
use crate::shortest::cost::Cost::{self, Infinite};
use crate::view::drawings::arrows::Way;
use crate::view::drawings::paint::Part;
use crate::watch::run::{Act, List};
use std::ops::Range;

struct Narrator<'a> {
    story: &'a Story,
    table: Vec<Cost>,
    waiting: Waiting,
    /// Each state's parent in the search tree: the state in whose turn it got its value.
    reached_by: Vec<Option<usize>>,
    /// Each state's value or, if values are set only on taking, the least cost it was queued with.
    best: Vec<Cost>,
    is_taken: Vec<bool>,
    /// Whether no state gets a value before it is taken.
    sets_on_taking: bool,
    in_hand: InHand,
    recorder: Recorder,
}

/// The steps of a search: one for each turn, or else for each edge.
pub fn tell(story: &Story, is_by_edge: bool) -> Vec<Step> {
    Narrator::new(story).tell(is_by_edge)
}

impl<'a> Narrator<'a> {
    fn new(story: &'a Story) -> Self {
        let (count, events) = (story.scene.nodes.len(), &story.run.events);
        let mut waiting = Waiting::new(story.run.list);
        if story.judged.verdict.disorder.is_some() {
            let takes = story.run.all(Act::Take).rev();
            waiting.order = takes.map(|at| (events[at].node, at)).collect();
        }
        let sets_another = |turn: &Turn| {
            let mut rest = events[turn.rest.clone()].iter();
            rest.any(|event| matches!(event.act, Act::Set(_)) && Some(event.node) != turn.taken)
        };
        Self {
            story,
            table: vec![Infinite; count],
            waiting,
            sets_on_taking: story.judged.is_foreign
                && !turns(events, count)[1..].iter().any(sets_another),
            reached_by: vec![None; count],
            best: vec![Infinite; count],
            is_taken: vec![false; count],
            in_hand: None,
            recorder: Recorder::default(),
        }
    }

    fn tell(mut self, is_by_edge: bool) -> Vec<Step> {
        let events = &self.story.run.events;
        let turns = turns(events, self.table.len());
        self.begin(turns[0].rest.clone());
        for turn in &turns[1..] {
            let mut step = self.take(turn);
            if !is_by_edge {
                self.go_on(step, turn.rest.clone());
                continue;
            }
            step.sentence += ".";
            step.question = None; // Its answer would give the next steps away.
            self.push(step, 0..0);
            for edge in each_edge(events, turn.rest.clone()) {
                self.go_on(Step::default(), edge);
            }
        }
        self.waiting
            .follow(&events[turns[turns.len() - 1].rest.end..]);
        // A search that stops on seeing its goal has not stored what it found.
        if let (Some((goal, value)), Some((from, _))) =
            (self.story.judged.verdict.answer, self.in_hand)
            && self.table[goal] == Infinite
        {
            (self.table[goal], self.reached_by[goal]) = (value, Some(from));
            self.recorder.set(Part::Value(goal), value);
        }
        let ending = Ending {
            story: self.story,
            table: &self.table,
            reached_by: &self.reached_by,
            recorder: &mut self.recorder,
        };
        let last_step = ending.step(self.waiting.count());
        self.in_hand = None;
        self.push(last_step, 0..0);
        self.recorder.steps
    }

    fn begin(&mut self, events: Range<usize>) {
        for node in 0..self.table.len() {
            self.recorder.set(Part::Node(node), "unreached");
            self.recorder.set(Part::Value(node), "?");
        }
        for &way in self.story.scene.way_of.values() {
            let look = self.story.as_searched(way).at_rest("untried");
            self.recorder.set(Part::Arrow(way.arrow), look);
        }
        let mut step = Step::default();
        let mut visits = self.visit(&mut step, events.clone());
        visits.retain(|visit| visit.has_effect());
        let mut told = self.story.phrases().news(None, &visits);
        if told.is_empty() {
            told.push(format!("Nothing joins the {}.", self.story.run.list));
        }
        if !self.story.aim.is_forward {
            told.insert(0, "The search follows every move backwards.".into());
        }
        match &self.story.judged.shown {
            Shown::Whole => {}
            Shown::Touched(which) => told.insert(0, which.clone()),
            Shown::Turns(which) => told = vec![which.clone()],
        }
        step.sentence = told.join(" ");
        self.push(step, events);
    }

    /// Begins a turn's step: takes its state off the queue, and prepares the question.
    fn take(&mut self, turn: &Turn) -> Step {
        let node = turn.taken.unwrap_or_default();
        let (mut step, value) = (
            Step::default(),
            self.story.run.events[turn.opening.end - 1].value,
        );
        if self.table[node] == Infinite && value != Infinite {
            self.store(&mut step, node, value);
        }
        step.sentence = self.story.phrases().taking(node, self.table[node]);
        let mut visits = visits(&self.story.run.events[turn.rest.clone()], &self.table);
        let layer_ends = self.in_hand.is_none_or(|(_, before)| before != value);
        if let Some(last) = self.recorder.steps[1..].last_mut() {
            last.ends_layer =
                layer_ends && self.story.run.list == List::Queue && self.story.aim.by == By::Moves;
        }
        (self.in_hand, self.is_taken[node]) = (Some((node, value)), true);
        self.recorder.set(Part::Node(node), "done");
        self.recorder.light(Part::Node(node), "in-hand");
        step.asking = self.recorder.changes();
        visits.retain(|visit| visit.node != node);
        step.question = Some(self.question(node, &visits));
        self.waiting
            .follow(&self.story.run.events[turn.opening.clone()]);
        step.passed_over = turn.passed_over;
        self.point_at(&mut step, turn.opening.clone());
        step
    }

    fn question(&self, node: usize, visits: &[Visit]) -> Question {
        let mut choices = Vec::new();
        for &visit in visits {
            choices.push(Choice {
                node: visit.node,
                is_right: visit.has_effect(),
                reason: agreeing(&self.story.phrases().fate(self.in_hand, visit), 1),
            });
        }
        for hop in &self.story.aim.hops[node] {
            if !visits.iter().any(|visit| visit.node == hop.to) {
                choices.push(Choice {
                    node: hop.to,
                    is_right: false,
                    reason: "is left as it is".into(),
                });
            }
        }
        Question {
            text: self.story.phrases().question(node, self.sets_on_taking),
            choices,
            otherwise: self.story.phrases().is_no_neighbour(node),
        }
    }

    /// Describes `events` after any words that `step` already has, and records the step.
    fn go_on(&mut self, mut step: Step, events: Range<usize>) {
        let mut visits = self.visit(&mut step, events.clone());
        visits.retain(|visit| {
            visit.has_effect() || self.in_hand.is_none_or(|(node, _)| node != visit.node)
        });
        let mut told = self.story.phrases().news(self.in_hand, &visits).join(" ");
        if let (true, Some((node, _))) = (told.is_empty(), self.in_hand) {
            told = self.story.phrases().nothing_happens(node).into();
        }
        step.go_on(&told);
        self.push(step, events);
    }

    fn visit(&mut self, step: &mut Step, events: Range<usize>) -> Vec<Visit> {
        let visits = visits(&self.story.run.events[events.clone()], &self.table);
        self.waiting.follow(&self.story.run.events[events]);
        for &visit in &visits {
            let node = visit.node;
            if let Some(value) = visit.gets {
                self.store(step, node, value);
            }
            if visit.joins {
                self.recorder.set(Part::Node(node), "waiting");
            } else if visit.had == Infinite && visit.gets.is_some() && !self.is_taken[node] {
                self.recorder.set(Part::Node(node), "");
            }
            if let Some((from, _)) = self.in_hand.filter(|&(from, _)| from != node) {
                self.follow_edge(from, visit);
            }
        }
        visits
    }

    fn store(&mut self, step: &mut Step, node: usize, value: Cost) {
        (self.table[node], self.best[node]) = (value, value);
        self.recorder.set(Part::Value(node), value);
        step.found
            .push(format!("{}: {value}", self.story.names[node]));
    }

    /// Highlights the edge to a visited state for one step. Search-tree edges stay marked.
    fn follow_edge(&mut self, from: usize, visit: Visit) {
        let to = visit.node;
        // Try both directions, as a search that forgot to reverse follows edges the wrong way.
        let line = |from, to| {
            self.story
                .way(from, to)
                .or(self.story.way(to, from).map(Way::turned_round))
        };
        let (way, old_way) = (
            line(from, to),
            self.reached_by[to].and_then(|old| self.story.way(old, to)),
        );
        let joins_better = visit.joins && self.table[to] == Infinite && visit.worth < self.best[to];
        if joins_better {
            self.best[to] = visit.worth;
        }
        let reaches = visit.gets.is_some() || joins_better;
        if reaches {
            self.reached_by[to] = Some(from);
        }
        if let Some(old) = old_way.filter(|_| reaches) {
            self.recorder
                .set(Part::Arrow(old.arrow), old.at_rest("untried"));
        }
        let Some(way) = way else { return };
        let arrow = Part::Arrow(way.arrow);
        if reaches {
            self.recorder.set(arrow, way.followed("found"));
        }
        let came_by = self.reached_by[from].and_then(|parent| self.story.way(parent, from));
        let look = match came_by {
            _ if visit.has_effect() => way.followed("finds"),
            Some(came_by) if came_by.arrow == way.arrow => came_by.followed("found") + " looked",
            _ => way.followed("skipped"),
        };
        self.recorder.light(arrow, look);
    }

    /// Highlights the source lines that `events` ran, and marks the step if it has the first fault.
    fn point_at(&mut self, step: &mut Step, events: Range<usize>) {
        step.lines.extend(self.story.lines_run(events.clone()));
        step.lines.sort();
        step.lines.dedup();
        if let Some(fault) = self
            .story
            .fault()
            .filter(|fault| events.contains(&fault.event))
        {
            step.wrong_node = Some(fault.node);
            step.is_wrong = true;
        }
    }

    fn push(&mut self, mut step: Step, events: Range<usize>) {
        self.point_at(&mut step, events);
        if step.passed_over > 0 {
            let entries = agreeing("[entry was|entries were]", step.passed_over);
            step.sentence += &format!(
                " Before that, {} out-of-date {entries} passed over.",
                step.passed_over
            );
        }
        step.in_hand = self.in_hand.map(|(node, _)| node);
        if let Some(node) = step.in_hand {
            self.recorder.light(Part::Node(node), "in-hand");
        }
        self.waiting
            .show(&mut step, &self.table, self.story.aim.by == By::Cost);
        self.recorder.push(step);
    }
}
