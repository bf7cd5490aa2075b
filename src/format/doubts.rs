//! A second look at a graph that was read without error, for signs that it is not what was meant.

use super::cuts::ARROWS;
use super::decode::{Row, lines};
use super::fields::is_number;
use crate::store::builder::Builder;
use crate::support::brackets::{holds, inside, marks};
use crate::support::error::{Error, Result};
use crate::support::text::shortened;
use petgraph::graph::NodeIndex;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// More notes of one kind would only bury the others.
const MOST_NOTES: usize = 5;

pub fn review(graph: &Builder<String>, rows: &[Row], notes: &mut Vec<String>) -> Result<()> {
    let (names, arrows) = (&graph.states, &graph.arrows);
    if names.is_empty() {
        let error = Error::bad_input("there are no edges and no nodes in it");
        return Err(notes.iter().fold(error, |error, note| error.and(note)));
    } else if arrows.edge_count() == 0 {
        notes.push("it has no edges, as each row is one name; is the separator right? Set it with `with_separator`".into());
    }
    let is_alone = |node| {
        arrows
            .neighbors_undirected(NodeIndex::new(node))
            .next()
            .is_none()
    };
    // An isolated node may be a misread row: a caption `Roads,`, or an edge `b c` in a CSV file.
    let rows = if (0..names.len()).any(is_alone) {
        rows
    } else {
        &[]
    };
    let lone_names = rows.iter().filter_map(|&(number, line)| {
        let name = line.trim_matches(could_separate);
        let is_odd = name.contains(could_separate) || (number == rows[0].0 && name != line.trim());
        (is_odd && is_alone(names.index_of(name)?) && inside(name).is_none())
            .then_some((number, name))
    });
    for (count, (number, name)) in lone_names.enumerate() {
        let shown = shortened(name, 60);
        if name
            .split(could_separate)
            .any(|word| word != name && names.index_of(word).is_some())
        {
            return Err(Error::bad_input(format!(
                "line {number}: is '{shown}' one name or an edge? Quote it, or separate it as the other lines are"
            )));
        } else if count < MOST_NOTES {
            notes.push(format!("line {number}: took '{shown}' as one name"));
        }
    }
    notes.extend(names.iter().find_map(|name| syntax_in(name, &names[0])));
    if !graph.has_costs() {
        notes.extend(number_among_names(graph));
    }
    notes.extend(node_and_more(graph));
    notes.extend(lookalikes(graph));
    Ok(())
}

fn could_separate(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|')
}

/// A note, if a name holds leftover syntax, such as an arrow or an unclosed bracket.
fn syntax_in(name: &str, first_name: &str) -> Option<String> {
    let is_open = marks(name).last().is_some_and(|(_, depth)| depth > 0)
        || name.starts_with(['\'', '"'])
        || name.ends_with('"')
        || (name.ends_with([']', '}', ')']) && !name.contains(['[', '{', '(']));
    // A name that may be two fields, such as `2,5` or `('B', 'walk')`, but not `Paris (Texas)`.
    let is_compound = |name: &str| {
        name.contains([',', ':', '(', '{'])
            && name.contains(|c: char| c.is_ascii_digit() || "'\"".contains(c))
    };
    let advice = if name.chars().all(char::is_alphanumeric) {
        return None;
    } else if holds(name, &[" #", " %", " //", "/*"]) {
        "a comment must have a line of its own here"
    } else if name.contains(' ') && name.split(' ').all(is_number) {
        "if spaces separate the names, say so with `with_separator`"
    } else if holds(name, ARROWS)
        || holds(name, &["--", " -", "|", "["]) && !name.starts_with('[') && !name.contains(" - ")
    {
        "write an edge as `A -> B`, with any cost after it"
    } else if is_open {
        "a quote or a bracket is not closed"
    } else if name.ends_with([':', ',', ';']) || holds(name, &[": ", "="]) {
        "if the rows are lists, say so with `with_format(Format::Adjacency)`"
    } else if is_compound(name) && !is_compound(first_name) {
        "if it is a node and a cost, write the row as `A: B 4, C 9`, with a cost for every edge"
    } else {
        return None;
    };
    Some(format!(
        "took '{}' as one name; {advice}",
        shortened(name, 60)
    ))
}

/// A note, if a node with no outgoing edge may be another node and a cost: `B 4` beside `B`.
fn node_and_more(graph: &Builder<String>) -> Option<String> {
    graph.states.iter().enumerate().find_map(|(index, name)| {
        let mut beginnings = name.match_indices(' ').map(|(at, _)| &name[..at]);
        let node = beginnings.find(|&beginning| graph.states.index_of(beginning).is_some())?;
        let (name, node) = (shortened(name, 60), shortened(node, 60));
        let is_a_dead_end = graph.arrows.neighbors(NodeIndex::new(index)).next().is_none();
        is_a_dead_end.then(|| format!("took '{name}' as one name, though '{node}' is a node too; write every edge as `A -> B 4`, or none"))
    })
}

/// A note, if a cost may have become a node, like the 4 of `A-B 4`: no number has a successor.
fn number_among_names(graph: &Builder<String>) -> Option<String> {
    let name = |node: NodeIndex| &graph.states[node.index()];
    let numbers = || {
        graph
            .arrows
            .node_indices()
            .filter(|&node| is_number(name(node)))
    };
    if numbers().any(|node| graph.arrows.neighbors(node).next().is_some()) {
        return None;
    }
    let (from, to) = numbers().find_map(|to| {
        Some((
            name(graph.arrows.neighbors_undirected(to).next()?),
            name(to),
        ))
    })?;
    let (from, to) = (shortened(from, 40), shortened(to, 40));
    Some(format!(
        "took '{to}' as a node, to which '{from}' leads; if it is a cost, write every edge as `A -> B {to}`"
    ))
}

/// A note, if a comment may be an edge: no space follows its marker, and it names a node or
/// stands among the rows.
pub fn commented_edge(
    text: &str,
    comments: &[&str],
    first_row: usize,
    graph: &Builder<String>,
) -> Option<String> {
    lines(text).find_map(|(number, line)| {
        let rest = comments
            .iter()
            .find_map(|mark| line.trim_start().strip_prefix(mark))?;
        let second = rest
            .split(could_separate)
            .filter(|word| !word.is_empty())
            .nth(1)?;
        let is_likely = number > first_row || graph.states.index_of(second).is_some();
        (is_likely && !rest.starts_with(char::is_whitespace)).then(|| {
            format!(
                "line {number}: took '{}' as a comment; if it is an edge, quote its first name",
                shortened(line, 40)
            )
        })
    })
}

/// Notes on distinct nodes that look alike: `Rome`, `rome` and `Rome.`; `2` and `2.0`; or two
/// encodings of an accent.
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
