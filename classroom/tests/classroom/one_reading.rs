//! Random graphs, written in every notation as the manual allows. Each is read as the same graph
//! or refused, and there is no third outcome. `--nocapture` shows the counts.

use crate::notations::{Edges, edges};
use homefun_classroom::*;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use proptest::{collection::vec, sample::select};

const PLAIN: [[&str; 7]; 4] = [
    ["0", "1", "2", "3", "4", "5", "6"],
    ["A", "B", "C", "D", "E", "F", "G"],
    ["Ash", "Bay", "Cove", "Dale", "Elm", "Fir", "Glen"],
    ["v1", "v2", "v3", "v4", "v5", "v6", "v7"],
];
const AWKWARD: [[&str; 7]; 6] = [
    [
        "New York",
        "York",
        "São Paulo",
        "Aix-en-Provence",
        "Old Hall",
        "Rome",
        "Paris, Texas",
    ],
    [
        "Room 1", "Room 2", "Gate 3", "Hall", "Route 66", "Room 10", "Gate",
    ],
    [
        "(0, 0)", "(0, 1)", "(1, 0)", "(1, 1)", "(2, 0)", "(2, 1)", "(0, 2)",
    ],
    ["#1", "C#", "#tag", "a # b", "F#", "x", "%y"],
    [
        "O'Hare",
        "say \"hi\"",
        "5\" disk",
        "'tis",
        "a(b",
        "[x]",
        "Paris (Texas)",
    ],
    ["1", "2.5", "10", "-3", "007", "x", "1e3"],
];

#[derive(Clone, Debug)]
struct Sketch {
    names: Vec<&'static str>,
    /// The cost from each row's node to each column's, if there is an edge.
    costs: Vec<Vec<Option<f64>>>,
    has_costs: bool,
}

fn sketches(families: &'static [[&'static str; 7]]) -> impl Strategy<Value = Sketch> {
    let names = select(families).prop_flat_map(|names| Just(names.to_vec()).prop_shuffle());
    let cells = vec(vec((0..100_u8, 4..40_u8), 7), 7);
    let shapes = select(
        &[
            "sparse",
            "sparse",
            "dense",
            "symmetric",
            "complete",
            "one row",
        ][..],
    );
    let flags = (any::<bool>(), any::<bool>());
    let all = (names, 2..=7_usize, cells, shapes, flags);
    let all = all.prop_map(
        |(mut names, count, cells, shape, (has_costs, has_halves))| {
            names.truncate(count);
            if names.iter().all(|name| name.parse::<u8>().is_ok()) {
                names = PLAIN[0][..count].to_vec(); // A matrix without names has these.
            }
            let cost = |from: usize, to: usize| {
                let is_mirrored = ["symmetric", "complete"].contains(&shape) && from > to;
                let (chance, cost) = if is_mirrored {
                    cells[to][from]
                } else {
                    cells[from][to]
                };
                let is_there = match shape {
                    "complete" => true,
                    "one row" => from == 0 && chance < 70,
                    "dense" => chance < 70,
                    _ => chance < 35,
                };
                let cost = if has_halves {
                    f64::from(cost) / 2.0
                } else {
                    cost.into()
                };
                (from != to && is_there).then_some(cost)
            };
            let row = |from| Vec::from_iter((0..count).map(|to| cost(from, to)));
            Sketch {
                costs: (0..count).map(row).collect(),
                names,
                has_costs,
            }
        },
    );
    all.prop_filter("it needs an edge", |sketch| !sketch.edges().is_empty())
}

/// In quotes only if it holds one of `special`, or begins as a quote or a comment does.
fn quoted(name: &str, special: &str) -> String {
    let is_bracketed = name.starts_with('(') && name.ends_with(')');
    let holds = |c| (special.contains(c) && !is_bracketed) || (c == '[' && special == " ");
    match name.contains(holds) || name.contains(" # ") || name.starts_with(['"', '\'', '#', '%']) {
        true => format!("\"{}\"", name.replace('"', "\"\"")),
        false => name.into(),
    }
}

fn as_python(name: &str) -> String {
    match name.starts_with('(') || name.parse::<u8>().is_ok() {
        true => name.into(),
        false if name.contains(['\'', '"']) => format!("{name:?}"),
        false => format!("'{name}'"),
    }
}

impl Sketch {
    fn onward(&self, from: usize) -> impl Iterator<Item = (&str, f64)> {
        let cells = self.names.iter().zip(&self.costs[from]);
        cells.filter_map(|(&to, &cost)| Some((to, cost?)))
    }

    fn edges(&self) -> Edges {
        let mut edges = Vec::new();
        for (from, &name) in self.names.iter().enumerate() {
            let edge =
                |(to, cost): (&str, f64)| (name.into(), to.into(), self.has_costs.then_some(cost));
            edges.extend(self.onward(from).map(edge));
        }
        edges.sort_by(|a, b| a.partial_cmp(b).unwrap());
        edges
    }

    /// `target` is a pattern, in which T is the name and $ the cost.
    fn target(&self, target: &str, name: String, cost: f64) -> String {
        let pattern = if self.has_costs { target } else { "T" };
        pattern.replace('$', &cost.to_string()).replace('T', &name)
    }

