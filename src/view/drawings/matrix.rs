//! A value for every pair of states. Its cells, row by row, are the nodes of the picture.

use super::paint::{Frame, Part, SMALL_TYPE, part_svg, styled};
use crate::support::text::escaped;
use crate::view::lettering::{text, widest};
use crate::view::picture::Picture;

const CELL_HEIGHT: i32 = 28;

#[derive(Clone, PartialEq)]
pub struct Matrix {
    pub names: Vec<String>,
    pub labels: Vec<String>,
    pub cell_width: i32,
}

impl Matrix {
    pub fn paint(&self, frame: &Frame, alt: String) -> Picture {
        let Self {
            names,
            labels,
            cell_width,
        } = self;
        let n = labels.len();
        let (label_width, cell_width) = (widest(labels, SMALL_TYPE), 38.max(*cell_width));
        let on_end = label_width > cell_width;
        let left = label_width.max(44) + 16;
        let top = if on_end { label_width + 16 } else { 36 };
        let x_of = |column: usize| left + column as i32 * cell_width;
        let y_of = |row: usize| top + row as i32 * CELL_HEIGHT;

        let mut svg = text((left / 2, top - 10), SMALL_TYPE, "from");
        for (i, from) in labels.iter().enumerate() {
            let (x, y) = (x_of(i) + cell_width / 2, top - 8);
            let heading = text((0, 0), SMALL_TYPE, from);
            svg += &format!(
                "<g text-anchor=\"end\" transform=\"translate({} {})\">{heading}</g>",
                left - 8,
                y_of(i) + 21
            );
            if on_end {
                svg += &format!(
                    "<g text-anchor=\"start\" transform=\"translate({} {y})rotate(-90)\">{heading}</g>",
                    x + 7
                );
            } else {
                svg += &text((x, y), SMALL_TYPE, from);
            }
            for (j, to) in names.iter().enumerate() {
                let (x, y, value) = (x_of(j), y_of(i), Part::Value(i * n + j));
                let cell = format!(
                    "<title>{}</title><rect class=\"node\" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"/>\
                 <text data-text=\"{value}\" x=\"{}\" y=\"{}\">{}</text>",
                    escaped(&format!("{} to {to}", names[i])),
                    x + 1,
                    y + 1,
                    cell_width - 2,
                    CELL_HEIGHT - 2,
                    x + cell_width / 2,
                    y + 21,
                    frame.get(value)
                );
                svg += &part_svg(frame, i * n + j, &cell);
            }
        }
        let body = format!("<g font-size=\"{SMALL_TYPE}\" stroke-width=\".4\">{svg}</g>");
        styled((x_of(n) + 10, y_of(n) + 10), alt, &body)
    }
}
