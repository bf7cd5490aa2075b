//! Arguments in, text out. Everything that it does is a call that a notebook can make too.

mod args;
mod file;
mod flags;
mod grade;
mod output;
mod play;
mod puzzle;
mod steps;
mod verbs;

use args::{Cli, Command, Options};
use clap::Parser;
use flags::error_with_flags;
use homefun_classroom::{Countdown, Rules, StateGraph, columns};
use output::{Outcome, print, say};
use std::process::ExitCode;

fn main() -> ExitCode {
    let Cli { command, options } = Cli::parse();
    let outcome = match command {
        Some(Command::OnPuzzle(verb)) => verbs::run(&verb, &options),
        Some(Command::Grade(class)) => grade::run(&class, &options),
        None if options == Options::default() => both_tables(),
        None => {
            Err("an option needs a verb and a puzzle, as in: homefun table loopy --goal 3".into())
        }
    };
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            let text = error
                .downcast_ref()
                .map_or(error.to_string(), error_with_flags);
            say(format!("error: {text}"));
            ExitCode::from(2)
        }
    }
}

fn both_tables() -> Outcome {
    let mut tables = Vec::new();
    for rules in [Rules::LoopFree, Rules::Loopy] {
        let graph = StateGraph::of(&Countdown::new(rules, 10))?;
        tables.push((rules, graph.solve().table()));
    }
    let third = "For the handout's word-for-word loopy version: homefun table no-dead-ends";
    print(format!("{}\n{third}\n", columns(tables)))
}
