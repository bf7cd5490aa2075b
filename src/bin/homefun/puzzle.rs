//! From the PUZZLE argument and its options to rules, or to a graph from a file.

use crate::args::{Measure, Options, Verb, count};
use crate::verbs::{Job, report};
use crate::{Outcome, say};
use homefun::*;
use std::path::Path;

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

/// The countdown, pancakes and tiles take their goals and start alike, but share no trait for it.
macro_rules! with_ends {
    ($puzzle:expr, $options:expr) => {{
        let mut puzzle = $puzzle;
        let goals = $options.goal.iter().map(|goal| puzzle.parse_state(goal));
        let goals = goals.collect::<Result<Vec<_>, _>>()?;
        if !goals.is_empty() {
            puzzle = puzzle.with_goals(&goals)?;
        }
        let start = $options
            .from
            .as_ref()
            .map(|start| puzzle.parse_state(start))
            .transpose()?;
        let started = start.map_or(Ok(puzzle.clone()), |start| puzzle.with_start(&start));
        (puzzle, started)
    }};
}

pub fn run(verb: &Verb, options: &Options) -> Outcome {
    let text = verb.puzzle().to_string_lossy();
    let limits = options.max_states.map_or(Limits::default(), Limits::states);
    let job = Job {
        verb,
        options,
        limits,
        name: &text,
    };
    job.check_options()?;
    let Some(form) = FORMS
        .into_iter()
        .find(|form| name_of(form) == name_of(&text))
    else {
        return from_file(&job, verb.puzzle());
    };
    if options.undirected {
        return Err("--undirected is for a graph from a file".into());
    }
    match (name_of(form), text.split_once(':').map(|(_, size)| size)) {
        ("jugs" | "pancakes" | "tiles", None) => {
            Err(format!("{text} needs a size, as in {form}").into())
        }
        ("jugs", Some(capacities)) => jugs(job, Jugs::parse_amounts(capacities)?),
        ("pancakes", Some(height)) => {
            let (_, started) = with_ends!(Pancakes::new(count(height)?)?, options);
            job.on_numbered(started?)
        }
        ("tiles", Some(size)) => {
            let (rows, columns) = size
                .split_once(['x', 'X', '×'])
                .ok_or(format!("{text:?} is not of the form {form}"))?;
            match with_ends!(Tiles::new(count(rows)?, count(columns)?)?, options) {
                (_, Ok(started)) => job.on_numbered(started),
                (_, Err(other_half)) if matches!(verb, Verb::Path(_) | Verb::Play(_)) => {
                    say(format_args!("no path: {other_half}"));
                    Ok(false)
                }
                (unstarted, Err(other_half)) => {
                    say(format_args!("note: {other_half}"));
                    job.on_numbered(unstarted)
                }
            }
        }
        (rules, n) => {
            let (_, started) = with_ends!(
                Countdown::new(rules.parse()?, n.map_or(Ok(10), count)?),
                options
            );
            match verb {
                Verb::Check { file, .. } => {
                    report(started?.check_within(limits, read_input(file)?)?)
                }
                _ => job.on_numbered(started?),
            }
        }
    }
}

fn jugs(mut job: Job, capacities: Vec<u32>) -> Outcome {
    // Many jugs make large states, so fewer of them fit in the same memory.
    if job.options.max_states.is_none() {
        job.limits = Limits::states(Limits::default().max_states() * 4 / capacities.len().max(4));
    }
    let mut jugs = match job.options.goal.first() {
        Some(goal) => Jugs::new(capacities, Jugs::parse_goal(goal)?)?,
        None => Jugs::halving(capacities).map_err(|error| format!("{error} with --goal"))?,
    };
    for goal in job.options.goal.iter().skip(1) {
        jugs = jugs.or_goal(Jugs::parse_goal(goal)?)?;
    }
    if let Some(start) = &job.options.from {
        jugs = jugs.with_start(&Jugs::parse_amounts(start)?)?;
    }
    job.on_rules(&jugs)
}

fn from_file(job: &Job, path: &Path) -> Outcome {
    let (options, is_stdin) = (job.options, path == Path::new("-"));
    let needs_stdin = matches!(job.verb, Verb::Play(_))
        || matches!(job.verb, Verb::Check { file, .. } if file == path);
    if is_stdin && needs_stdin {
        return Err(
            "standard input cannot hold both the puzzle and your answers; put one in a file".into(),
        );
    }
    if !is_stdin && path.try_exists().is_ok_and(|exists| !exists) {
        return Err(unknown_puzzle(job.name).into());
    }
    let contents = read_input(path)?;
    let reader = GraphReader::new()
        .undirected(options.undirected)
        .with_limits(job.limits);
    let source = if is_stdin { "standard input" } else { job.name };
    let (mut graph, notes) = reader
        .read(&contents)
        .map_err(|error| format!("{source}: {error}"))?;
    notes
        .iter()
        .for_each(|note| say(format_args!("note: {source}: {note}")));

    let goals = options
        .goal
        .iter()
        .map(|goal| graph.find(goal))
        .collect::<Result<Vec<_>, _>>()?;
    if !goals.is_empty() {
        graph = graph.with_goals(&goals)?;
    }
    if let Some(start) = &options.from {
        graph = graph.with_start(&graph.find(start)?)?;
    }
    // A puzzle whose goal was never found is saved without one, and must open again.
    let uses_goals = !matches!(job.verb, Verb::Edges(_) | Verb::Pairs(_));
    if uses_goals && graph.goals().is_empty() && !GraphReader::is_json(&contents) {
        return Err("an edge list has no goal of its own; name one with --goal".into());
    }
    if options.by == Measure::Cost && !graph.has_costs() {
        say("note: these edges have no costs, so each costs 1");
    }
    job.on_graph(graph)
}

fn unknown_puzzle(text: &str) -> String {
    let typed = text
        .split([':', '=', ' '])
        .next()
        .unwrap_or_default()
        .trim_end_matches(|c: char| !c.is_alphabetic());
    let slips = |form: &&str| strsim::osa_distance(&typed.to_lowercase(), name_of(form));
    let advice = match FORMS
        .into_iter()
        .min_by_key(slips)
        .filter(|form| slips(form) <= 2)
    {
        Some(form) => format!("did you mean {form}?"),
        None => format!("the puzzles are {}", FORMS.join(", ")),
    };
    format!(
        "'{}' is neither a puzzle nor a file; {advice}",
        text.replace(char::is_control, "?")
    )
}
