//! A page on which a student checks a table. It holds the moves, and no answers.

use super::key::Key;
use super::reading::words::{INFINITY, UNREACHABLE};
use crate::shortest::cost::By;
use crate::shortest::cost::TOLERANCE;
use crate::support::text::escaped;
use crate::view::pages::page::Page;
use homefun::text::grouped;
use homefun::{Error, Result};
use serde_json::json;
use std::collections::HashSet;

const MOST_STATES: usize = 20_000;
const MOST_MOVES: usize = 200_000;

pub fn check_page(key: &Key) -> Result<Page> {
    if key.order.len() > MOST_STATES || key.shape().arrows.edge_count() > MOST_MOVES {
        let (states, moves) = (grouped(MOST_STATES), grouped(MOST_MOVES));
        return Err(Error::limit(format!(
            "this puzzle is too large to check on a page: the limit is {states} states and {moves} moves"
        )));
    }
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
        "infinities": format!("{INFINITY} {UNREACHABLE}"),
    });
    let measure = key.measure();
    let (first, last) = (
        names.first().map_or("", |name| name),
        names.last().map_or("", |name| name),
    );
    let markup = format!(
        "<style>{}</style><form class=\"check\"><label>Paste one table, with a line <code>node: {measure}</code> for each \
         state, from <bdi>{}</bdi> down to <bdi>{}</bdi>. Write <code>inf</code> where there is no way. This page reads \
         only that format, and sends nothing anywhere.\
         <textarea rows=\"14\" spellcheck=\"false\" autocapitalize=\"off\" autocorrect=\"off\" \
         data-lm-suppress-shortcuts=\"true\"></textarea></label>\
         <p role=\"status\">Checking needs JavaScript. In a notebook, run the cell.</p></form>",
        include_str!("check_page.css"),
        escaped(first),
        escaped(last),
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
