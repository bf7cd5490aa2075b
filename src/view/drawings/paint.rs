//! A scene as SVG. Whatever may change in a step-through is a *part*, with a key of its own.

use super::geometry::{End, HEAD, Rectangle, Route};
use super::routes::LABEL_TYPE;
use super::scene::{Scene, VALUE_HEIGHT};
use crate::remoteness::Remoteness;
use crate::support::text::escaped;
use crate::view::lettering::{Point, text, text_width};
use crate::view::palette::{BAND, INF, INK, drawing_style};
use crate::view::picture::Picture;
use std::collections::BTreeMap;
use std::fmt;

/// No text in a drawing is smaller.
pub const SMALL_TYPE: i32 = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The class of a node, from the palette.
    Node(usize),
    /// The text of a node's value.
    Value(usize),
    /// The class of an arrow.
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

/// How every part looks at one moment. One that is left out is plain.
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

#[derive(Clone, Default)]
pub struct Extras {
    pub alt: String,
    /// Whether arrows point against the moves.
    pub turned_round: bool,
    /// Broad lines beneath arrows: the class, and the arrow.
    pub highlights: Vec<(&'static str, usize)>,
    /// The class of an arrow and what it means, or no class and a remark.
    pub legend: Vec<(String, String)>,
}

impl Extras {
    pub fn explain(&mut self, class: impl ToString, meaning: impl ToString) {
        self.legend.push((class.to_string(), meaning.to_string()));
    }
}

/// Frames `body`, whose classes are the palette's.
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
    let widest_entry = extras.legend.iter().map(entry_width).max().unwrap_or(0);
    let width = layout.size.0.max(widest_entry + 32).max(260);
    let (legend, height) = legend(&extras.legend, width, bottom);
    let left = (width - layout.size.0) / 2;

    let mut svg = format!("<g transform=\"translate({left} {top})\">\n");
    svg += &ground(scene);
    for &(class, arrow) in &extras.highlights {
        let route = &layout.routes[arrow];
        let line = format!("{}{}{}", stub(route.source), route.line, stub(route.target));
        svg += &format!("<g class=\"{class}\"><path class=\"edge\" d=\"{line}\"/></g>\n");
    }
    svg += &arrows(scene, frame, scene.is_backwards != extras.turned_round);
    for node in 0..scene.nodes.len() {
        svg += &node_svg(scene, frame, node);
    }
    svg += "</g>\n";
    styled((width, height), extras.alt.clone(), &(svg + &legend))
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
        svg += &walls.svg("fill=\"#3b424a\"");
        let mut passages = String::new();
        for arrow in &scene.arrows {
            let (from, to) = (
                layout.nodes[arrow.from].middle,
                layout.nodes[arrow.to].middle,
            );
            passages += &format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
        }
        svg += &format!(
            "<path stroke=\"#fff\" stroke-width=\"68\" stroke-linecap=\"square\" d=\"{passages}\"/>"
        );
    }
    svg + "\n"
}

fn arrows(scene: &Scene, frame: &Frame, backwards: bool) -> String {
    let class = |arrow: usize| frame.get(Part::Arrow(arrow));
    // The lines that matter most lie on top.
    let mut order: Vec<usize> = (0..scene.arrows.len()).collect();
    order.sort_by_key(|&arrow| matches!(class(arrow), "closer" | "found"));
    let (mut lines, mut labels) = (String::new(), String::new());
    for arrow in order {
        let (part, route) = (Part::Arrow(arrow), &scene.layout.routes[arrow]);
        let drawn = arrow_svg(route, backwards);
        lines += &format!(
            "<g data-look=\"{part}\" class=\"{}\">{drawn}</g>\n",
            class(arrow)
        );
        let (label, (x, y)) = (escaped(&scene.arrows[arrow].label), route.label_at);
        if !label.is_empty() {
            labels += &format!(
                "<text class=\"price\" x=\"{x}\" y=\"{}\">{label}</text>",
                y + 7
            );
        }
    }
    format!("<g>{lines}</g><g font-size=\"{LABEL_TYPE}\">{labels}</g>\n")
}

