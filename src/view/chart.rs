//! What the plotters charts share: the paper, the type, and axes with whole-number ticks.

use super::{FONT, Picture, text_width, widest};
use crate::{Error, support::error::Result, support::text::grouped};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub(super) type Paper<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(super) type Drawn<T = ()> = std::result::Result<T, DrawingAreaErrorKind<std::io::Error>>;

pub(super) const SIZE: (i32, i32) = (960, 380);
pub(super) const INK: RGBColor = RGBColor(0x1b, 0x1f, 0x24);
/// From Okabe and Ito's palette, made for readers who confuse red and green.
pub(super) const COLOURS: [RGBColor; 6] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0x00, 0x00, 0x00),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xe6, 0x9f, 0x00),
];

pub(super) fn chart(
    size: (i32, i32),
    alt: String,
    draw: impl FnOnce(&Paper) -> Drawn,
) -> Result<Picture> {
    let mut svg = String::new();
    let paper =
        SVGBackend::with_string(&mut svg, (size.0 as u32, size.1 as u32)).into_drawing_area();
    draw(&paper)
        .and_then(|()| paper.present())
        .map_err(|error| Error::bad_input(error.to_string()))?;
    drop(paper);
    let body = svg
        .split_once('\n')
        .and_then(|(_, rest)| rest.rsplit_once("</svg>"));
    Ok(Picture::new(size, alt, body.unwrap_or_default().0))
}

/// Type of `size` pixels, centred on its line. plotters divides every size by 1.24.
pub(super) fn font(size: i32, align: HPos) -> TextStyle<'static> {
    (FONT, f64::from(size) * 1.24)
        .into_font()
        .color(&INK)
        .pos(Pos::new(align, VPos::Center))
}

/// The same type, reading upwards.
pub(super) fn upright(size: i32, align: HPos) -> TextStyle<'static> {
    font(size, align).transform(FontTransform::Rotate270)
}

/// About `most` multiples of 1, 2 or 5 times a power of ten, from `low` to `high`.
pub(super) fn round_ticks(low: i64, high: i64, most: i64) -> Vec<(i64, String)> {
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|k| k * 10_i64.pow(power)));
    let step = steps
        .find(|step| (high - low) / step <= most)
        .unwrap_or(i64::MAX);
    let ticks = (low.div_euclid(step)..=high.div_euclid(step)).map(|k| k * step);
    let label = |tick: i64| format!("{}{}", if tick < 0 { "-" } else { "" }, grouped(tick.abs()));
    ticks
        .filter(|&tick| tick >= low)
        .map(|tick| (tick, label(tick)))
        .collect()
}

/// As many round ticks as fit side by side under a chart.
pub(super) fn level_ticks(low: i64, high: i64) -> Vec<(i64, String)> {
    let room = text_width(&grouped(low.abs().max(high.abs())), 18) + 16;
    round_ticks(low, high, i64::from(700 / room).min(16))
}

/// Where a chart's values fall on the paper.
pub(super) struct Axes {
    area:
        Cartesian2d<plotters::coord::types::RangedCoordf64, plotters::coord::types::RangedCoordf64>,
}

impl Axes {
    /// Draws titled axes below `top`. Both ranges are padded, as plotters misplaces the points
    /// of a range that has no width.
    pub fn draw(
        paper: &Paper,
        top: i32,
        (x_title, x_range, x_ticks): (&str, (i64, i64), &[(i64, String)]),
        (y_title, y_most): (&str, i64),
    ) -> Drawn<Self> {
        let y_ticks = round_ticks(0, y_most.max(1), 8);
        let [x_width, y_width] =
            [x_ticks, &y_ticks].map(|ticks| widest(ticks.iter().map(|tick| &tick.1), 18));
        let (left, right) = (56 + y_width.max(24), SIZE.0 - 16 - x_width / 2);
        // Names that do not fit side by side stand on end.
        let on_end = (x_width + 4) * x_ticks.len() as i32 > right - left;
        let bottom = SIZE.1 - 50 - if on_end { x_width } else { 20 };
        let (low, high, y_most) = (x_range.0 as f64, x_range.1 as f64, y_most.max(1) as f64);
        let pad = ((high - low) * 0.015).max(0.6);
        let pixels = (left..right, bottom..top);
        let axes = Self {
            area: Cartesian2d::new(low - pad..high + pad, -0.06 * y_most..1.1 * y_most, pixels),
        };

        let line = |from, to, colour: RGBColor| paper.draw(&PathElement::new([from, to], colour));
        for (tick, label) in &y_ticks {
            let y = axes.at(low, *tick as f64).1;
            line((left, y), (right, y), RGBColor(0xdd, 0xe1, 0xe6))?;
            paper.draw_text(label, &font(18, HPos::Right), (left - 8, y))?;
        }
        for (tick, label) in x_ticks {
            let x = axes.at(*tick as f64, 0.0).0;
            line((x, bottom), (x, bottom + 5), INK)?;
            match on_end {
                true => paper.draw_text(label, &upright(18, HPos::Right), (x, bottom + 9))?,
                false => paper.draw_text(label, &font(18, HPos::Center), (x, bottom + 20))?,
            }
        }
        paper.draw(&PathElement::new(
            [(left, top), (left, bottom), (right, bottom)],
            INK,
        ))?;
        paper.draw_text(
            x_title,
            &font(20, HPos::Center),
            ((left + right) / 2, SIZE.1 - 20),
        )?;
        paper.draw_text(
            y_title,
            &upright(20, HPos::Center),
            (22, (top + bottom) / 2),
        )?;
        Ok(axes)
    }

    pub fn at(&self, x: f64, y: f64) -> (i32, i32) {
        self.area.translate(&(x, y))
    }

    pub fn sides(&self) -> (i32, i32) {
        let range = self.area.get_x_axis_pixel_range();
        (range.start, range.end)
    }
}
