//! Edge lists as people save them. What is ambiguous is an error, or is said in a note.

use super::columns::Columns;
use super::fields::{Field, Separator, guess_separator, split};
use super::{GraphReader, doubts, rows};
use crate::support::text::{grouped, shortened};
use crate::{Error, Move, StateGraph, store::builder::Builder, support::error::Result};
use petgraph::graph::NodeIndex;

/// How far down a header may stand.
const TITLE_LINES: usize = 12;
const LONGEST_LINE: usize = 10_000;

pub(super) fn read(
    text: &str,
    options: GraphReader,
    notes: &mut Vec<String>,
) -> Result<StateGraph<String>> {
    let rows = rows(text);
    if let Some((number, _)) = rows.clone().find(|(_, line)| line.len() > LONGEST_LINE) {
        return Err(Error::limit(format!(
            "line {number} is longer than the limit of {} bytes",
            grouped(LONGEST_LINE)
        )));
    }
    let header = find_header(rows.clone(), notes);
    let title_count = header.as_ref().map_or(0, |(place, ..)| place + 1);
    let header_line = header.as_ref().map(|&(_, line, ..)| line);
    let body = rows
        .clone()
        .skip(title_count)
        .filter(|&(_, line)| Some(line) != header_line);
    let (separator, columns) = match header {
        Some((_, _, separator, columns)) => (separator, columns),
        None => (
            guess_separator(body.clone().map(|(_, line)| line)),
            Columns::by_place(),
        ),
    };
    let is_mixed = |line: &str| {
        line.trim()
            .split_once('\t')
            .is_some_and(|(first, _)| first.trim().contains(' ') && !first.starts_with(['"', '(']))
    };
    if separator == Separator::Blanks
        && let Some((number, _)) = body.clone().find(|(_, line)| is_mixed(line))
    {
        notes.push(format!(
            "line {number}: took both its spaces and its tabs as separators"
        ));
    }
    let mut reader = Reader {
        graph: Builder::new(options.limits),
        separator,
        columns,
        options,
        decimal_mark: None,
    };
    let mut doubtful = Vec::new();
    for (number, line) in body {
        let lone_name = reader
            .row(line)
            .map_err(|error| error.at(format!("line {number}")))?;
        doubtful.extend(lone_name.map(|node| (number, node)));
    }

    let is_node = |name: &str| reader.graph.states.index_of(name).is_some();
    for (number, line) in rows.take(title_count.saturating_sub(1)) {
        if split(line, separator)
            .is_ok_and(|f| f.len() > 1 && f[..2].iter().all(|f| is_node(&f.text)))
        {
            return Err(Error::bad_input(format!(
                "line {number} looks like an edge, but stands above the header"
            )));
        }
    }
    if reader.graph.states.is_empty() {
        return Err(Error::bad_input("there are no edges and no nodes in it"));
    }
    let (states, shape) = reader.graph.finish();
    let graph = StateGraph { states, shape };
    doubts::review(&graph, &doubtful, notes).map(|()| graph)
}

/// The header's place among the rows, its text, its separator and its columns.
fn find_header<'a>(
    rows: impl Iterator<Item = (usize, &'a str)> + Clone,
    notes: &mut Vec<String>,
) -> Option<(usize, &'a str, Separator, Columns)> {
    let top = rows.clone().take(TITLE_LINES).enumerate();
    let headers = top.filter_map(|(place, (number, line))| {
        Some((place, number, line, Columns::from_header(line)?))
    });
    // A title such as "Roads by length" can pass for a header, so a plain one below it wins.
    let (place, number, line, (separator, columns)) =
        headers.min_by_key(|(.., (_, columns))| !columns.is_plain)?;
    let titles = split(line, separator).ok()?;
    // A flow network may well have an edge from `source` to `target`.
    let ends = [&titles[columns.from].text, &titles[columns.to].text];
    let mut others =
        rows.filter(|&(_, other)| other != line && ends.iter().any(|end| other.contains(&***end)));
    let names_an_end = |other| {
        split(other, separator)
            .is_ok_and(|f| f.len() == 2 && f.iter().any(|f| ends.contains(&&f.text)))
    };
    if titles.len() == 2 && others.any(|(_, other)| names_an_end(other)) {
        notes.push(format!(
            "line {number}: took it as an edge, not a header, as its names are nodes"
        ));
        return None;
    }
    let above = if place > 0 {
        ", and what is above it as a title"
    } else {
        ""
    };
    let ignored = if columns.ignored.is_empty() {
        String::new()
    } else {
        format!("; passed over {}", columns.ignored)
    };
    if place > 0 || !ignored.is_empty() || !columns.is_plain {
        notes.push(format!(
            "line {number}: took it as the header{above}{ignored}"
        ));
    }
    Some((place, line, separator, columns))
}

