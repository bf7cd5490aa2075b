//! Parses edge costs, with a decimal point or a decimal comma.

use super::fields::Separator;
use crate::support::brackets::{inside, items};
use crate::support::message::{Call, Message, message};
use crate::support::text::shortened;
use homefun::{Error, Result};

/// Names for the cost column or key, in order of preference.
pub const COSTS: [&str; 7] = [
    "cost", "weight", "distance", "length", "value", "price", "time",
];

pub struct Costs {
    pub separator: Separator,
    decimal_mark: Option<char>,
}

impl Costs {
    pub fn new(separator: Separator) -> Self {
        Self {
            separator,
            decimal_mark: None,
        }
    }

    pub fn read(&mut self, text: &str) -> Result<f64> {
        let refuse = |fault: Message| {
            let cost = format!("the cost '{}' ", shortened(text, 40));
            Err(Error::bad_input(message![cost, fault]))
        };
        let as_rust_has_it = |_| text.replace(',', ".").replace('−', "-").parse();
        let Ok(cost) = text.parse().or_else(as_rust_has_it) else {
            return refuse(message![
                "is not a number. If it is no cost, pick the ends with ",
                message![Call::WithColumns, ", or use ", Call::AsAdjacency]
            ]);
        };
        let Some(mark) = text.chars().find(|c| ",.".contains(*c)) else {
            return Ok(cost);
        };
        let (whole, fraction) = text.split_once(mark).unwrap_or_default();
        let could_be_thousands = fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0');
        if mark == ',' && could_be_thousands && self.separator != Separator::Semicolon {
            return refuse(
                "could be thousands or a fraction; write it with a point, or with no comma".into(),
            );
        }
        if *self.decimal_mark.get_or_insert(mark) != mark {
            return refuse("has another decimal mark than the costs above it".into());
        }
        Ok(cost)
    }
}

/// The cost in a cell, which networkx writes as `{'weight': 2}`, or as `{}` if there is none.
pub fn weight_in(cell: &str) -> Option<&str> {
    let Some(entries) = inside(cell).filter(|_| cell.starts_with('{')) else {
        return Some(cell);
    };
    let entries = items(entries, &[","]);
    let entry = |wanted| {
        let mut pairs = entries.iter().filter_map(|entry| entry.split_once(':'));
        pairs.find(|(key, _)| bare(key) == wanted)
    };
    let (_, value) = COSTS.into_iter().find_map(entry)?;
    // numpy writes `np.float64(2.0)`.
    match bare(value).split_once('(') {
        Some((call, number)) if call.starts_with("np.") => number.strip_suffix(')'),
        _ => Some(bare(value)),
    }
}

fn bare(text: &str) -> &str {
    text.trim().trim_matches(['\'', '"'])
}
