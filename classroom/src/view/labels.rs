//! Names short enough for a picture, that still tell the states apart.

use crate::support::text::{escaped, letters};
use homefun::text::without_its_middle;
use std::collections::HashMap;

/// A label of about `most` letters at most for each name. No two look the same.
pub fn distinct_labels(names: &[String], most: usize) -> Vec<String> {
    let is_long = |name: &str| letters(name).count() > most;
    let long: Vec<&str> = names
        .iter()
        .map(String::as_str)
        .filter(|name| is_long(name))
        .collect();
    let mut labels = Vec::new();
    let mut times_used = HashMap::new();
    for name in names {
        let mut label = name.clone();
        let begins_alike = |other: &&str| other.split(' ').next() == name.split(' ').next();
        let alike: Vec<&str> = long.iter().copied().filter(begins_alike).collect();
        if is_long(&label) && alike.len() > 1 {
            label = without_shared_words(name, &alike, most);
        }
        label = without_its_middle(&label, most);
        let mut unused = label.clone();
        while let Some(times) = times_used.get_mut(&look_of(&unused)) {
            *times += 1;
            unused = format!("{label} #{times}");
        }
        times_used.insert(look_of(&unused), 1);
        labels.push(unused);
    }
    labels
}

/// Words that `all` these names share, such as a struct's fields, tell none of them apart. They are
/// dropped, from the end, as far as is needed to fit.
fn without_shared_words(name: &str, all: &[&str], most: usize) -> String {
    let mut words: Vec<&str> = name.split(' ').collect();
    let mut label = name.to_owned();
    for place in (0..words.len().min(200)).rev() {
        let has_it_too = |other: &&str| other.split(' ').nth(place) == Some(words[place]);
        if letters(&label).nth(most).is_some() && all.iter().all(has_it_too) {
            words[place] = "…";
            let mut kept = words.clone();
            kept.dedup_by(|one, other| *one == "…" && *other == "…");
            label = kept.join(" ");
        }
    }
    label
}

/// `label` with its whitespace collapsed, since labels that differ only in spacing look the same.
fn look_of(label: &str) -> String {
    label.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Unicode's bidirectional isolates, FSI and PDI. Text between them has a direction of its own.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// A name for use in a sentence. Its ends are marked, so that it can be kept in one piece, and
/// so that a right-to-left name does not reorder the words around it.
pub fn isolated(name: &str) -> String {
    let [begin, end] = ISOLATES;
    format!("{begin}{}{end}", name.replace(ISOLATES, ""))
}

/// `sentence` as HTML, in which each `isolated` name is kept from breaking across lines.
pub fn sentence_html(sentence: &str) -> String {
    let [begin, end] = ISOLATES;
    escaped(sentence)
        .replace(begin, "<bdi style=\"display:inline-block\">")
        .replace(end, "</bdi>")
}

/// `sentence` as plain text. The isolate marks are dropped, unless it has right-to-left text.
pub fn sentence_text(sentence: &str) -> String {
    let turns_round = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fefc}');
    if sentence.contains(turns_round) {
        return sentence.to_owned();
    }
    sentence.replace(ISOLATES, "")
}
