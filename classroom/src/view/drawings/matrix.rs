//! A value for every pair of states. Its cells, row by row, are the nodes of the picture.

use super::paint::{Frame, Part, SMALL_TYPE, part_svg, styled};
use crate::shortest::cost::Cost;
use crate::support::text::escaped;
use crate::view::labels::distinct_labels;
use crate::view::lettering::{text, text_width, widest};
use crate::view::picture::Picture;

const CELL_HEIGHT: i32 = 28;

#[derive(Clone, PartialEq)]
pub struct Matrix {
    pub names: Vec<String>,
    pub labels: Vec<String>,
    cell_width: i32,
    /// Each cell's fill and the colour of its text. If there are none, the frame's classes decide.
    pub shades: Vec<(String, &'static str)>,
    /// A line below the cells that explains the shades.
    pub key: Option<String>,
}

impl Matrix {
    /// A matrix whose cells have room for any of `costs`.
    pub fn new(names: Vec<String>, costs: &[Cost]) -> Self {
        Self {
            labels: distinct_labels(&names, 26),
            names,
            cell_width: 38.max(widest(costs.iter().map(Cost::to_string), SMALL_TYPE) + 12),
            shades: Vec::new(),
            key: None,
        }
    }

    pub fn paint(&self, frame: &Frame, alt: String) -> Picture {
        let (names, labels, cell_width) = (&self.names, &self.labels, self.cell_width);
        let (n, label_width) = (labels.len(), widest(labels, SMALL_TYPE));
        let on_end = label_width > cell_width;
        let left = label_width.max(56) + 16;
        let top = if on_end { label_width + 16 } else { 36 };
        let x_of = |column: usize| left + column as i32 * cell_width;
        let y_of = |row: usize| top + row as i32 * CELL_HEIGHT;

        let with_role = |role: &str, inside: &str| format!("<g role=\"{role}\">{inside}</g>");
        let corner = text((left / 2, top - 10), SMALL_TYPE, "from ↓");
        let (mut headings, mut rows) = (with_role("columnheader", &corner), String::new());
        for (i, from) in labels.iter().enumerate() {
            let heading = |role: &str, anchor: &str, moved: String| {
                let (name, label) = (escaped(&names[i]), text((0, 0), SMALL_TYPE, from));
                let place = format!("text-anchor=\"{anchor}\" transform=\"{moved}\"");
                format!("<g role=\"{role}\" {place}><title>{name}</title>{label}</g>")
            };
            let (x, y) = (x_of(i) + cell_width / 2, top - 8);
            headings += &match on_end {
                true => heading(
                    "columnheader",
                    "start",
                    format!("translate({} {y})rotate(-90)", x + 7),
                ),
                false => heading("columnheader", "middle", format!("translate({x} {y})")),
            };
            let mut row = heading(
                "rowheader",
                "end",
                format!("translate({} {})", left - 8, y_of(i) + 21),
            );
            for (j, to) in names.iter().enumerate() {
                let (x, y, value) = (x_of(j), y_of(i), Part::Value(i * n + j));
                let [fill, ink] = self
                    .shades
                    .get(i * n + j)
                    .map_or_else(Default::default, |(fill, ink)| {
                        [fill, *ink].map(|colour| format!(" style=\"fill:{colour}\""))
                    });
                let cell = format!(
                    "<title>{}</title><rect class=\"node\" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"{fill}/>\
                 <text data-text=\"{value}\" x=\"{}\" y=\"{}\"{ink}>{}</text>",
                    escaped(&format!("{} to {to}", names[i])),
                    x + 1,
                    y + 1,
                    cell_width - 2,
                    CELL_HEIGHT - 2,
                    x + cell_width / 2,
                    y + 21,
                    frame.get(value)
                );
                row += &with_role("cell", &part_svg(frame, i * n + j, &cell));
            }
            rows += &with_role("row", &row);
        }
        let mut svg = with_role("table", &(with_role("row", &headings) + &rows));
        let (mut width, mut height) = (x_of(n) + 10, y_of(n) + 10);
        if let Some(key) = &self.key {
            width = width.max(text_width(key, SMALL_TYPE) + 20);
            height += CELL_HEIGHT + 4;
            svg += &text((width / 2, height - 12), SMALL_TYPE, key);
        }
        let body = format!("<g font-size=\"{SMALL_TYPE}\" stroke-width=\".4\">{svg}</g>");
        styled((width, height), alt, &body)
    }
}
