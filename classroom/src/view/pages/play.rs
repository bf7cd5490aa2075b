//! A puzzle to click through. The page holds every state that play can reach, so it needs no rules.

use super::page::{Page, data, starting_image};
use crate::query::rating::Rating;
use crate::query::solved::{Solved, ahead};
use crate::query::stuck::{Stuck, reasons};
use crate::support::text::escaped;
use crate::view::drawings::face::{Face, LARGEST_BOARD};
use crate::view::drawings::paint::styled;
use homefun::text::{grouped, printable};
use homefun::{Error, ErrorKind, Limits, Result, State};
use serde_json::json;

const MOST_STATES: usize = 6000;
const MOST_MOVES: usize = 8 * MOST_STATES;

pub fn play_page<S: State>(solved: &dyn Solved<S>, start: &S) -> Result<Page> {
    let limits = Limits::states(MOST_STATES).with_moves(MOST_MOVES);
    let graph = ahead(solved, start, limits).map_err(too_large)?;
    let states = graph.states();
    let looks = states.iter().map(|state| solved.look_of(state));
    let looks = looks.collect::<Result<Vec<_>>>()?;
    let faces = Face::of_each(&looks, LARGEST_BOARD);

    let mut entries = Vec::new();
    for ((state, face), reason) in states.iter().zip(&faces).zip(reasons(graph.shape())) {
        let reason = if solved.has_goal() {
            reason
        } else {
            Stuck::NoGoal
        };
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
            "face": face,
            "reason": (remoteness.finite().is_none()).then(|| reason.to_string()),
            "remoteness": remoteness.to_string(),
            "moves": moves,
        }));
    }
    let width = faces.iter().map(|face| face.size.0).max().unwrap_or(0) + 20;
    let height = faces.iter().map(|face| face.size.1).max().unwrap_or(0) + 20;
    let board = faces[0].centred_at((width / 2, height / 2));
    let text = format!("A puzzle to play, which starts at {}.", faces[0].label);
    let image = starting_image(
        &styled((width, height), text.clone(), &board),
        &[include_str!("play.js")],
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
