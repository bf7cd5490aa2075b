//! One error type, whose message names the cause and the way out.
//!
//! A way out is a call, in backticks. The command line puts its own flag in the place of each.

use super::text::printable;
use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why homefun could not do what was asked. Print it: the message is written for people.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The sort of an [`Error`], for a program that must tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Rules, a state or a file that make no sense.
    BadInput,
    /// A question about a state that the puzzle does not have.
    UnknownState,
    /// Something larger than a stated limit.
    Limit,
    /// A file that could not be read or written.
    Io,
}

impl Error {
    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl AsRef<str>) -> Self {
        Self {
            kind,
            message: printable(message.as_ref().to_owned()),
        }
    }

    pub(crate) fn bad_input(message: impl AsRef<str>) -> Self {
        Self::new(ErrorKind::BadInput, message)
    }

    pub(crate) fn limit(message: impl AsRef<str>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn unknown_state(message: impl AsRef<str>) -> Self {
        Self::new(ErrorKind::UnknownState, message)
    }

    /// Adds another way out.
    pub(crate) fn and(self, advice: &str) -> Self {
        Self::new(self.kind, format!("{self}; {advice}"))
    }

    /// Says where it happened: in which file, say, or on which line.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Self::new(self.kind, format!("{place}: {self}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

// `unwrap` and a notebook's `?` both show this form.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
