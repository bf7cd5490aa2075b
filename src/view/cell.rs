//! Talking to the evcxr kernel, which shows a cell's last value by calling its `evcxr_display`.
//!
//! That must be an inherent method: a trait that is not in scope would be skipped in silence.

use crate::text::grouped;
use crate::{Cost, Layers, Path, PathCount, RatedMoves, Remoteness, Solution, StateGraph, Stuck};

/// Sends one form of a value to the notebook.
pub(crate) fn show(mime_type: &str, content: &str) {
    println!("EVCXR_BEGIN_CONTENT {mime_type}");
    for line in content.lines() {
        // A state could be named like the kernel's own markers, which must fill a line exactly.
        println!("{line}{}", if line.starts_with("EVCXR_") { " " } else { "" });
    }
    println!("EVCXR_END_CONTENT");
}

/// All the lines if they are few, or else both ends and a word on what is left out.
pub(super) fn abridged(count: usize, line: impl Fn(usize) -> String) -> String {
    const MOST: usize = 40;
    const AT_EACH_END: usize = 7;
    let lines = |range: std::ops::Range<usize>| range.map(&line).collect::<Vec<_>>().join("\n");
    if count <= MOST {
        return lines(0..count);
    }
    let (head, tail) = (lines(0..AT_EACH_END), lines(count - AT_EACH_END..count));
    let left_out = grouped(count - 2 * AT_EACH_END);
    format!("{head}\n… {left_out} lines left out (println! shows all) …\n{tail}")
}

pub(crate) fn show_text(text: &str) {
    let lines: Vec<_> = text.lines().collect();
    show("text/plain", &abridged(lines.len(), |index| lines[index].to_owned()));
}

macro_rules! shown_as {
    ($format:literal: $($name:ident $(<$state:ident>)?),*) => {$(
        impl $(<$state>)? $name $(<$state>)? {
            #[doc(hidden)]
            pub fn evcxr_display(&self) {
                $crate::view::show_text(&format!($format, self));
            }
        }
    )*};
}
pub(crate) use shown_as;

shown_as!("{}": Cost, Layers, Path<S>, PathCount, RatedMoves<S>, Remoteness, Stuck);
shown_as!("{:?}": Solution<S>, StateGraph<S>);
