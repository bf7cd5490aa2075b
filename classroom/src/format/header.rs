//! Finds an edge list's delimiter, header row and columns. The first row is a header if it is
//! unlike the rest, and an edge if its names recur. In doubt it is an edge, and a note says so.

use super::columns::{Columns, gist, has_plain_title, titled, titled_ends};
use super::costs::COSTS;
use super::decode::{HEAD, Row, head};
use super::fields::{Separator, guess_separator, is_number, texts};
use super::layout::Choices;
use crate::support::message::{Call, Message, message};
use crate::support::text::shortened;
use homefun::text::joined;
use homefun::{Error, Result};

/// A header row is looked for among this many rows at the top.
const TITLE_LINES: usize = 12;

pub struct Table<Rows> {
    pub separator: Separator,
    /// The number of the last line above the data.
    pub header_line: Option<usize>,
    pub data: Rows,
    pub columns: Columns,
}

pub fn guess_table<'a>(
    rows: &'a [Row<'a>],
    choices: &Choices,
    notes: &mut Vec<Message>,
) -> Result<Table<impl Iterator<Item = &'a Row<'a>> + use<'a>>> {
    let known = known_header(rows, choices.separator).filter(|_| choices.header != Some(false));
    let separator = choices.separator.or(known.map(|(_, separator)| separator));
    let separator = separator.unwrap_or_else(|| guess_separator(rows));
    let cells = |(_, line): &Row| texts(line, separator);
    let names_a_title = choices
        .columns
        .as_ref()
        .is_some_and(|chosen| !chosen.split(',').all(is_number));
    let (above, has_titles) = match (known, choices.header) {
        _ if rows.is_empty() => (0, false),
        (Some((place, _)), _) => (place + 1, true),
        (None, Some(false)) => (0, false),
        (None, Some(true)) => (1, !cells(&rows[0]).iter().all(|cell| is_number(cell))),
        (None, None) if names_a_title => (1, true),
        (None, None) => guess_top(rows, separator, notes),
    };
    let titles = if has_titles {
        cells(&rows[above - 1])
    } else {
        Vec::new()
    };
    // Warn of a skipped header that could be an edge: `parent,child`, not `from,to` or `u,v,cost`.
    let is_plain = known.is_some() && (titles.len() > 2 || has_plain_title(&titles));
    let is_sure = above > 0 && (is_plain || names_a_title || choices.header.is_some());
    notes.extend(skipped(&rows[..above - usize::from(is_sure)]));
    // Drop repeats of the header row, which concatenated files have.
    let is_data = move |row: &&Row| !has_titles || row.1 != rows[above - 1].1;
    let data = rows[above..].iter().filter(is_data);
    let is_amount = |cell: &String| is_number(cell) && !cell.starts_with('-');
    let columns = match &choices.columns {
        Some(chosen) => {
            let widest = data
                .clone()
                .map(cells)
                .take(HEAD)
                .map(|row| row.len())
                .max();
            Columns::chosen(chosen, titles, widest.unwrap_or(0))?
        }
        None if titles.len() < 2 => Columns::by_place(),
        None if ["id", "name"].contains(&gist(&titles[0]).as_str())
            && titled_ends(&titles).is_none() =>
        {
            return Err(Error::bad_input(message![
                "this looks like a table of nodes, not of edges. If it has edges, name their ends with ",
                Call::WithColumns
            ]));
        }
        None => Columns::by_titles(titles, |column| {
            data.clone()
                .map(cells)
                .all(|row| row.get(column).is_some_and(is_amount))
        }),
    };
    let unused = joined(
        columns
            .passed_over()
            .map(|at| format!("'{}'", columns.titles[at])),
        ", ",
    );
    if !unused.is_empty() && choices.columns.is_none() {
        notes.push(message![
            format!("passed over {unused}; choose otherwise with "),
            Call::WithColumns
        ]);
    }
    Ok(Table {
        separator,
        header_line: rows[..above].last().map(|&(number, _)| number),
        data,
        columns,
    })
}

/// A note that quotes the rows skipped above the data. `None` if there are none.
pub fn skipped(rows: &[Row]) -> Option<Message> {
    let quoted = joined(
        rows.iter()
            .map(|(_, line)| format!("'{}'", shortened(line.trim(), 40))),
        ", ",
    );
    let doubt = format!(
        "line {}: took {quoted} as a title, a header or a count",
        rows.first()?.0
    );
    Some(message![
        doubt,
        "; if it is data, say so with ",
        Call::WithoutHeader
    ])
}

