//! Where one table or list ends and the next begins: where the states begin to repeat.

use std::collections::HashSet;

/// A state that a line says something about.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub line: usize,
    /// As the student wrote it.
    pub state: &'a str,
    /// `None` for a state that the puzzle does not have.
    pub node: Option<usize>,
}

/// `items`, in the order of the file, cut into runs that each go through the states once.
pub fn runs<'a, T: Clone>(items: &[T], entry: fn(&T) -> Entry<'a>) -> Vec<Vec<T>> {
    let mut runs: Vec<Vec<T>> = Vec::new();
    let mut seen = HashSet::new();
    for block in items.chunk_by(|a, b| entry(b).line <= entry(a).line + 1) {
        for piece in cut_where_it_begins_again(block, entry) {
            let nodes: HashSet<usize> = piece.iter().filter_map(|item| entry(item).node).collect();
            // Blank or ruled lines may part the rows of one table.
            let goes_on = |run: &&mut Vec<T>| {
                let is_near = entry(&piece[0]).line <= entry(&run[run.len() - 1]).line + 2;
                nodes.is_disjoint(&seen) && (is_near || !(nodes.is_empty() || seen.is_empty()))
            };
            if let Some(run) = runs.last_mut().filter(goes_on) {
                run.extend_from_slice(piece);
                seen.extend(nodes);
            } else {
                runs.push(piece.to_vec());
                seen = nodes;
            }
        }
    }
    runs
}

/// One stray line at either end is a repeated line, and not a run of its own.
fn cut_where_it_begins_again<'a, 'b, T>(
    block: &'b [T],
    entry: fn(&T) -> Entry<'a>,
) -> Vec<&'b [T]> {
    let mut pieces = Vec::new();
    let mut first = 0;
    for at in 0..block.len() {
        let (this, that) = (entry(&block[at]), entry(&block[first]));
        let repeats = (this.node, this.state) == (that.node, that.state);
        if repeats && at > first + 1 && at + 1 < block.len() {
            pieces.push(&block[first..at]);
            first = at;
        }
    }
    pieces.push(&block[first..]);
    pieces
}
