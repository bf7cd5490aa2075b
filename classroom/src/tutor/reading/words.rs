//! A student's output as words, and the few words whose meaning we know.

use crate::format::decode::decode;
use homefun::{Error, Result};
use std::ops::Range;

/// What programs print for infinity.
pub const INFINITY: &str = "inf infinity infinite infty ∞ oo none null nil n/a";
/// Words that also mean infinity, but may instead follow a count: `3 unreachable`.
pub const UNREACHABLE: &str = "unreachable unsolvable impossible";

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ')
        .any(|known| known.eq_ignore_ascii_case(word))
}

pub fn means_infinity(word: &str) -> bool {
    is_among(INFINITY, word.trim_start_matches('+')) || is_among(UNREACHABLE, word)
}

/// Whether `text` has a word of `list`.
pub fn says(text: &str, list: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| is_among(list, word))
}

pub fn text_of(answer: &[u8]) -> Result<String> {
    if answer.starts_with(b"PK\x03\x04") || answer.starts_with(b"%PDF-") {
        return Err(Error::bad_input(
            "this is a zip archive, an Office file or a PDF; unzip it, or save it as plain text",
        ));
    }
    Ok(without_colours(&decode(answer)?.0))
}

/// The byte range of each word in `line`. A number, `N/A`, `∞`, a date, a time and
/// `main.rs:42:5` each count as one word.
pub fn words(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let mut start = end + line[end..].find(is_letter)?;
        let is_signed = line[end..start].ends_with(['-', '+']) && (end == 0 || start - end > 1);
        end = start + word_length(&line[start..]);
        if is_signed {
            start -= 1;
        }
        Some(start..end)
    })
}

fn is_letter(c: char) -> bool {
    // Beyond ASCII, only dashes, quotes, arrows, box drawing, symbols and `，：` are punctuation.
    let is_mark = matches!(c, '\u{2010}'..='\u{201f}' | '\u{2190}'..='\u{21ff}' | '\u{2500}'..='\u{27ff}' | '，' | '：');
    c.is_alphanumeric() || c == '_' || !(c.is_ascii() || c.is_whitespace() || is_mark)
}

fn word_length(text: &str) -> usize {
    let letters_from = |at: usize| {
        text[at..]
            .find(|c| !is_letter(c))
            .map_or(text.len(), |length| at + length)
    };
    let mut end = letters_from(0);
    let mut joints = String::new();
    loop {
        let mut rest = text[end..].chars();
        let (Some(joint), Some(next)) = (rest.next(), rest.next()) else {
            return end;
        };
        if !matches!(joint, '.' | '/' | '+' | '-' | ':' | ',') || !is_letter(next) {
            return end;
        }
        let next_end = letters_from(end + 1);
        let follows_digit = text[..end].ends_with(|c: char| c.is_ascii_digit());
        // `10:6` is two words, but `10:42:07` is one.
        let is_chain = joints.contains(joint) || text[next_end..].starts_with(joint);
        let joins = match joint {
            ':' if follows_digit => next.is_ascii_digit() && is_chain,
            ':' => next.is_ascii_digit() && joints.contains('.'),
            ',' => joints == ":" && next.is_ascii_digit(),
            '-' => !follows_digit || is_chain,
            _ => true,
        };
        if !joins {
            return end;
        }
        if !joints.contains(joint) {
            joints.push(joint);
        }
        end = next_end;
    }
}

pub fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Strips the ANSI escape codes that colour text in a terminal.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split('\u{1b}');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        plain += piece
            .split_once(|c: char| c.is_ascii_alphabetic())
            .map_or("", |(_, rest)| rest);
    }
    plain
}
