//! Reads the heading above a block: which version it is for, and whether it is a *quotation*,
//! that is, source code or a copy of the expected answer instead of the student's own output.

use super::lines::Line;
use super::words::{is_among, says};
use crate::format::decode::lines;
use std::cmp::Reverse;

pub const EXPECTED: &str = "expected should reference";
/// Words that introduce the student's own output, and so end a quotation.
const OWN: &str = "mine my actual got computed";
/// Words that show that a line like `Matches the expected table` begins no quotation.
const AGREED: &str = "match matches passed ok true as";
/// How lines of source code begin.
const SOURCE: [&str; 14] = [
    "def ",
    "fn ",
    "pub fn ",
    "class ",
    "import ",
    "function ",
    "public ",
    "package ",
    "#include",
    "#!",
    "\"\"\"",
    "'''",
    "/*",
    "//",
];
/// Other ways to write the names of the countdown's versions.
const SYNONYMS: [(&str, &str); 3] = [
    (
        "loopfree",
        "nonloopy nonloop notloopy noloop noloops withoutloop withoutloops loopless acyclic",
    ),
    ("loopy", "withloop withloops cyclic"),
    ("nodeadends", "nodeadend"),
];

#[derive(Clone, Default)]
pub struct Heading {
    /// The versions named, left to right, on the nearest line above that names any.
    pub versions: Vec<usize>,
    /// The doubt, if the block does not seem to be what a program printed.
    pub quotation: Option<String>,
}

/// The names of the versions, as a heading may write them.
pub struct Titles(Vec<(String, usize)>);

impl Titles {
    pub fn of(names: &[&str]) -> Self {
        let mut titles = Vec::new();
        for (version, name) in names.iter().enumerate() {
            let title = pieces(name).concat();
            for (_, synonyms) in SYNONYMS.iter().filter(|(usual, _)| *usual == title) {
                titles.extend(synonyms.split(' ').map(|synonym| (synonym.into(), version)));
            }
            titles.push((title, version));
        }
        // Longest first, so that `non-loopy` is not matched as `loopy`.
        titles.sort_by_key(|(title, _): &(String, _)| Reverse(title.len()));
        Self(titles)
    }

    pub fn named_in(&self, text: &str) -> Vec<usize> {
        let pieces = pieces(text);
        let (mut named, mut at) = (Vec::new(), 0);
        while at < pieces.len() {
            let found = self.0.iter().find_map(|(title, version)| {
                let mut left = title.as_str();
                for (count, piece) in (1..).zip(&pieces[at..]) {
                    left = left.strip_prefix(piece.as_str())?;
                    if left.is_empty() {
                        return Some((count, *version));
                    }
                }
                None
            });
            let (count, version) = found.unzip();
            let next = at + count.unwrap_or(1);
            // `loopy=False` is not the loopy version.
            let denies =
                |piece: Option<&String>, words| piece.is_some_and(|piece| is_among(words, piece));
            if !denies(pieces[..at].last(), "no non not without")
                && !denies(pieces.get(next), "false no off 0")
            {
                named.extend(version);
            }
            at = next;
        }
        named.dedup();
        named
    }
}

/// Splits text into lower-case words and numbers: `LoopFree_2` gives `loop`, `free` and `2`.
pub fn pieces(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for c in text.chars().take(300) {
        if c.is_numeric() != last.is_numeric() || (c.is_uppercase() && last.is_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        last = c;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// The heading of each block. `firsts` indexes the blocks' first lines, in ascending order.
pub fn headings(text: &str, lines: &[Line], firsts: &[usize], titles: &Titles) -> Vec<Heading> {
    let source = source_code(text);
    let (mut headings, mut heading, mut next) = (Vec::new(), Heading::default(), 0);
    for &first in firsts {
        for (place, line) in lines.iter().enumerate().take(first + 1).skip(next) {
            // Skip table rows: a version named in one is not a heading for the next block.
            if place == first || line.items.len() < 2 || !line.items[1].is_value() {
                heading.read(line, titles);
            }
        }
        let lead = lines[first].lead().trim_start();
        let is_code = ["# ", "print", "assert", "console."]
            .iter()
            .any(|code| lead.starts_with(code));
        let code = is_code.then(|| lines[first].doubt("looks like source code"));
        headings.push(Heading {
            versions: std::mem::take(&mut heading.versions),
            quotation: source.clone().or(code).or(heading.quotation.clone()),
        });
        next = first + 1;
    }
    headings
}

impl Heading {
    fn read(&mut self, line: &Line, titles: &Titles) {
        // A shell command, such as `$ python3 loopy.py`, is not a heading.
        if line.text.contains("$ ") || line.text.starts_with("PS ") {
            return;
        }
        let is_path = |word: &&str| {
            word.trim_matches(|c: char| !c.is_alphabetic())
                .contains(['.', '\\'])
        };
        let words = line
            .text
            .split_whitespace()
            .take(100)
            .filter(|word| !is_path(word));
        let text = words.collect::<Vec<_>>().join(" ");
        let versions = titles.named_in(&text);
        if !versions.is_empty() {
            self.versions = versions;
        }
        if says(&text, EXPECTED) && !says(&text, AGREED) {
            self.quotation = Some(line.doubt("may begin a copy of the expected answer"));
        } else if says(&text, OWN) {
            self.quotation = None;
        }
    }
}

fn source_code(text: &str) -> Option<String> {
    let is_code = |line: &str| {
        SOURCE
            .iter()
            .any(|start| line.trim_start().starts_with(start))
    };
    let (number, text) = lines(text).find(|(_, line)| is_code(line))?;
    let line = Line {
        number,
        text,
        items: Vec::new(),
    };
    Some(line.doubt("looks like source code, and not like what a program printed"))
}
