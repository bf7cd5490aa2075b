//! From the PUZZLE argument and its options to rules.

use crate::args::{FileOptions, Options, count};
use crate::file;
use crate::output::Outcome;
use homefun_classroom::*;

const FORMS: [&str; 6] = [
    "loop-free:N",
    "loopy:N",
    "no-dead-ends:N",
    "jugs:8,5,3",
    "pancakes:N",
    "tiles:RxC",
];

fn name_of(puzzle: &str) -> &str {
    puzzle.split(':').next().unwrap_or_default()
}

pub fn built_in_form(puzzle: &str) -> Option<&'static str> {
    FORMS
        .into_iter()
        .find(|form| name_of(form) == name_of(puzzle))
}

pub enum AnyPuzzle {
    File(StateGraph<String>),
    Countdown(Countdown),
    Jugs(Jugs),
    Pancakes(Pancakes),
    /// With the reason, if `--from` lies in the half of the boards that cannot reach the goal.
    Tiles(Tiles, Option<Error>),
}

pub fn read(path: &std::path::Path, options: &Options, needs_goal: bool) -> Outcome<AnyPuzzle> {
    let text = path.to_string_lossy();
    let Some(form) = built_in_form(&text) else {
        if text != "-" && matches!(path.try_exists(), Ok(false)) {
            return Err(unknown_puzzle(&text).into());
        }
        return Ok(AnyPuzzle::File(file::read(path, options, needs_goal)?));
    };
    if options.file != FileOptions::default() {
        return Err("--undirected and the options for a layout are for a graph from a file".into());
    }
    let size = text.split_once(':').map(|(_, size)| size);
    Ok(match (name_of(form), size) {
        ("jugs" | "pancakes" | "tiles", None) => {
            return Err(format!("{text} needs a size, as in {form}").into());
        }
        ("jugs", Some(capacities)) => AnyPuzzle::Jugs(jugs(capacities, options)?),
        ("pancakes", Some(height)) => AnyPuzzle::Pancakes(pancakes(count(height)?, options)?),
        ("tiles", Some(size)) => tiles(size, options)?,
        (rules, n) => {
            let n = count(n.unwrap_or("10"))?;
            AnyPuzzle::Countdown(countdown(rules.parse()?, n, options)?)
        }
    })
}

/// The search that `--forward` and `--by` describe.
pub fn search<S: State>(graph: &StateGraph<S>, options: &Options) -> Outcome<Search<S>> {
    let search = if options.forward {
        graph.forward()?
    } else {
        graph.backward()
    };
    Ok(search.by(if options.by_cost { By::Cost } else { By::Moves }))
}

pub fn required<S>(start: Option<S>) -> Outcome<S> {
    Ok(start.ok_or("this puzzle has no start of its own; name one with --from")?)
}

fn countdown(rules: Rules, n: usize, options: &Options) -> Outcome<Countdown> {
    let number = |text: &str| {
        let fault = format!("'{text}' is not a state: they are the numbers 0 to {n}");
        text.trim().parse().or(Err(Error::unknown_state(fault)))
    };
    let mut countdown = Countdown::new(rules, n);
    if let Some(goals) = options.goals(number)? {
        countdown = countdown.with_goals(&goals)?;
    }
    if let Some(start) = &options.from {
        countdown = countdown.with_start(&number(start)?)?;
    }
    Ok(countdown)
}

fn pancakes(height: usize, options: &Options) -> Outcome<Pancakes> {
    let mut stack = Pancakes::new(height)?;
    if let Some(goals) = options.goals(|goal| stack.parse_state(goal))? {
        stack = stack.with_goals(&goals)?;
    }
    if let Some(start) = &options.from {
        stack = stack.with_start(&stack.parse_state(start)?)?;
    }
    Ok(stack)
}

fn jugs(capacities: &str, options: &Options) -> Result<Jugs, Error> {
    let capacities = amounts(capacities)?;
    let mut jugs = match options.goal.first() {
        Some(goal) => Jugs::new(capacities, wanted_amounts(goal)?)?,
        // Jugs that cannot be halved can still be searched forwards. No pour empties them all.
        None if options.forward && Jugs::halving(&capacities[..]).is_err() => {
            Jugs::new(&capacities[..], vec![0; capacities.len()])?
        }
        None => Jugs::halving(capacities)?,
    };
    for goal in options.goal.iter().skip(1) {
        jugs = jugs.or_goal(wanted_amounts(goal)?)?;
    }
    if let Some(start) = &options.from {
        jugs = jugs.with_start(&amounts(start)?)?;
    }
    Ok(jugs)
}

/// Reads amounts written `4,4,0` or `(4, 4, 0)`.
fn amounts(text: &str) -> Result<Vec<u32>> {
    state_parts(text).map(|part| litres(part, text)).collect()
}

/// Reads a goal: amounts, with `_` for any amount.
fn wanted_amounts(text: &str) -> Result<Vec<Option<u32>>> {
    let wanted = |part| (part != "_").then(|| litres(part, text)).transpose();
    state_parts(text).map(wanted).collect()
}

fn litres(part: &str, whole: &str) -> Result<u32> {
    part.parse().map_err(|_| {
        Error::bad_input(format!(
            "'{part}' in '{whole}' is not a whole number of litres, from 0 to the limit of {}",
            u32::MAX
        ))
    })
}

fn tiles(size: &str, options: &Options) -> Outcome<AnyPuzzle> {
    let Some((rows, columns)) = size.split_once(['x', 'X', '×']) else {
        return Err(format!("{:?} is not of the form tiles:RxC", format!("tiles:{size}")).into());
    };
    let mut tiles = Tiles::new(count(rows)?, count(columns)?)?;
    if let Some(goals) = options.goals(|goal| tiles.parse_state(goal))? {
        tiles = tiles.with_goals(&goals)?;
    }
    if let Some(start) = &options.from {
        match tiles.with_start(&tiles.parse_state(start)?) {
            Ok(started) => tiles = started,
            Err(other_half) if options.forward => return Err(other_half.into()),
            Err(other_half) => return Ok(AnyPuzzle::Tiles(tiles, Some(other_half))),
        }
    }
    Ok(AnyPuzzle::Tiles(tiles, None))
}

fn unknown_puzzle(text: &str) -> String {
    let first_word = text.split([':', '=', ' ']).next().unwrap_or_default();
    let typed = first_word
        .trim_end_matches(|c: char| !c.is_alphabetic())
        .to_lowercase();
    let slips = |form: &&str| strsim::osa_distance(&typed, name_of(form));
    let advice = match FORMS.into_iter().min_by_key(slips) {
        Some(form) if slips(&form) <= 2 => format!("did you mean {form}?"),
        _ => format!("the puzzles are {}", FORMS.join(", ")),
    };
    let text = text.replace(char::is_control, "?");
    format!("'{text}' is neither a puzzle nor a file; {advice}")
}
