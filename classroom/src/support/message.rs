//! The message of an error or a note, which keeps each way out as data until it is printed.

use homefun::Error;
use homefun::text::printable;
use std::fmt;

/// A call that a [`Message`] names as a way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each prints as the call that it stands for")]
pub enum Call {
    WithLimits,
    WithMaxMemory,
    WithStart,
    Forward,
    ByCost,
    ByMoves,
    CheapestToGoals,
    DrawAround,
    LayersChart,
    CheckEdges,
    WithHeader,
    WithoutHeader,
    WithSeparator,
    WithColumns,
    WithNoEdge,
    Undirected,
    Directed,
    AsAdjacency,
    AsEdges,
    AsMatrix,
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::WithLimits => "`with_limits`",
            Self::WithMaxMemory => "`with_max_memory`",
            Self::WithStart => "`with_start`",
            Self::Forward => "`forward()`",
            Self::ByCost => "`by(By::Cost)`",
            Self::ByMoves => "`by(By::Moves)`",
            Self::CheapestToGoals => "`cheapest_to_goals`",
            Self::DrawAround => "`draw_around`",
            Self::LayersChart => "`layers().chart()`",
            Self::CheckEdges => "`check_edges`",
            Self::WithHeader => "`with_header(true)`",
            Self::WithoutHeader => "`with_header(false)`",
            Self::WithSeparator => "`with_separator`",
            Self::WithColumns => "`with_columns`",
            Self::WithNoEdge => "`with_no_edge`",
            Self::Undirected => "`undirected(true)`",
            Self::Directed => "`undirected(false)`",
            Self::AsAdjacency => "`with_format(Format::Adjacency)`",
            Self::AsEdges => "`with_format(Format::Edges)`",
            Self::AsMatrix => "`with_format(Format::Matrix)`",
        })
    }
}

/// Words, and the [`Call`]s among them. A note is one, and so is the cause of many an [`Error`].
/// ```
/// use homefun_classroom::*;
/// let error = NumberedSolver::new().admit(&Pancakes::new(13)?).unwrap_err();
/// let message = error.downcast_ref::<Message>().unwrap();
/// assert!(message.to_string().ends_with("Raise it with `with_max_memory`"));
/// assert!(message.worded(|_| "the slider".into()).ends_with("Raise it with the slider"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Message(Vec<Part>);

#[derive(Clone, PartialEq, Eq)]
enum Part {
    Words(String),
    Call(Call),
}

/// A [`Message`] of these texts, calls and other messages, one after another.
macro_rules! message {
    ($($part:expr),* $(,)?) => {
        $crate::support::message::Message::default()$(.then($part))*
    };
}
pub(crate) use message;

impl Message {
    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The text, with each call as `word` puts it.
    pub fn worded(&self, word: impl Fn(Call) -> String) -> String {
        let parts = self.0.iter().map(|part| match part {
            Part::Words(words) => words.clone(),
            Part::Call(call) => word(*call),
        });
        printable(parts.collect())
    }
}

impl From<String> for Message {
    fn from(words: String) -> Self {
        Self(vec![Part::Words(words)])
    }
}

impl From<&str> for Message {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<Call> for Message {
    fn from(call: Call) -> Self {
        Self(vec![Part::Call(call)])
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        let cause = error.downcast_ref().cloned();
        cause.unwrap_or_else(|| error.to_string().into())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.worded(|call| call.to_string()))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_string().fmt(f)
    }
}

impl std::error::Error for Message {}

/// Adding to an error's message.
pub trait Context {
    /// Says where it happened: in which file, say, or on which line.
    fn at(self, place: impl fmt::Display) -> Error;

    /// Adds another way out.
    fn and(self, advice: Message) -> Error;
}

impl Context for Error {
    fn at(self, place: impl fmt::Display) -> Error {
        Error::new(self.kind(), message![format!("{place}: "), self])
    }

    fn and(self, advice: Message) -> Error {
        Error::new(self.kind(), message![self, "; ", advice])
    }
}
