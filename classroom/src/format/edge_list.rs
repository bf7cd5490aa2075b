//! The grammar of rows in columns: one edge to a row or, if the user says so, a node and all that
//! it leads to.

use super::choices::Format;
use super::choices::Separator::{self, Comma, Space};
use super::columns::{Columns, DIRECTIONS};
use super::costs::{cost_reader, weight_in};
use super::decode::{Row, head};
use super::draft::{Draft, refuse};
use super::fields::{is_bare, is_number, is_symbol, split, texts, uncommented, unquoted};
use super::header::above_the_edges;
use crate::support::brackets::{inside, items, pieces};
use crate::support::message::{Call, message};
use homefun::Result;

pub fn read_edges(rows: &[Row], separator: Separator, draft: &mut Draft) -> Result<String> {
    let cells = Vec::from_iter(head(rows).iter().map(|(_, line)| texts(line, separator)));
    let (above, has_header) = above_the_edges(rows, separator, &cells, draft);
    let (top, below) = cells.split_at(above);
    let titles = top.last().filter(|_| has_header).map_or(&[][..], |row| row);
    let last_above = rows[..above].last().copied().unwrap_or_default();
    draft.line = last_above.0;
    let columns = match &draft.choices.columns {
        Some(chosen) => Columns::chosen(chosen, titles, below)?,
        None => Columns::by_titles(titles, below, draft)?,
    };
    if !has_header && draft.choices.separator.is_none() && draft.choices.format.is_none() {
        check_for_lists(&rows[above..], below, draft)?;
    }
    let mut read_cost = cost_reader(separator);
    // Files that are joined end to end repeat their header.
    for row in rows[above..]
        .iter()
        .filter(|row| !has_header || row.1 != last_above.1)
    {
        add_row(
            &fields(row, separator, draft)?,
            &columns,
            &mut read_cost,
            draft,
        )?;
    }
    if draft.edge_count() == 0 {
        (draft.line, draft.farthest) = (0, 0);
        return refuse(
            "there are no edges in it: no row has two names. Remove any quotes or brackets round whole rows",
        );
    }
    check_for_lists_in_cells(&rows[above..], below, columns.ends, draft);
    let title = |at: usize| match titles.get(at) {
        Some(title) if !title.is_empty() && !is_number(title) => title.clone(),
        _ => format!("column {}", at + 1),
    };
    let ([from, to], separator) = (columns.ends.map(title), separator.name());
    let cost = columns.cost.filter(|_| draft.has_costs).map(title);
    let costs = cost.map_or("no costs".into(), |title| format!("costs from {title}"));
    let top = (above > 0).then(|| format!(", below line {}", last_above.0));
    let top = top.unwrap_or_default();
    Ok(format!(
        "from {from}, to {to}; {costs}; {separator}-separated{top}"
    ))
}

/// Adjacency lists that no grammar reads must not pass for edges.
fn check_for_lists(rows: &[Row], cells: &[Vec<String>], draft: &mut Draft) -> Result<()> {
    let wide = Vec::from_iter(rows.iter().zip(cells).filter(|(_, row)| row.len() > 1));
    let all = |test: fn(&str, &[String]) -> bool| {
        !wide.is_empty() && wide.iter().all(|((_, line), row)| test(line, row))
    };
    let has_a_row = |name: &String| cells.iter().any(|row| row.first() == Some(name));
    let is_long = |row: &Vec<String>| row.len() > 2 && row[2..].iter().all(has_a_row);
    let advice = message![
        "write a list as `A: B, C`, and an edge as `A B 4`. If the punctuation is part of the names, say ",
        Call::AsEdges
    ];
    draft.line = rows.first().map_or(0, |row| row.0);
    if cells.iter().any(|row| row.len() == 2) && cells.iter().any(is_long) {
        // As networkx has it: `A B C` above `B C`.
        let fault =
            "give every edge a cost or none. If each row is a node and all that it leads to, say ";
        return refuse(message![fault, Call::AsAdjacency]);
    } else if all(|line, row| line.starts_with(&row[0]) && row[0].contains(": ")) {
        return refuse(advice); // `A: B, C`
    } else if all(|line, _| pieces(uncommented(line), &[":", " - "]).len() == 2) {
        draft.ask(advice); // `A, B: 4`
    } else if all(|_, row| inside(&row[0]).is_some() != inside(&row[1]).is_some()) {
        // As Python's `print(node, neighbours)` has it.
        draft.ask(message!["each row has one name in brackets; ", advice]);
    }
    Ok(())
}

