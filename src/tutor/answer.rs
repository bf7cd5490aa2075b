//! Reading tables as students' programs print them, with whatever else was printed around them.

use crate::Remoteness::{self, Finite, Infinite};
use crate::query::named::Named;
use crate::{format::lines, support::text::joined, support::text::parts};
use std::collections::{HashMap, HashSet};

pub(super) struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    /// `None` for a state that the puzzle does not have.
    pub node: Option<usize>,
    /// `None` for something that is no remoteness.
    pub value: Option<Remoteness>,
}

#[derive(Default)]
pub(super) struct Table<'a> {
    /// The lines of other text just above it.
    pub heading: Vec<&'a str>,
    pub rows: Vec<Row<'a>>,
}

fn remoteness(text: &str, state_count: usize) -> Option<Remoteness> {
    // The last three are ∞ after a Windows console has misread its UTF-8.
    const INFINITIES: [&str; 12] = [
        "inf",
        "infinity",
        "infinite",
        "∞",
        "none",
        "null",
        "nil",
        "unreachable",
        "undefined",
        "γê₧",
        "âˆž",
        "ôê×",
    ];
    let text = text.trim().trim_end_matches(',').to_lowercase();
    if INFINITIES.contains(&text.trim_start_matches('+')) {
        return Some(Infinite);
    }
    let number: f64 = text.replace('−', "-").parse().ok()?;
    let is_largest_integer = [15, 16, 31, 32, 53, 63, 64, 127, 128]
        .iter()
        .any(|&bits| number == 2_f64.powi(bits) - 1.0);
    // The largest floats, 3.4e38 and 1.8e308, are printed to any number of digits.
    let is_largest_float = (3.4e38..3.41e38).contains(&number) || number > 1.79e308;
    if number == -1.0 || is_largest_float || is_largest_integer && number >= state_count as f64 {
        return Some(Infinite);
    }
    (number >= 0.0 && number.fract() == 0.0 && number <= u32::MAX.into())
        .then_some(Finite(number as u32))
}

/// The tables in `text`. A new one begins where states begin to repeat.
pub(super) fn tables<'a>(text: &'a str, graph: &dyn Named) -> Vec<Table<'a>> {
    let loosely = |name: &str| joined(parts(name.trim().trim_matches(['"', '\''])), ",");
    let (state_count, nodes) = (
        graph.shape().arrows.as_ref().node_count(),
        graph.shape().arrows.as_ref().node_indices(),
    );
    let by_name: HashMap<_, _> = nodes
        .clone()
        .map(|node| (graph.name(node), node.index()))
        .collect();
    let by_parts: HashMap<_, _> = nodes
        .map(|node| (loosely(&graph.name(node)), node.index()))
        .collect();
    let has_letters = |name: &str| name.contains(char::is_alphabetic);
    let names_have_letters = by_name.keys().any(|name| has_letters(name));

    let (mut tables, mut heading, mut seen) = (Vec::<Table>::new(), Vec::new(), HashSet::new());
    for (line, text) in lines(text)
        .map(|(n, text)| (n, text.trim()))
        .filter(|(_, t)| !t.is_empty())
    {
        let row = text.rsplit_once(':').map(|(state, value)| {
            let node = by_name
                .get(state.trim())
                .or_else(|| by_parts.get(&loosely(state)))
                .copied();
            (
                Row {
                    line,
                    text,
                    node,
                    value: remoteness(value, state_count),
                },
                has_letters(state),
            )
        });
        // "N: 10" is a heading, but "11: 7" is a row for a state that should not be there.
        let row = row.filter(|(row, is_word)| {
            row.node.is_some() || row.value.is_some() && (names_have_letters || !is_word)
        });
        let Some((row, _)) = row else {
            heading.push(text);
            continue;
        };
        let repeats = row.node.is_some_and(|node| seen.contains(&node));
        let first = tables.last().and_then(|table| table.rows[0].node);
        let begins_again =
            repeats && (!heading.is_empty() || row.node == first && 2 * seen.len() > state_count);
        if tables.is_empty() || begins_again {
            tables.push(Table {
                heading: std::mem::take(&mut heading),
                rows: Vec::new(),
            });
            seen.clear();
        }
        heading.clear();
        seen.extend(row.node);
        if let Some(table) = tables.last_mut() {
            table.rows.push(row);
        }
    }
    // One stray line under a table is a repeated line, not a table of its own.
    tables.dedup_by(|next, table| {
        let is_stray = next.heading.is_empty() && 2 * next.rows.len() < table.rows.len();
        is_stray
            .then(|| table.rows.append(&mut next.rows))
            .is_some()
    });
    tables
}
