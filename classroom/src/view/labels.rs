//! Names short enough for a picture, that still tell the states apart.

use crate::support::text::{escaped, letters};
use homefun::text::without_its_middle;
use std::collections::{HashMap, HashSet};

/// A label of about `most` letters at most for each name. No two look the same.
pub fn distinct_labels(names: &[String], most: usize) -> Vec<String> {
    let is_long = |name: &str| letters(name).count() > most;
    let long = names.iter().filter(|name| is_long(name));
    let spare = spare_places(&Vec::from_iter(long.map(|name| words(name))));
    let mut labels = Vec::new();
    let mut times_used = HashMap::new();
    for name in names {
        let (mut kept, mut label) = (words(name), name.clone());
        for &place in &spare {
            if is_long(&label) && place < kept.len() {
                kept[place] = "…";
                label = written(&kept);
            }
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

fn words(name: &str) -> Vec<&str> {
    name.splitn(40, ' ').collect()
}

fn written(words: &[&str]) -> String {
    let mut words = words.to_vec();
    words.dedup_by(|one, other| *one == "…" && *other == "…");
    words.join(" ")
}

/// The places of the words that can go, and leave the `names` as different as they were. First come
/// those that all share, such as a struct's fields, and then the others, from the end.
fn spare_places(names: &[Vec<&str>]) -> Vec<usize> {
    let mut places = Vec::from_iter((0..names.iter().map(Vec::len).max().unwrap_or(0)).rev());
    places.sort_by_key(|&at| names.iter().any(|name| name.get(at) != names[0].get(at)));
    let kinds =
        |names: &[Vec<&str>]| HashSet::<_>::from_iter(names.iter().map(|name| written(name))).len();
    let (mut kept, count) = (names.to_vec(), kinds(names));
    places.retain(|&place| {
        let mut shorter = kept.clone();
        shorter
            .iter_mut()
            .filter_map(|name| name.get_mut(place))
            .for_each(|word| *word = "…");
        let is_spare = count > 1
            && kinds(&shorter) == count
            && shorter.iter().all(|name| written(name) != "…");
        if is_spare {
            kept = shorter;
        }
        is_spare
    });
    places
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
