//! The shared colours. Each has one meaning, which a line also shows by its width or dashes.

use crate::query::rating::Rating;

pub const INK: &str = "#1b1f24";
pub const QUIET: &str = "#59636e";
/// A maze's wall, or a state that is closed.
pub const WALL: &str = "#3b424a";
pub const BAND: &str = "#f4f6f8";
pub const INF: &str = "#dfe3e8";
/// The state whose turn it is, and what that turn finds.
pub const IN_HAND: &str = "#0b5fd0";
/// A state in the queue, the stack or the worklist.
pub const WAITING: &str = "#bfe0ff";
/// The path with the fewest moves, or the state that a drawing is about.
pub const CHOSEN: &str = "#ffd3ec";
/// The edges of the path to the goal, as traced at the end of a forward search.
const TRACED: &str = "#c2187a";
pub const CHEAPEST: &str = "#ff8a1f";

/// Green, yellow and red are the course's colours.
pub fn rating_colour(rating: Rating) -> &'static str {
    match rating {
        Rating::Closer => "#00704a",
        Rating::Level => "#b88400",
        Rating::Farther => "#dd6b63",
        Rating::Fatal => "#5b2a86",
    }
}

pub const RATINGS: [Rating; 4] = [
    Rating::Closer,
    Rating::Level,
    Rating::Farther,
    Rating::Fatal,
];

/// The CSS for nodes, arrows and boards. A step-through changes only their classes and text.
pub fn drawing_style() -> String {
    let [closer, level, farther, fatal] = RATINGS.map(rating_colour);
    format!(
        ".hf{{color:{INK};fill:currentColor;text-anchor:middle}}\
         .hf text{{white-space:pre;stroke:none}}\
         .hf .node{{fill:#fff;stroke:{INK}}}\
         .hf .edge,.hf .stroke{{fill:none;stroke:currentColor}}\
         .hf .head{{display:none;fill:currentColor;stroke:currentColor;stroke-dasharray:none;stroke-linejoin:round}}\
         .hf .on>.to,.hf .back>.from{{display:inline}}\
         .hf .looked.on>.from,.hf .looked.back>.to{{display:inline;fill:#fff;stroke-width:2}}\
         .hf .price,.hf .tags text{{paint-order:stroke;stroke:#fff;stroke-width:5}}\
         .hf .plain,.hf .untried{{stroke-width:1.6}}\
         .hf .plain{{color:{QUIET}}}.hf .untried{{color:#737d88}}\
         .hf .closer{{color:{closer};stroke-width:4}}\
         .hf .level{{color:{level};stroke-width:2;stroke-dasharray:7 4}}\
         .hf .farther{{color:{farther};stroke-width:1.2}}\
         .hf .fatal{{color:{fatal};stroke-width:2.4;stroke-dasharray:2 4}}\
         .hf .finds{{color:{IN_HAND};stroke-width:5}}\
         .hf .skipped{{color:{INK};stroke-width:2.6;stroke-dasharray:6 4}}\
         .hf .found{{color:{INK};stroke-width:3.4}}\
         .hf .traced{{color:{TRACED};stroke-width:7}}\
         .hf .shortest{{color:{CHOSEN};stroke-width:20}}\
         .hf .cheapest{{color:{CHEAPEST};stroke-width:9}}\
         .hf .unseen{{visibility:hidden}}\
         .hf .unreached .node{{stroke-dasharray:5 3}}\
         .hf .waiting .node{{fill:{WAITING}}}\
         .hf .chosen .node{{fill:{CHOSEN}}}\
         .hf .stuck .node{{fill:{INF}}}\
         .hf .closed{{color:#fff}}.hf .closed .node{{fill:{WALL}}}\
         .hf .in-hand{{color:#fff}}.hf .in-hand .node{{fill:{IN_HAND}}}\
         .hf .dots .untried,.hf .dots .plain{{color:#a9b1ba;stroke-width:1.2}}\
         .hf .dense .untried{{color:#e4e7eb}}\
         .hf .dots .found{{stroke-width:2}}\
         .hf .dots .head{{scale:.6;transform-box:fill-box;transform-origin:center}}\
         .hf .dots .node{{stroke-dasharray:none}}.hf .dots .done .node{{fill:{INK}}}\
         .hf .dots .waiting .node{{stroke:{IN_HAND};stroke-width:4}}\
         .hf .dots .in-hand .node{{stroke:{IN_HAND};stroke-width:20}}\
         .hf .improved{{color:{IN_HAND};font-weight:bold}}\
         .hf .improved .node{{stroke:{IN_HAND};stroke-width:4}}\
         .hf .tile{{fill:#f3e3c3;stroke:#7a5c24}}.hf .on-tile{{fill:{INK}}}"
    )
}
