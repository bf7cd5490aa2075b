//! The library names a way out as a call. In a terminal it is a flag.

use homefun_classroom::{Call, Error, Message, Remedy};

pub fn error_with_flags(error: &Error) -> String {
    if let Some(message) = error.downcast_ref() {
        return with_flags(message);
    }
    error.worded(|remedy| match remedy {
        Remedy::MoreStates | Remedy::MoreMoves | Remedy::MoreStateBytes => "--max-states".into(),
        Remedy::NameAGoal => "--goal".into(),
    })
}

pub fn with_flags(message: &Message) -> String {
    message.worded(|call| flag(call).into())
}

pub fn flag(call: Call) -> &'static str {
    match call {
        Call::WithLimits => "--max-states",
        Call::WithMaxMemory => "--max-memory",
        Call::WithStart => "--from",
        Call::Forward => "--forward",
        Call::ByCost => "--by cost",
        Call::ByMoves => "--by moves",
        Call::CheapestToGoals => "table --by cost",
        Call::DrawAround => "draw --around STATE",
        Call::LayersChart => "plot --layers",
        Call::CheckEdges => "--edges",
        Call::WithHeader => "--header",
        Call::WithoutHeader => "--no-header",
        Call::WithSeparator => "--separator",
        Call::WithColumns => "--columns",
        Call::WithNoEdge => "--no-edge",
        Call::Undirected => "--undirected",
        Call::Directed => "--directed",
        Call::AsAdjacency => "--format adjacency",
        Call::AsEdges => "--format edges",
        Call::AsMatrix => "--format matrix",
    }
}
