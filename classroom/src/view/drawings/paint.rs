//! A scene as SVG. Whatever may change in a step-through is a *part*, with a key of its own.

use super::geometry::{End, HEAD, LABEL_TYPE, Rectangle, Route};
use super::scene::{Detail, Scene, TAG_HEIGHT, VALUE_HEIGHT};
use crate::support::text::escaped;
use crate::view::lettering::{Point, text, text_width};
use crate::view::palette::{BAND, INF, WALL, drawing_style};
use crate::view::picture::Picture;
use homefun::Remoteness;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;

/// No text in a drawing is smaller.
pub const SMALL_TYPE: i32 = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "String")]
pub enum Part {
    /// The class of a node, from the palette.
    Node(usize),
    /// The text of a node's value.
    Value(usize),
    /// The classes of an arrow: its look, and `on` or `back` for the end that has the head.
    Arrow(usize),
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Node(node) => write!(f, "n{node}"),
            Self::Value(node) => write!(f, "v{node}"),
            Self::Arrow(arrow) => write!(f, "a{arrow}"),
        }
    }
}

impl From<Part> for String {
    fn from(part: Part) -> Self {
        part.to_string()
    }
}

/// Each part's CSS class or text at one step. A part that is left out has none.
#[derive(Clone, Default)]
pub struct Frame(pub BTreeMap<Part, String>);

impl Frame {
    pub fn set(&mut self, part: Part, look: impl ToString) {
        self.0.insert(part, look.to_string());
    }

