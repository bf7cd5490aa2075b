//! Reads a graph from text: detects the notation, parses it, and checks the result for misreadings.

use super::cuts::{Marks, guess_marks};
use super::decode::Row;
use super::doubts::{commented_edge, review};
use super::draft::Draft;
use super::edge_list::read_edges;
use super::foreign::refuse_foreign;
use super::layout::{Choices, Format, guess_comments, rows};
use super::lists::read_lists;
use super::literal::{LINKS, Literal, find_literal};
use super::matrix::{Matrix, find_matrix};
use super::node_link::advice;
use crate::support::message::{Call, Message, message};
use crate::support::text::shortened;
use homefun::text::grouped;
use homefun::{Error, Result, StateGraph};

const LONGEST_LINE: usize = 10_000;

enum Notation {
    Edges,
    Lists(Marks),
    Matrix(Matrix),
}

/// Fills and finishes `draft` from any text but node-link JSON, and describes the layout.
pub fn read_text(
    text: &str,
    choices: &Choices,
    mut draft: Draft,
    notes: &mut Vec<Message>,
) -> Result<((StateGraph<String>, String), String)> {
    let graph = &mut draft;
    let mut literal = find_literal(text)?;
    match &mut literal {
        None if choices.format.is_none() => refuse_foreign(text)?,
        Some(data) if choices.format.is_none() && data.is_node_link() => {
            return Err(Error::bad_input(message![
                "lists of nodes and edges are read only as plain node-link JSON, with no comment \
                 or code around it. ",
                advice()
            ]));
        }
        Some(lists) if choices.format == Some(Format::Adjacency) => lists.key_by_place(),
        _ => {}
    }
    let comments = guess_comments(text);
    let lines: Vec<Row> = rows(text, &comments).collect();
    let entries = literal.iter().flat_map(|literal| &literal.entries);
    let entries: Vec<Row> = entries
        .map(|(number, entry)| (*number, &entry[..]))
        .collect();
    let rows = if literal.is_some() { &entries } else { &lines };
    let mut part_read = literal.as_ref().map(|literal| literal.lines.clone());

    let mut layout = match decide(rows, literal.as_ref(), choices, notes)? {
        Notation::Edges => read_edges(rows, &comments, choices, graph, notes)?,
        Notation::Lists(marks) => read_lists(rows, marks, choices, graph, notes)?,
        Notation::Matrix(matrix) => {
            part_read.get_or_insert(matrix.first_line..=usize::MAX);
            matrix.read(graph, notes)?
        }
    };

    let is_outside = |(number, _): &&Row| {
        part_read
            .as_ref()
            .is_some_and(|part| !part.contains(number))
    };
    if let Some((number, line)) = lines.iter().find(is_outside) {
        let line = shortened(line.trim(), 40);
        notes.push(
            format!("line {number}: passed over '{line}', which is outside the graph").into(),
        );
    }
    if let (Some(&(first_row, _)), false) = (lines.first(), comments.is_empty()) {
        notes.extend(commented_edge(text, &comments, first_row, graph).map(Message::from));
        layout += &format!("; comments after {}", comments.join(" and "));
    }
    let (graph, size) = draft.finish()?;
    review(&graph, rows, notes)?;
    Ok(((graph, size), layout))
}

fn decide(
    rows: &[Row],
    literal: Option<&Literal>,
    choices: &Choices,
    notes: &mut Vec<Message>,
) -> Result<Notation> {
    if literal.is_some_and(|literal| literal.is_dictionary) {
        return Ok(Notation::Lists(LINKS));
    }
    let is_chosen = choices.format == Some(Format::Matrix);
    match find_matrix(rows, choices) {
        Some(matrix) if matrix.is_sure || is_chosen => return Ok(Notation::Matrix(matrix)),
        Some(matrix) if matrix.has_no_loops => notes.push(message![
            "took the rows as edges, but they could be a matrix; if so, say ",
            Call::AsMatrix
        ]),
        None if is_chosen => {
            return Err(Error::bad_input(
                "this is not a matrix, with as many rows as columns and a number, a dash or inf in each cell",
            ));
        }
        _ => {}
    }
    if literal.is_some() && choices.format != Some(Format::Edges) {
        return Err(Error::bad_input(message![
            "this list of lists could mean several things. Say which with ",
            message![
                Call::AsAdjacency,
                ", ",
                Call::AsEdges,
                " or ",
                Call::AsMatrix
            ]
        ]));
    }
    if let Some((number, _)) = rows.iter().find(|(_, line)| line.len() > LONGEST_LINE) {
        let limit = grouped(LONGEST_LINE);
        return Err(Error::limit(format!(
            "line {number} is longer than the limit of {limit} bytes"
        )));
    }
    Ok(guess_marks(rows, choices).map_or(Notation::Edges, Notation::Lists))
}
