//! Arguments in, text out. Everything that it does is a call that a notebook can make too.

mod args;
mod play;
mod puzzle;
mod verbs;

use args::{Cli, Options};
use clap::Parser;
use homefun::{Countdown, Rules, StateGraph, columns};
use std::io::{self, BufWriter, Write};
use std::{fmt::Display, process::ExitCode};

/// Whether the answer was a positive one: a path, say, or a right table.
type Outcome<T = bool> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let Cli { verb, options } = Cli::parse();
    let outcome = match verb {
        Some(verb) => puzzle::run(&verb, &options),
        None if options == Options::default() => both_tables(),
        None => {
            Err("an option needs a verb and a puzzle, as in: homefun table loopy --goal 3".into())
        }
    };
    match outcome {
        Ok(is_positive) => ExitCode::from(u8::from(!is_positive)),
        Err(error) => {
            say(format_args!("error: {error}"));
            ExitCode::from(2)
        }
    }
}

fn both_tables() -> Outcome {
    let table =
        |rules| StateGraph::of(&Countdown::new(rules, 10)).map(|g| (rules, g.solve().table()));
    let tables = columns([table(Rules::LoopFree)?, table(Rules::Loopy)?]);
    print(format_args!(
        "{tables}\nFor the handout's word-for-word loopy version: homefun table no-dead-ends\n"
    ))
}

/// Writes a result. A reader that has gone away, as `head` does, is no error.
fn print(result: impl Display) -> Outcome {
    let mut out = BufWriter::with_capacity(1 << 14, io::stdout().lock());
    match write!(out, "{result}").and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => Err(format!("cannot write the output: {error}").into()),
        Ok(()) => Ok(true),
    }
}

/// Writes a message. Unlike `eprintln!`, it does not panic if standard error is closed.
fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
