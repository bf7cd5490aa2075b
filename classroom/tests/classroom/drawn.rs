//! A picture, read back from its SVG.

use crate::common::Sample;
use homefun_classroom::Picture;
use roxmltree::{Document, Node};
use std::collections::{BTreeSet, HashMap};

pub type Point = (f64, f64);

pub fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

fn numbers(text: &str) -> Vec<f64> {
    let words = text.split(|c: char| c != '-' && !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

fn texts_under(parent: Node) -> Vec<String> {
    let texts = parent
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts
        .map(|node| node.text().unwrap_or_default().trim().to_owned())
        .collect()
}

pub fn texts(picture: &Picture) -> Vec<String> {
    texts_under(Document::parse(&picture.svg()).unwrap().root())
}

pub struct Drawing {
    pub size: Point,
    /// The top left and bottom right corner of each node.
    pub nodes: Vec<(Point, Point)>,
    /// What the nodes say, without repeats.
    pub faces: BTreeSet<Vec<String>>,
    /// Points along each line, towards its head if it has one.
    pub arrows: Vec<Vec<Point>>,
    is_headless: Vec<bool>,
}

/// Points about two pixels apart along SVG path data.
fn trace(data: &str) -> Vec<Point> {
    let (mut points, mut pen) = (Vec::new(), (0.0, 0.0));
    for (at, command) in data.match_indices(char::is_alphabetic) {
        let given = numbers(data[at + 1..].split(char::is_alphabetic).next().unwrap());
        let mut controls = vec![pen];
        match command {
            "H" => controls.push((given[0], pen.1)),
            "V" => controls.push((pen.0, given[0])),
            _ => controls.extend(given.chunks(2).map(|pair| (pair[0], pair[1]))),
        }
        pen = controls[controls.len() - 1];
        let length = (pen.0 - controls[0].0).hypot(pen.1 - controls[0].1);
        let count = if command == "M" {
            0
        } else {
            length as usize / 2 + 1
        };
        for t in (0..count).map(|step| step as f64 / count as f64) {
            let mut between = controls.clone();
            while between.len() > 1 {
                let blend = |pair: &[Point]| {
                    (
                        pair[0].0 + t * (pair[1].0 - pair[0].0),
                        pair[0].1 + t * (pair[1].1 - pair[0].1),
                    )
                };
                between = between.windows(2).map(blend).collect();
            }
            points.push(between[0]);
        }
    }
    points.push(pen);
    points
}

impl Drawing {
    pub fn of(picture: &Picture) -> Self {
        let svg = picture.svg();
        let document = Document::parse(&svg).unwrap();
        let shift = numbers(
            document
                .descendants()
                .find_map(|node| node.attribute("transform"))
                .unwrap(),
        );
        let shifted = |(x, y): Point| (x + shift[0], y + shift[1]);
        let root = document.root_element();
        let mut drawing = Self {
            size: (number(root, "width"), number(root, "height")),
            nodes: Vec::new(),
            faces: BTreeSet::new(),
            arrows: Vec::new(),
            is_headless: Vec::new(),
        };
        for part in document.descendants() {
            let child = |class| {
                part.children()
                    .find(|node| node.attribute("class") == Some(class))
            };
            match part.attribute("data-look").map(|key| &key[..1]) {
                Some("n") => {
                    let outline = child("node").unwrap();
                    let (x, y) = shifted((number(outline, "x"), number(outline, "y")));
                    drawing.nodes.push((
                        (x, y),
                        (x + number(outline, "width"), y + number(outline, "height")),
                    ));
                    drawing.faces.insert(texts_under(
                        part.children()
                            .find(|node| node.has_attribute("transform"))
                            .unwrap_or(part),
                    ));
                }
                Some(_) => {
                    let mut points = trace(child("edge").unwrap().attribute("d").unwrap());
                    let head = part.attribute("class").unwrap().split(' ').nth(1);
                    if head == Some("back") {
                        points.reverse();
                    }
                    drawing.is_headless.push(head.is_none());
                    drawing
                        .arrows
                        .push(points.into_iter().map(shifted).collect());
                }
                None => {}
            }
        }
        drawing
    }

    pub fn node_at(&self, (x, y): Point, margin: f64) -> Option<usize> {
        self.nodes.iter().position(|(low, high)| {
            low.0 - margin < x && x < high.0 + margin && low.1 - margin < y && y < high.1 + margin
        })
    }

    pub fn assert_tidy(&self, node_count: usize, moves: &BTreeSet<(usize, usize)>) {
        assert_eq!(self.nodes.len(), node_count);
        for (index, &(low, high)) in self.nodes.iter().enumerate() {
            let is_apart = |&(l, h): &(Point, Point)| {
                h.0 < low.0 || high.0 < l.0 || h.1 < low.1 || high.1 < l.1
            };
            assert!(self.nodes[..index].iter().all(is_apart), "nodes overlap");
        }
        let corners = self.nodes.iter().flat_map(|&(low, high)| [low, high]);
        for (x, y) in corners.chain(self.arrows.concat()) {
            assert!(
                0.0 < x && x < self.size.0 && 0.0 < y && y < self.size.1,
                "out of the frame"
            );
            assert_eq!(self.node_at((x, y), -1.0), None, "an arrow crosses a node");
        }
        let ends = |arrow: &Vec<Point>| {
            (
                self.node_at(arrow[0], 4.5).unwrap(),
                self.node_at(arrow[arrow.len() - 1], 4.5).unwrap(),
            )
        };
        let mut drawn = BTreeSet::new();
        for ((from, to), &is_headless) in self.arrows.iter().map(ends).zip(&self.is_headless) {
            assert!(drawn.insert((from, to)) && (!is_headless || drawn.insert((to, from))));
        }
        assert_eq!(drawn, *moves);
    }

    /// A line that ended under another's head would look one-way.
    pub fn assert_ends_stay_apart(&self) {
        let lines = Vec::from_iter(self.arrows.iter().zip(&self.is_headless));
        for (headed, _) in lines.iter().filter(|(_, is_headless)| !**is_headless) {
            let tip = headed[headed.len() - 1];
            for (line, _) in lines.iter().filter(|(_, is_headless)| **is_headless) {
                for (x, y) in [line[0], line[line.len() - 1]] {
                    assert!((x - tip.0).hypot(y - tip.1) > 5.0, "at {tip:?}");
                }
            }
        }
    }

    /// Only in layers may arrows that lead to one state merge.
    pub fn assert_lines_stay_apart(&self, may_merge: bool) {
        let end = |arrow: &Vec<Point>| self.node_at(arrow[arrow.len() - 1], 4.5);
        let (mut owners, mut shared) = (HashMap::new(), HashMap::new());
        for (index, arrow) in self.arrows.iter().enumerate() {
            let pixels: BTreeSet<_> = arrow
                .iter()
                .map(|(x, y)| ((x / 2.0) as i32, (y / 2.0) as i32))
                .collect();
            for pixel in pixels {
                if let Some(other) = owners
                    .insert(pixel, index)
                    .filter(|&other| !may_merge || end(&self.arrows[other]) != end(arrow))
                {
                    *shared.entry((other, index)).or_insert(0) += 1;
                }
            }
        }
        assert!(
            shared.values().all(|&count| count < 25),
            "arrows run on top of each other: {shared:?}"
        );
    }
}

pub fn assert_tidy(picture: &Picture, sample: &Sample) {
    let moves = sample.edges.iter().map(|&(from, to, _)| (from, to));
    Drawing::of(picture).assert_tidy(sample.nodes, &moves.collect());
}
