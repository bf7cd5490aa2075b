//! Cutting a line into fields. Quotes and brackets hold a field together: `"New York"`, `(0, 3)`.
//!
//! The csv crate knows neither brackets nor runs of spaces, and does not say which fields were quoted.

use super::attempt::ARROWS;
use super::choices::Separator;
use crate::support::brackets::{bracketed, holds, marks};
use crate::support::text::shortened;
use homefun::{Error, Result};
use std::borrow::Cow;

pub const BULLETS: [&str; 5] = ["- ", "* ", "– ", "•", "◦"];

pub struct Field<'a> {
    pub text: Cow<'a, str>,
    /// Whether the field is neither quoted nor wholly in brackets.
    pub is_bare: bool,
}

impl<'a> Field<'a> {
    pub fn exactly(text: impl Into<Cow<'a, str>>) -> Self {
        Self {
            text: text.into(),
            is_bare: false,
        }
    }
}

/// The fields of `line`, without their padding or quotes.
pub fn split(line: &str, separator: Separator) -> Result<Vec<Field<'_>>> {
    let is_space = separator == Separator::Space;
    let is_padding = |c: char| c.is_whitespace() && (is_space || !separator.is(c));
    let ends_field = |after: &str| {
        let after = if is_space {
            after
        } else {
            after.trim_start_matches(is_padding)
        };
        after.chars().next().is_none_or(|c| separator.is(c))
    };
    let (mut fields, mut rest) = (Vec::with_capacity(4), line.trim_start_matches(is_padding));
    while !is_space
        || !(rest.is_empty() || rest == "#" || rest.starts_with("# ") || rest.starts_with("// "))
    {
        let (field, after) = match quoted(rest).filter(|(_, after)| ends_field(after)) {
            Some((text, after)) => (Field::exactly(text), after),
            None => {
                let held = bracketed(rest).map_or(0, |(inside, _)| inside.len() + 2);
                if held == 0 && rest.starts_with(['"', '(', '[', '{']) {
                    return Err(Error::bad_input(
                        "a quote or a bracket is not closed, or text follows the quote",
                    ));
                }
                let end = rest[held..]
                    .find(|c| separator.is(c))
                    .map_or(rest.len(), |at| held + at);
                let (text, is_bare) = (
                    rest[..end].trim_end().into(),
                    !rest[held..end].trim().is_empty(),
                );
                (Field { text, is_bare }, &rest[end..])
            }
        };
        fields.push(field);
        rest = after.trim_start_matches(is_padding);
        match rest.strip_prefix(|c| separator.is(c)) {
            Some(next) => rest = next.trim_start_matches(is_padding),
            None if !is_space => break,
            None => {}
        }
    }
    Ok(fields)
}

/// The fields as text, without the empty ones at the end. A line that cannot be split has none.
pub fn texts(line: &str, separator: Separator) -> Vec<String> {
    let fields = split(line, separator).unwrap_or_default();
    let mut texts = Vec::from_iter(fields.into_iter().map(|field| field.text.into_owned()));
    while texts.pop_if(|text| text.is_empty()).is_some() {}
    texts
}

/// Whether `text` is a number, with a decimal point or a decimal comma.
pub fn is_number(text: &str) -> bool {
    let opens_like_one = text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    opens_like_one && text.replace(',', ".").parse::<f64>().is_ok()
}

/// The text inside the quotes that `text` opens with, and what follows them.
fn quoted(text: &str) -> Option<(String, &str)> {
    let (open, close) = match text.chars().next()? {
        '“' => ('“', '”'),
        '„' => ('„', '“'),
        quote @ ('"' | '\'') => (quote, quote),
        _ => return None,
    };
    let (mut inside, mut rest) = (String::new(), text.strip_prefix(open)?);
    loop {
        let (before, after) = rest.split_once(close)?;
        inside += before;
        // A doubled quote stands for one.
        let Some(after) = after.strip_prefix(close) else {
            return Some((inside, after));
        };
        inside.push(close);
        rest = after;
    }
}

/// A name that still holds some notation's syntax means that the wrong grammar is reading it.
pub fn check_bare(name: &str) -> Result<()> {
    let count = |brackets: [char; 3]| {
        marks(name)
            .filter(|&(at, _)| name[at..].starts_with(brackets))
            .count()
    };
    let fault = if holds(name, ARROWS) || holds(&name.replace(" - ", " "), &["--", " -"]) {
        "holds an arrow; write one node and its list to a line, and use arrows on every line or none"
    } else if BULLETS.iter().any(|bullet| name.starts_with(bullet))
        || name.ends_with(':')
        || (name.ends_with(']') && !name.starts_with('['))
        || ["-", "=", "|", "*"].contains(&name)
    {
        "holds punctuation that no notation has there"
    } else if count(['(', '[', '{']) != count([')', ']', '}']) {
        "has a bracket that is not closed"
    } else if holds(name, &[" #", " //"]) {
        "may end in a comment, which needs a line of its own here"
    } else {
        return Ok(());
    };
    Err(Error::bad_input(format!(
        "'{}' {fault}. If it is a name, quote it",
        shortened(name, 60)
    )))
}
