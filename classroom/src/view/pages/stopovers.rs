//! Floyd-Warshall, a stopover at a time. It has no queue, and its drawing is the matrix.

use super::recording::{Choice, Question, Recorder, Recording, Sheet, Stage, Step};
use crate::query::named::Named;
use crate::shortest::cost::{By, Cost, check_sums};
use crate::view::drawings::matrix::Matrix;
use crate::view::drawings::paint::Part;
use crate::view::labels::isolated;
use crate::watch::loops::{SOURCE, floyd_warshall};
use crate::watch::source::with_its_blocks;
use homefun::text::counted;
use homefun::{Error, Result};

const MOST_STATES: usize = 32;
/// Past this many states there are too many cells to predict.
const MOST_PREDICTED: usize = 8;
const RULE: &str = "Take each state in turn as the stopover. For each cell, add the cost from its row's state to the \
                    stopover, and the cost from the stopover to its column's state, both from the matrix before. \
                    Write that sum if it is less than the cell was, and otherwise copy the cell.";

type Table = Vec<Vec<f64>>;

pub fn record_stopovers(graph: &dyn Named) -> Result<Recording> {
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

    let mut direct = vec![vec![f64::INFINITY; n]; n];
    for (i, &from) in order.iter().enumerate() {
        direct[i][i] = 0.0;
        for (edge, to) in shape.moves(from) {
            let j = order.iter().take_while(|&&node| node != to).count();
            direct[i][j] = direct[i][j].min(By::Cost.price(shape, edge));
        }
    }
    let tables = [vec![direct.clone()], floyd_warshall(direct)].concat();
    let costs = Vec::from_iter(tables.concat().concat().into_iter().map(Cost::of_float));
    let matrix = Matrix::new(graph.names(&order)?, &costs);

    let body = SOURCE
        .lines()
        .skip_while(|line| line.trim() != "for k in 0..n {");
    let code: Vec<String> = body
        .map_while(|line| Some(line.strip_prefix("    ")?.to_owned()))
        .take_while(|line| line != "tables")
        .collect();
    let mut recorder = Recorder::default();
    for (cell, &cost) in tables[0].iter().flatten().enumerate() {
        recorder.set(Part::Node(cell), "");
        recorder.set(Part::Value(cell), Cost::of_float(cost));
    }
    let told = |sentence: &str| Step {
        sentence: sentence.into(),
        ..Step::default()
    };
    recorder.push(told(
        "Begin with the direct moves, from each row to each column: 0 to stay, and inf where there is no move.",
    ));
    for k in 0..n {
        let mut step = allow_stopover(&mut recorder, k, &tables[k], &tables[k + 1], &matrix.labels);
        let deepest = if tables[k] == tables[k + 1] {
            "if is_cheaper"
        } else {
            "] = via"
        };
        let line = code
            .iter()
            .position(|line| line.contains(deepest))
            .unwrap_or(0);
        step.lines = with_its_blocks(&code, line);
        step.lines
            .extend(code.iter().position(|line| line.contains("let via")));
        recorder.push(step);
    }
    recorder.push(told(
        "Every state has been a stopover, so every cell is the least there is.",
    ));

    Ok(Recording {
        title: "Floyd-Warshall".into(),
        code,
        list: String::new(),
        is_by_value: false,
        faces: Vec::new(),
        table: Vec::new(),
        why: None,
        fault: None,
        praise: "Right: every cell is the least there is.".into(),
        edge_steps: None,
        steps: recorder.steps,
        sheet: Sheet {
            rule: Some(RULE.into()),
            lists: Vec::new(),
        },
        stage: Stage::Matrix(matrix),
    })
}

fn allow_stopover(
    recorder: &mut Recorder,
    k: usize,
    before: &Table,
    after: &Table,
    labels: &[String],
) -> Step {
    let (n, stopover) = (labels.len(), isolated(&labels[k]));
    for other in 0..n {
        recorder.light(Part::Node(k * n + other), "in-hand");
        recorder.light(Part::Node(other * n + k), "in-hand");
    }
    let asking = recorder.changes();
    let (mut choices, mut example) = (Vec::new(), String::new());
    for node in 0..n * n {
        let (i, j) = (node / n, node % n);
        let [had, there, onward] = [before[i][j], before[i][k], before[k][j]].map(Cost::of_float);
        let is_right = after[i][j] != before[i][j];
        let verb = if is_right { "beats" } else { "does not beat" };
        let reason = format!("was {had}, and {there} + {onward} {verb} that");
        if is_right {
            recorder.set(Part::Value(node), Cost::of_float(after[i][j]));
            recorder.light(Part::Node(node), "improved");
            example = format!(
                " {} to {} {reason}.",
                isolated(&labels[i]),
                isolated(&labels[j])
            );
        }
        choices.push(Choice {
            node,
            is_right,
            reason,
        });
    }
    let cells = counted(
        choices.iter().filter(|choice| choice.is_right).count(),
        "cell",
    );
    let question = Question {
        text: format!("The next stopover is {stopover}. Click the cells that will improve."),
        choices,
        otherwise: String::new(),
    };
    Step {
        sentence: format!("Allow a stopover at {stopover}, which improves {cells}.{example}"),
        question: (n <= MOST_PREDICTED).then_some(question),
        asking,
        ..Step::default()
    }
}
