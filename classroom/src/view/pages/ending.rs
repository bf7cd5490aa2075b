//! The last step: how the run ended, the states never reached, the path found, and the verdict.

use super::phrases::clause;
use super::recording::{Recorder, Step};
use super::story::Story;
use crate::shortest::cost::By;
use crate::shortest::cost::Cost::{self, Infinite};
use crate::view::drawings::paint::Part;
use crate::watch::run::{List, Outcome};
use homefun::text::{counted, totals};

pub struct Ending<'a> {
    pub story: &'a Story,
    pub table: &'a [Cost],
    pub reached_by: &'a [Option<usize>],
    pub recorder: &'a mut Recorder,
}

impl Ending<'_> {
    /// `left` is how many states are still waiting.
    pub fn step(mut self, left: usize) -> Step {
        let list = self.story.run.list;
        let mut told = vec![match &self.story.run.outcome {
            Outcome::Cut => format!(
                "The run is cut here, after {}.",
                counted(self.recorder.steps.len() - 1, "step")
            ),
            Outcome::Panicked(message) => format!("The search panics here: {message}."),
            Outcome::Finished if left == 0 => format!("The {list} is empty."),
            Outcome::Finished => format!(
                "The search stops, with {} still in the {list}.",
                counted(left, "state")
            ),
        }];
        if self.story.run.outcome == Outcome::Finished {
            told.extend(self.way_to_a_goal());
            told.push(self.never_reached());
        }
        let wrong_step = self.recorder.steps.iter().position(|step| step.is_wrong);
        match (&self.story.fault, wrong_step) {
            (Some(fault), Some(step)) => told.push(format!("Step {step} was wrong: {}", fault.why)),
            (Some(_), None) => {}
            (None, _) if self.story.is_foreign || list == List::Stack => {
                told.push(self.all_right())
            }
            (None, _) => {}
        }
        Step {
            sentence: told.join(" "),
            lines: self.story.last_line_that_takes(),
            is_wrong: self.story.fault.is_some() && wrong_step.is_none(),
            wrong_node: self
                .story
                .fault
                .as_ref()
                .filter(|_| wrong_step.is_none())
                .and_then(|fault| fault.node),
            ..Step::default()
        }
    }

    fn never_reached(&mut self) -> String {
        let mut lost: Vec<usize> = (0..self.table.len()).collect();
        lost.retain(|&node| self.table[node] == Infinite);
        for &node in &lost {
            self.recorder.set(Part::Node(node), "stuck");
            self.recorder.set(Part::Value(node), Infinite);
        }
        if lost.is_empty() {
            return "Every state was reached.".into();
        }
        // A faulty search may have missed a state that is not `inf`.
        let so = match self.story.fault {
            None => ", so [it is|they are] inf",
            Some(_) => "",
        };
        clause(
            &self.story.names,
            &lost,
            &format!("[was|were] never reached{so}."),
        )
    }

    /// Marks and describes a forward search's path to the nearest goal, by following parents back.
    fn way_to_a_goal(&mut self) -> Option<String> {
        let value = |node: usize| self.table[node].as_float();
        let goal = self
            .story
            .goals
            .iter()
            .map(|goal| goal.index())
            .min_by(|&a, &b| value(a).total_cmp(&value(b)))?;
        let mut way = vec![goal];
        while let Some(before) = self.reached_by[way[0]].filter(|before| !way.contains(before)) {
            way.insert(0, before);
        }
        let hops: Option<Vec<_>> = way
            .windows(2)
            .map(|ends| self.story.aim.hop(ends[0], ends[1]))
            .collect();
        let is_wanted = self.story.aim.is_forward && self.story.aim.sources.contains(&way[0]);
        let hops = hops.filter(|_| is_wanted)?;
        for &node in &way {
            self.recorder.set(Part::Node(node), "chosen");
        }
        for ends in way.windows(2) {
            let line = self.story.way(ends[0], ends[1])?;
            self.recorder
                .set(Part::Arrow(line.arrow), line.followed("traced"));
        }
        let cost = (self.story.aim.by == By::Cost).then(|| hops.iter().map(|hop| hop.cost).sum());
        let mut names: Vec<&str> = way
            .iter()
            .map(|&node| self.story.names[node].as_str())
            .collect();
        if names.len() > 12 {
            names.splice(5..names.len() - 5, ["…"]);
        }
        Some(format!(
            "The way to the goal is {}: {}.",
            names.join(" → "),
            totals(hops.len(), cost)
        ))
    }

    /// The verdict when no value is wrong. It notes a farther state taken before a nearer one.
    fn all_right(&self) -> String {
        let taken: Vec<usize> = self
            .recorder
            .steps
            .iter()
            .filter_map(|step| step.in_hand)
            .collect();
        let Some(pair) = taken
            .windows(2)
            .find(|pair| self.table[pair[0]] > self.table[pair[1]])
        else {
            return "Every value is right.".into();
        };
        let [farther, nearer] = [pair[0], pair[1]].map(|node| &self.story.names[node]);
        format!(
            "Every value is right, although {farther} was taken before {nearer}, which is nearer."
        )
    }
}
