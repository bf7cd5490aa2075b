//! How homefun writes names and numbers, and puts them in order. Use these to match its output.

use std::any::Any;
use std::fmt::Debug;
use unicode_segmentation::UnicodeSegmentation;

/// A state as people read it: its `Debug` form, but a string without the quotes.
pub fn plain_label(state: &(impl Debug + 'static)) -> String {
    let any: &dyn Any = state;
    if let Some(text) = any.downcast_ref::<String>() {
        return text.clone();
    }
    if let Some(text) = any.downcast_ref::<&str>() {
        return text.to_string();
    }
    format!("{state:?}")
}

/// Spells out control characters, so that a name stays on its line, reorders nothing, and is legal in XML.
pub fn printable(text: String) -> String {
    // These two ranges end a line, or set the direction of the text after them.
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(is_hidden) {
        return text;
    }
    let mut spelled = String::new();
    for c in text.chars() {
        if is_hidden(c) {
            spelled.extend(c.escape_default());
        } else {
            spelled.push(c);
        }
    }
    spelled
}

/// At most `most` letters of `text`, from its two ends. A letter may be several `char`s.
pub fn without_its_middle(text: &str, most: usize) -> String {
    let letters: Vec<&str> = text.graphemes(true).collect();
    if letters.len() <= most {
        return text.to_owned();
    }
    let head = letters[..most / 2].concat();
    let tail = letters[letters.len() - most.saturating_sub(1) / 2..].concat();
    format!("{head}…{tail}")
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// `1 move` or `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}

/// An amount of memory.
pub fn memory(bytes: u128) -> String {
    if bytes < 16 << 20 {
        return format!("{} bytes", grouped(bytes));
    }
    format!("{} MiB", grouped(bytes.div_ceil(1 << 20)))
}

/// A cost without the dust of binary fractions: 0.1 + 0.2 is written `0.3`.
pub fn decimal(cost: f64) -> String {
    if cost.is_infinite() {
        return "more than 1e308".into();
    }
    let mut tidy = cost;
    if cost.fract() != 0.0 && cost < 1e14 {
        // Twelve digits, or the fifteen that a float is sure of where twelve would lose the cents.
        let places = if cost < 1e9 { 11 } else { 14 };
        tidy = format!("{cost:.places$e}").parse().unwrap_or(cost);
    }
    if tidy == 0.0 || (1e-9..1e21).contains(&tidy.abs()) {
        tidy.to_string()
    } else {
        format!("{tidy:e}")
    }
}

/// What a path adds up to: `7 moves`, or `7 moves, cost 22`.
pub fn totals(moves: usize, cost: Option<f64>) -> String {
    let ending = if moves == 1 { "" } else { "s" };
    match cost {
        Some(cost) => format!("{moves} move{ending}, cost {}", decimal(cost)),
        None => format!("{moves} move{ending}"),
    }
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(separator)
}

/// Bytes that sort as a person sorts names: `-3` before `2` before `10`, wherever they stand.
pub fn sort_key(name: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(2 * name.len());
    let mut rest = name.as_bytes();
    let mut after_word = false;
    while let [first, tail @ ..] = rest {
        let is_minus = *first == b'-' && !after_word && digit_count(tail) > 0;
        after_word = first.is_ascii_alphanumeric() || is_minus;
        if is_minus {
            key.push(b'0');
            let begin = key.len();
            rest = push_number(&mut key, tail);
            // Below zero, every comparison turns round.
            for byte in &mut key[begin..] {
                *byte = !*byte;
            }
        } else if first.is_ascii_digit() {
            key.push(b'1');
            rest = push_number(&mut key, rest);
        } else {
            key.push(*first);
            rest = tail;
        }
    }
    key
}

/// Adds the number that `text` opens with to `key`, and returns what follows it.
fn push_number<'a>(key: &mut Vec<u8>, text: &'a [u8]) -> &'a [u8] {
    let (mut whole, mut rest) = text.split_at(digit_count(text));
    while let [b'0', others @ ..] = whole {
        whole = others;
    }
    // More whole digits make a larger number, so their count goes first.
    key.push(whole.len().min(255) as u8);
    key.extend(whole);
    if let [b'.', tail @ ..] = rest
        && digit_count(tail) > 0
    {
        key.extend(&tail[..digit_count(tail)]);
        rest = &tail[digit_count(tail)..];
    }
    key.push(0);
    rest
}

fn digit_count(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}
