//! A second look at a graph that was read without error, for signs that it is not what was meant.

use super::cuts::ARROWS;
use super::decode::{Row, lines};
use super::draft::Draft;
use super::fields::is_number;
use crate::support::brackets::{holds, inside, marks};
use crate::support::message::{Call, Context, Message, message};
use crate::support::text::shortened;
use homefun::{Error, Result, StateGraph};
use petgraph::graph::NodeIndex;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// More notes of one kind would only bury the others.
const MOST_NOTES: usize = 5;

pub fn review(graph: &StateGraph<String>, rows: &[Row], notes: &mut Vec<Message>) -> Result<()> {
    let arrows = &graph.shape().arrows;
    if graph.state_count() == 0 {
        let error = Error::bad_input("there are no edges and no nodes in it");
        return Err(notes.drain(..).fold(error, Error::and));
    } else if graph.move_count() == 0 {
        notes.push(message![
            "it has no edges, as each row is one name; is the separator right? Set it with ",
            Call::WithSeparator
        ]);
    }
    let is_alone = |node| arrows.neighbors_undirected(node).next().is_none();
    // An isolated node may be a misread row: a caption `Roads,`, or an edge `b c` in a CSV file.
    let rows = if arrows.node_indices().any(is_alone) {
        rows
    } else {
        &[]
    };
    let lone_names = rows.iter().filter_map(|&(number, line)| {
        let name = line.trim_matches(could_separate);
        let is_odd = name.contains(could_separate) || (number == rows[0].0 && name != line.trim());
        (is_odd && is_alone(find(graph, name)?) && inside(name).is_none()).then_some((number, name))
    });
    for (count, (number, name)) in lone_names.enumerate() {
        let shown = shortened(name, 60);
        if name
            .split(could_separate)
            .any(|word| word != name && find(graph, word).is_some())
        {
            return Err(Error::bad_input(format!(
                "line {number}: is '{shown}' one name or an edge? Quote it, or separate it as the other lines are"
            )));
        } else if count < MOST_NOTES {
            notes.push(format!("line {number}: took '{shown}' as one name").into());
        }
    }
    let first_name = graph.state(NodeIndex::new(0));
    notes.extend(names(graph).find_map(|(_, name)| syntax_in(name, first_name)));
    if !graph.has_costs() {
        notes.extend(number_among_names(graph).map(Message::from));
    }
    notes.extend(node_and_more(graph).map(Message::from));
    notes.extend(lookalikes(graph).into_iter().map(Message::from));
    Ok(())
}

fn names(graph: &StateGraph<String>) -> impl Iterator<Item = (NodeIndex, &String)> {
    let nodes = graph.shape().arrows.node_indices();
    nodes.map(|node| (node, graph.state(node)))
}

fn find(graph: &StateGraph<String>, name: &str) -> Option<NodeIndex> {
    graph.node(&name.to_owned()).ok()
}

fn could_separate(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|')
}

/// A note, if a name holds leftover syntax, such as an arrow or an unclosed bracket.
fn syntax_in(name: &str, first_name: &str) -> Option<Message> {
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
        message!["a comment must have a line of its own here"]
    } else if name.contains(' ') && name.split(' ').all(is_number) {
        message![
            "if spaces separate the names, say so with ",
            Call::WithSeparator
        ]
    } else if holds(name, ARROWS)
        || holds(name, &["--", " -", "|", "["]) && !name.starts_with('[') && !name.contains(" - ")
    {
        message!["write an edge as `A -> B`, with any cost after it"]
    } else if is_open {
        message!["a quote or a bracket is not closed"]
    } else if name.ends_with([':', ',', ';']) || holds(name, &[": ", "="]) {
        message!["if the rows are lists, say so with ", Call::AsAdjacency]
    } else if is_compound(name) && !is_compound(first_name) {
        message![
            "if it is a node and a cost, write the row as `A: B 4, C 9`, with a cost for every edge"
        ]
    } else {
        return None;
    };
    Some(message![
        format!("took '{}' as one name; ", shortened(name, 60)),
        advice
    ])
}

/// A note, if a node with no outgoing edge may be another node and a cost: `B 4` beside `B`.
fn node_and_more(graph: &StateGraph<String>) -> Option<String> {
    names(graph).find_map(|(end, name)| {
        let mut beginnings = name.match_indices(' ').map(|(at, _)| &name[..at]);
        let node = beginnings.find(|&beginning| find(graph, beginning).is_some())?;
        let (name, node) = (shortened(name, 60), shortened(node, 60));
        let is_a_dead_end = graph.shape().arrows.neighbors(end).next().is_none();
        is_a_dead_end.then(|| format!("took '{name}' as one name, though '{node}' is a node too; write every edge as `A -> B 4`, or none"))
    })
}

/// A note, if a cost may have become a node, like the 4 of `A-B 4`: no number has a successor.
fn number_among_names(graph: &StateGraph<String>) -> Option<String> {
    let arrows = &graph.shape().arrows;
    let numbers = || names(graph).filter(|(_, name)| is_number(name));
    if numbers().any(|(node, _)| arrows.neighbors(node).next().is_some()) {
        return None;
    }
    let (from, to) = numbers().find_map(|(node, name)| {
        let from = arrows.neighbors_undirected(node).next()?;
        Some((graph.state(from), name))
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
    graph: &Draft,
) -> Option<String> {
    lines(text).find_map(|(number, line)| {
        let rest = comments
            .iter()
            .find_map(|mark| line.trim_start().strip_prefix(mark))?;
        let second = rest
            .split(could_separate)
            .filter(|word| !word.is_empty())
            .nth(1)?;
        let is_likely = number > first_row || graph.find(second).is_some();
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
fn lookalikes(graph: &StateGraph<String>) -> Vec<String> {
    let (mut notes, mut first_like) = (Vec::new(), HashMap::new());
    for (_, name) in names(graph) {
        let composed: String = name.nfkc().collect();
        let mut plain = composed.trim_end_matches('.').to_lowercase();
        if plain.contains('.') && is_number(&plain) {
            plain = plain.trim_end_matches('0').trim_end_matches('.').to_owned();
        }
        if plain == *name {
            continue;
        }
        let as_it_is = find(graph, &plain).map(|node| graph.state(node));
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
