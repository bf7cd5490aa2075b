//! All pairs at a glance. Each cell carries its number, so the shade is never the only signal.

use super::matrix::Matrix;
use super::paint::{Frame, Part};
use crate::query::named::Named;
use crate::shortest::cost::{By, Cost};
use crate::view::palette::INF;
use crate::view::picture::Picture;
use homefun::text::{counted, decimal};
use homefun::{Error, Result};

const MOST_STATES: usize = 40;

pub fn heat_map(graph: &dyn Named, rows: &[Vec<Cost>], by: By) -> Result<Picture> {
    let states = counted(rows.len(), "state");
    if rows.len() > MOST_STATES {
        return Err(Error::limit(format!(
            "a heat map of {states} passes the limit of {MOST_STATES}; `to_csv` holds them all"
        )));
    }
    let order = graph.table_order();
    let mut costs = Vec::new();
    for from in &order {
        costs.extend(order.iter().map(|to| rows[from.index()][to.index()]));
    }
    let farthest = costs
        .iter()
        .filter_map(|cost| cost.finite())
        .fold(0.0, f64::max);
    let measure = match by {
        By::Moves => "fewest moves",
        By::Cost => "least cost",
    };
    let key = format!("{measure}: 0 (light) to {} (dark)", decimal(farthest));
    let alt = format!("Heat map of all pairs of {states}, from row to column; {key}.");

    let mut matrix = Matrix::new(graph.names(&order)?, &costs);
    matrix.key = Some(format!("row to column, {key}"));
    let mut frame = Frame::default();
    for (cell, &cost) in costs.iter().enumerate() {
        frame.set(Part::Value(cell), cost);
        matrix.shades.push(shade_and_ink(cost, farthest));
    }
    let picture = matrix.paint(&frame, alt);
    Ok(picture.with_whole_names(&matrix.labels, &matrix.names))
}

/// Brown, which means nothing else in our pictures.
fn shade_and_ink(cost: Cost, farthest: f64) -> (String, &'static str) {
    let Cost::Finite(cost) = cost else {
        return (INF.into(), "#000");
    };
    let depth = if cost > 0.0 { cost / farthest } else { 0.0 };
    let blend = |light: f64, dark: f64| (light + (dark - light) * depth) as u8;
    let (red, green, blue) = (blend(255.0, 96.0), blend(250.0, 52.0), blend(240.0, 16.0));
    let ink = if depth > 0.65 { "#fff" } else { "#000" };
    (format!("#{red:02x}{green:02x}{blue:02x}"), ink)
}
