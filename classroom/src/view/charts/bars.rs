//! States per remoteness as a bar chart: the one picture that suits a puzzle of any size.

use super::chart::{Area, Axis, COLOURS, Drawn, Paper, TYPE, colour, font, upright, with_axes};
use crate::query::layers::Layers;
use crate::view::lettering::text_width;
use crate::view::palette::QUIET;
use crate::view::picture::Picture;
use homefun::Result;
use homefun::text::{counted, grouped};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
use std::ops::Range;

const MOST_BARS: usize = 200;
/// The rough width of all the bars together, in pixels.
const ACROSS: i32 = 820;

/// `other` is an optional second series, a name and its counts, drawn as hollow bars beside ours.
pub fn bar_chart(layers: &Layers, other: Option<(&str, &[usize])>) -> Result<Picture> {
    let (other_name, other_counts) = other.unwrap_or_default();
    let layer_count = layers.counts.len().max(other_counts.len());
    let span = layer_count.div_ceil(MOST_BARS).max(1);
    let x_axis = remoteness_axis(layer_count, span, layers.infinite > 0);
    let tallest = layers
        .counts
        .iter()
        .chain(other_counts)
        .fold(layers.infinite, |a, &b| a.max(b));
    let alt = format!(
        "Bar chart of states per remoteness: {} in {}, and {} at inf.",
        counted(layers.counts.iter().sum(), "state"),
        counted(layers.counts.len(), "layer"),
        grouped(layers.infinite)
    );
    let room = ACROSS / (x_axis.high as i32 + 1);
    let widest = text_width(&grouped(tallest), TYPE);
    let stands_on_end = (TYPE..widest).contains(&room);
    with_axes(
        &x_axis,
        &Axis::upwards("states", tallest as i64),
        if stands_on_end { 20 + widest } else { 40 },
        alt,
        |paper, area| {
            let bars = Bars {
                paper,
                area,
                span,
                room,
            };
            let (solid, hollow) = (COLOURS[0].filled(), BLACK.stroke_width(2));
            let ours = match other {
                Some(_) => 0.1..0.48,
                None if span == 1 => 0.1..0.9,
                None => 0.0..1.0,
            };
            for (x, count) in fullest(&layers.counts, span) {
                bars.draw(x, count, &ours, solid)?;
                bars.write_count(x, count, other_counts.get(x).copied().unwrap_or(0))?;
            }
            if layers.infinite > 0 {
                let x = x_axis.high as usize;
                bars.draw(x, layers.infinite, &ours, colour(QUIET).filled())?;
                bars.write_count(x, layers.infinite, 0)?;
            }
            for (x, count) in fullest(other_counts, span) {
                bars.draw(x, count, &(0.54..0.9), hollow)?;
            }
            if other.is_some() {
                for (offset, name, style) in [(0, "our search", solid), (170, other_name, hollow)] {
                    let x = area.get_x_axis_pixel_range().start + offset;
                    paper.draw(&Rectangle::new([(x, 13), (x + 18, 31)], style))?;
                    paper.draw_text(name, &font(20, HPos::Left), (x + 26, 22))?;
                }
            }
            Ok(())
        },
    )
}

fn remoteness_axis(layer_count: usize, span: usize, has_inf: bool) -> Axis {
    let last = layer_count as i64 - 1;
    let mut axis = Axis::across("remoteness", 0, last.max(0));
    if span > 1 {
        axis.title += &format!(" (a bar is the fullest of {})", counted(span, "layer"));
    }
    axis.ticks.retain(|&(tick, _)| tick <= last);
    if has_inf {
        // The bar for `inf` stands apart, at the end.
        axis.high = last + 1 + last / 9;
        axis.ticks.push((axis.high, "inf".into()));
    }
    axis
}

/// Groups the layers `span` at a time, and gives each group's first layer and greatest count.
fn fullest(counts: &[usize], span: usize) -> impl Iterator<Item = (usize, usize)> {
    let greatest = counts
        .chunks(span)
        .map(|run| run.iter().copied().fold(0, usize::max));
    (0..).step_by(span).zip(greatest)
}

struct Bars<'a, 'b> {
    paper: &'a Paper<'b>,
    area: &'a Area,
    span: usize,
    /// The width available for the number above each bar, in pixels.
    room: i32,
}

impl Bars<'_, '_> {
    /// Draws the bar for the layers from `first`. It covers this `part` of their width.
    fn draw(&self, first: usize, count: usize, part: &Range<f64>, style: ShapeStyle) -> Drawn {
        let across = |part: f64| first as f64 - 0.5 + part * self.span as f64;
        let (left, top) = self.area.translate(&(across(part.start), count as f64));
        let (right, base) = self.area.translate(&(across(part.end), 0.0));
        // A count above zero gets at least one pixel, however tall the other bars are.
        let top = top.min(base - i32::from(count > 0));
        self.paper.draw(&Rectangle::new(
            [(left, top), (right.max(left + 1), base)],
            style,
        ))
    }

    /// Writes the count above the taller of two paired bars: rotated if too wide, or else left out.
    fn write_count(&self, x: usize, count: usize, neighbour: usize) -> Drawn {
        let top = count.max(neighbour) as f64;
        let ((x, y), count) = (self.area.translate(&(x as f64, top)), grouped(count));
        if self.room < TYPE {
            Ok(())
        } else if text_width(&count, TYPE) <= self.room {
            self.paper
                .draw_text(&count, &font(TYPE, HPos::Center), (x, y - 12))
        } else {
            self.paper
                .draw_text(&count, &upright(TYPE, HPos::Left), (x, y - 5))
        }
    }
}
