//! Spacing the columns, and running the arrows between them.
//!
//! Beside each column is a margin, which arrows cross horizontally. It holds their labels, and the
//! rails: vertical lines along which arrows run between two nodes of the same column.

use super::geometry::{Arrow, CLEARANCE, End, HEAD, LABEL_TYPE, Layout, Rectangle, Route};
use super::untangle::Slot;
use crate::view::lettering::{Point, text_width};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const RAIL_PITCH: i32 = 9;
const LEAST_GUTTER: i32 = 22;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Left = -1,
    Right = 1,
}

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// The slots that an arrow passes through, and the side and the height of each of its ends.
pub struct Track {
    pub slots: Vec<usize>,
    pub out: Side,
    pub into: Side,
    pub leaves_at: i32,
    pub arrives_at: i32,
}

impl Track {
    fn heights(&self, y: &[i32]) -> Vec<i32> {
        let lanes = &self.slots[1..self.slots.len() - 1];
        let mut heights = vec![self.leaves_at];
        heights.extend(lanes.iter().map(|&lane| y[lane]));
        heights.push(self.arrives_at);
        heights
    }
}

#[derive(Default)]
struct Margin {
    label_width: i32,
    /// For each rail, the ranges of y that arrows already occupy.
    rails: Vec<Vec<RangeInclusive<i32>>>,
}

impl Margin {
    /// Reserves the first rail that is free between these two heights, and returns its index.
    fn take_rail(&mut self, one: i32, other: i32) -> i32 {
        let wanted = one.min(other) - 4..=one.max(other) + 4;
        let is_apart = |taken: &RangeInclusive<i32>| {
            taken.end() < wanted.start() || wanted.end() < taken.start()
        };
        let free = self.rails.iter().position(|rail| rail.iter().all(is_apart));
        let rail = free.unwrap_or(self.rails.len());
        self.rails
            .resize(self.rails.len().max(rail + 1), Vec::new());
        self.rails[rail].push(wanted);
        rail as i32
    }

    /// The distance from the column to rail number `rail_count`, counting from 1.
    fn reach(&self, rail_count: i32) -> i32 {
        HEAD + self.label_width + RAIL_PITCH * rail_count
    }
}

struct Columns {
    middles: Vec<i32>,
    widths: Vec<i32>,
    margins: BTreeMap<(usize, Side), Margin>,
}

impl Columns {
    fn margin_width(&self, column: usize, side: Side) -> i32 {
        let margin = self.margins.get(&(column, side));
        margin.map_or(HEAD, |margin| margin.reach(margin.rails.len() as i32))
    }

    fn beside(&self, column: usize, side: Side, distance: i32) -> i32 {
        self.middles[column] + side as i32 * (self.widths[column] / 2 + distance)
    }

    fn outer_edge(&self, column: usize, side: Side) -> i32 {
        self.beside(column, side, self.margin_width(column, side))
    }
}

/// Spaces the columns and routes every arrow. The first `sizes.len()` slots are the nodes.
pub fn route_all(
    slots: &[Slot],
    y: &[i32],
    sizes: &[Point],
    tracks: &[Track],
    arrows: &[Arrow],
) -> Layout {
    let column_count = slots.iter().map(|slot| slot.column + 1).max().unwrap_or(0);
    let mut columns = Columns {
        middles: Vec::new(),
        widths: vec![0; column_count],
        margins: BTreeMap::new(),
    };
    for (slot, &(width, _)) in slots.iter().zip(sizes) {
        columns.widths[slot.column] = columns.widths[slot.column].max(width);
    }
    // Short arrows choose their rails first, so that they lie inside the long ones.
    let mut by_length: Vec<usize> = (0..tracks.len()).collect();
    by_length.sort_by_key(|&arrow| tracks[arrow].leaves_at.abs_diff(tracks[arrow].arrives_at));
    let mut rails = vec![0; tracks.len()];
    for arrow in by_length {
        let (track, Arrow { from, label, .. }) = (&tracks[arrow], &arrows[arrow]);
        let margin = columns
            .margins
            .entry((slots[*from].column, track.out))
            .or_default();
        if !label.is_empty() {
            margin.label_width = margin.label_width.max(text_width(label, LABEL_TYPE) + 4);
        }
        if track.out == track.into {
            rails[arrow] = margin.take_rail(track.leaves_at, track.arrives_at);
        }
    }

    // A small graph with edge labels gets extra space between its columns.
    let is_labelled = arrows.iter().any(|arrow| !arrow.label.is_empty());
    let spare = if is_labelled && arrows.len() <= 12 {
        70
    } else {
        0
    };
    let mut right = -spare;
    for (column, gutter) in gutters(slots, y, tracks, column_count)
        .into_iter()
        .enumerate()
    {
        let left = right + spare + gutter + columns.margin_width(column, Side::Left);
        columns.middles.push(left + columns.widths[column] / 2);
        right = columns.outer_edge(column, Side::Right);
    }
    let mut nodes = Vec::new();
    for (node, &size) in sizes.iter().enumerate() {
        nodes.push(Rectangle {
            middle: (columns.middles[slots[node].column], y[node]),
            size,
        });
    }
    let bottoms = slots
        .iter()
        .zip(y)
        .map(|(slot, y)| y + slot.half_height as i32);
    let height = bottoms.max().unwrap_or(0);
    let routes = tracks
        .iter()
        .zip(rails)
        .map(|(track, rail)| route(track, rail, slots, y, &nodes, &columns));
    let band = |column: usize| Rectangle {
        middle: (columns.middles[column], height / 2),
        size: (columns.widths[column], height),
    };
    Layout {
        size: (right + LEAST_GUTTER, height),
        routes: routes.collect(),
        columns: (0..column_count).map(band).collect(),
        nodes,
    }
}

