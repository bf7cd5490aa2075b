//! Parses a search trace that a program printed: `add STATE`, `take STATE`, `set STATE VALUE`.

use crate::format::decode::{decode, lines};
use crate::query::named::{Named, find};
use crate::shortest::cost::Cost;
use crate::support::message::Context;
use crate::support::text::shortened;
use crate::watch::run::{Act, Event, Outcome, Run};
use homefun::{Error, Result};
use std::collections::HashMap;

/// A longer trace is truncated: the program is probably in an endless loop.
const MOST_BYTES: usize = 16 << 20;

pub fn read_trace(graph: &dyn Named, printed: &[u8]) -> Result<Run> {
    let is_too_long = printed.len() > MOST_BYTES;
    let mut end = printed.len();
    if is_too_long {
        // Truncate after a newline, which in UTF-16LE has a second, zero byte.
        let last_break = printed[..MOST_BYTES]
            .iter()
            .rposition(|&byte| byte == b'\n');
        end = last_break.map_or(0, |at| at + 1);
        end += usize::from(end % 2 == 1 && printed[end] == 0);
    }
    let text = decode(&printed[..end], &mut Vec::new())?;
    let (mut run, mut node_of) = (Run::default(), HashMap::new());
    for (number, line) in lines(&text) {
        let at_line = |error: Error| error.at(format_args!("line {number} of the trace"));
        let Some((act, state)) = parse(line).map_err(at_line)? else {
            continue;
        };
        if !node_of.contains_key(state) {
            node_of.insert(state, find(graph, state).map_err(at_line)?.index());
        }
        run.push(Event::new(act, node_of[state], None));
        if run.outcome == Outcome::Cut {
            break;
        }
    }
    if run.events.is_empty() {
        return Err(Error::bad_input(
            "the trace has no line such as 'add 0', 'take 0' or 'set 0 0'",
        ));
    }
    if is_too_long {
        run.outcome = Outcome::Cut;
    }
    run.name_the_list();
    Ok(run)
}

/// The action and the state on a trace line. `None` for any other output.
fn parse(line: &str) -> Result<Option<(Act, &str)>> {
    let (verb, rest) = line
        .trim()
        .split_once(char::is_whitespace)
        .unwrap_or_default();
    let (act, state) = match verb {
        "add" => (Act::Add, rest),
        "take" => (Act::Take, rest),
        "set" => {
            let (state, value) = rest.rsplit_once(char::is_whitespace).unwrap_or(("", rest));
            let value = if value == "None" {
                Ok(f64::INFINITY)
            } else {
                value.parse()
            };
            let Some(value) = value
                .ok()
                .filter(|value: &f64| !value.is_nan() && !state.is_empty())
            else {
                let line = shortened(line.trim(), 60);
                return Err(Error::bad_input(format!(
                    "'{line}' needs a state and then a number, as in 'set 4 2'"
                )));
            };
            // The largest 32-bit and 64-bit numbers, such as Python's `sys.maxsize`, stand for infinity.
            let is_greatest =
                [i32::MAX.into(), u32::MAX.into()].contains(&value) || value >= i64::MAX as f64;
            let value = if is_greatest {
                Cost::Infinite
            } else {
                Cost::of_float(value)
            };
            (Act::Set(value), state)
        }
        _ => return Ok(None),
    };
    Ok(Some((act, state.trim())))
}
