//! A second look at a graph that was read without error, for signs that it is not what was meant.

use crate::support::text::shortened;
use crate::{Error, StateGraph, support::error::Result};
use petgraph::graph::NodeIndex;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// More notes of one kind would only bury the others.
const MOST_NOTES: usize = 5;

pub(super) fn is_a_separator(c: char) -> bool {
    c.is_whitespace() || ",;|".contains(c)
}

/// `lone_names` stood alone on their lines, where they could have been titles or edges.
pub(super) fn review(
    graph: &StateGraph<String>,
    lone_names: &[(usize, NodeIndex)],
    notes: &mut Vec<String>,
) -> Result<()> {
    let name = |node: NodeIndex| &graph.states.values[node.index()];
    let unlinked = lone_names.iter().filter(|(_, node)| {
        graph
            .shape
            .arrows
            .neighbors_undirected(*node)
            .next()
            .is_none()
    });
    for (count, &(line, node)) in unlinked.enumerate() {
        let (whole, shown) = (name(node), shortened(name(node), 60));
        if whole
            .split(is_a_separator)
            .any(|word| word != whole && graph.states.values.index_of(word).is_some())
        {
            return Err(Error::bad_input(format!(
                "line {line}: is '{shown}' one name or an edge? Quote it, or separate it as the other lines are"
            )));
        }
        notes.extend(
            (count < MOST_NOTES).then(|| format!("line {line}: took '{shown}' as one name")),
        );
    }

    // `Rome`, `rome` and `Rome.` are three nodes, and so are the two ways to encode an accent.
    let mut first_of = HashMap::new();
    let lookalikes = graph.states.values.iter().filter_map(|name| {
        let plain = name
            .nfkc()
            .collect::<String>()
            .trim_end_matches('.')
            .to_lowercase();
        let other = (plain != *name).then(|| {
            graph
                .states
                .values
                .index_of(&plain)
                .map(|at| &graph.states.values[at])
                .or(first_of.insert(plain, name))
        })??;
        Some(format!(
            "'{}' and '{}' look alike, but are two nodes",
            shortened(other, 60),
            shortened(name, 60)
        ))
    });
    notes.extend(lookalikes.take(MOST_NOTES));
    Ok(())
}
