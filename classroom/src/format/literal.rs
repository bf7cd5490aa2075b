//! Parses a dictionary or list-of-lists literal from source code or output. Each entry is a row.
//!
//! No library's parser serves: JSON5 has no tuples, sets or numbers as keys, and one for Python
//! would not read what Rust, Java and JavaScript print.

use super::decode::{HEAD, Row, lines};
use crate::support::brackets::{bracketed, holds, inside, items, marks, pieces};
use homefun::{Error, Result};

/// What may stand between a key and its value.
pub const LINKS: &[&str] = &[":", "=>", "="];

pub struct Literal {
    pub is_dictionary: bool,
    /// The line number and text of each `key: value`, or of the contents of each inner list.
    pub entries: Vec<(usize, String)>,
    /// The line numbers that the literal spans.
    pub lines: std::ops::RangeInclusive<usize>,
}

impl Literal {
    /// Whether this lists nodes and edges, as node-link data does, and not each node's successors.
    pub fn is_node_link(&self) -> bool {
        let Some(edges) = self.entry_called(["edges", "links"]) else {
            return false;
        };
        let has_word = |word| {
            edges
                .split(|c: char| !c.is_alphabetic())
                .any(|part| part.starts_with(word))
        };
        self.entry_called(["nodes", "vertices"]).is_some()
            || has_word("source") && has_word("target")
    }

    /// A dictionary's first entry that has one of `keys`. The entry begins with its key.
    fn entry_called(&self, keys: [&str; 2]) -> Option<&str> {
        if !self.is_dictionary {
            return None;
        }
        let mut entries = self.entries.iter().map(|(_, entry)| entry.as_str());
        entries
            .find(|entry| keys.contains(&pieces(entry, LINKS)[0].trim().trim_matches(['"', '\''])))
    }

    /// Turns a list of lists into a dictionary: list i is node i's, as in a `Vec<Vec<usize>>`.
    pub fn key_by_place(&mut self) {
        if !std::mem::replace(&mut self.is_dictionary, true) {
            for (place, (_, entry)) in self.entries.iter_mut().enumerate() {
                *entry = format!("{place}: [{entry}]");
            }
        }
    }
}

/// The first graph literal that starts at one of the file's first five opening brackets.
/// Anything may precede it, such as `graph = np.array(`.
pub fn find_literal(text: &str) -> Result<Option<Literal>> {
    let head = code(lines(text).take(HEAD));
    if is_dictionary_without_braces(&head) {
        return literal_at(0, &format!("{{{head}}}"));
    }
    let openings = marks(&head).filter(|&(at, _)| head[at..].starts_with(['{', '[']));
    for (open, _) in openings.take(5) {
        let found = match bracketed(&head[open..]) {
            Some(_) => literal_at(open, &head)?,
            None => literal_at(open, &code(lines(text)))?,
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// Whether `text` is one line such as `A: [B, C], B: [C]`.
fn is_dictionary_without_braces(text: &str) -> bool {
    if text.trim().contains('\n') {
        return false;
    }
    let is_entry = |entry: &&str| match pieces(entry, &[" "])[..] {
        [key, list] => key.ends_with(':') && list.starts_with(['[', '{']),
        _ => false,
    };
    let entries = items(text, &[","]);
    entries.len() > 1 && entries.iter().all(is_entry)
}

fn literal_at(open: usize, code: &str) -> Result<Option<Literal>> {
    let (before, rest) = code.split_at(open);
    let (bracket, inner) = rest.split_at(1);
    let lead = before.rsplit('\n').next().unwrap_or_default().trim_end();
    let first_line = inner.trim_start().lines().next().unwrap_or_default();
    let has_a_key = holds(first_line, &[":"]) || !inner.contains('}');
    // Only a clear dictionary is an error if malformed. Other brackets may be part of a name.
    let must_be_one = bracket == "{" && has_a_key && (assigns(lead) || before.trim().is_empty());
    let refuse = |fault: &str| match must_be_one {
        true => Err(Error::bad_input(fault)),
        false => Ok(None),
    };
    let Some((body, after)) = bracketed(rest) else {
        return refuse("a bracket is not closed; is the file cut short?");
    };
    let is_a_row_like_it = |line: &str| line.contains(bracket) && !line.contains(" =");
    let mut around = before.lines().chain(after.lines().take(HEAD));
    if !assigns(lead) && around.any(is_a_row_like_it) {
        return Ok(None);
    }

    let is_dot = holds(body, &[";", "->", "--"]);
    let is_dictionary = bracket == "{" && holds(body, LINKS) && !is_dot;
    let between = [",", " ", "\n"];
    let first = 1 + before.matches('\n').count();
    let (mut entries, mut number, mut counted) = (Vec::new(), first, 0);
    for item in items(body, if is_dictionary { &[","] } else { &between }) {
        let at = item.as_ptr().addr() - body.as_ptr().addr();
        number += body[counted..at].matches('\n').count();
        counted = at;
        let entry = match inside(item) {
            Some(row) if !is_dictionary => row,
            _ if is_dictionary && pieces(item, LINKS).len() == 2 => item,
            _ => return refuse(&format!("line {number}: this is not a key and its value")),
        };
        entries.push((number, entry.replace('\n', " ")));
    }

    // Rule out an edge's `{'weight': np.int64(2)}`, and the pairs in a row `a: [(b, 1), (c, 2)]`.
    let has_a_list = |entry: &str| entry.ends_with([']', '}', ')']) && !entry.contains("np.");
    let is_a_graph = match &entries[..] {
        [(_, only)] if only.split_once('{').is_some_and(|(key, _)| wraps(key)) => false,
        _ if is_dictionary => must_be_one || entries.iter().any(|(_, entry)| has_a_list(entry)),
        _ => entries.len() > 1 && !lead.ends_with([':', '>', '→']),
    };
    Ok(is_a_graph.then(|| Literal {
        is_dictionary,
        entries,
        lines: first..=first + body.matches('\n').count(),
    }))
}

/// Whether `lead` assigns the literal to a variable or a key, as `g = ` and `graph=` do.
fn assigns(lead: &str) -> bool {
    let name = lead.strip_suffix('=').unwrap_or_default();
    lead.contains(" =") || (name.len() > 1 && name.chars().all(char::is_alphabetic)) || wraps(lead)
}

/// Whether `lead` ends in a key under which the whole graph stands, as in `{"graph": {…}}`.
fn wraps(lead: &str) -> bool {
    let key = lead.trim_end().strip_suffix(':').unwrap_or_default();
    let is_key = |name: &&str| key.trim_end_matches(['"', '\'']).ends_with(name);
    ["graph", "edges", "adj"].iter().any(is_key)
}

/// The lines without their comments and code fences.
fn code<'a>(lines: impl Iterator<Item = Row<'a>>) -> String {
    let mut code = String::new();
    for (_, line) in lines {
        let opens_comment = |&at: &usize| {
            let is_mark = |mark: &&str| line[at..].starts_with(mark);
            ["#", "% ", "//", "```"].iter().any(is_mark)
                && !line[..at].ends_with(char::is_alphanumeric)
        };
        let comment = marks(line).map(|(at, _)| at).find(opens_comment);
        code += line[..comment.unwrap_or(line.len())].trim_end();
        code.push('\n');
    }
    code
}