struct Reader {
    graph: Builder<String>,
    separator: Separator,
    columns: Columns,
    options: GraphReader,
    decimal_mark: Option<char>,
}

impl Reader {
    /// Adds a row. A lone name that might have been meant as a title or an edge comes back.
    fn row(&mut self, line: &str) -> Result<Option<NodeIndex>> {
        let fields = split(line, self.separator)?;
        let filled = fields
            .iter()
            .rposition(|field| !field.text.is_empty())
            .map_or(0, |at| at + 1);
        let is_arrow = |field: &Field| {
            field.is_bare && ["->", "--", "<-", "=>", "→", "|"].contains(&&*field.text)
        };
        if let Some(arrow) = fields.iter().find(|field| is_arrow(field)) {
            return Err(Error::bad_input(format!(
                "write an edge as `from to`, without '{}'",
                arrow.text
            )));
        }
        if filled > self.columns.count {
            return Err(Error::bad_input(format!(
                "too many fields: {filled}, where there is room for {}. Quote a name that holds a separator",
                self.columns.count
            )));
        }
        let cell = |column: Option<usize>| {
            fields
                .get(column?)
                .map(|f| &*f.text)
                .filter(|text| !text.is_empty())
        };
        let Columns {
            from,
            to,
            cost,
            name,
            direction,
            ..
        } = self.columns;
        let (from, to) = match (cell(Some(from)), cell(Some(to))) {
            (Some(from), Some(to)) => (from, to),
            (None, None) if filled == 0 => return Ok(None),
            (_, None)
                if fields.len() == 1 || cell(Some(from)).is_some() && cell(cost).is_none() =>
            {
                let lone = &fields[if fields.len() == 1 { 0 } else { from }];
                let node = self.graph.add_state(lone.text.to_string())?.node;
                let could_be_title = node.index() == 0 && fields.len() > 1;
                let could_be_edge = fields.len() == 1 && lone.text.contains(doubts::is_a_separator);
                return Ok((lone.is_bare && (could_be_title || could_be_edge)).then_some(node));
            }
            _ => return Err(Error::bad_input("an edge needs a name at both ends")),
        };
        let both_ways = match cell(direction).map(str::to_lowercase).as_deref() {
            Some("undirected" | "mutual") => true,
            None | Some("directed") => self.options.undirected,
            Some(other) => {
                return Err(Error::bad_input(format!(
                    "the type '{}' is neither Directed nor Undirected; rename the column if it means something else",
                    shortened(other, 40)
                )));
            }
        };
        let cost = cell(cost)
            .and_then(weight_in)
            .map(|text| self.cost(text))
            .transpose()?;
        let step = Move {
            target: to.to_owned(),
            name: cell(name).map(|name| name.to_owned().into()),
            cost,
        };
        let from = self.graph.add_state(from.to_owned())?.node;
        self.graph.add_edge(from, step, both_ways).map(|()| None)
    }

    fn cost(&mut self, text: &str) -> Result<f64> {
        let fault = |fault| {
            Err(Error::bad_input(format!(
                "the cost '{}' {fault}",
                shortened(text, 40)
            )))
        };
        let Ok(cost) = text.replace(',', ".").replace('−', "-").parse() else {
            return fault("is not a number");
        };
        let Some(mark) = text.chars().find(|c| ",.".contains(*c)) else {
            return Ok(cost);
        };
        let could_be_thousands = text.split_once(mark).is_some_and(|(whole, rest)| {
            rest.len() == 3 && whole.len() <= 3 && !whole.starts_with('0')
        });
        if mark == ',' && could_be_thousands && self.separator != Separator::SEMICOLON {
            return fault(
                "could be thousands or a fraction; write it with a point, or with no comma",
            );
        }
        if *self.decimal_mark.get_or_insert(mark) != mark {
            return fault("has another decimal mark than the costs above it");
        }
        Ok(cost)
    }
}

/// The cost in a cell, which networkx writes as `{'weight': 2}`, or as `{}` if there is none.
fn weight_in(cell: &str) -> Option<&str> {
    let Some(entries) = cell
        .strip_prefix('{')
        .and_then(|rest| rest.strip_suffix('}'))
    else {
        return Some(cell);
    };
    let value_of = |wanted| {
        let entries = entries.split(',').filter_map(|entry| entry.split_once(':'));
        entries
            .into_iter()
            .find(|(key, _)| key.trim().trim_matches(['\'', '"']) == wanted)
    };
    let value = super::columns::COSTS
        .into_iter()
        .find_map(value_of)?
        .1
        .trim()
        .trim_matches(['\'', '"']);
    // numpy writes `np.float64(2.0)`.
    Some(
        value
            .strip_prefix("np.")
            .and_then(|call| call.strip_suffix(')')?.split_once('('))
            .map_or(value, |(_, number)| number),
    )
}