fn stub(End { on_node, on_line }: End) -> String {
    format!("M{} {}L{} {}", on_node.0, on_node.1, on_line.0, on_line.1)
}

fn arrow_svg(route: &Route, backwards: bool) -> String {
    let (tail, head) = if backwards {
        (route.target, route.source)
    } else {
        (route.source, route.target)
    };
    let ((tip_x, tip_y), (x, y)) = (head.on_node, head.on_line);
    let (dx, dy) = ((y - tip_y) * 5 / HEAD, (tip_x - x) * 5 / HEAD);
    format!(
        "<path class=\"edge\" d=\"{}{}\"/><path class=\"head\" d=\"M{tip_x} {tip_y}L{} {} {} {}z\"/>",
        stub(tail),
        route.line,
        x + dx,
        y + dy,
        x - dx,
        y - dy
    )
}

/// A straight arrow to the right.
pub fn level_arrow(class: &str, (x, y): Point, length: i32) -> String {
    let route = Route {
        line: format!("M{x} {y}H{}", x + length - HEAD),
        source: End {
            on_node: (x, y),
            on_line: (x, y),
        },
        target: End {
            on_node: (x + length, y),
            on_line: (x + length - HEAD, y),
        },
        label_at: (x, y),
    };
    format!("<g class=\"{class}\">{}</g>", arrow_svg(&route, false))
}

fn node_svg(scene: &Scene, frame: &Frame, node: usize) -> String {
    let (outline, face, tag) = (
        scene.layout.nodes[node],
        &scene.faces[node],
        scene.tags[node],
    );
    let ((x, y), (width, height)) = (outline.middle, outline.size);
    let (top, bottom) = (y - height / 2, y + height / 2);
    let weight = if tag.is_empty() { 1.6 } else { 4.0 };
    let mut svg = format!("<title>{}</title>", escaped(&face.name));
    svg += &outline.svg(&format!("class=\"node\" stroke-width=\"{weight}\""));
    if scene.is_maze {
        // Its place says which square it is, so it holds only its value.
        let first_word = tag.split(',').next().unwrap_or_default();
        svg += &text((x, top + 20), SMALL_TYPE, first_word);
        svg += &value_svg(
            frame,
            node,
            (x, if tag.is_empty() { y + 9 } else { bottom - 10 }),
        );
    } else {
        let mut face_y = y;
        if scene.has_values {
            let strip = Rectangle {
                middle: (x, bottom - VALUE_HEIGHT / 2),
                size: (width, VALUE_HEIGHT),
            };
            svg += &strip.svg("opacity=\".09\"");
            svg += &value_svg(frame, node, (x, bottom - 5));
            face_y -= VALUE_HEIGHT / 2;
        }
        svg += &face.centred_at((x, face_y));
        if !tag.is_empty() {
            svg += &format!(
                "<g fill=\"{INK}\">{}</g>",
                text((x, top - 9), SMALL_TYPE, tag)
            );
        }
    }
    part_svg(frame, node, &svg)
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

/// The legend in as many rows as it needs below `top`, and where it ends.
fn legend(entries: &[(String, String)], width: i32, top: i32) -> (String, i32) {
    let mut svg = String::from("<g class=\"legend\" text-anchor=\"start\">");
    let (mut x, mut y) = (width, top - 12);
    for entry in entries {
        if x + entry_width(entry) > width - 16 {
            (x, y) = (16, y + 30);
        }
        let (class, meaning) = entry;
        let mut indent = 0;
        if !class.is_empty() {
            svg += &level_arrow(class, (x, y), 42);
            indent = 50;
        }
        svg += &text((x + indent, y + 7), SMALL_TYPE, meaning);
        x += entry_width(entry) + 14;
    }
    (svg + "</g>\n", y + 20)
}
