//! The formats that are named in an error, and not read.

use super::decode::{HEAD, Row, lines};
use homefun::{Error, Result};

/// How the files begin that could pass for an edge list.
const LOOK_ALIKES: [(&str, &[&str]); 3] = [
    ("Matrix Market", &["%%matrixmarket", "%matrixmarket"]),
    ("Pajek", &["*vertices", "*network"]),
    (
        "GraphML or other XML",
        &["<?xml", "<!doctype", "<graphml", "<gexf"],
    ),
];
/// These are looked for only once no grammar fits, as a node may be called `graph`.
const OTHERS: [(&str, &[&str]); 3] = [
    (
        "Mermaid",
        &[
            "graph td",
            "graph tb",
            "graph bt",
            "graph lr",
            "graph rl",
            "flowchart",
            "statediagram",
        ],
    ),
    ("GML", &["creator \"", "graph [", "graph\n["]),
    (
        "DOT",
        &[
            "digraph", "graph g", "graph {", "graph{", "graph\n{", "strict ", "/*",
        ],
    ),
];

pub fn refuse_foreign(text: &str) -> Result<()> {
    let is_problem = |(_, line): Row| {
        line.starts_with("p ")
            && matches!(
                Vec::from_iter(line.split(' '))[..],
                [_, "sp" | "edge" | "max" | "min" | "col", _, _]
            )
    };
    let dimacs = lines(text).take(HEAD).any(is_problem).then_some("DIMACS");
    dimacs
        .or(begins_as(text, &LOOK_ALIKES))
        .map(not_read)
        .map_or(Ok(()), Err)
}

pub fn name_if_foreign(rows: &[Row]) -> Option<Error> {
    let text = Vec::from_iter(rows.iter().take(HEAD).map(|(_, line)| line.trim())).join("\n");
    let walls = text.matches(|c| "#.█*@$+-|_".contains(c)).count();
    let is_grid = 2 * walls > text.chars().filter(|c| !c.is_whitespace()).count()
        && !text.contains(['>', ',']);
    let grid = is_grid.then_some("a picture of a grid, such as a maze");
    let is_rule = |line: &str| {
        line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
    };
    let table = text.lines().any(is_rule).then_some("a Markdown table");
    begins_as(&text, &OTHERS).or(table).or(grid).map(not_read)
}

fn begins_as(text: &str, formats: &[(&'static str, &[&str])]) -> Option<&'static str> {
    let start = String::from_iter(text.trim_start().chars().take(20)).to_lowercase();
    let found = formats
        .iter()
        .find(|(_, starts)| starts.iter().any(|known| start.starts_with(known)));
    found.map(|&(name, _)| name)
}

fn not_read(format: &str) -> Error {
    let advice = "save it as an edge list, with `from to` and perhaps a cost on each line";
    Error::bad_input(format!("this is {format}, which is not read; {advice}"))
}
