//! One error type, whose message names the cause and the way out.

use super::text::printable;
use std::sync::Arc;
use std::{error, fmt};

/// What a call returns if it can fail: `Result<T>` is short for `Result<T, homefun::Error>`.
pub type Result<T, E = Error> = std::result::Result<T, E>;

type Cause = dyn error::Error + Send + Sync;

/// Why homefun could not do what was asked. Print it: the message is written for people.
#[derive(Clone)]
pub struct Error {
    kind: ErrorKind,
    cause: Arc<Cause>,
    remedy: Option<Remedy>,
}

/// The sort of an [`Error`], for a program that must tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Rules, a state or data that make no sense.
    BadInput,
    /// A question about a state that the puzzle does not have.
    UnknownState,
    /// Something larger than a stated limit.
    Limit,
    /// Something that could not be read or written.
    Io,
}

/// The way out that an [`Error`]'s message ends in. It prints as a call, and a program with
/// settings of its own can name one of those instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each prints as the call that it stands for")]
pub enum Remedy {
    MoreStates,
    MoreMoves,
    MoreStateBytes,
    NameAGoal,
}

impl Error {
    /// An error whose `cause` is a message, or any other error.
    pub fn new(kind: ErrorKind, cause: impl Into<Box<Cause>>) -> Self {
        Self {
            kind,
            cause: cause.into().into(),
            remedy: None,
        }
    }

    /// An error of the kind [`ErrorKind::BadInput`].
    pub fn bad_input(cause: impl Into<Box<Cause>>) -> Self {
        Self::new(ErrorKind::BadInput, cause)
    }

    /// An error of the kind [`ErrorKind::UnknownState`].
    pub fn unknown_state(cause: impl Into<Box<Cause>>) -> Self {
        Self::new(ErrorKind::UnknownState, cause)
    }

    /// An error of the kind [`ErrorKind::Limit`].
    pub fn limit(cause: impl Into<Box<Cause>>) -> Self {
        Self::new(ErrorKind::Limit, cause)
    }

    pub(crate) fn ending_in(mut self, remedy: Remedy) -> Self {
        self.remedy = Some(remedy);
        self
    }

    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause that it was made from, if that is a `C`.
    pub fn downcast_ref<C: error::Error + 'static>(&self) -> Option<&C> {
        self.cause.downcast_ref()
    }

    /// Its message, with any remedy as `word` puts it.
    pub fn worded(&self, word: impl Fn(Remedy) -> String) -> String {
        printable(match self.remedy {
            Some(remedy) => format!("{} {}", self.cause, word(remedy)),
            None => self.cause.to_string(),
        })
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::MoreStates => "`explore_within(Limits::states(n), …)`",
            Self::MoreMoves => "`explore_within(Limits::default().with_moves(n), …)`",
            Self::MoreStateBytes => "`explore_within(Limits::default().with_state_bytes(n), …)`",
            Self::NameAGoal => "`Jugs::new`",
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.worded(|remedy| remedy.to_string()))
    }
}

// `unwrap` and a notebook's `?` both show this form.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}

// So that two `Result`s can be compared, as `assert_eq!` does.
impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.to_string() == other.to_string()
    }
}

impl Eq for Error {}

impl error::Error for Error {}
