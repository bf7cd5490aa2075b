//! The last step: how the run ended, the states never reached, the path found, and the verdict.

use super::excerpt::Shown;
use super::phrases::clause;
use super::recording::{Recorder, Step};
use super::story::Story;
use crate::shortest::cost::By;
use crate::shortest::cost::Cost::{self, Infinite};
use crate::view::drawings::paint::Part;
use crate::watch::run::{Act, List, Outcome};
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
        let (story, list) = (self.story, self.story.run.list);
        let (judged, outcome) = (&story.judged, &story.run.outcome);
        let mut told = vec![match outcome {
            _ if matches!(judged.shown, Shown::Turns(_)) => "No more of the run is shown.".into(),
            Outcome::Cut | Outcome::Idle => "The run is cut here.".into(),
            Outcome::Strayed(_) => "The run is shown only up to that move.".into(),
            Outcome::Panicked(message) => format!("The search panics here: {message}."),
            Outcome::Failed(error) => format!("The search returns an error here: {error}."),
            Outcome::Finished if left == 0 && judged.found.is_none() => {
                format!("The {list} is empty.")
            }
            Outcome::Finished => format!(
                "The search stops, with {} still in the {list}.",
                counted(left, "state")
            ),
        }];
        if *outcome == Outcome::Finished {
            told.extend(self.way_to_a_goal());
            if judged.found.is_none() && judged.shown == Shown::Whole {
                told.push(self.never_reached());
            }
        }
        let wrong_step = self.recorder.steps.iter().position(|step| step.is_wrong);
        match (story.fault(), wrong_step) {
            (Some(fault), Some(step)) => told.push(format!("Step {step} was wrong: {}", fault.why)),
            (None, _) if judged.is_foreign || list == List::Stack => {
                let found = judged.found.as_deref().unwrap_or("Every value is right");
                let although = judged
                    .remark
                    .iter()
                    .map(|remark| format!(", although {remark}"));
                told.push(format!("{found}{}.", String::from_iter(although)));
            }
            _ => {}
        }
        let fault = story.fault().filter(|_| wrong_step.is_none());
        Step {
            sentence: told.join(" "),
            lines: story.last_line_that_takes(),
            is_wrong: fault.is_some(),
            wrong_node: fault.map(|fault| fault.node),
            ..Step::default()
        }
    }

    fn never_reached(&mut self) -> String {
        let mut lost: Vec<usize> = (0..self.table.len()).collect();
        let added = Vec::from_iter(
            self.story
                .run
                .all(Act::Add)
                .map(|at| self.story.run.events[at]),
        );
        let has_joined = |node| {
            added
                .iter()
                .any(|add| add.node == node && add.value != Infinite)
        };
        lost.retain(|&node| self.table[node] == Infinite && !has_joined(node));
        for &node in &lost {
            self.recorder.set(Part::Node(node), "stuck");
            self.recorder.set(Part::Value(node), Infinite);
        }
        if lost.is_empty() {
            return "Every state was reached.".into();
        }
        // A faulty search may have missed a state that is not `inf`.
        let so = match self.story.fault() {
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
}
