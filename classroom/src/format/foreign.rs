//! Rejects unsupported formats that could pass for an edge list and give a wrong graph.

use super::decode::lines;
use super::layout::rows;
use crate::support::text::shortened;
use homefun::{Error, Result};

pub fn refuse_foreign(text: &str) -> Result<()> {
    let Some(format) = foreign_format(text) else {
        return Ok(());
    };
    Err(Error::bad_input(format!(
        "this is {format}, which is not read; save it as an edge list, with `from to` and perhaps \
         a cost on each line"
    )))
}

fn foreign_format(text: &str) -> Option<&'static str> {
    if is_grid(text) {
        return Some("a picture of a grid, such as a maze");
    }
    let mut start = String::new();
    let mut in_comment = false;
    for (_, line) in rows(text, &["#", "//", "% "]).take(1000) {
        if is_dimacs_problem(line) {
            return Some("DIMACS");
        }
        in_comment |= line.trim().starts_with("/*");
        if !in_comment && start.lines().count() < 4 {
            start += &(shortened(line.trim(), 300).to_lowercase() + "\n");
        }
        in_comment &= !line.contains("*/");
    }
    let first_word = start
        .split(|c: char| c.is_whitespace() || "{[".contains(c))
        .next()?;
    let second_word = start.split([' ', '\n', ';']).nth(1).unwrap_or_default();
    let is_assigned = start.split(['{', '[']).next()?.contains(['=', ':']);
    let opens_block = start
        .split('{')
        .skip(1)
        .any(|rest| !rest.starts_with(['\'', '}']));
    let opens_list = start
        .lines()
        .any(|line| line.ends_with('[') || line.starts_with("graph [ "));
    Some(match first_word {
        "%%matrixmarket" | "%matrixmarket" => "Matrix Market",
        "*vertices" | "*network" => "Pajek",
        "digraph" | "graph" | "strict" if opens_block && !is_assigned => "DOT",
        "graph" | "flowchart"
            if ["td", "tb", "bt", "lr", "rl"].contains(&second_word) && start.contains("--") =>
        {
            "Mermaid"
        }
        "statediagram" | "statediagram-v2" => "Mermaid",
        "graph" | "creator" if opens_list && !is_assigned => "GML",
        "<?xml" | "<!doctype" | "<!--" | "<graphml" | "<graphml>" | "<gexf" => {
            "GraphML or other XML"
        }
        _ => return None,
    })
}

/// Whether this is the problem line of a DIMACS file, such as `p sp 10 26`.
fn is_dimacs_problem(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().take(5).collect();
    let ["p", kind, nodes, edges] = words[..] else {
        return false;
    };
    kind.parse::<f64>().is_err() && nodes.parse::<u64>().is_ok() && edges.parse::<u64>().is_ok()
}

/// Whether the text is an ASCII maze: mostly wall and floor characters, with some on every line.
/// Rows of two equally wide boards, such as `..# .#.`, are edges instead.
fn is_grid(text: &str) -> bool {
    let filled = lines(text)
        .map(|(_, line)| line.trim())
        .filter(|line| !line.is_empty());
    let lines: Vec<&str> = filled.take(100).collect();
    let is_wall = |c: char| "#.█*@$+|_".contains(c) || (c == '-' && lines[0].contains("-+"));
    let is_move = |line: &&&str| {
        let widths = Vec::from_iter(line.split([' ', '\t', ',', ';']).map(str::len));
        widths[0] > 1 && widths[1..].contains(&widths[0])
    };
    let picture = lines.concat().replace(' ', "");
    lines.len() > 2
        && lines.iter().all(|line| line.contains(is_wall))
        && 3 * picture.matches(is_wall).count() > 2 * picture.chars().count()
        && 2 * lines.iter().filter(is_move).count() < lines.len()
}
