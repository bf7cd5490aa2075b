//! Remoteness against node. `inf` has no height, so it gets a band of its own above the chart.
//!
//! Series often coincide, so each has an open mark of its own shape: they nest, even in grey.

use super::chart::{Axes, COLOURS, Drawn, Paper, SIZE, chart, font, level_ticks};
use super::{Picture, text_width};
use crate::support::text::{counted, joined, printable, shortened, sort_key};
use crate::{Error, Remoteness, Solution, State, query::named::Named, support::error::Result};
use plotters::{prelude::*, style::text_anchor::HPos};
use std::collections::{BTreeMap, BTreeSet};

/// A series of more points than this is thinned, to about this many columns.
const MOST_COLUMNS: usize = 240;

/// A chart of remoteness against node, for up to six named solutions together.
///
/// A large one is thinned: each column then spans the least and greatest remoteness in it.
///
/// ```
/// use homefun::*;
/// let solve = |rules| StateGraph::of(&Countdown::new(rules, 10)).map(|graph| graph.solve());
/// let chart = plot([("loop-free", &solve(Rules::LoopFree)?), ("loopy", &solve(Rules::Loopy)?)])?;
/// assert!(chart.svg().starts_with("<svg"));
/// # Ok::<(), Error>(())
/// ```
pub fn plot<'a, S: State>(
    solutions: impl IntoIterator<Item = (impl ToString, &'a Solution<S>)>,
) -> Result<Picture> {
    let erased = |(name, solution): (_, &'a Solution<S>)| -> (String, &dyn Named, &[Remoteness]) {
        (
            ToString::to_string(&name),
            &solution.graph,
            &solution.remoteness,
        )
    };
    plot_graphs(&solutions.into_iter().map(erased).collect::<Vec<_>>())
}

impl<S: State> Solution<S> {
    /// A chart of remoteness against node, called `name` in its legend. See also [`plot`].
    pub fn plot(&self, name: &str) -> Result<Picture> {
        plot([(name, self)])
    }
}

fn plot_graphs(solutions: &[(String, &dyn Named, &[Remoteness])]) -> Result<Picture> {
    let names_in = |graph: &dyn Named| -> Vec<_> {
        graph
            .shape()
            .arrows
            .as_ref()
            .node_indices()
            .map(|node| graph.name(node))
            .collect()
    };
    let names: Vec<_> = solutions
        .iter()
        .flat_map(|(_, graph, _)| names_in(*graph))
        .collect();
    let as_number = |name: &String| {
        name.parse()
            .ok()
            .filter(|x: &i64| x.unsigned_abs() < 1 << 48)
    };
    let (axis, xs) = match names.iter().map(as_number).collect::<Option<Vec<_>>>() {
        Some(xs) => (
            Axis::nodes(
                *xs.iter().min().unwrap_or(&0),
                *xs.iter().max().unwrap_or(&0),
            ),
            xs,
        ),
        None => {
            let keys: Vec<_> = names.iter().map(|name| (sort_key(name), name)).collect();
            let order = Vec::from_iter(BTreeSet::from_iter(&keys));
            let xs = keys
                .iter()
                .map(|key| order.partition_point(|&other| other < key) as i64);
            (
                Axis::places(order.len(), &|place| order[place].1.clone()),
                xs.collect(),
            )
        }
    };
    let mut rest = &xs[..];
    let series = solutions.iter().map(|(name, _, remoteness)| {
        let its_xs = rest.split_off(..remoteness.len()).unwrap_or_default();
        let points = Box::new(its_xs.iter().copied().zip(remoteness.iter().copied()));
        Series {
            name: name.clone(),
            count: remoteness.len(),
            points,
        }
    });
    plot_series(&axis, series.collect())
}

pub(super) struct Axis {
    title: &'static str,
    range: (i64, i64),
    ticks: Vec<(i64, String)>,
}

impl Axis {
    /// For states that are whole numbers.
    pub fn nodes(low: i64, high: i64) -> Self {
        Self {
            title: "node",
            range: (low, high),
            ticks: level_ticks(low, high),
        }
    }

    /// For other states, in ascending order: by name while the names fit.
    pub fn places(count: usize, name: &dyn Fn(usize) -> String) -> Self {
        let by_place = Self::nodes(0, count.saturating_sub(1) as i64);
        if count > 36 {
            return Self {
                title: "node, by its place in ascending order",
                ..by_place
            };
        }
        let ticks = (0..count)
            .map(|place| (place as i64, shortened(&name(place), 14)))
            .collect();
        Self { ticks, ..by_place }
    }
}

pub(super) struct Series<'a> {
    pub name: String,
    pub count: usize,
    pub points: Box<dyn Iterator<Item = (i64, Remoteness)> + 'a>,
}

/// The points that share a column. Thinning keeps both extremes, so it hides no outlier.
#[derive(Clone, Copy, Default)]
struct Column {
    least_and_most: Option<(u32, u32)>,
    has_inf: bool,
}

