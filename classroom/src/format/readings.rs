//! A file has one reading, or it is refused. Each notation's grammar takes the whole file or says
//! where it stopped, and those that take it must agree.

use super::attempt::{ARROWS, Attempt, COLON, DASHES, LINKS, Marks};
use super::choices::Separator::{Comma, Semicolon, Space, Tab};
use super::choices::{Choices, Format, Format::*};
use super::decode::{Row, head};
use super::draft::{Draft, Fit, refuse};
use super::edge_list::{read_bare_lists, read_edges};
use super::foreign::{name_if_foreign, refuse_foreign};
use super::lists::{cut, read_lists};
use super::literal::literal;
use super::matrix::read_matrix;
use super::rows::{check_comments, rows};
use crate::support::brackets::holds;
use crate::support::message::{Call, Context, Message, message};
use homefun::{ErrorKind, Result, StateGraph};
use std::collections::BTreeSet;

pub fn read_text(text: &str, choices: &Choices) -> Result<Fit> {
    let (rows, comments) = rows(text);
    if rows.is_empty() {
        return name_if_foreign(&comments)
            .map_or(refuse("there are no edges and no nodes in it"), Err);
    } else if choices.format.is_none() {
        refuse_foreign(text)?;
    }
    if let Some((marks, entries)) = literal(&rows, choices)? {
        let rows = Vec::from_iter(entries.iter().map(|(number, entry)| (*number, &entry[..])));
        return one_reading(attempts(&rows, &[marks], choices));
    }
    let fit = one_reading(attempts(&rows, &[ARROWS, COLON, DASHES, &[]], choices));
    let mut fit = fit.map_err(|error| name_if_foreign(&rows).unwrap_or(error))?;
    fit.summary += &check_comments(&comments, &fit.graph)?;
    Ok(fit)
}

/// Every attempt that the user's choices allow, and whose delimiters are in the file.
fn attempts<'a>(all: &'a [Row], kinds: &[Marks], choices: &'a Choices) -> Vec<Attempt<'a>> {
    let (rows, mut attempts) = (head(all), Vec::<Attempt>::new());
    let lines = rows.iter().map(|&(_, line)| line);
    for &marks in kinds {
        let has_lists = attempts.iter().any(|other| !other.marks.is_empty());
        let formats: &[Format] = match (marks, choices.format, &choices.columns) {
            ([], _, Some(_)) => &[Edges],
            ([], None, _) => &[Edges, Matrix],
            ([], Some(Adjacency), _) if has_lists => &[],
            ([], Some(_), _) => choices.format.as_slice(),
            (_, Some(Matrix), _) | (_, _, Some(_)) => &[],
            _ if lines.clone().all(|line| cut(line, marks).is_none()) => &[],
            _ => &[Edges, Adjacency],
        };
        for &format in formats {
            for separator in [Tab, Semicolon, Comma, Space] {
                let is_used = match (choices.separator, marks) {
                    (_, LINKS) => separator == Comma,
                    (Some(chosen), _) => separator == chosen,
                    (None, []) => {
                        separator == Space
                            || lines.clone().any(|line| line.contains(separator.text()))
                    }
                    (None, _) if separator == Space => {
                        !lines.clone().any(|line| holds(line, &[", "]))
                    }
                    (None, _) => separator == Comma,
                };
                attempts.extend(is_used.then_some(Attempt {
                    format,
                    separator,
                    marks,
                    rows,
                    all,
                    choices,
                }));
            }
        }
    }
    attempts
}

fn one_reading<'a>(attempts: Vec<Attempt<'a>>) -> Result<Fit> {
    let mut fits = readings(&attempts)?;
    if fits[0].0.rows.len() < fits[0].0.all.len() {
        let whole = |attempt: &Attempt<'a>| Attempt {
            rows: attempt.all,
            ..*attempt
        };
        let (standing, likely) = (
            fits[0].1.standing,
            fits.iter().map(|(attempt, _)| whole(attempt)),
        );
        fits = match readings(&Vec::from_iter(likely)) {
            Ok(fits) if fits[0].1.standing >= standing => fits,
            // Attempts that agreed on the head may part below it.
            _ => readings(&Vec::from_iter(attempts.iter().map(whole)))?,
        };
    }
    if fits.len() == 1 {
        let (_, mut fit) = fits.remove(0);
        return fit.question.take().map_or(Ok(fit), refuse);
    }
    let mut told = Message::from("there is more than one way to read it");
    for (attempt, fit) in &fits {
        let alike = fits
            .iter()
            .filter(|(other, _)| other.format == attempt.format);
        let flag = match attempt.format {
            _ if alike.count() > 1 => message![Call::WithSeparator, " ", attempt.separator.name()],
            Edges => Call::AsEdges.into(),
            Adjacency => Call::AsAdjacency.into(),
            Matrix => Call::AsMatrix.into(),
        };
        told = message![told, ". With ", flag, format!(" it is: {}", fit.summary)];
    }
    refuse(told)
}

/// Each different graph that the attempts make, less those that are no rivals of the best. If
/// there is none, the error is that of the attempt that got farthest.
fn readings<'a>(attempts: &[Attempt<'a>]) -> Result<Vec<(Attempt<'a>, Fit)>> {
    let (mut fits, mut stops) = (Vec::<(Attempt, Fit)>::new(), Vec::new());
    for &attempt in attempts {
        let mut draft = Draft::new(attempt.choices);
        let read = match (attempt.marks, attempt.format) {
            ([], Edges) => read_edges,
            ([], Adjacency) => read_bare_lists,
            ([], Matrix) => read_matrix,
            _ => read_lists,
        };
        match read(&attempt, &mut draft) {
            Ok(()) => fits.push((attempt, draft.finish()?)),
            Err(error) => stops.insert(0, (error.kind() == ErrorKind::Limit, draft.line, error)),
        }
    }
    let rank = |attempt: &Attempt, fit: &Fit| {
        (attempt.choices.format == Some(attempt.format), fit.standing)
    };
    let Some(best) = fits.iter().map(|(attempt, fit)| rank(attempt, fit)).max() else {
        return match stops
            .into_iter()
            .max_by_key(|&(is_limit, line, _)| (is_limit, line))
        {
            None => refuse("it is not in the notation that you chose"),
            Some((_, 0, error)) => Err(error),
            Some((_, line, error)) => Err(error.at(format!("line {line}"))),
        };
    };
    let mut different = Vec::<(Attempt, Fit)>::new();
    for (attempt, fit) in fits {
        let is_new = || {
            !different
                .iter()
                .any(|(_, other)| are_same(&other.graph, &fit.graph))
        };
        if rank(&attempt, &fit) == best && is_new() {
            different.push((attempt, fit));
        }
    }
    Ok(different)
}

fn are_same(one: &StateGraph<String>, other: &StateGraph<String>) -> bool {
    let [mine, theirs] = [one, other].map(|graph| {
        let shape = graph.shape();
        let edges = shape.arrows.edge_indices().map(|edge| {
            let ((from, to), cost) = (shape.ends(edge), shape.cost(edge).map(f64::to_bits));
            (graph.state(from), graph.state(to), cost)
        });
        (
            graph.state_count(),
            graph.move_count(),
            BTreeSet::from_iter(edges),
        )
    });
    mine == theirs
}
