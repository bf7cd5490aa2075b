//! Parsing an edge list, by its layout alone.

use super::columns::{COSTS, Columns};
use super::decode::Row;
use super::fields::{Field, Separator, split};
use super::layout::Layout;
use crate::puzzle::Move;
use crate::store::builder::Builder;
use crate::support::error::{Error, Result};
use crate::support::text::shortened;
use petgraph::graph::NodeIndex;

/// A name that stood alone on this line, where it could have been a title or an edge.
pub type LoneName = (usize, NodeIndex);

pub fn read_edges(
    rows: &[Row],
    layout: &Layout,
    columns: &Columns,
    graph: &mut Builder<String>,
) -> Result<Vec<LoneName>> {
    let mut parser = Parser {
        layout,
        columns,
        graph,
        decimal_mark: None,
    };
    let mut lone_names = Vec::new();
    for (number, line) in layout.data(rows) {
        let lone = parser
            .add_row(line)
            .map_err(|error| error.at(format!("line {number}")))?;
        if let Some(node) = lone {
            lone_names.push((number, node));
        }
    }
    Ok(lone_names)
}

struct Parser<'a> {
    layout: &'a Layout<'a>,
    columns: &'a Columns,
    graph: &'a mut Builder<String>,
    decimal_mark: Option<char>,
}

impl Parser<'_> {
    /// Returns a lone name that might have been meant as a title or an edge.
    fn add_row(&mut self, line: &str) -> Result<Option<NodeIndex>> {
        let mut fields = split(line, self.layout.separator)?;
        let opens_comment =
            |field: &Field| field.is_bare && self.layout.comments.contains(&&*field.text);
        if let Some(at) = fields.iter().skip(2).position(opens_comment) {
            fields.truncate(at + 2);
        }
        let filled = fields
            .iter()
            .rposition(|field| !field.text.is_empty())
            .map_or(0, |at| at + 1);
        let is_arrow = |field: &&Field| {
            field.is_bare && ["->", "--", "<-", "=>", "→", "|"].contains(&&*field.text)
        };
        if let Some(arrow) = fields.iter().find(is_arrow) {
            return Err(Error::bad_input(format!(
                "write an edge as `from to`, without '{}'",
                arrow.text
            )));
        }
        if filled > self.columns.count {
            return Err(Error::bad_input(format!(
                "too many fields: {filled}, where there is room for {}. Quote a name that holds a \
                 separator, pick the ends with `with_columns`, or read a node and all that it \
                 leads to with `with_format(Format::Adjacency)`",
                self.columns.count
            )));
        }
        let cell = |column: Option<usize>| {
            Some(&*fields.get(column?)?.text).filter(|text| !text.is_empty())
        };
        let Columns {
            from,
            to,
            cost,
            name,
            direction,
            ..
        } = *self.columns;
        let (from, to) = match (cell(Some(from)), cell(Some(to))) {
            _ if filled == 0 => return Ok(None),
            (Some(from), Some(to)) => (from, to),
            _ if fields.len() == 1 => return self.add_lone(&fields[0], false),
            (Some(_), None) if cell(cost).is_none() => return self.add_lone(&fields[from], true),
            _ => return Err(Error::bad_input("an edge needs a name at both ends")),
        };
        let mut step = Move::to(to.to_owned());
        if let Some(name) = cell(name) {
            step = step.named(name.to_owned());
        }
        if let Some(text) = cell(cost).and_then(weight_in) {
            step = step.costing(self.cost(text)?);
        }
        let direction = cell(direction).unwrap_or_default().to_lowercase();
        let from = self.graph.add_state(from.to_owned())?.node;
        self.graph.add_edge(from, step, direction == "undirected" || direction == "mutual").map_err(|error| {
            // In `1 2` above `4 2 1`, the third field may be another neighbour.
            let may_be_a_list = self.columns.titles.is_empty() && error.to_string().ends_with("or none");
            if may_be_a_list { error.and("or read each row as a node and all that it leads to, with `with_format(Format::Adjacency)`") } else { error }
        })?;
        Ok(None)
    }

    fn add_lone(&mut self, name: &Field, is_padded: bool) -> Result<Option<NodeIndex>> {
        let node = self.graph.add_state(name.text.to_string())?.node;
        let could_be_title = is_padded && node.index() == 0;
        let could_be_edge = !is_padded && name.text.contains(could_separate);
        Ok((name.is_bare && (could_be_title || could_be_edge)).then_some(node))
    }

    fn cost(&mut self, text: &str) -> Result<f64> {
        let refuse = |fault| {
            Err(Error::bad_input(format!(
                "the cost '{}' {fault}",
                shortened(text, 40)
            )))
        };
        let Ok(cost) = text.replace(',', ".").replace('−', "-").parse() else {
            return refuse(
                "is not a number. If it is no cost, pick the ends with `with_columns`, or use `with_format(Format::Adjacency)`",
            );
        };
        let Some(mark) = text.chars().find(|c| ",.".contains(*c)) else {
            return Ok(cost);
        };
        let (whole, fraction) = text.split_once(mark).unwrap_or_default();
        let could_be_thousands = fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0');
        if mark == ',' && could_be_thousands && self.layout.separator != Separator::Semicolon {
            return refuse(
                "could be thousands or a fraction; write it with a point, or with no comma",
            );
        }
        if *self.decimal_mark.get_or_insert(mark) != mark {
            return refuse("has another decimal mark than the costs above it");
        }
        Ok(cost)
    }
}

pub fn could_separate(c: char) -> bool {
    c.is_whitespace() || ",;|".contains(c)
}

/// The cost in a cell, which networkx writes as `{'weight': 2}`, or as `{}` if there is none.
pub fn weight_in(cell: &str) -> Option<&str> {
    fn bare(text: &str) -> &str {
        text.trim().trim_matches(['\'', '"'])
    }
    let Some(entries) = cell
        .strip_prefix('{')
        .and_then(|rest| rest.strip_suffix('}'))
    else {
        return Some(cell);
    };
    let entry = |wanted| {
        entries
            .split(',')
            .filter_map(|entry| entry.split_once(':'))
            .find(|(key, _)| bare(key) == wanted)
    };
    let (_, value) = COSTS.into_iter().find_map(entry)?;
    // numpy writes `np.float64(2.0)`.
    match bare(value).split_once('(') {
        Some((call, number)) if call.starts_with("np.") => number.strip_suffix(')'),
        _ => Some(bare(value)),
    }
}
