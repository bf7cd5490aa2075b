//! What stands above the edges of an edge list. The manual has these rules as a table.

use super::attempt::Attempt;
use super::choices::Separator;
use super::columns::{surely_titled_ends, titled, titled_ends};
use super::costs::COSTS;
use super::draft::Draft;
use super::fields::{check_bare, is_number, texts};
use crate::support::message::{Call, Message, message};

/// A header row is looked for among this many rows at the top.
pub const TOP_ROWS: usize = 12;

enum Kind {
    Edge,
    /// A name alone.
    Node,
    /// A title, or the counts of nodes and edges.
    Skipped,
    Header,
    EdgeOrHeader,
    EdgeOrSkipped,
    NodeOrSkipped,
}

/// How many rows are above the edges, and whether the last of them is a header. `cells` are the
/// fields of the first rows.
pub fn above_the_edges(
    attempt: &Attempt,
    cells: &[Vec<String>],
    draft: &mut Draft,
) -> (usize, bool) {
    let mut chosen = attempt
        .choices
        .columns
        .iter()
        .flat_map(|chosen| chosen.split(','));
    let names_a_title = chosen.any(|name| !is_number(name.trim()));
    let is_said = attempt.choices.header.unwrap_or(names_a_title);
    let comes_again = |place: usize| {
        let mut others = attempt
            .all
            .iter()
            .filter(|row| row.1 != attempt.all[place].1);
        let ends = &cells[place][..cells[place].len().min(2)];
        let is_in = |line: &str, end: &String| {
            !end.is_empty() && line.contains(end) && texts(line, attempt.separator).contains(end)
        };
        others.any(|(_, line)| ends.iter().any(|end| is_in(line, end)))
    };
    let (places, mut above) = (0..cells.len().min(TOP_ROWS), 0);
    let is_known =
        |&place: &usize| has_known_titles(&cells[place], attempt.separator, || comes_again(place));
    if attempt.choices.header == Some(false) {
        return (0, false);
    } else if let Some(place) = places.clone().find(is_known) {
        draft.line = attempt.all[place].0;
        if !is_said && (0..place).any(comes_again) {
            draft.ask(edge_or_header());
        }
        return (place + 1, true);
    }
    let (mut doubt, mut is_to_come) = (None, is_said);
    for place in places {
        match kind(attempt, cells, place, || comes_again(place)) {
            Kind::NodeOrSkipped | Kind::EdgeOrSkipped if is_said => {
                (above, is_to_come) = (place + 1, false)
            }
            Kind::Skipped => above = place + 1,
            Kind::EdgeOrSkipped => (above, doubt) = (place + 1, doubt.or(Some(place))),
            Kind::Node => {}
            Kind::Header => return (place + 1, true),
            Kind::Edge if is_said && above == 0 => return (place + 1, true),
            Kind::EdgeOrHeader if is_to_come => return (place + 1, true),
            Kind::NodeOrSkipped => doubt = doubt.or(Some(place)),
            Kind::EdgeOrHeader if !is_said => {
                doubt = doubt.or(Some(place));
                break;
            }
            _ => break,
        }
    }
    if let Some(place) = doubt {
        draft.line = attempt.all[place].0;
        draft.ask(edge_or_header());
    }
    (above, false)
}

pub fn edge_or_header() -> Message {
    let question = "this could be part of the graph, or a header or a count. Say which, with ";
    message![question, Call::WithoutHeader, " or ", Call::WithHeader]
}

/// Whether `row` has titles that we know, and which are not as likely to be nodes.
fn has_known_titles(row: &[String], separator: Separator, comes_again: impl Fn() -> bool) -> bool {
    let Some([from, to]) = titled_ends(row) else {
        return false;
    };
    let is_sentence = separator == Separator::Space && from.abs_diff(to) > 1;
    let could_be_edge = row.get(2).is_none_or(|third| third.starts_with('{'));
    let is_edge = could_be_edge && (surely_titled_ends(row).is_none() || comes_again());
    let are_words = row
        .iter()
        .all(|title| !title.starts_with(char::is_numeric) && check_bare(title).is_ok());
    are_words && !is_sentence && !is_edge
}

fn kind(
    attempt: &Attempt,
    cells: &[Vec<String>],
    place: usize,
    comes_again: impl Fn() -> bool,
) -> Kind {
    let (row, below) = (&cells[place], &cells[place + 1..]);
    let (line, rows_left) = (attempt.all[place].1, attempt.all.len() - place - 1);
    let column = |at: usize| below.iter().filter_map(move |row| row.get(at));
    let names = || column(0).chain(column(1));
    let widths = Vec::from_iter(below.iter().map(Vec::len).filter(|&width| width > 1));
    // A title is prose: it has no tab, and no empty cell where a cost was left out.
    let is_prose = !line.contains('\t') && !line.ends_with([',', ';']);
    let is_odd_width = !widths.is_empty() && !widths.contains(&row.len());
    let has_digits = names().any(|name| name.ends_with(|c: char| c.is_ascii_digit()));
    let has_room = |nodes| names().all(|name| name.parse().unwrap_or(0) <= nodes);
    let counts: Option<Vec<usize>> = row.iter().map(|cell| cell.parse().ok()).collect();
    match counts.as_deref() {
        Some(&[nodes, edges, ..]) if edges == rows_left && nodes > 1 && has_room(nodes) => {
            let could_be_edge = has_digits && !is_odd_width;
            return if could_be_edge {
                Kind::EdgeOrHeader
            } else {
                Kind::Skipped
            };
        }
        Some(&[count]) if count == rows_left || has_room(count) => return Kind::NodeOrSkipped,
        _ if row.len() == 1 && row[0].contains(' ') && !comes_again() => {
            return Kind::NodeOrSkipped;
        }
        _ if row.len() < 2 => return Kind::Node,
        _ => {}
    }
    let is_word =
        |cell: &String| !is_number(cell) && !cell.starts_with('{') && check_bare(cell).is_ok();
    let is_numeric = |at| column(at).count() > 0 && column(at).all(|cell| is_number(cell));
    let stem = |at: usize| row[at].trim_end_matches(|c: char| c.is_ascii_digit());
    let are_numbered = stem(0) == stem(1) && row[0] != row[1] && !has_digits;
    let is_over_numbers = (is_numeric(0) && is_numeric(1)) || (2..row.len()).any(is_numeric);
    let is_unlike = row[0].is_empty() || are_numbered || is_over_numbers;
    // As in `Graph 1`, or in the `0,1` of pandas.
    let has_a_number = is_number(&row[1]) && (row[0] == "0" || is_word(&row[0]));
    if has_a_number && !has_digits && !widths.is_empty() && !comes_again() {
        Kind::EdgeOrHeader
    } else if below.is_empty() || !row.iter().all(is_word) {
        Kind::Edge
    } else if comes_again() {
        let is_plain = titled_ends(row).is_some() && titled(row, &["source", "from"]).is_some();
        if is_plain {
            Kind::EdgeOrHeader
        } else {
            Kind::Edge
        }
    } else if is_odd_width && is_prose {
        match names().any(|name| row.contains(name)) {
            true => Kind::EdgeOrSkipped,
            false => Kind::Skipped,
        }
    } else if is_unlike || titled(row, &COSTS) == Some(2) || titled(row, &["id"]) == Some(0) {
        Kind::Header
    } else {
        Kind::EdgeOrHeader
    }
}