fn gather(series: Series, low: i64, span: i64) -> BTreeMap<i64, Column> {
    let mut columns = BTreeMap::<_, Column>::new();
    series.points.for_each(|(x, remoteness)| {
        let column = columns.entry(x - (x - low) % span).or_default();
        match (remoteness.finite(), column.least_and_most) {
            (None, _) => column.has_inf = true,
            (Some(y), None) => column.least_and_most = Some((y, y)),
            (Some(y), Some((least, most))) => {
                column.least_and_most = Some((least.min(y), most.max(y)))
            }
        }
    });
    columns
}

pub(super) fn plot_series(axis: &Axis, series: Vec<Series>) -> Result<Picture> {
    if !(1..=COLOURS.len()).contains(&series.len()) {
        return Err(Error::limit(format!(
            "a plot takes 1 to 6 solutions, not {}",
            series.len()
        )));
    }
    let (low, high) = axis.range;
    let longest = series.iter().map(|series| series.count).max().unwrap_or(0);
    let span = if longest > MOST_COLUMNS {
        (high - low) / MOST_COLUMNS as i64 + 1
    } else {
        1
    };
    let names: Vec<_> = series
        .iter()
        .map(|series| printable(series.name.clone()))
        .collect();
    let series: Vec<_> = series
        .into_iter()
        .map(|series| gather(series, low, span))
        .collect();
    let deepest = |columns: &BTreeMap<_, Column>| {
        columns
            .values()
            .filter_map(|c| Some(c.least_and_most?.1))
            .max()
    };

    let summaries = names.iter().zip(&series).map(|(name, columns)| {
        let finite =
            deepest(columns).map_or("nothing finite".into(), |most| format!("from 0 to {most}"));
        let infinite = if columns.values().any(|column| column.has_inf) {
            "some"
        } else {
            "no"
        };
        format!("{name}: {finite}, with {infinite} nodes at inf.")
    });
    let alt = format!(
        "Chart of remoteness against node. {}",
        joined(summaries, " ")
    );
    let title = match span {
        1 => axis.title.to_owned(),
        _ => format!(
            "{} (a bar spans the least and greatest of {})",
            axis.title,
            counted(span as usize, "node")
        ),
    };
    chart(SIZE, alt, |paper| {
        let band = 44..56 + 18 * series.len() as i32;
        let most = series.iter().filter_map(deepest).max().unwrap_or(0);
        let axes = Axes::draw(
            paper,
            band.end + 8,
            (&title, axis.range, &axis.ticks),
            ("remoteness", most.into()),
        )?;
        let (left, right) = axes.sides();
        paper.draw(&Rectangle::new(
            [(left, band.start), (right, band.end)],
            RGBColor(0xe9, 0xec, 0xf0).filled(),
        ))?;
        paper.draw_text(
            "inf",
            &font(18, HPos::Right),
            (left - 8, (band.start + band.end) / 2),
        )?;
        let (mut legend_x, room) = (left + 12, (right - left) / series.len() as i32);
        for (index, (name, columns)) in names.iter().zip(&series).enumerate() {
            let name = shortened(name, (room as usize - 40) / 12);
            mark(paper, index, (legend_x, 22), 8)?;
            paper.draw_text(&name, &font(20, HPos::Left), (legend_x + 18, 22))?;
            legend_x += room.min(text_width(&name, 20) + 50);
            draw_series(
                paper,
                &axes,
                index,
                columns,
                span,
                band.start + 15 + 18 * index as i32,
            )?;
        }
        Ok(())
    })
}

fn draw_series(
    paper: &Paper,
    axes: &Axes,
    index: usize,
    columns: &BTreeMap<i64, Column>,
    span: i64,
    inf_y: i32,
) -> Drawn {
    let size = if span > 1 {
        7
    } else {
        (320 / columns.len().max(1) as i32).clamp(3, 8)
    };
    for (place, (&first, column)) in columns.iter().enumerate() {
        let at = |y: u32| axes.at(first as f64 + (span - 1) as f64 / 2.0, y.into());
        let finite = column
            .least_and_most
            .map(|(least, most)| (at(least), at(most)));
        let infinite = column.has_inf.then(|| ((at(0).0, inf_y), (at(0).0, inf_y)));
        for ((x, bottom), (_, top)) in finite.into_iter().chain(infinite) {
            if span > 1 {
                paper.draw(&Rectangle::new(
                    [(x - 1, top - 1), (x + 2, bottom + 2)],
                    COLOURS[index].filled(),
                ))?;
            }
            // Along thinned series the marks take turns, to say whose the bars are.
            if span == 1 || place % 30 == (10 * index + index / 3 * 5) % 30 {
                mark(paper, index, (x, top), size)?;
            }
        }
    }
    Ok(())
}

fn mark(paper: &Paper, series: usize, (x, y): (i32, i32), size: i32) -> Drawn {
    let pen = COLOURS[series].stroke_width(if size > 4 { 2 } else { 1 });
    let (small, large) = (size * 3 / 4, size * 3 / 2);
    let corners: &[(i32, i32)] = match series {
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
    let outline = corners
        .iter()
        .chain(&corners[..1])
        .map(|(dx, dy)| (x + dx, y + dy));
    paper.draw(&PathElement::new(outline.collect::<Vec<_>>(), pen))
}
