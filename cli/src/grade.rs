//! `grade`. Each key's PUZZLE is read just as `check` reads it.

use crate::args::{GradeOptions, Options};
use crate::output::{Outcome, print, say};
use crate::puzzle::{self, AnyPuzzle, required, search};
use homefun_classroom::{Homework, Puzzle, StateGraph};

pub fn run(class: &GradeOptions, options: &Options) -> Outcome {
    let mut keys = class.key.clone();
    if keys.is_empty() {
        if *options != Options::default() {
            return Err("without --key, grade takes no option but --n and --by-folder".into());
        }
        keys.extend(["loop-free", "loopy"].map(|rules| format!("{rules}={rules}:{}", class.n)));
    }
    let mut homework = Homework::new();
    for key in &keys {
        let Some((name, puzzle)) = key.split_once('=') else {
            return Err(format!("--key {key:?} needs a name, as in --key loopy=loopy.json").into());
        };
        homework = match puzzle::read(puzzle.as_ref(), options, true)? {
            AnyPuzzle::File(graph) => homework.with_key(name, &search(&graph, options)?)?,
            // This knows the other rule sets too.
            AnyPuzzle::Countdown(countdown) if options.are_usual() => {
                homework.with_countdown(name, &countdown)?
            }
            AnyPuzzle::Countdown(countdown) => with_rules(&homework, name, &countdown, options)?,
            AnyPuzzle::Jugs(jugs) => with_rules(&homework, name, &jugs, options)?,
            AnyPuzzle::Pancakes(stack) => with_rules(&homework, name, &stack, options)?,
            AnyPuzzle::Tiles(tiles, other_half) => {
                if let Some(other_half) = other_half {
                    say(format!("note: {other_half}"));
                }
                with_rules(&homework, name, &tiles, options)?
            }
        };
    }
    let grades = if class.by_folder {
        homework.grade_by_folder(&class.paths)?
    } else {
        homework.grade(&class.paths)?
    };
    print(grades.to_csv())?;
    say(grades);
    Ok(true)
}

fn with_rules(
    homework: &Homework,
    name: &str,
    rules: &impl Puzzle,
    options: &Options,
) -> Outcome<Homework> {
    if options.forward {
        required(rules.start())?;
    }
    let graph = StateGraph::within(options.limits(), rules)?;
    Ok(homework.with_key(name, &search(&graph, options)?)?)
}
