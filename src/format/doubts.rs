//! A second look at a graph that was read without error, for signs that it is not what was meant.

use super::decode::lines;
use super::edge_list::{LoneName, could_separate};
use super::fields::{Separator, is_number, texts};
use super::layout::{Layout, RowShape};
use crate::store::builder::Builder;
use crate::support::error::{Error, Result};
use crate::support::text::shortened;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// More notes of one kind would only bury the others.
const MOST_NOTES: usize = 5;

pub fn review(
    text: &str,
    layout: &Layout,
    graph: &Builder<String>,
    lone_names: &[LoneName],
    notes: &mut Vec<String>,
) -> Result<()> {
    if graph.states.is_empty() {
        return Err(Error::bad_input("there are no edges and no nodes in it"));
    }
    if graph.edges_read == (0, 0) {
        notes.push("it has no edges, as each row is one name; is the separator right? Set it with `with_separator`".into());
    }
    let is_node = |name: &str| graph.states.index_of(name).is_some();
    let unlinked = lone_names
        .iter()
        .filter(|(_, node)| !graph.is_linked(*node));
    for (count, &(line, node)) in unlinked.enumerate() {
        let whole = &graph.states[node.index()];
        let shown = shortened(whole, 60);
        if whole
            .split(could_separate)
            .any(|word| word != whole && is_node(word))
        {
            return Err(Error::bad_input(format!(
                "line {line}: is '{shown}' one name or an edge? Quote it, or separate it as the other lines are"
            )));
        }
        if count < MOST_NOTES {
            notes.push(format!("line {line}: took '{shown}' as one name"));
        }
    }
    if matches!(layout.shape, RowShape::Edge(_)) {
        notes.extend(lines_in_doubt(text, layout, &is_node)?);
        notes.extend(
            graph
                .states
                .iter()
                .filter_map(|name| name_in_doubt(name))
                .take(1),
        );
    }
    notes.extend(lookalikes(graph));
    Ok(())
}

/// Lines that were passed over but look like edges, and lines that could be cut another way.
fn lines_in_doubt(
    text: &str,
    layout: &Layout,
    is_node: &dyn Fn(&str) -> bool,
) -> Result<Vec<String>> {
    let (mut commented, mut mixed) = (None, None);
    for (number, line) in lines(text) {
        let names = || texts(line, layout.separator);
        if let Some(rest) = layout
            .comments
            .iter()
            .find_map(|mark| line.trim_start().strip_prefix(mark))
        {
            if !rest.starts_with(char::is_whitespace)
                && names().get(1).is_some_and(|name| is_node(name))
            {
                commented.get_or_insert(format!(
                    "line {number}: took it as a comment; if it is an edge, quote its first name"
                ));
            }
        } else if layout
            .header
            .is_some_and(|(last, titles)| number < last && !titles.is_empty())
        {
            if names().len() > 1 && names()[..2].iter().all(|name| is_node(name)) {
                return Err(Error::bad_input(format!(
                    "line {number} looks like an edge, but stands above the header; if there is none, say so with `with_header(false)`"
                )));
            }
        } else if layout.separator == Separator::Space
            && line.contains('\t')
            && texts(line, Separator::Tab)
                .iter()
                .any(|name| name.contains(' ') && !is_node(name) && !name.starts_with('{'))
        {
            mixed.get_or_insert(format!("line {number}: took both its spaces and its tabs as separators; choose with `with_separator`"));
        }
    }
    Ok(commented.into_iter().chain(mixed).collect())
}

fn name_in_doubt(name: &str) -> Option<String> {
    let doubt = if [" #", " %", " //"].iter().any(|mark| name.contains(mark)) {
        "a comment must have a line of its own here"
    } else if name.contains(' ') && name.split(' ').all(is_number) {
        "if spaces separate the names, say so with `with_separator`"
    } else if name.ends_with(':') || (name.contains(": ") && !name.contains('{')) {
        "if the rows are lists, say so with `with_format(Format::Adjacency)`"
    } else {
        return None;
    };
    Some(format!(
        "took '{}' as one name; {doubt}",
        shortened(name, 60)
    ))
}

/// `Rome`, `rome` and `Rome.` are three nodes. So are `2` and `2.0`, and two encodings of an accent.
fn lookalikes(graph: &Builder<String>) -> Vec<String> {
    let (mut notes, mut first_like) = (Vec::new(), HashMap::new());
    for name in graph.states.iter() {
        let composed: String = name.nfkc().collect();
        let mut plain = composed.trim_end_matches('.').to_lowercase();
        if plain.contains('.') && is_number(&plain) {
            plain = plain.trim_end_matches('0').trim_end_matches('.').to_owned();
        }
        if plain == *name {
            continue;
        }
        let as_it_is = graph
            .states
            .index_of(&plain)
            .map(|index| &graph.states[index]);
        if let Some(other) = as_it_is.or(first_like.insert(plain, name)) {
            notes.push(format!(
                "'{}' and '{}' look alike, but are two nodes",
                shortened(other, 60),
                shortened(name, 60)
            ));
        }
        if notes.len() == MOST_NOTES {
            break;
        }
    }
    notes
}
