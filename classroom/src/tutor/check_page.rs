//! A page on which a student checks a table. It holds the moves, and no answers.

use super::key::Key;
use super::reading::words::{INFINITY, NO_WAY};
use crate::shortest::cost::By;
use crate::shortest::cost::TOLERANCE;
use crate::support::text::escaped;
use crate::view::pages::page::Page;
use homefun::text::grouped;
use homefun::{Error, Result};
use serde_json::json;
use std::collections::HashSet;

/// The most states on a page that checks a table. It may have ten times as many moves.
pub const MAX_CHECKED_STATES: usize = 20_000;

pub fn check_size(states: usize, moves: usize) -> Result<()> {
    if states <= MAX_CHECKED_STATES && moves <= 10 * MAX_CHECKED_STATES {
        return Ok(());
    }
    let (states, moves) = (
        grouped(MAX_CHECKED_STATES),
        grouped(10 * MAX_CHECKED_STATES),
    );
    Err(Error::limit(format!(
        "this puzzle is too large to check on a page: the limit is {states} states and {moves} moves"
    )))
}

/// Such as "the least cost from Arad".
fn what_is_wanted(key: &Key) -> String {
    let least = if key.by == By::Cost {
        "the least cost"
    } else {
        "the fewest moves"
    };
    let end = match key.shape().goals[..] {
        [only] => format!("<bdi>{}</bdi>", escaped(&key.state(only.index()))),
        _ => "a goal".into(),
    };
    match key.is_forward {
        true => format!("{least} from {end} to it"),
        false => format!("{least} from it to {end}"),
    }
}

pub fn check_page(key: &Key) -> Result<Page> {
    check_size(key.order.len(), key.shape().arrows.edge_count())?;
    let names: Vec<String> = key.order.iter().map(|&node| key.state(node)).collect();
    if HashSet::<_>::from_iter(&names).len() < names.len() {
        return Err(Error::bad_input(
            "two states have the same name, so a table cannot tell them apart",
        ));
    }
    // The page numbers the states by name: the order in which they were found may hint at answers.
    let mut place = vec![0; names.len()];
    for (index, &node) in key.order.iter().enumerate() {
        place[node] = index;
    }
    let moves_from = |&node: &usize| {
        Vec::from_iter(
            key.moves(node)
                .into_iter()
                .map(|(next, cost)| (place[next], cost)),
        )
    };
    let data = json!({
        "names": names,
        "moves": Vec::from_iter(key.order.iter().map(moves_from)),
        "goals": Vec::from_iter(key.shape().goals.iter().map(|goal| place[goal.index()])),
        "isForward": key.is_forward,
        "isByCost": key.by == By::Cost,
        "measure": key.measure(),
        "longest": key.longest(),
        "tolerance": TOLERANCE,
        "infinities": format!("{INFINITY} {NO_WAY}"),
        "asksForOrder": key.handout.is_some(),
    });
    let (measure, wanted) = (key.measure(), what_is_wanted(key));
    let order = if key.handout.is_some() {
        ", from the highest down"
    } else {
        ""
    };
    let markup = format!(
        "<style>{}</style><form class=\"check\"><label>Paste your table, with a line <code>node: {measure}</code> for each \
         state{order}. A state's {measure} is {wanted}, or <code>inf</code> if there is no way. This page reads \
         only that format, and sends nothing anywhere.\
         <textarea rows=\"14\" spellcheck=\"false\" autocapitalize=\"off\" autocorrect=\"off\" \
         data-lm-suppress-shortcuts=\"true\"></textarea></label>\
         <p role=\"status\">Checking needs JavaScript. In a notebook, run the cell.</p></form>",
        include_str!("check_page.css"),
    );
    let text = format!("A page on which to check a table of {measure}.");
    Ok(Page::scripted(
        "Check your table",
        text,
        &markup,
        &data,
        include_str!("check_page.js"),
    ))
}
