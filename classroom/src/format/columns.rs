//! Which column of an edge list is which: by the user's choice, the header row, or else position.

use super::costs::COSTS;
use crate::support::message::{Call, message};
use homefun::{Error, Result};

const ENDS: [(&str, &str); 12] = [
    ("source", "target"),
    ("from", "to"),
    ("src", "dst"),
    ("src", "dest"),
    ("src", "tgt"),
    ("source", "destination"),
    ("origin", "destination"),
    ("tail", "head"),
    ("parent", "child"),
    ("start", "end"),
    ("1", "2"),
    ("u", "v"),
];
/// Columns that are ignored without a note: row numbers, and Gephi's own bookkeeping.
const UNREMARKABLE: [&str; 3] = ["", "id", "timeset"];

#[derive(Default)]
pub struct Columns {
    pub from: usize,
    pub to: usize,
    pub cost: Option<usize>,
    pub name: Option<usize>,
    pub direction: Option<usize>,
    /// The most fields that a row may have.
    pub count: usize,
    /// Empty if there is no header.
    pub titles: Vec<String>,
}

/// Normalises a column title: `FromNodeId` to `from`, `node_1` to `1`, `Cost (km)` to `cost`.
pub fn gist(title: &str) -> String {
    let mut gist = title
        .split(['(', '['])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    gist.retain(char::is_alphanumeric);
    if gist.len() > 2 && gist.ends_with("id") {
        gist.truncate(gist.len() - 2);
    }
    for word in ["node", "vertex", "state", "edge"] {
        gist = gist.replace(word, "");
    }
    gist
}

pub fn titled(titles: &[String], names: &[&str]) -> Option<usize> {
    names
        .iter()
        .find_map(|name| titles.iter().position(|title| gist(title) == *name))
}

/// Whether a title is one that no node is likely to have as its name.
pub fn has_plain_title(titles: &[String]) -> bool {
    titled(titles, &["source", "from", "src"]).is_some()
}

pub fn titled_ends(titles: &[String]) -> Option<(usize, usize)> {
    ENDS.iter()
        .find_map(|&(from, to)| titled(titles, &[from]).zip(titled(titles, &[to])))
}

impl Columns {
    pub fn by_place() -> Self {
        Self {
            to: 1,
            cost: Some(2),
            count: 3,
            ..Self::default()
        }
    }

    /// Assigns columns from the header row. Failing known titles, the endpoints come first, and the
    /// cost is the only other column of non-negative numbers, if there is just one.
    pub fn by_titles(titles: Vec<String>, holds_amounts: impl Fn(usize) -> bool) -> Self {
        let cost = titled(&titles, &COSTS);
        let first = usize::from(titles.len() > 2 && (titles[0].is_empty() || cost == Some(0)));
        let (from, to) = titled_ends(&titles).unwrap_or((first, first + 1));
        let beside_ends = |column: Option<usize>| column.filter(|&at| at != from && at != to);
        let mut columns = Self {
            from,
            to,
            cost: beside_ends(cost),
            name: beside_ends(titled(&titles, &["move", "label"])),
            direction: beside_ends(titled(&titles, &["type"])),
            count: titles.len().max(2),
            titles,
        };
        let amounts: Vec<usize> = columns
            .passed_over()
            .filter(|&at| holds_amounts(at))
            .collect();
        if let (None, &[only]) = (columns.cost, &amounts[..]) {
            columns.cost = Some(only);
        }
        columns
    }

    /// `chosen` is `FROM,TO` or `FROM,TO,COST`.
    pub fn chosen(chosen: &str, titles: Vec<String>, width: usize) -> Result<Self> {
        let mut places = Vec::new();
        for name in chosen.split(',').map(str::trim) {
            let by_title = titles
                .iter()
                .position(|title| title.eq_ignore_ascii_case(name));
            let by_number = (0..width).find(|place| (place + 1).to_string() == name);
            let Some(place) = by_number.or(by_title) else {
                let titles = titles.join("', '");
                return Err(Error::bad_input(format!(
                    "there is no column '{name}' among the {width} here, whose titles are '{titles}'"
                )));
            };
            places.push(place);
        }
        let ([from, to] | [from, to, _]) = places[..] else {
            return Err(Error::bad_input(message![
                Call::WithColumns,
                " takes FROM,TO or FROM,TO,COST"
            ]));
        };
        let cost = places.get(2).copied();
        Ok(Self {
            from,
            to,
            cost,
            count: usize::MAX,
            titles,
            ..Self::default()
        })
    }

    pub fn passed_over(&self) -> impl Iterator<Item = usize> {
        let used = [
            Some(self.from),
            Some(self.to),
            self.cost,
            self.name,
            self.direction,
        ];
        let matters = |at: usize| !UNREMARKABLE.contains(&gist(&self.titles[at]).as_str());
        (0..self.titles.len()).filter(move |&at| !used.contains(&Some(at)) && matters(at))
    }

    pub fn title(&self, column: usize) -> String {
        let title = self.titles.get(column).filter(|title| !title.is_empty());
        title.cloned().unwrap_or(format!("column {}", column + 1))
    }
}
