//! All pairs at a glance. Each cell carries its number, so the shade is never the only signal.

use super::chart::{TYPE, chart, colour, font, upright};
use crate::query::named::Named;
use crate::shortest::cost::{By, Cost};
use crate::support::error::{Error, Result};
use crate::support::text::{counted, decimal};
use crate::view::labels::distinct_labels;
use crate::view::lettering::{text_width, widest};
use crate::view::palette::INF;
use crate::view::picture::Picture;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

const MOST_STATES: usize = 40;
const CELL_HEIGHT: i32 = 28;

pub fn heat_map(graph: &dyn Named, rows: &[Vec<Cost>], by: By) -> Result<Picture> {
    let states = counted(rows.len(), "state");
    if rows.len() > MOST_STATES {
        return Err(Error::limit(format!(
            "a heat map of {states} passes the limit of {MOST_STATES}; `to_csv` holds them all"
        )));
    }
    let order = graph.table_order();
    let names = graph.names(&order)?;
    let labels = distinct_labels(&names, 26);
    let costs = rows.iter().flatten();
    let farthest = costs
        .clone()
        .filter_map(|cost| cost.finite())
        .fold(0.0, f64::max);
    let measure = if by == By::Moves {
        "fewest moves"
    } else {
        "least cost"
    };
    let key = format!("{measure}: 0 (light) to {} (dark)", decimal(farthest));
    let alt = format!("Heat map of all pairs of {states}, from row to column; {key}.");

    let margin = 52 + widest(&labels, TYPE);
    let cell_width = widest(costs.map(Cost::to_string), TYPE).max(30) + 10;
    let across = cell_width * labels.len() as i32;
    let down = CELL_HEIGHT * labels.len() as i32;
    let width = (margin + across + 16).max(text_width(&key, 20) + 32);
    let height = margin + down + 48;
    let picture = chart((width, height), alt, |paper| {
        paper.draw_text("to", &font(20, HPos::Center), (margin + across / 2, 20))?;
        paper.draw_text("from", &upright(20, HPos::Center), (20, margin + down / 2))?;
        paper.draw_text(&key, &font(20, HPos::Right), (width - 16, height - 22))?;
        let x_of = |column: usize| margin + column as i32 * cell_width;
        for (row, from) in order.iter().enumerate() {
            let y = margin + row as i32 * CELL_HEIGHT;
            let middle = y + CELL_HEIGHT / 2;
            let above_column = (x_of(row) + cell_width / 2, margin - 8);
            paper.draw_text(&labels[row], &font(TYPE, HPos::Right), (margin - 8, middle))?;
            paper.draw_text(&labels[row], &upright(TYPE, HPos::Left), above_column)?;
            for (column, to) in order.iter().enumerate() {
                let (x, cost) = (x_of(column), rows[from.index()][to.index()]);
                let (fill, ink) = shade_and_ink(cost, farthest);
                let corners = [(x, y), (x + cell_width - 1, y + CELL_HEIGHT - 1)];
                paper.draw(&Rectangle::new(corners, fill.filled()))?;
                let pen = font(TYPE, HPos::Center).color(&ink);
                paper.draw_text(&cost.to_string(), &pen, (x + cell_width / 2, middle))?;
            }
        }
        Ok(())
    })?;
    Ok(picture.with_whole_names(&labels, &names))
}

/// Brown, which means nothing else in our pictures.
fn shade_and_ink(cost: Cost, farthest: f64) -> (RGBColor, RGBColor) {
    let Cost::Finite(cost) = cost else {
        return (colour(INF), BLACK);
    };
    let depth = if cost > 0.0 { cost / farthest } else { 0.0 };
    let blend = |light: f64, dark: f64| (light + (dark - light) * depth) as u8;
    let shade = RGBColor(blend(255.0, 96.0), blend(250.0, 52.0), blend(240.0, 16.0));
    (shade, if depth > 0.65 { WHITE } else { BLACK })
}