/// The width of the gutter before each column: wider where arrows climb, so that they stay apart.
fn gutters(slots: &[Slot], y: &[i32], tracks: &[Track], column_count: usize) -> Vec<i32> {
    let (mut total, mut steepest) = (vec![0; column_count], vec![0; column_count]);
    for track in tracks.iter().filter(|track| track.out != track.into) {
        for (hop, heights) in track.slots.windows(2).zip(track.heights(y).windows(2)) {
            let gutter = slots[hop[0]].column.max(slots[hop[1]].column);
            let climb = (heights[0] - heights[1]).abs();
            total[gutter] += climb;
            steepest[gutter] = steepest[gutter].max(climb);
        }
    }
    let width =
        |gutter: usize| LEAST_GUTTER + (total[gutter] / 24).min(70).max(steepest[gutter] / 4);
    (0..column_count).map(width).collect()
}

fn route(
    track: &Track,
    rail: i32,
    slots: &[Slot],
    y: &[i32],
    nodes: &[Rectangle],
    columns: &Columns,
) -> Route {
    let end = |node: usize, side: Side, y: i32| {
        let x = nodes[node].middle.0 + side as i32 * nodes[node].size.0 / 2;
        End {
            tip: (x + side as i32 * CLEARANCE, y),
            base: (x + side as i32 * (CLEARANCE + HEAD), y),
        }
    };
    let source = end(track.slots[0], track.out, track.leaves_at);
    let target = end(
        track.slots[track.slots.len() - 1],
        track.into,
        track.arrives_at,
    );
    let (column, out) = (slots[track.slots[0]].column, track.out as i32);
    let margin = &columns.margins[&(column, track.out)];

    let mut line = format!("M{} {}", source.tip.0, source.tip.1);
    if track.out == track.into {
        let x = columns.beside(column, track.out, margin.reach(rail + 1));
        let (from, to) = (track.leaves_at, track.arrives_at);
        let (corner, down) = (x - 5 * out, 5 * (to - from).signum());
        line += &format!("H{corner}Q{x} {from} {x} {}", from + down);
        line += &format!("V{}Q{x} {to} {corner} {to}", to - down);
    } else {
        for (hop, heights) in track.slots.windows(2).zip(track.heights(y).windows(2)) {
            let (from, to) = (heights[0], heights[1]);
            if from != to {
                let begin = columns.outer_edge(slots[hop[0]].column, track.out);
                let end = columns.outer_edge(slots[hop[1]].column, track.into);
                let pull = (end - begin) * 2 / 5;
                line += &format!(
                    "H{begin}C{} {from} {} {to} {end} {to}",
                    begin + pull,
                    end - pull
                );
            }
        }
    }
    line += &format!("H{}", target.tip.0);
    let label_x = columns.beside(column, track.out, HEAD + margin.label_width / 2);
    Route {
        line,
        source,
        target,
        label_at: (label_x, track.leaves_at),
    }
}
