//! From a run to its recording: the drawing, the steps, and what a worksheet needs.

use super::narrator::Narrator;
use super::phrases::Phrases;
use super::recording::{Recording, Sheet, Stage};
use super::story::Story;
use crate::query::named::Named;
use crate::shortest::cost::By;
use crate::shortest::cost::Cost::Infinite;
use crate::support::error::Result;
use crate::support::text::{decimal, joined};
use crate::view::drawings::drawing::stepped_scene;
use crate::view::drawings::face::{Face, LARGEST_BOARD};
use crate::view::drawings::paint::Extras;
use crate::view::drawings::scene::{Detail, Scene};
use crate::view::labels::isolated;
use crate::watch::aim::Aim;
use crate::watch::judge::first_fault;
use crate::watch::run::{Act, List, Run};

/// `is_foreign` means that the run is a user's own search, which may follow any rule.
pub fn recording_of(
    graph: &dyn Named,
    aim: &Aim,
    run: &Run,
    title: String,
    is_foreign: bool,
) -> Result<Recording> {
    let has_values = run.list != List::Worklist;
    let mut values = vec![Infinite.to_string()];
    for event in &run.events {
        if let Act::Set(value) = event.act {
            values.push(value.to_string());
        }
    }
    let widest = values
        .into_iter()
        .max_by_key(String::len)
        .filter(|_| has_values);
    let scene = stepped_scene(graph, widest.as_deref(), aim.by == By::Cost)?;
    let faces = Face::of_each(&scene.looks, LARGEST_BOARD);
    let names: Vec<String> = faces.iter().map(|face| isolated(&face.label)).collect();
    let phrases = Phrases {
        aim,
        list: run.list,
        names: &names,
    };
    let fault = first_fault(run, aim, &names).filter(|_| has_values);
    let story = Story {
        run,
        aim,
        scene: &scene,
        phrases: &phrases,
        fault: fault.as_ref(),
        goals: &graph.shape().goals,
        is_foreign,
    };
    let (steps, edge_steps) = (
        Narrator::new(story).tell(false),
        Narrator::new(story).tell(true),
    );
    let order: Vec<usize> = graph
        .table_order()
        .iter()
        .map(|node| node.index())
        .collect();
    Ok(Recording {
        title,
        code: run.code.clone(),
        list: run.list.to_string(),
        is_by_value: aim.by == By::Cost || run.list == List::PriorityQueue,
        sheet: Sheet {
            rule: if is_foreign && !run.code.is_empty() {
                None
            } else {
                Some(phrases.rule())
            },
            lists: order.iter().map(|&node| list_of(node, story)).collect(),
        },
        table: if has_values { order } else { Vec::new() },
        why: fault.map(|fault| fault.why),
        faces,
        steps,
        edge_steps,
        stage: Stage::Graph(legend(&scene, aim, run.list), Box::new(scene)),
    })
}

/// A node's neighbours, in the order in which the run met them.
fn list_of(node: usize, story: Story) -> String {
    let Story { run, phrases, .. } = story;
    let since_taken = run
        .events
        .iter()
        .skip_while(|event| event.act != Act::Take || event.node != node);
    let turn: Vec<_> = since_taken
        .skip(1)
        .take_while(|event| event.act != Act::Take)
        .collect();
    let mut hops = phrases.aim.hops[node].clone();
    if story.is_foreign {
        hops.sort_by_key(|hop| turn.iter().take_while(|event| event.node != hop.to).count());
    }
    let entries = hops.iter().map(|hop| match phrases.aim.by {
        By::Moves => phrases.names[hop.to].clone(),
        By::Cost => format!("{} ({})", phrases.names[hop.to], decimal(hop.cost)),
    });
    let entries = if hops.is_empty() {
        "none".into()
    } else {
        joined(entries, "; ")
    };
    format!("{} → {entries}", phrases.names[node])
}

fn legend(scene: &Scene, aim: &Aim, list: List) -> Extras {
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
    let [finds, skipped, found] = match (list, aim.by) {
        (List::Worklist, _) => ["finds a new state", "leads to a known one", "found earlier"],
        (_, By::Moves) => ["finds", "skipped", "found earlier"],
        (_, By::Cost) => ["lowers", "passed by", "best so far"],
    };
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
