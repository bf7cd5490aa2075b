//! A puzzle to click through. The page holds every state that play can reach, so it needs no rules.

use super::page::{Page, data, starting_image};
use crate::explore::explore_within;
use crate::query::rating::Rating;
use crate::query::solved::Solved;
use crate::support::error::{Error, ErrorKind, Result};
use crate::support::limits::Limits;
use crate::support::state::State;
use crate::support::text::{escaped, grouped, printable};
use crate::view::drawings::face::Face;
use crate::view::drawings::paint::styled;
use serde_json::json;

const MOST_STATES: usize = 6000;
const MOST_MOVES: usize = 8 * MOST_STATES;

pub fn play_page<S: State>(solved: &dyn Solved<S>, start: &S) -> Result<Page> {
    let limits = Limits::states(MOST_STATES).with_moves(MOST_MOVES);
    let onward = |state: &S| {
        let moves = solved.moves_from(state).unwrap_or_default();
        moves.into_iter().map(|step| step.target)
    };
    let graph = explore_within(limits, [start.clone()], onward, |_| false).map_err(too_large)?;
    let states = graph.states();
    let looks = states.iter().map(|state| solved.look_of(state));
    let looks = looks.collect::<Result<Vec<_>>>()?;
    let faces = Face::of_each(&looks, (900, 600));

    let mut entries = Vec::new();
    for (state, face) in states.iter().zip(&faces) {
        let remoteness = solved.remoteness_of(state)?;
        let mut moves = Vec::new();
        for step in solved.moves_from(state)? {
            let rating = Rating::of(remoteness, solved.remoteness_of(&step.target)?);
            let name = step.name().map(printable);
            moves.push(json!([
                graph.node(&step.target)?.index(),
                name,
                rating.to_string()
            ]));
        }
        entries.push(json!({
            "name": face.label,
            "board": face.svg,
            "size": face.size,
            "remoteness": remoteness.to_string(),
            "moves": moves,
        }));
    }
    let width = faces.iter().map(|face| face.size.0).max().unwrap_or(0) + 20;
    let height = faces.iter().map(|face| face.size.1).max().unwrap_or(0) + 20;
    let board = format!(
        "<g class=\"board\">{}</g>",
        faces[0].centred_at((width / 2, height / 2))
    );
    let text = format!("A puzzle to play, which starts at {}.", faces[0].label);
    let image = starting_image(
        &styled((width, height), text.clone(), &board),
        include_str!("play.js"),
    );
    let still = format!(
        "{image}<p>{}</p><p class=\"no-script\">No script has run here, so there are no buttons. \
         In a notebook, run the cell.</p>",
        escaped(&text)
    );
    Ok(Page {
        title: "Play".into(),
        body: format!(
            "<div class=\"still\">{still}</div>{}",
            data(&json!(entries))
        ),
        text,
    })
}

fn too_large(error: Error) -> Error {
    if error.kind() != ErrorKind::Limit {
        return error;
    }
    Error::limit(format!(
        "this puzzle is too large to play on a page: the limit is {} states and {} moves",
        grouped(MOST_STATES),
        grouped(MOST_MOVES)
    ))
}
