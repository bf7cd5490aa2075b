//! A graph laid out once and painted as often as needed: once for a drawing, once for each step.

use super::layout::{Curve, Edge, Layout};
use super::{Picture, escaped, text_width};
use crate::support::text::{counted, grouped, shortened};
use crate::{Error, query::named::Named, support::error::Result};
use petgraph::graph::NodeIndex;
use std::collections::{BTreeMap, BTreeSet};

/// The most states in a drawing. It may have eight times as many moves.
pub const MAX_DRAWN_STATES: usize = 150;

/// Refuses a picture that nobody could read.
pub(super) fn check_size(
    verb: &str,
    states: usize,
    moves: usize,
    most_states: usize,
) -> Result<()> {
    if states <= most_states && moves <= 8 * most_states {
        return Ok(());
    }
    Err(Error::limit(format!(
        "{} and {} are too many to {verb}: the limit is {most_states} and {}. Try a small \
         neighbourhood of a state (draw_around, or draw --around) or the bar chart of states per \
         remoteness (layers().chart(), or plot --layers)",
        counted(states, "state"),
        counted(moves, "move"),
        grouped(8 * most_states)
    )))
}

/// How an edge is drawn, faintest first. Each has its own weight or dashes as well as its colour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pen {
    Highlight,
    Faint,
    Farther,
    Level,
    Fatal,
    Plain,
    Closer,
    Skipped,
    Followed,
}

impl Pen {
    fn colour_width_dashes(self) -> (&'static str, f64, &'static str) {
        match self {
            Self::Highlight => ("#bfe0ff", 16.0, "none"),
            Self::Faint => ("#a9b1bb", 1.2, "none"),
            Self::Farther => ("#e58f89", 1.2, "none"),
            Self::Level => ("#d19a00", 2.0, "7 4"),
            Self::Fatal => ("#5b2a86", 2.4, "2 4"),
            Self::Plain => ("#59636e", 1.6, "none"),
            Self::Closer => ("#00704a", 4.0, "none"),
            Self::Skipped => ("#1b1f24", 2.4, "6 4"),
            Self::Followed => ("#0b5fd0", 5.0, "none"),
        }
    }
}

/// How a node is filled, outlined and lettered.
#[derive(Clone, Copy)]
pub(super) enum Look {
    Hidden,
    Plain,
    Unreached,
    Marked,
    InHand,
}

impl Look {
    fn fill_outline_ink(self) -> Option<[&'static str; 3]> {
        match self {
            Self::Hidden => None,
            Self::Plain => Some(["#fff", "#1b1f24", "#1b1f24"]),
            Self::Unreached => Some(["#fff", "#aab1ba", "#68717c"]),
            Self::Marked => Some(["#bfe0ff", "#1b1f24", "#1b1f24"]),
            Self::InHand => Some(["#0b5fd0", "#1b1f24", "#fff"]),
        }
    }
}

/// One way to paint a scene.
pub(super) struct Paint {
    pub alt: String,
    /// A look for each node.
    pub looks: Vec<Look>,
    /// Edges by their index in the scene. One may be drawn twice, or not at all.
    pub strokes: Vec<(Pen, usize)>,
    /// Whether arrows point from target to source.
    pub backwards: bool,
    /// Above each column, its remoteness; empty while that is unknown.
    pub headings: Vec<String>,
    pub legend: Vec<(Pen, &'static str)>,
}

pub(super) struct Scene {
    labels: Vec<String>,
    /// Whether each node is the start, and whether it is a goal.
    roles: Vec<(bool, bool)>,
    layout: Layout,
}

pub(super) const TYPE_SIZE: i32 = 22;

pub(super) fn label(graph: &dyn Named, node: NodeIndex) -> String {
    shortened(&graph.name(node), 40)
}

impl Scene {
    /// `columns` follows the order of `nodes`, and `edges` refer to places in it.
    pub fn new(graph: &dyn Named, nodes: &[NodeIndex], columns: &[usize], edges: &[Edge]) -> Self {
        let shape = graph.shape();
        let labels: Vec<_> = nodes.iter().map(|&node| label(graph, node)).collect();
        let roles: Vec<_> = nodes
            .iter()
            .map(|&n| (shape.start == Some(n), shape.is_goal(n)))
            .collect();
        let tagged: Vec<_> = roles.iter().map(|(start, goal)| start | goal).collect();
        let needs = |(label, &role): (&String, _)| {
            (text_width(label, TYPE_SIZE) + 10).max(text_width(tag(role), 17) - 6)
        };
        let width = labels.iter().zip(&roles).map(needs).fold(44, i32::max);
        Self {
            labels,
            roles,
            layout: Layout::new(columns, &tagged, edges, width + width % 2),
        }
    }

