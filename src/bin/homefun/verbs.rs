//! Each verb as library calls: on the numbered solver where it can answer, else on a stored graph.

use crate::args::{Measure, Options, ToFile, Verb};
use crate::{Outcome, play::play, print, say};
use homefun::*;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::cell::LazyCell;

/// Below this many states a solve is over before a progress bar could be read.
const LONG_SOLVE: usize = 20_000_000;

pub struct Job<'a> {
    pub verb: &'a Verb,
    pub options: &'a Options,
    pub limits: Limits,
    pub name: &'a str,
}

impl Job<'_> {
    /// Refuses, before any work is done, what could only fail or be ignored after it.
    pub fn check_options(&self) -> Outcome<()> {
        let minimises = matches!(self.verb, Verb::Table(_) | Verb::Path(_) | Verb::Pairs(_));
        match self.verb {
            _ if self.options.by == Measure::Cost && !minimises => {
                Err("--by cost is for table, path and pairs".into())
            }
            Verb::Export(job) => is_dot(job).map(drop),
            _ => Ok(()),
        }
    }

    /// These puzzles have no costs, so by cost is by moves.
    pub fn on_numbered<P: Numbered>(&self, puzzle: P) -> Outcome {
        let start = puzzle.start();
        match self.verb {
            Verb::Table(_) => print(self.solve(puzzle)?.table()),
            Verb::Layers(_) => print(self.solve(puzzle)?.layers()),
            Verb::Plot { job, layers: true } => {
                write(job, &self.solve(puzzle)?.layers().chart()?.svg())
            }
            Verb::Plot { job, .. } => write(job, &self.solve(puzzle)?.plot(self.name)?.svg()),
            Verb::Path(_) => {
                let (start, solution) = (required(start)?, self.solve(puzzle)?);
                print_path(solution.best_path(&start)?, || {
                    solution.why_stuck(&start).unwrap_or(None)
                })
            }
            Verb::Play(_) => {
                let start = required(start)?;
                play(self.solve(puzzle)?.play(&start)?)
            }
            _ => self.on_rules(&puzzle),
        }
    }

    fn solve<P: Numbered>(&self, puzzle: P) -> Outcome<NumberedSolution<P>> {
        let count = puzzle.state_count();
        let solver = self
            .options
            .max_memory
            .map_or(NumberedSolver::new(), |bytes| {
                NumberedSolver::new().with_max_memory(bytes)
            });
        // indicatif draws only on a terminal.
        let bar = if count < LONG_SOLVE {
            ProgressBar::hidden()
        } else {
            ProgressBar::new(count as u64)
        };
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} states reached")?;
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        Ok(solver
            .with_progress(move |reached| bar.set_position(reached as u64))
            .solve(puzzle)?)
    }

    /// Stops building as soon as the graph is more than the verb could use.
    pub fn on_rules<P: Puzzle>(&self, puzzle: &P) -> Outcome {
        const SMALLER: &str = "Try a neighbourhood (draw --around STATE) or the bar chart of states per remoteness (plot --layers)";
        let (most, advice) = match self.verb {
            Verb::Pairs(_) => (MAX_PAIRS_STATES, "Try table, which needs one search"),
            Verb::Draw { around: None, .. } => (MAX_DRAWN_STATES, SMALLER),
            Verb::Steps(_) => (MAX_STEPPED_STATES, SMALLER),
            _ => (usize::MAX, ""),
        };
        if most >= self.limits.max_states() {
            return self.on_graph(StateGraph::within(self.limits, puzzle)?);
        }
        let too_large = |_| {
            format!(
                "{} is too large for this verb, whose limit is {most} states. {advice}",
                self.name
            )
        };
        self.on_graph(StateGraph::within(Limits::states(most), puzzle).map_err(too_large)?)
    }

    pub fn on_graph<S: State>(&self, graph: StateGraph<S>) -> Outcome {
        let by_cost = self.options.by == Measure::Cost;
        if graph.goals().is_empty() && matches!(self.verb, Verb::Table(_) | Verb::Layers(_)) {
            say(format_args!(
                "note: every state is inf, as {}",
                Stuck::NoGoal
            ));
        }
        match self.verb {
            Verb::Table(_) if by_cost => print(graph.cheapest_to_goals()?.table()),
            Verb::Table(_) => print(graph.solve().table()),
            Verb::Edges(_) => print(graph.adjacency()),
            Verb::Layers(_) => print(graph.solve().layers()),
            Verb::Path(_) => {
                let (start, solution) = (required(graph.start())?, LazyCell::new(|| graph.solve()));
                let path = if by_cost {
                    graph.cheapest_to_goals()?.path(&start)?
                } else {
                    solution.best_path(&start)?
                };
                print_path(path, || solution.why_stuck(&start).unwrap_or(None))
            }
            Verb::Pairs(_) => print(
                graph
                    .all_pairs(if by_cost { By::Cost } else { By::Moves })?
                    .to_csv(),
            ),
            Verb::Plot { job, layers: true } => write(job, &graph.solve().layers().chart()?.svg()),
            Verb::Plot { job, .. } => write(job, &graph.solve().plot(self.name)?.svg()),
            Verb::Draw {
                job,
                around: Some(state),
                radius,
            } => write(
                job,
                &graph
                    .solve()
                    .draw_around(&graph.find(state)?, *radius)?
                    .svg(),
            ),
            Verb::Draw { job, .. } => {
                let solution = graph.solve();
                let best = graph
                    .start()
                    .map(|start| solution.best_path(&start))
                    .transpose()?
                    .flatten();
                write(
                    job,
                    &best
                        .map_or_else(|| solution.draw(), |path| solution.draw_path(&path))?
                        .svg(),
                )
            }
            Verb::Steps(job) => write(job, &graph.solve().steps()?.page()),
            Verb::Export(job) if is_dot(job)? => write(job, &graph.solve().to_dot()),
            Verb::Export(job) => write(job, &graph.solve().to_json()?),
            Verb::Check { file, .. } => report(graph.solve().check(read_input(file)?)?),
            Verb::Play(_) => play(graph.solve().play(&required(graph.start())?)?),
        }
    }
}

fn required<S>(start: Option<S>) -> Outcome<S> {
    Ok(start.ok_or("this puzzle has no start of its own; name one with --from")?)
}

fn is_dot(job: &ToFile) -> Outcome {
    match job
        .output
        .extension()
        .map(|extension| extension.to_ascii_lowercase())
    {
        Some(extension) if extension == "dot" || extension == "gv" => Ok(true),
        Some(extension) if extension == "json" => Ok(false),
        _ if job.output.as_os_str() == "-" => Ok(false),
        _ => Err(format!("{:?} must end in .json or .dot", job.output).into()),
    }
}

fn write(job: &ToFile, contents: &str) -> Outcome {
    if job.output.as_os_str() == "-" {
        print(contents)
    } else {
        Ok(save(&job.output, contents).map(|()| true)?)
    }
}

fn print_path<S>(path: Option<Path<S>>, why: impl FnOnce() -> Option<Stuck>) -> Outcome {
    let Some(path) = path else {
        say(format_args!(
            "no path: the start is inf{}",
            why().map_or(String::new(), |why| format!(", as {why}"))
        ));
        return Ok(false);
    };
    print(format_args!("{path}\n"))
}

pub fn report(verdict: Verdict) -> Outcome {
    print(format_args!("{verdict}\n")).map(|_| verdict.is_right())
}
