//! Finds the entries of a dictionary or a list of lists, as source code or a program's output has it.
//!
//! No library's parser serves: JSON5 has no tuples, sets or numbers as keys, and one for Python
//! would not read what Rust, Java and JavaScript print.

use super::choices::Format;
use super::decode::Row;
use super::draft::refuse;
use super::fields::LINKS;
use super::node_link::advice;
use super::square::is_gap;
use crate::support::brackets::{bracketed, holds, inside, items, marks, pieces};
use crate::support::message::{Call, message};
use homefun::Result;

/// The line number and text of each `key: [list]`, or of the contents of each inner list.
type Entries = Vec<(usize, String)>;

/// Whether it is a dictionary, and its entries.
///
/// `None` unless the file opens as one does: with its bracket, after any `graph = ` or `np.array(`.
pub fn literal(rows: &[Row], format: Option<Format>) -> Result<Option<(bool, Entries)>> {
    let first = without_comment(rows[0].1);
    let is_entry = |entry: &&str| matches!(pieces(entry, &[" "])[..], [key, list] if key.ends_with(':') && inside(list).is_some());
    let lacks_braces =
        rows.len() == 1 && holds(first, &[","]) && items(first, &[","]).iter().all(is_entry);
    let opens = |&at: &usize| first[at..].starts_with(['{', '[']) && is_lead(&first[..at]);
    let Some(open) = marks(first)
        .map(|(at, _)| at)
        .find(|at| opens(at) && !holds(&first[*at..], &[" = "]))
        .or(lacks_braces.then_some(0))
    else {
        return Ok(None);
    };
    let code = match lacks_braces {
        true => format!("{{{first}}}"),
        false => Vec::from_iter(rows.iter().map(|(_, line)| without_comment(line)))
            .join("\n")
            .split_off(open),
    };
    let Some((body, after)) = bracketed(&code) else {
        return refuse(format!(
            "line {}: a bracket is not closed; is the file cut short?",
            rows[0].0
        ));
    };
    let is_dictionary = code.starts_with('{');
    let is_one = if is_dictionary {
        holds(body, LINKS)
    } else {
        body.trim_start().starts_with(['[', '('])
    };
    let rest = after.trim_start_matches([')', ';', ',', ' ']);
    if !is_one || !(rest.is_empty() || rest.starts_with('\n')) {
        return Ok(None);
    } else if let Some(place) = after
        .split('\n')
        .position(|line| !line.trim_matches([')', ';', ',', ' ']).is_empty())
    {
        let (number, _) = rows[body.matches('\n').count() + place];
        return refuse(format!(
            "line {number}: this is outside the graph's brackets; remove it, or make it a comment"
        ));
    }

    let (mut entries, mut row, mut counted) = (Vec::new(), 0, 0);
    let is_flat = |text: &str| {
        text.trim().starts_with('(') && text.matches(['(', ')']).count() == 2 && text.contains(',')
    };
    let is_by_place = !is_dictionary && format == Some(Format::Adjacency);
    for item in items(
        body,
        if is_dictionary {
            &[","]
        } else {
            &[",", " ", "\n"]
        },
    ) {
        let at = item.as_ptr().addr() - body.as_ptr().addr();
        (row, counted) = (row + body[counted..at].matches('\n').count(), at);
        let (number, item) = (rows[row].0, item.replace('\n', " "));
        let (key, list) = match pieces(&item, LINKS)[..] {
            // Among pairs, one more is a node and no list.
            [key, value] if is_dictionary && is_flat(key) && is_flat(value) => {
                (key.trim().to_owned(), Some(value))
            }
            [key, value] if is_dictionary => (key.trim().to_owned(), contents(value.trim())),
            [list] if !is_dictionary => (entries.len().to_string(), contents(list)),
            _ => (String::new(), None),
        };
        if format.is_none() && ["edges", "links"].contains(&key.trim_matches(['"', '\''])) {
            let fault = "lists of nodes and edges are read only as plain node-link JSON, with no comment or code around it. ";
            return refuse(message![fault, advice()]);
        }
        entries.push(match list {
            Some(list) if is_dictionary || is_by_place => (number, format!("{key}: [{list}]")),
            Some(list) => (number, list.trim().to_owned()),
            None => {
                return refuse(format!(
                    "line {number}: this is not a node's list, set or dictionary"
                ));
            }
        });
    }
    if is_dictionary || is_by_place {
        return Ok(Some((true, entries)));
    }
    // Only a square that is too large for edges, or that has gaps, says that it is a matrix.
    let is_square = entries
        .iter()
        .all(|(_, row)| items(row, &[",", " "]).len() == entries.len());
    let has_gaps = entries
        .iter()
        .any(|(_, row)| items(row, &[",", " "]).into_iter().any(is_gap));
    if format.is_none() && !(is_square && (entries.len() > 3 || has_gaps)) {
        let flags = message![
            Call::AsAdjacency,
            ", ",
            Call::AsEdges,
            " or ",
            Call::AsMatrix
        ];
        return refuse(message![
            "this list of lists could mean several things. Say which with ",
            flags
        ]);
    }
    Ok(Some((false, entries)))
}

/// Whether `text` may stand before the literal: an assignment, a call, or the name of a type.
fn is_lead(text: &str) -> bool {
    let is_in_a_call = text.matches('(').count() > text.matches(')').count()
        && text.starts_with(char::is_alphabetic);
    let is_a_type = text.starts_with(char::is_uppercase)
        && text.ends_with(' ')
        && !holds(text.trim(), &[" ", ":", ",", ";", ">", "\t"]);
    text.trim().is_empty() || text.trim_end().ends_with(['=', '!']) || is_in_a_call || is_a_type
}

/// What a list holds, whether it is written `[1]`, `vec![1]`, `new Set([1])` or `None`.
fn contents(list: &str) -> Option<&str> {
    let brackets = list.trim_start_matches(|c: char| c.is_alphabetic() || " !".contains(c));
    match inside(brackets) {
        Some(argument) if brackets != list && brackets.starts_with('(') => {
            inside(argument).or(argument.is_empty().then_some(""))
        }
        None if ["None", "null"].contains(&list) => Some(""),
        held => held,
    }
}

fn without_comment(line: &str) -> &str {
    let opens_comment = |&at: &usize| {
        (line[at..].starts_with('#') || line[at..].starts_with("//"))
            && !line[..at].ends_with(char::is_alphanumeric)
    };
    line[..marks(line)
        .map(|(at, _)| at)
        .find(opens_comment)
        .unwrap_or(line.len())]
        .trim_end()
}
