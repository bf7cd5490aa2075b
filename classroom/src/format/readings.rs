//! A file has one reading, or it is refused. Each notation's grammar takes the whole file or says
//! where it stopped, and those that take it must agree.

use super::choices::Separator::{Comma, Semicolon, Space, Tab};
use super::choices::{Choices, Format, Format::*, Separator};
use super::decode::{Row, head};
use super::draft::{Draft, Fit, Standing, refuse};
use super::edge_list::{read_bare_lists, read_edges};
use super::fields::LINKS;
use super::foreign::{name_if_foreign, refuse_foreign};
use super::lists::{MARKS, cut, read_lists};
use super::literal::literal;
use super::matrix::read_matrix;
use super::rows::{check_comments, rows};
use crate::support::message::{Call, Message, message};
use homefun::{ErrorKind, Result, StateGraph};

/// What one grammar made of the file: its account of it, or why it stopped.
type Attempt<'a> = (Format, Separator, Result<String>, Draft<'a>);

pub fn read_text(text: &str, choices: &Choices) -> Result<Fit> {
    let (rows, comments) = rows(text);
    if rows.is_empty() {
        let empty = refuse("there are no edges and no nodes in it");
        return name_if_foreign(&comments).map_or(empty, Err);
    } else if choices.format.is_none() {
        refuse_foreign(text)?;
    }
    if let Some((is_dictionary, entries)) = literal(&rows, choices.format)? {
        let rows = Vec::from_iter(entries.iter().map(|(number, entry)| (*number, &entry[..])));
        return one_reading(match is_dictionary {
            true => vec![as_lists(&rows, LINKS, choices)],
            false => in_columns(&rows, choices),
        });
    }
    let mut attempts = in_columns(&rows, choices);
    for marks in MARKS {
        let has_them = head(&rows).iter().any(|row| cut(row.1, marks).is_some());
        if has_them && choices.format != Some(Matrix) && choices.columns.is_none() {
            attempts.insert(0, as_lists(&rows, marks, choices));
        }
    }
    let mut fit = one_reading(attempts).map_err(|error| name_if_foreign(&rows).unwrap_or(error))?;
    fit.summary += &check_comments(&comments, &fit.graph)?;
    Ok(fit)
}

fn as_lists<'a>(rows: &[Row], marks: &[&str], choices: &'a Choices) -> Attempt<'a> {
    let mut draft = Draft::new(choices);
    let layout = read_lists(rows, marks, &mut draft);
    let format = if draft.has_costs { Edges } else { Adjacency };
    (format, Comma, layout, draft)
}

/// An attempt for each format that the user allows, with each delimiter that is in the file.
fn in_columns<'a>(rows: &[Row], choices: &'a Choices) -> Vec<Attempt<'a>> {
    let mut separators = vec![Tab, Semicolon, Comma, Space];
    separators.retain(|one| head(rows).iter().any(|row| row.1.contains(one.text())));
    if choices.separator.is_some() || separators.is_empty() {
        separators = vec![choices.separator.unwrap_or(Space)];
    }
    let chosen = choices.columns.as_ref().map(|_| Edges).or(choices.format);
    let mut attempts = Vec::new();
    for format in chosen.map_or(vec![Edges, Matrix], |format| vec![format]) {
        let read = match format {
            Edges => read_edges,
            Adjacency => read_bare_lists,
            Matrix => read_matrix,
        };
        for &separator in &separators {
            let mut draft = Draft::new(choices);
            attempts.push((format, separator, read(rows, separator, &mut draft), draft));
        }
    }
    attempts
}

/// The higher, the better a grammar did: it stopped at some line, met a limit, took the whole file,
/// or took it in the format that the user chose.
fn rank((format, _, layout, draft): &Attempt) -> (usize, usize) {
    match layout {
        // A bad row in what is surely a matrix must not let another reading win.
        Err(error) if draft.standing != Standing::Sure => (
            usize::from(error.kind() == ErrorKind::Limit),
            draft.farthest.max(draft.line),
        ),
        Ok(_) if draft.edge_count() == 0 && draft.question.is_none() => (2, 0),
        _ if draft.choices.format == Some(*format) => (3, draft.standing as usize),
        _ => (2, draft.standing as usize),
    }
}

/// The one graph that the best attempts make. If none took the whole file, the error is that of
/// the one that got farthest.
fn one_reading(attempts: Vec<Attempt>) -> Result<Fit> {
    let best = attempts.iter().map(rank).max();
    let mut fits = Vec::<(Format, Separator, Option<Message>, Fit)>::new();
    for (format, separator, layout, mut draft) in
        attempts.into_iter().filter(|one| Some(rank(one)) == best)
    {
        let layout = layout.map_err(|error| draft.stopped_by(error))?;
        let (question, fit) = (draft.question.take(), draft.finish(&layout));
        if !fits.iter().any(|old| are_same(&old.3.graph, &fit.graph)) {
            fits.push((format, separator, question, fit));
        }
    }
    if fits.len() == 1 {
        let (.., question, fit) = fits.remove(0);
        return question.map_or(Ok(fit), refuse);
    }
    let mut told = Message::from("there is more than one way to read it");
    for &(format, separator, _, ref fit) in &fits {
        let is_shared = fits.iter().filter(|other| other.0 == format).count() > 1;
        let flag = match format {
            _ if is_shared => message![Call::WithSeparator, " ", separator.name()],
            Edges => Call::AsEdges.into(),
            Adjacency => Call::AsAdjacency.into(),
            Matrix => Call::AsMatrix.into(),
        };
        told = message![told, ". With ", flag, format!(" it is: {}", fit.summary)];
    }
    refuse(told)
}

fn are_same(one: &StateGraph<String>, other: &StateGraph<String>) -> bool {
    let has_same_moves = |state| one.moves(&state).ok() == other.moves(&state).ok();
    one.state_count() == other.state_count() && one.states().into_iter().all(has_same_moves)
}
