//! Parses a search trace that a program printed: `add STATE`, `take STATE`, `set STATE VALUE`.

use crate::format::decode::{decode, lines};
use crate::query::named::{Named, find};
use crate::shortest::cost::Cost;
use crate::support::message::Context;
use crate::support::text::shortened;
use crate::watch::aim::Aim;
use crate::watch::entries::{Names, read_entries};
use crate::watch::run::{Act, MOST_BYTES, Outcome, Run};
use homefun::{Error, Result};

pub fn read_trace(graph: &dyn Named, aim: &Aim, printed: &[u8]) -> Result<Run> {
    let (mut run, is_cut) = (Run::default(), printed.len() > MOST_BYTES);
    let (text, _) = decode(&printed[..printed.len().min(MOST_BYTES)])?;
    let whole_lines = text
        .rsplit_once('\n')
        .filter(|_| is_cut)
        .map_or(&*text, |(whole, _)| whole);
    let at_line = |error: Error, number| error.at(format_args!("line {number} of the trace"));
    for (number, line) in lines(whole_lines) {
        if let Some((act, state)) = parse(line).map_err(|error| at_line(error, number))? {
            let entry = run.entry(state.to_owned());
            run.push(act, entry, Some(number), false);
        }
        if run.outcome == Outcome::Cut {
            break;
        }
    }
    if is_cut {
        run.outcome = Outcome::Cut;
    }
    let names = Names::new(&graph.names(&graph.shape().nodes())?);
    if let Err((event, text)) = read_entries(&mut run, &names, aim) {
        let unknown = Error::unknown_state(format!("'{text}' could be several states"));
        return Err(at_line(
            find(graph, &text).err().unwrap_or(unknown),
            event.line.unwrap_or(0),
        ));
    }
    // These were lines of the trace, and there is no source to point into.
    for event in &mut run.events {
        event.line = None;
    }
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
