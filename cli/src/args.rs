//! The verbs and options.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args, Parser, Subcommand};
use homefun_classroom::{Algorithm, Error, Format, Limits, Separator};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Puzzles:
  loop-free:N, loopy:N, no-dead-ends:N   the countdown from N (10 if left out)
  jugs:8,5,3                             water jugs, the first of them full
  pancakes:N                             a stack to sort by flipping its top
  tiles:RxC                              sliding tiles
  FILE, or - for standard input          edges, arrows, a dictionary, a matrix or JSON

Examples:
  homefun table loopy:20
  homefun path jugs:10,7,3 --by cost
  homefun path tiles:3x3 --from 8,6,7,2,5,4,3,0,1
  homefun check loop-free my-output.txt
  homefun grade submissions --by-folder --key roads=roads.json
  homefun table roads.csv --goal Rome --undirected
  homefun steps jugs:8,5,3 -o steps.html
  python3 search.py | homefun steps loopy --trace - -o mine.html

Exit status: 0 for success, 1 for no path or a wrong answer, 2 for bad input or an unclear answer.";

/// How far is every state of a puzzle from the goal?
///
/// With no verb, prints the countdown's loop-free and loopy tables.
#[derive(Parser)]
#[command(name = "homefun", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    OnPuzzle(Verb),
    /// Mark a class, as CSV
    Grade(GradeOptions),
}

#[derive(Args)]
pub struct GradeOptions {
    /// Files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// A version to mark, and its puzzle; may be repeated [default: the countdown's loop-free and loopy]
    #[arg(long, value_name = "NAME=PUZZLE")]
    pub key: Vec<String>,
    /// The N of the countdown that is marked if there is no --key
    #[arg(long, value_parser = count, default_value_t = 10, conflicts_with = "key")]
    pub n: usize,
    /// A row for each student: each entry in the folder, or as a site's download names them
    #[arg(long)]
    pub by_folder: bool,
    /// Write the marks to this file, in a form that Excel reads
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Print every state's remoteness
    Table(Subject),
    /// Print the moves from every state
    Edges(Subject),
    /// Count the states at each remoteness
    Layers(Subject),
    /// Print a best way from the start to a goal or, with -o, draw it as a filmstrip in SVG
    Path(MaybeToFile),
    /// Print the distance between all pairs of states, as CSV
    Pairs(Subject),
    /// Chart remoteness against node, as SVG
    Plot {
        #[command(flatten)]
        job: ToFile,
        /// Chart the number of states at each remoteness instead
        #[arg(long)]
        layers: bool,
    },
    /// Draw the solved graph, as SVG
    Draw {
        #[command(flatten)]
        job: ToFile,
        /// Draw only the neighbourhood of this state
        #[arg(long, value_name = "STATE", allow_hyphen_values = true)]
        around: Option<String>,
        /// How many moves the neighbourhood reaches
        #[arg(long, value_name = "MOVES", default_value_t = 2, requires = "around")]
        radius: usize,
        /// Draw the graph without its answers
        #[arg(long, conflicts_with = "around")]
        unsolved: bool,
        /// Leave out the states that cannot reach a goal
        #[arg(long, conflicts_with_all = ["around", "unsolved"])]
        without_inf: bool,
    },
    /// Write the search as an HTML page to step through
    Steps(StepOptions),
    /// Write the solved graph as .json or .dot
    Export(ToFile),
    /// Say whether a file holds the right table or, with -o, write an HTML page that says so
    Check {
        #[command(flatten)]
        job: MaybeToFile,
        /// A program's output, or - for standard input
        #[arg(required_unless_present = "output", conflicts_with = "output")]
        file: Option<PathBuf>,
        /// Check the adjacency list instead
        #[arg(long, conflicts_with = "output")]
        edges: bool,
    },
    /// Play the puzzle at a prompt or, with -o, write it as an HTML page to click through
    Play(MaybeToFile),
}

