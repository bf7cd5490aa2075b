//! Talking to the evcxr kernel, which shows a cell's last value by calling its `evcxr_display`.
//!
//! Our own types have it as an inherent method: a trait out of scope would be skipped in silence.

use crate::{Cost, Layers, Path, PathCount, RatedMoves, Remoteness, Solution, StateGraph, Stuck};
use crate::{Error, Picture, Steps, support::text::grouped, support::text::joined};

/// Sends one form of a value to the notebook.
pub(crate) fn show(mime_type: &str, content: &str) {
    println!("EVCXR_BEGIN_CONTENT {mime_type}");
    for line in content.lines() {
        // A state could be named like the kernel's own markers, which must fill a line exactly.
        println!(
            "{line}{}",
            if line.starts_with("EVCXR_") { " " } else { "" }
        );
    }
    println!("EVCXR_END_CONTENT");
}

/// All the lines if they are few, or else both ends and a word on what is left out.
pub(super) fn abridged(count: usize, line: impl Fn(usize) -> String) -> String {
    const MOST: usize = 40;
    const AT_EACH_END: usize = 7;
    let lines = |range: std::ops::Range<usize>| joined(range.map(&line), "\n");
    if count <= MOST {
        return lines(0..count);
    }
    let (head, tail) = (lines(0..AT_EACH_END), lines(count - AT_EACH_END..count));
    let left_out = grouped(count - 2 * AT_EACH_END);
    format!("{head}\n… {left_out} lines left out (println! shows all) …\n{tail}")
}

pub(crate) fn show_text(text: &str) {
    let lines: Vec<_> = text.lines().collect();
    show(
        "text/plain",
        &abridged(lines.len(), |index| lines[index].to_owned()),
    );
}

/// Lets a cell end in a `Result` or an `Option` and show what is inside. `use homefun::*` brings
/// it into scope; there is nothing to call.
///
/// Ending in `?` is no substitute: the first cell of a notebook to do so falls back to `Debug`.
pub trait Shown {
    #[doc(hidden)]
    fn evcxr_display(&self);
}

impl<T: Shown> Shown for Result<T, Error> {
    fn evcxr_display(&self) {
        self.as_ref()
            .map_or_else(|error| eprintln!("error: {error}"), T::evcxr_display);
    }
}

impl<T: Shown> Shown for Option<T> {
    fn evcxr_display(&self) {
        self.as_ref()
            .map_or_else(|| show_text("None"), T::evcxr_display);
    }
}

/// Shows each type as text in `$format`, or else by the `evcxr_display` that it already has.
macro_rules! shown {
    ($format:literal: $($name:ident $(<$state:ident>)?),*) => {
        $(impl $(<$state>)? $name $(<$state>)? {
            #[doc(hidden)]
            pub fn evcxr_display(&self) {
                $crate::view::show_text(&format!($format, self));
            }
        })*
        $crate::view::shown!($($name $(<$state>)?),*);
    };
    ($($name:ident $(<$state:ident>)?),*) => {
        $(impl $(<$state>)? $crate::Shown for $name $(<$state>)? {
            fn evcxr_display(&self) {
                Self::evcxr_display(self);
            }
        })*
    };
}
pub(crate) use shown;

shown!("{}": Cost, Layers, Path<S>, PathCount, RatedMoves<S>, Remoteness, Stuck);
shown!("{:?}": Solution<S>, StateGraph<S>);
shown!(Picture, Steps);
