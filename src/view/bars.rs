//! States per remoteness as a bar chart: the one picture that suits a puzzle of any size.

use super::chart::{Axes, COLOURS, INK, SIZE, chart, font, level_ticks};
use super::{Picture, text_width};
use crate::support::text::{counted, grouped, printable, shortened};
use crate::{Layers, support::error::Result};
use plotters::{prelude::*, style::text_anchor::HPos};

const MOST_BARS: usize = 200;

impl Layers {
    /// A bar for each remoteness. Past 200 layers, a bar stands for the fullest of several.
    pub fn chart(&self) -> Result<Picture> {
        self.bars(None)
    }

    /// The same chart, with other `counts` beside ours as hollow bars called `name`.
    pub fn chart_beside(&self, name: &str, counts: &[usize]) -> Result<Picture> {
        self.bars(Some((&shortened(&printable(name.to_owned()), 30), counts)))
    }

    fn bars(&self, other: Option<(&str, &[usize])>) -> Result<Picture> {
        let (other_name, other_counts) = other.unwrap_or_default();
        let layer_count = self.counts.len().max(other_counts.len());
        let span = layer_count.div_ceil(MOST_BARS).max(1);
        let last = layer_count as i64 - 1;
        let mut ticks = if last < 0 {
            Vec::new()
        } else {
            level_ticks(0, last)
        };
        // The bar for `inf` stands apart, at the end.
        let inf_x = (self.infinite > 0).then(|| last + 1 + last / 9);
        ticks.extend(inf_x.map(|x| (x, "inf".to_owned())));
        let tallest = self
            .counts
            .iter()
            .chain(other_counts)
            .fold(self.infinite, |a, &b| a.max(b));
        let title = match span {
            1 => "remoteness".to_owned(),
            _ => format!(
                "remoteness (a bar is the fullest of {})",
                counted(span, "layer")
            ),
        };
        let alt = format!(
            "Bar chart of states per remoteness: {} in {}, and {} at inf.",
            counted(self.counts.iter().sum(), "state"),
            counted(self.counts.len(), "layer"),
            grouped(self.infinite)
        );
        chart(SIZE, alt, |paper| {
            let x_axis = (&title[..], (0, inf_x.unwrap_or(last).max(0)), &ticks[..]);
            let axes = Axes::draw(paper, 40, x_axis, ("states", tallest as i64))?;
            let bar = |first: usize, (from, to): (f64, f64), count: usize, style: ShapeStyle| {
                let at = |part: f64, y| axes.at(first as f64 - 0.5 + part * span as f64, y);
                let ((left, top), (right, base)) = (at(from, count as f64), at(to, 0.0));
                // One state among millions must still show.
                let top = top.min(base - i32::from(count > 0));
                paper.draw(&Rectangle::new(
                    [(left, top), (right.max(left + 1), base)],
                    style,
                ))
            };
            let fullest = |counts: &[usize]| -> Vec<(usize, usize)> {
                let most = counts
                    .chunks(span)
                    .map(|some| some.iter().fold(0, |a, &b| b.max(a)));
                (0..).step_by(span).zip(most).collect()
            };
            let (solid, hollow) = (COLOURS[0].filled(), INK.stroke_width(2));
            let ours = match (other, span) {
                (Some(_), _) => (0.1, 0.48),
                (None, 1) => (0.1, 0.9),
                (None, _) => (0.0, 1.0),
            };
            let inf_bar = inf_x.map(|x| (x as usize, self.infinite));
            let room = axes.at(1.0, 0.0).0 - axes.at(0.0, 0.0).0;
            for (x, count) in fullest(&self.counts).into_iter().chain(inf_bar) {
                let is_inf = Some(x as i64) == inf_x;
                bar(
                    x,
                    ours,
                    count,
                    if is_inf {
                        RGBColor(0x6b, 0x72, 0x80).filled()
                    } else {
                        solid
                    },
                )?;
                if text_width(&grouped(tallest), 14) <= room + 8 {
                    let top = count.max(other_counts.get(x).copied().unwrap_or(0));
                    let (x, y) = axes.at(x as f64, top as f64);
                    paper.draw_text(&grouped(count), &font(14, HPos::Center), (x, y - 12))?;
                }
            }
            for (x, count) in fullest(other_counts) {
                bar(x, (0.54, 0.9), count, hollow)?;
            }
            if other.is_some() {
                for (x, name, style) in [(0, "our search", solid), (170, other_name, hollow)] {
                    let x = axes.sides().0 + x;
                    paper.draw(&Rectangle::new([(x, 13), (x + 18, 31)], style))?;
                    paper.draw_text(name, &font(20, HPos::Left), (x + 26, 22))?;
                }
            }
            Ok(())
        })
    }
}