#[derive(Args)]
pub struct StepOptions {
    #[command(flatten)]
    pub job: ToFile,
    /// What to step through
    #[arg(long, value_parser = one_of(ALGORITHMS), value_name = "NAME", default_value = "queue")]
    pub algorithm: Algorithm,
    /// Replay and judge the lines `add STATE`, `take STATE` and `set STATE VALUE` that a program
    /// printed; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["algorithm", "worksheet"])]
    pub trace: Option<PathBuf>,
    /// Make a step of each edge, and not of each turn
    #[arg(long, conflicts_with = "worksheet")]
    pub by_edge: bool,
    /// Write only this step, as SVG; 0 is the first
    #[arg(long, value_name = "N", value_parser = count, conflicts_with = "worksheet")]
    pub step: Option<usize>,
    /// Write a sheet to fill in by hand
    #[arg(long)]
    pub worksheet: bool,
    /// Add the answer key to the worksheet
    #[arg(long, requires = "worksheet")]
    pub answers: bool,
    /// Leave out the states that cannot reach a goal
    #[arg(long, conflicts_with = "trace")]
    pub without_inf: bool,
}

impl Verb {
    pub fn output(&self) -> Option<&std::path::Path> {
        use Verb::*;
        match self {
            Plot { job, .. } | Draw { job, .. } | Steps(StepOptions { job, .. }) | Export(job) => {
                Some(&job.output)
            }
            Path(job) | Play(job) | Check { job, .. } => job.output.as_deref(),
            _ => None,
        }
    }

    /// Whether it looks at the moves of every state, and not just at the table of remoteness.
    pub fn needs_graph(&self) -> bool {
        use Verb::*;
        !matches!(
            self,
            Table(_) | Layers(_) | Plot { .. } | Path { .. } | Play { .. }
        )
    }

    pub fn needs_start(&self) -> bool {
        matches!(self, Verb::Path { .. } | Verb::Play { .. })
    }

    pub fn needs_goal(&self) -> bool {
        use Algorithm::{FloydWarshall, Worklist};
        !matches!(
            self,
            Verb::Edges(_)
                | Verb::Pairs(_)
                | Verb::Check { edges: true, .. }
                | Verb::Draw { unsolved: true, .. }
                | Verb::Steps(StepOptions {
                    algorithm: Worklist | FloydWarshall,
                    without_inf: false,
                    ..
                })
        )
    }

    pub fn can_be_by_cost(&self) -> bool {
        use Algorithm::{Dijkstra, FloydWarshall};
        matches!(
            self,
            Verb::Table(_)
                | Verb::Path(_)
                | Verb::Pairs(_)
                | Verb::Check { edges: false, .. }
                | Verb::Draw {
                    around: None,
                    unsolved: false,
                    without_inf: false,
                    ..
                }
                | Verb::Steps(
                    StepOptions {
                        algorithm: Dijkstra | FloydWarshall,
                        ..
                    } | StepOptions { trace: Some(_), .. }
                )
        )
    }

    pub fn can_be_forward(&self) -> bool {
        matches!(
            self,
            Verb::Table(_) | Verb::Steps(_) | Verb::Check { edges: false, .. }
        )
    }

    pub fn puzzle(&self) -> &std::path::Path {
        use Verb::*;
        match self {
            Table(s) | Edges(s) | Layers(s) | Pairs(s) => &s.puzzle,
            Path(job) | Play(job) | Check { job, .. } => &job.subject.puzzle,
            Plot { job, .. } | Draw { job, .. } | Steps(StepOptions { job, .. }) | Export(job) => {
                &job.subject.puzzle
            }
        }
    }
}

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Subject {
    /// A built-in puzzle or a file
    puzzle: PathBuf,
}

#[derive(Args)]
pub struct ToFile {
    #[command(flatten)]
    subject: Subject,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Args)]
pub struct MaybeToFile {
    #[command(flatten)]
    subject: Subject,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args, Default, PartialEq)]
pub struct Options {
    /// A goal; may be repeated. For jugs, _ is any amount
    #[arg(long, global = true, value_name = "STATE", allow_hyphen_values = true)]
    pub goal: Vec<String>,
    /// The start
    #[arg(long, global = true, value_name = "STATE", allow_hyphen_values = true)]
    pub from: Option<String>,
    /// For table, steps, check and grade: search from the start, along the moves
    #[arg(long, global = true)]
    pub forward: bool,
    /// Whether a distance counts moves, or adds up their costs
    #[arg(long = "by", global = true, value_name = "BY", default_value = "moves")]
    #[arg(action = ArgAction::Set, value_parser = one_of(&[("moves", false), ("cost", true)]))]
    pub by_cost: bool,
    #[command(flatten)]
    pub file: FileOptions,
    /// The limit on a stored graph; that on its moves follows [default: HOMEFUN_MAX_STATES, or 12000000]
    #[arg(long, global = true, value_name = "N", value_parser = count)]
    pub max_states: Option<usize>,
    /// The limit on the numbered solver, such as 500M or 8G [default: 2G, scaled by HOMEFUN_MAX_STATES]
    #[arg(long, global = true, value_name = "SIZE", value_parser = size)]
    pub max_memory: Option<usize>,
}

