//! Cutting a line into fields. Quotes and brackets hold a field together: `"New York"`, `(0, 3)`.

use super::decode::{Row, head};
use crate::support::brackets::bracketed;
use homefun::{Error, Result};
use std::borrow::Cow;

/// The delimiter between the fields of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Separator {
    /// Any run of spaces and tabs.
    Space,
    /// One tab.
    Tab,
    /// One comma.
    Comma,
    /// One semicolon.
    Semicolon,
}

impl Separator {
    pub(super) const ALL: [Self; 4] = [Self::Semicolon, Self::Comma, Self::Tab, Self::Space];

    pub(super) fn text(self) -> &'static str {
        match self {
            Self::Space => " ",
            Self::Tab => "\t",
            Self::Comma => ",",
            Self::Semicolon => ";",
        }
    }

    pub(super) fn in_words(self) -> String {
        format!("{self:?}-separated").to_lowercase()
    }

    fn is(self, c: char) -> bool {
        c == char::from(self.text().as_bytes()[0])
            || (self == Self::Space && matches!(c, '\t' | '\u{a0}'))
    }
}

#[derive(PartialEq)]
pub(super) struct Field<'a> {
    pub text: Cow<'a, str>,
    /// Whether the field is neither quoted nor wholly in brackets.
    pub is_bare: bool,
}

/// The fields of `line`, without their padding or quotes.
pub(super) fn split(line: &str, separator: Separator) -> Result<Vec<Field<'_>>> {
    let is_padding =
        |c: char| c.is_whitespace() && (separator == Separator::Space || !separator.is(c));
    let (mut fields, mut rest) = (Vec::with_capacity(4), line);
    loop {
        rest = rest.trim_start_matches(is_padding);
        let is_remark = rest
            .strip_prefix('#')
            .is_some_and(|after| after.is_empty() || after.starts_with(' '));
        if separator == Separator::Space && (rest.is_empty() || is_remark) {
            return Ok(fields);
        }
        let ends_field = |after: &str| match separator {
            Separator::Space => after.chars().next().is_none_or(is_padding),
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
                let held = bracketed(rest).map_or(0, |(inside, _)| inside.len() + 2);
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
        if separator != Separator::Space {
            let Some(after) = rest.strip_prefix(|c| separator.is(c)) else {
                return Ok(fields);
            };
            rest = after;
        }
    }
}

/// The fields as text, without the empty ones at the end. A line that cannot be split has none.
pub fn texts(line: &str, separator: Separator) -> Vec<String> {
    let fields = split(line, separator).unwrap_or_default();
    let mut texts: Vec<String> = fields
        .into_iter()
        .map(|field| field.text.into_owned())
        .collect();
    while texts.pop_if(|text| text.is_empty()).is_some() {}
    texts
}

/// Whether `text` is a number, with a decimal point or a decimal comma.
pub fn is_number(text: &str) -> bool {
    let text = text.trim();
    let opens_like_one = text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    opens_like_one && text.replace(',', ".").parse::<f64>().is_ok()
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

/// The delimiter that splits the most rows.
pub fn guess_separator(rows: &[Row]) -> Separator {
    let (mut best, mut most) = (Separator::Space, 1);
    // A tie goes to the later one: commas beside semicolons or tabs belong to names or numbers.
    for separator in [Separator::Comma, Separator::Semicolon, Separator::Tab] {
        let is_cut = |(_, line): &&Row| line.contains(separator.text()) && cuts(line, separator);
        let count = head(rows).iter().filter(is_cut).count();
        if count >= most {
            (best, most) = (separator, count);
        }
    }
    // Treat tabs as any whitespace, unless a name holds a space or the first title is empty.
    let needs_tabs = |(_, line): &Row| has_spaces_between_tabs(line) && cuts(line, Separator::Tab);
    let has_index = rows.len() > 1 && rows[0].1.starts_with('\t') && !rows[1].1.starts_with('\t');
    if best == Separator::Tab && !has_index && !rows.iter().any(needs_tabs) {
        return Separator::Space;
    }
    best
}

pub fn has_spaces_between_tabs(line: &str) -> bool {
    let has_a_space = |field: &Field| field.is_bare && field.text.contains(' ');
    let fields = || split(line, Separator::Tab).unwrap_or_default();
    line.contains(' ') && line.contains('\t') && fields().iter().any(has_a_space)
}

/// Whether `separator` is this line's delimiter, and not just part of a field.
fn cuts(line: &str, separator: Separator) -> bool {
    let line = line.trim();
    let words = split(line, Separator::Space).unwrap_or_default();
    let is_whole = |word: &Field| !word.is_bare || !word.text.contains([',', ';']);
    // `a b 1,5`, `a b<tab>2` and `(0, 0) (3, 0)` are whitespace-delimited, whatever else they hold.
    let by_blanks = match &words[..] {
        [from, to, cost] if is_number(&cost.text) && is_whole(from) && is_whole(to) => true,
        words => separator != Separator::Tab && !words.is_empty() && words.iter().all(is_whole),
    };
    let is_padding = separator == Separator::Tab && (line.contains(",\t") || line.contains(";\t"));
    let tab_count = if separator == Separator::Tab {
        line.matches('\t').count()
    } else {
        0
    };
    (!by_blanks || tab_count > 1)
        && !is_padding
        && split(line, separator).is_ok_and(|fields| fields.len() > 1)
}
