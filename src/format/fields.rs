//! Cutting a line into fields. Quotes and brackets hold a field together: `"New York"`, `(0, 3)`.

use crate::{Error, support::error::Result};
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    Blanks,
    Char(char),
}

impl Separator {
    pub const TAB: Self = Self::Char('\t');
    pub const COMMA: Self = Self::Char(',');
    pub const SEMICOLON: Self = Self::Char(';');

    fn is(self, c: char) -> bool {
        match self {
            Self::Blanks => c == ' ' || c == '\t' || c == '\u{a0}',
            Self::Char(separator) => c == separator,
        }
    }
}

#[derive(PartialEq)]
pub(super) struct Field<'a> {
    pub text: Cow<'a, str>,
    /// Whether neither quotes nor brackets held it together.
    pub is_bare: bool,
}

/// The fields of `line`, without their padding or quotes.
pub(super) fn split(line: &str, separator: Separator) -> Result<Vec<Field<'_>>> {
    let is_padding =
        |c: char| c.is_whitespace() && (separator == Separator::Blanks || !separator.is(c));
    let (mut fields, mut rest) = (Vec::new(), line);
    loop {
        rest = rest.trim_start_matches(is_padding);
        let is_remark = rest
            .strip_prefix('#')
            .is_some_and(|after| after.is_empty() || after.starts_with(' '));
        if separator == Separator::Blanks && (rest.is_empty() || is_remark) {
            return Ok(fields);
        }
        let ends_field = |after: &str| match separator {
            Separator::Blanks => after.chars().next().is_none_or(is_padding),
            _ => after
                .trim_start_matches(is_padding)
                .chars()
                .next()
                .is_none_or(|c| separator.is(c)),
        };
        let (field, after) = match quoted(rest).filter(|(_, after)| ends_field(after)) {
            Some((text, after)) => (
                Field {
                    text,
                    is_bare: false,
                },
                after,
            ),
            None if rest.starts_with('"') => {
                return Err(Error::bad_input(
                    "a quote is not closed, or text follows it without a separator",
                ));
            }
            None => {
                let held = bracketed(rest).unwrap_or(0);
                let end = rest[held..]
                    .find(|c| separator.is(c))
                    .map_or(rest.len(), |at| held + at);
                let is_bare = !rest[held..end].trim().is_empty();
                (
                    Field {
                        text: rest[..end].trim_end().into(),
                        is_bare,
                    },
                    &rest[end..],
                )
            }
        };
        fields.push(field);
        rest = after.trim_start_matches(is_padding);
        if separator != Separator::Blanks {
            let Some(after) = rest.strip_prefix(|c| separator.is(c)) else {
                return Ok(fields);
            };
            rest = after;
        }
    }
}

/// The text inside the quotes that `text` opens with, and what follows them.
fn quoted(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let mut pairs = [("\"", "\""), ("'", "'"), ("“", "”"), ("„", "“")].into_iter();
    let (mut rest, close) =
        pairs.find_map(|(open, close)| Some((text.strip_prefix(open)?, close)))?;
    let mut inside = String::new();
    loop {
        let (before, after) = rest.split_once(close)?;
        inside += before;
        // A doubled quote stands for one.
        let Some(after) = after.strip_prefix(close) else {
            return Some((inside.into(), after));
        };
        inside += close;
        rest = after;
    }
}

/// The length of the bracketed group that `text` opens with.
fn bracketed(text: &str) -> Option<usize> {
    let (open, close) = [('(', ')'), ('[', ']'), ('{', '}')]
        .into_iter()
        .find(|pair| text.starts_with(pair.0))?;
    let mut depth = 0;
    let end = text.find(|c| {
        depth += i32::from(c == open) - i32::from(c == close);
        depth == 0
    });
    end.map(|at| at + 1)
}

/// The separator of a file without a header: the one that cuts the most lines.
pub(super) fn guess_separator<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Separator {
    let cut_by = |separator: Separator| {
        let holding = lines
            .clone()
            .filter(move |line| line.contains(|c| separator.is(c)));
        holding.filter(move |line| cuts(line, separator)).count()
    };
    let counts = [Separator::COMMA, Separator::SEMICOLON, Separator::TAB].map(|s| (cut_by(s), s));
    // Of equal counts the last wins: commas beside semicolons or tabs belong to names or numbers.
    let best = counts
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .max_by_key(|(count, _)| *count);
    // Tabs and spaces are all one, unless a name has a space in it.
    let has_spaced_name = |line: &str| {
        let fields = split(line, Separator::TAB).unwrap_or_default();
        cuts(line, Separator::TAB)
            && fields
                .iter()
                .any(|field| field.is_bare && field.text.contains(' '))
    };
    match best {
        Some((_, Separator::TAB))
            if !lines
                .clone()
                .any(|line| line.contains(' ') && has_spaced_name(line)) =>
        {
            Separator::Blanks
        }
        best => best.map_or(Separator::Blanks, |(_, separator)| separator),
    }
}

/// Whether `separator` is what parts the fields of this line.
fn cuts(line: &str, separator: Separator) -> bool {
    let line = line.trim();
    let words = split(line, Separator::Blanks).unwrap_or_default();
    let is_number = |word: &Field| word.text.replace(',', ".").parse::<f64>().is_ok();
    let is_whole = |word: &Field| !word.is_bare || !word.text.contains([',', ';']);
    // `a b 1,5`, `a b<tab>2` and `(0, 0) (3, 0)` are parted by blanks, whatever else they hold.
    let by_blanks = match &words[..] {
        [from, to, cost] if is_number(cost) && is_whole(from) && is_whole(to) => true,
        words => separator != Separator::TAB && !words.is_empty() && words.iter().all(is_whole),
    };
    let is_padding = separator == Separator::TAB && (line.contains(",\t") || line.contains(";\t"));
    let tab_count = if separator == Separator::TAB {
        line.matches('\t').count()
    } else {
        0
    };
    (!by_blanks || tab_count > 1)
        && !is_padding
        && split(line, separator).is_ok_and(|fields| fields.len() > 1)
}