#[derive(Args, Default, PartialEq)]
pub struct FileOptions {
    /// Each edge of a file goes both ways
    #[arg(long, global = true)]
    pub undirected: bool,
    /// Each edge goes one way, even if only half of a matrix is filled in
    #[arg(long, global = true, conflicts_with = "undirected")]
    pub directed: bool,
    /// The number that stands for "no edge" in a matrix, or inf if none does
    #[arg(
        long,
        global = true,
        value_name = "NUMBER",
        allow_negative_numbers = true
    )]
    pub no_edge: Option<f64>,
    /// The delimiter between a file's fields
    #[arg(long, global = true, value_parser = one_of(SEPARATORS), value_name = "NAME")]
    pub separator: Option<Separator>,
    /// A file's first row is a header
    #[arg(long, global = true, conflicts_with = "no_header")]
    pub header: bool,
    /// A file's first row is an edge
    #[arg(long, global = true)]
    pub no_header: bool,
    /// The columns to read, by title or by number from 1
    #[arg(long, global = true, value_name = "FROM,TO[,COST]")]
    pub columns: Option<String>,
    /// Whether a row is one edge, a node and all that it leads to, or a row of a matrix
    #[arg(long, global = true, value_parser = one_of(FORMATS), value_name = "NAME")]
    pub format: Option<Format>,
}

impl Options {
    pub fn limits(&self) -> Limits {
        self.max_states.map_or(Limits::default(), Limits::states)
    }

    /// Each `--goal` as a state, or `None` if there was no `--goal`.
    pub fn goals<S>(
        &self,
        parse: impl Fn(&str) -> Result<S, Error>,
    ) -> Result<Option<Vec<S>>, Error> {
        let goals: Result<Vec<S>, _> = self.goal.iter().map(|goal| parse(goal)).collect();
        Ok(Some(goals?).filter(|goals| !goals.is_empty()))
    }

    /// Whether they ask for plain remoteness, within the default limits.
    pub fn are_usual(&self) -> bool {
        !self.forward && !self.by_cost && self.max_states.is_none()
    }
}

const ALGORITHMS: &[(&str, Algorithm)] = &[
    ("queue", Algorithm::Queue),
    ("stack", Algorithm::Stack),
    ("worklist", Algorithm::Worklist),
    ("dijkstra", Algorithm::Dijkstra),
    ("floyd-warshall", Algorithm::FloydWarshall),
];
const SEPARATORS: &[(&str, Separator)] = &[
    ("space", Separator::Space),
    ("tab", Separator::Tab),
    ("comma", Separator::Comma),
    ("semicolon", Separator::Semicolon),
];
const FORMATS: &[(&str, Format)] = &[
    ("edges", Format::Edges),
    ("adjacency", Format::Adjacency),
    ("matrix", Format::Matrix),
];

/// Takes one of the words in `choices`, and gives the value beside it.
fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(word, _)| word)).try_map(|typed| {
        let choice = choices.iter().find(|&&(word, _)| word == typed);
        choice.map(|&(_, value)| value).ok_or("no such choice")
    })
}

/// A whole number, perhaps with its digits grouped as our messages group them.
pub fn count(text: &str) -> Result<usize, String> {
    let is_grouped = text.split([',', '_']).skip(1).all(|group| group.len() == 3);
    let digits = if is_grouped {
        text.replace([',', '_'], "")
    } else {
        text.to_owned()
    };
    digits
        .trim()
        .parse()
        .map_err(|error: std::num::ParseIntError| match error.kind() {
            std::num::IntErrorKind::PosOverflow => format!("{text} is past every limit"),
            _ => format!(
                "'{}' is not a whole number, zero or more",
                text.escape_debug()
            ),
        })
}

fn size(text: &str) -> Result<usize, String> {
    let lower = text.to_lowercase();
    let (number, unit) = lower.split_at(lower.find(char::is_alphabetic).unwrap_or(lower.len()));
    let power = ["", "k", "m", "g", "t"]
        .iter()
        .position(|&u| u == unit.trim_end_matches('b').trim_end_matches('i'));
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number >= 0.0 => {
            Ok((number * 1024_f64.powi(power as i32)) as usize)
        }
        _ => Err("give a size such as 500M or 8G".into()),
    }
}
