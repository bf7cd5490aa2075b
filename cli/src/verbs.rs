//! Each verb as library calls. The lecture's search answers, unless the graph is not worth storing.

use crate::args::{Options, StepOptions, Verb};
use crate::file::check_not_reused;
use crate::flags::error_with_flags;
use crate::output::{Outcome, check_ending, ending, print, say, write};
use crate::play::play;
use crate::puzzle::{self, AnyPuzzle, built_in_form, required, search};
use crate::steps::write_steps;
use homefun_classroom::*;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Up to this many states, storing the graph costs a blink at most.
const WORTH_STORING: usize = 50_000;
/// Below this many states a solve is over before a progress bar could be read.
const LONG_SOLVE: usize = 20_000_000;

struct Job<'a> {
    verb: &'a Verb,
    options: &'a Options,
    name: &'a str,
}

pub fn run(verb: &Verb, options: &Options) -> Outcome {
    refuse_early(verb, options)?;
    // Pages are posted, and the folders of a path are nobody else's business.
    let typed = verb.puzzle().to_string_lossy();
    let name = match built_in_form(&typed) {
        None if typed == "-" => "standard input",
        None => &verb
            .puzzle()
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy(),
        Some(_) => &typed,
    };
    let job = Job {
        verb,
        options,
        name,
    };
    match puzzle::read(verb.puzzle(), options, verb.needs_goal())? {
        AnyPuzzle::File(graph) => job.on_graph(graph),
        AnyPuzzle::Countdown(countdown) => job.on_countdown(countdown),
        AnyPuzzle::Jugs(jugs) => job.on_rules(&jugs),
        AnyPuzzle::Pancakes(pancakes) => job.on_numbered(pancakes),
        AnyPuzzle::Tiles(tiles, None) => job.on_numbered(tiles),
        // A start in the other half of the boards is a fair question, whose answer is no.
        AnyPuzzle::Tiles(_, Some(other_half)) if verb.needs_start() => {
            say(format!("no path: {other_half}"));
            Ok(false)
        }
        AnyPuzzle::Tiles(tiles, Some(other_half)) => {
            say(format!("note: {other_half}"));
            job.on_numbered(tiles)
        }
    }
}

/// Refuses, before any work is done, what could only fail or be ignored after it.
fn refuse_early(verb: &Verb, options: &Options) -> Outcome<()> {
    if options.by_cost && !verb.can_be_by_cost() {
        return Err(
            "--by cost is for table, path, pairs, check and grade, for draw with no other option, and for steps with --trace. To step through by cost, use --algorithm dijkstra".into(),
        );
    }
    if options.forward && !verb.can_be_forward() {
        return Err("--forward is for table, steps, check and grade".into());
    }
    if built_in_form(&verb.puzzle().to_string_lossy()).is_none() {
        check_not_reused(verb, verb.puzzle())?;
    }
    let Some(output) = verb.output() else {
        return Ok(());
    };
    match verb {
        Verb::Export(_) => is_dot(output).map(drop),
        Verb::Steps(StepOptions { step: None, .. }) | Verb::Play(_) | Verb::Check { .. } => {
            check_ending(output, &["html", "htm"])
        }
        _ => check_ending(output, &["svg"]),
    }
}

/// The verbs that need no graph. It is a macro because `Solution` and `NumberedSolution` have
/// these methods in common, but no public trait.
macro_rules! on_solution {
    ($job:ident, $solution:ident, $start:expr) => {
        match $job.verb {
            Verb::Layers(_) => print($solution.layers()),
            Verb::Plot { job, layers: true } => {
                write(&job.output, $solution.layers().chart()?.svg())
            }
            Verb::Plot { job, .. } => write(&job.output, $solution.plot($job.name)?.svg()),
            Verb::Path(job) => {
                let start = required($start)?;
                match ($solution.best_path(&start)?, &job.output) {
                    (None, _) => no_path($solution.why_stuck(&start)),
                    (Some(path), Some(output)) => write(output, $solution.filmstrip(&path)?.svg()),
                    (Some(path), None) => print(format_args!("{path}\n")),
                }
            }
            Verb::Play(job) => {
                let game = $solution.play(&required($start)?)?;
                match &job.output {
                    Some(output) => write(output, game.page()?.titled($job.name).html()),
                    None => play(game),
                }
            }
            _ => print($solution.table()),
        }
    };
}

