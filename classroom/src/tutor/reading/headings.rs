//! What the lines above a run say of it: which version it is for, and whether it is a copy of the
//! expected answer.

use super::lines::Line;
use super::words::{is_among, says};
use homefun::text::joined;

pub const EXPECTED: &str = "expected should reference";
const OWN: &str = "mine my actual got computed";

#[derive(Clone, Default)]
pub struct Heading {
    pub version: Option<usize>,
    /// The doubt, if the run may not be the student's own.
    pub quotation: Option<String>,
    /// The letters of the line just above the run.
    letters: String,
}

impl Heading {
    /// Whether this is worded as `other` is, but with another name in the place of `name`.
    pub fn is_twin_of(&self, other: &Self, name: &str) -> bool {
        let Some((before, after)) = other.letters.split_once(&letters(name)) else {
            return false;
        };
        let is_named = self.version.is_none() && !self.letters.is_empty();
        is_named && self.letters.starts_with(before) && self.letters.ends_with(after)
    }
}

fn letters(text: &str) -> String {
    pieces(text).concat().replace(char::is_numeric, "")
}

/// The names of the versions, as letters and digits alone, the longest first.
pub struct Titles(Vec<(String, usize)>);

impl Titles {
    pub fn of(names: &[&str]) -> Self {
        let mut titles = Vec::from_iter(names.iter().map(|name| pieces(name).concat()).zip(0..));
        titles.retain(|(title, _)| !title.is_empty());
        titles.sort_by_key(|(title, _)| std::cmp::Reverse(title.len()));
        Self(titles)
    }

    /// From left to right. `non-loopy` and `loopy=False` do not name `loopy`.
    pub fn named_in(&self, text: &str) -> Vec<usize> {
        let (pieces, mut named, mut at) = (pieces(text), Vec::new(), 0);
        let denies = |word: Option<&String>, list| word.is_some_and(|word| is_among(list, word));
        while at < pieces.len() {
            let ends = at + 1..=pieces.len().min(at + 12);
            let end_of = |title: &str| ends.clone().find(|&end| pieces[at..end].concat() == title);
            let mut titles = self.0.iter();
            let found = titles.find_map(|(title, version)| Some((end_of(title)?, Some(*version))));
            let (end, version) = found.unwrap_or((at + 1, None));
            let is_denied = denies(pieces[..at].last(), "no non not without")
                || denies(pieces.get(end), "false no off 0");
            named.extend(version.filter(|_| !is_denied));
            at = end;
        }
        named.dedup();
        named
    }
}

/// Splits text into lower-case words and numbers: `LoopFree_2` gives `loop`, `free` and `2`.
pub fn pieces(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in text.chars().take(300) {
        if c.is_numeric() != last.is_numeric() || (c.is_uppercase() && last.is_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        last = c;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// The heading of each run. `firsts` are the indices of their first lines, in ascending order.
pub fn headings(lines: &[Line], firsts: &[usize], titles: &Titles) -> Vec<Heading> {
    let (mut headings, mut quotation, mut next) = (Vec::new(), None, 0);
    for abreast in firsts.chunk_by(|one, other| one == other) {
        let (mut versions, mut above) = (Vec::new(), String::new());
        for line in &lines[next..=abreast[0]] {
            let is_a_row = matches!(&line.items[..], [a, b, ..] if a.is_state && b.is_value());
            let is_above = line.number < lines[abreast[0]].number;
            if line.text.contains("$ ") || (is_a_row && is_above) {
                continue;
            }
            // A file's name, such as `loopy.py`, is no heading.
            let is_no_letter = |c: char| !c.is_alphabetic();
            let is_prose = |word: &&str| !word.trim_matches(is_no_letter).contains(['.', '\\']);
            let text = joined(line.text.split_whitespace().take(100).filter(is_prose), " ");
            let named = titles.named_in(&text);
            versions = if named.is_empty() { versions } else { named };
            if is_above {
                above = letters(if says(&text, OWN) { "" } else { &text });
            }
            if says(&text, EXPECTED) && !says(&text, "match matches passed ok true as") {
                quotation = Some(line.doubt("may begin a copy of the expected answer"));
            } else if says(&text, OWN) {
                quotation = None;
            }
        }
        let version = |at: usize| (versions.len() == abreast.len()).then(|| versions[at]);
        headings.extend((0..abreast.len()).map(|at| Heading {
            version: version(at),
            quotation: quotation.clone(),
            letters: above.clone(),
        }));
        next = abreast[0] + 1;
    }
    headings
}
