//! How each value shows itself. The kernel calls the `evcxr_display` of a cell's last value.

use super::cell::{abridged, show, show_error, show_text};
use crate::numbered::numbering::Numbered;
use crate::numbered::solution::NumberedSolution;
use crate::query::layers::Layers;
use crate::query::path_count::PathCount;
use crate::query::rating::RatedMoves;
use crate::query::stuck::Stuck;
use crate::shortest::all_pairs::AllPairs;
use crate::shortest::cost::Cost;
use crate::shortest::dijkstra::Cheapest;
use homefun::{Error, Listing, Path, Remoteness, Result, Solution, StateGraph};
use petgraph::graph::NodeIndex;
use std::fmt::Debug;

/// Lets a cell end in one of our values, or in a `Result` or an `Option` of one, and show it.
/// `use homefun_classroom::*` brings it into scope; there is nothing to call.
///
/// Ending in `?` is no substitute: the first cell of a notebook to do so falls back to `Debug`.
pub trait Shown {
    /// Prints the value in the form that the kernel shows.
    fn evcxr_display(&self);

    /// The text to show for `None`, where an `Option` of this type ends a cell.
    fn when_none() -> &'static str
    where
        Self: Sized,
    {
        "None"
    }
}

impl<T: Shown> Shown for Result<T, Error> {
    fn evcxr_display(&self) {
        match self {
            Ok(value) => value.evcxr_display(),
            Err(error) => show_error(error),
        }
    }
}

impl<T: Shown> Shown for Option<T> {
    fn evcxr_display(&self) {
        match self {
            Some(value) => value.evcxr_display(),
            None => show_text(T::when_none()),
        }
    }
}

impl Shown for String {
    fn evcxr_display(&self) {
        show_text(self);
    }
}

impl Shown for Error {
    fn evcxr_display(&self) {
        show_error(self);
    }
}

impl Shown for Listing {
    fn evcxr_display(&self) {
        show("text/plain", &abridged(self));
    }
}

impl<P: Numbered> Shown for NumberedSolution<P> {
    fn evcxr_display(&self) {
        show_text(&format!("{self:?}"));
    }
}

impl<S> Shown for Path<S> {
    fn evcxr_display(&self) {
        show_text(&self.to_string());
    }

    fn when_none() -> &'static str {
        "None: there is no such way. If it should have led to a goal, ask `why_stuck`, and check \
         that the graph has a goal at all."
    }
}

/// Shows each type as text in `$format`.
macro_rules! shown {
    ($format:literal: $($name:ident $(<$state:ident>)?),*) => {
        $(impl $(<$state>)? Shown for $name $(<$state>)? {
            fn evcxr_display(&self) {
                show_text(&format!($format, self));
            }
        })*
    };
}
pub(crate) use shown;

shown!("{}": Cost, Layers, PathCount, RatedMoves<S>, Remoteness, Solution<S>, StateGraph<S>, Stuck);
shown!("{:?}": AllPairs<S>, Cheapest<S>);

/// Shows a `Result` of ours that holds an outside type, such as `usize`, by that type's `Debug`.
macro_rules! shown_in_a_result {
    ($($value:ty $(where $item:ident)?),*) => {
        $(impl $(<$item: Debug>)? Shown for Result<$value, Error> {
            fn evcxr_display(&self) {
                match self {
                    Ok(value) => show_text(&format!("{value:?}")),
                    Err(error) => show_error(error),
                }
            }
        })*
    };
}

shown_in_a_result!(usize, u32, i32, NodeIndex, Vec<T> where T);

impl Shown for Result<(), Error> {
    fn evcxr_display(&self) {
        match self {
            Ok(()) => show_text("ok"),
            Err(error) => show_error(error),
        }
    }
}