/// In a spreadsheet, a node's whole list may be in one cell.
fn check_for_lists_in_cells(
    rows: &[Row],
    cells: &[Vec<String>],
    [from, to]: [usize; 2],
    draft: &mut Draft,
) {
    let names = |row: usize, at: usize| {
        cells[row]
            .get(at)
            .map_or(vec![], |cell| items(cell, &[",", ";"]))
    };
    let names_hold_commas = (0..cells.len()).any(|row| names(row, from).len() > 1);
    if names_hold_commas || draft.choices.format == Some(Format::Edges) {
        return;
    }
    let is_node = |name: &&str| draft.find(name).is_some();
    let is_list = |names: Vec<&str>| {
        names.len() > 1
            && names.iter().any(is_node)
            && names.iter().all(|name| is_node(name) || is_symbol(name))
    };
    if let Some(place) = (0..cells.len()).find(|&row| is_list(names(row, to))) {
        let cell = &cells[place][to];
        let doubt = format!(
            "'{cell}' could be several nodes. Give each edge a row or, if it is one name, say "
        );
        draft.line = rows[place].0;
        draft.ask(message![doubt, Call::AsEdges]);
    }
}

fn add_row(
    fields: &[&str],
    columns: &Columns,
    read_cost: impl FnOnce(&str) -> Result<f64>,
    draft: &mut Draft,
) -> Result<()> {
    let field = |at: usize| fields.get(at).copied().filter(|field| !is_empty(field));
    let [cost, name, direction] =
        [columns.cost, columns.name, columns.direction].map(|at| field(at?).map(unquoted));
    let (from, to) = match (columns.ends.map(field), &cost, fields) {
        ([Some(from), Some(to)], ..) => (from, to),
        (.., &[lone]) | ([Some(lone), None], None, _) => return draft.node(lone).map(drop),
        _ => return refuse("an edge needs a name at both ends"),
    };
    let (ends, count, most) = (
        [draft.node(from)?, draft.node(to)?],
        fields.len(),
        columns.count,
    );
    let is_dashed = || from.contains(['-', '–']) && is_bare(from) && !is_number(from);
    if count > most {
        let fault = format!("too many fields: {count}, where there is room for {most}");
        let advice = message![
            ". Quote a name that holds a separator, or use ",
            Call::WithColumns
        ];
        // Below the first edge, that advice would make an edge of a stray line.
        return refuse(if draft.edge_count() == 0 {
            message![fault, advice]
        } else {
            fault.into()
        });
    } else if count < most && is_dashed() && is_number(to) {
        return refuse("this could be an edge and its cost. Write `A - B 4`, or quote the name");
    }
    let cost = cost.as_deref().and_then(|cell| weight_in(cell, true));
    let is_two_way = direction.is_some_and(|word| DIRECTIONS[1..].contains(&&*word.to_lowercase()));
    match cost.map(read_cost).transpose() {
        Err(error) if draft.edge_count() == 0 && draft.question.is_some() => {
            let advice = ". If this row has titles, name the ends with ";
            refuse(message![error, advice, Call::WithColumns])
        }
        cost => draft.add_edge(ends, name.as_deref(), cost?, is_two_way),
    }
}

pub fn read_bare_lists(rows: &[Row], separator: Separator, draft: &mut Draft) -> Result<String> {
    for row in &rows[usize::from(draft.choices.header == Some(true))..] {
        let names = fields(row, separator, draft)?
            .into_iter()
            .filter(|name| !is_empty(name));
        let nodes = names
            .map(|name| draft.node(name))
            .collect::<Result<Vec<_>>>()?;
        for &to in nodes.iter().skip(1) {
            draft.add_edge([nodes[0], to], None, None, false)?;
        }
    }
    let cells = Vec::from_iter(head(rows).iter().map(|row| texts(row.1, separator)));
    check_for_lists_in_cells(rows, &cells, [0, 1], draft);
    let separator = separator.name();
    Ok(format!(
        "an adjacency list; no costs; {separator}-separated"
    ))
}

fn is_empty(field: &str) -> bool {
    ["", "\"\"", "''"].contains(&field)
}

/// The fields of a row, less the empty ones at its end, unless another separator seems to cut it.
fn fields<'a>(row: &Row<'a>, separator: Separator, draft: &mut Draft) -> Result<Vec<&'a str>> {
    let mut fields = split(draft.begin(row)?, separator)?;
    let holds_another = |field: &&str| match (separator, &fields[..]) {
        (_, [_]) => field.contains([' ', '\t', ',', ';']),
        // Digits and commas may be a square, or a cost.
        (Space, _) => field.contains([',', ';']) && !field.split(',').all(is_number),
        // The comma in `A B 2,5` is a decimal one.
        (Comma, [_, next, ..]) => {
            field
                .splitn(3, [' ', ';', '\t'])
                .nth(2)
                .is_some_and(is_number)
                && is_number(next)
        }
        _ => false,
    };
    if draft.choices.separator.is_none()
        && fields
            .iter()
            .any(|field| holds_another(field) && is_bare(field))
    {
        return refuse(
            "is this one name or an edge? Quote it, or separate it as the other lines are",
        );
    }
    while fields.pop_if(|field| is_empty(field)).is_some() {}
    Ok(fields)
}