impl Job<'_> {
    /// The countdown's own checks know its other rule sets too.
    fn on_countdown(&self, countdown: Countdown) -> Outcome {
        let options = self.options;
        if let Verb::Check {
            file: Some(file),
            edges,
            ..
        } = self.verb
        {
            if !edges && !options.forward && !options.by_cost {
                return report(countdown.check_within(options.limits(), read_input(file)?)?);
            } else if options.are_usual() {
                return report(countdown.check_edges(read_input(file)?)?);
            }
        }
        if let (Verb::Check { file: None, .. }, Some(output), true) =
            (self.verb, self.verb.output(), options.are_usual())
        {
            return write(output, countdown.check_page()?.titled(self.name).html());
        }
        self.on_numbered(countdown)
    }

    /// These puzzles have no costs, so by cost is by moves.
    fn on_numbered<P: Numbered>(&self, puzzle: P) -> Outcome {
        if self.verb.needs_start() || self.options.forward {
            required(puzzle.start())?;
        }
        if let Verb::Export(job) = self.verb
            && !is_dot(&job.output)?
        {
            check_json_size(&puzzle)?;
        }
        if self.verb.needs_graph() || self.options.forward {
            return self.on_rules(&puzzle);
        }
        let mut solver = NumberedSolver::new();
        if let Some(bytes) = self.options.max_memory {
            solver = solver.with_max_memory(bytes);
        }
        solver.admit(&puzzle)?;
        let count = puzzle.state_count();
        if count <= WORTH_STORING.min(self.options.limits().states) {
            return self.on_rules(&puzzle);
        }
        let start = puzzle.start();
        let solution = with_progress_bar(solver, count)?.solve(puzzle)?;
        on_solution!(self, solution, start)
    }

    /// Stops building as soon as the graph is more than the verb could use.
    fn on_rules<P: Puzzle>(&self, puzzle: &P) -> Outcome {
        const SMALLER: &str = "Try a neighbourhood (draw --around STATE) or the bar chart of states \
                               per remoteness (plot --layers)";
        let (most, advice) = match self.verb {
            Verb::Pairs(_) => (MAX_PAIRS_STATES, "Try table, which needs one search"),
            Verb::Check { file: None, .. } => {
                (MAX_CHECKED_STATES, "Give check a table in place of -o")
            }
            Verb::Draw {
                around: None,
                without_inf: false,
                ..
            }
            | Verb::Steps(StepOptions {
                without_inf: false,
                trace: None,
                ..
            }) => (MAX_DRAWN_STATES, SMALLER),
            _ => (usize::MAX, ""),
        };
        if most >= self.options.limits().states {
            return self.on_graph(StateGraph::within(self.options.limits(), puzzle)?);
        }
        let Ok(graph) = StateGraph::within(Limits::states(most), puzzle) else {
            let most = homefun_classroom::homefun::text::grouped(most);
            let fault = format!("is too large for this verb, whose limit is {most} states");
            return Err(format!("{} {fault}. {advice}", self.name).into());
        };
        self.on_graph(graph)
    }

    fn on_graph<S: State>(&self, graph: StateGraph<S>) -> Outcome {
        let by_cost = self.options.by_cost;
        let is_forward = self.options.forward;
        if !is_forward
            && graph.goals().is_empty()
            && matches!(self.verb, Verb::Table(_) | Verb::Layers(_))
        {
            say(format!("note: every state is inf, as {}", Stuck::NoGoal));
        }
        match self.verb {
            Verb::Table(_) => print(search(&graph, self.options)?.table()?),
            Verb::Path(job) if by_cost => {
                let start = required(graph.start())?;
                match (graph.cheapest_to_goals()?.path(&start)?, &job.output) {
                    (None, _) => no_path(graph.solve().why_stuck(&start)),
                    (Some(path), Some(output)) => {
                        write(output, graph.solve().filmstrip(&path)?.svg())
                    }
                    (Some(path), None) => print(format_args!("{path}\n")),
                }
            }
            Verb::Edges(_) => print(graph.adjacency()),
            Verb::Pairs(_) if by_cost => print(graph.all_pairs(By::Cost)?.to_csv()),
            Verb::Pairs(_) => print(graph.all_pairs(By::Moves)?.to_csv()),
            Verb::Draw {
                job,
                around,
                radius,
                unsolved,
                without_inf,
            } => {
                let picture = match around {
                    Some(state) => graph.solve().draw_around(&graph.find(state)?, *radius)?,
                    None if *unsolved => graph.draw()?,
                    None if *without_inf => graph.solve().draw_without_inf()?,
                    None if by_cost => graph.draw_by_cost()?,
                    None => draw_with_best_path(&graph.solve())?,
                };
                write(&job.output, picture.svg())
            }
            Verb::Steps(steps) => write_steps(graph, self.name, steps, self.options),
            Verb::Export(job) if is_dot(&job.output)? => {
                write(&job.output, graph.solve().dot_lines())
            }
            Verb::Export(job) => write(&job.output, graph.solve().to_json()?),
            Verb::Check {
                file: Some(file),
                edges: true,
                ..
            } => report(graph.check_edges(read_input(file)?)?),
            Verb::Check {
                file: Some(file), ..
            } => report(
                search(&graph, self.options)?
                    .named(self.name)
                    .check(read_input(file)?)?,
            ),
            Verb::Check { job, .. } => {
                let output = job.output.as_ref().ok_or("check needs a file, or -o")?;
                let page = search(&graph, self.options)?
                    .named(self.name)
                    .check_page()?;
                write(output, page.titled(self.name).html())
            }
            _ => {
                let solution = graph.solve();
                on_solution!(self, solution, graph.start())
            }
        }
    }
}

