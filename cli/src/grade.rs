//! `grade`. Each key's PUZZLE is read just as `check` reads it.

use crate::args::{GradeOptions, Options};
use crate::output::{Outcome, check_ending, is_same_file, print, say};
use crate::puzzle::{self, AnyPuzzle, required, search};
use homefun_classroom::{Homework, Puzzle, StateGraph};
use std::path::Path;

pub fn run(class: &GradeOptions, options: &Options) -> Outcome {
    if let Some(output) = class.output.as_ref().filter(|&output| output != "-") {
        check_ending(output, &["csv"])?;
        check_apart(class, output)?;
    }
    let mut keys = class.key.clone();
    if keys.is_empty() {
        if *options != Options::default() {
            return Err("without --key, grade takes no option but --n, --by-folder and -o".into());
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
    match &class.output {
        Some(output) if output != "-" => grades.save(output)?,
        _ => {
            print(grades.to_csv())?;
        }
    }
    say(grades);
    Ok(true)
}

/// The marks must not replace a key or a student's file, nor be marked themselves the next time.
fn check_apart(class: &GradeOptions, output: &Path) -> Outcome<()> {
    let whole = std::path::absolute(output)?;
    let folder = whole
        .parent()
        .and_then(|folder| folder.canonicalize().ok())
        .unwrap_or_default();
    let holds_it = |path: &Path| {
        is_same_file(path, output)
            || path
                .canonicalize()
                .is_ok_and(|path| folder.starts_with(path))
    };
    let keys = class
        .key
        .iter()
        .filter_map(|key| Some(Path::new(key.split_once('=')?.1)));
    if class
        .paths
        .iter()
        .map(|path| path.as_path())
        .chain(keys)
        .any(holds_it)
    {
        return Err(format!(
            "{output:?} is among the files being read; give -o a name outside them"
        )
        .into());
    }
    Ok(())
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
