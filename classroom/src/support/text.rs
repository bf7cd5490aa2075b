//! Text for pages and messages, beyond that of `homefun::text`.

use unicode_segmentation::UnicodeSegmentation;

/// Text that stays text in SVG and HTML, in an element or in a quoted attribute.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// The letters that a reader sees, which Unicode calls graphemes. One may be several `char`s.
pub fn letters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// At most `most` letters of `text`.
pub fn shortened(text: &str, most: usize) -> String {
    match letters(text).nth(most) {
        Some(_) => letters(text).take(most - 1).chain(["…"]).collect(),
        None => text.to_owned(),
    }
}

/// `a`, `a and b`, or `a, b and c`. Names such as `3,1,2` get semicolons between them.
pub fn listed(names: &[String]) -> String {
    let has_bare_comma = |name: &String| name.contains(',') && !name.contains(['(', '[', '{']);
    let separator = if names.iter().any(has_bare_comma) {
        "; "
    } else {
        ", "
    };
    match names {
        [others @ .., last] if !others.is_empty() => {
            format!("{} and {last}", others.join(separator))
        }
        _ => names.concat(),
    }
}

/// The parts of a typed state: `(8, 0, 0)`, `[8, 0, 0]` and `8,0,0` have the same ones.
pub fn parts(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim();
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let bare = inside('(', ')').or(inside('[', ']')).unwrap_or(text);
    bare.split(',').map(str::trim)
}

/// The name that `typed` is most likely a slip for.
pub fn nearest(typed: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let folded = |name: &str| String::from_iter(name.chars().take(40)).to_lowercase();
    let typed = folded(typed);
    names.min_by_key(|name| strsim::osa_distance(&typed, &folded(name)))
}
