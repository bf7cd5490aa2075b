//! Parses edge costs, with a decimal point or a decimal comma.

use super::choices::Separator;
use super::fields::is_number;
use crate::support::brackets::{inside, items};
use crate::support::text::shortened;
use homefun::{Error, Result};

/// Names for the cost column or key, in order of preference.
pub const COSTS: [&str; 7] = [
    "cost", "weight", "distance", "length", "value", "price", "time",
];

/// Reads a file's costs, which must all have the same decimal mark.
pub fn cost_reader(separator: Separator) -> impl FnMut(&str) -> Result<f64> {
    let mut decimal_mark = None;
    move |text| {
        let refuse = |fault| {
            Err(Error::bad_input(format!(
                "the cost '{}' {fault}",
                shortened(text, 40)
            )))
        };
        let as_rust_has_it = |_| text.replace(',', ".").replace('−', "-").parse();
        let Ok(cost) = text.parse().or_else(as_rust_has_it) else {
            return refuse("is not a number");
        };
        let Some(mark) = text.chars().find(|c| ",.".contains(*c)) else {
            return Ok(cost);
        };
        let (whole, fraction) = text.split_once(mark).unwrap_or_default();
        let could_be_thousands = fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0');
        if mark == ',' && could_be_thousands && separator != Separator::Semicolon {
            refuse("could be thousands or a fraction; write it with a point, or with no comma")
        } else if *decimal_mark.get_or_insert(mark) != mark {
            refuse("has another decimal mark than the costs above it")
        } else {
            Ok(cost)
        }
    }
}

/// The cost in a cell. In networkx's `{'weight': 2}` it has a cost's title or, if `may_be_untitled`,
/// is the only number. Braces that could hide a cost or a node are returned whole, and are no number.
pub fn weight_in(cell: &str, may_be_untitled: bool) -> Option<&str> {
    let Some(entries) = cell.starts_with('{').then(|| inside(cell)).flatten() else {
        return Some(cell);
    };
    let entries = items(entries, &[","])
        .into_iter()
        .map(|entry| entry.split_once(':').unwrap_or(("", "{}")));
    let entries = Vec::from_iter(entries.map(|(key, value)| (bare(key), bare(value))));
    let titled = COSTS
        .iter()
        .find_map(|title| entries.iter().find(|(key, _)| key == title));
    let others = entries
        .iter()
        .filter(|(_, value)| is_number(value) || value.starts_with(['{', '[']));
    match (titled, &Vec::from_iter(others)[..]) {
        (Some((_, value)), _) => Some(value),
        (None, []) => None,
        (None, [(_, value)]) if may_be_untitled => Some(value),
        _ => Some(cell),
    }
}

/// Without its quotes, or the `np.float64(…)` that numpy prints round it.
fn bare(text: &str) -> &str {
    let text = text.trim().trim_matches(['\'', '"']);
    let call = text
        .strip_prefix("np.")
        .and_then(|call| call.split_once('('));
    call.map_or(text, |(_, number)| number.trim_end_matches(')'))
}
