//! What stands above the edges of an edge list. The manual has these rules as a table.

use super::choices::Separator;
use super::columns::{surely_titled_ends, titled, titled_ends};
use super::costs::COSTS;
use super::decode::Row;
use super::draft::Draft;
use super::fields::{check_bare, is_number, texts};
use crate::support::message::Call;

/// A header row is looked for among this many rows at the top.
pub const TOP_ROWS: usize = 12;

#[derive(PartialEq)]
enum Kind {
    Edge,
    /// A name alone.
    Node,
    /// A title, or the counts of nodes and edges.
    Skipped,
    Header,
    MayBeSkipped,
    MayBeHeader,
}

/// How many rows are above the edges, and whether the last of them is a header. `cells` are the
/// fields of the first rows.
pub fn above_the_edges(
    rows: &[Row],
    separator: Separator,
    cells: &[Vec<String>],
    draft: &mut Draft,
) -> (usize, bool) {
    let names_a_title = |chosen: &String| !chosen.split(',').map(str::trim).all(is_number);
    let is_said = draft
        .choices
        .header
        .unwrap_or(draft.choices.columns.iter().any(names_a_title));
    let comes_again = |place: usize| {
        let is_in = |line: &str, end: &String| {
            !end.is_empty() && line.contains(end) && texts(line, separator).contains(end)
        };
        let mut others = rows.iter().filter(|row| row.1 != rows[place].1);
        others.any(|(_, line)| cells[place].iter().take(2).any(|end| is_in(line, end)))
    };
    let places = 0..cells.len().min(TOP_ROWS);
    let is_known =
        |&place: &usize| has_known_titles(&cells[place], separator, || comes_again(place));
    if draft.choices.header == Some(false) {
        return (0, false);
    } else if let Some(place) = places.clone().find(is_known) {
        draft.line = rows[place].0;
        if !is_said && (0..place).any(comes_again) {
            ask_for_header(draft);
        }
        return (place + 1, true);
    }
    let (mut above, mut is_answered) = (0, false);
    for place in places {
        draft.line = rows[place].0;
        let kind = kind(&rows[place..], &cells[place..], comes_again(place));
        if !is_said && [Kind::MayBeSkipped, Kind::MayBeHeader].contains(&kind) {
            ask_for_header(draft);
        } else if is_answered && kind == Kind::MayBeHeader {
            draft.ask(
                "this could be a header too. Make comments of all the lines above the edges".into(),
            );
        }
        match kind {
            Kind::Node => {}
            Kind::MayBeSkipped if !is_said && cells[place].len() == 1 => {}
            Kind::Skipped => above = place + 1,
            Kind::MayBeSkipped => (above, is_answered) = (place + 1, true),
            Kind::Header => return (place + 1, true),
            Kind::MayBeHeader if is_said || cells[place][0].is_empty() => return (place + 1, true),
            Kind::Edge if is_said && above == 0 => return (1, true),
            _ => break,
        }
    }
    (above, false)
}

pub fn ask_for_header(draft: &mut Draft) {
    let doubt = "this could be part of the graph, or a header or a count";
    draft.ask_which(doubt, Call::WithoutHeader, Call::WithHeader);
}

fn are_words(cells: &[String]) -> bool {
    cells
        .iter()
        .all(|cell| !is_number(cell) && !cell.starts_with('{') && check_bare(cell).is_ok())
}

/// Whether `row` has titles that we know, and which are not as likely to be nodes.
fn has_known_titles(row: &[String], separator: Separator, comes_again: impl Fn() -> bool) -> bool {
    let is_sentence =
        |[from, to]: [usize; 2]| separator == Separator::Space && from.abs_diff(to) > 1;
    titled_ends(row).is_some_and(|ends| !is_sentence(ends))
        && are_words(row)
        && (row.len() > 2 || (surely_titled_ends(row).is_some() && !comes_again()))
}

/// What the first of `rows` is, by comparing it with the others.
fn kind(rows: &[Row], cells: &[Vec<String>], comes_again: bool) -> Kind {
    let (row, below, edges) = (&cells[0], &cells[1..], rows.len() - 1);
    let column = |at: usize| below.iter().filter_map(move |row| row.get(at));
    let names = || column(0).chain(column(1));
    let is_odd_width = column(1).count() > 0 && below.iter().all(|other| other.len() != row.len());
    let has_digits = names().any(|name| name.ends_with(|c: char| c.is_ascii_digit()));
    let has_room = |nodes| names().all(|name| name.parse().unwrap_or(0) <= nodes);
    let counts: Option<Vec<usize>> = row.iter().map(|cell| cell.parse().ok()).collect();
    match counts.as_deref() {
        Some(&[nodes, count, ..]) if count == edges && nodes > 1 && has_room(nodes) => {
            let could_be_edge = has_digits && !is_odd_width;
            return if could_be_edge {
                Kind::MayBeHeader
            } else {
                Kind::Skipped
            };
        }
        // The titles that pandas gives.
        _ if [",0,1", ",0,1,2"].contains(&rows[0].1) => {
            let may_be_a_matrix = column(1).all(|name| is_number(name));
            return if may_be_a_matrix {
                Kind::MayBeHeader
            } else {
                Kind::Header
            };
        }
        _ if ["0,1", "0,1,2"].contains(&rows[0].1) && edges > 0 && !comes_again => {
            return Kind::MayBeHeader;
        }
        Some(&[count]) if count == edges || has_room(count) => return Kind::MayBeSkipped,
        _ if row.len() == 1 && row[0].contains([' ', ':']) && !comes_again => {
            return Kind::MayBeSkipped;
        }
        _ if row.len() < 2 => return Kind::Node,
        _ => {}
    }
    let is_numeric = |at| column(at).count() > 0 && column(at).all(|cell| is_number(cell));
    let stem = |at: usize| row[at].trim_end_matches(|c: char| c.is_ascii_digit());
    let are_numbered = stem(0) == stem(1) && row[0] != row[1] && !has_digits;
    let is_over_numbers = (is_numeric(0) && is_numeric(1)) || (2..row.len()).any(is_numeric);
    let is_titled = titled(row, &COSTS) == Some(2) || titled(row, &["id"]) == Some(0);
    // A title is prose: it has no tab, and no empty cell where a cost was left out.
    let is_prose = !rows[0].1.contains('\t')
        && !rows[0].1.ends_with([',', ';'])
        && !row[1..].contains(&String::new());
    if comes_again {
        let is_plain = titled_ends(row).is_some() && titled(row, &["source", "from"]).is_some();
        if is_plain && are_words(row) {
            Kind::MayBeHeader
        } else {
            Kind::Edge
        }
    } else if is_number(&row[1]) && are_words(&row[..1]) && column(1).count() > 0 && !has_digits {
        Kind::MayBeHeader // As `Graph 1` is.
    } else if edges == 0 || !are_words(row) {
        Kind::Edge
    } else if is_odd_width && is_prose && titled_ends(&row[..2]).is_none() {
        let names_a_node = names().any(|name| row.contains(name));
        if names_a_node {
            Kind::MayBeSkipped
        } else {
            Kind::Skipped
        }
    } else if row[0].is_empty() || are_numbered || is_over_numbers || is_titled {
        Kind::Header
    } else {
        Kind::MayBeHeader
    }
}