    pub fn get(&self, part: Part) -> &str {
        self.0.get(&part).map_or("", String::as_str)
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Extras {
    pub alt: String,
    /// Broad lines drawn beneath arrows to mark a path, each as (CSS class, arrow index).
    pub highlights: Vec<(&'static str, usize)>,
    /// Legend entries, as (an arrow's CSS class, its meaning). An empty class gives text alone.
    pub legend: Vec<(String, String)>,
}

impl Extras {
    pub fn explain(&mut self, class: impl ToString, meaning: impl ToString) {
        self.legend.push((class.to_string(), meaning.to_string()));
    }

    pub fn explain_two_way(&mut self, scene: &Scene, class: &str) {
        if scene.arrows.iter().any(|arrow| arrow.is_two_way) {
            self.explain(class, "both ways");
        }
    }
}

/// Makes a picture of the SVG `body`, with the palette's style sheet for its classes.
pub fn styled(size: Point, alt: String, body: &str) -> Picture {
    let body = format!(
        "<style>{}</style>\n<g class=\"hf\">\n{body}</g>\n",
        drawing_style()
    );
    Picture::new(size, SMALL_TYPE, alt, &body)
}

pub fn paint(scene: &Scene, frame: &Frame, extras: &Extras) -> Picture {
    let layout = &scene.layout;
    let top = if scene.headings.is_empty() { 8 } else { 62 };
    let bottom = top + layout.size.1 + 6;
    let in_one_row: i32 = extras
        .legend
        .iter()
        .map(|entry| entry_width(entry) + 14)
        .sum();
    let widest_entry = extras.legend.iter().map(entry_width).max().unwrap_or(0);
    let legend_width = in_one_row.min(800).max(widest_entry) + 32;
    let width = layout.size.0.max(legend_width).max(260);
    let (legend, height) = legend(&extras.legend, width, bottom);
    let left = (width - layout.size.0) / 2;

    let class = match scene.detail {
        Detail::Dots if scene.arrows.len() > 1000 => "nameless dots dense",
        Detail::Dots => "nameless dots",
        Detail::Values => "nameless",
        _ => "",
    };
    // The graph without its legend. The player crops to this, and shows the legend separately.
    let graph_box = format!("{left} 0 {} {bottom}", layout.size.0);
    let mut svg = format!(
        "<g class=\"{class}\" data-box=\"{graph_box}\" transform=\"translate({left} {top})\">\n"
    );
    svg += &ground(scene);
    for &(class, arrow) in &extras.highlights {
        let line = &layout.routes[arrow].line;
        svg += &format!("<g class=\"{class}\"><path class=\"stroke\" d=\"{line}\"/></g>\n");
    }
    svg += &arrows(scene, frame);
    for node in 0..scene.nodes.len() {
        svg += &node_svg(scene, frame, node);
    }
    svg += &tags_above_dots(scene);
    svg += "</g>\n";
    let faces = scene
        .faces
        .iter()
        .filter(|_| scene.detail <= Detail::ShortNames);
    let (labels, names): (Vec<_>, Vec<_>) = faces
        .map(|face| (face.label.clone(), face.name.clone()))
        .unzip();
    let mut picture = styled((width, height), extras.alt.clone(), &(svg + &legend));
    picture.begins_at_the_right = !scene.headings.is_empty();
    picture.with_whole_names(&labels, &names)
}

/// What lies beneath the graph: a band for each remoteness, or a maze's walls.
fn ground(scene: &Scene) -> String {
    let (layout, mut svg) = (&scene.layout, String::new());
    if !scene.headings.is_empty() {
        svg += &text((layout.size.0 / 2, -40), SMALL_TYPE, "remoteness");
    }
    for (heading, column) in scene.headings.iter().zip(&layout.columns) {
        let ((x, y), (width, height)) = (column.middle, column.size);
        let fill = if *heading == Remoteness::Infinite {
            INF
        } else {
            BAND
        };
        let band = Rectangle {
            middle: (x, y - 13),
            size: (width + 2 * HEAD, height + 36),
        };
        svg += &band.svg(&format!("fill=\"{fill}\""));
        svg += &text((x, -6), 24, &heading.to_string());
    }
    if scene.is_maze {
        let (width, height) = layout.size;
        let walls = Rectangle {
            middle: (width / 2, height / 2),
            size: (width - 8, height - 8),
        };
        svg += &walls.svg(&format!("fill=\"{WALL}\""));
        let mut passages = String::new();
        for arrow in &scene.arrows {
            let (from, to) = (
                layout.nodes[arrow.from].middle,
                layout.nodes[arrow.to].middle,
            );
            passages += &format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
        }
        let passage = layout.nodes[0].size.0 + 6;
        svg += &format!(
            "<path stroke=\"#fff\" stroke-width=\"{passage}\" stroke-linecap=\"square\" d=\"{passages}\"/>"
        );
    }
    svg + "\n"
}

fn arrows(scene: &Scene, frame: &Frame) -> String {
    let class = |arrow: usize| frame.get(Part::Arrow(arrow));
    // Draw `closer` and `found` arrows last, so that they lie on top.
    let mut order: Vec<usize> = (0..scene.arrows.len()).collect();
    order.sort_by_key(|&arrow| {
        class(arrow).starts_with("closer") || class(arrow).starts_with("found")
    });
    let (mut lines, mut labels) = (String::new(), String::new());
    for arrow in order {
        let (part, route) = (Part::Arrow(arrow), &scene.layout.routes[arrow]);
        let drawn = arrow_svg(route, "edge");
        lines += &format!(
            "<g data-look=\"{part}\" class=\"{}\">{drawn}</g>\n",
            class(arrow)
        );
        let (label, (x, y)) = (escaped(&scene.arrows[arrow].label), route.label_at);
        if !label.is_empty() && scene.detail != Detail::Dots {
            labels += &format!(
                "<text class=\"price\" x=\"{x}\" y=\"{}\">{label}</text>",
                y + 7
            );
        }
    }
    format!("<g>{lines}</g><g font-size=\"{LABEL_TYPE}\">{labels}</g>\n")
}

/// A line and its two heads, which CSS shows or hides. `class` is "edge" in a graph, else "stroke".
fn arrow_svg(route: &Route, class: &str) -> String {
    let head = |class: &str, End { tip, base }: End| {
        let (dx, dy) = ((base.1 - tip.1) * 5 / HEAD, (tip.0 - base.0) * 5 / HEAD);
        let (left, right) = ((base.0 + dx, base.1 + dy), (base.0 - dx, base.1 - dy));
        let corners = [tip, left, right].map(|(x, y)| format!("{x} {y}"));
        format!(
            "<path class=\"head {class}\" d=\"M{}z\"/>",
            corners.join(" ")
        )
    };
    let heads = head("to", route.target) + &head("from", route.source);
    format!("<path class=\"{class}\" d=\"{}\"/>{heads}", route.line)
}

/// A straight line to the right. It has a head if its class is `on`.
pub fn level_arrow(class: &str, (x, y): Point, length: i32) -> String {
    let end = End {
        tip: (x + length, y),
        base: (x + length - HEAD, y),
    };
    let route = Route {
        line: format!("M{x} {y}h{length}"),
        source: end,
        target: end,
        label_at: (x, y),
    };
    format!("<g class=\"{class}\">{}</g>", arrow_svg(&route, "stroke"))
}

/// A node as SVG. From the top: its `start` or `goal` tag, its board or name, and its value.
fn node_svg(scene: &Scene, frame: &Frame, node: usize) -> String {
    let (outline, face, tag) = (
        scene.layout.nodes[node],
        &scene.faces[node],
        scene.tags[node],
    );
    let ((x, y), (width, height)) = (outline.middle, outline.size);
    let (mut top, mut bottom) = (y - height / 2, y + height / 2);
    let weight = if tag.is_empty() { 1.6 } else { 4.0 };
    let mut svg = format!("<title>{}</title>", escaped(&face.name));
    svg += &outline.svg(&format!("class=\"node\" stroke-width=\"{weight}\""));
    if scene.detail == Detail::Dots {
        return part_svg(frame, node, &svg);
    }
    if !tag.is_empty() {
        top += TAG_HEIGHT;
        svg += &text((x, top), SMALL_TYPE, tag);
    }
    if scene.detail == Detail::Values {
        svg += &value_svg(frame, node, (x, (top + bottom) / 2 + 8));
        return part_svg(frame, node, &svg);
    }
    if scene.has_values {
        let strip = Rectangle {
            middle: (x, bottom - VALUE_HEIGHT / 2),
            size: (width, VALUE_HEIGHT),
        };
        svg += &strip.svg("opacity=\".09\"");
        svg += &value_svg(frame, node, (x, bottom - 5));
        bottom -= VALUE_HEIGHT;
    }
    svg += &face.centred_at((x, (top + bottom) / 2));
    part_svg(frame, node, &svg)
}

/// Writes `start` and `goal` above nodes that are drawn as dots. Of several goals, only the first.
fn tags_above_dots(scene: &Scene) -> String {
    let mut tagged = BTreeMap::new();
    for (tag, dot) in scene.tags.iter().zip(&scene.layout.nodes) {
        if scene.detail == Detail::Dots && !tag.is_empty() {
            tagged.entry(tag).or_insert(dot.middle);
        }
    }
    let words = tagged
        .iter()
        .map(|(tag, &(x, y))| text((x, y - 14), 24, tag));
    format!("<g class=\"tags\">{}</g>", String::from_iter(words))
}

pub fn part_svg(frame: &Frame, node: usize, inside: &str) -> String {
    let part = Part::Node(node);
    format!(
        "<g data-look=\"{part}\" class=\"{}\" fill=\"currentColor\">{inside}</g>\n",
        frame.get(part)
    )
}

fn value_svg(frame: &Frame, node: usize, (x, y): Point) -> String {
    let part = Part::Value(node);
    let style = "font-size=\"22\" font-weight=\"bold\"";
    format!(
        "<text data-text=\"{part}\" x=\"{x}\" y=\"{y}\" {style}>{}</text>",
        frame.get(part)
    )
}

fn entry_width((class, meaning): &(String, String)) -> i32 {
    let sample = if class.is_empty() { 0 } else { 50 };
    sample + text_width(meaning, SMALL_TYPE)
}

/// The legend's SVG, in as many rows as it needs below `top`, and the y of its bottom edge.
fn legend(entries: &[(String, String)], width: i32, top: i32) -> (String, i32) {
    let mut svg = String::from("<g class=\"legend\" text-anchor=\"start\">");
    let (mut x, mut y) = (width, top - 12);
    for entry in entries {
        if x + entry_width(entry) > width - 16 {
            (x, y) = (16, y + 30);
        }
        let (class, meaning) = entry;
        let (sample, indent) = match class.as_str() {
            "" => (String::new(), 0),
            class => (level_arrow(class, (2, 0), 40), 50),
        };
        let meaning = text((indent, 7), SMALL_TYPE, meaning);
        svg += &format!("<g transform=\"translate({x} {y})\">{sample}{meaning}</g>");
        x += entry_width(entry) + 14;
    }
    (svg + "</g>\n", y + 20)
}
