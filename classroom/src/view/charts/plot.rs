//! Remoteness against node. `inf` has no height, so it gets a band of its own above the chart.

use super::chart::{Axis, COLOURS, TYPE, colour, font, with_axes};
use super::series::{Series, mark};
use crate::numbered::numbering::Numbered;
use crate::numbered::solution::NumberedSolution;
use crate::query::named::Named;
use crate::view::labels::distinct_labels;
use crate::view::lettering::text_width;
use crate::view::palette::INF;
use crate::view::picture::Picture;
use crate::view::text::numbered::entry;
use homefun::text::{counted, joined, printable, sort_key};
use homefun::{Error, Remoteness, Result, Solution, State};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
use std::collections::HashMap;

/// A series of more points than this is thinned, to about this many columns.
const MOST_COLUMNS: usize = 240;
const MOST_NAMED: usize = 36;

/// A chart of remoteness against node, for up to six named solutions together.
///
/// A large solution is thinned: nodes share a column, which spans their range of remoteness.
///
/// ```
/// use homefun_classroom::*;
/// let loop_free = StateGraph::of(&Countdown::new(Rules::LoopFree, 10))?.solve();
/// let loopy = StateGraph::of(&Countdown::new(Rules::Loopy, 10))?.solve();
/// let chart = plot([("loop-free", &loop_free), ("loopy", &loopy)])?;
/// assert!(chart.svg().starts_with("<svg"));
/// # Ok::<(), Error>(())
/// ```
pub fn plot<'a, S: State>(
    solutions: impl IntoIterator<Item = (impl ToString, &'a Solution<S>)>,
) -> Result<Picture> {
    let mut plotted = Vec::new();
    for (name, solution) in solutions {
        plotted.push(Plotted {
            name: name.to_string(),
            graph: Box::new(solution.graph()),
            remoteness: solution.by_node(),
        });
    }
    plot_graphs(&plotted)
}

struct Plotted<'a> {
    name: String,
    graph: Box<dyn Named>,
    remoteness: &'a [Remoteness],
}

fn plot_graphs(solutions: &[Plotted]) -> Result<Picture> {
    if !(1..=COLOURS.len()).contains(&solutions.len()) {
        return Err(Error::limit(format!(
            "a plot takes 1 to 6 solutions, not {}",
            solutions.len()
        )));
    }
    // States are matched across graphs by name. A count tells apart namesakes within one graph.
    let mut states = Vec::new();
    for Plotted { graph, .. } in solutions {
        let mut times_met = HashMap::new();
        for name in graph.names(&graph.shape().nodes())? {
            let times = times_met.entry(name.clone()).or_insert(0);
            states.push((name, *times));
            *times += 1;
        }
    }
    let (axis, xs) = place_states(&states);
    let longest = solutions
        .iter()
        .map(|plotted| plotted.remoteness.len())
        .max();
    let span = span(&axis, longest.unwrap_or(0));
    let mut xs = xs.into_iter();
    let mut series = Vec::new();
    for Plotted {
        name, remoteness, ..
    } in solutions
    {
        let points = xs
            .by_ref()
            .take(remoteness.len())
            .zip(remoteness.iter().copied());
        series.push(Series::gather(name, points, axis.low, span));
    }
    draw(axis, span, &series)
}

/// The x axis, and each state's x: its value if all are integers, or else its rank in sorted order.
fn place_states(states: &[(String, usize)]) -> (Axis, Vec<i64>) {
    let as_number = |(name, times): &(String, usize)| {
        let number: i64 = name.parse().ok()?;
        (*times == 0 && number.unsigned_abs() < 1 << 48 && number.to_string() == *name)
            .then_some(number)
    };
    if let Some(xs) = states.iter().map(as_number).collect::<Option<Vec<i64>>>() {
        let (low, high) = (xs.iter().min(), xs.iter().max());
        return (
            Axis::across("node", *low.unwrap_or(&0), *high.unwrap_or(&0)),
            xs,
        );
    }
    let keys: Vec<_> = states
        .iter()
        .map(|state| (sort_key(&state.0), state))
        .collect();
    let mut order: Vec<_> = keys.iter().collect();
    order.sort();
    order.dedup();
    let xs = keys
        .iter()
        .map(|key| order.partition_point(|&other| other < key) as i64);
    let name = |place: usize| {
        let (_, (name, _)) = order[place];
        name.clone()
    };
    (axis_of_places(order.len(), &name), xs.collect())
}

/// An x axis for `count` sorted states, labelled with their names if they are few, or else by rank.
fn axis_of_places(count: usize, name: &dyn Fn(usize) -> String) -> Axis {
    let mut axis = Axis::across("node", 0, count.saturating_sub(1) as i64);
    if count > MOST_NAMED {
        axis.title += ", by its place in ascending order";
    } else {
        axis.names = (0..count).map(name).collect();
        axis.ticks = (0..).zip(distinct_labels(&axis.names, 26)).collect();
    }
    axis
}

pub fn plot_numbered<P: Numbered>(solution: &NumberedSolution<P>, name: &str) -> Result<Picture> {
    let count = solution.puzzle.state_count();
    let label = |place| printable(P::label(&entry(solution, place).0));
    let is_its_place = |place: usize| label(place) == place.to_string();
    let axis = match count.checked_sub(1) {
        Some(last) if is_its_place(0) && is_its_place(last) => Axis::across("node", 0, last as i64),
        _ => axis_of_places(count, &label),
    };
    let span = span(&axis, count);
    let points = (0..count).map(|place| (place as i64, entry(solution, place).1));
    draw(axis, span, &[Series::gather(name, points, 0, span)])
}

/// How many nodes share a column.
fn span(axis: &Axis, point_count: usize) -> i64 {
    if point_count <= MOST_COLUMNS {
        return 1;
    }
    (axis.high - axis.low) / MOST_COLUMNS as i64 + 1
}

fn draw(mut axis: Axis, span: i64, all: &[Series]) -> Result<Picture> {
    let summaries = joined(all.iter().map(Series::summary), " ");
    let alt = format!("Chart of remoteness against node. {summaries}");
    if span > 1 {
        let nodes = counted(span as usize, "node");
        axis.title += &format!(" (a bar spans the least and greatest of {nodes})");
    }
    let deepest = all.iter().filter_map(Series::deepest).max().unwrap_or(0);
    let band = 44..56 + 18 * all.len() as i32;
    let y_axis = Axis::upwards("remoteness", deepest.into());
    with_axes(&axis, &y_axis, band.end + 8, alt, |paper, area| {
        let across = area.get_x_axis_pixel_range();
        let corners = [(across.start, band.start), (across.end, band.end)];
        paper.draw(&Rectangle::new(corners, colour(INF).filled()))?;
        let beside_band = (across.start - 8, (band.start + band.end) / 2);
        paper.draw_text("inf", &font(TYPE, HPos::Right), beside_band)?;

        let room = (across.end - across.start) / all.len() as i32;
        let names: Vec<String> = all.iter().map(|series| series.name.clone()).collect();
        let mut x = across.start + 12;
        for (index, name) in distinct_labels(&names, (room as usize - 40) / 12)
            .iter()
            .enumerate()
        {
            mark(paper, index, (x, 22), 8)?;
            paper.draw_text(name, &font(20, HPos::Left), (x + 18, 22))?;
            x += room.min(text_width(name, 20) + 50);
            all[index].draw(paper, area, index, band.start + 15 + 18 * index as i32)?;
        }
        Ok(())
    })
}
