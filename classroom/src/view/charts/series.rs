//! One solution's points on a plot. Series often coincide, so each has a hollow marker of its own
//! shape, which can be told from the others where they overlap, even without colour.

use super::chart::{Area, COLOURS, Drawn, Paper};
use crate::view::lettering::Point;
use homefun::Remoteness;
use homefun::text::printable;
use plotters::prelude::*;
use std::collections::BTreeMap;

pub struct Series {
    pub name: String,
    /// How many nodes share a column.
    span: i64,
    /// The columns, keyed by the x value at which each begins.
    columns: BTreeMap<i64, Column>,
}

/// The nodes at one x position. Their least and greatest remoteness are kept, so outliers show.
#[derive(Default)]
struct Column {
    least_and_most: Option<(u32, u32)>,
    has_inf: bool,
}

impl Series {
    pub fn gather(
        name: &str,
        points: impl Iterator<Item = (i64, Remoteness)>,
        low: i64,
        span: i64,
    ) -> Self {
        let mut columns = BTreeMap::<i64, Column>::new();
        for (x, remoteness) in points {
            let column = columns.entry(x - (x - low) % span).or_default();
            match remoteness {
                Remoteness::Infinite => column.has_inf = true,
                Remoteness::Finite(y) => {
                    let (least, most) = column.least_and_most.unwrap_or((y, y));
                    column.least_and_most = Some((least.min(y), most.max(y)));
                }
            }
        }
        Self {
            name: printable(name.to_owned()),
            span,
            columns,
        }
    }

    pub fn deepest(&self) -> Option<u32> {
        let extremes = self
            .columns
            .values()
            .filter_map(|column| column.least_and_most);
        extremes.map(|(_, most)| most).max()
    }

    pub fn summary(&self) -> String {
        let finite = match self.deepest() {
            Some(most) => format!("from 0 to {most}"),
            None => "nothing finite".into(),
        };
        let has_inf = self.columns.values().any(|column| column.has_inf);
        let infinite = if has_inf { "some" } else { "no" };
        format!("{}: {finite}, with {infinite} nodes at inf.", self.name)
    }

    /// Draws the series in colour and marker number `index`, with `inf` marks at height `inf_y`.
    pub fn draw(&self, paper: &Paper, area: &Area, index: usize, inf_y: i32) -> Drawn {
        let is_thinned = self.span > 1;
        let size = if is_thinned {
            7
        } else {
            (320 / self.columns.len().max(1) as i32).clamp(3, 8)
        };
        for (place, (&first, column)) in self.columns.iter().enumerate() {
            let middle = first as f64 + (self.span - 1) as f64 / 2.0;
            let (x, _) = area.translate(&(middle, 0.0));
            let height = |y: u32| area.translate(&(middle, y.into())).1;
            let mut bars = Vec::new();
            if let Some((least, most)) = column.least_and_most {
                bars.push((height(least), height(most)));
            }
            if column.has_inf {
                bars.push((inf_y, inf_y));
            }
            for (bottom, top) in bars {
                if is_thinned {
                    let corners = [(x - 1, top - 1), (x + 2, bottom + 2)];
                    paper.draw(&Rectangle::new(corners, COLOURS[index].filled()))?;
                }
                // A thinned series gets a marker every 30 columns, staggered between the series.
                if !is_thinned || place % 30 == (10 * index + index / 3 * 5) % 30 {
                    mark(paper, index, (x, top), size)?;
                }
            }
        }
        Ok(())
    }
}

pub fn mark(paper: &Paper, series: usize, (x, y): Point, size: i32) -> Drawn {
    let pen = COLOURS[series].stroke_width(if size > 4 { 2 } else { 1 });
    let (small, large) = (size * 3 / 4, size * 3 / 2);
    let corners: &[Point] = match series {
        0 => return paper.draw(&Circle::new((x, y), size + 1, pen)),
        1 => &[
            (-small, -small),
            (small, small),
            (0, 0),
            (-small, small),
            (small, -small),
            (0, 0),
        ],
        2 => &[(0, -large), (large, 0), (0, large), (-large, 0)],
        3 => &[(-size, 0), (size, 0), (0, 0), (0, -size), (0, size), (0, 0)],
        4 => &[(-size, -size), (size, -size), (size, size), (-size, size)],
        _ => &[(0, -large), (large, size), (-large, size)],
    };
    let mut outline: Vec<Point> = corners.iter().map(|(dx, dy)| (x + dx, y + dy)).collect();
    outline.push(outline[0]);
    paper.draw(&PathElement::new(outline, pen))
}