    fn by_edge(&self, header: &str, link: &str, target: &str, special: &str) -> String {
        let line = |(from, to, cost): (String, String, Option<f64>)| {
            let to = self.target(target, quoted(&to, special), cost.unwrap_or(0.0));
            format!("{}{link}{to}\n", quoted(&from, special))
        };
        let titles = Vec::from_iter(header.split(',').take(2 + usize::from(self.has_costs)));
        titles.join(link) + "\n" + &String::from_iter(self.edges().into_iter().map(line))
    }

    /// `row` is a pattern, in which … is the list.
    fn lists(
        &self,
        row: &str,
        between: &str,
        target: &str,
        written: impl Fn(&str) -> String,
    ) -> Vec<String> {
        let line = |(from, name): (usize, &&str)| {
            let items = self
                .onward(from)
                .map(|(to, cost)| self.target(target, written(to), cost));
            written(name) + &row.replace('…', &Vec::from_iter(items).join(between))
        };
        self.names.iter().enumerate().map(line).collect()
    }

    /// The first of `gaps` is on the diagonal.
    fn matrix(&self, between: &str, gaps: [&str; 2], has_names: bool) -> String {
        let names = Vec::from_iter(self.names.iter().map(|name| quoted(name, between)));
        let mut lines =
            Vec::from_iter(has_names.then(|| format!("{between}{}", names.join(between))));
        for (from, costs) in self.costs.iter().enumerate() {
            let cells = costs.iter().enumerate().map(|(to, cost)| match cost {
                Some(cost) if self.has_costs => cost.to_string(),
                Some(_) => "1".into(),
                None => gaps[usize::from(from != to)].into(),
            });
            let label = has_names.then(|| names[from].clone());
            lines.push(Vec::from_iter(label.into_iter().chain(cells)).join(between));
        }
        lines.join("\n")
    }

    fn in_every_notation(&self) -> Vec<String> {
        let pairs = self.lists(": […]", ", ", "(T, $)", as_python);
        let maps = self.lists(": {…}", ", ", "T: $", as_python);
        let mut texts = vec![
            self.by_edge("", " ", "T $", " "),
            self.by_edge("", ",", "T,$", ",\""),
            self.by_edge("", "\t", "T\t$", "\""),
            self.by_edge("from,to,km", ";", "T;$", "\""),
            self.by_edge("Source,Target,Weight", ",", "T,$", ",\""),
            self.by_edge("", " ", "T {'weight': $}", " "),
            self.by_edge("", " -> ", "T $", " "),
            self.by_edge("", "-->", "T: $", " "),
            self.lists(" -> …", ", ", "T $", |name| quoted(name, ","))
                .join("\n"),
            self.lists(": …", " ", "T($)", |name| quoted(name, " "))
                .join("\n"),
            self.lists(" → …", ", ", "T ($)", |name| quoted(name, ","))
                .join("\n"),
            pairs.join("\n"),
            format!("{{{}}}", pairs.join(", ")),
            format!("graph = {{\n    {},\n}}\n", maps.join(",\n    ")),
            self.matrix(",", ["0", "inf"], true),
            self.matrix(" ", ["0", "0"], true),
            self.matrix("\t", ["", ""], true),
            self.matrix(";", ["-", "-"], true),
        ];
        // Up to three rows of numbers may be edges, and the manual says to name their format.
        if self.names == PLAIN[0][..self.names.len()] && self.names.len() > 3 {
            texts.extend([["inf", "inf"], ["0", "0"]].map(|gaps| self.matrix(" ", gaps, false)));
        }
        texts
    }
}

/// How many files were read, and how many refused.
fn tally(families: &'static [[&'static str; 7]]) -> (usize, usize) {
    let (mut runner, sketches) = (TestRunner::deterministic(), sketches(families));
    let (mut read, mut refused, mut misread) = (0, 0, Vec::new());
    for _ in 0..400 {
        let sketch = sketches.new_tree(&mut runner).unwrap().current();
        for text in sketch.in_every_notation() {
            let Ok(graph) = GraphReader::new()
                .open(&text)
                .map(|reading| reading.graph())
            else {
                refused += 1;
                continue;
            };
            read += 1;
            let are_nodes_right = graph
                .states()
                .iter()
                .all(|name| sketch.names.contains(&&**name));
            if edges(&graph) != sketch.edges() || !are_nodes_right {
                misread.push(format!("{text:?} gave {:?}", edges(&graph)));
            }
        }
    }
    misread.sort_by_key(String::len);
    assert!(
        misread.is_empty(),
        "{} misread:\n{}",
        misread.len(),
        misread[..misread.len().min(25)].join("\n")
    );
    println!("{read} read, {refused} refused");
    (read, refused)
}

#[test]
fn with_plain_names_at_least_98_in_100_are_read() {
    let (read, refused) = tally(&PLAIN);
    assert!(read >= 49 * refused);
}

#[test]
fn with_awkward_names_none_is_misread_and_most_are_read() {
    let (read, refused) = tally(&AWKWARD);
    assert!(read >= 4 * refused);
}
