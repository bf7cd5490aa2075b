//! The grammar of rows in columns: one edge to a row or, if the user says so, a node and all that
//! it leads to.

use super::attempt::{Attempt, COLON};
use super::choices::Separator::{Comma, Space};
use super::columns::{Columns, DIRECTIONS};
use super::costs::{cost_reader, weight_in};
use super::decode::{Row, head};
use super::draft::{Draft, Standing, refuse};
use super::fields::{Field, is_number, split, texts};
use super::header::above_the_edges;
use crate::support::brackets::{inside, pieces};
use crate::support::message::{Call, Context, message};
use homefun::Result;

pub fn read_edges(attempt: &Attempt, draft: &mut Draft) -> Result<()> {
    let Attempt {
        rows, separator, ..
    } = *attempt;
    let cells = Vec::from_iter(head(rows).iter().map(|(_, line)| texts(line, separator)));
    let (above, has_header) = above_the_edges(attempt, &cells, draft);
    let titles = if has_header {
        &cells[above - 1][..]
    } else {
        &[]
    };
    let last_above = rows[..above].last().map_or(0, |row| row.0);
    draft.line = last_above;
    let columns = match &attempt.choices.columns {
        Some(chosen) => Columns::chosen(chosen, titles, &cells[above..])?,
        None => Columns::by_titles(titles, &cells[above..], &mut draft.notes)?,
    };
    // Files that are joined end to end repeat their header.
    let is_data = |row: &&Row| !has_header || row.1 != rows[above - 1].1;
    let mut read_cost = cost_reader(separator);
    for row in rows[above..].iter().filter(is_data) {
        let fields = fields(row, attempt, draft)?;
        add_row(&fields, &columns, &mut read_cost, draft).map_err(|error| {
            // Only rows of many widths, which name each other, are likely to be lists.
            let has_a_row = |name: &Field| {
                cells
                    .iter()
                    .any(|row| row.first().is_some_and(|first| *first == name.text))
            };
            let is_even = cells.iter().all(|row| row.len() == fields.len());
            let are_nodes = fields.len() > 2 && fields[2..].iter().all(has_a_row);
            if has_header || draft.has_costs || is_even || !are_nodes {
                return error;
            }
            error.and(message![
                "if each row is a node and all that it leads to, say ",
                Call::AsAdjacency
            ])
        })?;
    }
    if draft.edge_count() == 0 && rows.len() == attempt.all.len() {
        draft.line = last_above;
        return refuse("there are no edges in it: no row has two names");
    }
    let has_one_colon = |(_, line): &Row| pieces(line, COLON).len() == 2;
    let is_said = attempt.choices.separator.is_some() || attempt.choices.format.is_some();
    if !is_said && head(rows).iter().all(has_one_colon) {
        let question = "write each list as `A: B, C`. If the colon is part of a name, say ";
        draft.ask(message![question, Call::AsEdges]);
    }
    // As Python's `print(node, neighbours)` has it.
    let is_lopsided = |row: &Vec<String>| inside(&row[0]).is_some() != inside(&row[1]).is_some();
    let mut pairs = cells[above..].iter().filter(|row| row.len() > 1).peekable();
    if !is_said && !has_header && pairs.peek().is_some() && pairs.all(is_lopsided) {
        let fault = "each row has one name in brackets. If that is a list, write `A: [B, C]`, and if it is a node say ";
        return refuse(message![fault, Call::AsEdges]);
    }
    let title = |at: usize| match titles.get(at) {
        Some(title) if !title.is_empty() && !is_number(title) => title.clone(),
        _ => format!("column {}", at + 1),
    };
    let [from, to] = columns.ends.map(title);
    let costs = draft.costs_in_words(&format!(" from {}", title(columns.cost.unwrap_or(0))));
    draft.layout = format!(
        "from {from}, to {to}; {costs}; {}-separated",
        separator.name()
    );
    if above > 0 {
        draft.layout += &format!(", below line {last_above}");
    }
    Ok(())
}

