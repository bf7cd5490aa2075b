//! Reads an edge list: one edge per row, in columns.

use super::columns::Columns;
use super::costs::{Costs, weight_in};
use super::cuts::ARROWS;
use super::decode::Row;
use super::draft::Draft;
use super::fields::{Field, Separator, has_spaces_between_tabs, split};
use super::header::{Table, guess_table};
use super::layout::Choices;
use crate::support::message::{Call, Context, Message, message};
use homefun::{Error, Result};

/// Fills `graph`, and returns a description of the layout for the user.
pub fn read_edges(
    rows: &[Row],
    comments: &[&str],
    choices: &Choices,
    graph: &mut Draft,
    notes: &mut Vec<Message>,
) -> Result<String> {
    let Table {
        separator,
        header_line,
        data,
        columns,
    } = guess_table(rows, choices, notes)?;
    if separator == Separator::Space
        && let Some((number, _)) = rows.iter().find(|(_, line)| has_spaces_between_tabs(line))
    {
        let doubt = format!("line {number}: took both its spaces and its tabs as separators");
        notes.push(message![doubt, "; choose with ", Call::WithSeparator]);
    }
    let mut costs = Costs::new(separator);
    let mut add_row = |line: &str| {
        let fields = fields(line, separator, comments, columns.count)?;
        let cell = |column: Option<usize>| {
            Some(&*fields.get(column?)?.text).filter(|text| !text.is_empty())
        };
        let (from, to) = match (cell(Some(columns.from)), cell(Some(columns.to))) {
            (Some(from), Some(to)) => (from, to),
            _ if fields.is_empty() => return Ok(()),
            _ if fields.len() == 1 => return graph.node_named(&fields[0].text).map(drop),
            (Some(lone), None) if cell(columns.cost).is_none() => {
                return graph.node_named(lone).map(drop);
            }
            _ => return Err(Error::bad_input("an edge needs a name at both ends")),
        };
        let cost = cell(columns.cost)
            .and_then(weight_in)
            .map(|text| costs.read(text))
            .transpose()?;
        let is_two_way = cell(columns.direction)
            .is_some_and(|word| ["undirected", "mutual"].contains(&&*word.to_lowercase()));
        // Rows of mixed width, such as `1 2` above `4 2 1`, may be an adjacency list.
        let may_be_a_list = columns.titles.is_empty() && cost.is_some() != graph.has_costs;
        let (from, to) = (graph.node_named(from)?, graph.node_named(to)?);
        let advice = "or read each row as a node and all that it leads to, with ";
        let added = graph.add_edge(from, to, cell(columns.name), cost, is_two_way);
        added.map_err(|error| {
            if may_be_a_list && cost.is_none_or(|cost| cost >= 0.0) {
                error.and(message![advice, Call::AsAdjacency])
            } else {
                error
            }
        })
    };
    for (number, line) in data {
        add_row(line).map_err(|error| error.at(format!("line {number}")))?;
    }
    let Columns { from, to, cost, .. } = columns;
    let if_any = format!("costs from {}", columns.title(cost.unwrap_or(0)));
    let costs = graph.costs_in_words(&if_any);
    let below = header_line.map_or(String::new(), |line| format!(", below line {line}"));
    let (from, to) = (columns.title(from), columns.title(to));
    let separator = separator.in_words();
    Ok(format!("from {from}, to {to}; {costs}; {separator}{below}"))
}

/// The fields of a row, without a trailing comment or trailing empty fields.
fn fields<'a>(
    line: &'a str,
    separator: Separator,
    comments: &[&str],
    most: usize,
) -> Result<Vec<Field<'a>>> {
    let mut fields = split(line, separator)?;
    let opens_comment = |field: &Field| field.is_bare && comments.contains(&&*field.text);
    if let Some(at) = fields.iter().skip(2).position(opens_comment) {
        fields.truncate(at + 2);
    }
    while fields.pop_if(|field| field.text.is_empty()).is_some() {}
    let is_arrow = |field: &&Field| {
        let is_mark = field.is_bare && !field.text.starts_with(char::is_alphanumeric);
        is_mark
            && ARROWS
                .iter()
                .chain(&["|"])
                .any(|arrow| arrow.trim() == field.text)
    };
    if let Some(Field { text, .. }) = fields.iter().find(is_arrow) {
        return Err(Error::bad_input(format!(
            "'{text}' is in the way: write one edge to a line, and all as `from to` or all as `from -> to`"
        )));
    }
    if fields.len() > most {
        return Err(Error::bad_input(message![
            format!(
                "too many fields: {}, where there is room for {most}. ",
                fields.len()
            ),
            "Quote a name that holds a separator, pick the ends with ",
            Call::WithColumns,
            ", or read a node and all that it leads to with ",
            Call::AsAdjacency,
            ". A matrix must be square"
        ]));
    }
    Ok(fields)
}