fn no_path(why_stuck: Result<Option<Stuck>, Error>) -> Outcome {
    let reason = match why_stuck {
        Ok(Some(stuck)) => format!(", as {stuck}"),
        Ok(None) => String::new(),
        Err(error) => format!("; {}", error_with_flags(&error)),
    };
    say(format!("no path: the start is inf{reason}"));
    Ok(false)
}

fn with_progress_bar(solver: NumberedSolver, count: usize) -> Outcome<NumberedSolver> {
    if count < LONG_SOLVE {
        return Ok(solver);
    }
    // indicatif draws only on a terminal.
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} states reached")?;
    let bar = ProgressBar::new(count as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    Ok(solver.with_progress(move |reached| bar.set_position(reached as u64)))
}

fn draw_with_best_path<S: State>(solution: &Solution<S>) -> Result<Picture, Error> {
    if let Some(start) = solution.graph().start()
        && let Some(path) = solution.best_path(&start)?
    {
        return solution.draw_path(&path);
    }
    solution.draw()
}

fn is_dot(output: &std::path::Path) -> Outcome {
    match ending(output).as_str() {
        "dot" | "gv" => Ok(true),
        "json" => Ok(false),
        _ if output.as_os_str() == "-" => Ok(false),
        _ => Err(format!("{output:?} must end in .json or .dot").into()),
    }
}

/// Refuses JSON that would clearly be too large, from a sample of the states and before any work.
fn check_json_size<P: Numbered>(puzzle: &P) -> Outcome<()> {
    // A node or an edge takes this much besides its labels.
    const PUNCTUATION: usize = 25;
    let stride = puzzle.state_count() / 1009 + 1;
    let mut sampled = 0;
    for number in (0..puzzle.state_count()).step_by(stride) {
        let state = puzzle.state(number);
        let label = P::label(&state).len();
        sampled += PUNCTUATION + label + puzzle.moves(&state).len() * (PUNCTUATION + 2 * label);
    }
    if sampled.saturating_mul(stride) <= MAX_FILE_BYTES / 4 * 5 {
        return Ok(());
    }
    Err(format!(
        "the JSON would pass the limit of {} MiB for a file",
        MAX_FILE_BYTES >> 20
    )
    .into())
}

fn report(verdict: Verdict) -> Outcome {
    if verdict.is_unclear() {
        return Err(verdict.to_string().into());
    }
    print(format!("{verdict}\n"))?;
    Ok(verdict.is_right())
}
