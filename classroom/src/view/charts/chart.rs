//! What the charts share: the SVG canvas, the fonts, and axes with whole-number ticks.

use crate::view::lettering::{FONT, Point, text_width, widest};
use crate::view::picture::Picture;
use homefun::text::grouped;
use homefun::{Error, Result};
use plotters::coord::Shift;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint};
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::ops::Range;

pub type Paper<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub type Drawn<T = ()> = std::result::Result<T, DrawingAreaErrorKind<std::io::Error>>;

pub const TYPE: i32 = 18;
const WIDTH: i32 = 960;
/// The height of the plotting area. Axis labels and legends are added outside it.
const HEIGHT: i32 = 230;

/// The first five are from Okabe and Ito's palette, made for readers who confuse red and green.
pub const COLOURS: [RGBColor; 6] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0x00, 0x00, 0x00),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0x8a, 0x6d, 0x3b),
];

/// One of the palette's colours, for plotters.
pub fn colour(hex: &str) -> RGBColor {
    let [_, red, green, blue] = u32::from_str_radix(&hex[1..], 16)
        .unwrap_or(0)
        .to_be_bytes();
    RGBColor(red, green, blue)
}

pub fn chart(size: Point, alt: String, draw: impl FnOnce(&Paper) -> Drawn) -> Result<Picture> {
    let mut svg = String::new();
    let paper =
        SVGBackend::with_string(&mut svg, (size.0 as u32, size.1 as u32)).into_drawing_area();
    let drawn = draw(&paper).and_then(|()| paper.present());
    drawn.map_err(|error| Error::bad_input(error.to_string()))?;
    drop(paper);
    // Strip plotters' `<svg>` tags, as `Picture::new` adds its own.
    let (_, body) = svg.split_once('\n').unwrap_or_default();
    Ok(Picture::new(
        size,
        TYPE,
        alt,
        body.trim_end().trim_end_matches("</svg>"),
    ))
}

/// A font of `size` pixels, centred vertically. The 1.24 cancels a division that plotters makes.
pub fn font(size: i32, align: HPos) -> TextStyle<'static> {
    let font = (FONT, f64::from(size) * 1.24).into_font();
    font.color(&BLACK).pos(Pos::new(align, VPos::Center))
}

/// Like `font`, but rotated to read from bottom to top.
pub fn upright(size: i32, align: HPos) -> TextStyle<'static> {
    font(size, align).transform(FontTransform::Rotate270)
}

#[derive(Clone)]
pub struct Axis {
    pub title: String,
    pub low: i64,
    pub high: i64,
    pub ticks: Vec<(i64, String)>,
    /// The whole name at each tick, where the ticks are states.
    pub names: Vec<String>,
}

impl Axis {
    /// A horizontal axis, with as many round-number ticks as fit side by side.
    pub fn across(title: &str, low: i64, high: i64) -> Self {
        let room = text_width(&grouped(low.abs().max(high.abs())), TYPE) + 24;
        Self::round(title, low, high, i64::from(700 / room).min(16))
    }

    pub fn upwards(title: &str, high: i64) -> Self {
        Self::round(title, 0, high.max(1), 7)
    }

    /// An axis with about `most` ticks, at multiples of 1, 2 or 5 times a power of ten.
    fn round(title: &str, low: i64, high: i64, most: i64) -> Self {
        let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|k| k * 10_i64.pow(power)));
        let step = steps
            .find(|step| (high - low) / step <= most)
            .unwrap_or(i64::MAX);
        let mut ticks = Vec::new();
        for tick in (low.div_euclid(step)..=high.div_euclid(step)).map(|k| k * step) {
            if tick >= low {
                let sign = if tick < 0 { "-" } else { "" };
                ticks.push((tick, format!("{sign}{}", grouped(tick.abs()))));
            }
        }
        Self {
            title: title.into(),
            low,
            high,
            ticks,
            names: Vec::new(),
        }
    }

    fn label(&self, value: f64) -> String {
        let tick = self.ticks.iter().find(|(tick, _)| *tick as f64 == value);
        tick.map(|(_, label)| label.clone()).unwrap_or_default()
    }

    fn label_width(&self) -> i32 {
        widest(self.ticks.iter().map(|(_, label)| label), TYPE)
    }

    /// The range with padding at both ends, as plotters misplaces points in a zero-width range.
    fn scale(&self, below: f64, above: f64) -> Scale {
        Scale {
            range: (self.low as f64 - below..self.high as f64 + above).into(),
            ticks: self.ticks.iter().map(|&(tick, _)| tick as f64).collect(),
        }
    }
}

/// A range of floats with ticks of our choosing.
#[derive(Clone)]
pub struct Scale {
    range: RangedCoordf64,
    ticks: Vec<f64>,
}

impl Ranged for Scale {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, pixels: (i32, i32)) -> i32 {
        self.range.map(value, pixels)
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        self.ticks.clone()
    }

    fn range(&self) -> Range<f64> {
        self.range.range()
    }
}

/// The mapping from a chart's values to pixels.
pub type Area = Cartesian2d<Scale, Scale>;

/// A chart with axes, which begin `top` pixels down. `draw` adds the marks.
pub fn with_axes(
    x: &Axis,
    y: &Axis,
    top: i32,
    alt: String,
    draw: impl FnOnce(&Paper, &Area) -> Drawn,
) -> Result<Picture> {
    let left = 56 + y.label_width().max(24);
    // Tick labels that do not fit side by side are rotated.
    let on_end = (x.label_width() + 4) * x.ticks.len() as i32 > WIDTH - left - 100;
    let right = if on_end {
        16
    } else {
        16 + x.label_width().min(120) / 2
    };
    let below = 50 + if on_end { x.label_width() } else { 20 };
    let picture = chart((WIDTH, top + HEIGHT + below), alt, |paper| {
        let x_pad = ((x.high - x.low) as f64 * 0.015).max(0.6);
        let y_scale = y.scale(0.06 * y.high as f64, 0.1 * y.high as f64);
        let mut plot = ChartBuilder::on(paper)
            .margin(4)
            .margin_top(top)
            .margin_right(right)
            .x_label_area_size(below - 4)
            .y_label_area_size(left - 4)
            .build_cartesian_2d(x.scale(x_pad, x_pad), y_scale)?;
        plot.configure_mesh()
            .disable_x_mesh()
            .light_line_style(TRANSPARENT)
            .label_style(font(TYPE, HPos::Center))
            .axis_desc_style(font(20, HPos::Center))
            .x_desc(&x.title)
            .y_desc(&y.title)
            .x_label_formatter(&|&at| if on_end { String::new() } else { x.label(at) })
            .y_label_formatter(&|&at| y.label(at))
            .draw()?;
        let area = plot.as_coord_spec();
        if on_end {
            // Draw rotated labels ourselves, as plotters would centre them on the axis.
            for (tick, label) in &x.ticks {
                let (across, _) = area.translate(&(*tick as f64, 0.0));
                paper.draw_text(
                    label,
                    &upright(TYPE, HPos::Right),
                    (across, top + HEIGHT + 10),
                )?;
            }
        }
        draw(paper, area)
    })?;
    let labels: Vec<String> = x.ticks.iter().map(|(_, label)| label.clone()).collect();
    Ok(picture.with_whole_names(&labels, &x.names))
}
