//! A student's output as words.

use std::ops::Range;

/// The words for infinity that are a value wherever they stand. In a table's row, any will do.
pub const INFINITY: &str = "inf +inf infinity infinite infty ∞ oo none null nil n/a";
/// These are a value only after a colon, as `3 unreachable` is a count.
pub const NO_WAY: &str = "unreachable unsolvable impossible";

pub fn is_among(list: &str, word: &str) -> bool {
    let mut known = list.split(' ');
    known.any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether `text` has a word of `list`.
pub fn says(text: &str, list: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| is_among(list, word))
}

pub fn squeezed(gap: &str) -> String {
    gap.split_whitespace().collect()
}

pub fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The byte range of each word in `line`. `-.5`, `N/A`, `10:42:07` and `main.rs:4:5` are each one.
pub fn words(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let gap = &line[end..end + line[end..].find(is_letter)?];
        let (first, is_apart) = (end + gap.len(), |rest: &&str| end == 0 || !rest.is_empty());
        let is_a_number = line[first..].starts_with(|c: char| c.is_ascii_digit());
        let is_a_point = |rest: &&str| is_a_number && !rest.ends_with('.');
        let gap = gap.strip_suffix('.').filter(is_a_point).unwrap_or(gap);
        let gap = gap.strip_suffix(['-', '+']).filter(is_apart).unwrap_or(gap);
        let start = end + gap.len();
        end = first + word_length(&line[first..]);
        Some(start..end)
    })
}

fn is_letter(c: char) -> bool {
    // Beyond ASCII, only dashes, quotes, arrows, box drawing, symbols and `，：` are punctuation.
    let is_mark = matches!(c, '\u{2010}'..='\u{201f}' | '\u{2190}'..='\u{21ff}' | '\u{2500}'..='\u{27ff}' | '，' | '：');
    c.is_alphanumeric() || c == '_' || !(c.is_ascii() || c.is_whitespace() || is_mark)
}

fn word_length(text: &str) -> usize {
    let end_from = |at: usize| text.len() - text[at..].trim_start_matches(is_letter).len();
    let (mut end, mut last_joint) = (end_from(0), ' ');
    while let Some(joint @ ('.' | '/' | '+' | '-' | ':')) = text[end..].chars().next() {
        let next_end = end_from(end + 1);
        let is_digit = |c: char| c.is_ascii_digit();
        // `10:6` and `10-6` are two words, but a time or a date is one.
        let is_chain = last_joint == joint || text[next_end..].starts_with(joint);
        let joins = match joint {
            ':' => is_chain && text[end + 1..].starts_with(is_digit),
            '-' => is_chain || !text[..end].ends_with(is_digit),
            _ => true,
        };
        if !joins || next_end == end + 1 {
            break;
        }
        (end, last_joint) = (next_end, joint);
    }
    end
}
