//! A PUZZLE that is a file.

use crate::args::{FileOptions, Options, Verb};
use crate::flags::{error_with_flags, with_flags};
use crate::output::{Outcome, as_input, is_same_file, say};
use homefun_classroom::{GraphReader, Inspect, StateGraph, read_input};
use std::path::Path;

pub fn read(path: &Path, options: &Options, needs_goal: bool) -> Outcome<StateGraph<String>> {
    let source = if path == "-" {
        "standard input".into()
    } else {
        path.to_string_lossy()
    };
    let reader = reader(&options.file).with_limits(options.limits());
    let reading = reader
        .open(read_input(path)?)
        .map_err(|error| format!("{source}: {}", error_with_flags(&error)))?;
    say(format!("{source}: {reading}"));
    for note in reading.notes() {
        say(format!("note: {source}: {}", with_flags(&note)));
    }

    let mut graph = reading.graph();
    if let Some(goals) = options.goals(|goal| graph.find(goal))? {
        graph = graph.with_goals(&goals)?;
    }
    if let Some(start) = &options.from {
        graph = graph.with_start(&graph.find(start)?)?;
    }
    // A puzzle whose goal was never found is saved without one, and must open again.
    let needs_goal = needs_goal && !options.forward;
    if needs_goal && graph.goals().is_empty() && !reading.records_goals() {
        return Err("this file has no goal of its own; name one with --goal".into());
    }
    if options.by_cost && !graph.has_costs() {
        say("note: these edges have no costs, so each costs 1");
    }
    Ok(graph)
}

fn reader(options: &FileOptions) -> GraphReader {
    let mut reader = GraphReader::new();
    if options.undirected || options.directed {
        reader = reader.undirected(options.undirected);
    }
    if let Some(number) = options.no_edge {
        reader = reader.with_no_edge(number);
    }
    if let Some(separator) = options.separator {
        reader = reader.with_separator(separator);
    }
    if options.header || options.no_header {
        reader = reader.with_header(options.header);
    }
    if let Some(columns) = &options.columns {
        reader = reader.with_columns(columns);
    }
    if let Some(format) = options.format {
        reader = reader.with_format(format);
    }
    reader
}

pub fn check_not_reused(verb: &Verb, path: &Path) -> Outcome<()> {
    let is_stdin = path == Path::new("-");
    let answers_on_stdin = match verb {
        Verb::Play(job) => job.output.is_none(),
        Verb::Check { file, .. } => file.as_deref() == Some(path),
        Verb::Steps(steps) => steps.trace.as_deref() == Some(path),
        _ => false,
    };
    if is_stdin && answers_on_stdin {
        return Err(
            "standard input cannot hold both the puzzle and your answers; put one in a file".into(),
        );
    }
    match verb.output() {
        Some(output) if is_same_file(as_input(path), output) => {
            Err(format!("{output:?} is the file being read; give -o another name").into())
        }
        _ => Ok(()),
    }
}
