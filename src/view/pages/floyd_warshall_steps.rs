//! Floyd-Warshall, recorded from a plain version: petgraph's cannot be watched. The tests hold the
//! two together. Its drawing is the matrix, whose cells are the nodes of the picture.

use super::recording::{About, Choice, Question, Recorder, Recording, Stage, Step};
use crate::query::named::Named;
use crate::shortest::cost::{By, Cost, check_sums, rounding};
use crate::support::error::{Error, Result};
use crate::support::text::counted;
use crate::view::drawings::matrix::Matrix;
use crate::view::drawings::paint::{Part, SMALL_TYPE};
use crate::view::labels::{distinct_labels, isolated};
use crate::view::lettering::text_width;

const MOST_STATES: usize = 32;
/// Past this many states there are too many cells to predict.
const MOST_PREDICTED: usize = 8;

const ABOUT: About = About {
    title: "Floyd-Warshall",
    code: &[
        "let mut table = direct_moves(graph);",
        "for k in 0..n {",
        "  for i in 0..n { for j in 0..n {",
        "    let via = table[i][k] + table[k][j];",
        "    if via < table[i][j] {",
        "      table[i][j] = via;",
        "} } } }",
    ],
    list: "",
    is_by_value: false,
    headings: ["Stopover", "Cells improved"],
};

pub fn record(graph: &dyn Named) -> Result<Recording> {
    let shape = graph.shape();
    let n = shape.arrows.node_count();
    if n > MOST_STATES {
        return Err(Error::limit(format!(
            "Floyd-Warshall's matrix of {} passes the limit of {MOST_STATES} for a step-through",
            counted(n, "state")
        )));
    }
    check_sums(shape)?;
    let mut order = graph.table_order();
    order.reverse();
    let names = graph.names(&order)?;
    let labels = distinct_labels(&names, 26);

    let mut table = vec![vec![Cost::Infinite; n]; n];
    for (i, &from) in order.iter().enumerate() {
        table[i][i] = Cost::Finite(0.0);
        for (edge, to) in shape.moves(from) {
            let j = order.iter().take_while(|&&node| node != to).count();
            let price = Cost::Finite(By::Cost.price(shape, edge));
            if price < table[i][j] {
                table[i][j] = price;
            }
        }
    }
    let mut matrix = Rounds {
        names: labels.iter().map(|label| isolated(label)).collect(),
        table,
        rounding: rounding(shape),
        cell_width: 0,
        recorder: Recorder::default(),
    };
    matrix.push(Step {
        sentence: "Begin with the direct moves, from each row to each column: 0 to stay, and inf \
                   where there is no move."
            .into(),
        lines: vec![0],
        ..Step::default()
    });
    for k in 0..n {
        matrix.allow_stopover(k);
    }
    matrix.push(Step {
        sentence: "Every state has been a stopover, so every cell is the least there is.".into(),
        lines: vec![1],
        ..Step::default()
    });
    let stage = Stage::Matrix(Matrix {
        names,
        labels,
        cell_width: matrix.cell_width,
    });
    Ok(matrix.recorder.finish(ABOUT, stage))
}

struct Rounds {
    names: Vec<String>,
    table: Vec<Vec<Cost>>,
    rounding: f64,
    cell_width: i32,
    recorder: Recorder,
}

impl Rounds {
    fn allow_stopover(&mut self, k: usize) {
        let (n, names) = (self.table.len(), &self.names);
        let (mut found, mut choices, mut example) = (Vec::new(), Vec::new(), String::new());
        for i in 0..n {
            for j in 0..n {
                let (there, onward, had) = (self.table[i][k], self.table[k][j], self.table[i][j]);
                let via = there.plus(onward);
                let is_right = via.undercuts(had, self.rounding);
                let verb = if is_right { "beats" } else { "does not beat" };
                let reason = format!("was {had}, and {there} + {onward} {verb} that");
                if is_right {
                    self.table[i][j] = via;
                    self.recorder.lit.set(Part::Node(i * n + j), "improved");
                    found.push(format!("{} to {}: {via}", names[i], names[j]));
                    example = format!(" {} to {} {reason}.", names[i], names[j]);
                } else if i == k || j == k {
                    self.recorder.lit.set(Part::Node(i * n + j), "in-hand");
                }
                choices.push(Choice {
                    node: i * n + j,
                    is_right,
                    reason,
                });
            }
        }
        let (stopover, cells) = (&names[k], counted(found.len(), "cell"));
        let question = Question {
            text: format!("The next stopover is {stopover}. Click the cells that will improve"),
            choices,
            otherwise: String::new(),
        };
        self.push(Step {
            sentence: format!("Allow a stopover at {stopover}, which improves {cells}.{example}"),
            lines: (1..if found.is_empty() { 5 } else { 6 }).collect(),
            question: (n <= MOST_PREDICTED).then_some(question),
            taken: stopover.clone(),
            found,
            ..Step::default()
        });
    }

    fn push(&mut self, step: Step) {
        for (cell, cost) in self.table.iter().flatten().enumerate() {
            self.cell_width = self
                .cell_width
                .max(text_width(&cost.to_string(), SMALL_TYPE) + 12);
            self.recorder.frame.set(Part::Value(cell), cost);
            self.recorder.frame.0.entry(Part::Node(cell)).or_default();
        }
        self.recorder.push(step);
    }
}
