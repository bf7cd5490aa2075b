//! The verb `steps`: one of our algorithms, or the run that a program printed.

use crate::args::{Options, StepOptions};
use crate::flags::flag;
use crate::output::{Outcome, as_input, is_same_file, print, say, write};
use crate::puzzle::search;
use homefun_classroom::{Analyse, State, StateGraph};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// More than the library reads of a trace, so that it can tell one that does not end.
const ENOUGH_OF_A_TRACE: u64 = 129 << 20;

pub fn write_steps<S: State>(
    mut graph: StateGraph<S>,
    name: &str,
    options: &StepOptions,
    search_options: &Options,
) -> Outcome {
    let output = &options.job.output;
    if options.without_inf {
        graph = graph.solve().without_inf()?.graph();
    }
    let search = search(&graph, search_options)?;
    let mut steps = match &options.trace {
        Some(trace) if is_same_file(as_input(trace), output) => {
            return Err(format!("{output:?} is the trace; give -o another name").into());
        }
        Some(trace) => {
            let unreadable = |error| format!("cannot read {}: {error}", trace.display());
            search.replay(read_beginning(trace).map_err(unreadable)?)?
        }
        None => search.steps(options.algorithm)?,
    };
    steps = steps.titled(name).worded(|call| flag(call).into());
    if options.by_edge {
        steps = steps.by_edge();
    }
    match options.step {
        Some(step) => write(output, steps.picture(step)?.svg())?,
        None if options.answers => write(output, steps.worksheet_with_answers().html())?,
        None if options.worksheet => write(output, steps.worksheet().html())?,
        None => write(output, steps.page())?,
    };
    if options.trace.is_none() {
        return Ok(true);
    }
    let verdict = steps.verdict();
    if output == Path::new("-") {
        say(verdict); // Standard output holds the page.
    } else {
        print(format!("{verdict}\n"))?;
    }
    Ok(steps.first_wrong_step().is_none())
}

fn read_beginning(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(ENOUGH_OF_A_TRACE).read_to_end(&mut bytes)?;
    Ok(bytes)
}
