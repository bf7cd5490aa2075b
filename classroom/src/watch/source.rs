//! Finding the source of a watched loop.

use super::run::{Act, Run};
use crate::support::brackets::marks;
use std::panic::Location;
use std::path::Path;

/// Where a watched table or queue was made.
#[derive(Clone, Copy)]
pub struct Origin {
    /// The calling crate's folder. In a notebook, the kernel writes every cell into one crate.
    folder: Option<&'static str>,
    pub file: &'static str,
    pub line: u32,
}

impl Origin {
    pub fn of(caller: &'static Location, folder: Option<&'static str>) -> Self {
        Self {
            folder,
            file: caller.file(),
            line: caller.line(),
        }
    }

    /// The text of the source file, or "" if it is not found. Its path is relative to the
    /// workspace, which is the crate's folder or one above it.
    pub fn read(&self) -> String {
        let read = |folder: &Path| std::fs::read_to_string(folder.join(self.file)).ok();
        let of_the_kernel = std::env::var("EVCXR_TMPDIR").unwrap_or_default();
        let source = Path::new(self.folder.unwrap_or(&of_the_kernel))
            .ancestors()
            .find_map(read);
        source.unwrap_or_default()
    }
}

/// Copies `source` from `first_line` to the end of the search loop into `run.code`, and turns each
/// event's line number into an index into that code.
pub fn keep_the_loop(run: &mut Run, source: &str, first_line: usize) {
    let acts = run.events.iter().filter(|event| event.act != Act::Look);
    let last_act = acts
        .filter_map(|event| event.line)
        .fold(first_line, usize::max);
    let has_taken = run.events.iter().any(|event| event.act == Act::Take);
    let (mut code, mut depth, mut has_opened) = (Vec::new(), 0, has_taken);
    for (number, line) in (1..).zip(source.lines()).skip(first_line - 1) {
        depth += blocks_opened(line);
        has_opened |= number > last_act && depth > 0;
        if depth < 0 && number > last_act {
            break;
        }
        code.push(line);
        if number >= last_act && has_opened && depth <= 0 {
            break;
        }
    }
    let written = code.iter().filter(|line| !line.trim().is_empty());
    let margin = written.map(|line| indent(line)).min().unwrap_or(0);
    let outdented = |line: &&str| line.get(margin..).unwrap_or_default().to_owned();
    run.code = code.iter().map(outdented).collect();
    for event in &mut run.events {
        let place = event.line.and_then(|line| line.checked_sub(first_line));
        event.line = place.filter(|&place| place < code.len());
    }
}

/// Opening braces less closing ones. Those in a string or after `//` do not count.
fn blocks_opened(line: &str) -> i32 {
    let line = line.replace(r"\\", "").replace("\\\"", "");
    let rests = marks(&line).map(|(at, _)| &line[at..]);
    let code = rests.take_while(|rest| !rest.starts_with("//"));
    code.map(|rest| i32::from(rest.starts_with('{')) - i32::from(rest.starts_with('}')))
        .sum()
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// `line`, and the `while`, `for` and `if` lines that must have run for it to be reached.
pub fn with_its_blocks(code: &[String], line: usize) -> Vec<usize> {
    let mut lines = vec![line];
    let mut depth = indent(&code[line]);
    for above in (0..line).rev() {
        if !code[above].trim().is_empty() && indent(&code[above]) < depth {
            depth = indent(&code[above]);
            lines.push(above);
        }
    }
    lines
}
