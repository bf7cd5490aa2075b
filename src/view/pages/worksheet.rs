//! A recording as a sheet to fill in by hand, with its key on a page of its own.

use super::page::Page;
use super::recording::{Recording, Step};
use crate::support::text::joined;
use crate::view::drawings::paint::Part;
use crate::view::labels::{isolated, sentence_html};

pub fn worksheet(recordings: &[Recording]) -> Page {
    let (mut sheets, mut keys) = (String::new(), String::new());
    for recording in recordings {
        let recording = &recording.for_paper();
        let turns = &recording.steps[1..recording.steps.len() - 1];
        // A row for every state, or the rows would tell how many are reached.
        let blanks = vec![Step::default(); turns.len().max(recording.table.len())];
        sheets += &format!(
            "<div class=\"sheet\"><p>{} Go on by hand, a row for each turn.</p>{}{}{}</div>",
            sentence_html(&recording.steps[0].sentence),
            recording.picture(0).html(""),
            trace(recording, &blanks),
            table(recording, false)
        );
        keys += &format!(
            "<div class=\"sheet\"><h2>Answer key</h2>{}{}{}</div>",
            recording.picture(recording.last_step()).html(""),
            trace(recording, turns),
            table(recording, true)
        );
    }
    let title = format!("{}, by hand", recordings[0].about.title);
    let text = format!("{title}: a worksheet, and its answer key.");
    Page {
        title,
        body: sheets + &keys,
        text,
    }
}

fn trace(recording: &Recording, turns: &[Step]) -> String {
    let (list, [taken, found]) = (recording.about.list, recording.about.headings);
    let mut html = format!("<table><tr><th>Turn</th><th>{taken}</th><th>{found}</th>");
    if !list.is_empty() {
        html += &format!("<th>The {list} afterwards</th>");
    }
    for (number, step) in (1..).zip(turns) {
        let (taken, found) = (
            sentence_html(&step.taken),
            sentence_html(&step.found.join("; ")),
        );
        html += &format!("</tr><tr><td>{number}</td><td>{taken}</td><td>{found}</td>");
        if !list.is_empty() {
            let entry = |&node: &usize| {
                let name = isolated(&recording.faces[node].label);
                if !recording.about.is_by_value {
                    return name;
                }
                format!("{name}: {}", recording.frame(number).get(Part::Value(node)))
            };
            let waiting = joined(step.waiting.iter().map(entry), "; ");
            html += &format!("<td>{}</td>", sentence_html(&waiting));
        }
    }
    html + "</tr></table>"
}

fn table(recording: &Recording, is_filled: bool) -> String {
    let (mut html, last) = (String::from("<p>"), recording.frame(recording.last_step()));
    for &node in &recording.table {
        let value = if is_filled {
            last.get(Part::Value(node))
        } else {
            "____"
        };
        html += &format!(
            "<span class=\"chip\">{}: {value}</span> ",
            sentence_html(&isolated(&recording.faces[node].label))
        );
    }
    html + "</p>"
}