    pub fn paint(&self, paint: Paint) -> Picture {
        let (layout, mut svg) = (&self.layout, String::new());
        let top = if paint.headings.is_empty() { 10 } else { 66 };
        let bottom = top + layout.size.1 + 6;
        let (legend, legend_width) = legend(&paint.legend, bottom + 24);
        let size = (
            layout.size.0.max(legend_width).max(200),
            bottom + if legend.is_empty() { 4 } else { 46 },
        );
        let left = (size.0 - layout.size.0) / 2;

        svg += "<g text-anchor=\"middle\" fill=\"#1b1f24\">\n";
        if !paint.headings.is_empty() {
            svg += &text((size.0 / 2, 22), 18, "remoteness");
        }
        for (column, heading) in paint
            .headings
            .iter()
            .enumerate()
            .filter(|(_, h)| !h.is_empty())
        {
            let (x, width) = (left + layout.middles[column], layout.node_width + 48);
            let fill = if heading == "inf" {
                "#dfe3e8"
            } else {
                "#f4f6f8"
            };
            svg += &format!(
                "<rect x=\"{}\" y=\"31\" width=\"{width}\" height=\"{}\" rx=\"8\" fill=\"{fill}\"/>{}",
                x - width / 2,
                bottom - 31,
                text((x, 58), 24, heading)
            );
        }
        svg += &format!("<g transform=\"translate({left} {top})\">\n");
        svg += &self.edges(&paint);
        svg.extend(
            paint
                .looks
                .iter()
                .enumerate()
                .filter_map(|(node, &look)| self.node(node, look)),
        );
        svg += &format!("</g></g>\n{legend}");
        Picture::new(size, paint.alt, &svg)
    }

    fn edges(&self, paint: &Paint) -> String {
        // Merged edges share curves. Drawing each curve once keeps dashes clean and files small.
        let mut by_pen = BTreeMap::<Pen, (BTreeSet<Curve>, BTreeSet<Curve>)>::new();
        for &(pen, edge) in &paint.strokes {
            let (lines, heads) = by_pen.entry(pen).or_default();
            let mut route = self.layout.routes[edge].clone();
            if paint.backwards {
                route.reverse();
                route.iter_mut().for_each(|curve| curve.reverse());
            }
            heads.extend(route.pop());
            lines.extend(route);
        }
        by_pen
            .iter()
            .map(|(&pen, (lines, heads))| arrows(pen, "edge", lines, heads))
            .collect()
    }

    fn node(&self, node: usize, look: Look) -> Option<String> {
        let [fill, outline, ink] = look.fill_outline_ink()?;
        let (((x, y), height), width) = (self.layout.nodes[node], self.layout.node_width);
        let (role, top) = (self.roles[node], y - height / 2);
        let weight = if role == (false, false) { 1.6 } else { 4.0 };
        let mut svg = format!(
            "<rect class=\"node\" x=\"{}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"8\" \
             fill=\"{fill}\" stroke=\"{outline}\" stroke-width=\"{weight}\"/><g fill=\"{ink}\">{}</g>",
            x - width / 2,
            text((x, y + 8), TYPE_SIZE, &self.labels[node])
        );
        if role != (false, false) {
            svg += &format!(
                "<g font-weight=\"bold\">{}</g>",
                text((x, top - 8), 17, tag(role))
            );
        }
        Some(svg + "\n")
    }
}

fn tag(is_start_and_goal: (bool, bool)) -> &'static str {
    match is_start_and_goal {
        (true, true) => "start, goal",
        (true, false) => "start",
        (false, true) => "goal",
        (false, false) => "",
    }
}

fn text((x, y): (i32, i32), size: i32, words: &str) -> String {
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\">{}</text>",
        escaped(words)
    )
}

/// Lines in one pen, and arrowheads along the level runs in `heads`.
fn arrows(pen: Pen, class: &str, lines: &BTreeSet<Curve>, heads: &BTreeSet<Curve>) -> String {
    let (colour, width, dashes) = pen.colour_width_dashes();
    let line = |&[a, b, c, d]: &Curve| match a.1 == d.1 {
        true => format!("M{} {}H{}", a.0, a.1, d.0),
        false => format!(
            "M{} {}C{} {} {} {} {} {}",
            a.0, a.1, b.0, b.1, c.0, c.1, d.0, d.1
        ),
    };
    let half = (3.2 + width * 0.8).min(8.0) as i32;
    let head = |&[(base, y), .., (tip, _)]: &Curve| {
        format!("M{tip} {y}L{base} {}v{}z", y - half, 2 * half)
    };
    format!(
        "<path class=\"{class}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" \
         stroke-dasharray=\"{dashes}\" d=\"{}\"/><path fill=\"{colour}\" d=\"{}\"/>\n",
        lines.iter().map(line).collect::<String>(),
        heads.iter().map(head).collect::<String>()
    )
}

/// The legend along the line `y`, and how wide it is.
fn legend(entries: &[(Pen, &str)], y: i32) -> (String, i32) {
    let (mut svg, mut x) = (String::new(), 28);
    for &(pen, meaning) in entries {
        let run = |from, to| BTreeSet::from([[(from, y), (from, y), (to, y), (to, y)]]);
        svg += &arrows(pen, "sample", &run(x, x + 30), &run(x + 30, x + 42));
        svg += &text((x + 50, y + 7), 19, meaning);
        x += 66 + text_width(meaning, 19);
    }
    (svg, x)
}