/// The index and the delimiter of a header row with known column names, such as `source,target`.
fn known_header(rows: &[Row], chosen: Option<Separator>) -> Option<(usize, Separator)> {
    let mut found = Vec::new();
    for (place, &(_, line)) in rows.iter().enumerate().take(TITLE_LINES) {
        for separator in Separator::ALL
            .into_iter()
            .filter(|&one| chosen.is_none_or(|chosen| chosen == one))
        {
            let titles = texts(line, separator);
            let cost = titled(&titles, &COSTS);
            // `u v` and `start end` are likelier edges than titles, unless a cost is named too.
            let is_weak = |from: usize| {
                cost.is_none() && ["u", "start"].contains(&titles[from].to_lowercase().as_str())
            };
            let ends = titled_ends(&titles).filter(|&(from, _)| !is_weak(from));
            let Some((from, to)) =
                ends.or((cost == Some(2) && titles.len() == 3).then_some((0, 1)))
            else {
                continue;
            };
            // "Roads from A to B" is a caption; `source target` may be a flow network's edge.
            let is_sentence = separator == Separator::Space && from.abs_diff(to) > 1;
            let could_be_edge = titles.len() == 2 || titles[2].starts_with('{');
            // `node1 node2` is an edge, not a header row, if the next row is like `node3 node4`.
            let is_numbered_node =
                |name: &String| name.starts_with(char::is_alphabetic) && is_number(&gist(name));
            let next = rows
                .get(place + 1)
                .map_or(Vec::new(), |(_, line)| texts(line, separator));
            let is_like_the_next = is_numbered_node(&titles[from])
                && (next.is_empty() || next.iter().any(is_numbered_node));
            let is_edge = titles.iter().any(|title| is_number(title))
                || (could_be_edge && (is_like_the_next || comes_again(line, rows, separator)));
            if !is_sentence && !is_edge {
                // Prefer `source` or `from`: a caption, "Roads by length", can pass for a header.
                let is_plain = ["source", "from"].contains(&gist(&titles[from]).as_str());
                found.push((!is_plain, (place, separator)));
            }
        }
    }
    let (_, best) = found.into_iter().min_by_key(|&(is_odd, _)| is_odd)?;
    Some(best)
}

/// Whether one of the first two fields of `line` is a field of another row.
fn comes_again(line: &str, rows: &[Row], separator: Separator) -> bool {
    let has = |name: &String, other: &str| {
        other != line && other.contains(name) && texts(other, separator).contains(name)
    };
    let is_in_a_row =
        |name: &String| !name.is_empty() && rows.iter().any(|(_, other)| has(name, other));
    texts(line, separator).iter().take(2).any(is_in_a_row)
}

/// Guesses from the first row's shape how many rows precede the data, and whether they are a
/// header row. Counts of nodes and edges, such as `8 15`, precede the data but are no header.
fn guess_top(rows: &[Row], separator: Separator, notes: &mut Vec<Message>) -> (usize, bool) {
    let ((number, line), count) = (rows[0], rows.len() - 1);
    let first = texts(line, separator);
    let below = Vec::from_iter(
        head(&rows[1..])
            .iter()
            .map(|(_, line)| texts(line, separator)),
    );
    let (Some(narrowest), Some(widest), false) = (
        below.iter().map(Vec::len).min(),
        below.iter().map(Vec::len).max(),
        first.is_empty(),
    ) else {
        return (0, false);
    };
    let column = |at: usize| {
        below
            .iter()
            .filter_map(move |row| row.get(at))
            .filter(|cell| !cell.is_empty())
    };
    let names = || column(0).chain(column(1));
    let has_numbered_names = names().any(|name| name.ends_with(|c: char| c.is_ascii_digit()));
    let is_another_width =
        first.len() > 1 && narrowest > 1 && !(narrowest..=widest).contains(&first.len());
    let counts: Option<Vec<usize>> = first.iter().map(|cell| cell.parse().ok()).collect();
    let mut doubt = None;
    if let Some(counts) = counts {
        // Allow one extra row: an exercise's last line may be a query, not an edge.
        let counts_edges = |edges: usize| edges == count || edges + 1 == count;
        let covers_nodes = names().all(|name| name.parse().unwrap_or(0.0) <= counts[0] as f64);
        let is_over_words = counts[0] > 1 && !has_numbered_names;
        match counts[..] {
            [_] if count > 1 && rows[1].1.trim().parse() == Ok(count - 1) => {
                return (2, false);
            }
            [_, edges] | [_, edges, _]
                if counts_edges(edges) && (is_another_width || is_over_words) =>
            {
                return (1, false);
            }
            [_, edges] | [_, edges, _] if counts_edges(edges) && covers_nodes => {
                doubt = Some("an edge, but it could count the nodes and edges")
            }
            [edges] if counts_edges(edges) || covers_nodes => {
                doubt = Some("a node, but it could be a count")
            }
            _ => {}
        }
    } else if first.len() > 1 && !comes_again(line, rows, separator) {
        let are_words = !first.iter().any(|cell| is_number(cell));
        let stem = |cell: &str| {
            cell.trim_end_matches(|c: char| c.is_ascii_digit())
                .to_owned()
        };
        let are_numbered =
            stem(&first[0]) == stem(&first[1]) && first[0] != first[1] && !has_numbered_names;
        let is_numeric = |at| column(at).next().is_some() && column(at).all(|cell| is_number(cell));
        let is_unlike = first[0].is_empty()
            || are_numbered
            || (0..first.len()).any(|at| is_numeric(at) && !first[at].starts_with('{'));
        if is_another_width && are_words && first[1..].iter().all(|cell| !cell.starts_with('{')) {
            return (1, false);
        } else if are_words && is_unlike && (count > 1 || first.len() > 2) {
            return (1, true);
        } else if are_words || count > 2 {
            doubt = Some("an edge, but its names do not come again, so it could be titles");
        }
    }
    if let Some(doubt) = doubt {
        notes.push(message![
            format!("line {number}: took it as {doubt}; pass it over with "),
            Call::WithHeader
        ]);
    }
    (0, false)
}
