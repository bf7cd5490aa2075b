//! All pairs at a glance. Each cell carries its number, so the shade is never the only signal.

use super::chart::{chart, font, upright};
use super::{Picture, text_width, widest};
use crate::support::text::{counted, decimal, shortened};
use crate::{AllPairs, By, Cost, Error, State, query::named::Named, support::error::Result};
use plotters::{prelude::*, style::text_anchor::HPos};

const MOST_STATES: usize = 40;

impl<S: State> AllPairs<S> {
    /// The distances as a heat map, from each row to each column, for up to 40 states.
    pub fn heat_map(&self) -> Result<Picture> {
        heat_map(&self.graph, &self.rows, self.by)
    }
}

fn heat_map(graph: &dyn Named, rows: &[Vec<Cost>], by: By) -> Result<Picture> {
    if rows.len() > MOST_STATES {
        return Err(Error::limit(format!(
            "a heat map of {} passes the limit of {MOST_STATES}; to_csv holds them all",
            counted(rows.len(), "state")
        )));
    }
    let order = graph.table_order();
    let names: Vec<_> = order
        .iter()
        .map(|&node| shortened(&graph.name(node), 24))
        .collect();
    let farthest = rows
        .iter()
        .flatten()
        .filter_map(|cost| cost.finite())
        .fold(0.0, f64::max);
    let margin = 52 + widest(&names, 18);
    let (width, height) = (
        widest(rows.iter().flatten().map(Cost::to_string), 18).max(30) + 10,
        28,
    );
    let (across, down) = (width * names.len() as i32, height * names.len() as i32);
    let measure = if by == By::Moves {
        "fewest moves"
    } else {
        "least cost"
    };
    let key = format!("{measure}: 0 (light) to {} (dark)", decimal(farthest));
    let alt = format!(
        "Heat map of all pairs of {}, from row to column; {key}.",
        counted(rows.len(), "state")
    );

    let size = (
        (margin + across + 16).max(text_width(&key, 20) + 32),
        margin + down + 48,
    );
    chart(size, alt, |paper| {
        paper.draw_text("to", &font(20, HPos::Center), (margin + across / 2, 20))?;
        paper.draw_text("from", &upright(20, HPos::Center), (20, margin + down / 2))?;
        paper.draw_text(&key, &font(20, HPos::Right), (size.0 - 16, size.1 - 22))?;
        for (row, (name, from)) in (0..).zip(names.iter().zip(&order)) {
            let y = margin + row * height;
            paper.draw_text(name, &font(18, HPos::Right), (margin - 8, y + height / 2))?;
            paper.draw_text(
                name,
                &upright(18, HPos::Left),
                (margin + row * width + width / 2, margin - 8),
            )?;
            for (column, to) in (0..).zip(&order) {
                let (x, cost) = (margin + column * width, rows[from.index()][to.index()]);
                let depth = cost
                    .finite()
                    .map(|cost| if cost > 0.0 { cost / farthest } else { 0.0 });
                let blend =
                    |depth: f64, light: f64, dark: f64| (light + (dark - light) * depth) as u8;
                let shade = |d| {
                    RGBColor(
                        blend(d, 247.0, 8.0),
                        blend(d, 251.0, 69.0),
                        blend(d, 255.0, 148.0),
                    )
                };
                let fill = depth.map_or(RGBColor(0xff, 0xe2, 0xb8), shade).filled();
                paper.draw(&Rectangle::new(
                    [(x, y), (x + width - 1, y + height - 1)],
                    fill,
                ))?;
                let ink =
                    font(18, HPos::Center).color(if depth > Some(0.65) { &WHITE } else { &BLACK });
                paper.draw_text(&cost.to_string(), &ink, (x + width / 2, y + height / 2))?;
            }
        }
        Ok(())
    })
}
