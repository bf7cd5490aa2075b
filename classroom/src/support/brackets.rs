//! Finding and splitting at delimiters that are outside quotes and brackets.

use std::ops::Range;

/// A quote that is not closed within this many characters is only an apostrophe.
const LONGEST_QUOTE: usize = 1000;

/// The byte offset and the bracket depth of each punctuation mark or space outside quotes.
pub fn marks(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let (mut depth, mut quoted_until) = (0_usize, 0);
    text.char_indices().filter_map(move |(at, c)| {
        if at < quoted_until || c.is_alphanumeric() {
            return None;
        }
        if matches!(c, '"' | '\'') && !text[..at].ends_with(char::is_alphanumeric) {
            quoted_until = at + quote_length(&text[at..], c).unwrap_or(0);
        }
        let outer = depth.saturating_sub(matches!(c, ')' | ']' | '}').into());
        depth = outer + usize::from(matches!(c, '(' | '[' | '{'));
        Some((at, outer))
    })
}

fn quote_length(text: &str, quote: char) -> Option<usize> {
    let closes = |&(at, c): &(usize, char)| {
        c == quote && (c == '"' || !text[at + 1..].starts_with(char::is_alphanumeric))
    };
    let (at, _) = text
        .char_indices()
        .take(LONGEST_QUOTE)
        .skip(1)
        .find(closes)?;
    Some(at + 1)
}

/// Where each of the `cuts` is in `text`, outside its quotes and brackets.
fn places<'a>(text: &'a str, cuts: &'a [&str]) -> impl Iterator<Item = Range<usize>> {
    let outside = marks(text).filter(|&(_, depth)| depth == 0);
    outside.filter_map(|(at, _)| {
        // The first byte rules out most cuts, and is far quicker to compare.
        let mut likely = cuts
            .iter()
            .filter(|cut| cut.as_bytes()[0] == text.as_bytes()[at]);
        Some(at..at + likely.find(|&cut| text[at..].starts_with(cut))?.len())
    })
}

/// What is before the first of the `cuts`, that cut, and what follows it.
pub fn cut_once<'a>(text: &'a str, cuts: &[&str]) -> Option<[&'a str; 3]> {
    let cut = places(text, cuts).next()?;
    Some([&text[..cut.start], &text[cut.clone()], &text[cut.end..]])
}

pub fn holds(text: &str, cuts: &[&str]) -> bool {
    places(text, cuts).next().is_some()
}

/// Splits `text` at any of the `cuts`. Does not trim.
pub fn pieces<'a>(text: &'a str, cuts: &[&str]) -> Vec<&'a str> {
    let (mut pieces, mut begin) = (Vec::new(), 0);
    for cut in places(text, cuts) {
        if cut.start >= begin {
            pieces.push(&text[begin..cut.start]);
            begin = cut.end;
        }
    }
    pieces.push(&text[begin..]);
    pieces
}

/// As `pieces`, but trimmed, and without the empty ones.
pub fn items<'a>(text: &'a str, cuts: &[&str]) -> Vec<&'a str> {
    let trimmed = pieces(text, cuts).into_iter().map(str::trim);
    trimmed.filter(|item| !item.is_empty()).collect()
}

/// What is inside the brackets that `text` opens with, and what follows them.
pub fn bracketed(text: &str) -> Option<(&str, &str)> {
    let after = text.strip_prefix(['(', '[', '{'])?;
    let (close, _) = marks(text).skip(1).find(|&(_, depth)| depth == 0)?;
    Some((&after[..close - 1], &text[close + 1..]))
}

/// What is inside, if all of `text` is in one pair of brackets.
pub fn inside(text: &str) -> Option<&str> {
    bracketed(text).and_then(|(inside, after)| after.is_empty().then_some(inside))
}
