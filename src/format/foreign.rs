//! Formats that are not read, but could pass for an edge list and give a wrong graph.

use super::layout::rows;
use crate::support::error::{Error, Result};
use crate::support::text::shortened;
use serde::de::IgnoredAny;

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
    let opens_block = start
        .split('{')
        .skip(1)
        .any(|rest| !rest.starts_with(['\'', '}']));
    let opens_list = start
        .lines()
        .any(|line| line.ends_with('[') || line.starts_with("graph [ "));
    let first_entry = start
        .strip_prefix('{')
        .and_then(|rest| rest.split_once(": ["));
    Some(match first_word {
        "" if start.starts_with('[') && serde_json::from_str::<IgnoredAny>(text).is_ok() => {
            "a JSON list"
        }
        "" if first_entry.is_some_and(|(key, _)| !key.contains(['"', '}'])) => {
            "a printed dictionary"
        }
        "%%matrixmarket" => "Matrix Market",
        "*vertices" | "*network" => "Pajek",
        "digraph" | "graph" | "strict" if opens_block => "DOT",
        "graph" | "creator" if opens_list => "GML",
        "<?xml" | "<!doctype" | "<!--" | "<graphml" | "<graphml>" | "<gexf" => {
            "GraphML or other XML"
        }
        _ => return None,
    })
}

/// Such as `p sp 10 26`.
fn is_dimacs_problem(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().take(5).collect();
    let ["p", kind, nodes, edges] = words[..] else {
        return false;
    };
    kind.parse::<f64>().is_err() && nodes.parse::<u64>().is_ok() && edges.parse::<u64>().is_ok()
}
