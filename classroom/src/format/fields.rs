//! Cutting a line into fields. Quotes and brackets hold a field together: `"New York"`, `(0, 3)`.
//!
//! The csv crate knows neither brackets nor runs of spaces, and does not say which fields were quoted.

use super::choices::Separator::{self, Space};
use crate::support::brackets::{bracketed, cut_once, holds, marks};
use crate::support::text::shortened;
use homefun::{Error, Result};
use std::borrow::Cow;

pub const ARROWS: &[&str] = &[
    "<-->", "<->", "<=>", "↔", "--->", "-->", "==>", "->", "=>", "→", "⟶", "<--", "<-", "←", " -- ",
];
/// What may stand between a dictionary's key and its value.
pub const LINKS: &[&str] = &[":", "=>", "="];
pub const BULLETS: [&str; 5] = ["- ", "* ", "– ", "•", "◦"];

/// The fields of `line`, without their padding, but still in any quotes.
pub fn split(line: &str, separator: Separator) -> Result<Vec<&str>> {
    let is_padding = |c: char| c.is_whitespace() && (separator == Space || !separator.is(c));
    let (mut fields, mut rest) = (Vec::with_capacity(4), line.trim_matches(is_padding));
    loop {
        let quote = after_the_quote(rest).filter(|after| !after.starts_with(char::is_alphanumeric));
        let after = quote.or_else(|| Some(bracketed(rest)?.1));
        if after.is_none() && rest.starts_with(['"', '(', '[', '{']) {
            let fault = "a quote or a bracket is not closed, or text follows the quote";
            return Err(Error::bad_input(fault));
        }
        let after = after.unwrap_or(rest);
        let after = after.trim_start_matches(|c| !separator.is(c));
        fields.push(rest[..rest.len() - after.len()].trim_end());
        let Some(next) = after.strip_prefix(|c| separator.is(c)) else {
            return Ok(fields);
        };
        rest = next.trim_start_matches(is_padding);
        if separator == Space && (rest == "#" || rest.starts_with("# ") || rest.starts_with("// "))
        {
            return Ok(fields);
        }
    }
}

pub fn uncommented(line: &str) -> &str {
    let comment = line
        .contains(['#', '/'])
        .then(|| cut_once(line, &[" # ", "\t# ", " // ", "\t// "]));
    comment.flatten().map_or(line, |[before, ..]| before)
}

/// The fields as text, without the empty ones at the end. A line that cannot be split has none.
pub fn texts(line: &str, separator: Separator) -> Vec<String> {
    let fields = split(line, separator).unwrap_or_default();
    let mut texts = Vec::from_iter(fields.iter().map(|field| unquoted(field).into_owned()));
    while texts.pop_if(|text| text.is_empty()).is_some() {}
    texts
}

/// Whether `text` is a number, with a decimal point or a decimal comma.
pub fn is_number(text: &str) -> bool {
    let opens_like_one = text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    opens_like_one && text.replace(',', ".").parse::<f64>().is_ok()
}

/// Whether `names` only count up from `first`.
pub fn are_places<'a>(names: impl IntoIterator<Item = &'a String>, first: usize) -> bool {
    (first..)
        .zip(names)
        .all(|(at, name)| at.to_string() == *name)
}

/// What follows the quotes that `text` opens with. Inside them, a doubled quote stands for one.
fn after_the_quote(text: &str) -> Option<&str> {
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('„', '“')];
    let (open, close) = pairs.into_iter().find(|pair| text.starts_with(pair.0))?;
    let (_, mut after) = text.strip_prefix(open)?.split_once(close)?;
    while let Some(more) = after.strip_prefix(close) {
        (_, after) = more.split_once(close)?;
    }
    Some(after)
}

pub fn unquoted(field: &str) -> Cow<'_, str> {
    if after_the_quote(field) != Some("") {
        return field.into();
    }
    let mut inside = field.chars();
    let quote = String::from_iter(inside.next().and(inside.next_back()));
    inside.as_str().replace(&quote.repeat(2), &quote).into()
}

/// Whether `field` is neither quoted nor wholly in brackets.
pub fn is_bare(field: &str) -> bool {
    after_the_quote(field).or_else(|| Some(bracketed(field)?.1)) != Some("")
}

/// A name that still holds some notation's syntax means that the wrong grammar is reading it.
pub fn check_bare(name: &str) -> Result<()> {
    let count = |set: [char; 3]| marks(name).filter(move |&(at, _)| name[at..].starts_with(set));
    let fault = if holds(name, ARROWS) || holds(&name.replace(" - ", " "), &["--", " -"]) {
        "holds an arrow; write one node and its list to a line, and use arrows on every line or none"
    } else if BULLETS.iter().any(|bullet| name.starts_with(bullet))
        || name.starts_with('"')
        || name.ends_with([':', ']'])
        || ["-", "=", "|", "*", "&"].contains(&name)
    {
        "holds punctuation that no notation has there"
    } else if count(['(', '[', '{']).count() != count([')', ']', '}']).count() {
        "has a bracket that is not closed"
    } else if holds(name, &[" #", " //"]) {
        "may end in a comment, which needs a line of its own here"
    } else {
        return Ok(());
    };
    let name = shortened(name, 60);
    let advice = "If it is a name, quote it";
    Err(Error::bad_input(format!("'{name}' {fault}. {advice}")))
}

/// `B`, `n1`, `4` or `(0, 1)`. Two of those in a row are likelier to be two names than one.
pub fn is_symbol(word: &str) -> bool {
    word.matches(char::is_alphabetic).count() < 2 || !is_bare(word)
}
