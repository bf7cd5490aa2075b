//! Setting text without knowing the reader's font.

use crate::support::text::escaped;

pub const FONT: &str = "Arial, Helvetica, sans-serif";

pub type Point = (i32, i32);

/// One line of SVG text, whose baseline passes through the point.
pub fn text((x, y): Point, size: i32, words: &str) -> String {
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\">{}</text>",
        escaped(words)
    )
}

/// How wide `text` is at font size `size`. This errs wide.
pub fn text_width(text: &str, size: i32) -> i32 {
    let hundredths = |c: char| match c {
        ' ' | ',' | '.' | 'i' | 'j' | 'l' | '\'' => 32,
        '(' | ')' | '[' | ']' | '{' | '}' | ':' | ';' | '-' | 'f' | 'r' | 't' => 41,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' => 102,
        '0'..='9' | 'a'..='z' => 62,
        '\0'..='\u{7f}' => 84,
        '\u{80}'..='\u{1fff}' if c.is_lowercase() => 80,
        '\u{80}'..='\u{1fff}' => 105,
        _ => 130,
    };
    text.chars().map(hundredths).sum::<i32>() * size / 100 + 1
}

/// The width of the widest of `texts`, or 0 if there is none.
pub fn widest(texts: impl IntoIterator<Item: AsRef<str>>, size: i32) -> i32 {
    let widths = texts
        .into_iter()
        .map(|text| text_width(text.as_ref(), size));
    widths.max().unwrap_or(0)
}

/// `text` in lines no wider than `width`, broken between words where that will do.
pub fn wrapped(text: &str, size: i32, width: i32) -> Vec<String> {
    let fits = |line: &str| text_width(line.trim_end(), size) <= width;
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split_inclusive([' ', '-', ',']) {
        if !line.is_empty() && !fits(&format!("{line}{word}")) {
            lines.push(std::mem::take(&mut line));
        }
        for c in word.chars() {
            if !fits(&format!("{line}{c}")) {
                lines.push(std::mem::take(&mut line));
            }
            line.push(c);
        }
    }
    lines.push(line);
    lines
        .iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}
