//! Which column of an edge list is which: by the header's names, or else by place.

use super::fields::{Field, Separator, split};
use crate::support::text::joined;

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
pub(super) const COSTS: [&str; 7] = [
    "cost", "weight", "distance", "length", "value", "price", "time",
];
/// Gephi's own bookkeeping.
const UNREMARKABLE: [&str; 3] = ["", "id", "timeset"];

pub(super) struct Columns {
    pub from: usize,
    pub to: usize,
    pub cost: Option<usize>,
    pub name: Option<usize>,
    pub direction: Option<usize>,
    pub count: usize,
    /// The titles of the columns that are passed over.
    pub ignored: String,
    /// Whether the titles are ones that nobody would take for names of nodes.
    pub is_plain: bool,
}

/// `"FromNodeId"` is `from`, `"node_1"` is `1`, and `"Cost (km)"` is `cost`.
fn gist(title: &str) -> String {
    let title = title
        .split(['(', '['])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let title: String = title.chars().filter(|c| c.is_alphanumeric()).collect();
    let title = title
        .strip_suffix("id")
        .filter(|rest| !rest.is_empty())
        .unwrap_or(&title);
    ["node", "vertex", "state", "edge"]
        .iter()
        .fold(title.to_owned(), |title, word| title.replace(word, ""))
}

impl Columns {
    pub fn by_place() -> Self {
        Self {
            from: 0,
            to: 1,
            cost: Some(2),
            name: None,
            direction: None,
            count: 3,
            ignored: String::new(),
            is_plain: true,
        }
    }

    /// The separator and the columns, if `line` reads as a header.
    pub fn from_header(line: &str) -> Option<(Separator, Self)> {
        let separators = [
            Separator::SEMICOLON,
            Separator::COMMA,
            Separator::TAB,
            Separator::Blanks,
        ];
        separators
            .into_iter()
            .find_map(|s| Some((s, Self::named(&split(line, s).ok()?, s)?)))
    }

    fn named(titles: &[Field], separator: Separator) -> Option<Self> {
        let gists: Vec<_> = titles.iter().map(|title| gist(&title.text)).collect();
        let find = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| gists.iter().position(|g| g == name))
        };
        let cost = find(&COSTS);
        let ends = ENDS
            .iter()
            .find_map(|&(from, to)| find(&[from]).zip(find(&[to])));
        // `1 2`, `u v` and `start end` are likelier edges than headers, unless a cost is named too.
        let could_be_edge = |(from, _): &(usize, usize)| {
            ["1", "u", "start"].contains(&&*titles[*from].text.to_lowercase())
        };
        let ends = ends.filter(|ends| cost.is_some() || !could_be_edge(ends));
        let (from, to) = ends.or((cost == Some(2) && titles.len() == 3).then_some((0, 1)))?;
        let has_number = titles.iter().any(|title| title.text.parse::<f64>().is_ok());
        // A title such as "Roads from A to B" is no header.
        let is_sentence = separator == Separator::Blanks && from.abs_diff(to) > 1;
        if has_number || is_sentence {
            return None;
        }
        let (name, direction) = (find(&["move", "label"]), find(&["type"]));
        let used = [Some(from), Some(to), cost, name, direction];
        let ignored = (0..titles.len())
            .filter(|&at| !used.contains(&Some(at)) && !UNREMARKABLE.contains(&&*gists[at]));
        let ignored = joined(ignored.map(|at| format!("'{}'", titles[at].text)), ", ");
        Some(Self {
            from,
            to,
            cost,
            name,
            direction,
            count: titles.len(),
            ignored,
            is_plain: ["source", "from"].contains(&&*gists[from]),
        })
    }
}
