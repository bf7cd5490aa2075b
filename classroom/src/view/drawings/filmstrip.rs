//! A path drawn as a row of boards, with the moves named between them. The graph is not laid out.

use super::face::Face;
use super::geometry::Rectangle;
use super::paint::{SMALL_TYPE, level_arrow, styled};
use crate::query::path::best_path;
use crate::query::solved::Solved;
use crate::query::stuck::why_stuck;
use crate::support::text::{escaped, shortened};
use crate::view::lettering::{text, text_width, widest, wrapped};
use crate::view::picture::Picture;
use homefun::text::{decimal, grouped, joined, printable, totals};
use homefun::{Error, Limits, Path, Result, State};

const MOST_MOVES: usize = 1023;
const PAGE_WIDTH: i32 = 1200;
const LINE: i32 = 23;

/// A filmstrip of a shortest path from `start` to a goal. If there is none, the error says why.
pub fn filmstrip_from<S: State>(solved: &dyn Solved<S>, start: &S) -> Result<Picture> {
    if let Some(path) = best_path(solved, start, MOST_MOVES as u32)? {
        return filmstrip(solved, &path);
    }
    let reason = joined(why_stuck(solved, start, Limits::default())?, "");
    Err(Error::bad_input(format!(
        "no way leads from {} to a goal, as {reason}",
        solved.label_of(start)
    )))
}

pub fn filmstrip<S: State>(solved: &dyn Solved<S>, path: &Path<S>) -> Result<Picture> {
    if path.move_count() > MOST_MOVES {
        return Err(Error::limit(format!(
            "a filmstrip of {} moves passes the limit of {}",
            grouped(path.move_count()),
            grouped(MOST_MOVES)
        )));
    }
    // Make one face per distinct state, or a revisited state would be labelled as a second one.
    let states = path.states();
    let (mut different, mut looks, mut order) = (Vec::new(), Vec::new(), Vec::new());
    for state in &states {
        let known = different.iter().position(|&other| other == state);
        order.push(known.unwrap_or(different.len()));
        if known.is_none() {
            solved.remoteness_of(state)?; // It may be a path of another puzzle.
            different.push(state);
            looks.push(solved.look_of(state)?);
        }
    }
    let mut captions = Vec::new();
    for step in path.moves() {
        let name = printable(shortened(&step.name().unwrap_or_default(), 60));
        let mut lines = wrapped(&name, SMALL_TYPE, 110);
        if let Some(cost) = step.cost() {
            lines.push(format!("cost {}", decimal(cost)));
        }
        captions.push(lines);
    }
    let faces = Face::of_each(&looks, (PAGE_WIDTH / 2, PAGE_WIDTH / 2));
    let frames: Vec<&Face> = order.iter().map(|&index| &faces[index]).collect();
    Ok(lay_out(
        &frames,
        &captions,
        &totals(path.move_count(), path.cost()),
    ))
}

/// Every frame takes the same room, so that the rows line up. Each arrow stands before its frame.
fn lay_out(frames: &[&Face], captions: &[Vec<String>], totals: &str) -> Picture {
    let frame_width = frames.iter().map(|face| face.size.0).max().unwrap_or(0) + 20;
    let frame_height = frames.iter().map(|face| face.size.1).max().unwrap_or(0) + 20;
    let gap = widest(captions.iter().flatten(), SMALL_TYPE).max(48) + 14;
    let caption_height = captions.iter().map(Vec::len).max().unwrap_or(0) as i32 * LINE;
    let row_height = frame_height.max(caption_height + 20) + 16;
    let count = frames.len() as i32;
    let per_row = (PAGE_WIDTH / (gap + frame_width)).clamp(1, count);

    let mut svg = String::new();
    for (index, face) in frames.iter().enumerate() {
        let left = 6 + index as i32 % per_row * (gap + frame_width);
        let middle = 4 + index as i32 / per_row * row_height + row_height / 2;
        let outline = Rectangle {
            middle: (left + gap + frame_width / 2, middle),
            size: (frame_width, frame_height),
        };
        svg += &format!("<g><title>{}</title>", escaped(&face.name));
        svg += &outline.svg("class=\"node\"");
        svg += &face.centred_at(outline.middle);
        svg += "</g>\n";
        if index == 0 {
            svg += &text((left + gap / 2, middle + 7), SMALL_TYPE, "start");
            continue;
        }
        let lines = &captions[index - 1];
        let top = middle - (lines.len() as i32 * LINE + 16) / 2;
        for (row, line) in (0..).zip(lines) {
            svg += &text((left + gap / 2, top + 17 + row * LINE), SMALL_TYPE, line);
        }
        svg += &level_arrow(
            "plain on",
            (left + 8, top + lines.len() as i32 * LINE + 9),
            gap - 16,
        );
    }
    let width = (per_row * (gap + frame_width) + 20).max(text_width(totals, SMALL_TYPE) + 20);
    let height = (count + per_row - 1) / per_row * row_height + 40;
    svg += &text((width / 2, height - 14), SMALL_TYPE, totals);
    let names = joined(frames.iter().map(|face| &face.name), " to ");
    styled(
        (width, height),
        format!("Filmstrip of {totals}: {names}."),
        &svg,
    )
}
