//! Measuring, wrapping and writing SVG text, without knowing which font the reader has.

use crate::support::text::{escaped, letters};
use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthStr;

pub const FONT: &str = "Arial, Helvetica, sans-serif";

pub type Point = (i32, i32);

/// Whether it is in a script of South or South-East Asia, whose width depends much on the font.
fn is_unmeasured(c: char) -> bool {
    ('\u{900}'..'\u{1d00}').contains(&c)
}

/// One line of SVG text, whose baseline passes through the point.
pub fn text((x, y): Point, size: i32, words: &str) -> String {
    let mut attributes = format!("x=\"{x}\" y=\"{y}\" font-size=\"{size}\"");
    if words.contains(is_unmeasured) {
        let width = text_width(words, size);
        attributes += &format!(" textLength=\"{width}\" lengthAdjust=\"spacingAndGlyphs\"");
    }
    format!("<text {attributes}>{}</text>", escaped(words))
}

/// An estimate of the width of `text` in pixels, at font size `size`. It errs on the wide side.
pub fn text_width(text: &str, size: i32) -> i32 {
    let hundredths = |letter: &str| match letter.as_bytes() {
        b" " | b"," | b"." | b"i" | b"j" | b"l" | b"'" => 32,
        [b'(' | b')' | b'[' | b']' | b'{' | b'}' | b':' | b';' | b'-' | b'f' | b'r' | b't'] => 41,
        [b'm' | b'w' | b'M' | b'W' | b'@' | b'%'] => 102,
        [b'0'..=b'9' | b'a'..=b'z'] => 62,
        [_] => 84,
        _ if letter.starts_with(is_unmeasured) => 40 + 32 * letter.chars().count() as i32,
        _ if letter.starts_with(char::is_uppercase) => 95,
        // Unicode says how many columns a letter takes: two, for Chinese.
        _ if letter.starts_with(char::is_alphabetic) => 66 * letter.width() as i32,
        _ => 102.max(66 * letter.width() as i32),
    };
    letters(text).map(hundredths).sum::<i32>() * size / 100 + 1
}

/// The width of the widest of `texts`, or 0 if there is none.
pub fn widest(texts: impl IntoIterator<Item: AsRef<str>>, size: i32) -> i32 {
    let widths = texts
        .into_iter()
        .map(|text| text_width(text.as_ref(), size));
    widths.max().unwrap_or(0)
}

/// `text` wrapped to lines about `width` wide, broken where Unicode allows. A word is split between
/// its letters only if it is more than 1.5 times `width`.
pub fn wrapped(text: &str, size: i32, width: i32) -> Vec<String> {
    let width_of = |line: &str| text_width(line.trim_end(), size);
    let (mut pieces, mut begin) = (Vec::new(), 0);
    for (end, _) in linebreaks(text) {
        let word = &text[begin..end];
        if width_of(word) > width * 3 / 2 {
            pieces.extend(letters(word));
        } else {
            pieces.push(word);
        }
        begin = end;
    }
    let (mut lines, mut line) = (Vec::new(), String::new());
    for piece in pieces {
        if !line.is_empty() && width_of(&format!("{line}{piece}")) > width {
            lines.push(line.trim_end().to_owned());
            line.clear();
        }
        line += piece;
    }
    lines.push(line.trim_end().to_owned());
    lines
}