fn add_row(
    fields: &[Field],
    columns: &Columns,
    read_cost: impl FnOnce(&str) -> Result<f64>,
    draft: &mut Draft,
) -> Result<()> {
    let field = |at: usize| fields.get(at).filter(|field| !field.text.is_empty());
    let text = |column: Option<usize>| Some(&*field(column?)?.text);
    let (from, to) = match (columns.ends.map(field), text(columns.cost), fields) {
        ([Some(from), Some(to)], ..) => (from, to),
        (.., [lone]) | ([Some(lone), None], None, _) => return draft.node(lone).map(drop),
        _ => return refuse("an edge needs a name at both ends"),
    };
    let ends = [draft.node(from)?, draft.node(to)?];
    let is_dashed = || from.is_bare && from.text.contains(['-', '–']) && !is_number(&from.text);
    if fields.len() > columns.count {
        let (count, most) = (fields.len(), columns.count);
        let fault = format!("too many fields: {count}, where there is room for {most}");
        return refuse(match draft.edge_count() {
            0 => message![
                fault,
                ". Quote a name that holds a separator, or use ",
                Call::WithColumns
            ],
            _ => fault.into(),
        });
    } else if fields.len() < columns.count && is_dashed() && is_number(&to.text) {
        return refuse("this could be an edge and its cost. Write `A - B 4`, or quote the name");
    }
    let cost = text(columns.cost).and_then(|cell| weight_in(cell, true));
    let direction = text(columns.direction).unwrap_or_default().to_lowercase();
    let is_two_way = DIRECTIONS[1..].contains(&&*direction);
    draft.add_edge(
        ends,
        text(columns.name),
        cost.map(read_cost).transpose()?,
        is_two_way,
    )
}

pub fn read_bare_lists(attempt: &Attempt, draft: &mut Draft) -> Result<()> {
    for row in &attempt.rows[usize::from(attempt.choices.header == Some(true))..] {
        let mut from = None;
        for name in fields(row, attempt, draft)?
            .iter()
            .filter(|name| !name.text.is_empty())
        {
            let node = draft.node(name)?;
            match from {
                Some(from) => draft.add_edge([from, node], None, None, false)?,
                None => from = Some(node),
            }
        }
    }
    draft.layout = format!(
        "an adjacency list; no costs; {}-separated",
        attempt.separator.name()
    );
    Ok(())
}

/// The fields of a row, less the empty ones at its end, unless another separator seems to cut it.
fn fields<'a>(row: &Row<'a>, attempt: &Attempt, draft: &mut Draft) -> Result<Vec<Field<'a>>> {
    let (line, separator) = (draft.begin(row)?, attempt.separator);
    let mut fields = split(line, separator)?;
    for Field { text, .. } in fields.iter().filter(|field| field.is_bare) {
        // Digits and commas may be a square, or a cost.
        let is_doubtful = match fields.len() {
            1 => text.contains([' ', '\t', ',', ';']),
            _ => separator == Space && text.contains([',', ';']) && !text.split(',').all(is_number),
        };
        if is_doubtful && attempt.choices.separator.is_none() {
            return refuse(
                "is this one name or an edge? Quote it, or separate it as the other lines are",
            );
        }
    }
    if let (Comma, [from, to, ..], None) = (separator, &fields[..], attempt.choices.separator) {
        let third = from.text.splitn(3, [' ', ';', '\t']).nth(2);
        if from.is_bare && third.is_some_and(is_number) && is_number(&to.text) {
            return refuse(message![
                "its comma could be in a cost. If not, say ",
                Call::WithSeparator,
                " comma"
            ]);
        } else if from.is_bare && from.text.contains(": ") && line.contains(", ") {
            draft.standing = Standing::Poor; // It cuts the list in `A: B, C`.
        }
    }
    while fields.pop_if(|field| field.text.is_empty()).is_some() {}
    Ok(fields)
}
