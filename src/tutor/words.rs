//! A line of a student's output as words, and the states that those words name.

use crate::query::named::Named;
use crate::support::text::joined;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// Where each word of `line` stands. A word is also a number, `N/A`, `∞`, a date or a time.
pub fn words(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let mut start = end + line[end..].find(is_letter)?;
        let is_signed = line[end..start].ends_with(['-', '+']) && (end == 0 || start - end > 1);
        end = start + word_length(&line[start..]);
        if is_signed {
            start -= 1;
        }
        Some(start..end)
    })
}

fn is_letter(c: char) -> bool {
    // Dashes, quotes, arrows, ruled lines and wide punctuation, and nothing else beyond ASCII.
    let is_mark = matches!(c, '\u{2010}'..='\u{201f}' | '\u{2190}'..='\u{21ff}' | '\u{2500}'..='\u{27ff}' | '，' | '：');
    c.is_alphanumeric() || c == '_' || !(c.is_ascii() || c.is_whitespace() || is_mark)
}

fn word_length(text: &str) -> usize {
    let letters_from = |at: usize| {
        text[at..]
            .find(|c| !is_letter(c))
            .map_or(text.len(), |length| at + length)
    };
    let mut end = letters_from(0);
    loop {
        let mut rest = text[end..].chars();
        let (Some(joint), Some(next)) = (rest.next(), rest.next()) else {
            return end;
        };
        if !matches!(joint, '.' | '/' | '+' | '-' | ':') || !is_letter(next) {
            return end;
        }
        let next_end = letters_from(end + 1);
        let is_between_digits =
            next.is_ascii_digit() && text[..end].ends_with(|c: char| c.is_ascii_digit());
        // `10:6` is two words, but `10:42:07` is one.
        let is_chain = text[..end].contains(joint) || text[next_end..].starts_with(joint);
        let joins = match joint {
            ':' => is_between_digits && is_chain,
            '-' => !is_between_digits || is_chain,
            _ => true,
        };
        if !joins {
            return end;
        }
        end = next_end;
    }
}

pub fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The text without the codes that colour it in a terminal.
pub fn without_colours(text: &str) -> String {
    let mut pieces = text.split('\u{1b}');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        plain += piece
            .split_once(|c: char| c.is_ascii_alphabetic())
            .map_or("", |(_, rest)| rest);
    }
    plain
}

/// The states by name. Brackets, quotes and spacing are free, as only the words count.
pub struct Names {
    exact: HashMap<String, usize>,
    /// `None` where two states have the same words.
    by_words: HashMap<String, Option<usize>>,
    word_counts: BTreeSet<usize>,
    pub are_numbers: bool,
}

/// A state in a line.
#[derive(Clone, Copy)]
pub struct Mention {
    /// `None` for one that the puzzle does not have.
    pub node: Option<usize>,
    pub word_count: usize,
}

impl Names {
    pub fn of(graph: &dyn Named) -> Self {
        let mut names = Self {
            exact: HashMap::new(),
            by_words: HashMap::new(),
            word_counts: BTreeSet::new(),
            are_numbers: true,
        };
        for node in graph.shape().nodes() {
            let name = graph.name(node);
            let words: Vec<&str> = words(&name).map(|word| &name[word]).collect();
            if !words.is_empty() {
                names.word_counts.insert(words.len());
                let entry = names.by_words.entry(words.join(" "));
                entry
                    .and_modify(|known| *known = None)
                    .or_insert(Some(node.index()));
            }
            names.are_numbers &= number(&name).is_some();
            names.exact.insert(name, node.index());
        }
        names
    }

    pub fn exactly(&self, name: &str) -> Option<usize> {
        self.exact.get(name).copied()
    }

    /// The longest name that `words` of `line` open with. Where states are numbers, so is any other.
    pub fn opening(&self, line: &str, words: &[Range<usize>]) -> Option<Mention> {
        for &word_count in self.word_counts.range(..=words.len()).rev() {
            let name = joined(
                words[..word_count].iter().map(|word| &line[word.clone()]),
                " ",
            );
            if let Some(&node @ Some(_)) = self.by_words.get(&name) {
                return Some(Mention { node, word_count });
            }
        }
        let whole: i64 = line[words.first()?.clone()]
            .parse()
            .ok()
            .filter(|_| self.are_numbers)?;
        Some(Mention {
            node: self.exactly(&whole.to_string()),
            word_count: 1,
        })
    }
}
