//! From a run to its recording: the drawing, the steps, and what a worksheet needs.

use super::narrator::tell;
use super::recording::{Recording, Sheet, Stage, Step};
use super::story::{Judged, Story};
use crate::query::named::Named;
use crate::shortest::cost::By;
use crate::shortest::cost::Cost::Infinite;
use crate::view::drawings::drawing::stepped_scene;
use crate::view::drawings::paint::Extras;
use crate::view::drawings::scene::Detail;
use crate::watch::aim::Aim;
use crate::watch::run::{Act, List, Run};
use homefun::Result;
use homefun::text::{decimal, joined};
use std::sync::{Arc, LazyLock};

/// The words round a run's steps.
pub struct Captions {
    pub title: String,
    pub list: String,
    pub rule: Option<String>,
    /// What it means that an arrow finds a state, is skipped, or found one earlier.
    pub arrows: [&'static str; 3],
}

pub fn record_search(
    graph: &dyn Named,
    aim: Aim,
    run: Run,
    title: String,
    judged: Judged,
) -> Result<Recording> {
    let mut values = vec![Infinite.to_string()];
    let stored = run.events.iter().filter(|event| event.act != Act::Add);
    values.extend(stored.map(|event| event.value.to_string()));
    let widest = values.into_iter().max_by_key(String::len);
    let scene = stepped_scene(graph, widest.as_deref(), aim.by == By::Cost)?;
    let mut story = Story::new(run, aim, scene);
    (story.goals, story.judged) = (graph.shape().goals.to_vec(), judged);
    let shows_its_code = story.judged.is_foreign && !story.run.code.is_empty();
    let captions = Captions {
        title,
        list: story.run.list.to_string(),
        rule: (!shows_its_code).then(|| story.phrases().rule()),
        arrows: match story.aim.by {
            By::Moves => ["finds", "skipped", "found earlier"],
            By::Cost => ["lowers", "passed by", "best so far"],
        },
    };
    Ok(Recording {
        table: graph
            .table_order()
            .iter()
            .map(|node| node.index())
            .collect(),
        ..recording(graph, story, captions, tell)
    })
}

/// A recording with no table of values. `tell` gives its steps: by turn or, if told to, by edge.
pub fn recording(
    graph: &dyn Named,
    story: Story,
    captions: Captions,
    tell: fn(&Story, bool) -> Vec<Step>,
) -> Recording {
    let order = graph.table_order().into_iter();
    Recording {
        title: captions.title,
        code: story.run.code.clone(),
        list: captions.list,
        is_by_value: story.aim.by == By::Cost || story.run.list == List::PriorityQueue,
        sheet: Sheet {
            rule: captions.rule,
            lists: order.map(|node| list_of(node.index(), &story)).collect(),
        },
        table: Vec::new(),
        why: story
            .fault()
            .map(|fault| format!("{}{}", fault.why, fault.slip)),
        fault: story.fault().cloned(),
        praise: praise(&story.judged),
        faces: story.faces.clone(),
        stage: Stage::Graph(
            legend(&story, captions.arrows),
            Box::new(story.scene.clone()),
        ),
        steps: tell(&story, false),
        edge_steps: Some(Arc::new(LazyLock::new(Box::new(move || {
            tell(&story, true)
        })))),
    }
}

fn praise(
    Judged {
        found,
        remark,
        notes,
        ..
    }: &Judged,
) -> String {
    let found = found
        .as_deref()
        .unwrap_or("no step is wrong, and every value agrees");
    let remark = remark
        .iter()
        .chain(notes)
        .map(|remark| format!("\nNote: {remark}."));
    format!("Right: {found}.{}", String::from_iter(remark))
}

/// A node's neighbours, in the order in which the run met them.
fn list_of(node: usize, story: &Story) -> String {
    let Story {
        run, aim, names, ..
    } = story;
    let since_taken = run
        .events
        .iter()
        .skip_while(|event| event.act != Act::Take || event.node != node);
    let turn: Vec<_> = since_taken
        .skip(1)
        .take_while(|event| event.act != Act::Take)
        .collect();
    let mut hops = aim.hops[node].clone();
    if story.judged.is_foreign {
        hops.sort_by_key(|hop| turn.iter().take_while(|event| event.node != hop.to).count());
    }
    let entries = hops.iter().map(|hop| match aim.by {
        By::Moves => names[hop.to].clone(),
        By::Cost => format!("{} ({})", names[hop.to], decimal(hop.cost)),
    });
    let entries = if hops.is_empty() {
        "none".into()
    } else {
        joined(entries, "; ")
    };
    format!("{} → {entries}", names[node])
}

fn legend(Story { scene, aim, .. }: &Story, [finds, skipped, found]: [&str; 3]) -> Extras {
    let mut extras = Extras::default();
    if scene.arrows.iter().any(|arrow| !arrow.is_two_way) {
        extras.explain(
            "untried on",
            if aim.is_forward {
                "move"
            } else {
                "reversed move"
            },
        );
    }
    extras.explain_two_way(scene, "untried");
    extras.explain("finds on", finds);
    extras.explain("skipped on", skipped);
    extras.explain("found on", found);
    match scene.detail {
        Detail::Dots => extras.explain("", "Blue states wait, and black ones were taken."),
        Detail::Values if !scene.is_maze => extras.explain("", "A state shows only its value."),
        _ => {}
    }
    extras
}
