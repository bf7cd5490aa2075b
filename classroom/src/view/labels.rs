//! Names short enough for a picture, that still tell the states apart.

use crate::support::text::{escaped, letters};
use homefun::text::without_its_middle;
use std::cmp::Reverse;
use std::collections::HashMap;

/// The rest of a name with more words than this counts as one, which bounds the work.
const MOST_WORDS: usize = 24;

/// A label of about `most` letters at most for each name. No two look the same.
pub fn distinct_labels(names: &[String], most: usize) -> Vec<String> {
    let all = Vec::from_iter(names.iter().map(|name| words(name)));
    let mut labels = Vec::new();
    let mut times_used = HashMap::new();
    for (name, own) in names.iter().zip(&all) {
        let label = match letters(name).nth(most) {
            Some(_) => shortened(own, &all, most),
            None => name.clone(),
        };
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

fn words(name: &str) -> Vec<&str> {
    name.splitn(MOST_WORDS, ' ').collect()
}

/// `name` without its commonest words, as far as is needed to fit. A word stays if it is what tells
/// the name from another of `all`.
fn shortened(name: &[&str], all: &[Vec<&str>], most: usize) -> String {
    let having = |word: &&str| all.iter().filter(|other| other.contains(word)).count();
    let fitting = |kept: &[&str]| {
        let fits = |other: &&Vec<&str>| {
            let mut rest = other.iter();
            kept.iter()
                .all(|word| *word == "…" || rest.any(|other| other == word))
        };
        all.iter().filter(fits).count()
    };
    let mut places = Vec::from_iter(0..name.len());
    places.sort_by_cached_key(|&at| Reverse((having(&name[at]), at)));
    let (mut kept, mut label, namesakes) = (name.to_vec(), name.join(" "), fitting(name));
    for &at in &places[..places.len() - 1] {
        kept[at] = "…";
        let is_needed = having(&name[at]) < all.len() && fitting(&kept) > namesakes;
        if is_needed || letters(&label).nth(most).is_none() {
            kept[at] = name[at];
        }
        let mut shown = kept.clone();
        shown.dedup_by(|one, other| *one == "…" && *other == "…");
        label = shown.join(" ");
    }
    // The words that are left are all needed, and are worth some more room.
    without_its_middle(&label, if kept == name { most } else { most * 3 / 2 })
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
