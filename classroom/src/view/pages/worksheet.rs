//! A step-through as a worksheet to fill in by hand, with or without its answer key. The
//! sheet gives the rule and the order of neighbours, so there is only one right answer.

use super::page::Page;
use super::recording::{Recording, Stage};
use crate::support::text::escaped;
use crate::view::drawings::matrix::Matrix;
use crate::view::drawings::paint::Part;
use crate::view::labels::{isolated, sentence_html};
use homefun::text::joined;

/// The set-up and the first turn are filled in, as an example.
const WORKED: usize = 2;
/// A drawing wider than this many pixels is printed sideways, on a page of its own.
const WIDEST_UPRIGHT: i32 = 1250;

pub fn worksheet(recordings: &[Recording], has_answers: bool) -> Page {
    let (mut sheets, mut keys) = (String::new(), String::new());
    for recording in recordings {
        let recording = &recording.for_paper();
        let rule = match &recording.sheet.rule {
            Some(rule) => format!("<p>{rule}</p>"),
            None => format!(
                "<p>Follow this code.</p><pre>{}</pre>",
                escaped(&recording.code.join("\n"))
            ),
        };
        let (sheet, key) = match &recording.stage {
            Stage::Matrix(matrix) => (
                matrices(recording, matrix, WORKED),
                matrices(recording, matrix, usize::MAX),
            ),
            Stage::Graph(..) => (
                lists(recording) + &turns(recording, false) + &drawing(recording, 0),
                turns(recording, true) + &drawing(recording, recording.last_step()),
            ),
        };
        let opening = sentence_html(&recording.steps[0].sentence);
        sheets += &format!(
            "<div class=\"sheet\"><p>{opening} The first turn is done for you.</p>{rule}{sheet}</div>"
        );
        keys += &format!("<div class=\"sheet answers\"><h2>Answer key</h2>{key}</div>");
    }
    let title = format!("{}, by hand", recordings[0].title);
    let (body, text) = match has_answers {
        true => (
            sheets + &keys,
            format!("{title}: a worksheet, and its answer key."),
        ),
        false => (sheets, format!("{title}: a worksheet.")),
    };
    Page { title, body, text }
}

fn drawing(recording: &Recording, step: usize) -> String {
    let picture = recording.picture(step);
    let class = if picture.size.0 > WIDEST_UPRIGHT {
        "sideways"
    } else {
        ""
    };
    format!("<div class=\"{class}\">{}</div>", picture.html(""))
}

fn lists(recording: &Recording) -> String {
    let lists = recording.sheet.lists.iter();
    let lists = lists.map(|list| format!("<div>{}</div>", sentence_html(list)));
    format!("<div class=\"lists\">{}</div>", joined(lists, ""))
}

fn row(tag: &str, cells: impl IntoIterator<Item = String>) -> String {
    let cell = |text: String| format!("<{tag}>{}</{tag}>", sentence_html(&text));
    format!("<tr>{}</tr>", joined(cells.into_iter().map(cell), ""))
}

fn turns(recording: &Recording, is_key: bool) -> String {
    let name = |node: usize| isolated(&recording.faces[node].label);
    let found = if recording.table.is_empty() {
        "New states"
    } else {
        "New values"
    };
    let list = format!("The {} afterwards", recording.list);
    let mut html = row("th", ["Turn".into(), "Taken".into(), found.into(), list]);
    let steps = &recording.steps[..recording.last_step()];
    // The blank sheet has a row for every state, so as not to give away how many are reached.
    let row_count = if is_key {
        steps.len()
    } else {
        steps.len().max(recording.faces.len() + 1)
    };
    for number in 0..row_count {
        let mut cells = [
            number.to_string(),
            String::new(),
            String::new(),
            String::new(),
        ];
        if let Some(step) = steps.get(number).filter(|_| is_key || number < WORKED) {
            let frame = recording.frame(number);
            let entry =
                |(place, &node): (usize, &usize)| match (step.number(place), recording.is_by_value)
                {
                    (Some(number), _) => format!("{}: {number}", name(node)),
                    (None, true) => format!("{}: {}", name(node), frame.get(Part::Value(node))),
                    (None, false) => name(node),
                };
            cells[1] = step.in_hand.map(name).unwrap_or_default();
            cells[2] = step.found.join("; ");
            cells[3] = joined(step.waiting.iter().enumerate().map(entry), "; ");
        }
        html += &row("td", cells);
    }

    let (mut values, last) = (String::new(), recording.frame(recording.last_step()));
    for &node in &recording.table {
        let value = if is_key {
            last.get(Part::Value(node))
        } else {
            "____"
        };
        values += &format!(
            "<span class=\"chip\">{}: {value}</span> ",
            sentence_html(&name(node))
        );
    }
    format!("<table class=\"turns\">{html}</table><p>{values}</p>")
}

/// Floyd-Warshall's matrix at first and after each stopover. All but the first `filled` are blank.
fn matrices(recording: &Recording, Matrix { labels, .. }: &Matrix, filled: usize) -> String {
    let (n, mut html) = (labels.len(), String::new());
    for step in 0..=n {
        let frame = recording.frame(step);
        let caption = match step {
            0 => "The direct moves".into(),
            _ => format!("After the stopover {}", escaped(&labels[step - 1])),
        };
        html += &format!("<table class=\"matrix\"><caption>{caption}</caption>");
        html += &row("th", [&["from".into()], &labels[..]].concat());
        for (i, from) in labels.iter().enumerate() {
            let value = |j| {
                if step < filled {
                    frame.get(Part::Value(i * n + j)).to_owned()
                } else {
                    String::new()
                }
            };
            html += &row("td", std::iter::once(from.clone()).chain((0..n).map(value)));
        }
        html += "</table>";
    }
    html
}
