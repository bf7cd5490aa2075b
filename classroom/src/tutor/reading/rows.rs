//! Splits lines into rows: a state and what follows it. A printed dictionary has many on a line.

use super::lines::{Item, Line};
use super::names::Names;
use super::words::{INFINITY, is_among, number, words};
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

const CLOSERS: [char; 5] = [')', ']', '}', '"', '\''];

#[derive(Clone)]
pub struct Row<'a> {
    pub line: &'a Line<'a>,
    /// The index of its line, counting only lines that have a word.
    pub place: usize,
    pub state: &'a Item<'a>,
    pub rest: &'a [Item<'a>],
    pub form: Rc<Form>,
}

/// A row's format: the words before the state (`lead`) and the delimiter after it (`link`).
/// One loop prints a whole table, so its rows share a form.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    pub lead: String,
    pub link: String,
}

impl Form {
    /// Whether the link shows that a state precedes it: `:` and `->` do, but `,` does not.
    pub fn is_firm(&self) -> bool {
        is_firm(&self.link)
    }
}

fn is_firm(link: &str) -> bool {
    link.contains([':', '：', '=', '>', '<', '→', '←'])
}

pub fn squeezed(gap: &str) -> String {
    gap.split_whitespace().collect()
}

pub fn find_rows<'a>(lines: &'a [Line<'a>], names: &Names) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for (place, line) in lines.iter().enumerate() {
        let items = &line.items[..];
        // A lone state is a row only if its value is left empty: `9: ` is one, but not `Total: 11`.
        let has_empty_value = |only: &Item| {
            only.gap.contains([':', '=', '>', '|', ',', '-', '?'])
                || (only.start == 0 && !only.gap.is_empty())
        };
        if items.len() < 2 && !items.first().is_some_and(has_empty_value) {
            continue;
        }
        let link = line_link(items);
        // Skip an item of a numbered list, such as `1. Run it with Python`.
        if [".", ")"].contains(&link.as_str()) && items.get(1).is_some_and(|next| !next.is_value())
        {
            continue;
        }
        let starts = pairs(items, names).unwrap_or_else(|| row_starts(items, &link));
        let before = &line.text[..items[starts[0]].start];
        let lead = words(before).map(|word| &before[word]);
        let lead = lead.filter(|word| !word.contains(|c: char| c.is_ascii_digit()));
        let lead = lead.collect::<Vec<_>>().join(" ");
        let form = Rc::new(Form { lead, link });
        let ends = starts.iter().skip(1).copied().chain([items.len()]);
        for (&start, end) in starts.iter().zip(ends) {
            rows.push(Row {
                line,
                place,
                state: &items[start],
                rest: &items[start + 1..end],
                form: form.clone(),
            });
        }
    }
    rows
}

/// The delimiter after the first item: punctuation, or else a word, as in `10 takes 6`.
fn link(items: &[Item]) -> String {
    let gap = items[0].gap;
    let marks = gap.trim_start_matches(CLOSERS);
    let closers = &gap[..gap.len() - marks.len()];
    let marks = marks.trim_start();
    let is_arrow_part = |c| matches!(c, '<' | '-' | '=' | '>');
    let mut mark: Vec<char> = marks.chars().take_while(|&c| is_arrow_part(c)).collect();
    mark.dedup();
    if mark.is_empty() {
        mark.extend(marks.chars().next());
    }
    match items.get(1) {
        Some(next) if mark.is_empty() && is_prose(next) => next.text.to_lowercase(),
        _ => closers.chars().chain(mark).collect(),
    }
}

fn is_prose(item: &Item) -> bool {
    !item.is_state && number(item.text).is_none() && !is_among(INFINITY, item.text)
}

/// A line's link: its first state's, unless a dictionary repeats another: `Map(11) {10 => 6, …}`.
fn line_link(items: &[Item]) -> String {
    let mut counts = BTreeMap::new();
    // The arrows of a path, `A -> B -> C -> D`, do not separate keys from values.
    let is_in_a_chain = |at: usize| at > 0 && items[at - 1].gap == items[at].gap;
    for at in (0..items.len()).filter(|&at| items[at].is_state && !is_in_a_chain(at)) {
        *counts.entry(link(&items[at..])).or_insert(0) += 1;
    }
    counts.retain(|link, count| is_firm(link) && *count > 2);
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
    commonest.map_or_else(|| link(items), |(link, _)| link)
}

fn row_starts(items: &[Item], line_link: &str) -> Vec<usize> {
    let (mut starts, mut has_value) = (Vec::new(), false);
    for (at, item) in items.iter().enumerate() {
        let is_linked = item.is_state && link(&items[at..]) == line_link;
        let starts_a_row = is_linked
            && (starts.is_empty() || {
                // A path or a list, such as `10 -> 8 -> 7` or `[6, -, 5, 4]`, is not several rows.
                let before = squeezed(items[at - 1].gap);
                let is_in_a_list =
                    before == squeezed(item.gap) || (line_link == "," && before.ends_with(','));
                let stands_out = !is_in_a_list || line_link.contains(char::is_alphabetic);
                stands_out && (is_firm(line_link) || (has_value && at + 1 < items.len()))
            });
        if starts_a_row {
            starts.push(at);
        }
        has_value = !starts_a_row && (has_value || item.is_value() || item.is_state);
    }
    // The `N = 10:` before a dictionary is not one of its rows.
    if let [first, second, _, ..] = starts[..]
        && items[second - 1]
            .gap
            .trim_end_matches(['"', '\'', ' '])
            .ends_with('{')
        && !items[first + 1..second].iter().any(Item::is_value)
    {
        starts.remove(0);
    }
    starts
}

/// Where each row starts in a line of state-value pairs with one delimiter, such as `2,1,1,1,0,0`.
/// The pairs must all name the same state, or between them name most of the states.
fn pairs(items: &[Item], names: &Names) -> Option<Vec<usize>> {
    let delimiter = squeezed(items[0].gap);
    let is_delimited = items[..items.len() - 1]
        .iter()
        .all(|item| squeezed(item.gap) == delimiter);
    let states = items
        .iter()
        .step_by(2)
        .map(|item| item.is_state.then_some(item.text));
    let count = states.collect::<Option<HashSet<_>>>()?.len();
    let is_table = count == 1 || (count > 2 && names.is_most(count));
    let has_value = items.iter().skip(1).step_by(2).any(Item::is_value);
    (is_delimited && has_value && items.len().is_multiple_of(2) && is_table)
        .then(|| (0..items.len()).step_by(2).collect())
}
