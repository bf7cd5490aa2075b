//! Names short enough for a picture, that still tell the states apart.

use crate::support::text::without_its_middle;
use std::collections::HashMap;

/// A label of about `most` characters at most for each name. No two look the same.
pub fn distinct_labels(names: &[String], most: usize) -> Vec<String> {
    let is_long = |name: &str| name.chars().count() > most;
    let long: Vec<&str> = names
        .iter()
        .map(String::as_str)
        .filter(|name| is_long(name))
        .collect();
    let mut labels = Vec::new();
    let mut times_used = HashMap::new();
    for name in names {
        let mut label = name.clone();
        if is_long(&label) && long.len() > 1 {
            label = without_shared_words(name, &long);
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

/// What all the long names say, such as a struct's fields, tells none of them apart.
fn without_shared_words(name: &str, all: &[&str]) -> String {
    let mut label = String::new();
    for (place, word) in name.split(' ').take(200).enumerate() {
        let is_shared = all
            .iter()
            .all(|other| other.split(' ').nth(place) == Some(word));
        if !is_shared {
            label += word;
            label += " ";
        } else if !label.ends_with("… ") {
            label += "… ";
        }
    }
    label.trim_end().to_owned()
}

/// Spaces cannot be told apart by eye.
fn look_of(label: &str) -> String {
    label.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Keeps a right-to-left name from reordering the words and numbers around it.
pub fn isolated(name: &str) -> String {
    let turns_round = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fefc}');
    if name.contains(turns_round) {
        return format!("\u{2068}{name}\u{2069}");
    }
    name.to_owned()
}
